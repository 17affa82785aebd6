"""The cells on which a board's solutions differ."""

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import GaveUp
from puzzlewright.kinds.nonogram import draw, solve
from puzzlewright.kinds.nonogram.rules import BLANK, OPEN, Board, State
from puzzlewright.media.sketch import Sketch

_SECONDS = 5


class _Brief(Budget):
    """A few seconds of another budget."""

    def __init__(self, whole: Budget) -> None:
        super().__init__(_SECONDS)
        self.whole = whole

    @property
    def expired(self) -> bool:
        return super().expired or self.whole.expired


def sketch(board: Board, one: State, other: State, budget: Budget) -> Sketch:
    return draw.sketch_doubt(board, one, other, *cells_in_doubt(board, one, other, _Brief(budget)))


def cells_in_doubt(board: Board, one: State, other: State, budget: Budget) -> tuple[set[int], bool]:
    """Those that were found, starting from two solutions, and whether they are all there are."""
    doubts = set(solve.mistakes(one, other))
    try:
        marks = bytearray(solve.settle(board, budget)[0])
        for cell, mark in enumerate(bytes(marks)):
            if mark != OPEN or cell in doubts:
                continue
            for value in {BLANK, *board.inks} - {one[cell]}:
                marks[cell] = value
                if third := solve.agreeing(board, bytes(marks), budget):
                    doubts.update(solve.mistakes(one, third))
                    break
            marks[cell] = OPEN if cell in doubts else one[cell]
    except GaveUp:
        return doubts, False
    return doubts, True
