"""Edition 2 of the dailies, dealt as `core/dealing.py` tells. It must never change."""

from datetime import date

from puzzlewright.core.budget import Budget
from puzzlewright.core.dealing import hand_of, hand_on
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Level, Size
from puzzlewright.kinds.hanoi import rules, solve
from puzzlewright.kinds.hanoi.rules import Board, State

WITHHELD = (
    1, 30, 35, 36, 46, 81, 99, 101, 156, 171, 174, 282, 303, 342, 387, 402, 404,
)  # fmt: skip

_PARS: dict[Level, dict[Size, range]] = {
    "easy": {Size(3, 4): range(5, 12), Size(3, 5): range(6, 12), Size(4, 4): range(5, 9)},
    "medium": {Size(3, 5): range(12, 26), Size(4, 6): range(9, 16)},
    "hard": {Size(3, 6): range(26, 50), Size(4, 7): range(16, 26)},
    "expert": {Size(3, 7): range(50, 128), Size(4, 9): range(26, 42)},
}


def second(day: date, level: Level, series: str, budget: Budget) -> Board:
    rng = Rng("daily", "hanoi", 2, day.isoformat(), level, series)
    hand = hand_on(day, WITHHELD, "hanoi", level, series)
    recipes = list(_PARS[level].items())
    while True:
        budget.check()
        size, pars = rng.choice(recipes)
        board = Board(size, _scattered(size, rng), _scattered(size, rng))
        if hand_holding(board) == hand and solve.distance(board, board.start, budget) in pars:
            return board


def hand_holding(board: Board) -> int:
    """The order of the pegs makes no difference to it."""
    pegs = sorted(zip(board.start, board.goal, strict=True))
    return hand_of(tuple(stack for peg in pegs for stack in peg))


def _scattered(size: Size, rng: Rng) -> State:
    pegs, discs = size
    number = rng.below(pegs**discs)
    return rules.stacked([number // pegs**disc % pegs for disc in range(discs)], pegs)
