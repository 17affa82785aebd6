"""Blocks, beside the C++ of fogleman/rush.

`--peer rush=PATH` names a program around that code, set for 6x6 boards. `PATH solve` and
`PATH explore` read a board's 36 letters from each line, and print its par or the size of its
cluster, and the seconds that took. `PATH enumerate SECONDS` prints the par of each minimal board
that his enumerator finds in that much CPU time.
"""

import subprocess
import time
from collections.abc import Callable, Iterator

import puzzlewright as pw
from benchmarks.harness import DATA, Peers, Row, race, timed, verify
from puzzlewright.core.budget import Budget
from puzzlewright.kinds import get_kind
from puzzlewright.kinds.blocks.solve import survey
from puzzlewright.library.making import generate, make_request
from tests.kinds.blocks import reference

_REPEATS = 3
_MAKING_SECONDS = 20
_STAND_IN = "no peer; the reference solver"


def measure(peers: Peers) -> Iterator[Row]:
    lines = [line.split() for line in (DATA / "rush.txt").read_text(encoding="utf-8").splitlines()]
    hard = [line for line in lines if int(line[0]) >= 40]
    boards = [cells for _, cells, _ in hard]
    puzzles = [pw.parse(f"blocks:6x6:{cells}") for cells in boards]

    def beside(
        work: str,
        ours: float,
        mode: str,
        plain: Callable[[str], object],
        answers: list[int],
        target: int,
    ) -> Row:
        if "rush" not in peers:
            found, seconds = timed(lambda: list(map(plain, boards)))
            verify(found == answers, f"the reference, asked to {mode}")
            return race(work, ours, _STAND_IN, seconds)
        runs = [_ask(peers, mode, boards=boards) for _ in range(_REPEATS)]
        verify([int(answer) for answer, _ in runs[0]] == answers, f"the peer, asked to {mode}")
        seconds = min(sum(float(spent) for _, spent in run) for run in runs)
        return race(work, ours, "fogleman/rush", seconds, target)

    pars = [int(par) for par, _, _ in hard]
    solutions, seconds = timed(lambda: [pw.solve(puzzle).moves for puzzle in puzzles], _REPEATS + 1)
    for puzzle, moves, par in zip(puzzles, solutions, pars, strict=True):
        verify(len(moves) == par and pw.check(puzzle, moves).status == "solved", puzzle.text)
    work = f"blocks: solve the {len(hard)} boards of 40+ moves"
    yield beside(work, seconds, "solve", lambda cells: reference.par(cells, 6), pars, 30)

    sizes = [int(states) for _, _, states in hard]
    counted, seconds = timed(lambda: list(map(_cluster_size, puzzles)), _REPEATS)
    verify(counted == sizes, "the size of a cluster")
    work = "blocks: explore their whole clusters"
    yield beside(work, seconds, "explore", lambda cells: len(reference.cluster(cells, 6)), sizes, 5)

    yield _making(peers)


def _cluster_size(puzzle: pw.Puzzle) -> int:
    """The search that `rate` counts states with."""
    return survey(puzzle.board, puzzle.board.start, Budget(), whole=True, single_steps=True).states


def _making(peers: Peers) -> Row:
    kind = get_kind("blocks")
    stream = generate(kind, make_request(kind, None, "expert", None, {}), seed=1, count=100_000)
    next(stream)  # The first one loads the generator.
    started, made = time.process_time(), []
    while (seconds := time.process_time() - started) < _MAKING_SECONDS:
        made.append(next(stream))
    pars = [len(pw.solve(puzzle).moves) for puzzle in made]
    verify(min(pars) >= 28 and len(set(made)) == len(made), "a new expert board")
    experts, longest = _a_minute(pars, seconds)
    theirs = "no peer"
    if "rush" in peers:
        found = [int(par) for (par,) in _ask(peers, "enumerate", str(_MAKING_SECONDS), boards=[])]
        theirs = "his enumerator: {}, and {}".format(*_a_minute(found, _MAKING_SECONDS))
    return Row(
        "blocks: distinct new 6x6 boards in a CPU-minute",
        f"{experts} expert, {longest} of them with 35+ moves",
        theirs,
        target="300, and 40",
        met=experts >= 300 and longest >= 40,
    )


def _a_minute(pars: list[int], seconds: float) -> list[int]:
    return [round(sum(par >= least for par in pars) * 60 / seconds) for least in (28, 35)]


def _ask(peers: Peers, *arguments: str, boards: list[str]) -> list[list[str]]:
    printed = subprocess.check_output(
        [peers["rush"], *arguments], input="\n".join(boards), text=True
    )
    return [line.split() for line in printed.splitlines()]
