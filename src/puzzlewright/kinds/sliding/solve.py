"""Choosing a search by the size of the board."""

from puzzlewright.core.budget import Budget
from puzzlewright.core.values import Size
from puzzlewright.kinds.sliding import rules
from puzzlewright.kinds.sliding.rules import GAP, State

SMALL_CELLS = 9
"""Up to this many cells, plain Python is done before a compiled search would have loaded."""
OPTIMAL_CELLS = 16


def solve(size: Size, state: State, budget: Budget) -> tuple[list[int], bool]:
    """The tiles to slide, and whether no shorter solution exists."""
    rules.require_solvable(size, state)
    if state == rules.goal(size):
        return [], True
    if size.area <= SMALL_CELLS:
        return meet_in_the_middle(size, state, rules.goal(size)), True
    if size.area <= OPTIMAL_CELLS:
        from puzzlewright.kinds.sliding.patterns import shortest

        return shortest(size, state, budget), True
    from puzzlewright.kinds.sliding.stages import solve_in_stages

    tiles = solve_in_stages(size, state, budget)
    return tiles, len(tiles) == rules.distance(size, state)


def meet_in_the_middle(size: Size, start: State, goal: State) -> list[int]:
    """A shortest solution, by breadth-first search from both ends. One must exist."""
    neighbours = rules.neighbours(size)
    trails: list[dict[State, tuple[int, ...]]] = [{start: ()}, {goal: ()}]
    frontiers = [[start], [goal]]
    while start != goal:
        side = int(len(frontiers[1]) < len(frontiers[0]))
        seen, following = trails[side], []
        for state in frontiers[side]:
            gap = state.index(GAP)
            for cell in neighbours[gap]:
                reached = rules.swapped(state, cell, gap)
                if reached not in seen:
                    seen[reached] = (*seen[state], state[cell])
                    following.append(reached)
                    if reached in trails[1 - side]:
                        return [*trails[0][reached], *reversed(trails[1][reached])]
        frontiers[side] = following
    return []
