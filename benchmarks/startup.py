"""How soon a small job is done, by the clock, on a warm cache."""

import sys
from collections.abc import Iterator
from functools import partial

from benchmarks.harness import Peers, Row, command, duration, elapsed, in_turns

_ROUNDS = 9
_SMALL_JOBS = {
    "`--help`": ["--help"],
    "`solve` a 6x6 blocks board": ["solve", "blocks:6x6:IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM"],
    "`solve` a 4x4 sliding board": ["solve", "sliding:4x4:13,6,8,12,15,14,0,10,11,7,4,5,9,1,3,2"],
}


def measure(peers: Peers) -> Iterator[Row]:
    programs = [[sys.executable, "-c", "pass"], *(command(*job) for job in _SMALL_JOBS.values())]
    bare, *times = in_turns(_ROUNDS, *(partial(elapsed, program) for program in programs))
    for work, seconds in zip(_SMALL_JOBS, times, strict=True):
        yield Row(work, duration(seconds), f"python -c pass: {duration(bare)}")
