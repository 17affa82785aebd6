"""Reasoning across the grid, in plain Python: any size, any number of inks, no start-up cost."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from copy import copy
from itertools import chain
from sys import getsizeof
from typing import NamedTuple

from puzzlewright.core.budget import Budget
from puzzlewright.kinds.nonogram.rules import OPEN, Board, State, line_cells
from puzzlewright.kinds.nonogram.solve.lines import LineSolver, bits_of, solve_remembered


class Contradiction(Exception):
    """The runs of some line no longer fit."""

    def __init__(self, line: int) -> None:
        self.line = line


class Refutation(NamedTuple):
    """Giving this cell this value leads, by line logic, to a line whose runs don't fit."""

    cell: int
    value: int
    line: int


class Knowledge:
    """What each cell can still be, held twice: in the options of its row and of its column."""

    def __init__(self, board: Board, marks: State, budget: Budget) -> None:
        self.board, self.budget = board, budget
        digits = [_digits_allowing(value) for value in range(len(board.inks) + 1)]
        lines = (marks[line_cells(board.size, line)][::-1] for line in range(len(board.clues)))
        self.options = [[int(cells.translate(table), 2) for table in digits] for cells in lines]

    def length(self, line: int) -> int:
        width, height = self.board.size
        return width if line < height else height

    def values(self, cell: int) -> list[int]:
        y, x = divmod(cell, self.board.size.width)
        return [value for value, cells in enumerate(self.options[y]) if cells >> x & 1]

    def marks(self) -> State:
        width, height = self.board.size
        cells = bytearray([OPEN]) * (width * height)
        for y, options in enumerate(self.options[:height]):
            for value, certain in enumerate(sole_values(options)):
                for x in bits_of(certain):
                    cells[y * width + x] = value
        return bytes(cells)

    def settle(
        self, lines: Iterable[int] | None = None, solver: LineSolver = solve_remembered
    ) -> int:
        """Pass over the rows and the columns in turn, until nothing more follows.

        Returns how many passes found something. Raises `Contradiction`.
        """
        height = self.board.size.height
        due = set(range(len(self.options)) if lines is None else lines)
        passes, on_rows = 0, True
        while due:
            now = sorted(line for line in due if (line < height) == on_rows)
            due.difference_update(now)
            crossed = 0
            for line in now:
                self.budget.check()
                narrowed = solver(self.board.clues[line], self.options[line], self.length(line))
                if narrowed is None:
                    raise Contradiction(line)
                if narrowed != self.options[line]:
                    crossed |= self._narrow(line, narrowed)
            due.update(place + height * on_rows for place in bits_of(crossed))
            passes += bool(crossed)
            on_rows = not on_rows
        return passes

    def refutations(self, first: int = 0) -> Iterator[Refutation]:
        """Suppose each value of each open cell, going once round the grid from cell `first`."""
        area = self.board.size.area
        for step in range(area):
            cell = (first + step) % area
            values = self.values(cell)
            for value in values if len(values) > 1 else ():
                try:
                    self._supposing(cell, value)
                except Contradiction as clash:
                    yield Refutation(cell, value, clash.line)

    def probe(self) -> None:
        """Rule out all that can be refuted. The outcome doesn't depend on the order."""
        cell = 0
        while refuted := next(self.refutations(cell), None):
            cell = refuted.cell
            self._restrict(cell, [value for value in self.values(cell) if value != refuted.value])

    def pictures(self) -> Iterator[State]:
        """Every solution that agrees with these settled marks: probe, suppose, and probe again."""
        pending = [self]
        bytes_each = sum(map(getsizeof, chain(self.options, *self.options)))
        while pending:
            self.budget.reserve(len(pending) * bytes_each)
            known = pending.pop()
            with suppress(Contradiction):
                known.probe()
                if (cell := (marks := known.marks()).find(OPEN)) < 0:
                    yield marks
                    continue
                # Probing left only values that line logic can't refute.
                pending += [known._supposing(cell, value) for value in known.values(cell)]

    def _supposing(self, cell: int, value: int) -> "Knowledge":
        trial = copy(self)
        trial.options = [list(options) for options in self.options]
        trial._restrict(cell, [value])
        return trial

    def _restrict(self, cell: int, values: list[int]) -> None:
        y, x = divmod(cell, self.board.size.width)
        row = enumerate(self.options[y])
        self._narrow(y, [cells if value in values else cells & ~(1 << x) for value, cells in row])
        self.settle([y, self.board.size.height + x])

    def _narrow(self, line: int, narrowed: list[int]) -> int:
        """Give a line fewer options, tell the lines that cross it, and return the cells changed."""
        height = self.board.size.height
        first_crossing, own_bit = (height, 1 << line) if line < height else (0, 1 << line - height)
        changed = 0
        for value, before in enumerate(self.options[line]):
            lost = before ^ narrowed[value]
            changed |= lost
            for place in bits_of(lost):
                self.options[first_crossing + place][value] ^= own_bit
        self.options[line] = narrowed
        return changed


def sole_values(options: list[int]) -> list[int]:
    """For each value, the cells that can take no other."""
    once = twice = 0
    for cells in options:
        twice |= once & cells
        once |= cells
    return [cells & ~twice for cells in options]


def _digits_allowing(value: int) -> bytes:
    """A table that turns a mark into the digit 1 if its cell can take this value."""
    table = bytearray(b"0" * 256)
    table[value] = table[OPEN] = ord("1")
    return bytes(table)
