"""A vector drawing. One scene becomes SVG, PNG or PDF.

Units are the drawing's own, usually a cell; y grows downwards. Colours are `#rrggbb`.
A scene should read well in black and white: light fills, dark outlines, no meaning in hue alone.
"""

from dataclasses import dataclass
from typing import Literal

Point = tuple[float, float]
Segment = tuple[Point] | tuple[Point, Point, Point]
"""The end of a straight line, or the two controls and the end of a Bézier curve."""

INK = "#26211c"
FAINT = "#b9b0a3"
PAPER = "#ffffff"
WOOD = "#f3e3c6"
RED = "#c8372d"


@dataclass(frozen=True)
class Paint:
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.04
    """The stroke's. Its ends and corners are round."""


@dataclass(frozen=True)
class Rect:
    x: float
    y: float
    width: float
    height: float
    paint: Paint
    radius: float = 0


@dataclass(frozen=True)
class Circle:
    x: float
    y: float
    radius: float
    paint: Paint


@dataclass(frozen=True)
class Path:
    start: Point
    segments: tuple[Segment, ...]
    paint: Paint
    closed: bool = False


@dataclass(frozen=True)
class Text:
    """One line, with the middle of its capitals at `y`."""

    x: float
    y: float
    text: str
    size: float
    colour: str = INK
    bold: bool = False
    anchor: Literal["start", "middle", "end"] = "middle"

    @property
    def baseline(self) -> float:
        return self.y + self.size * 0.355


@dataclass(frozen=True)
class Image:
    """A JPEG, stretched over a rectangle."""

    x: float
    y: float
    width: float
    height: float
    jpeg: bytes


Shape = Rect | Circle | Path | Text | Image


@dataclass(frozen=True)
class Scene:
    """Shapes in painting order, within a box that starts at `left`, `top`."""

    width: float
    height: float
    shapes: tuple[Shape, ...]
    left: float = 0
    top: float = 0

    @classmethod
    def around(cls, width: float, height: float, shapes: list[Shape], margin: float) -> "Scene":
        """A scene with a margin on all sides of a drawing that starts at 0,0."""
        return cls(width + 2 * margin, height + 2 * margin, tuple(shapes), -margin, -margin)


def polyline(points: list[Point], paint: Paint, *, closed: bool = False) -> Path:
    return Path(points[0], tuple((point,) for point in points[1:]), paint, closed)
