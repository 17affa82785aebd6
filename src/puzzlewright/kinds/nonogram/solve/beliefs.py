"""Belief propagation, compiled: a guess at how likely each open cell is to be inked.

A line weighs every placing of its runs by what the lines that cross it believe of their cells, and
so comes to beliefs of its own. It goes round until they stop changing. The guesses only choose what
the search tries first, so no answer rests on them.

A line's placings are the paths through its *pattern*: its runs written out, with one blank before,
between and after them. Each cell takes a path a step on, or leaves it on the blank where it is.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlewright.core.compiled import kernel_inline, kernel_inner
from puzzlewright.kinds.nonogram.solve.batch import ONE, Clues, Word, Words, bit
from puzzlewright.kinds.nonogram.solve.kernels import WORK, open_cells

Floats = NDArray[np.float64]

_INERTIA = 0.2
"""How much of an old belief stays, without which they swing to and fro."""
_LEAST_CHANCE = 1e-4
_CALM = 0.2
"""A line is not weighed again until the beliefs about its cells have moved this far in all."""
_STEPS_A_WORK = 8
"""This many steps along a pattern take about as long as line logic does to look at a line."""


class Beliefs(NamedTuple):
    chances: Floats
    """For each line and each of its cells, the chance of ink as that line sees it."""
    unrest: Floats
    """For each line, how far the beliefs about its cells have moved since it was weighed."""
    seen: Words
    """The grid that they were last brought up to date with."""
    pattern: Floats
    """1 for ink and 0 for a blank, with an unused place at either end."""
    behind: Floats
    """The weight of the paths to each place of the pattern, after each number of cells."""
    ahead: Floats
    """The weight of the paths from each place of the pattern to its end."""


@kernel_inline
def no_beliefs(width: int, height: int) -> Beliefs:
    lines, side = width + height, max(width, height)
    return Beliefs(
        np.full((lines, side), 0.5),
        np.zeros(lines),
        np.zeros(2 * lines, np.uint64),
        np.zeros(side + 4),
        np.zeros((side + 1, side + 4)),
        np.zeros(side + 4),
    )


@kernel_inner
def chance_of_ink(beliefs: Beliefs, height: int, x: int, y: int) -> float:
    across, down = beliefs.chances[y, x], beliefs.chances[height + x, y]
    return float(across * down / (across * down + (1 - across) * (1 - down)))


@kernel_inner
def update(beliefs: Beliefs, clues: Clues, grid: Words, rounds: int, space: Words) -> None:
    """Follow the changes in a settled grid, for some rounds."""
    for index in range(len(grid)):
        if beliefs.seen[index] != grid[index]:
            beliefs.seen[index], beliefs.unrest[index // 2] = grid[index], _CALM
    for _ in range(rounds):
        for line in range(len(beliefs.unrest)):
            if beliefs.unrest[line] >= _CALM and open_cells(grid, line):
                beliefs.unrest[line] = 0
                space[WORK] += Word(_weigh(beliefs, clues, grid, line) // _STEPS_A_WORK)


@kernel_inner
def _weigh(beliefs: Beliefs, clues: Clues, grid: Words, line: int) -> int:
    """Bring one line's beliefs up to date, and return the steps that it took."""
    chances, unrest, _, pattern, behind, ahead = beliefs
    width, height = clues[0], clues[1]
    length, crossing, own = (width, height, line) if line < height else (height, 0, line - height)
    last = _write_pattern(clues, line, pattern)
    # After some cells, a path is at most that many places on, and at most `slack` fewer.
    slack = length - last + 2
    for place in range(last + 2):
        behind[0, place] = place == 1
        ahead[place] = last - 1 <= place <= last
    for cell in range(length):
        inked = _given(grid, line, cell, chances[crossing + cell, own])
        for place in range(last + 2):
            behind[cell + 1, place] = 0
        for place in range(max(cell + 1 - slack, 1), min(cell + 2, last) + 1):
            stepping, staying = behind[cell, Word(place - 1)], behind[cell, Word(place)]
            behind[cell + 1, Word(place)] = (
                stepping * inked if pattern[Word(place)] else (stepping + staying) * (1 - inked)
            )
    for cell in range(length - 1, -1, -1):
        inked = _given(grid, line, cell, chances[crossing + cell, own])
        if_inked = if_blank = 0.0
        for place in range(max(cell - slack, 1), min(cell + 1, last) + 1):
            here, following = Word(place), Word(place) + ONE
            by_ink = ahead[following] * pattern[following]
            by_blank = ahead[following] - by_ink + ahead[here] * (1 - pattern[here])
            if_inked += behind[cell, here] * by_ink
            if_blank += behind[cell, here] * by_blank
            ahead[here] = by_ink * inked + by_blank * (1 - inked)
        if open_cells(grid, line) & bit(cell):
            chance = min(max(if_inked / (if_inked + if_blank), _LEAST_CHANCE), 1 - _LEAST_CHANCE)
            unrest[crossing + cell] += abs(chance - chances[line, cell])
            chances[line, cell] = _INERTIA * chances[line, cell] + (1 - _INERTIA) * chance
    return 2 * length * min(slack + 2, last)


@kernel_inner
def _write_pattern(clues: Clues, line: int, pattern: Floats) -> int:
    """Returns its last place. The first is 1."""
    last = 1
    for index in range(clues[line + 2], clues[line + 3]):
        for _ in range(clues[index]):
            last += 1
            pattern[last] = 1
        last += 1
        pattern[last] = 0
    return last


@kernel_inner
def _given(grid: Words, line: int, cell: int, believed: float) -> float:
    """The chance of ink that a line is given for a cell: a certainty, once the cell is settled."""
    if open_cells(grid, line) & bit(cell):
        return believed
    return 1.0 if grid[2 * line + 1] & bit(cell) else 0.0
