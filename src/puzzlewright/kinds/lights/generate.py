"""Boards of a given level: the goal, after some presses."""

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import GaveUp
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import LEVELS, Level, Size, level_name
from puzzlewright.core.words import gettext
from puzzlewright.kinds.lights import rules
from puzzlewright.kinds.lights.rate import floors
from puzzlewright.kinds.lights.rules import Board
from puzzlewright.kinds.lights.solve import fewest

USUAL_SIZES: dict[Level, Size] = {
    "easy": Size(5, 5),
    "medium": Size(5, 5),
    "hard": Size(6, 6),
    "expert": Size(7, 7),
}

_TRIES = 4000


def generate(size: Size, level: Level, dark_goal: bool, rng: Rng, budget: Budget) -> Board:
    rules.require_size(size)
    medium, hard, expert = floors(size)
    bounds = [(medium + 1) // 2, medium, hard, expert, expert * 3 // 2]
    rung = LEVELS.index(level)
    pars = range(bounds[rung], min(bounds[rung + 1], size.area + 1))
    cells = rules.every_cell(size)
    for _ in range(_TRIES if pars else 0):
        rng.shuffle(cells)
        start = 0 if dark_goal else rules.everywhere(size)
        for x, y in cells[: rng.choice(pars)]:
            start ^= rules.cross(size, x, y)
        board = Board(size, start, dark_goal)
        # Fewer presses may do the same, so the par has to be measured.
        if fewest(board, start, budget).pattern.bit_count() in pars:
            return board
    raise GaveUp(
        gettext(
            "No {level} {size} lights board turned up. Try another size or level.",
            level=level_name(level),
            size=size,
        )
    )
