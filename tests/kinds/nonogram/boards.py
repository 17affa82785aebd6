"""Boards to put to the solvers, and what the reference says of them."""

from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Size
from puzzlewright.kinds.nonogram import rules
from puzzlewright.kinds.nonogram.generate import PALETTE
from tests.kinds.nonogram import reference


def random_board(width, height, percent, seed, inks=1):
    rng = Rng(width, height, percent, seed)
    cells = [rng.between(1, inks) * (rng.below(100) < percent) for _ in range(width * height)]
    return rules.from_picture(Size(width, height), bytes(cells), PALETTE[:inks] if inks > 1 else ())


def by_lines_alone(puzzle):
    return all(len(values) == 1 for values in reference.settle(puzzle.board))
