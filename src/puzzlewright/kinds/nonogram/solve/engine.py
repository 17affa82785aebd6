"""Calling the kernels, so that a time limit or Ctrl-C can always end them."""

import sys

import numpy as np

from puzzlewright.core.budget import Budget
from puzzlewright.core.compiled import run
from puzzlewright.kinds.nonogram.rules import Board, State
from puzzlewright.kinds.nonogram.solve import kernels, probing, search, wide
from puzzlewright.kinds.nonogram.solve.lines import WORD_CELLS

PATIENCE = 16_000_000
"""How many lines the search may look at, without meeting a solution, before SAT takes over."""
_PATIENCE_TO_PROVE = 500_000
"""SAT is the slower at finding a solution, but the quicker at showing that there is no other."""

_BRIEF_LINES = 100_000


class Engine:
    """A thread costs more than most boards do, so brief calls to a compiled kernel skip it."""

    def __init__(self) -> None:
        self._can_settle = self._can_search = False
        self._never = np.zeros(1, np.uint8)

    def settle(self, board: Board, budget: Budget) -> tuple[State, int] | None:
        """The marks and the passes of line logic, or None if a line breaks."""
        width, height = board.size
        marks = bytearray(width * height)
        if width > WORD_CELLS or height > WORD_CELLS:
            passes = run(wide.settle, board.packed, marks, budget=budget)
        elif self._can_settle:
            passes = kernels.settle(board.packed, marks)
        else:
            passes = run(lambda _stop: kernels.settle(board.packed, marks), budget=budget)
            self._can_settle = True
        return None if passes == kernels.BROKEN else (bytes(marks), passes)

    def probe(self, board: Board, marks: State, budget: Budget) -> State:
        probed = bytearray(marks)
        run(probing.probe, board.packed, probed, budget=budget)
        return bytes(probed)

    def search(
        self,
        board: Board,
        marks: State,
        limit: int | None,
        budget: Budget,
        to_the_end: bool = False,
    ) -> tuple[State, int | None, list[State]]:
        """The marks that need no guess, the count unless patience ran out, and two solutions."""
        area, most = len(marks), min(limit or sys.maxsize, sys.maxsize)
        patience = (sys.maxsize, sys.maxsize) if to_the_end else (PATIENCE, _PATIENCE_TO_PROVE)
        probed, found = bytearray(marks), bytearray(2 * area)
        count = search.UNFINISHED
        if self._can_search and most <= 2:
            brief = (min(patience[0], _BRIEF_LINES), _BRIEF_LINES)
            count = search.search(board.packed, probed, most, brief, found, self._never)
        if count == search.UNFINISHED:
            probed[:] = marks  # Which solution comes first must not depend on the brief call.
            count = run(search.search, board.packed, probed, most, patience, found, budget=budget)
            self._can_search = True
        if count == search.UNFINISHED:
            return bytes(probed), None, []
        return bytes(probed), count, [bytes(found[:area]), bytes(found[area:])][:count]
