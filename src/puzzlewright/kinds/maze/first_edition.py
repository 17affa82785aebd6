"""Edition 1 of the dailies. What it makes must never change, so it shares nothing that may.

It lays a *route* across a square of squares, opens *doors* along it, and carves a branch behind
each. A *wall* is a cell, the bit of one of its sides, and the cell beyond.
"""

import itertools
from datetime import date

from puzzlewright.core.budget import Budget
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Level, Size
from puzzlewright.kinds.maze.board import Board

Wall = tuple[int, int, int]

_OPPOSITE = {1: 4, 2: 8, 4: 1, 8: 2}
_RECIPES = {
    "easy": (8, range(2, 5), (35, 80), 2000),
    "medium": (10, range(6, 13), (20, 60), 2000),
    "hard": (16, range(21, 32), (15, 50), 781),
    "expert": (24, range(48, 64), (5, 40), 347),
}
"""The side, the decisions, the percentage of steps that head for a lure, and the tries."""


class _Quarry:
    def __init__(self, side: int) -> None:
        self.side = side
        self.openings = bytearray(side * side)
        self.free = bytearray([True]) * (side * side)

    def walls_to(self, cell: int, chosen: bytearray) -> list[Wall]:
        y, x = divmod(cell, side := self.side)
        ways = ((1, -side, y), (2, 1, x < side - 1), (4, side, y < side - 1), (8, -1, x))
        return [(cell, bit, cell + by) for bit, by, inner in ways if inner and chosen[cell + by]]

    def open(self, wall: Wall) -> None:
        cell, bit, beyond = wall
        self.openings[cell] |= bit
        self.openings[beyond] |= _OPPOSITE[bit]
        self.free[cell] = self.free[beyond] = False


def daily(day: date, level: Level, series: str, budget: Budget) -> Board:
    rng = Rng("daily", "maze", 1, day.isoformat(), level, series)
    side, decisions, pulls, tries = _RECIPES[level]
    for attempt in itertools.count():
        budget.check()
        route = _wander(_Quarry(side), rng.between(*pulls), rng)
        if len(route) > max(side * side // 3, side * 3) and attempt < tries // 2:
            continue
        quarry = _Quarry(side)
        for wall in route:
            quarry.open(wall)
        if doors := _choose_doors(quarry, route, decisions, rng):
            for door in doors:
                quarry.open(door)
            _carve(quarry, [root for _, _, root in doors], rng)
            break
    return Board.plain(Size(side, side), "square", bytes(quarry.openings))


def _wander(quarry: _Quarry, pull: int, rng: Rng) -> list[Wall]:
    side, goal = quarry.side, len(quarry.free) - 1
    lures = [rng.below(goal + 1), rng.below(goal + 1)]
    lures.sort(key=lambda cell: -sum(divmod(cell, side)))
    lures.insert(0, goal)

    def distance_to_lure(wall: Wall) -> int:
        (y, x), (lure_y, lure_x) = divmod(wall[2], side), divmod(lures[-1], side)
        return (x - lure_x) ** 2 + (y - lure_y) ** 2

    route: list[Wall] = []
    cell = 0
    while cell != goal:
        quarry.free[cell] = False
        while not quarry.free[lures[-1]]:
            lures.pop()
        if walls := quarry.walls_to(cell, quarry.free):
            pulled = rng.below(100) < pull
            route.append(min(walls, key=distance_to_lure) if pulled else rng.choice(walls))
            cell = route[-1][2]
        else:
            cell = route.pop()[0]
    return route


def _choose_doors(
    quarry: _Quarry, route: list[Wall], decisions: range, rng: Rng
) -> list[Wall] | None:
    candidates = [wall for cell, _, _ in route for wall in quarry.walls_to(cell, quarry.free)]
    if len(candidates) < decisions.start:
        return None
    rng.shuffle(candidates)
    goal, shut_in, doors = len(quarry.free) - 1, quarry.free.copy(), []
    for door in candidates + quarry.walls_to(goal, quarry.free):
        if shut_in[door[2]]:
            doors.append(door)
            shut_in[door[2]] = False
            pocket = [door[2]]
            for cell in pocket:
                for _, _, beyond in quarry.walls_to(cell, shut_in):
                    shut_in[beyond] = False
                    pocket.append(beyond)
    forks, roots = {cell for cell, _, _ in doors} - {goal}, {root for _, _, root in doors}
    wanted = rng.choice(decisions)
    for door in candidates:
        if len(forks) < wanted and door[0] not in forks and door[2] not in roots:
            doors.append(door)
            forks.add(door[0])
            roots.add(door[2])
    return doors if len(forks) in decisions else None


def _carve(quarry: _Quarry, roots: list[int], rng: Rng) -> None:
    trails = [[root] for root in roots]
    while trails := [trail for trail in trails if trail]:
        for trail in trails:
            while trail and not (walls := quarry.walls_to(trail[-1], quarry.free)):
                trail.pop()
            if trail:
                quarry.open(wall := rng.choice(walls))
                trail.append(wall[2])
