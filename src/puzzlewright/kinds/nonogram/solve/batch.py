"""The method of `lines`, compiled, for several black and white lines of one length at once.

Each line fits in a word, and has a lane of its own. A *batch* is an array of rows of lanes: the
cells that can be blank, those that can be inked, and then three rows for each run. A clue with
fewer runs than the others is padded with runs of no length.
"""

from array import array
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from puzzlewright.core.compiled import kernel_inner, lowest_bit
from puzzlewright.core.lanes import LANES, Lanes, load, store, where_zero
from puzzlewright.kinds.nonogram.solve.lines import WORD_CELLS

Word: TypeAlias = np.uint64
Words = NDArray[np.uint64]
Clues: TypeAlias = "array[int]"
"""`Board.packed`."""

ZERO, ONE = Word(0), Word(1)

_BLANK, _INK, _LENGTHS, _STARTS, _REACHES = range(5)
_ROWS_A_RUN = 3
# No line has room for this many runs, or for a run this long, so more can't change the answer.
_MOST_RUNS, _LONGEST_RUN = WORD_CELLS // 2 + 1, WORD_CELLS + 1
BATCH_WORDS = LANES * (_LENGTHS + _ROWS_A_RUN * _MOST_RUNS)
_WORD_DOUBLINGS = 6


@kernel_inner
def bit(place: int) -> Word:
    return ONE << Word(place)


@kernel_inner
def back_through(cells: Lanes, passable: Lanes) -> Lanes:
    """Spread these cells downwards through the passable ones, in lanes or in one word."""
    for power in range(_WORD_DOUBLINGS):
        cells |= (cells >> bit(power)) & passable
        passable &= passable >> bit(power)
    return cells


@kernel_inner
def put(batch: Words, lane: int, blank: Word, ink: Word) -> None:
    batch[Word(_BLANK * LANES + lane)], batch[Word(_INK * LANES + lane)] = blank, ink


@kernel_inner
def take(batch: Words, lane: int) -> tuple[Word, Word]:
    """The options that some placing uses, or none at all if the runs don't fit."""
    return batch[Word(_BLANK * LANES + lane)], batch[Word(_INK * LANES + lane)]


@kernel_inner
def solve(batch: Words, clues: Clues, first: int, lines: Word, length: int) -> None:
    """Narrow the options that were put in the lanes. `lines` has a bit for each, from `first`."""
    runs, longest = _lay_out_clues(batch, clues, first, lines)
    blank, ink = load(batch, _BLANK) | bit(length), load(batch, _INK)
    opening = reach = ONE | ((blank + (blank & ONE)) ^ blank)
    for row in range(0, _ROWS_A_RUN * runs, _ROWS_A_RUN):
        run = load(batch, row + _LENGTHS)
        padding = where_zero(run)
        starts = reach & (padding | (_followed_by(ink, run, longest) & (blank >> run)))
        ends = starts << run << (ONE + padding)
        reach = ends | ((blank + (blank & ends)) ^ blank)
        store(batch, row + _STARTS, starts)
        store(batch, row + _REACHES, reach)
    following = reach & bit(length + 1)
    blanks = inks = ink & ZERO
    for row in range(_ROWS_A_RUN * (runs - 1), -1, -_ROWS_A_RUN):
        run, passable = load(batch, row + _LENGTHS), blank & load(batch, row + _REACHES)
        padding = where_zero(run)
        between = back_through((following >> ONE) & passable, passable)
        following = load(batch, row + _STARTS) & ((following | between) >> run >> (ONE + padding))
        starts = following & where_zero(padding)
        blanks |= between | (starts << run)
        inks |= _covered(starts, run, longest)
    blanks |= back_through((following >> ONE) & blank & opening, blank & opening)
    store(batch, _BLANK, blanks & (bit(length) - ONE))
    store(batch, _INK, inks)


@kernel_inner
def _lay_out_clues(batch: Words, clues: Clues, first: int, lines: Word) -> tuple[int, int]:
    """Returns the most runs that a clue has, and the longest run."""
    most = longest = lane = 0
    while lines:
        line = Word(first + lowest_bit(lines) + 2)
        lines &= lines - ONE
        runs = min(clues[line + ONE] - clues[line], _MOST_RUNS)
        while most < runs:
            store(batch, _ROWS_A_RUN * most + _LENGTHS, ZERO)
            most += 1
        start = clues[line]
        for index in range(runs):
            run = min(clues[Word(start + index)], _LONGEST_RUN)
            batch[Word((_ROWS_A_RUN * index + _LENGTHS) * LANES + lane)] = run
            longest = max(longest, run)
        lane += 1
    return most, longest


@kernel_inner
def _followed_by(cells: Lanes, run: Lanes, longest: int) -> Lanes:
    """Where `run` of these cells in a row begin. A run is two halves, which may overlap."""
    while longest > 1:
        cells &= cells >> (run >> ONE)
        run -= run >> ONE
        longest -= longest >> 1
    return cells


@kernel_inner
def _covered(starts: Lanes, run: Lanes, longest: int) -> Lanes:
    while longest > 1:
        starts |= starts << (run >> ONE)
        run -= run >> ONE
        longest -= longest >> 1
    return starts
