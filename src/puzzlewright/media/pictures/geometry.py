"""Contours as Shapely geometry."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely import MultiPolygon, Polygon
from shapely.affinity import affine_transform
from shapely.geometry.base import BaseGeometry

from puzzlewright.media.pictures.art import Contour
from puzzlewright.media.pictures.raster import FINE_SIDE, Pixels, pixels

_GAPS = (0.01, 0.03, 0.045, 0.06, 0.08, 0.11, 0.15)
"""Radii to close a picture with, tried in turn until it is one piece."""
_MOST_LEFT_OUT = 0.03
_TOLERANCE = 0.001


def outline(contours: Sequence[Contour]) -> MultiPolygon:
    longer = max(max(point) for contour in contours for point in contour)
    rings = [shapely.LinearRing(np.array(contour) / longer) for contour in contours]
    faces = shapely.get_parts(shapely.polygonize([shapely.union_all(rings)]))
    inked = [face for face in faces if _winding(rings, face.representative_point())]
    return MultiPolygon(list(shapely.get_parts(shapely.union_all(inked))))


def _winding(rings: Sequence[shapely.LinearRing], point: shapely.Point) -> int:
    total = 0
    for ring in rings:
        x, y = (np.array(ring.coords) - (point.x, point.y)).T
        to_the_right = np.sign(x[:-1] * y[1:] - x[1:] * y[:-1]) == np.sign(np.diff(y))
        total += int((np.diff((y > 0).astype(int)) * to_the_right).sum())
    return total


def silhouette(drawn: MultiPolygon) -> Polygon:
    """Close the narrowest gaps that leave one piece, and fill its holes."""
    for gap in _GAPS:
        closed = _filled(drawn.buffer(gap)).buffer(-gap).union(drawn)
        whole = _filled(closed)
        largest: Polygon = max(shapely.get_parts(whole), key=lambda part: part.area)
        if largest.area >= (1 - _MOST_LEFT_OUT) * whole.area:
            break
    return _in_the_unit_box(Polygon(shapely.get_exterior_ring(largest.simplify(_TOLERANCE))))


def _filled(shape: BaseGeometry) -> BaseGeometry:
    return shapely.union_all([Polygon(part.exterior) for part in shapely.get_parts(shape)])


def _in_the_unit_box(shape: Polygon) -> Polygon:
    left, top, right, bottom = shape.bounds
    scale = 1 / max(right - left, bottom - top)
    return affine_transform(shape, (scale, 0, 0, scale, -left * scale, -top * scale))


def polygon_pixels(shape: Polygon) -> Pixels:
    corners = (np.array(shape.exterior.coords) * 64 * FINE_SIDE).round().astype(int)
    return pixels([tuple(map(tuple, corners.tolist()))])
