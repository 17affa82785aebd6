"""Collecting garbage without holding up a race.

Python's full collection walks every position of every racer, which with 1,000 of them stops the
node for 0.4 s, several times a minute. So while races run, whatever survives one collection is set
aside, and later ones walk only what is new. Most of it is freed by its reference count anyway.
"""

import gc
import time

_LONGEST_ASIDE_SECONDS = 600
"""A node that is never idle must still free the cycles that died after they were set aside."""


class Collector:
    def __init__(self) -> None:
        self._aside_since: float | None = None

    def collect_new(self) -> None:
        now = time.monotonic()
        if self._aside_since is None or now - self._aside_since > _LONGEST_ASIDE_SECONDS:
            gc.unfreeze()
            gc.collect()
            gc.disable()  # Or what is new would be walked three times over.
            self._aside_since = now
        gc.collect(0)
        gc.freeze()

    def rest(self) -> None:
        """Leave everything to Python again."""
        if self._aside_since is not None:
            gc.unfreeze()
            gc.enable()
            self._aside_since = None
