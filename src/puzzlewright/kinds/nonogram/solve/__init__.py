"""Solving: line logic, then probing and search, then SAT.

Black and white boards have compiled loops, which give the same answers as `logic`.
"""

import functools
import importlib
import itertools
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple

from puzzlewright.core.allowance import Allowance
from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import GaveUp, Unsolvable
from puzzlewright.core.words import gettext, ngettext
from puzzlewright.kinds.nonogram import rules
from puzzlewright.kinds.nonogram.rules import BLANK, OPEN, Board, State
from puzzlewright.kinds.nonogram.solve.lines import WORD_CELLS, room_needed
from puzzlewright.kinds.nonogram.solve.logic import Contradiction, Knowledge

if TYPE_CHECKING:
    from puzzlewright.kinds.nonogram.solve.engine import Engine

_SECONDS_FOR_HINTS = 30
_PLAIN_CELLS = Allowance(25_000, if_uncompiled=(f"{__name__}.kernels", "settle", 1_000_000))
_CELLS_A_PROBE = 60
"""Probing costs about as much for each open cell as line logic does for this many cells."""


class Census(NamedTuple):
    solutions: int
    pictures: list[State]
    """The first two."""


def census(board: Board, limit: int | None, budget: Budget) -> Census:
    """Count solutions, stopping at `limit`. Raises `Unsolvable`."""
    marks, _ = settle(board, budget)
    if OPEN not in marks:
        return Census(1, [marks])
    if fault := _imbalance(board):
        raise Unsolvable(fault)
    found = _search(board, marks, limit, budget)
    if not found.solutions:
        raise Unsolvable(gettext("No picture meets all of the clues at once."))
    return found


def settle(board: Board, budget: Budget) -> tuple[State, int]:
    """What line logic finds from an open grid, and in how many passes. Raises `Unsolvable`."""
    plain = board.palette or _PLAIN_CELLS.covers(board.size.area)
    if not plain and (settled := load_engine().settle(board, budget)):
        return settled
    known = Knowledge(board, rules.start(board), budget)
    try:
        passes = known.settle()
    except Contradiction as clash:
        raise Unsolvable(
            _overfull_line(board)
            or _imbalance(board)
            or gettext(
                "The clue of {line} can't be met together with those that cross it.",
                line=board.line_name(clash.line),
            )
        ) from None
    return known.marks(), passes


def probe(board: Board, marks: State, budget: Budget) -> State:
    """What probing adds to the settled marks of a board that has a solution."""
    if _fits_words(board) and not _PLAIN_CELLS.covers(marks.count(OPEN) * _CELLS_A_PROBE):
        return load_engine().probe(board, marks, budget)
    known = Knowledge(board, marks, budget)
    known.settle()
    known.probe()
    return known.marks()


def completion(board: Board, marks: State, budget: Budget) -> State:
    """A solution that agrees with all these marks, or else any. Raises `Unsolvable`."""
    [picture, *_] = census(board, 1, budget).pictures
    if marks.count(OPEN) == len(marks) or not mistakes(marks, picture):
        return picture
    return agreeing(board, marks, budget) or picture


def agreeing(board: Board, marks: State, budget: Budget) -> State | None:
    """A solution that agrees with all these marks, if there is one."""
    known = Knowledge(board, marks, budget)
    try:
        known.settle()
    except Contradiction:
        return None
    return next(iter(_search(board, known.marks(), 1, budget).pictures), None)


def mistakes(marks: State, picture: State) -> list[int]:
    """The marked cells that differ from the picture."""
    return [cell for cell, mark in enumerate(marks) if mark not in (OPEN, picture[cell])]


def moves_to(board: Board, picture: State, state: State | None = None) -> tuple[str, ...]:
    """The fewest moves that ink just what the picture does, by default from the start."""
    state = state or rules.start(board)
    if not board.palette and state.count(OPEN) == len(state):
        return rules.spell_fills(board.size, picture)
    changes = [
        (cell, wanted or OPEN)
        for cell, (mark, wanted) in enumerate(zip(state, picture, strict=True))
        if wanted != (BLANK if mark == OPEN else mark)
    ]
    return tuple(rules.spell_moves(board, changes))


def picture_for_hints(board: Board) -> str:
    """A solution, in letters, where a page's own solver might not find one. `a` is blank."""
    budget = Budget(_SECONDS_FOR_HINTS)
    try:
        if OPEN not in settle(board, budget)[0]:
            return ""
        return "".join(chr(ord("a") + value) for value in census(board, 1, budget).pictures[0])
    except GaveUp:
        return ""


@functools.cache
def load_engine() -> "Engine":
    from puzzlewright.kinds.nonogram.solve.engine import Engine

    _PLAIN_CELLS.use_up()
    return Engine()


def _load_sat() -> ModuleType | None:
    """None where python-sat, which lacks wheels for some platforms, is not installed."""
    try:
        return importlib.import_module(f"{__name__}.sat")
    except ImportError:
        return None


def _fits_words(board: Board) -> bool:
    return not board.palette and max(board.size) <= WORD_CELLS


def _search(board: Board, marks: State, limit: int | None, budget: Budget) -> Census:
    if _fits_words(board):
        marks, solutions, pictures = load_engine().search(board, marks, limit, budget)
        if solutions is not None:
            return Census(solutions, pictures)
    sat = _load_sat()
    if not sat and _fits_words(board):
        _, solutions, pictures = load_engine().search(board, marks, limit, budget, to_the_end=True)
        return Census(solutions or 0, pictures)
    known = Knowledge(board, marks, budget)
    known.settle()
    every = itertools.islice(sat.pictures(known, budget) if sat else known.pictures(), limit)
    pictures = list(itertools.islice(every, 2))
    return Census(len(pictures) + sum(1 for _ in every), pictures)


def _overfull_line(board: Board) -> str:
    for line, clue in enumerate(board.clues):
        length = board.size.width if line < board.size.height else board.size.height
        if (needed := room_needed(clue)) > length:
            name = board.line_name(line)
            return gettext(
                "The clue of {name} needs {needed:,} cells, and the line has {length:,}.",
                name=name,
                needed=needed,
                length=length,
            )
    return ""


def _imbalance(board: Board) -> str:
    for ink in board.inks:
        across, down = _cells_asked_for(board, ink)
        if across != down:
            colour = board.letter(ink)
            return (
                ngettext(
                    "The rows ask for {count:,} cell in colour {colour}, and the columns for "
                    "{down:,}.",
                    "The rows ask for {count:,} cells in colour {colour}, and the columns for "
                    "{down:,}.",
                    across,
                    colour=colour,
                    down=down,
                )
                if colour
                else ngettext(
                    "The rows ask for {count:,} cell, and the columns for {down:,}.",
                    "The rows ask for {count:,} cells, and the columns for {down:,}.",
                    across,
                    down=down,
                )
            )
    return ""


def _cells_asked_for(board: Board, ink: int) -> list[int]:
    """By the rows, and by the columns."""
    if not board.palette:
        rows, columns = board.packed[2], board.packed[2 + board.size.height]
        return [sum(board.packed[rows:columns]), sum(board.packed[columns:])]
    return [
        sum(run.length for clue in clues for run in clue if run.ink == ink)
        for clues in (board.rows, board.columns)
    ]
