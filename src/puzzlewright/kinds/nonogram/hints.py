"""The next step that a person could take, and the reasoning behind it."""

from collections.abc import Iterator
from typing import NamedTuple

from puzzlewright.core.budget import Budget
from puzzlewright.core.words import gettext, marked, ngettext
from puzzlewright.kinds.nonogram import rules, solve
from puzzlewright.kinds.nonogram.mistakes import first_mistake
from puzzlewright.kinds.nonogram.rules import BLANK, OPEN, Board, State, line_cells
from puzzlewright.kinds.nonogram.solve.lines import bits_of, room_needed, solve_line
from puzzlewright.kinds.nonogram.solve.logic import Knowledge, sole_values
from puzzlewright.protocol import Hint, Stride

_MOST_CELLS_PROBED = 1500

_CROSSING = marked("{step}: its row and column, with the lines that cross them, allow no other.")
_PROBED = marked(
    "{step}: mark it any other way and carry on, and {line} will have no room for {runs}."
)
_SEARCHED = marked("{step}: no simple step is left, but a search finds it in a solution.")
_FINISHED = marked("{step}: {line} needs no more ink.")
_FULL = marked("{step}: the clue {runs} takes up the whole of {line}.")
_NEVER_COVERED = marked("{step}: every way to fit {runs} into {line} leaves it blank.")
_COVERED = marked("{step}: every way to fit {runs} into {line} covers it.")
_FOR_SEVERAL = {
    _FINISHED: _FINISHED,
    _FULL: _FULL,
    _NEVER_COVERED: marked("{step}: every way to fit {runs} into {line} leaves them blank."),
    _COVERED: marked("{step}: every way to fit {runs} into {line} covers them."),
}


class _Step(NamedTuple):
    cell: int
    value: int
    why: str
    line: int = 0
    """The one that the reason speaks of."""
    alike: tuple[int, ...] = ()
    """Every cell that the line settles in the same way."""


def hint(board: Board, state: State, budget: Budget) -> Hint:
    picture = solve.completion(board, state, budget)
    cell, value, why, line, alike = next(_steps(Knowledge(board, state, budget), state, picture))
    [move] = rules.spell_moves(board, [(cell, value)])
    step, runs = describe(board, cell, value), board.clue_text(board.clues[line], " ")
    facts = {"line": board.line_name(line), "runs": runs}
    reason = gettext(why, step=step, **facts)
    if len(alike) < 2:
        return Hint(move, reason)
    moves = tuple(rules.spell_moves(board, [(one, value) for one in alike]))
    whole = gettext(_FOR_SEVERAL[why], step=_describe_several(board, len(alike), value), **facts)
    return Hint(move, reason, Stride(moves, whole))


def _describe_several(board: Board, count: int, value: int) -> str:
    if value == BLANK:
        return ngettext("Cross out {count} cell", "Cross out {count} cells", count)
    if board.palette:
        return ngettext(
            "Fill {count} cell with colour {colour}",
            "Fill {count} cells with colour {colour}",
            count,
            colour=board.letter(value),
        )
    return ngettext("Fill {count} cell", "Fill {count} cells", count)


def describe(board: Board, cell: int, value: int) -> str:
    place = board.cell_name(cell)
    if value == BLANK:
        return gettext("Cross out {cell}", cell=place)
    if value == OPEN:
        return gettext("Clear {cell}", cell=place)
    if board.palette:
        return gettext("Fill {cell} with colour {colour}", cell=place, colour=board.letter(value))
    return gettext("Fill {cell}", cell=place)


def _steps(known: Knowledge, state: State, picture: State) -> Iterator[_Step]:
    """The most helpful comes first."""
    board = known.board
    if mistake := first_mistake(known, state, picture):
        yield _Step(mistake.cell, OPEN, mistake.why, mistake.line)
    # Ink comes before crosses, and then the line that settles the most.
    for *_, line, cells in sorted(_line_steps(known, state)):
        value = picture[cells[0]]
        yield _Step(cells[0], value, _line_reason(board, state, line, value), line, cells)
    # In colour, lines can narrow a cell down between them without either one settling it.
    known.settle()
    for cell, mark in enumerate(known.marks()):
        if mark != state[cell]:
            yield _Step(cell, mark, _CROSSING)
    if state.count(OPEN) <= _MOST_CELLS_PROBED:
        for cell, _, line in known.refutations():
            if len(known.values(cell)) == 2:
                yield _Step(cell, picture[cell], _PROBED, line)
    for cell, mark in enumerate(state):
        if mark == OPEN and picture[cell]:
            yield _Step(cell, picture[cell], _SEARCHED)


def _line_steps(known: Knowledge, state: State) -> Iterator[tuple[bool, int, int, tuple[int, ...]]]:
    """What each line settles alone: whether it is crosses, minus how many, the line, and them."""
    board = known.board
    for line, options in enumerate(known.options):
        known.budget.check()
        narrowed = solve_line(board.clues[line], options, known.length(line))
        assert narrowed is not None
        cells = range(len(state))[line_cells(board.size, line)]
        marked = sum(sole_values(options))
        for value, certain in enumerate(sole_values(narrowed)):
            if places := bits_of(certain & ~marked):
                yield value == BLANK, -len(places), line, tuple(cells[at] for at in places)


def _line_reason(board: Board, state: State, line: int, value: int) -> str:
    clue, cells = board.clues[line], state[line_cells(board.size, line)]
    if rules.runs_of(cells) == clue:
        return _FINISHED
    if room_needed(clue) == len(cells):
        return _FULL
    return _NEVER_COVERED if value == BLANK else _COVERED
