"""Levels, by how a board compares with a thorough shuffle of its size."""

import functools

from puzzlewright.core.budget import Budget
from puzzlewright.core.values import Size, level_from
from puzzlewright.kinds.sliding import rules
from puzzlewright.kinds.sliding.rules import Board
from puzzlewright.kinds.sliding.solve import OPTIMAL_CELLS, solve
from puzzlewright.protocol import Rating

# The mean par of a random board, rounded; for 2x2 the greatest, since the mean leaves no levels.
_TYPICAL_PAR = {
    (2, 2): 6,
    (2, 3): 13,
    (2, 4): 22,
    (2, 5): 35,
    (2, 6): 49,
    (2, 7): 65,
    (2, 8): 84,
    (3, 3): 22,
    (3, 4): 35,
    (3, 5): 52,
    (4, 4): 53,
}
_SHARES_OF_TYPICAL = (0.3, 0.7, 1.0)


@functools.cache
def floors(size: Size) -> list[int]:
    """The least `measure` of a medium, a hard and an expert board."""
    cells = range(size.area)
    if size.area <= OPTIMAL_CELLS:
        typical = _TYPICAL_PAR[min(size), max(size)]
    else:
        total = sum(rules.apart(size, cell, home) for cell in cells for home in cells[:-1])
        typical = total // size.area
    return [round(typical * share + 0.4) for share in _SHARES_OF_TYPICAL]


def measure(board: Board, budget: Budget) -> int:
    """The par where it can be found, and otherwise the tiles' distance from home."""
    if board.size.area <= OPTIMAL_CELLS:
        return len(solve(board, board.start, budget)[0])
    return rules.distance(board.size, board.numbered(board.start))


def rate(board: Board, budget: Budget) -> Rating:
    tiles, optimal = solve(board, board.start, budget)
    distance = rules.distance(board.size, board.numbered(board.start))
    measured = len(tiles) if board.size.area <= OPTIMAL_CELLS else distance
    level = level_from(measured, floors(board.size))
    moves = tuple(map(str, tiles))
    if optimal:
        return Rating(level, len(tiles), {"distance": distance}, moves)
    return Rating(level, None, {"distance": distance, "best_found": len(tiles)}, moves)
