"""What every grid tells: its cells, their neighbours, and where they lie.

A *cell* is a number from 0. Its *sides* are numbered clockwise, and side n runs from corner n to
the next. A set of sides is a sum of bits. Lengths are in corridors: any cell holds a circle of
about that diameter.
"""

import functools
import itertools
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from puzzlewright.core.values import Cell, Size
from puzzlewright.media.scene import Paint, Path, Point, polyline

OUTSIDE = -1
"""What lies beyond a side at the edge of the grid, or a side that the cell lacks."""

SIDES_IN = [tuple(side for side in range(6) if bits >> side & 1) for bits in range(256)]


class Grid(ABC):
    name: ClassVar[str]
    compass: ClassVar[tuple[str, ...]]
    """The move across each side."""
    written: ClassVar[int] = 0b1111
    """The sides that a cell's digit tells of. Its neighbours' digits tell of the others."""

    def __init__(self, size: Size) -> None:
        self.size = size
        self.count = size.area

    @property
    @abstractmethod
    def extent(self) -> Point:
        """The width and height of all the cells, which start at 0,0."""

    @classmethod
    @abstractmethod
    def covering(cls, width: float, height: float) -> Size:
        """The size whose extent is nearest to this."""

    @abstractmethod
    def neighbours(self, cell: int) -> Sequence[int]:
        """The cell beyond each side, or `OUTSIDE`."""

    @abstractmethod
    def centre(self, cell: int) -> Point: ...

    @abstractmethod
    def corners(self, cell: int) -> Sequence[Point]:
        """A side that the cell lacks has no length."""

    @abstractmethod
    def place(self, cell: int) -> Cell:
        """The column and row by which people, notes and heatmaps know a cell."""

    @abstractmethod
    def cell_at(self, x: int, y: int) -> int:
        """The cell in a column and row of the grid's size, or `OUTSIDE`."""

    def moves(self, cell: int) -> Sequence[str]:
        return self.compass

    def has_side(self, cell: int, side: int) -> bool:
        return True

    def written_sides(self, cell: int) -> int:
        return self.written

    def symmetries(self) -> list[tuple[Size, Sequence[int]]]:
        """Some ways to turn or reflect the grid: its new size, and where each cell goes."""
        return []

    def thread(self, cells: Sequence[int]) -> list[Point]:
        """Points for a `path` that walks through these cells, clear of the walls."""
        return [self.centre(cell) for cell in cells]

    def path(self, points: list[Point], paint: Paint, *, closed: bool = False) -> Path:
        """A line through these points that follows the grid, with no needless stops."""
        courses = [
            (round(x2 - x1, 3), round(y2 - y1, 3))
            for (x1, y1), (x2, y2) in itertools.pairwise(points)
        ]
        turns = (points[at] for at in range(1, len(courses)) if courses[at - 1] != courses[at])
        return polyline([points[0], *turns, points[-1]], paint, closed=closed)

    def side(self, cell: int, side: int) -> tuple[Point, Point]:
        corners = self.corners(cell)
        return corners[side], corners[(side + 1) % len(corners)]

    @functools.cached_property
    def around(self) -> Sequence[Sequence[int]]:
        """Every cell's `neighbours`, for work on the whole maze."""
        return list(map(self.neighbours, range(self.count)))

    @functools.cached_property
    def centres(self) -> Sequence[Point]:
        return list(map(self.centre, range(self.count)))
