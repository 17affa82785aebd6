"""Levels by par."""

from puzzlewright.core.budget import Budget
from puzzlewright.core.values import Size, level_from
from puzzlewright.kinds.blocks.rules import Board
from puzzlewright.kinds.blocks.solve import shortest, survey
from puzzlewright.protocol import Rating

_FLOORS_BY_AREA = {
    49: (5, 12, 21, 32),
    36: (4, 10, 18, 28),
    30: (3, 8, 14, 20),
    25: (3, 6, 10, 14),
    24: (3, 5, 8, 10),
    20: (2, 4, 6, 7),
    16: (2, 3, 5, 6),
}


def floors(size: Size) -> tuple[int, int, int, int]:
    """The least par of each level, from easy to expert. Narrow boards hold less than their area."""
    room = min(size.area, min(size) * (min(size) + 2))
    return next(pars for area, pars in _FLOORS_BY_AREA.items() if room >= area)


def rate(board: Board, budget: Budget) -> Rating:
    moves = shortest(board, board.start, budget)
    par = len(moves)
    # Single steps reach the same positions as slides do, and sooner.
    cluster = survey(board, board.start, budget, whole=True, single_steps=True)
    level = level_from(par, floors(board.size)[1:])
    return Rating(level, par, {"steps": len(cluster.path) - 1, "states": cluster.states}, moves)
