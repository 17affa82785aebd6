"""The choice between a solver in plain Python and its twin in machine code.

Loading machine code takes half a second, which most single puzzles don't repay. So a solver stays
plain until it has done about that much work in this process, and is compiled from then on. Both
twins must give the very same answers, since which one runs depends on what ran before.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal

from puzzlewright.core import cache

_forced: ContextVar[int | None] = ContextVar("forced", default=None)


class Allowance:
    """The work that one solver may still do in plain Python, in units of its own.

    Compiling takes seconds. So `if_uncompiled` may name a module, a kernel in it, and the further
    work that is allowed, in small jobs, while the cache has no machine code for it.
    """

    def __init__(self, work: int, if_uncompiled: tuple[str, str, int] | None = None) -> None:
        self._left = self._small_job = work
        self._if_uncompiled = if_uncompiled

    @property
    def left(self) -> int:
        forced = _forced.get()
        return self._left if forced is None else forced

    def spend(self, work: int) -> None:
        self._left = max(0, self._left - work)

    def covers(self, work: int) -> bool:
        """Spend this work, and say whether to do it in plain Python."""
        if self._if_uncompiled and self._left <= work <= self._small_job:
            (module, kernel, more), self._if_uncompiled = self._if_uncompiled, None
            self._left += 0 if cache.has_any(cache.kernel_entry(module, kernel)) else more
        if self._left:
            self.spend(work)
        return self.left > 0

    def use_up(self) -> None:
        """Once the machine code is loaded, nothing is gained by staying plain."""
        self._left, self._if_uncompiled = 0, None


@contextmanager
def forcing(twin: Literal["plain", "compiled"]) -> Iterator[None]:
    """Make the choice for every solver, so that tests and benchmarks can compare the twins."""
    token = _forced.set(1 << 62 if twin == "plain" else 0)
    try:
        yield
    finally:
        _forced.reset(token)
