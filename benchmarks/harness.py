"""What every benchmark shares. A benchmark is a module here with a function `measure`."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from puzzlewright import GaveUp

T = TypeVar("T")

DATA = Path(__file__).parents[2] / "shared" / "data"

_USAGE = """import resource, subprocess, sys
status = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL).returncode
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss, status)"""

Peers = dict[str, Path]
"""Other people's programs, built elsewhere, by the name given with `--peer NAME=PATH`."""


@dataclass(frozen=True)
class Row:
    work: str
    ours: str
    beside: str = ""
    """Who else did the same work, and their figure."""
    ratio: float | None = None
    """How many times better ours is."""


class Usage(NamedTuple):
    seconds: float
    """Of CPU time, user and system."""
    megabytes: float
    gave_up: bool


def timed(work: Callable[[], T], clock: Callable[[], float] = time.process_time) -> tuple[T, float]:
    """The result, and the seconds that it took: by default, of CPU time."""
    started = clock()
    return work(), clock() - started


def in_turns(rounds: int, *sides: Callable[[], float]) -> list[float]:
    """Each side's median seconds. They take turns, so that a change in the machine affects all."""
    runs = [[side() for side in sides] for _ in range(rounds)]
    return list(map(statistics.median, zip(*runs, strict=True)))


def command(*arguments: object) -> list[str]:
    return [sys.executable, "-m", "puzzlewright", *map(str, arguments)]


def elapsed(program: Sequence[str]) -> float:
    """A program's seconds by the clock on the wall, which needs a quiet machine."""
    run = partial(subprocess.run, program, stdout=subprocess.DEVNULL, check=True)
    return timed(run, time.perf_counter)[1]


def usage(program: Sequence[str], *, may_give_up: bool = False, **environment: str) -> Usage:
    """A child's peak memory starts from its parent's, so a small process stands in between."""
    seconds, peak, status = subprocess.check_output(
        [sys.executable, "-c", _USAGE, *program], env={**os.environ, **environment}
    ).split()
    gave_up = int(status) == GaveUp.exit_status
    verify(int(status) == 0 or (gave_up and may_give_up), " ".join(program)[:200])
    megabytes = int(peak) * (1 if sys.platform == "darwin" else 1024) / 2**20
    return Usage(float(seconds), megabytes, gave_up)


def duration(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def race(work: str, ours: float, rival: str, theirs: float) -> Row:
    """Two times for the same work."""
    return Row(work, duration(ours), f"{rival}: {duration(theirs)}", theirs / ours)


def verify(condition: bool, what: str) -> None:
    """A fast wrong answer ends the run."""
    if not condition:
        raise SystemExit(f"Wrong answer: {what}")
