"""The picture for each letter. A capital is its solid half, and a small letter its hollow half.

An outline is given for one quarter, from the tile's edge to the picture's axis, on a grid of 0 to
9. Two digits are a point: how far along the edge from its middle, and how deep into the tile. Four
digits are the corner of a quarter ellipse, then its end. `emblems.js` has the same tables.
"""

import functools
from string import ascii_uppercase

from puzzlewright.media.scene import Point

OUTLINES = {
    "circle": "90 9909",
    "diamond": "90 09",
    "cross": "90 93 33 39 09",
    "crown": "70 99 44 09",
    "square": "70 77 07",
    "mushroom": "30 34 94 9909",
    "funnel": "20 98 08",
    "ears": "70 75 7949 1915 13 03",
    "fir": "90 34 74 09",
    "fork": "80 89 03",
    "bar": "90 94 04",
    "keyhole": "20 22 5255 5909",
    "star": "90 52 77 25 09",
    "castle": "90 99 39 34 04",
    "finger": "40 45 4909",
    "clover": "90 9444 4909",
    "arrow": "30 33 93 09",
    "saltire": "30 96 69 04",
    "hexagon": "90 48 08",
    "hammer": "30 35 95 99 09",
    "thorn": "90 92 2229 09",
    "heart": "20 9396 9959 2905",
    "kite": "20 64 09",
    "cup": "40 9099 69 6505",
    "steps": "90 93 63 66 36 39 09",
    "anvil": "90 44 98 08",
}
"""In the order of the letters."""
COLOURS = (
    *("#c62828", "#1565c0", "#2e7d32", "#7b1fa2", "#d45d00"),
    *("#007c85", "#d81b7a", "#37302a", "#7d7400", "#7a4318"),
)

_GRID_STEP = 0.026
_ARC_STEPS = 8


def colour(letter: str) -> str:
    return COLOURS[ascii_uppercase.index(letter.upper()) % len(COLOURS)]


@functools.cache
def outline(letter: str) -> tuple[Point, ...]:
    """The half on the top edge of a tile whose side is 1, measured from that edge's middle."""
    quarter: list[Point] = []
    for step in list(OUTLINES.values())[ascii_uppercase.index(letter.upper())].split():
        x, y, *end = (int(digit) * _GRID_STEP for digit in step)
        quarter += _arc(quarter[-1], (x, y), (end[0], end[1])) if end else [(x, y)]
    return (*quarter, *((-x, y) for x, y in reversed(quarter[:-1])))


def _arc(start: Point, corner: Point, end: Point) -> list[Point]:
    """Points on the ellipse that leaves `start` towards the corner, and comes from it to `end`."""
    points = []
    for step in range(1, _ARC_STEPS + 1):
        t = step / _ARC_STEPS
        a, b, c = (1 - t) ** 2, 2**0.5 * t * (1 - t), t**2
        x, y = ((a * start[i] + b * corner[i] + c * end[i]) / (a + b + c) for i in (0, 1))
        points.append((x, y))
    return points
