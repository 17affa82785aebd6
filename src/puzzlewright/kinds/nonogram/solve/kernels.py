"""Line logic, compiled, for black and white boards whose lines fit in one machine word.

A *grid* has two words for each line: the cells that can be blank, then the cells that can be inked.
The *space* for working on one holds a `batch`, a count of work, and a table of solved lines.
"""

import numpy as np

from puzzlewright.core.compiled import kernel, kernel_inline, kernel_inner, lowest_bit
from puzzlewright.core.lanes import LANES
from puzzlewright.kinds.nonogram.rules import BLANK, OPEN
from puzzlewright.kinds.nonogram.solve import batch
from puzzlewright.kinds.nonogram.solve.batch import BATCH_WORDS, ONE, ZERO, Clues, Word, Words, bit

BROKEN = -1
"""In place of a number of passes: the runs of some line don't fit."""

WORK = BATCH_WORDS
"""The word of the space that counts the lines looked at."""
PATIENCE, _SLOT_BITS, _TABLE = WORK + 1, WORK + 2, WORK + 4
_SLOT_WORDS = 4
"""A slot of the table holds a line's options before and after solving."""
_MIX_BLANK, _MIX_INK = Word(0x9E3779B97F4A7C15), Word(0xC2B2AE3D27D4EB4F)


@kernel
def settle(clues: Clues, marks: bytearray) -> int:
    """Write what line logic finds from an open grid, and return the passes that it took."""
    width, height = clues[0], clues[1]
    grid, space = open_grid(width, height), new_space(width + height, 0)
    passes = propagate(clues, grid, bit(height) - ONE, bit(width) - ONE, space)
    write_marks(grid, width, height, marks, 0)
    return passes


@kernel_inline
def new_space(lines: int, slot_bits: int) -> Words:
    space = np.zeros(_TABLE + (_SLOT_WORDS * lines << slot_bits), np.uint64)
    space[_SLOT_BITS] = slot_bits
    return space


@kernel_inline
def open_grid(width: int, height: int) -> Words:
    grid = np.zeros(2 * (width + height), np.uint64)
    for index in range(len(grid)):
        grid[index] = bit(width if index < 2 * height else height) - ONE
    return grid


@kernel_inner
def open_cells(grid: Words, line: int) -> Word:
    return Word(grid[Word(2 * line)] & grid[Word(2 * line + 1)])


@kernel_inner
def give(grid: Words, height: int, x: int, y: int, value: int) -> None:
    """Give an open cell a value."""
    grid[2 * y + 1 - value] ^= bit(x)
    grid[2 * (height + x) + 1 - value] ^= bit(y)


@kernel_inline
def read_marks(marks: bytearray, width: int, height: int) -> Words:
    grid = open_grid(width, height)
    for y in range(height):
        for x in range(width):
            if marks[y * width + x] != OPEN:
                give(grid, height, x, y, int(marks[y * width + x] != BLANK))
    return grid


@kernel_inner
def write_marks(grid: Words, width: int, height: int, marks: bytearray, offset: int) -> None:
    for y in range(height):
        blank, ink = grid[2 * y], grid[2 * y + 1]
        for x in range(width):
            inked, either = (ink >> Word(x)) & ONE, ((ink & blank) >> Word(x)) & ONE
            marks[Word(offset + y * width + x)] = OPEN if either else inked


@kernel_inner
def propagate(clues: Clues, grid: Words, rows: Word, columns: Word, space: Words) -> int:
    """Apply line logic, starting from these lines. Returns how many passes found something."""
    width, height = clues[0], clues[1]
    due, waiting, on_rows = rows, columns, True
    passes = 0
    while due | waiting:
        first, length = (0, width) if on_rows else (height, height)
        crossed = ZERO
        while due:
            # A line that the table knows is narrowed at once. The others fill a batch.
            unknown, lanes = ZERO, 0
            while due and lanes < LANES:
                place = lowest_bit(due)
                due &= due - ONE
                space[WORK] += ONE
                blank, ink, slot = _look_up(grid, first + place, space)
                if space[slot] != blank or space[slot + ONE] != ink:
                    batch.put(space, lanes, blank, ink)
                    unknown, lanes = unknown | bit(place), lanes + 1
                    continue
                blank, ink = space[slot + Word(2)], space[slot + Word(3)]
                if not blank | ink:
                    return BROKEN
                crossed |= _narrow(grid, height, first + place, blank, ink)
            if unknown:
                batch.solve(space, clues, first, unknown, length)
            for lane in range(lanes):
                line = first + lowest_bit(unknown)
                unknown &= unknown - ONE
                blank, ink = batch.take(space, lane)
                _remember(grid, line, blank, ink, space)
                if not blank | ink:
                    return BROKEN
                crossed |= _narrow(grid, height, line, blank, ink)
        passes += crossed != ZERO
        due, waiting, on_rows = waiting | crossed, ZERO, not on_rows
    return passes


@kernel_inner
def _look_up(grid: Words, line: int, space: Words) -> tuple[Word, Word, Word]:
    """A line's options and their slot. Each line has its own part of the table."""
    blank, ink, bits = grid[Word(2 * line)], grid[Word(2 * line + 1)], space[_SLOT_BITS]
    mixed = (blank * _MIX_BLANK + ink * _MIX_INK) >> ONE >> (Word(63) - bits)
    return blank, ink, Word(_TABLE) + Word(_SLOT_WORDS) * ((Word(line) << bits) + mixed)


@kernel_inner
def _remember(grid: Words, line: int, blank: Word, ink: Word, space: Words) -> None:
    blank_before, ink_before, slot = _look_up(grid, line, space)
    space[slot], space[slot + ONE] = blank_before, ink_before
    space[slot + Word(2)], space[slot + Word(3)] = blank, ink


@kernel_inner
def _narrow(grid: Words, height: int, line: int, blank: Word, ink: Word) -> Word:
    """Give a line fewer options, tell the lines that cross it, and return the cells changed."""
    crossing, own = (2 * height, bit(line)) if line < height else (0, bit(line - height))
    changed = lost = open_cells(grid, line) & ~(blank & ink)
    grid[Word(2 * line)], grid[Word(2 * line + 1)] = blank, ink
    while lost:
        place = Word(lowest_bit(lost))
        grid[Word(crossing) + Word(2) * place + ((blank >> place) & ONE)] ^= own
        lost &= lost - ONE
    return changed
