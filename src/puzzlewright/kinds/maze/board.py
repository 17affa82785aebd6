"""A maze: a grid, the sides that are open, and its ends. A state is the walker's cell."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from puzzlewright.core.values import Cell, Size
from puzzlewright.kinds.maze.grids import SIDES_IN, Grid, grid_of

SMALLEST, LARGEST = 1, 500

ABSENT = 0x80
"""In place of the open sides of a cell that is no part of the maze."""
CUT_OFF = -1
"""In place of the distance to a cell that can't be reached."""

State = int


@dataclass(frozen=True)
class Board:
    size: Size
    grid: str
    openings: bytes
    """For each cell, the sum of its open sides, or `ABSENT`."""
    start: State
    goals: tuple[State, ...]
    """In order. Reaching any one of them solves it."""

    @classmethod
    def plain(cls, size: Size, grid: str, openings: bytes) -> "Board":
        """A maze that is walked from its first cell to its last."""
        return cls(size, grid, openings, 0, (len(openings) - 1,))

    @property
    def layout(self) -> Grid:
        return grid_of(self.grid, self.size)

    @property
    def goal(self) -> State:
        return self.goals[0]

    def cell(self, index: int) -> Cell:
        return self.layout.place(index)

    def cells(self) -> list[int]:
        return [cell for cell, sides in enumerate(self.openings) if sides != ABSENT]

    @cached_property
    def from_start(self) -> Sequence[int]:
        return self.distances([self.start])

    @cached_property
    def to_goal(self) -> Sequence[int]:
        return self.distances(self.goals)

    def distances(self, sources: Iterable[int]) -> list[int]:
        """The steps to each cell from the nearest of these, or `CUT_OFF`."""
        openings, around = self.openings, self.layout.around
        steps = [CUT_OFF] * len(openings)
        queue = list(sources)
        for cell in queue:
            steps[cell] = 0
        for cell in queue:
            further, neighbours = steps[cell] + 1, around[cell]
            for side in SIDES_IN[openings[cell]]:
                if steps[other := neighbours[side]] == CUT_OFF:
                    steps[other] = further
                    queue.append(other)
        return steps

    def exits(self, cell: int) -> dict[str, int]:
        """Each legal move from a cell, and the cell that it reaches."""
        layout = self.layout
        moves, neighbours = layout.moves(cell), layout.neighbours(cell)
        return {moves[side]: neighbours[side] for side in SIDES_IN[self.openings[cell]]}

    def choices(self, cell: int) -> int:
        """How many ways lead on from a cell of the route, leaving out the way in."""
        return self.openings[cell].bit_count() - (cell != self.start)

    def __getstate__(self) -> dict[str, object]:
        """Distances are quicker to find again than to send to another process."""
        return {name: getattr(self, name) for name in self.__dataclass_fields__}
