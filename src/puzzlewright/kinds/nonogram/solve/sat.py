"""The last resort: the clues as clauses for CaDiCaL.

Each open cell has a variable for each ink that it can take. Each run has a variable for each place
where it can start, which says that it has started there or earlier.
"""

import itertools
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from pysat.solvers import Cadical153

from puzzlewright.core.budget import Budget, memory_limit_mb, resident_bytes
from puzzlewright.kinds.nonogram.rules import BLANK, OPEN, State, line_cells
from puzzlewright.kinds.nonogram.solve.lines import gaps_after, place_runs
from puzzlewright.kinds.nonogram.solve.logic import Knowledge

_TRUE, _FALSE = 1, -1
_BYTES_A_CELL, _BYTES_A_VARIABLE, _BYTES_A_CLAUSE = 250, 250, 120
"""As measured, in Python and in CaDiCaL together."""
_MOST_CONFLICTS = 2000
_CLAUSES_TIMES_CONFLICTS = 50_000_000
"""CaDiCaL can't be interrupted, so it works in slices, and a large problem gets short ones."""


def pictures(known: Knowledge, budget: Budget) -> Iterator[State]:
    """Every solution that agrees with what is known, which line logic must have settled."""
    formula, held_before = _Formula(known), resident_bytes()
    # The limit is for the whole process, but a host's own data must leave the search some room.
    beside = min(held_before, (memory_limit_mb() << 20) // 2)
    # On the main thread, python-sat would catch Ctrl-C itself and leave the solver broken.
    with Cadical153() as solver, ThreadPoolExecutor(1) as thread:
        clause_count = 0
        for clauses in formula.clause_groups():
            clause_count += len(clauses)
            budget.check()
            budget.reserve(beside + formula.bytes_needed(clause_count))
            solver.append_formula(clauses)
        conflicts = min(_CLAUSES_TIMES_CONFLICTS // clause_count + 1, _MOST_CONFLICTS)
        while True:
            budget.check()
            # CaDiCaL keeps learning clauses, and doesn't say how much room they take.
            budget.reserve(beside + resident_bytes() - held_before)
            solver.conf_budget(conflicts)
            satisfied = thread.submit(solver.solve_limited).result()
            if satisfied is False:
                return
            if satisfied:
                picture, inked = formula.read(solver.get_model())
                yield picture
                # Every solution has as much ink, so another must leave out some of this one's.
                solver.add_clause([_FALSE, *(-variable for variable in inked)])


class _Formula:
    def __init__(self, known: Knowledge) -> None:
        self.known, self.board = known, known.board
        self.marks = known.marks()
        self.open_cells, self.variables = self.marks.count(OPEN), _TRUE
        self.inks: dict[int, dict[int, int]] = {}
        """For each open cell, the variable of each ink that it can take."""

    def bytes_needed(self, clauses: int) -> int:
        """Each open cell will have a variable, and a clause for its row and for its column."""
        return (
            self.open_cells * _BYTES_A_CELL
            + max(self.variables, self.open_cells) * _BYTES_A_VARIABLE
            + max(clauses, 2 * self.open_cells) * _BYTES_A_CLAUSE
        )

    def clause_groups(self) -> Iterator[list[list[int]]]:
        yield [[_TRUE]]
        cells = range(self.board.size.area)
        for line in range(len(self.board.clues)):
            own = cells[line_cells(self.board.size, line)]
            unsettled = [
                (place, cell) for place, cell in enumerate(own) if self.marks[cell] == OPEN
            ]
            if line < self.board.size.height:
                yield [clause for _, cell in unsettled for clause in self._cell_clauses(cell)]
            if unsettled:
                yield from self._line_clauses(line, own)

    def read(self, model: list[int]) -> tuple[State, list[int]]:
        """The picture in a model, and its cells' true variables."""
        picture, inked = bytearray(self.marks), []
        for cell, inks in self.inks.items():
            picture[cell] = BLANK
            for ink, variable in inks.items():
                if model[variable - 1] > 0:
                    picture[cell] = ink
                    inked.append(variable)
        return bytes(picture), inked

    def _fresh(self) -> int:
        self.variables += 1
        return self.variables

    def _cell_clauses(self, cell: int) -> list[list[int]]:
        self.inks[cell] = {ink: self._fresh() for ink in self.known.values(cell) if ink != BLANK}
        return [
            [-one, -other] for one, other in itertools.combinations(self.inks[cell].values(), 2)
        ]

    def _inks_of(self, cell: int) -> dict[int, int]:
        mark = self.marks[cell]
        return self.inks[cell] if mark == OPEN else {} if mark == BLANK else {mark: _TRUE}

    def _line_clauses(self, line: int, cells: range) -> Iterator[list[list[int]]]:
        clue, length = self.board.clues[line], len(cells)
        placings = place_runs(clue, self.known.options[line], length)
        assert placings is not None
        inks = [self._inks_of(cell) for cell in cells]
        ended = room = [_TRUE] * length
        for (run, ink), gap, starts in zip(clue, gaps_after(clue), placings.starts, strict=True):
            started, clauses = self._ladder(starts, length)
            clauses += _blank_between(ended, started, inks)
            clauses += [
                [-begun, fits]
                for place, (begun, fits) in enumerate(zip(started, room, strict=True))
                if starts >> place & 1 and fits != _TRUE
            ]
            ended = ([_FALSE] * run + started)[:length]
            room = ([_FALSE] * gap + ended)[:length]
            clauses += [
                [-begun, over, here.get(ink, _FALSE)]
                for begun, over, here in zip(started, ended, inks, strict=True)
                if begun != over and here.get(ink) != _TRUE
            ]
            yield clauses
        yield _blank_between(ended, [_FALSE] * length, inks)

    def _ladder(self, starts: int, length: int) -> tuple[list[int], list[list[int]]]:
        """For each place, whether a run has started by then; and the clauses that it stays so."""
        started, clauses, current = [], [], _FALSE
        for place in range(length):
            if starts >> place == 1:
                current = _TRUE
            elif starts >> place & 1:
                earlier, current = current, self._fresh()
                clauses.append([-earlier, current])
            started.append(current)
        return started, clauses


def _blank_between(
    ended: list[int], started: list[int], inks: list[dict[int, int]]
) -> list[list[int]]:
    """A cell has no ink once one run has ended, until the next has started."""
    return [
        [-over, begun, -variable]
        for over, begun, here in zip(ended, started, inks, strict=True)
        if over != _FALSE and begun != _TRUE
        for variable in here.values()
    ]
