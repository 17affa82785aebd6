"""Mazes of a given level.

Left to itself, a carving style gives much the same number of decisions every time, so trying again
would never reach most levels. Here the route comes first. Then *doors* open along it, as many as
the level asks for, and the style carves a *branch* behind each. Loops come last, and only where
they make no short cut, so the doors are exactly the decisions.
"""

from dataclasses import dataclass

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import GaveUp, InvalidInput
from puzzlewright.core.options import option
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import LEVELS, Level, Size, level_name
from puzzlewright.core.words import gettext, marked, ngettext
from puzzlewright.kinds.maze import rules
from puzzlewright.kinds.maze.carve import STYLES, Quarry, Wall
from puzzlewright.kinds.maze.rate import floors
from puzzlewright.kinds.maze.rules import START, Board

_SMALLEST = 2
_CELLS_A_LOOP = 8
_USUAL_SIZES = {
    rules.SQUARE: (Size(8, 8), Size(10, 10), Size(16, 16), Size(24, 24)),
    rules.TRI: (Size(11, 7), Size(17, 10), Size(25, 15), Size(35, 21)),
}
_PULLS = ((35, 80), (20, 60), (15, 50), (5, 40))
"""For each level, the least and greatest percentage of steps that head straight for a lure."""


@dataclass(frozen=True)
class Options:
    grid: str = option(rules.SQUARE, "The shape of the cells.", rules.GRIDS)
    style: str = option("backtracker", "How the passages are carved.", tuple(STYLES))
    loops: int = option(0, f"How many loops, up to one for every {_CELLS_A_LOOP} cells.")


