"""Blocks, beside the C++ of fogleman/rush.

`--peer rush=PATH` names a program around that code, set for 6x6 boards. It reads a board's 36
letters from each line. `PATH solve` prints the par from his `Solver`, and `PATH explore` the size
of the cluster from the first loop of his `Cluster`, each followed by the CPU-seconds that took.
"""

import subprocess
from collections.abc import Iterator
from functools import partial

import puzzlewright as pw
from benchmarks.harness import DATA, Peers, Row, in_turns, race, timed, verify
from puzzlewright.core.allowance import forcing
from tests.kinds.blocks import reference

_ROUNDS = 5
_NEW_BOARDS = 100


def measure(peers: Peers) -> Iterator[Row]:
    lines = [line.split() for line in (DATA / "rush.txt").read_text(encoding="utf-8").splitlines()]
    hard = [(int(par), cells, int(states)) for par, cells, states in lines if int(par) >= 40]
    pars, boards, sizes = map(list, zip(*hard, strict=True))
    texts = [f"blocks:6x6:{cells}" for cells in boards]

    def ours(count: bool) -> float:
        answers, seconds = timed(lambda: [pw.solve(text, count=count).moves for text in texts])
        for text, moves, par in zip(texts, answers, pars, strict=True):
            verify(len(moves) == par and pw.check(text, moves).status == "solved", text)
        return seconds

    def theirs(count: bool) -> float:
        if "rush" in peers:
            asking = [str(peers["rush"]), "explore" if count else "solve"]
            numbers = subprocess.check_output(asking, input="\n".join(boards), text=True).split()
            answers, seconds = list(map(int, numbers[::2])), sum(map(float, numbers[1::2]))
        else:
            answers, seconds = timed(lambda: [_plain(cells, count) for cells in boards])
        verify(answers == (sizes if count else pars), "an answer from the peer")
        return seconds

    rival, rounds = ("fogleman/rush", _ROUNDS) if "rush" in peers else ("the reference solver", 1)
    with forcing("compiled"):
        verify([pw.rate(text).figures["states"] for text in texts] == sizes, "a cluster's size")
        for count, work in ((True, "search the whole clusters of"), (False, "solve")):
            mine, other = in_turns(rounds, partial(ours, count), partial(theirs, count))
            yield race(f"blocks: {work} {len(hard)} boards of 40+ moves", mine, rival, other)
        yield _making()


def _plain(cells: str, count: bool) -> int:
    return len(reference.cluster(cells, 6)) if count else int(reference.par(cells, 6))


def _making() -> Row:
    pw.new("blocks", seed=0)  # It loads the generator.
    made, seconds = timed(lambda: pw.new_many("blocks", _NEW_BOARDS, level="expert", seed=1))
    pars = [len(pw.solve(puzzle).moves) for puzzle in made]
    verify(min(pars) >= 28 and len(set(made)) == len(made), "a new expert board")
    experts, longest = (sum(par >= least for par in pars) * 60 / seconds for least in (28, 35))
    figures = f"{experts:.0f}, of which {longest:.0f} have 35+ moves"
    return Row("blocks: distinct expert 6x6 boards in a CPU-minute", figures)
