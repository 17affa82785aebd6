"""The first run after installing: whole commands on an empty cache, in CPU time."""

import os
import tempfile
from collections.abc import Iterator

from benchmarks.harness import Peers, Row, command, duration, usage
from puzzlewright.core.values import LEVELS
from puzzlewright.kinds import kind_names


def measure(peers: Peers) -> Iterator[Row]:
    for kind in kind_names():
        times = [_first("new", kind, "--level", level, "--seed", 1) for level in LEVELS]
        yield Row(f"first `new {kind}`, easy to expert", ", ".join(map(duration, times)))
    seconds = _first("page", "-o", os.devnull)
    yield Row("first `page`: the collection that `make play` builds", duration(seconds))


def _first(*arguments: object) -> float:
    with tempfile.TemporaryDirectory() as cache:
        return usage(command(*arguments), PUZZLEWRIGHT_CACHE=cache).seconds
