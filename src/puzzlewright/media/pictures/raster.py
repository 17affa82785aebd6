"""Contours as pixels, and pixels as cells.

Dailies and shipped levels are drawn with this, so it uses whole numbers alone and never changes.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from puzzlewright.core.values import Size
from puzzlewright.media.pictures.art import Contour

Pixels = NDArray[np.bool_]

FINE_SIDE = 480
"""Pixels along a picture's longer side."""
_MOST_UNLIKE_PERCENT = 3


def pixels(contours: Sequence[Contour]) -> Pixels:
    """Which pixels have their centres inside, by the non-zero winding rule."""
    starts = np.concatenate([np.array(contour, np.int64) for contour in contours])
    ends = np.concatenate([np.roll(np.array(contour, np.int64), -1, 0) for contour in contours])
    longer = int(starts.max())
    width, height = (
        max(1, (int(own) * FINE_SIDE + longer // 2) // longer) for own in starts.max(0)
    )
    # On this scale a pixel is 2 * longer across, so its centre is a whole number.
    (x, y), (u, v) = starts.T * 2 * FINE_SIDE, ends.T * 2 * FINE_SIDE
    centres = (2 * np.arange(height, dtype=np.int64)[:, None] + 1) * longer
    rows, edges = np.nonzero((y <= centres) != (v <= centres))
    x, y, u, v = x[edges], y[edges], u[edges], v[edges]
    crossings = x + (u - x) * (centres[rows, 0] - y) // (v - y)
    turns = np.zeros((height, width + 1), np.int16)
    np.add.at(
        turns, (rows, np.minimum((crossings + longer) // (2 * longer), width)), np.sign(v - y)
    )
    inside: Pixels = turns.cumsum(1, np.int16)[:, :width] != 0
    return inside


class Cover:
    """How much of each cell is ink, for any grid laid over some pixels."""

    def __init__(self, ink: Pixels) -> None:
        self.size = Size(ink.shape[1], ink.shape[0])
        unlike = np.count_nonzero(ink != ink[:, ::-1])
        self.symmetric = bool(100 * unlike <= _MOST_UNLIKE_PERCENT * np.count_nonzero(ink))
        """Whether its left half mirrors its right. If so, the same goes for its cells."""
        self._sums = np.pad(ink.cumsum(0, np.int32).cumsum(1, np.int32), ((1, 0), (1, 0)))

    def percents(self, size: Size, bleed: Sequence[int] = (0, 0, 0, 0)) -> NDArray[np.int64]:
        """`bleed` is how far the picture runs past the grid, in quarters of a cell.

        It is given for the left, top, right and bottom. Less than 0 leaves a margin.
        """
        left, top, right, bottom = bleed
        xs, after_xs, widths = _spans(size.width, self.size.width, left, right)
        ys, after_ys, heights = _spans(size.height, self.size.height, top, bottom)
        bands = self._sums[after_ys] - self._sums[ys]
        inked = bands[:, after_xs] - bands[:, xs]
        percents: NDArray[np.int64] = 100 * inked.astype(np.int64) // np.outer(heights, widths)
        return (percents + percents[:, ::-1]) // 2 if self.symmetric else percents


def _spans(cells: int, length: int, before: int, after: int) -> tuple[NDArray[np.int64], ...]:
    """Each cell's first pixel, the pixel after its last, and how many it would have unclipped."""
    quarters = 4 * np.arange(cells + 1, dtype=np.int64) + before
    edges = quarters * length // (4 * cells + before + after)
    starts, ends = edges[:-1], np.maximum(edges[1:], edges[:-1] + 1)
    return starts.clip(0, length), ends.clip(0, length), ends - starts
