"""Lights as linear equations over GF(2).

Presses commute, and a second press undoes the first, so a solution is a set of cells. Once the
presses in the top row are chosen, the rest are forced: only the cell beneath a wrong light can
still mend it. This *chase* leaves some wrong lights in the bottom row, and they depend linearly on
the top row. So a board needs one equation a column, rather than one a cell.

A *quiet* pattern is a set of presses that changes nothing. Any two solutions differ by one.
"""

import functools
from collections.abc import Sequence
from typing import NamedTuple

from puzzlewright.core.values import Size
from puzzlewright.kinds.lights.rules import Pattern


class Chase(NamedTuple):
    presses: Pattern
    left_over: int
    """The wrong lights of the bottom row."""


class Equations(NamedTuple):
    mends: tuple[Chase, ...]
    """Chases of a board with nothing wrong, in echelon form by what they leave over."""
    quiet: tuple[Pattern, ...]
    """A basis of the quiet patterns."""


@functools.cache
def equations(size: Size) -> Equations:
    mends: list[Chase] = []
    quiet = []
    for column in range(size.width):
        chase = _reduced(_chase(size, 0, top_row=1 << column), mends)
        if chase.left_over:
            mends.append(chase)
        else:
            quiet.append(chase.presses)
    return Equations(tuple(mends), tuple(quiet))


def any_presses(size: Size, wrong: Pattern) -> Pattern | None:
    """Presses that flip exactly these cells, or None if there are none."""
    chase = _reduced(_chase(size, wrong, top_row=0), equations(size).mends)
    return None if chase.left_over else chase.presses


def _chase(size: Size, wrong: Pattern, top_row: int) -> Chase:
    whole_row = (1 << size.width) - 1
    presses, above, row = 0, 0, top_row
    for first in range(0, size.area, size.width):
        presses |= row << first
        above, row = row, (wrong >> first ^ above ^ row ^ row << 1 ^ row >> 1) & whole_row
    return Chase(presses, row)


def _reduced(chase: Chase, mends: Sequence[Chase]) -> Chase:
    presses, left_over = chase
    for mend in mends:
        # Adding a mend lowers the number exactly when it clears the mend's highest bit.
        if left_over ^ mend.left_over < left_over:
            presses ^= mend.presses
            left_over ^= mend.left_over
    return Chase(presses, left_over)
