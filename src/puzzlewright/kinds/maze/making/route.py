"""The route of a new maze, and the doors along it."""

import itertools

from puzzlewright.core.rng import Rng
from puzzlewright.kinds.maze.board import Board
from puzzlewright.kinds.maze.making.carve import Quarry, Wall
from puzzlewright.kinds.maze.making.ground import Ground
from puzzlewright.kinds.maze.making.islands import Groups, take_region
from puzzlewright.kinds.maze.making.survey import Survey, tempts

_LURES = 3


def wander(ground: Ground, start: int, goal: int, pull: int, rng: Rng) -> list[int]:
    """A depth-first walk, of whose steps `pull` percent head for a random lure, or for the goal."""
    centres, near, free = ground.grid.centres, ground.near, bytearray(ground.present)
    lures = [goal, *(rng.choice(ground.cells) for _ in range(rng.between(_LURES - 1, _LURES)))]

    def distance_to_lure(cell: int) -> float:
        (x, y), (lure_x, lure_y) = centres[cell], centres[lures[-1]]
        return (x - lure_x) * (x - lure_x) + (y - lure_y) * (y - lure_y)

    route = [start]
    while (cell := route[-1]) != goal:
        free[cell] = False
        while not free[lures[-1]]:
            lures.pop()
        choices = [other for other in near[cell] if free[other]]
        if len(choices) > 1 and len(lures) > 1 and goal in choices:
            choices.remove(goal)
        if not choices:
            route.pop()
        elif rng.below(100) < pull:
            route.append(min(choices, key=distance_to_lure))
        else:
            route.append(rng.choice(choices))
    return route


def longest_walk(ground: Ground, board: Board) -> list[int]:
    """The route between the two border cells that are farthest apart, in a maze without loops."""
    start = max(ground.border_cells, key=board.from_start.__getitem__)
    steps = board.distances([start])
    route = [max(ground.border_cells, key=steps.__getitem__)]
    while steps[route[-1]]:
        route.append(min(board.exits(route[-1]).values(), key=steps.__getitem__))
    return route if route[0] < route[-1] else route[::-1]


def close_doors(quarry: Quarry, survey: Survey, count: int) -> None:
    """Join up to so many of the smallest branches to their neighbours, in place of the route."""
    branches = sorted(survey.branches, key=len)
    numbers = {cell: number for number, branch in enumerate(branches) for cell in branch}
    groups = Groups(len(branches))
    for number, branch in enumerate(branches):
        walls = ((cell, other) for cell in branch for other in quarry.near[cell])
        for cell, other in walls:
            if count and other in numbers and groups.join(number, numbers[other]):
                quarry.close(branch[0], survey.route[survey.places[branch[0]]])
                quarry.open(cell, other)
                count -= 1
                break


def choose_doors(quarry: Quarry, route: list[int], wanted: int, rng: Rng) -> list[Wall]:
    """Doors that reach every free cell, at as near to `wanted` forks as can be."""
    grid, goal = quarry.ground.grid, route[-1]
    onward = dict(itertools.pairwise(route))
    candidates = [(cell, root) for cell in onward for root in quarry.free_neighbours(cell)]
    rng.shuffle(candidates)
    # Half the doors are picked to tempt. With more, going against instinct would solve it.
    tempting = (door for door in candidates if tempts(grid, door[1], onward[door[0]], goal))
    candidates[:0] = itertools.islice(tempting, (wanted + 1) // 2)

    # The route cuts the free cells into pockets, and each needs a door.
    shut_in, doors = quarry.free.copy(), []
    for door in (*candidates, *((goal, root) for root in quarry.free_neighbours(goal))):
        if shut_in[door[1]]:
            doors.append(door)
            take_region(quarry.near, shut_in, door[1])
    forks, roots = {cell for cell, _ in doors} - {goal}, {root for _, root in doors}
    for cell, root in candidates:
        if len(forks) < wanted and cell not in forks and root not in roots:
            doors.append((cell, root))
            forks.add(cell)
            roots.add(root)
    return doors
