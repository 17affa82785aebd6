"""Line logic, compiled, for black and white lines that span several machine words.

The steps are those of `kernels`. Each set of cells is a row of a table, with as many zero words on
either side as it has itself, so that a shift is just a read from another place.
"""

import numpy as np

from puzzlewright.core.compiled import Stop, kernel, kernel_inline, lowest_bit, stopped
from puzzlewright.kinds.nonogram.rules import OPEN
from puzzlewright.kinds.nonogram.solve.batch import ONE, ZERO, Clues, Word, Words, back_through, bit
from puzzlewright.kinds.nonogram.solve.kernels import BROKEN

LOG2 = np.array([max(length.bit_length() - 1, 0) for length in range(1024)], np.uint8)
_POWERS = 10
_BLANK, _ORIGIN, _BETWEEN, _BLANKS, _FITS = range(5)
_COVERS = _FITS + _POWERS
_RUNS = _COVERS + _POWERS
"""From here on, two rows for each run: the cells that the gap before it reaches, and its starts."""


@kernel_inline
def _window(table: Words, row: int, word: int, shift: int) -> Word:
    """One word of a row that is shifted down, or up for a negative shift."""
    index, offset = Word(word + (shift >> 6)), Word(shift & 63)
    low, high = table[Word(row), index], table[Word(row), index + ONE]
    return Word((low >> offset) | (high << ONE << (Word(63) - offset)))


@kernel_inline
def _reach(table: Words, words: int, source: int, shift: int, target: int) -> None:
    """Shift a row up, and carry each of its cells through the blank ones that follow."""
    carry = ZERO
    for word in range(words, 2 * words):
        ends, blank = _window(table, source, word, -shift) | carry, table[_BLANK, word]
        reach = ends | ((blank + (blank & ends)) ^ blank)
        table[target, word] = reach
        carry = (reach & blank) >> Word(63)


@kernel_inline
def _gap_before(table: Words, words: int, following: int, reach: int) -> None:
    """Find the blank cells within reach that lead up to a cell of the row `following`."""
    above = ZERO
    for word in range(2 * words - 1, words - 1, -1):
        passable = table[_BLANK, word] & table[reach, word]
        between = (_window(table, following, word, 1) | (above << Word(63))) & passable
        above = back_through(between, passable) if between else ZERO
        table[_BETWEEN, word] = above | table[following, word]
        table[_BLANKS, word] |= above


@kernel
def _solve_line(clues: Clues, line: int, length: int, options: Words, table: Words) -> bool:
    """Leave the cells that can be blank in `_BLANKS`, and those that can be inked in `_COVERS`."""
    words = options.shape[1]
    own = range(words, 2 * words)
    first, runs = clues[line + 2], clues[line + 3] - clues[line + 2]
    if 2 * runs > length + 1:
        return False
    for word in own:
        table[_BLANK, word], table[_FITS, word] = options[0, word - words], options[1, word - words]
        table[_BLANKS, word] = table[_COVERS, word] = ZERO
    table[_BLANK, words + (length >> 6)] |= bit(length & 63)
    for power in range(1, _POWERS):
        for word in own:
            shifted = _window(table, _FITS + power - 1, word, 1 << power - 1)
            table[_FITS + power, word] = table[_FITS + power - 1, word] & shifted
            table[_COVERS + power, word] = ZERO
    _reach(table, words, _ORIGIN, 0, _RUNS)
    for index in range(runs):
        run, row = clues[first + index], _RUNS + 2 * index
        if run > length:
            return False
        fits, rest = _FITS + LOG2[run], run - (1 << LOG2[run])
        for word in own:
            starts = table[row, word] & table[fits, word]
            if starts:
                starts &= _window(table, fits, word, rest) & _window(table, _BLANK, word, run)
            table[row + 1, word] = starts
        _reach(table, words, row + 1, run + 1, row + 2)
    last = _RUNS + 2 * runs
    if not _window(table, last, words, length + 1) & ONE:
        return False
    for word in own:
        table[last + 1, word] = _window(table, _ORIGIN, word, -length - 1)
    for index in range(runs - 1, -1, -1):
        run, row = clues[first + index], _RUNS + 2 * index
        covers, rest = _COVERS + LOG2[run], run - (1 << LOG2[run])
        _gap_before(table, words, row + 3, row + 2)
        for word in own:
            table[row + 1, word] &= _window(table, _BETWEEN, word, run + 1)
            table[_BLANKS, word] |= _window(table, row + 1, word, -run)
            table[covers, word] |= table[row + 1, word] | _window(table, row + 1, word, -rest)
    _gap_before(table, words, _RUNS + 1, _RUNS)
    for power in range(_POWERS - 1, 0, -1):
        for word in own:
            shifted = _window(table, _COVERS + power, word, -(1 << power - 1))
            table[_COVERS + power - 1, word] |= table[_COVERS + power, word] | shifted
    return True


@kernel
def settle(clues: Clues, marks: bytearray, stop: Stop) -> int:
    """As `kernels.settle`, for a board of any size."""
    width, height = clues[0], clues[1]
    # The largest shift, by a power of two, must stay within a row's margins.
    words = max((max(width, height) + 1) // 64 + 1, 1 << _POWERS - 8)
    table = np.zeros((_RUNS + max(width, height) + 4, 3 * words + 1), np.uint64)
    table[_ORIGIN, words] = ONE
    grid = np.zeros((width + height, 2, words), np.uint64)
    for line in range(width + height):
        length = width if line < height else height
        for word in range((length + 63) >> 6):
            cells = ~ZERO >> Word(max(64 * (word + 1) - length, 0))
            grid[line, 0, word] = grid[line, 1, word] = cells
    due = np.ones(width + height, np.bool_)
    passes, on_rows = 0, True
    while due.any() and not stopped(stop):
        first, count, crossing = (0, height, height) if on_rows else (height, width, 0)
        fruitful = False
        for place in range(count):
            line = first + place
            if not due[line]:
                continue
            due[line] = False
            if not _solve_line(clues, line, width + height - count, grid[line], table):
                return BROKEN
            for value in range(2):
                for word in range(words):
                    lost = (
                        grid[line, value, word]
                        & ~table[_COVERS if value else _BLANKS, words + word]
                    )
                    grid[line, value, word] ^= lost
                    while lost:
                        other = crossing + 64 * word + lowest_bit(lost)
                        grid[other, value, place >> 6] ^= bit(place & 63)
                        due[other] = fruitful = True
                        lost &= lost - ONE
        passes += fruitful
        on_rows = not on_rows
    for y in range(height):
        for x in range(width):
            blank, ink = grid[y, 0, x >> 6] & bit(x & 63), grid[y, 1, x >> 6] & bit(x & 63)
            marks[y * width + x] = OPEN if blank & ink else ink != ZERO
    return passes
