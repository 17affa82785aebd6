"""The shape of a tab, on a side that runs along the x axis. It never changes."""

import functools
import math
from typing import NamedTuple

from puzzlewright.kinds.jigsaw.board import chance
from puzzlewright.media.scene import Point, Segment


class Tab(NamedTuple):
    """Measured in the shorter side of a piece. `head` and `neck` are half widths."""

    place: float
    height: float
    head: float
    neck: float
    lean: float = 0
    sway_before: float = 0
    sway_after: float = 0


_LEAST = Tab(-0.05, 0.22, 0.11, 0.06, -0.06, -0.035, -0.035)
_MOST = Tab(0.05, 0.265, 0.135, 0.078, 0.06, 0.035, 0.035)

# A player must be able to tell these apart at a glance.
BLANK_TABS = (
    Tab(0, 0.26, 0.14, 0.075),
    Tab(-0.15, 0.16, 0.085, 0.055),
    Tab(0.15, 0.16, 0.085, 0.055),
    Tab(0, 0.14, 0.2, 0.15),
    Tab(0, 0.31, 0.075, 0.055),
    Tab(0, 0.14, 0.08, 0.055),
    Tab(-0.07, 0.24, 0.09, 0.065, 0.55),
    Tab(0.07, 0.24, 0.09, 0.065, -0.55),
)

# Half a tab, from its shoulder to its crown. Each control point is so many necks plus so many
# heads out from the middle, and a share of the height up.
# fmt: off
_KNOB = (
    (1, 1.2, -0.04), (1, 0.6, -0.05),
    (1, 0.2, -0.06), (1, 0, 0.08), (1, 0, 0.2),
    (1, 0, 0.36), (0, 1, 0.42), (0, 1, 0.66),
    (0, 1, 0.86), (0, 0.55, 1),
)
_DOVETAIL = (
    (1, 1.2, 0), (1, 0.2, 0),
    (1, 0.05, 0), (1, 0, 0.03), (1, 0, 0.08),
    (1, 0, 0.14), (0, 1.05, 0.62), (0, 1.05, 0.7),
    (0, 1.05, 0.78), (0, 0.9, 0.76),
)
# fmt: on
_NECK_POINT = 6
"""Where the neck is among an edge's points, counting from either end."""


@functools.lru_cache(maxsize=1024)  # The piece on its other side soon asks too.
def by_chance(seed: int, edge: int) -> Tab:
    limits = enumerate(zip(_LEAST, _MOST, strict=True), 1)
    return Tab(*(low + (high - low) * chance(seed, edge, draw) for draw, (low, high) in limits))


def profile(tab: Tab, style: str, length: float) -> list[Point]:
    """A whole side, as a chain of cubic curves."""
    half, sway = (_DOVETAIL, 0) if style == "dovetail" else (_KNOB, 1)
    middle = length / 2 + tab.place

    def point(out: float, rise: float) -> Point:
        return middle + out + tab.lean * rise * tab.height, rise * tab.height

    reaches = [(necks * tab.neck + heads * tab.head, rise) for necks, heads, rise in half]
    return [
        (0, 0),
        (0.1, tab.sway_before * sway),
        *(point(-out, rise) for out, rise in reaches),
        point(0, half[-1][2]),
        *(point(out, rise) for out, rise in reversed(reaches)),
        (length - 0.1, tab.sway_after * sway),
        (length, 0),
    ]


def segments(side: list[Point]) -> list[Segment]:
    return list(zip(side[1::3], side[2::3], side[3::3], strict=True))


def knob(side: list[Point]) -> list[Point]:
    """The points from neck to neck."""
    return side[_NECK_POINT:-_NECK_POINT]


def neck(side: list[Point]) -> float:
    return math.dist(side[_NECK_POINT], side[-1 - _NECK_POINT])
