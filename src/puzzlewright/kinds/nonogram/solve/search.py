"""Probing and depth-first search, compiled, on the grids of `kernels`.

To *probe* a cell is to suppose each of its values and apply line logic. If one value breaks a
line, the cell has the other. When no probe tells more, the search branches on the cell whose two
probes both settle the most. Two memories spare most of the work: a table of solved lines, and for
each cell the lines that its last probes changed, since they come out the same until one of those
lines does.
"""

import numpy as np

from puzzlewright.core.compiled import (
    Stop,
    count_bits,
    kernel,
    kernel_borrowing,
    kernel_inline,
    lowest_bit,
    stopped,
)
from puzzlewright.kinds.nonogram.solve.kernels import (
    ONE,
    SCRATCH_WORDS,
    ZERO,
    Clues,
    Word,
    Words,
    bit,
    narrow,
    read_marks,
    solve_line,
    write_marks,
)

UNFINISHED = -1
"""In place of a number of solutions: the search ran out of patience."""

_MIX_BLANK, _MIX_INK = Word(0x9E3779B97F4A7C15), Word(0xC2B2AE3D27D4EB4F)
_WORK = SCRATCH_WORDS
"""The word after the scratch space counts the lines looked at."""
_PATIENCE, _SLOT_BITS = _WORK + 1, _WORK + 2
_TABLE = _WORK + 4
"""From here on, each slot holds a line's options before and after solving."""
_ROWS, _COLUMNS, _SCORE = range(3)
"""What is remembered of a cell's probes. With no rows, nothing is."""


@kernel_inline
def _solve_remembered(
    clues: Clues, line: int, length: int, blank: Word, ink: Word, space: Words
) -> tuple[Word, Word]:
    """Each line has its own part of the table, so a slot needn't name its line."""
    slot_bits = space[_SLOT_BITS]
    mixed = (blank * _MIX_BLANK + ink * _MIX_INK) >> (Word(64) - slot_bits)
    slot = Word(_TABLE) + Word(4) * ((Word(line) << slot_bits) + mixed)
    space[_WORK] += ONE
    if space[slot] != blank or space[slot + ONE] != ink:
        space[slot], space[slot + ONE] = blank, ink
        space[slot + Word(2)], space[slot + Word(3)] = solve_line(
            clues, line, length, blank, ink, space
        )
    return space[slot + Word(2)], space[slot + Word(3)]


@kernel_borrowing
def _suppose(clues: Clues, grid: Words, x: int, y: int, value: int, space: Words) -> bool:
    """Give an open cell a value, and apply line logic. False means that a line broke."""
    width, height = clues[0], clues[1]
    grid[2 * y + 1 - value] ^= bit(x)
    grid[2 * (height + x) + 1 - value] ^= bit(y)
    due, waiting, on_rows = bit(y), bit(x), True
    sound = True
    while sound and due | waiting:
        first, length = (0, width) if on_rows else (height, height)
        while sound and due:
            line = first + lowest_bit(due)
            due &= due - ONE
            blank, ink = _solve_remembered(
                clues, line, length, grid[Word(2 * line)], grid[Word(2 * line + 1)], space
            )
            sound = (blank | ink) != ZERO
            if sound:
                waiting |= narrow(grid, height, line, blank, ink)
        due, waiting, on_rows = waiting, ZERO, not on_rows
    return sound


@kernel_inline
def _must_end(space: Words, stop: Stop) -> bool:
    return bool(space[_WORK] > space[_PATIENCE] or stopped(stop))


@kernel_inline
def _copy(source: Words, target: Words) -> None:
    for index in range(len(source)):
        target[index] = source[index]


@kernel_inline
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


@kernel
def _replace(grid: Words, newer: Words, height: int, probes: Words) -> None:
    """Overwrite a grid, and forget the probes that passed through a line that changed."""
    rows, columns, _ = _difference(grid, newer, height)
    for cell in range(probes.shape[1]):
        stale = (probes[_ROWS, cell] & rows) | (probes[_COLUMNS, cell] & columns)
        probes[_ROWS, cell] = ZERO if stale else probes[_ROWS, cell]
    _copy(newer, grid)


@kernel_inline
def _corners(grid: Words, y: int, height: int) -> Word:
    """The open cells of a row with two settled neighbours or more, where probes tell the most."""
    here = grid[2 * y] & grid[2 * y + 1]
    above = grid[2 * y - 2] & grid[2 * y - 1] if y > 0 else ZERO
    below = grid[2 * y + 2] & grid[2 * y + 3] if y + 1 < height else ZERO
    left, right = here << ONE, here >> ONE
    return Word(here & ~((above & below & (left | right)) | (left & right & (above | below))))


