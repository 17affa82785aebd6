"""Paths as arrays, for work on a million points. It loads NumPy, so import it where it is used."""

from dataclasses import dataclass, replace
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from puzzlewright.media.scene import Path, Point

Points = NDArray[np.float64]
"""A row of x and y for each point."""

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

    def scaled(self, by: Point) -> "Curve":
        return replace(self, points=self.points * by)

    def moved(self, by: Point) -> "Curve":
        return replace(self, points=self.points + by)

    def flattened(self, tolerance: float) -> Points:
        """The corners of straight lines that stray from it by no more than this."""
        if 3 not in self.orders:
            return self.points
        orders = np.frombuffer(self.orders, np.uint8).astype(int)
        ends, curved = orders.cumsum(), orders == 3
        plane = self.points[:, 0] + 1j * self.points[:, 1]
        controls = plane[np.array((ends - orders, ends - 2 * curved, ends - curved, ends))]
        # A chord strays by an eighth of the sideways acceleration times the square of its step.
        speed, pull = np.diff(controls, axis=0), np.diff(controls, 2, axis=0)
        speed = _EARLY**2 * speed[0] + 2 * _EARLY * _LATE * speed[1] + _LATE**2 * speed[2]
        pull = 6 * (_EARLY * pull[0] + _LATE * pull[1])
        sideways = abs((pull * speed.conj()).imag) / (abs(speed) + 1e-12)
        steps = 1 + np.sqrt(sideways.max(0) * curved / (8 * tolerance)).astype(int)
        a, b, c, d = controls.repeat(steps, axis=1)
        last = steps.cumsum().repeat(steps)
        rest = (last - np.arange(1, len(last) + 1)) / steps.repeat(steps)
        share = 1 - rest
        along = rest * rest * (rest * a + 3 * share * b) + share * share * (
            3 * rest * c + share * d
        )
        flat: Points = np.concatenate((plane[:1], along)).view(np.float64).reshape(-1, 2)
        return flat
