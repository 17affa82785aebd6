"""Grids of rows and columns, where a cell is `y * width + x`."""

import math
from collections.abc import Sequence
from itertools import pairwise

from puzzlewright.core.values import Cell, Size
from puzzlewright.kinds.maze.grids.grid import OUTSIDE, Grid
from puzzlewright.media.scene import Point

HALF_ROOT_3 = math.sqrt(3) / 2


class Rows(Grid):
    pitch: Point
    """From one column to the next, and from one row to the next."""
    overhang: Point = (0, 0)
    """How far the last column and row reach beyond their pitch."""

    @property
    def extent(self) -> Point:
        (across, down), (right, below) = self.pitch, self.overhang
        return self.size.width * across + right, self.size.height * down + below

    @classmethod
    def covering(cls, width: float, height: float) -> Size:
        (across, down), (right, below) = cls.pitch, cls.overhang
        return Size(round((width - right) / across), round((height - below) / down))

    def place(self, cell: int) -> Cell:
        y, x = divmod(cell, self.size.width)
        return x, y

    def cell_at(self, x: int, y: int) -> int:
        width, height = self.size
        return y * width + x if 0 <= x < width and 0 <= y < height else OUTSIDE

    def _half_turn(self) -> tuple[Size, Sequence[int]]:
        return self.size, range(self.count - 1, -1, -1)


class Squares(Rows):
    name = "square"
    compass = ("N", "E", "S", "W")
    pitch = (1, 1)

    def neighbours(self, cell: int) -> Sequence[int]:
        width, height = self.size
        y, x = divmod(cell, width)
        return (
            cell - width if y else OUTSIDE,
            cell + 1 if x < width - 1 else OUTSIDE,
            cell + width if y < height - 1 else OUTSIDE,
            cell - 1 if x else OUTSIDE,
        )

    def centre(self, cell: int) -> Point:
        x, y = self.place(cell)
        return x + 0.5, y + 0.5

    def corners(self, cell: int) -> Sequence[Point]:
        x, y = self.place(cell)
        return (x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)

    def symmetries(self) -> list[tuple[Size, Sequence[int]]]:
        width, height = self.size
        mirrored = [x * height + y for y in range(height) for x in range(width)]
        swapped = Size(height, width)
        return [self._half_turn(), (swapped, mirrored), (swapped, mirrored[::-1])]


class Triangles(Rows):
    """A cell points up, and has no N, where x + y is even. The others have no S."""

    name = "tri"
    compass = Squares.compass
    pitch = (HALF_ROOT_3, 1.5)
    overhang = (HALF_ROOT_3, 0)

    def points_up(self, cell: int) -> bool:
        return sum(divmod(cell, self.size.width)) % 2 == 0

    def has_side(self, cell: int, side: int) -> bool:
        return self.compass[side] != ("N" if self.points_up(cell) else "S")

    def neighbours(self, cell: int) -> Sequence[int]:
        (x, y), up = self.place(cell), self.points_up(cell)
        return (
            OUTSIDE if up else self.cell_at(x, y - 1),
            self.cell_at(x + 1, y),
            self.cell_at(x, y + 1) if up else OUTSIDE,
            self.cell_at(x - 1, y),
        )

    def centre(self, cell: int) -> Point:
        x, y = self.place(cell)
        return (x + 1) * HALF_ROOT_3, y * 1.5 + (1 if self.points_up(cell) else 0.5)

    def corners(self, cell: int) -> Sequence[Point]:
        x, y = self.place(cell)
        left, middle, right = x * HALF_ROOT_3, (x + 1) * HALF_ROOT_3, (x + 2) * HALF_ROOT_3
        top, bottom = y * 1.5, (y + 1) * 1.5
        if self.points_up(cell):
            return (middle, top), (middle, top), (right, bottom), (left, bottom)
        return (left, top), (right, top), (middle, bottom), (middle, bottom)

    def symmetries(self) -> list[tuple[Size, Sequence[int]]]:
        return [] if self.points_up(self.count - 1) else [self._half_turn()]


class Hexagons(Rows):
    """Each has a corner at its top. Odd rows lie half a cell to the right."""

    name = "hex"
    compass = ("E", "SE", "SW", "W", "NW", "NE")
    written = 0b111
    pitch = (1, HALF_ROOT_3)
    overhang = (0.5, HALF_ROOT_3 / 3)

    def neighbours(self, cell: int) -> Sequence[int]:
        (x, y), at = self.place(cell), self.cell_at
        east = x + y % 2
        return (
            at(x + 1, y),
            at(east, y + 1),
            at(east - 1, y + 1),
            at(x - 1, y),
            at(east - 1, y - 1),
            at(east, y - 1),
        )

    def centre(self, cell: int) -> Point:
        x, y = self.place(cell)
        return x + 0.5 + y % 2 / 2, (y + 2 / 3) * HALF_ROOT_3

    def corners(self, cell: int) -> Sequence[Point]:
        x, y = self.place(cell)
        left, middle, right = x + y % 2 / 2, x + y % 2 / 2 + 0.5, x + y % 2 / 2 + 1
        top, high, low, bottom = ((3 * y + third) * HALF_ROOT_3 / 3 for third in (0, 1, 3, 4))
        return (
            (right, high),
            (right, low),
            (middle, bottom),
            (left, low),
            (left, high),
            (middle, top),
        )

    def thread(self, cells: Sequence[int]) -> list[Point]:
        """From door to door, which rounds off the sharp turns."""
        centres = list(map(self.centre, cells))
        doors = [((x1 + x2) / 2, (y1 + y2) / 2) for (x1, y1), (x2, y2) in pairwise(centres)]
        return [centres[0], *doors, centres[-1]]

    def symmetries(self) -> list[tuple[Size, Sequence[int]]]:
        return [] if self.size.height % 2 else [self._half_turn()]