@kernel
def _probe_all(
    clues: Clues, grid: Words, trial: Words, probes: Words, space: Words, thorough: bool, stop: Stop
) -> bool:
    """Probe until no value can be ruled out. False means that the grid has no solution."""
    width, height = clues[0], clues[1]
    y = quiet_rows = 0
    while quiet_rows < height and not _must_end(space, stop):
        quiet_rows += 1
        unprobed = grid[2 * y] & grid[2 * y + 1] if thorough else _corners(grid, y, height)
        while unprobed:
            x = lowest_bit(unprobed)
            unprobed &= unprobed - ONE
            cell = y * width + x
            if probes[_ROWS, cell]:
                continue
            rows = columns = ZERO
            score = 1
            for value in range(1, -1, -1):
                _copy(grid, trial)
                if not _suppose(clues, trial, x, y, value, space):
                    _copy(grid, trial)
                    if not _suppose(clues, trial, x, y, 1 - value, space):
                        return False
                    _replace(grid, trial, height, probes)
                    unprobed &= grid[2 * y] & grid[2 * y + 1]
                    rows, quiet_rows = ZERO, 0
                    break
                more_rows, more_columns, settled = _difference(grid, trial, height)
                rows, columns = rows | more_rows, columns | more_columns
                score *= settled + 1
                inking_settles_more = settled * settled < score
            probes[_ROWS, cell], probes[_COLUMNS, cell] = rows, columns
            probes[_SCORE, cell] = 2 * score + (rows != ZERO and inking_settles_more)
        y = y + 1 if y + 1 < height else 0
    return True


@kernel_inline
def _best_cell(grid: Words, width: int, height: int, probes: Words) -> int:
    """The open cell with the highest score, or -1 if the grid is a solution."""
    best, highest = -1, ZERO
    for y in range(height):
        unsettled = _corners(grid, y, height)
        while unsettled:
            cell = y * width + lowest_bit(unsettled)
            unsettled &= unsettled - ONE
            if probes[_SCORE, cell] >= highest:
                best, highest = cell, probes[_SCORE, cell]
    return best


@kernel
def search(
    clues: Clues, marks: bytearray, limit: int, patience: int, found: bytearray, stop: Stop
) -> int:
    """Count up to `limit` solutions from marks that line logic has settled.

    `marks` gains what probing shows before any guess, which is all that a limit of 0 asks for.
    `found` takes the first two solutions. The search is left `UNFINISHED` once it has looked at
    `patience` lines without meeting one.
    """
    width, height = clues[0], clues[1]
    grid = read_marks(marks, width, height)
    trial = np.empty(len(grid), np.uint64)
    open_cells = 0
    for y in range(height):
        open_cells += count_bits(grid[2 * y] & grid[2 * y + 1])
    slot_bits = min(3 + open_cells // 48, 10)
    while slot_bits > 3 and 16 * (width + height) << slot_bits > patience:
        slot_bits -= 1  # Clearing a table costs more than a brief search would gain from it.
    space = np.zeros(_TABLE + (4 * (width + height) << slot_bits), np.uint64)
    space[_PATIENCE], space[_SLOT_BITS] = patience, slot_bits
    probes = np.zeros((3, width * height), np.uint64)
    untried = np.empty((open_cells + 1, len(grid)), np.uint64)
    depth = solutions = 0
    guessed = False
    while True:
        sound = _probe_all(clues, grid, trial, probes, space, limit == 0, stop)
        if _must_end(space, stop):
            return UNFINISHED
        if sound and not guessed:
            write_marks(grid, width, height, marks, 0)
            guessed = True
        cell = _best_cell(grid, width, height, probes) if sound else -1
        if sound and cell < 0:
            if solutions < 2:
                write_marks(grid, width, height, found, solutions * width * height)
            solutions += 1
            space[_WORK] = ZERO
        if solutions >= limit or (cell < 0 and depth == 0):
            return solutions
        if cell < 0:
            depth -= 1
            _replace(grid, untried[depth], height, probes)
            continue
        y, x = divmod(cell, width)
        value = count_bits(probes[_SCORE, cell] & ONE)
        _copy(grid, untried[depth])
        _suppose(clues, untried[depth], x, y, 1 - value, space)
        depth += 1
        _copy(grid, trial)
        _suppose(clues, trial, x, y, value, space)
        _replace(grid, trial, height, probes)
