"""Levels by par, against the room on the board."""

from puzzlewright.core.budget import Budget
from puzzlewright.core.values import Size, level_from
from puzzlewright.kinds.lights.algebra import equations
from puzzlewright.kinds.lights.rules import Board, spell_moves
from puzzlewright.kinds.lights.solve import fewest
from puzzlewright.protocol import Rating


def floors(size: Size) -> tuple[int, int, int]:
    """The least par that is medium, hard and expert. Crowded presses hide one another."""
    rank = size.area - len(equations(size).quiet)
    return rank // 7 + 2, rank // 4 + 2, rank // 3 + 3


def rate(board: Board, budget: Budget) -> Rating:
    pattern, optimal = fewest(board, board.start, budget)
    presses = pattern.bit_count()
    figures = {"presses": presses, "solutions": 1 << len(equations(board.size).quiet)}
    level, moves = level_from(presses, floors(board.size)), spell_moves(board.size, pattern)
    return Rating(level, presses if optimal else None, figures, moves)
