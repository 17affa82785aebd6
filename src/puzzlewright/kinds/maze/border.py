"""The edge of a maze's cells: its loops, and the gates through it."""

import functools
import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlewright.core.values import Size
from puzzlewright.kinds.maze.board import ABSENT, Board
from puzzlewright.kinds.maze.grids import OUTSIDE, Grid, grid_of
from puzzlewright.media.scene import Point

Side = tuple[int, int]
"""A cell, and one of its sides."""

_BLANK = bytes(value & ABSENT for value in range(256))


class Gate(NamedTuple):
    side: Side
    middle: Point
    outwards: Point
    """Of length 1."""
    room: float
    """How far it is clear that way, up to the longest arrow."""


class Border:
    """A *loop* is sides with the maze on their right. Those that are not `outer` ring holes."""

    def __init__(self, grid: Grid, blank: bytes) -> None:
        self.grid = grid
        self.loops = list(_loops(grid, blank))
        self.outer = [loop for loop in self.loops if _area(self.points(loop)) > 0]
        self._lines = [grid.side(*side) for loop in self.loops for side in loop]
        xs, ys = zip(*(start for start, _ in self._lines), strict=True)
        self.left, self.top, self.right, self.bottom = min(xs), min(ys), max(xs), max(ys)
        self.middle = (self.left + self.right) / 2, (self.top + self.bottom) / 2
        self.longest_arrow = max(1.2, (self.right - self.left + self.bottom - self.top) / 32)

    def cells(self) -> list[int]:
        """Those that could have a gate."""
        return sorted({cell for loop in self.outer for cell, _ in loop})

    def points(self, sides: Sequence[Side]) -> list[Point]:
        return [self.grid.side(*sides[0])[0], *(self.grid.side(*side)[1] for side in sides)]

    def gate(self, cell: int) -> Gate | None:
        """The best side for a way in or out: one with room, that faces away from the middle."""

        def merit(gate: Gate) -> tuple[float, float, float]:
            (x, y), (across, down) = gate.middle, gate.outwards
            facing = across * (x - self.middle[0]) / (self.right - self.left)
            facing += down * (y - self.middle[1]) / (self.bottom - self.top)
            return gate.room, round(facing, 3), abs(across)

        sides = (side for loop in self.outer for side in loop if side[0] == cell)
        return max(map(self._gate, sides), key=merit, default=None)

    def _gate(self, side: Side) -> Gate:
        (x1, y1), (x2, y2) = self.grid.side(*side)
        length = math.hypot(x2 - x1, y2 - y1)
        middle, outwards = ((x1 + x2) / 2, (y1 + y2) / 2), ((y2 - y1) / length, (x1 - x2) / length)
        hits = (_reach(middle, outwards, *line) for line in self._lines)
        return Gate(side, middle, outwards, min(self.longest_arrow, min(hits) - 0.2))


def border_of(board: Board) -> Border:
    return _border(board.grid, board.size, board.openings.translate(_BLANK))


@functools.lru_cache(maxsize=4)
def _border(name: str, size: Size, blank: bytes) -> Border:
    return Border(grid_of(name, size), blank)


def _loops(grid: Grid, blank: bytes) -> Iterator[list[Side]]:
    around = grid.around

    def is_edge(cell: int, side: int) -> bool:
        if (other := around[cell][side]) == OUTSIDE:
            return grid.has_side(cell, side)
        return blank[other] == ABSENT

    def following(cell: int, side: int) -> Side:
        """Turn about the corner where a side ends, through the cells that meet there."""
        while not is_edge(cell, side := (side + 1) % len(around[cell])):
            if (other := around[cell][side]) != OUTSIDE:
                cell, side = other, around[other].index(cell)
        return cell, side

    left = {
        (cell, side): None
        for cell, neighbours in enumerate(around)
        if blank[cell] != ABSENT
        for side, other in enumerate(neighbours)
        if (other == OUTSIDE or blank[other]) and is_edge(cell, side)
    }
    for here in list(left):
        loop = []
        while here in left:
            del left[here]
            loop.append(here)
            here = following(*here)
        if loop:
            yield loop


def _area(points: list[Point]) -> float:
    return sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in itertools.pairwise(points)) / 2


def _reach(origin: Point, heading: Point, start: Point, end: Point) -> float:
    """How far a ray goes before it meets a line."""
    (x, y), (across, down) = origin, heading
    aside = [(px - x) * down - (py - y) * across for px, py in (start, end)]
    ahead = min((px - x) * across + (py - y) * down for px, py in (start, end))
    return ahead if aside[0] * aside[1] < 1e-6 and ahead > 1e-6 else math.inf
