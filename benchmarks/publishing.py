"""Pages, boxes and books: whole commands on a warm cache, in CPU time."""

import gzip
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Peers, Row, command, duration, usage

_BOOK = """
paper = "8.5x11"
seed = 1
[[chapter]]
puzzles = "maze"
level = ["easy", "medium", "hard", "expert"]
count = 42
"""


def measure(peers: Peers) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        output, book = Path(folder) / "out", Path(folder) / "book.toml"

        def cost(*arguments: object) -> str:
            return duration(usage(command(*arguments, "-o", output)).seconds)

        cost("page")  # It fills the cache.
        seconds, size = cost("page"), len(gzip.compress(output.read_bytes()))
        yield Row("`page`: the collection", f"{seconds}, {size / 1000:.0f} KB gzipped")
        yield Row("`box`: the showcase", f"{cost('box')}, {output.stat().st_size / 1000:.0f} KB")
        for kind in ("maze", "blocks", "nonogram", "squares"):
            seconds = cost("print", kind, "--count", 500, "--seed", 1, "--jobs", 1)
            yield Row(f"`print` 500 new {kind} puzzles", seconds)
        book.write_text(_BOOK, encoding="utf-8")
        yield Row("`print --press` a 200-page book", cost("print", book, "--press", "--jobs", 1))