def generate(size: Size | None, level: Level, options: Options, rng: Rng, budget: Budget) -> Board:
    rung = LEVELS.index(level)
    size = size or _USUAL_SIZES[options.grid][rung]
    size.require(_SMALLEST, rules.LARGEST, marked("A new maze"))
    most = size.area // _CELLS_A_LOOP
    if not 0 <= options.loops <= most:
        raise InvalidInput(
            gettext(
                "`loops` runs from 0 to {most:,} at {size}, not {loops:,}.",
                most=most,
                size=size,
                loops=options.loops,
            )
        )
    medium, hard, expert = floors(size)
    bounds = (medium // 2, medium, hard, expert, expert * 4 // 3)
    decisions = range(bounds[rung], bounds[rung + 1])
    tries = _tries(size)
    for attempt in range(tries):
        budget.check()
        quarry = Quarry(size, options.grid)
        route = _wander(quarry, rng.between(*_PULLS[rung]), rng)
        # A route that fills the board leaves only stubs for branches, so it is a last resort.
        if len(route) > max(size.area // 3, sum(size) * 3 // 2) and attempt < tries // 2:
            continue
        for wall in route:
            quarry.open(wall)
        doors = _choose_doors(quarry, route, decisions, rng)
        if doors is None:
            continue
        for door in doors:
            quarry.open(door)
        STYLES[options.style](quarry, [root for _, _, root in doors], rng)
        if _open_loops(quarry, route, options.loops, rng):
            return Board(size, options.grid, bytes(quarry.openings))
    if options.loops:
        raise GaveUp(
            ngettext(
                "No {level} {size} maze with {count:,} loop turned up. Try another size or level.",
                "No {level} {size} maze with {count:,} loops turned up. Try another size or level.",
                options.loops,
                level=level_name(level),
                size=size,
            )
        )
    raise GaveUp(
        gettext(
            "No {level} {size} maze turned up. Try another size or level.",
            level=level_name(level),
            size=size,
        )
    )


def _tries(size: Size) -> int:
    """A small maze is cheap to try, and needs more luck."""
    return max(40, min(2000, 200_000 // size.area))


def _wander(quarry: Quarry, pull: int, rng: Rng) -> list[Wall]:
    """The walls that a route crosses: a depth-first walk, drawn to two random lures on its way."""
    width, area = quarry.size.width, quarry.size.area
    goal = area - 1
    lures = [rng.below(area), rng.below(area)]
    lures.sort(key=lambda cell: -sum(divmod(cell, width)))
    lures.insert(0, goal)

    def distance_to_lure(wall: Wall) -> int:
        (y, x), (lure_y, lure_x) = divmod(wall[2], width), divmod(lures[-1], width)
        return (x - lure_x) ** 2 + (y - lure_y) ** 2

    route: list[Wall] = []
    cell = START
    while cell != goal:
        quarry.free[cell] = False
        while not quarry.free[lures[-1]]:
            lures.pop()
        if walls := quarry.walls_to_free_cells(cell):
            pulled = rng.below(100) < pull
            route.append(min(walls, key=distance_to_lure) if pulled else rng.choice(walls))
            cell = route[-1][2]
        else:
            cell = route.pop()[0]
    quarry.free = bytearray([True]) * area
    return route


def _choose_doors(
    quarry: Quarry, route: list[Wall], decisions: range, rng: Rng
) -> list[Wall] | None:
    """Doors that reach every free cell and make a fitting number of decisions, if there are any."""
    candidates = [wall for cell, _, _ in route for wall in quarry.walls_to_free_cells(cell)]
    if len(candidates) < decisions.start:
        return None
    rng.shuffle(candidates)
    goal = quarry.size.area - 1
    doors = _one_into_each_pocket(quarry, candidates + quarry.walls_to_free_cells(goal))
    forks = {cell for cell, _, _ in doors} - {goal}
    roots = {root for _, _, root in doors}
    wanted = rng.choice(decisions)
    for door in candidates:
        cell, _, root = door
        if len(forks) < wanted and cell not in forks and root not in roots:
            doors.append(door)
            forks.add(cell)
            roots.add(root)
    return doors if len(forks) in decisions else None


def _one_into_each_pocket(quarry: Quarry, candidates: list[Wall]) -> list[Wall]:
    """The route cuts the free cells into pockets. These are the first doors into each."""
    shut_in = quarry.free.copy()
    doors = []
    for door in candidates:
        if shut_in[door[2]]:
            doors.append(door)
            shut_in[door[2]] = False
            pocket = [door[2]]
            for cell in pocket:
                for _, stride in quarry.ways[quarry.inner[cell]]:
                    if shut_in[cell + stride]:
                        shut_in[cell + stride] = False
                        pocket.append(cell + stride)
    return doors


def _open_loops(quarry: Quarry, route: list[Wall], count: int, rng: Rng) -> bool:
    """Open this many more walls, if that can be done without a short cut.

    A loop within one branch is always safe. Two branches may be joined once, and to no third,
    where even a straight walk through the join would be longer than the route between their doors.
    """
    if not count:
        return True
    cells = [START, *(beyond for _, _, beyond in route)]
    places = _places_on_route(quarry, cells)
    off_route = bytearray(cell != cells[place] for cell, place in enumerate(places))
    walls = quarry.walls_among(off_route)
    rng.shuffle(walls)

    def straight_to_door(cell: int) -> int:
        (y, x), (door_y, door_x) = (
            divmod(end, quarry.size.width) for end in (cell, cells[places[cell]])
        )
        return abs(x - door_x) + abs(y - door_y)

    joined: set[int] = set()
    for wall in walls:
        cell, _, beyond = wall
        near, far = places[cell], places[beyond]
        if near != far:
            detour = straight_to_door(cell) + 1 + straight_to_door(beyond)
            if detour <= abs(near - far) or near in joined or far in joined:
                continue
            joined |= {near, far}
        quarry.open(wall)
        count -= 1
        if not count:
            return True
    return False


def _places_on_route(quarry: Quarry, route_cells: list[int]) -> list[int]:
    """For each cell, how far along the route its branch leaves it."""
    places = [-1] * quarry.size.area
    for place, cell in enumerate(route_cells):
        places[cell] = place
    queue = route_cells.copy()
    for cell in queue:
        for _, stride in quarry.ways[quarry.openings[cell]]:
            if places[cell + stride] < 0:
                places[cell + stride] = places[cell]
                queue.append(cell + stride)
    return places
