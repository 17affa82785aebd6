"""Levels by effort: how many matching tiles a tidy player lays for each answer that there is."""

from typing import NamedTuple

from puzzlewright.core.budget import Budget
from puzzlewright.core.values import Size, level_from
from puzzlewright.kinds.tiles import rules, solve
from puzzlewright.kinds.tiles.rules import Board
from puzzlewright.protocol import Rating

_ANSWERS_SAMPLED = 5


class Grading(NamedTuple):
    pictures: tuple[int, int, int, int]
    """How many different pictures a generated board has, from easy to expert."""
    floors: tuple[int, int, int]
    """The least effort that is medium, hard and expert."""


# Each floor lies between the median efforts of random boards with the pictures on either side.
_GRADINGS = {
    (2, 2): Grading((7, 5, 4, 3), (45, 58, 72)),
    (2, 3): Grading((9, 6, 5, 4), (100, 155, 220)),
    (2, 4): Grading((10, 7, 5, 4), (190, 330, 600)),
    (2, 5): Grading((10, 7, 6, 5), (400, 660, 1000)),
    (2, 6): Grading((11, 8, 6, 5), (580, 1200, 2400)),
    (3, 3): Grading((10, 6, 5, 4), (330, 670, 1100)),
    (3, 4): Grading((11, 7, 6, 5), (730, 1500, 2800)),
    (3, 5): Grading((12, 8, 6, 5), (1250, 3700, 11_000)),
    (3, 6): Grading((13, 9, 7, 6), (1850, 5400, 15_000)),
    (4, 4): Grading((13, 8, 6, 5), (1450, 5000, 18_000)),
    (4, 5): Grading((15, 10, 8, 7), (2000, 5800, 13_500)),
    (4, 6): Grading((18, 12, 9, 8), (2500, 7800, 20_000)),
    (5, 5): Grading((18, 12, 10, 8), (2900, 6800, 20_000)),
    (5, 6): Grading((22, 14, 11, 9), (3200, 10_500, 34_000)),
    (6, 6): Grading((26, 16, 12, 10), (4900, 16_000, 54_000)),
}


def grading(size: Size) -> Grading:
    return _GRADINGS[min(size), max(size)]


def rate(board: Board, budget: Budget) -> Rating:
    fair = solve.fair_count(board)
    search, first = solve.begin(board, budget)
    search.run(fair * _ANSWERS_SAMPLED)
    effort = search.tries * fair // max(search.found, fair)
    figures = {
        "effort": effort,
        "pictures": len(set("".join(board.tiles).upper())),
        "unique": search.found <= solve.turns_of(board, first),
    }
    moves = solve.way_to(board, rules.start(board), first).moves
    return Rating(level_from(effort, grading(board.size).floors), None, figures, moves)
