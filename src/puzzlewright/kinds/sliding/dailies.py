"""Edition 2 of the dailies, dealt as `core/dealing.py` tells. It must never change."""

from datetime import date
from typing import NamedTuple

from puzzlewright.core.budget import Budget
from puzzlewright.core.dealing import hand_of, hand_on
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Level, Size
from puzzlewright.kinds.sliding import rules
from puzzlewright.kinds.sliding.generate import shuffled, wandered
from puzzlewright.kinds.sliding.rate import measure
from puzzlewright.kinds.sliding.rules import Board

WITHHELD = (
    9, 65, 133, 141, 142, 149, 153, 158, 216, 222, 255, 267, 271, 275, 344, 386, 395, 399, 409,
    411,
)  # fmt: skip


class _Recipe(NamedTuple):
    size: Size
    pars: range
    steps: range | None
    """How far to wander from the goal. None is a thorough shuffle."""


_RECIPES: dict[Level, _Recipe] = {
    "easy": _Recipe(Size(4, 4), range(8, 13), range(8, 13)),  # 3x3 has too few for a year.
    "medium": _Recipe(Size(3, 3), range(10, 16), range(10, 17)),
    "hard": _Recipe(Size(4, 4), range(38, 53), range(70, 100)),
    "expert": _Recipe(Size(4, 4), range(54, 81), None),
}


def second(day: date, level: Level, series: str, budget: Budget) -> Board:
    size, pars, steps = _RECIPES[level]
    rng = Rng("daily", "sliding", 2, day.isoformat(), level, series)
    hand = hand_on(day, WITHHELD, "sliding", level, series)
    while True:
        budget.check()
        state = wandered(size, rng.choice(steps), rng) if steps else shuffled(size, rng)
        board = Board(size, state)
        if hand_holding(board) == hand and measure(board, budget) in pars:
            return board


def hand_holding(board: Board) -> int:
    return hand_of(min(board.start, rules.mirrored(board.size, board.start)))
