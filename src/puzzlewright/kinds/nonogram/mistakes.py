"""Which wrong mark a hint takes back, and what is wrong with it. `web/mistakes.js` is its twin."""

from typing import NamedTuple

from puzzlewright.core.words import marked
from puzzlewright.kinds.nonogram import solve
from puzzlewright.kinds.nonogram.rules import BLANK, Clue, State, line_cells, runs_of
from puzzlewright.kinds.nonogram.solve.lines import solve_line
from puzzlewright.kinds.nonogram.solve.logic import Contradiction, Knowledge

_TOO_MANY = marked("{step}: {line} has more filled cells than its clue {runs} allows.")
_COLOUR = marked("{step}: it should be filled, and only its colour is wrong.")
_TOO_LONG = marked("{step}: {line} has a longer run than any in its clue {runs}.")
_CROSSED = marked("{step}: the crosses in {line} leave no room for its clue {runs}.")
_MISFIT = marked("{step}: the clue {runs} can't be fitted to the marks in {line}.")
_PLAINEST_FIRST = (_TOO_MANY, _COLOUR, _TOO_LONG, _CROSSED, _MISFIT)
_LATER = marked(
    "{step}: no line is broken yet, but your marks will leave {line} no room for {runs}."
)
_HIDDEN = marked("{step}: no line shows it yet, but the picture can't be finished with it.")


class Mistake(NamedTuple):
    cell: int
    why: str
    line: int = 0


def first_mistake(known: Knowledge, state: State, picture: State) -> Mistake | None:
    """One in a line that is already broken, where there is such a line."""
    wrong, board = solve.mistakes(state, picture), known.board
    if not wrong:
        return None
    for line, clue in enumerate(board.clues):
        known.budget.check()
        if solve_line(clue, known.options[line], known.length(line)) is None:
            span = line_cells(board.size, line)
            place, why = _in_broken_line(clue, state[span], picture[span], known.options[line])
            return Mistake(range(len(state))[span][place], why, line)
    if state[wrong[0]] and picture[wrong[0]]:
        return Mistake(wrong[0], _COLOUR)
    try:
        known.settle()
    except Contradiction as clash:
        return Mistake(wrong[0], _LATER, clash.line)
    return Mistake(wrong[0], _HIDDEN)


def _in_broken_line(clue: Clue, marks: bytes, right: bytes, options: list[int]) -> tuple[int, str]:
    lengths = [run.length for run in clue]
    runs = [run.length for run in runs_of(marks)]
    uncrossed = [cells | options[BLANK] for cells in options]
    fits_uncrossed = solve_line(clue, uncrossed, len(marks)) is not None

    def reason(place: int) -> str:
        if marks[place] == BLANK:
            return _CROSSED if fits_uncrossed else _MISFIT
        if right[place]:
            return _COLOUR
        if sum(runs) > sum(lengths):
            return _TOO_MANY
        own_run = runs[len(runs_of(marks[: place + 1])) - 1]
        return _TOO_LONG if own_run > max(lengths) else _MISFIT

    reasons = {place: reason(place) for place in solve.mistakes(marks, right)}
    return min(reasons.items(), key=lambda found: _PLAINEST_FIRST.index(found[1]))
