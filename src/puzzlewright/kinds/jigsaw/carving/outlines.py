"""The shapes that a jigsaw can have, made sturdy enough to cut."""

import math
from dataclasses import dataclass, replace

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.values import Size
from puzzlewright.core.words import gettext
from puzzlewright.kinds.jigsaw.shaped.layout import COLUMN
from puzzlewright.media.curves import Curve
from puzzlewright.media.photo import Photo
from puzzlewright.media.scene import Paint, Path

THINNEST = 0.13
"""Of a limb, and of a gap between limbs, in pieces."""

_UNSEEN_GROWTH = 0.05
_STOUT_LIMB, _STOUT_SHARE = 0.7, 0.95
_CORNER_RADIUS = 0.14
_HALF_HEART = Path(
    (0, 0.17),
    (
        ((0.05, 0.07), (0.13, 0), (0.245, 0)),
        ((0.39, 0), (0.5, 0.115), (0.5, 0.275)),
        ((0.5, 0.53), (0.23, 0.7), (0, 0.91)),
    ),
    Paint(),
)
_TRACED_SIDE = 800
_GAPS = (0.002, 0.005, 0.01, 0.02, 0.04, 0.07)
"""Radii to join a traced picture's parts with, tried in turn, as shares of its longer side."""
_MOST_LEFT_OUT, _SPECKS = 0.03, 0.002
_FEWEST_PIXELS = 25


@dataclass(frozen=True)
class Outline:
    shape: Polygon
    """It starts at 0,0, and is 1 wide."""
    picture: Polygon | None = None
    """The rectangle of the picture that it was traced from."""
    exact: bool = False
    """Whether it is sturdy at any size, and so is never changed."""
    thickened: bool = False
    """Whether it has been grown by enough to notice."""

    @classmethod
    def of(
        cls, shape: Polygon, picture: Polygon | None = None, *, exact: bool = False
    ) -> "Outline":
        left, top, right, _ = shape.bounds

        def fitted(polygon: Polygon) -> Polygon:
            return shapely.transform(polygon, lambda xy: (xy - (left, top)) / (right - left))

        return cls(fitted(shape), picture and fitted(picture), exact)

    @property
    def height(self) -> float:
        return self.shape.bounds[3]

    @property
    def fullness(self) -> float:
        """The share of its box that it covers."""
        return self.shape.area / self.height

    def is_stout(self, pieces: int) -> bool:
        """Whether nearly all of it is wide enough for a piece."""
        radius = _STOUT_LIMB / 2 * math.sqrt(self.shape.area / pieces)
        return self.shape.buffer(-radius).buffer(radius).area >= _STOUT_SHARE * self.shape.area

    def sturdy(self, pieces: int, growth: float) -> "Outline":
        """Thickened by `growth` pieces, and by more if it would lose a limb with its whiskers."""
        if self.exact:
            return self
        piece = math.sqrt(self.shape.area / pieces)
        while True:
            grown = self.shape.buffer(growth * piece)
            if self.picture:
                grown = largest(grown.intersection(self.picture))
            shape = smoothed(grown, THINNEST * piece)
            if shape.area >= (1 - _MOST_LEFT_OUT / 2) * grown.area or growth > 1:
                outline = Outline.of(grown if shape.is_empty else shape, self.picture)
                return replace(outline, thickened=growth > _UNSEEN_GROWTH)
            growth += THINNEST / 4

    def on_grid(self, size: Size, row: int) -> Polygon:
        """In the layout's whole numbers, touching each side of the frame."""
        frame = np.array((size.width * COLUMN, size.height * row))
        # Rounding off a vertex would draw it back from the frame, so it is cut flat there instead.
        large = shapely.transform(self.shape, lambda xy: xy / (1, self.height) * (frame + 2) - 1)
        flat = large.simplify(0.8).intersection(shapely.box(0, 0, *frame))
        return largest(shapely.set_precision(flat, 1))

    def margins_on_grid(self, size: Size) -> list[int]:
        if not self.picture:
            return [0] * 4
        left, top, right, bottom = self.picture.bounds
        beyond = -left, -top, right - 1, bottom - self.height
        return [max(0, round(margin * size.width * COLUMN)) for margin in beyond]


def rectangle(aspect: Size) -> Outline:
    return Outline.of(shapely.box(0, 0, *aspect), exact=True)


def rounded(aspect: Size) -> Outline:
    radius = _CORNER_RADIUS * min(aspect)
    return Outline.of(shapely.box(0, 0, *aspect).buffer(-radius).buffer(radius, 64), exact=True)


def oval(aspect: Size) -> Outline:
    circle = shapely.Point(0, 0).buffer(1, 256)
    return Outline.of(shapely.transform(circle, lambda xy: xy * aspect), exact=True)


def heart() -> Outline:
    half = Curve.of(_HALF_HEART).flattened(1e-5)
    return Outline.of(Polygon([*half, *half[-2:0:-1] * (-1, 1)]), exact=True)


def traced(photo: Photo) -> tuple[Outline, bool]:
    """Around what is opaque, and whether that was one part with no holes.

    Holes are filled, near parts are joined, and far ones left out.
    """
    if photo.opacity is None:
        raise InvalidInput(
            gettext("The picture has no transparent background to take a `shape` from.")
        )
    small = photo.opacity.copy()
    small.thumbnail((_TRACED_SIDE, _TRACED_SIDE))
    opacity = np.asarray(small)
    # A picture may be see-through all over, so the limit is half of its own most.
    steps = np.diff(opacity > opacity.max() // 2, axis=1, prepend=False, append=False)
    rows, columns = np.nonzero(steps)
    strips = shapely.box(columns[::2], rows[::2], columns[1::2], rows[::2] + 1)
    picture = shapely.box(0, 0, *small.size)
    opaque = shapely.union_all(strips)
    parts = _filled(opaque).simplify(0.75)
    for gap in np.array(_GAPS) * max(small.size):
        joined = _filled(parts.buffer(gap, 4)).buffer(-gap, 4).intersection(picture)
        if largest(joined).area >= (1 - _MOST_LEFT_OUT) * joined.area:
            break
    if largest(joined).area < _FEWEST_PIXELS:
        raise InvalidInput(gettext("Too little of the picture is opaque to take a `shape` from."))
    corners = shapely.get_coordinates(largest(joined).exterior.segmentize(1))[:-1]
    # An average along the line takes out the steps of the pixels.
    even = np.mean([np.roll(corners, shift, axis=0) for shift in range(-3, 4)], axis=0)
    shape = largest(Polygon(even).buffer(0).simplify(0.1)) or largest(joined)
    one = largest(opaque)
    return Outline.of(shape, picture), one.symmetric_difference(opaque).area < _SPECKS * one.area


def smoothed(shape: BaseGeometry, thinnest: float) -> Polygon:
    """Its largest part, with no hole, and no gap or limb thinner than this."""
    closed = _filled(shape.buffer(thinnest / 2))
    return largest(largest(closed.buffer(-thinnest)).buffer(thinnest / 2))


def largest(shape: BaseGeometry) -> Polygon:
    """Its largest part, with any holes filled."""
    parts = [part for part in shapely.get_parts(shape) if part.area]
    return Polygon(max(parts, key=shapely.area).exterior) if parts else Polygon()


def _filled(shape: BaseGeometry) -> BaseGeometry:
    return shapely.union_all(
        [Polygon(part.exterior) for part in shapely.get_parts(shape) if part.area]
    )
