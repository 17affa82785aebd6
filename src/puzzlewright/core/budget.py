"""Limits on a search."""

import os
import sys
import time
from pathlib import Path

from puzzlewright.core.errors import GaveUp, InvalidInput, quoted
from puzzlewright.core.words import gettext

DEFAULT_MEMORY_MB = 2048
MEMORY_VARIABLE = "PUZZLEWRIGHT_MEMORY_MB"


class CpuSeconds(float):
    """A limit on work rather than on waiting, so that a busy machine builds the same thing."""


class Budget:
    """The time and memory that one piece of work may use.

    A budget only ever ends work. It must not steer it, or a seed would give different puzzles on
    different machines: generators bound their inner searches by counting steps.
    """

    def __init__(self, seconds: float | None = None) -> None:
        self.seconds = seconds
        self._clock = time.process_time if isinstance(seconds, CpuSeconds) else time.monotonic
        self._deadline = None if seconds is None else self._clock() + seconds

    @property
    def expired(self) -> bool:
        return self._deadline is not None and self._clock() >= self._deadline

    def check(self) -> None:
        """Give up if time has run out. Call it at least a few times a second."""
        if self.expired:
            raise GaveUp(
                gettext(
                    "No answer within the time limit of {seconds} s.", seconds=f"{self.seconds:g}"
                )
            )

    def reserve(self, size_in_bytes: int) -> None:
        """Give up unless a search may hold this much memory in all."""
        limit = memory_limit_mb()
        if size_in_bytes > limit << 20:
            raise GaveUp(
                gettext(
                    "The search would outgrow the memory limit of {limit} MB. Set "
                    "{memory_variable} to raise it.",
                    limit=limit,
                    memory_variable=MEMORY_VARIABLE,
                )
            )


def resident_bytes() -> int:
    """The memory that this process holds, for a search whose needs can't be reckoned.

    Only Linux tells cheaply. Other POSIX systems give the peak so far, and Windows gives 0.
    """
    if sys.platform == "win32":
        return 0
    import resource

    try:
        return int(Path("/proc/self/statm").read_bytes().split()[1]) * resource.getpagesize()
    except OSError:
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        return peak if sys.platform == "darwin" else peak << 10


def memory_limit_mb() -> int:
    setting = os.environ.get(MEMORY_VARIABLE, "").strip()
    if setting and not setting.isdecimal():
        raise InvalidInput(
            gettext(
                "{memory_variable} is {setting}, not a number of megabytes.",
                memory_variable=MEMORY_VARIABLE,
                setting=quoted(setting),
            )
        )
    return int(setting) if setting else DEFAULT_MEMORY_MB
