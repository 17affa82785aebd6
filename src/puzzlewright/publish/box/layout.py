"""Dividing the front of the cabinet among its stages, in their order, to suit their shapes."""

import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple

from puzzlewright.media.gadgets.markup import Area

_MOST_IN_A_BAND = 5
_NARROWEST = 56


class Shape(NamedTuple):
    """What a front would like to have."""

    share: float
    """Of the cabinet's area, against the others'."""
    aspect: float
    """Its width over its height."""


def lay_out(shapes: Sequence[Shape], whole: Area) -> list[Area]:
    """Bands from the top down, each cut up in whichever way suits its shapes best."""
    count = -(-len(shapes) // _MOST_IN_A_BAND)
    if count == 1:
        return _best_cuts(shapes, whole)[1]
    half = len(shapes) * (count // 2) // count
    above, below = _cut(whole, _share(shapes, half), across=True)
    return lay_out(shapes[:half], above) + lay_out(shapes[half:], below)


def _best_cuts(shapes: Sequence[Shape], area: Area) -> tuple[float, list[Area]]:
    """The least misfit that straight cuts can give, and the areas that they leave."""
    if len(shapes) == 1:
        cramped = max(0, _NARROWEST - min(area.width, area.height))
        aspect = max(area.width, 1) / max(area.height, 1)
        return math.log(aspect / shapes[0].aspect) ** 2 + cramped, [area]
    choices = []
    for first, across in itertools.product(range(1, len(shapes)), (True, False)):
        one, other = _cut(area, _share(shapes, first), across=across)
        misfit, areas = _best_cuts(shapes[:first], one)
        more_misfit, more_areas = _best_cuts(shapes[first:], other)
        choices.append((round(misfit + more_misfit, 6), areas + more_areas))
    return min(choices)


def _share(shapes: Sequence[Shape], first: int) -> float:
    return sum(shape.share for shape in shapes[:first]) / sum(shape.share for shape in shapes)


def _cut(area: Area, share: float, *, across: bool) -> tuple[Area, Area]:
    x, y, width, height = area
    if across:
        part = round(height * share)
        return Area(x, y, width, part), Area(x, y + part, width, height - part)
    part = round(width * share)
    return Area(x, y, part, height), Area(x + part, y, width - part, height)
