"""Carving styles. Each grows trees from some roots, until no free cell is left."""

from collections.abc import Callable

from puzzlewright.core.rng import Rng
from puzzlewright.kinds.maze.making.ground import Ground
from puzzlewright.kinds.maze.making.islands import Groups

Wall = tuple[int, int]
"""Two cells that are neighbours."""

_TURN = (4, 16)
"""The steps that a tree grows at a time. One by one, neighbours would march in straight lines."""


class Quarry:
    """A maze in the making. A cell is *free* until a passage reaches it."""

    def __init__(self, ground: Ground) -> None:
        self.ground = ground
        self.near, self.around = ground.near, ground.grid.around
        self.openings = bytearray(ground.blank)
        self.free = bytearray(ground.present)

    def free_neighbours(self, cell: int) -> list[int]:
        free = self.free
        return [other for other in self.near[cell] if free[other]]

    def walls_among(self, chosen: bytearray) -> list[Wall]:
        """Each standing wall between two of the chosen cells, once."""
        return [
            (cell, other)
            for cell in self.ground.cells
            if chosen[cell]
            for side, other in enumerate(self.around[cell])
            if other > cell and chosen[other] and not self.openings[cell] >> side & 1
        ]

    def open(self, cell: int, other: int) -> None:
        self.openings[cell] |= 1 << self.around[cell].index(other)
        self.openings[other] |= 1 << self.around[other].index(cell)
        self.free[cell] = self.free[other] = False

    def close(self, cell: int, other: int) -> None:
        self.openings[cell] ^= 1 << self.around[cell].index(other)
        self.openings[other] ^= 1 << self.around[other].index(cell)


def backtracker(quarry: Quarry, roots: list[int], rng: Rng) -> None:
    """Long, winding corridors. The trees take turns, so that no one of them takes all the room."""
    trails = [[root] for root in roots]
    while trails:
        for trail in trails:
            steps = rng.between(*_TURN)
            while trail and steps:
                if choices := quarry.free_neighbours(trail[-1]):
                    quarry.open(trail[-1], beyond := rng.choice(choices))
                    trail.append(beyond)
                    steps -= 1
                else:
                    trail.pop()
        trails = [trail for trail in trails if trail]


def prim(quarry: Quarry, roots: list[int], rng: Rng) -> None:
    """Bushy branches with many short dead ends."""
    frontier = [(root, other) for root in roots for other in quarry.free_neighbours(root)]
    while frontier:
        chosen = rng.below(len(frontier))
        (cell, beyond), frontier[chosen] = frontier[chosen], frontier[-1]
        frontier.pop()
        if quarry.free[beyond]:
            quarry.open(cell, beyond)
            frontier += [(beyond, other) for other in quarry.free_neighbours(beyond)]


def kruskal(quarry: Quarry, roots: list[int], rng: Rng) -> None:
    """An even texture with no grain, from walls that fall in a random order."""
    groups, in_play = Groups(len(quarry.free)), quarry.free.copy()
    for root in roots:
        groups.join(roots[0], root)  # The roots are joined already, by way of the route.
        in_play[root] = True
    walls = quarry.walls_among(in_play)
    rng.shuffle(walls)
    for wall in walls:
        if groups.join(*wall):
            quarry.open(*wall)


STYLES: dict[str, Callable[[Quarry, list[int], Rng], None]] = {
    "backtracker": backtracker,
    "prim": prim,
    "kruskal": kruskal,
}
