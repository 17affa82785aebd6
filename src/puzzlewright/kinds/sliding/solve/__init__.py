"""Choosing a search by the size of the board."""

from puzzlewright.core.budget import Budget
from puzzlewright.core.values import Size
from puzzlewright.kinds.sliding import rules
from puzzlewright.kinds.sliding.rules import State
from puzzlewright.kinds.sliding.solve.small import PLAIN_STATES, SMALL_CELLS, meet_in_the_middle
from puzzlewright.kinds.sliding.solve.stages import solve_in_stages

OPTIMAL_CELLS = 16


def solve(size: Size, state: State, budget: Budget) -> tuple[list[int], bool]:
    """The tiles to slide, and whether no shorter solution exists."""
    rules.require_solvable(size, state)
    if state == rules.goal(size):
        return [], True
    if size.area <= OPTIMAL_CELLS:
        return _shortest(size, state, budget), True
    tiles = solve_in_stages(size, state, budget)
    return tiles, len(tiles) == rules.distance(size, state)


def _shortest(size: Size, state: State, budget: Budget) -> list[int]:
    if size.width > size.height:
        # A wide board is a tall one in a mirror, so one set of tables serves both.
        tall, renamed = Size(size.height, size.width), rules.mirror(size)[1]
        tiles = _shortest(tall, rules.mirrored(size, state), budget)
        return [renamed.index(tile) for tile in tiles]
    if size.area <= SMALL_CELLS and PLAIN_STATES.left:
        return meet_in_the_middle(size, state, rules.goal(size))
    from puzzlewright.kinds.sliding.solve.patterns import shortest

    return shortest(size, state, budget)
