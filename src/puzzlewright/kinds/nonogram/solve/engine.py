"""Calling the kernels, so that a time limit or Ctrl-C can always end them."""

import sys

import numpy as np

from puzzlewright.core.budget import Budget
from puzzlewright.core.compiled import run
from puzzlewright.kinds.nonogram.rules import Board, State
from puzzlewright.kinds.nonogram.solve import kernels, search, wide
from puzzlewright.kinds.nonogram.solve.lines import WORD_CELLS

PATIENCE = 1_000_000
"""How many lines the search may look at, without meeting a solution, before SAT takes over."""

_BRIEF_LINES = 200_000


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
        return self._run_search(board, marks, 0, sys.maxsize, budget)[0]

    def search(
        self,
        board: Board,
        marks: State,
        limit: int | None,
        budget: Budget,
        to_the_end: bool = False,
    ) -> tuple[State, int | None, list[State]]:
        """The marks after probing, the count unless patience ran out, and two of the solutions."""
        most = min(limit or sys.maxsize, sys.maxsize)
        return self._run_search(board, marks, most, sys.maxsize if to_the_end else PATIENCE, budget)

    def _run_search(
        self, board: Board, marks: State, limit: int, patience: int, budget: Budget
    ) -> tuple[State, int | None, list[State]]:
        area = len(marks)
        probed, found = bytearray(marks), bytearray(2 * area)
        count = search.UNFINISHED
        if self._can_search and limit <= 2:
            brief = min(patience, _BRIEF_LINES)
            count = search.search(board.packed, probed, limit, brief, found, self._never)
        if count == search.UNFINISHED:
            count = run(search.search, board.packed, probed, limit, patience, found, budget=budget)
            self._can_search = True
        if count == search.UNFINISHED:
            return bytes(probed), None, []
        return bytes(probed), count, [bytes(found[:area]), bytes(found[area:])][:count]
