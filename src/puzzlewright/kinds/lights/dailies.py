"""Edition 2 of the dailies, dealt as `core/dealing.py` tells. It must never change."""

from datetime import date

from puzzlewright.core.budget import Budget
from puzzlewright.core.dealing import hand_of, hand_on
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Level, Size
from puzzlewright.kinds.lights import rules
from puzzlewright.kinds.lights.rules import Board
from puzzlewright.kinds.lights.solve import fewest

WITHHELD = (
    12, 35, 48, 87, 108, 114, 120, 140, 170, 180, 188, 195, 230, 280, 298, 302, 345,
)  # fmt: skip

_PARS: dict[Level, dict[Size, range]] = {
    "easy": {Size(5, 5): range(3, 5), Size(6, 5): range(3, 6)},  # 5x5 alone leaves hands empty.
    "medium": {Size(5, 5): range(5, 7)},
    "hard": {Size(6, 6): range(11, 15)},
    "expert": {Size(7, 7): range(19, 28)},
}


def second(day: date, level: Level, series: str, budget: Budget) -> Board:
    rng = Rng("daily", "lights", 2, day.isoformat(), level, series)
    hand = hand_on(day, WITHHELD, "lights", level, series)
    crosses = {
        size: [rules.cross(size, *cell) for cell in rules.every_cell(size)] for size in _PARS[level]
    }
    while True:
        budget.check()
        size, pars = rng.choice(list(_PARS[level].items()))
        start, unpressed = rules.everywhere(size), list(crosses[size])
        for _ in range(rng.choice(pars)):
            start ^= unpressed.pop(rng.below(len(unpressed)))
        board = Board(size, start)
        if hand_holding(board) == hand and fewest(board, start, budget).pattern.bit_count() in pars:
            return board


def hand_holding(board: Board) -> int:
    """Turning or mirroring a board makes no difference to it."""
    rows = rules.rows(board.size, board.start)
    columns = list(map("".join, zip(*rows, strict=True)))
    views = ["/".join(lines[::step]) for lines in (rows, columns) for step in (1, -1)]
    return hand_of((min(*views, *(view[::-1] for view in views)),))
