"""A solution whose moves are spelled late can't be told from one that was given them."""

import copy
import dataclasses
import pickle

import pytest

import puzzlewright as pw
from puzzlewright.protocol.results import amended, spelled_later

PUZZLE = "nonogram:3x2:2/1,1:2/1/1"
MOVES = ("fill@0,0", "fill@1,0", "fill@0,1", "fill@2,1")


@pytest.mark.parametrize(
    "use",
    [
        lambda solution: solution,
        lambda solution: (type(solution), type(solution.moves)),
        lambda solution: pickle.loads(pickle.dumps(solution)),
        lambda solution: dataclasses.replace(solution, reason="why"),
        copy.deepcopy,
        dataclasses.asdict,
        hash,
        repr,
    ],
)
def test_it_is_the_dataclass_that_it_seems(use):
    assert use(pw.solve(PUZZLE)) == use(pw.Solution(MOVES, True))
    assert use(pw.solve(PUZZLE, limit=2)) == use(pw.Solution(MOVES, True, solutions=1, unique=True))


def test_moves_are_spelled_once_and_only_when_read():
    calls = []
    solution = amended(spelled_later(lambda: calls.append(1) or MOVES, True), solutions=1)
    assert (solution.solutions, calls) == (1, [])
    with pytest.raises(dataclasses.FrozenInstanceError):
        solution.moves = ()
    assert (solution.moves, solution.moves, calls) == (MOVES, MOVES, [1])
    assert pw.Solution().moves == ()
