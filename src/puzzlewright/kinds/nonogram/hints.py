"""The next step that a person could take, and the reasoning behind it."""

from collections.abc import Iterator

from puzzlewright.core.budget import Budget
from puzzlewright.kinds.nonogram import rules, solve
from puzzlewright.kinds.nonogram.lines import bits_of, room_needed, solve_line
from puzzlewright.kinds.nonogram.logic import Knowledge, sole_values
from puzzlewright.kinds.nonogram.rules import BLANK, OPEN, Board, State, line_cells
from puzzlewright.protocol import Hint

_MOST_CELLS_PROBED = 1500


def hint(board: Board, state: State, budget: Budget) -> Hint:
    picture = solve.completion(board, state, budget)
    cell, value, why = next(_steps(Knowledge(board, state, budget), state, picture))
    [move] = rules.spell_moves(board, [(cell, value)])
    return Hint(move, f"{describe(board, cell, value)}: {why}.")


def describe(board: Board, cell: int, value: int) -> str:
    place = board.cell_name(cell)
    if value in (BLANK, OPEN):
        return f"{'Cross out' if value == BLANK else 'Clear'} {place}"
    return f"Fill {place}" + (f" with colour {board.letter(value)}" if board.palette else "")


def _steps(known: Knowledge, state: State, picture: State) -> Iterator[tuple[int, int, str]]:
    """Cells, values and reasons, with the most helpful first."""
    board = known.board
    for cell in solve.mistakes(state, picture):
        yield cell, OPEN, "the picture can't be finished with the marks as they are"
    # Ink comes before crosses, and then the line that settles the most.
    for *_, line, cell in sorted(_line_steps(known, state)):
        yield cell, picture[cell], _line_reason(board, state, line, picture[cell])
    # In colour, lines can narrow a cell down between them without either one settling it.
    known.settle()
    for cell, mark in enumerate(known.marks()):
        if mark != state[cell]:
            yield cell, mark, "its row and column, with the lines that cross them, allow no other"
    if state.count(OPEN) <= _MOST_CELLS_PROBED:
        for cell, _, line in known.refutations():
            if len(known.values(cell)) == 2:
                broken = board.line_name(line)
                yield cell, picture[cell], f"suppose otherwise, and line logic soon breaks {broken}"
    for cell, mark in enumerate(state):
        if mark == OPEN and picture[cell]:
            yield cell, picture[cell], "no simple step is left, but a search finds it in a solution"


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
    name, runs = board.line_name(line), board.clue_text(clue, " ")
    if rules.runs_of(cells) == clue:
        return f"{name} needs no more ink"
    if room_needed(clue) == len(cells):
        return f"the clue {runs} takes up the whole of {name}"
    outcome = "leaves it blank" if value == BLANK else "covers it"
    return f"every way to fit {runs} into {name} {outcome}"
