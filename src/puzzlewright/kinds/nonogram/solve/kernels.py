"""Line logic, compiled, for black and white lines that fit in one machine word.

The method is that of `lines`. A *grid* has two words for each line: the cells that can be blank,
then the cells that can be inked. `clues` is `Board.packed`.
"""

from array import array
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from puzzlewright.core.compiled import kernel, kernel_borrowing, kernel_inline, lowest_bit
from puzzlewright.kinds.nonogram.rules import BLANK, OPEN

Word: TypeAlias = np.uint64
Words = NDArray[np.uint64]
Clues: TypeAlias = "array[int]"

BROKEN = -1
"""In place of a number of passes: the runs of some line don't fit."""

ZERO, ONE = Word(0), Word(1)

# A scratch array holds, for each power of two, where that many inkable cells begin and where that
# many covered cells begin; then for each run, its starts and what the gap after it reaches.
_POWERS = 6
_FITS, _COVERS, _STARTS, _REACHES = 0, 8, 16, 48
SCRATCH_WORDS = 80
LOG2 = np.array([max(length.bit_length() - 1, 0) for length in range(1024)], np.uint8)


@kernel_inline
def bit(place: int) -> Word:
    return ONE << Word(place)


@kernel_inline
def back_through(cells: Word, passable: Word) -> Word:
    """Spread these cells downwards through the passable ones."""
    for power in range(_POWERS):
        cells |= (cells >> bit(power)) & passable
        passable &= passable >> bit(power)
    return cells


@kernel_inline
def solve_line(
    clues: Clues, line: int, length: int, blank: Word, ink: Word, scratch: Words
) -> tuple[Word, Word]:
    """The options that some placing uses, or none at all if the runs don't fit.

    Runs of any length cost the same few steps, with no branch to mispredict: a run is two
    overlapping stretches whose length is a power of two.
    """
    first = Word(clues[line + 2])
    # No line here holds this many runs, so the rest of a longer clue can't change the answer.
    runs = min(clues[line + 3] - clues[line + 2], _REACHES - _STARTS)
    for power in range(_POWERS):
        scratch[_FITS + power] = ink
        scratch[_COVERS + power] = ZERO
        ink &= ink >> bit(power)
    blank |= bit(length)
    opening = reach = ONE | ((blank + (blank & ONE)) ^ blank)
    for index in range(runs):
        run = Word(min(clues[first + Word(index)], 63))
        level = Word(LOG2[run])
        fits = scratch[Word(_FITS) + level]
        starts = reach & fits & (fits >> (run - (ONE << level))) & (blank >> run)
        ends = starts << run << ONE
        reach = ends | ((blank + (blank & ends)) ^ blank)
        scratch[Word(_STARTS + index)] = starts
        scratch[Word(_REACHES + index)] = reach
    following = bit(length + 1)
    blanks = inks = ZERO
    if reach & following:
        for index in range(runs - 1, -1, -1):
            passable = blank & scratch[Word(_REACHES + index)]
            between = back_through((following >> ONE) & passable, passable)
            run = Word(clues[first + Word(index)])
            level = Word(LOG2[run])
            following = scratch[Word(_STARTS + index)] & ((following | between) >> run >> ONE)
            blanks |= between | (following << run)
            scratch[Word(_COVERS) + level] |= following | (following << (run - (ONE << level)))
        blanks |= back_through((following >> ONE) & blank & opening, blank & opening)
        for power in range(_POWERS - 1, -1, -1):
            inks |= (inks << bit(power)) | scratch[_COVERS + power]
    return blanks & (bit(length) - ONE), inks


@kernel_inline
def narrow(grid: Words, height: int, line: int, blank: Word, ink: Word) -> Word:
    """Give a line fewer options, tell the lines that cross it, and return the cells changed."""
    crossing, own = (2 * height, bit(line)) if line < height else (0, bit(line - height))
    changed = ZERO
    for value in range(2):
        kept = ink if value else blank
        lost = grid[Word(2 * line + value)] ^ kept
        grid[Word(2 * line + value)] = kept
        changed |= lost
        while lost:
            grid[Word(crossing + 2 * lowest_bit(lost) + value)] ^= own
            lost &= lost - ONE
    return changed


@kernel_inline
def open_grid(width: int, height: int) -> Words:
    grid = np.empty(2 * (width + height), np.uint64)
    for index in range(len(grid)):
        grid[index] = bit(width if index < 2 * height else height) - ONE
    return grid


@kernel_inline
def write_marks(grid: Words, width: int, height: int, marks: bytearray, offset: int) -> None:
    for y in range(height):
        blank, ink = grid[2 * y], grid[2 * y + 1]
        for x in range(width):
            inked, either = (ink >> Word(x)) & ONE, ((ink & blank) >> Word(x)) & ONE
            marks[Word(offset + y * width + x)] = OPEN if either else inked


@kernel
def read_marks(marks: bytearray, width: int, height: int) -> Words:
    grid = open_grid(width, height)
    for y in range(height):
        for x in range(width):
            if marks[y * width + x] != OPEN:
                ruled_out = int(marks[y * width + x] == BLANK)
                grid[2 * y + ruled_out] ^= bit(x)
                grid[2 * (height + x) + ruled_out] ^= bit(y)
    return grid


@kernel
def settle(clues: Clues, marks: bytearray) -> int:
    """Write what line logic finds from an open grid, and return the passes that it took."""
    return _sweep(clues, marks, open_grid(clues[0], clues[1]), np.empty(SCRATCH_WORDS, np.uint64))


@kernel_borrowing
def _sweep(clues: Clues, marks: bytearray, grid: Words, scratch: Words) -> int:
    width, height = clues[0], clues[1]
    due, waiting = bit(height) - ONE, bit(width) - ONE
    passes, on_rows = 0, True
    while due | waiting:
        first, length = (0, width) if on_rows else (height, height)
        crossed = ZERO
        while due:
            line = first + lowest_bit(due)
            due &= due - ONE
            blank, ink = solve_line(
                clues, line, length, grid[2 * line], grid[2 * line + 1], scratch
            )
            if not blank | ink:
                return BROKEN
            crossed |= narrow(grid, height, line, blank, ink)
        passes += crossed != ZERO
        due, waiting, on_rows = waiting | crossed, ZERO, not on_rows
    write_marks(grid, width, height, marks, 0)
    return passes
