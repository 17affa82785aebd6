"""Carving styles. Each grows trees from some roots, until no free cell is left."""

from collections.abc import Callable

from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Size
from puzzlewright.kinds.maze import rules
from puzzlewright.kinds.maze.rules import OPPOSITE, E, S

Wall = tuple[int, int, int]
"""A cell, one of its sides, and the cell beyond that side."""


class Quarry:
    """A maze in the making. A cell is *free* until a passage reaches it."""

    def __init__(self, size: Size, grid: str) -> None:
        self.size = size
        self.inner = rules.inner_sides(size, grid)
        self.ways = rules.ways_by_sides(size)
        self.openings = bytearray(size.area)
        self.free = bytearray([True]) * size.area

    def walls_to_free_cells(self, cell: int) -> list[Wall]:
        free = self.free
        return [
            (cell, side, cell + stride)
            for side, stride in self.ways[self.inner[cell]]
            if free[cell + stride]
        ]

    def walls_among(self, chosen: bytearray) -> list[Wall]:
        """Each standing wall between two of the chosen cells, once."""
        return [
            (cell, side, cell + stride)
            for cell, sides in enumerate(self.inner)
            if chosen[cell]
            for side, stride in self.ways[sides & (E | S) & ~self.openings[cell]]
            if chosen[cell + stride]
        ]

    def open(self, wall: Wall) -> None:
        cell, side, beyond = wall
        self.openings[cell] |= side
        self.openings[beyond] |= OPPOSITE[side]
        self.free[cell] = self.free[beyond] = False


def backtracker(quarry: Quarry, roots: list[int], rng: Rng) -> None:
    """Long, winding corridors. The trees take turns, so that no one of them takes all the room."""
    trails = [[root] for root in roots]
    while trails:
        for trail in trails:
            while trail and not (walls := quarry.walls_to_free_cells(trail[-1])):
                trail.pop()
            if trail:
                wall = rng.choice(walls)
                quarry.open(wall)
                trail.append(wall[2])
        trails = [trail for trail in trails if trail]


def prim(quarry: Quarry, roots: list[int], rng: Rng) -> None:
    """Bushy branches with many short dead ends."""
    frontier = [wall for root in roots for wall in quarry.walls_to_free_cells(root)]
    while frontier:
        chosen = rng.below(len(frontier))
        wall, frontier[chosen] = frontier[chosen], frontier[-1]
        frontier.pop()
        if quarry.free[wall[2]]:
            quarry.open(wall)
            frontier += quarry.walls_to_free_cells(wall[2])


def kruskal(quarry: Quarry, roots: list[int], rng: Rng) -> None:
    """An even texture with no grain, from walls that fall in a random order."""
    parents = list(range(quarry.size.area))
    in_play = quarry.free.copy()
    for root in roots:
        parents[root] = roots[0]  # The roots are joined already, by way of the route.
        in_play[root] = True

    def leader(cell: int) -> int:
        while (parent := parents[cell]) != cell:
            parents[cell] = parents[parent]
            cell = parents[parent]
        return cell

    walls = quarry.walls_among(in_play)
    rng.shuffle(walls)
    for wall in walls:
        near, far = leader(wall[0]), leader(wall[2])
        if near != far:
            parents[far] = near
            quarry.open(wall)


STYLES: dict[str, Callable[[Quarry, list[int], Rng], None]] = {
    "backtracker": backtracker,
    "prim": prim,
    "kruskal": kruskal,
}
