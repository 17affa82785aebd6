"""The next step that a person could take, and the reasoning behind it."""

from collections.abc import Iterator
from typing import NamedTuple

from puzzlewright.core.budget import Budget
from puzzlewright.core.words import gettext, marked
from puzzlewright.kinds.nonogram import rules, solve
from puzzlewright.kinds.nonogram.mistakes import first_mistake
from puzzlewright.kinds.nonogram.rules import BLANK, OPEN, Board, State, line_cells
from puzzlewright.kinds.nonogram.solve.lines import bits_of, room_needed, solve_line
from puzzlewright.kinds.nonogram.solve.logic import Knowledge, sole_values
from puzzlewright.protocol import Hint

_MOST_CELLS_PROBED = 1500

_CROSSING = marked("{step}: its row and column, with the lines that cross them, allow no other.")
_PROBED = marked(
    "{step}: mark it any other way and carry on, and {line} will have no room for {runs}."
)
_SEARCHED = marked("{step}: no simple step is left, but a search finds it in a solution.")


class _Step(NamedTuple):
    cell: int
    value: int
    why: str
    line: int = 0
    """The one that the reason speaks of."""


def hint(board: Board, state: State, budget: Budget) -> Hint:
    picture = solve.completion(board, state, budget)
    cell, value, why, line = next(_steps(Knowledge(board, state, budget), state, picture))
    [move] = rules.spell_moves(board, [(cell, value)])
    step, runs = describe(board, cell, value), board.clue_text(board.clues[line], " ")
    return Hint(move, gettext(why, step=step, line=board.line_name(line), runs=runs))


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
    for *_, line, cell in sorted(_line_steps(known, state)):
        yield _Step(cell, picture[cell], _line_reason(board, state, line, picture[cell]), line)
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


def _line_steps(known: Knowledge, state: State) -> Iterator[tuple[bool, int, int, int]]:
    """What each line settles alone: whether it is crosses, minus how many, the line, and a cell."""
    board = known.board
    for line, options in enumerate(known.options):
        known.budget.check()
        narrowed = solve_line(board.clues[line], options, known.length(line))
        assert narrowed is not None
        cells = range(len(state))[line_cells(board.size, line)]
        marked = sum(sole_values(options))
        for value, certain in enumerate(sole_values(narrowed)):
            if places := bits_of(certain & ~marked):
                yield value == BLANK, -len(places), line, cells[places[0]]


def _line_reason(board: Board, state: State, line: int, value: int) -> str:
    clue, cells = board.clues[line], state[line_cells(board.size, line)]
    if rules.runs_of(cells) == clue:
        return marked("{step}: {line} needs no more ink.")
    if room_needed(clue) == len(cells):
        return marked("{step}: the clue {runs} takes up the whole of {line}.")
    if value == BLANK:
        return marked("{step}: every way to fit {runs} into {line} leaves it blank.")
    return marked("{step}: every way to fit {runs} into {line} covers it.")
