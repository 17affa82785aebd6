"""Probing, compiled, on the grids of `kernels`.

To *probe* a cell is to suppose each of its values and apply line logic. If one value breaks a
line, the cell has the other. Each cell's entry in `probes` has the lines that its last probes
changed, since they come out the same until one of those lines does.
"""

import numpy as np

from puzzlewright.core.compiled import (
    Stop,
    count_bits,
    kernel,
    kernel_inline,
    kernel_inner,
    lowest_bit,
    stopped,
)
from puzzlewright.kinds.nonogram.solve.batch import ONE, ZERO, Clues, Word, Words, bit
from puzzlewright.kinds.nonogram.solve.kernels import (
    BROKEN,
    PATIENCE,
    WORK,
    give,
    new_space,
    open_cells,
    propagate,
    read_marks,
    write_marks,
)

_ROWS, _COLUMNS, SCORE, BUSIER = range(4)
"""The lines that a cell's probes changed; a score that is high where both settle many cells; and
the value that settles more. With no rows, nothing is remembered."""
_ENDLESS = 1 << 62
_FEWEST_SLOT_BITS, _MOST_SLOT_BITS, _CELLS_A_SLOT_BIT = 3, 8, 48


@kernel
def probe(clues: Clues, marks: bytearray, stop: Stop) -> None:
    """Add all that probing finds to the settled marks of a board that has a solution."""
    grid, trial, probes, space = prepare(clues, marks, _ENDLESS)
    probe_all(clues, grid, trial, probes, space, True, stop)
    write_marks(grid, clues[0], clues[1], marks, 0)


@kernel_inline
def prepare(clues: Clues, marks: bytearray, patience: int) -> tuple[Words, Words, Words, Words]:
    """The grid of these marks, a grid for trials, the probes and the space."""
    width, height = clues[0], clues[1]
    grid = read_marks(marks, width, height)
    slot_bits = _FEWEST_SLOT_BITS + count_open(grid, height) // _CELLS_A_SLOT_BIT
    space = new_space(width + height, min(slot_bits, _MOST_SLOT_BITS))
    space[PATIENCE] = patience
    return grid, np.zeros(len(grid), np.uint64), np.zeros((4, width * height), np.uint64), space


@kernel_inner
def must_end(space: Words, stop: Stop) -> bool:
    return bool(space[WORK] > space[PATIENCE] or stopped(stop))


@kernel_inner
def count_open(grid: Words, height: int) -> int:
    cells = 0
    for y in range(height):
        cells += count_bits(open_cells(grid, y))
    return cells


@kernel_inner
def copy(source: Words, target: Words) -> None:
    for index in range(len(source)):
        target[index] = source[index]


@kernel_inner
def suppose(
    clues: Clues, grid: Words, trial: Words, x: int, y: int, value: int, space: Words
) -> bool:
    """Write to `trial` what follows if an open cell has this value. False if a line breaks."""
    copy(grid, trial)
    give(trial, clues[1], x, y, value)
    return propagate(clues, trial, bit(y), bit(x), space) != BROKEN


@kernel_inner
def replace(grid: Words, newer: Words, height: int, probes: Words) -> None:
    """Overwrite a grid, and forget the probes that passed through a line that changed."""
    rows, columns, _ = _difference(grid, newer, height)
    for cell in range(probes.shape[1]):
        stale = (probes[_ROWS, cell] & rows) | (probes[_COLUMNS, cell] & columns)
        probes[_ROWS, cell] = ZERO if stale else probes[_ROWS, cell]
    copy(newer, grid)


@kernel_inner
def corners(grid: Words, y: int, height: int) -> Word:
    """The open cells of a row with two settled neighbours or more, where probes tell the most."""
    here = open_cells(grid, y)
    above = open_cells(grid, y - 1) if y > 0 else ZERO
    below = open_cells(grid, y + 1) if y + 1 < height else ZERO
    left, right = here << ONE, here >> ONE
    return Word(here & ~((above & below & (left | right)) | (left & right & (above | below))))


@kernel_inner
def probe_all(
    clues: Clues, grid: Words, trial: Words, probes: Words, space: Words, thorough: bool, stop: Stop
) -> bool:
    """Probe every open cell, or else the corners, until no value can be ruled out.

    False means that the grid has no solution.
    """
    width, height = clues[0], clues[1]
    y = quiet_rows = 0
    while quiet_rows < height and not must_end(space, stop):
        quiet_rows += 1
        unprobed = open_cells(grid, y) if thorough else corners(grid, y, height)
        while unprobed:
            x = lowest_bit(unprobed)
            unprobed &= unprobed - ONE
            if probes[_ROWS, y * width + x]:
                continue
            refuted = _refute(clues, grid, trial, x, y, probes, space)
            if refuted < 0:
                continue
            if not suppose(clues, grid, trial, x, y, 1 - refuted, space):
                return False
            replace(grid, trial, height, probes)
            unprobed &= open_cells(grid, y)
            quiet_rows = 0
        y = y + 1 if y + 1 < height else 0
    return True


@kernel_inner
def _refute(
    clues: Clues, grid: Words, trial: Words, x: int, y: int, probes: Words, space: Words
) -> int:
    """A value that this cell can't have. If there is none, remember the probes and return -1."""
    rows = columns = ZERO
    score = 1
    for value in range(1, -1, -1):
        if not suppose(clues, grid, trial, x, y, value, space):
            return value
        more_rows, more_columns, settled = _difference(grid, trial, clues[1])
        rows, columns, score = rows | more_rows, columns | more_columns, score * (settled + 1)
    cell = y * clues[0] + x
    probes[_ROWS, cell], probes[_COLUMNS, cell], probes[SCORE, cell] = rows, columns, score
    probes[BUSIER, cell] = settled * settled < score
    return -1


@kernel_inner
def _difference(grid: Words, other: Words, height: int) -> tuple[Word, Word, int]:
    """The rows and the columns in which two grids differ, and in how many cells."""
    rows = columns = ZERO
    cells = 0
    for y in range(height):
        changed = (grid[2 * y] ^ other[2 * y]) | (grid[2 * y + 1] ^ other[2 * y + 1])
        rows |= Word(changed != ZERO) << Word(y)
        columns |= changed
        cells += count_bits(changed)
    return rows, columns, cells
