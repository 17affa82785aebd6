"""A rectangle on a page, for laying things out."""

from typing import NamedTuple, Self

from puzzlewright.media.scene import Point


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, margin: float) -> Self:
        x, y, width, height = self
        return type(self)(x + margin, y + margin, width - 2 * margin, height - 2 * margin)
