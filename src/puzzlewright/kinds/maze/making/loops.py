"""Loops that make no short cut, and don't let the crow escape its wrong turns."""

from puzzlewright.core.rng import Rng
from puzzlewright.kinds.maze.making.carve import Quarry
from puzzlewright.kinds.maze.making.ground import apart
from puzzlewright.kinds.maze.making.survey import Survey


def open_loops(quarry: Quarry, survey: Survey, count: int, spare: int, rng: Rng) -> bool:
    """Open this many more walls, if that can be done.

    A loop within one branch is always safe. Two branches may be joined once, and to no third,
    where even a straight walk through the join would be longer than the route between their doors.
    The crow may then miss the wrong turns between, so those come out of the `spare` cells.
    """
    route, places, astray = survey.route, survey.places, survey.astray.copy()
    centres = quarry.ground.grid.centres
    walls = quarry.walls_among(
        bytearray(place >= 0 and cell != route[place] for cell, place in enumerate(places))
    )
    rng.shuffle(walls)

    def fewest_steps_to_route(cell: int) -> float:
        return apart(centres[cell], centres[route[places[cell]]]) / quarry.ground.longest_step

    joined: set[int] = set()
    for wall in walls:
        near, far = sorted(places[cell] for cell in wall)
        if near != far:
            if near in joined or far in joined:
                continue
            detour = 1 + sum(map(fewest_steps_to_route, wall))
            if detour <= far - near or (missed := sum(astray[near : far + 1])) > spare:
                continue
            joined |= {near, far}
            spare -= missed
            astray[near : far + 1] = [0] * (far + 1 - near)
        quarry.open(*wall)
        count -= 1
        if not count:
            return True
    return False
