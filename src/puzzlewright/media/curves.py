"""Paths as arrays, for work on a million points. It loads NumPy, so import it where it is used."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice

import numpy as np
from numpy.typing import NDArray

from puzzlewright.media.scene import Path, Point

Points = NDArray[np.float64]
"""A row of x and y for each point."""
Counts = NDArray[np.int64]

_BATCH = 32
_LATE = np.linspace(0, 1, 7)[:, None]
_EARLY = 1 - _LATE
"""The places along a curve at which its bend is measured, from either end."""


@dataclass(frozen=True, eq=False)
class Curve:
    points: Points
    """The start, and then the points of each segment."""
    orders: bytes
    """For each segment, 1 if it is straight and 3 if it is a Bézier curve."""
    closed: bool

    @classmethod
    def of(cls, path: Path) -> "Curve":
        numbers = chain(path.start, chain.from_iterable(chain.from_iterable(path.segments)))
        points = np.fromiter(numbers, np.float64).reshape(-1, 2)
        return cls(points, bytes(map(len, path.segments)), path.closed)

    @classmethod
    def polygon(cls, corners: Points) -> "Curve":
        return cls(corners, b"\1" * (len(corners) - 1), closed=True)

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom of its points."""
        xs, ys = self.points.T
        return float(xs.min()), float(ys.min()), float(xs.max()), float(ys.max())

    def scaled(self, by: Point) -> "Curve":
        return replace(self, points=self.points * by)

    def moved(self, by: Point) -> "Curve":
        return replace(self, points=self.points + by)

    def flattened(self, tolerance: float) -> Points:
        """The corners of straight lines that stray from it by no more than this."""
        return next(flatten_each([self], tolerance)) if 3 in self.orders else self.points


def flatten_each(curves: Iterable[Curve], tolerance: float) -> Iterator[Points]:
    """`flattened` for many curves, which is quicker in batches."""
    left = iter(curves)
    while batch := list(islice(left, _BATCH)):
        # They become one curve, with a straight step to the start of each.
        orders = np.frombuffer(b"".join(b"\1" + curve.orders for curve in batch), np.uint8)
        points = np.concatenate([batch[0].points[:1], *(curve.points for curve in batch)])
        corners, totals = _flatten(points, orders.astype(int), tolerance)
        lasts = np.cumsum([1 + len(curve.orders) for curve in batch[:-1]], dtype=int) - 1
        yield from np.split(corners, totals[lasts])


def _flatten(points: Points, orders: Counts, tolerance: float) -> tuple[Points, Counts]:
    """The corners after the start, and how many there are by the end of each segment."""
    ends, curved = orders.cumsum(), orders == 3
    plane = points[:, 0] + 1j * points[:, 1]
    controls = plane[np.array((ends - orders, ends - 2 * curved, ends - curved, ends))]
    # A chord strays by an eighth of the sideways acceleration times the square of its step.
    speed, pull = np.diff(controls, axis=0), np.diff(controls, 2, axis=0)
    speed = _EARLY**2 * speed[0] + 2 * _EARLY * _LATE * speed[1] + _LATE**2 * speed[2]
    pull = 6 * (_EARLY * pull[0] + _LATE * pull[1])
    sideways = abs((pull * speed.conj()).imag) / (abs(speed) + 1e-12)
    steps = 1 + np.sqrt(sideways.max(0) * curved / (8 * tolerance)).astype(int)
    a, b, c, d = controls.repeat(steps, axis=1)
    totals = steps.cumsum()
    rest = (totals.repeat(steps) - np.arange(1, totals[-1] + 1)) / steps.repeat(steps)
    share = 1 - rest
    along = rest * rest * (rest * a + 3 * share * b) + share * share * (3 * rest * c + share * d)
    return along.view(np.float64).reshape(-1, 2), totals
