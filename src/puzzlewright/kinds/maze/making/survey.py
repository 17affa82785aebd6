"""How well a maze misleads.

The *crow* is a walker who goes depth first, and always tries the open cell that is nearest the
goal as the crow flies. In a maze without loops it follows the route, and enters the whole of each
branch whose door *tempts* it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from puzzlewright.core.values import Level
from puzzlewright.kinds.maze.board import Board
from puzzlewright.kinds.maze.grids import SIDES_IN, Grid
from puzzlewright.kinds.maze.making.ground import Ground, apart

_A_TIE = 0.02


class Standard(NamedTuple):
    """The least that a maze must do."""

    astray: int
    """Cells off the route that the crow enters."""
    steps: int


def standard(ground: Ground, level: Level, start: int, goal: int) -> Standard:
    direct = ground.direct_way(start, goal)
    if level == "easy":
        return Standard(-(-len(ground.cells) // 20), -(-direct * 7 // 5))
    return Standard(-(-len(ground.cells) // 10), -(-direct * 3 // 2))


def tempts(grid: Grid, door: int, onward: int, goal: int) -> bool:
    """Whether a door is plainly nearer the goal than the way on, by eye and by column and row."""
    return all(
        apart(at(door), at(goal)) + _A_TIE < apart(at(onward), at(goal))
        for at in (grid.centre, grid.place)
    )


class Survey:
    """Of a maze without loops. A *place* is a number of steps along the route."""

    def __init__(self, board: Board, route: Sequence[int]) -> None:
        self.board, self.route = board, route
        grid, openings, around = board.layout, board.openings, board.layout.around
        self.decisions = sum(board.choices(cell) > 1 for cell in route[:-1])
        self.places = [-1] * len(openings)
        """For each cell, the place at which its branch leaves the route."""
        self.astray = [0] * len(route)
        """For each place, the cells that the crow enters from it."""
        self.branches: list[list[int]] = []
        """The cells of each, from the one behind its door."""
        for place, cell in enumerate(route):
            self.places[cell] = place
        for place, fork in enumerate(route):
            for side in SIDES_IN[openings[fork]]:
                if self.places[door := around[fork][side]] < 0:
                    self.branches.append(branch := self._mark_branch(door, place))
                    if fork != board.goal and tempts(grid, door, route[place + 1], board.goal):
                        self.astray[place] += len(branch)

    def _mark_branch(self, door: int, place: int) -> list[int]:
        places, openings, around = self.places, self.board.openings, self.board.layout.around
        branch, places[door] = [door], place
        for cell in branch:
            for side in SIDES_IN[openings[cell]]:
                if places[other := around[cell][side]] < 0:
                    places[other] = place
                    branch.append(other)
        return branch

    def merit(self, least: Standard) -> float:
        """1 where it meets the standard. A wrong turn counts for more than length."""
        astray, steps = sum(self.astray), len(self.route) - 1
        shares = min(1, astray / least.astray), min(1, steps / least.steps)
        return (2 * bool(astray) + sum(shares)) / 4
