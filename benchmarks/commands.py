"""Whole commands: start-up, batches over cores, memory, and building things."""

import gzip
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Peers, Row, duration, timed, usage

_BOARD = "blocks:6x6:IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM"
_FIFTEEN = "sliding:4x4:13,6,8,12,15,14,0,10,11,7,4,5,9,1,3,2"
_MAZES, _MEMORY_BATCH = 6000, 10_000
_BOOK = """
paper = "8.5x11"
[[chapter]]
puzzles = "maze"
level = ["easy", "medium", "hard", "expert"]
count = 42
"""


def _command(*arguments: object) -> list[str]:
    return [sys.executable, "-m", "puzzlewright", *map(str, arguments)]


def _seconds(command: list[str], repeats: int = 1, **environment: str) -> float:
    def run() -> object:
        variables = {**os.environ, **environment}
        return subprocess.run(command, env=variables, stdout=subprocess.DEVNULL, check=True)

    return timed(run, repeats)[1]


def _start_up() -> Iterator[Row]:
    bare = _seconds([sys.executable, "-c", "pass"], 9)
    for name, arguments, allowed in (("--help", [], 0.2), ("solve", [_BOARD], 0.4)):
        more = _seconds(_command(name, *arguments), 9) - bare
        work = "`--help`" if name == "--help" else "`solve` one 6x6 blocks board"
        beside = f"python -c pass: {duration(bare)}"
        yield Row(
            work, f"{duration(more)} more", beside, None, f"{allowed} s more", more <= allowed
        )
    with tempfile.TemporaryDirectory() as cache:
        cold, warm = (_seconds(_command("solve", _FIFTEEN), PUZZLEWRIGHT_CACHE=cache) for _ in "12")
    yield Row("`solve` a 4x4 sliding board", duration(warm), f"first ever run: {duration(cold)}")


def _batches(folder: Path) -> Iterator[Row]:
    batch = folder / "batch.txt"
    making = ("new", "maze", "--level", "expert", "--seed", 1)
    work = {
        "new": (*making, "--count", _MAZES, "-o", batch),
        "solve": ("solve", batch, batch, batch, "--json"),
        "rate": ("rate", batch, batch, batch, "--json"),
    }
    for name, arguments in work.items():
        one, default = _seconds(_command(*arguments, "--jobs", 1)), _seconds(_command(*arguments))
        beside = f"--jobs 1: {duration(one)}"
        yield Row(
            f"`{name}` a large batch",
            duration(default),
            beside,
            one / default,
            "1.7x",
            one / default >= 1.7,
        )
    text = subprocess.check_output(_command("new", "lights", "--count", _MEMORY_BATCH), text=True)
    for name in ("solve", "rate"):
        peaks = []
        for times in (1, 10):
            batch.write_text(text * times, encoding="utf-8")
            peaks.append(usage(_command(name, batch, "--json", "--jobs", 2))[1])
        usual, tenfold = peaks
        beside = f"{_MEMORY_BATCH:,} puzzles: {usual:.0f} MB"
        yield Row(f"`{name}` peak memory, ten times the batch", f"{tenfold:.0f} MB", beside)


def _building(folder: Path) -> Iterator[Row]:
    output = folder / "out"
    seconds = _seconds(_command("page", "-o", output), 2)
    size = len(gzip.compress(output.read_bytes())) / 1000
    yield Row(
        "`page`: the collection, caches warm", duration(seconds), target="5 s", met=seconds < 5
    )
    yield Row("the collection, gzipped", f"{size:.1f} KB", target="140 KB", met=size < 140)
    seconds = _seconds(_command("box", "-o", output), 2)
    yield Row("`box`: the showcase", f"{duration(seconds)}, {output.stat().st_size / 1000:.0f} KB")
    for kind in ("maze", "nonogram", "blocks", "squares"):
        seconds = _seconds(_command("print", kind, "--count", 500, "--seed", 1, "-o", output))
        yield Row(
            f"`print` 500 new {kind} puzzles", duration(seconds), target="20 s", met=seconds < 20
        )
    book = folder / "book.toml"
    book.write_text(_BOOK, encoding="utf-8")
    seconds = _seconds(_command("print", book, "--press", "-o", output))
    yield Row("`print --press` a 200-page book", duration(seconds), target="20 s", met=seconds < 20)


def measure(peers: Peers) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        yield from _start_up()
        yield from _batches(Path(folder))
        yield from _building(Path(folder))
