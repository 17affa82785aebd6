"""What every benchmark shares. A benchmark is a module here with a function `measure`."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

DATA = Path(__file__).parents[2] / "shared" / "data"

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
