"""Small tools for pictures as arrays. A *mask* is an array of truth values, one for each pixel."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def smoothed(values: Array, reach: int) -> Array:
    """The mean of the square that reaches so far around each pixel."""
    side = 2 * reach + 1
    for _ in range(2):
        margins = [(reach + 1, reach)] + [(0, 0)] * (values.ndim - 1)
        sums = np.pad(values, margins, "edge").cumsum(0, dtype=float)
        values = ((sums[side:] - sums[:-side]) / side).swapaxes(0, 1)
    return values


def grown(mask: Array, reach: int) -> Array:
    return smoothed(mask, reach) > 1e-6


def shrunk(mask: Array, reach: int) -> Array:
    return ~grown(~mask, reach)


def neighbours(values: Array, beyond: Any = "edge") -> list[Array]:
    """What is above, below, to the left and to the right. `beyond` is NumPy's mode of padding."""
    padded = np.pad(values, [(1, 1)] * 2 + [(0, 0)] * (values.ndim - 2), beyond)
    return [padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:]]


def edges(values: Array) -> Array:
    """The pixels that differ from a neighbour."""
    return np.asarray(np.any([values != other for other in neighbours(values)], axis=0))


def edge_length(values: Array) -> int:
    return int((values[1:] != values[:-1]).sum() + (values[:, 1:] != values[:, :-1]).sum())


def border(values: Array) -> Array:
    return np.concatenate([values[0], values[-1], values[:, 0], values[:, -1]])


def otsu(values: Array) -> float:
    """Otsu's method: the cut that sets the low and the high values furthest apart."""
    counts, bounds = np.histogram(values, 128)
    low, low_total = counts.cumsum()[:-1], (counts * bounds[:-1]).cumsum()
    apart = low_total[-1] * low - low_total[:-1] * values.size
    spreads = apart**2 / np.maximum(low * (values.size - low), 1)
    return float(bounds[1:-1][spreads == spreads.max()].mean())
