"""Long batches: what more cores gain, by the clock, and whether memory stays flat."""

import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Peers, Row, command, elapsed, race, usage

_MAZES, _LIGHTS = 6000, 10_000


def measure(peers: Peers) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        yield from _cores(Path(folder) / "mazes.txt")
        yield from _memory(Path(folder) / "lights.txt")


def _cores(batch: Path) -> Iterator[Row]:
    making = ("new", "maze", "--level", "expert", "--seed", 1, "--count", _MAZES, "-o", batch)
    work = {
        f"`new`, {_MAZES:,} expert mazes": making,
        f"`solve`, {3 * _MAZES:,} of them": ("solve", batch, batch, batch, "--json"),
        "`rate`, the same": ("rate", batch, batch, batch, "--json"),
    }
    for name, arguments in work.items():
        one = elapsed(command(*arguments, "--jobs", 1))
        yield race(name, elapsed(command(*arguments)), "--jobs 1", one)


def _memory(batch: Path) -> Iterator[Row]:
    text = subprocess.check_output(command("new", "lights", "--count", _LIGHTS), text=True)
    for name in ("solve", "rate"):
        peaks = []
        for times in (1, 10):
            batch.write_text(text * times, encoding="utf-8")
            peaks.append(usage(command(name, batch, "--json", "--jobs", 2)).megabytes)
        usual, tenfold = peaks
        beside = f"{_LIGHTS:,} puzzles: {usual:.0f} MB"
        yield Row(f"`{name}` peak memory, ten times the batch", f"{tenfold:.0f} MB", beside)
