"""Figures from the library of pictures, scattered inside an outline as pieces of their own."""

import math
from functools import cache
from itertools import cycle
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from puzzlewright.core.rng import Rng
from puzzlewright.kinds.jigsaw.carving.outlines import THINNEST, largest, smoothed
from puzzlewright.media import pictures

# Those that can be named from their outline alone, and whose limbs and hollows hold them in place.
# fmt: off
FIGURES = (
    "aeroplane", "bell", "bird", "bone", "bunny", "cat", "crow", "crown",
    "dog", "dolphin", "donkey", "duck", "fish", "guitar", "horse", "kangaroo", "key",
    "moon", "mushroom", "rabbit", "shark", "snowman", "star", "tortoise",
    "umbrella", "unicorn",
)
# fmt: on

_LONGEST, _LARGEST = 2.2, 1.7
"""A figure's length and area, in pieces."""
_SHRINKINGS = (1, 1, 0.9, 0.9, 0.8, 0.8, 0.72)
"""For each try. Small figures find room where large ones don't."""
_CLEARANCE, _ROOMY = 0.5, 0.9
_MOST_TILT = 25
_PLACES_TRIED, _PLACES_COMPARED, _FIGURES_TRIED = 200, 10, 6


class Figure(NamedTuple):
    name: str
    shape: Polygon


def place(outline: Polygon, count: int, piece: int, attempt: int, rng: Rng) -> list[Figure]:
    """As many as there is room for, up to `count`. A piece is `piece` units wide."""
    names = list(FIGURES)
    rng.shuffle(names)
    shrinking = _SHRINKINGS[min(attempt, len(_SHRINKINGS) - 1)]
    clearance = _CLEARANCE * shrinking * piece
    # They keep well apart where there is room, and pack closer when a try has failed.
    crowded = attempt > 0 and outline.area < 14 * count * piece**2
    room = outline.buffer(-clearance)
    placed: list[Figure] = []
    misses = 0
    for name in cycle(names):
        if len(placed) == count or misses == _FIGURES_TRIED or room.is_empty:
            break
        figure = affinity.scale(_figure(name, shrinking), piece * rng.choice((-1, 1)), piece)
        figure = affinity.rotate(figure, rng.between(-_MOST_TILT, _MOST_TILT))
        places = _places(figure, room, rng)
        if not len(places):
            misses += 1
            continue
        if crowded:
            merit = -shapely.distance(shapely.centroid(places), room.boundary)
        else:
            others = shapely.multipoints(
                [other.shape.centroid for other in placed] or [outline.centroid]
            )
            inset = shapely.distance(places, outline.exterior).clip(0, _ROOMY * piece) / piece
            merit = shapely.distance(places, others) * inset**2
        best = places[np.argmax(merit)]
        placed.append(Figure(name, largest(shapely.set_precision(best.simplify(0.8), 1))))
        room, misses = room.difference(best.buffer(1.2 * clearance, 2).simplify(5)), 0
    return placed


def _places(figure: Polygon, room: BaseGeometry, rng: Rng) -> np.ndarray:
    """Some copies of the figure that lie in the room."""
    left, top, right, bottom = room.bounds
    shares = np.array([(rng.fraction(), rng.fraction()) for _ in range(_PLACES_TRIED)])
    spots = shares * (right - left, bottom - top) + (left, top)
    copies = np.asarray(shapely.polygons(shapely.get_coordinates(figure) + spots[:, None]))
    shapely.prepare(room)
    fitting: np.ndarray = copies[shapely.contains(room, copies)][:_PLACES_COMPARED]
    return fitting


@cache
def _silhouette(name: str) -> Polygon:
    return pictures.picture(name).silhouette()


@cache
def _figure(name: str, shrinking: float) -> Polygon:
    """Measured in pieces, about 0,0, with no limb or gap that would snap."""
    drawn = _silhouette(name)
    scale = shrinking * min(_LONGEST, math.sqrt(_LARGEST / drawn.area))
    middle = shapely.get_coordinates(drawn.envelope.centroid)
    figure = shapely.transform(drawn, lambda xy: (xy - middle) * scale)
    return largest(smoothed(figure.buffer(THINNEST / 8), THINNEST).simplify(0.001))
