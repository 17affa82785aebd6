"""From pixels to cells, keeping the lines and dots that are thinner than a cell."""

from typing import NamedTuple

import numpy as np

from puzzlewright.core.values import Size
from puzzlewright.kinds.nonogram.rules import BLANK, Palette, State
from puzzlewright.kinds.nonogram.tracing.masks import Array, grown, neighbours, shrunk


class Tracing(NamedTuple):
    size: Size
    picture: State
    palette: Palette = ()
    is_lost: bool = False
    """Whether the cells probably don't look like the picture."""


def by_majority(values: Array, step: int) -> Array:
    """For each cell of `step` pixels each way, its commonest value."""
    shares = [coverage(values == value, step) for value in range(values.max() + 1)]
    return np.asarray(np.argmax(shares, axis=0))


def with_detail(values: Array, step: int, least_shares: dict[int, float]) -> Array:
    """Like `by_majority`, but a thin stroke takes the cells along its middle.

    `least_shares` has how much of a cell a stroke of each value must cover. Later ones win.
    """
    cells, reach = by_majority(values, step), (step - 1) * 2 // 5
    for value, least in least_shares.items():
        mask = values == value
        # The last step spares the corners of broad shapes, which shrinking rounds off.
        thin = coverage(mask & ~grown(shrunk(mask, reach), reach + step // 8), step)
        shares = coverage(mask, step)
        cells[_ridges(shares) & (thin >= least)] = value
        if value != BLANK:
            cells[_elbows(cells == value, shares) & (cells == BLANK)] = value
    return cells


def without_specks(cells: Array) -> Array:
    """A cell whose four neighbours agree with each other takes their value."""
    first, *others = neighbours(cells, "reflect" if min(cells.shape) > 1 else "edge")
    return np.where(np.all([first == other for other in others], axis=0), first, cells)


def coverage(values: Array, step: int) -> Array:
    height, width = values.shape
    return np.asarray(values.reshape(height // step, step, width // step, step).mean(axis=(1, 3)))


def _ridges(shares: Array) -> Array:
    """The cells that have more of a stroke than those on either side of it."""
    above, below, left, right = neighbours(shares, "constant")
    lies_across = above + below <= left + right
    before, after = np.where(lies_across, above, left), np.where(lies_across, below, right)
    return np.asarray((shares > before) & (shares >= after))


def _elbows(inked: Array, shares: Array) -> Array:
    """Where two cells touch only at a corner, the one between them that has more of the stroke.

    A line of corners looks dotted, and its clues leave it in doubt.
    """
    found = np.zeros_like(inked)
    for own, share, elbows in ((inked, shares, found), (inked[::-1], shares[::-1], found[::-1])):
        only_corners = own[:-1, :-1] & own[1:, 1:] & ~own[:-1, 1:] & ~own[1:, :-1]
        upper, lower = share[:-1, 1:], share[1:, :-1]
        elbows[:-1, 1:] |= only_corners & (upper >= lower) & (upper > 0)
        elbows[1:, :-1] |= only_corners & (upper < lower)
    return found
