"""Shapes as PDF's path operators. ReportLab's own paths are several times slower to write."""

from typing import NamedTuple

from puzzlewright.media.scene import Circle, Path, Point, Rect, Segment

_HANDLE = 1 - 0.5523
"""How far from a corner the controls of a quarter circle are, as a share of its radius."""


class View(NamedTuple):
    """From a drawing's units, y downwards, to the page's points, y upwards."""

    x: float
    y: float
    scale: float

    def point(self, x: float, y: float) -> Point:
        return self.x + x * self.scale, self.y - y * self.scale


def operators(shape: Rect | Circle | Path, view: View) -> str:
    def spelled(*points: Point) -> str:
        return " ".join("{:.2f} {:.2f}".format(*view.point(x, y)) for x, y in points)

    if isinstance(shape, Circle):
        side = 2 * shape.radius
        corner = shape.x - shape.radius, shape.y - shape.radius
        shape = Rect(*corner, side, side, shape.paint, shape.radius)
    if isinstance(shape, Rect):
        if not shape.radius:
            size = f"{shape.width * view.scale:.2f} {-shape.height * view.scale:.2f}"
            return f"{spelled((shape.x, shape.y))} {size} re"
        shape = _rounded(shape)
    steps = [f"{spelled(*segment)} {'c' if segment[1:] else 'l'}" for segment in shape.segments]
    return " ".join([f"{spelled(shape.start)} m", *steps, *["h"] * shape.closed])


def _rounded(rect: Rect) -> Path:
    left, top, right, bottom = rect.x, rect.y, rect.x + rect.width, rect.y + rect.height
    radius = min(rect.radius, rect.width / 2, rect.height / 2)
    segments: list[Segment] = []
    # Clockwise: each corner, and the direction in which the outline comes to it.
    for x, y, dx, dy in (
        (right, top, 1, 0),
        (right, bottom, 0, 1),
        (left, bottom, -1, 0),
        (left, top, 0, -1),
    ):
        before = [(x - dx * radius * share, y - dy * radius * share) for share in (1, _HANDLE)]
        after = [(x - dy * radius * share, y + dx * radius * share) for share in (_HANDLE, 1)]
        segments += [(before[0],), (before[1], after[0], after[1])]
    return Path((left + radius, top), tuple(segments), rect.paint, closed=True)
