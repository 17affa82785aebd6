"""What every benchmark shares. A benchmark is a module here with a function `measure`."""

import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

DATA = Path(__file__).parents[2] / "shared" / "data"

_USAGE = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss)"""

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
    target: str = ""
    met: bool | None = None


def timed(work: Callable[[], T], repeats: int = 1) -> tuple[T, float]:
    """The result, and the seconds of the quickest run."""
    runs = []
    for _ in range(repeats):
        started = time.perf_counter()
        runs.append((work(), time.perf_counter() - started))
    return min(runs, key=lambda run: run[1])


def usage(command: Sequence[str]) -> tuple[float, float]:
    """A command's CPU-seconds, and its peak memory in MB.

    A child's peak starts from its parent's, so a small process stands in between.
    """
    seconds, peak = subprocess.check_output([sys.executable, "-c", _USAGE, *command]).split()
    return float(seconds), int(peak) * (1 if sys.platform == "darwin" else 1024) / 1e6


def duration(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def race(work: str, ours: float, rival: str, theirs: float, target: float | None = None) -> Row:
    """Two times for the same work. Leave the target out where a reference solver stands in."""
    ratio = theirs / ours
    wanted = ("", None) if target is None else (f"{target:g}x", ratio >= target)
    return Row(work, duration(ours), f"{rival}: {duration(theirs)}", ratio, *wanted)


def verify(condition: bool, what: str) -> None:
    """A fast wrong answer ends the run."""
    if not condition:
        raise SystemExit(f"Wrong answer: {what}")
