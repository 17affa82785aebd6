"""Everything that one line's clue says about its cells.

A line is held as an integer for each value, blank first and then the inks, with a bit set for each
cell that can still take that value. Every placing of the runs is followed at once, as a set of
positions in one more integer. A pass from the left finds where each run can start, given the runs
before it. A pass from the right keeps the starts that also leave room for the runs after it.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from puzzlewright.kinds.nonogram.rules import BLANK, Clue

WORD_CELLS = 62
"""The longest line that fits in a machine word, with room for the two positions after its end."""

Options = Sequence[int]
"""For blank and for each ink, the cells that can take it."""

LineSolver = Callable[[Clue, Options, int], list[int] | None]
"""Narrows the options of a line of some length. None means that its runs don't fit."""


class Placings(NamedTuple):
    starts: list[int]
    """For each run, the cells where it starts in some placing."""
    blanks: int
    """The cells that are blank in some placing."""


def place_runs(clue: Clue, options: Options, length: int) -> Placings | None:
    # One more blank cell after the end lets the last run have a gap, as the others do.
    blank = options[BLANK] | 1 << length
    gaps = gaps_after(clue)
    reach = 1 | (blank + (blank & 1)) ^ blank
    reaches, starts = [reach], []
    for (run, ink), gap in zip(clue, gaps, strict=True):
        fitting = reach & _followed_by(options[ink], run)
        if gap:
            fitting &= blank >> run
        if not fitting:
            return None
        ends = fitting << run + gap
        # Adding carries each end through the blank cells that follow it.
        reach = ends | (blank + (blank & ends)) ^ blank
        reaches.append(reach)
        starts.append(fitting)
    following = 2 << length
    if not reach & following:
        return None
    blanks = 0
    for index in reversed(range(len(clue))):
        between = _back_through(following, blank & reaches[index + 1])
        run, gap = clue[index].length, gaps[index]
        starts[index] &= (following | between) >> run + gap
        following = starts[index]
        blanks |= between | following << run if gap else between
    blanks |= _back_through(following, blank & reaches[0])
    return Placings(starts, blanks & options[BLANK])


def gaps_after(clue: Clue) -> list[bool]:
    """Whether each run needs a blank after it. Runs of different inks may touch."""
    return [run.ink == other.ink for run, other in zip(clue, clue[1:] + clue[-1:], strict=True)]


def room_needed(clue: Clue) -> int:
    return sum(run.length for run in clue) + sum(gaps_after(clue)[:-1])


def solve_line(clue: Clue, options: Options, length: int) -> list[int] | None:
    """Keep only the options that some placing of the runs uses."""
    placings = place_runs(clue, options, length)
    if placings is None:
        return None
    narrowed = [placings.blanks] + [0] * (len(options) - 1)
    for (run, ink), starts in zip(clue, placings.starts, strict=True):
        narrowed[ink] |= _covered(starts, run)
    return narrowed


def solve_remembered(clue: Clue, options: Options, length: int) -> list[int] | None:
    """Probing, and revising a picture, meet the same short lines again and again."""
    if length > WORD_CELLS:
        return solve_line(clue, options, length)
    narrowed = _solved_lines(clue, tuple(options), length)
    return narrowed and narrowed.copy()


_solved_lines = lru_cache(maxsize=8192)(solve_line)


def overlap_line(clue: Clue, options: Options, length: int) -> list[int] | None:
    """The beginner's method: compare the runs pushed to one end with the runs pushed to the other.

    Cells that a run covers both times are inked, and cells beyond the reach of all are blank.
    """
    placings = place_runs(clue, options, length)
    if placings is None:
        return None
    reached = [options[BLANK]] + [0] * (len(options) - 1)
    certain = [0] * len(options)
    for (run, ink), starts in zip(clue, placings.starts, strict=True):
        first, last = starts & -starts, 1 << starts.bit_length() - 1
        reached[ink] |= ((last << run) - first) & options[ink]
        certain[ink] |= max((first << run) - last, 0)
    taken = sum(certain)
    return [cells & ~taken | own for cells, own in zip(reached, certain, strict=True)]


def bits_of(cells: int) -> list[int]:
    places = []
    while cells:
        lowest = cells & -cells
        places.append(lowest.bit_length() - 1)
        cells ^= lowest
    return places


def _followed_by(cells: int, run: int) -> int:
    """Where `run` of these cells in a row begin."""
    span = 1
    while span * 2 <= run:
        cells &= cells >> span
        span *= 2
    return cells & cells >> run - span


def _covered(starts: int, run: int) -> int:
    span = 1
    while span * 2 <= run:
        starts |= starts << span
        span *= 2
    return starts | starts << run - span


def _back_through(positions: int, passable: int) -> int:
    """The passable cells that lead unbroken up to one of these positions."""
    cells, span = positions >> 1 & passable, 1
    while further := cells >> span & passable & ~cells:
        cells |= further
        passable &= passable >> span
        span *= 2
    return cells
