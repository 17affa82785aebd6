"""Levels, by the reasoning that a board needs and by how long line logic takes over it."""

import math

from puzzlewright.core.budget import Budget
from puzzlewright.core.values import Level, Size, level_from
from puzzlewright.kinds.nonogram import rules, solve
from puzzlewright.kinds.nonogram.rules import OPEN, Board
from puzzlewright.kinds.nonogram.solve.lines import overlap_line
from puzzlewright.kinds.nonogram.solve.logic import Knowledge
from puzzlewright.protocol import Rating

TECHNIQUES = ("overlap", "line logic", "probing", "search")
"""Each one finds all that those before it do."""

_LARGEST_SIDE_ALLOWED_FOR = 100


def floors(size: Size) -> tuple[int, int]:
    """The fewest passes that are medium, and hard. A larger board takes more for its size alone."""
    side = max(min(math.isqrt(size.area), 2 * min(size), _LARGEST_SIDE_ALLOWED_FOR), 2)
    return min(3 + side // 4, side), min(4 + side // 2, side + 1)


def passes_off(size: Size, level: Level, passes: int) -> int:
    """How many too few or too many these are for the level. Expert takes as many as hard."""
    medium, hard = floors(size)
    bands = {"easy": (0, medium - 1), "medium": (medium, hard - 1)}
    fewest, most = bands.get(level, (hard, size.area))
    return max(fewest - passes, passes - most, 0)


def rate(board: Board, budget: Budget) -> Rating:
    marks, passes = solve.settle(board, budget)
    left_open = marks.count(OPEN)
    solutions, pictures = solve.census(board, 2, budget)
    unique = solutions == 1
    if not left_open:
        known = Knowledge(board, rules.start(board), budget)
        known.settle(solver=overlap_line)
        hardest = "line logic" if OPEN in known.marks() else "overlap"
    elif unique and OPEN not in solve.probe(board, marks, budget):
        hardest = "probing"
    else:
        hardest = "search"
    return Rating(
        "expert" if left_open else level_from(passes, floors(board.size)),
        figures={
            "techniques": list(TECHNIQUES[: TECHNIQUES.index(hardest) + 1]),
            "passes": passes,
            "line_logic_alone": not left_open,
            "cells_beyond_line_logic": left_open,
            "unique": unique,
        },
        # Of several solutions, the first may not be the one that its maker drew.
        moves=solve.moves_to(board, pictures[0]) if unique else None,
    )
