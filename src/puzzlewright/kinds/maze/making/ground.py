"""The ground for a new maze: the cells of a grid that lie inside an outline, and its two ends."""

import functools
import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from puzzlewright.core.values import Size
from puzzlewright.kinds.maze.board import ABSENT, Board
from puzzlewright.kinds.maze.border import Border
from puzzlewright.kinds.maze.grids import OUTSIDE, grid_of
from puzzlewright.kinds.maze.making.islands import Mending, mend
from puzzlewright.kinds.maze.rate import span_of
from puzzlewright.media.scene import Point

if TYPE_CHECKING:
    from puzzlewright.kinds.maze.making.stencils import Stencil


class Ground:
    def __init__(self, name: str, size: Size, stencil: "Stencil | None") -> None:
        self.grid = grid = grid_of(name, size)
        self.present, self.mending = bytes([True]) * grid.count, Mending()
        self.line_height = math.inf
        """Of a word's letters, in corridors."""
        if stencil and stencil.capital:
            self.line_height = stencil.capital * stencil.scale(grid)
        if stencil:
            self.present, self.mending = mend(grid.around, stencil.inked(grid))
        self.blank = bytes(0 if here else ABSENT for here in self.present)
        self.cells = [cell for cell, here in enumerate(self.present) if here]
        self.near = [self._present_among(neighbours) for neighbours in grid.around]

    def _present_among(self, neighbours: Sequence[int]) -> Sequence[int]:
        kept = [other for other in neighbours if other != OUTSIDE and self.present[other]]
        return neighbours if len(kept) == len(neighbours) else kept

    @functools.cached_property
    def span(self) -> int:
        return span_of(self.grid, self.cells) if ABSENT in self.blank else sum(self.grid.size)

    @functools.cached_property
    def border(self) -> Border:
        return Border(self.grid, self.blank)

    @functools.cached_property
    def border_cells(self) -> list[int]:
        return self.border.cells()

    @functools.cached_property
    def corners(self) -> tuple[int, int]:
        """The cells of the border that lie farthest to the top left and to the bottom right."""
        if ABSENT not in self.blank and self.grid.count == self.grid.size.area:
            return 0, self.grid.count - 1
        border = self.border
        return self._corner(border.left, border.top), self._corner(border.right, border.bottom)

    @functools.cached_property
    def other_corners(self) -> tuple[int, int]:
        border = self.border
        return self._corner(border.right, border.top), self._corner(border.left, border.bottom)

    @functools.cached_property
    def top_and_centre(self) -> tuple[int, int]:
        """The centre is the cell nearest the middle, of those that lie well inside."""
        depths = self._steps_from([cell for loop in self.border.loops for cell, _ in loop])
        deepest = max(depths.values())
        inside = [cell for cell in self.cells if 2 * depths[cell] >= deepest]
        top = self._nearest(self.border_cells, (self.border.middle[0], self.border.top))
        return top, self._nearest([cell for cell in inside if cell != top], self.border.middle)

    @functools.cached_property
    def longest_step(self) -> float:
        centres = self.grid.centres
        steps = ((centres[cell], centres[to]) for cell in self.cells for to in self.near[cell])
        return max(apart(*step) for step in steps)

    @functools.lru_cache(maxsize=4)  # noqa: B019
    def direct_way(self, start: int, goal: int) -> int:
        """The steps between two cells if there were no walls."""
        return self._steps_from([start])[goal]

    def placing(self, *ends: int) -> float:
        """1 if two cells of the border look far apart, and each has room for a whole arrow."""
        border = self.border
        far = 0.4 * apart((border.left, border.top), (border.right, border.bottom))
        rooms = (gate.room / border.longest_arrow for gate in map(border.gate, ends) if gate)
        return min(apart(*map(self.grid.centre, ends)) / far, *rooms)

    def board(self, openings: bytearray, start: int, goal: int) -> Board:
        return Board(self.grid.size, self.grid.name, bytes(openings), start, (goal,))

    def _corner(self, x: float, y: float) -> int:
        """Among words it is on the first line or the last, however short that is."""
        centres = self.grid.centres
        line = [cell for cell in self.border_cells if abs(centres[cell][1] - y) < self.line_height]
        return self._nearest(line or self.border_cells, (x, y))

    def _nearest(self, cells: list[int], point: Point) -> int:
        """As if the ground were square, so that a long side counts no more than a short one."""
        border = self.border
        aspect = (border.right - border.left) / (border.bottom - border.top)

        def distance(cell: int) -> float:
            x, y = self.grid.centres[cell]
            return round(math.hypot(x - point[0], (y - point[1]) * aspect), 6)

        return min(cells, key=distance)

    def _steps_from(self, sources: list[int]) -> dict[int, int]:
        steps = dict.fromkeys(sources, 0)
        queue = list(steps)
        for cell in queue:
            for other in self.near[cell]:
                if other not in steps:
                    steps[other] = steps[cell] + 1
                    queue.append(other)
        return steps


ground_of = functools.lru_cache(maxsize=2)(Ground)


def apart(one: Point, other: Point) -> float:
    """Unlike `math.dist`, this is the same to the last bit in every Python."""
    across, down = one[0] - other[0], one[1] - other[1]
    return math.sqrt(across * across + down * down)
