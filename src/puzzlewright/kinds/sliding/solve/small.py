"""Shortest solutions of small boards, in plain Python."""

from puzzlewright.core.allowance import Allowance
from puzzlewright.core.values import Size
from puzzlewright.kinds.sliding import rules
from puzzlewright.kinds.sliding.rules import GAP, State

SMALL_CELLS = 9
"""Up to this many cells, a search from both ends needs no tables."""

PLAIN_STATES = Allowance(300_000)

Trails = dict[State, tuple[int, ...]]
"""The tiles that slide on the way from one end to each state."""


def meet_in_the_middle(size: Size, start: State, goal: State) -> list[int]:
    """The shortest solution in which the gap's way comes first in reading order. One must exist."""
    outward: Trails = {start: ()}
    homeward: Trails = {goal: ()}
    front, back = [start], [goal]
    while not any(state in homeward for state in front):
        if len(front) <= len(back):
            front = _next_layer(size, front, outward)
        else:
            back = _next_layer(size, back, homeward)
    PLAIN_STATES.spend(len(outward) + len(homeward))
    state = next(state for state in front if state in homeward)
    tiles = list(outward[state])
    while state != goal:
        tile, state = next(
            (tile, reached)
            for tile, reached in _slides(size, state)
            if reached in homeward and len(homeward[reached]) < len(homeward[state])
        )
        tiles.append(tile)
    return tiles


def _next_layer(size: Size, layer: list[State], trails: Trails) -> list[State]:
    following = []
    for state in layer:
        for tile, reached in _slides(size, state):
            if reached not in trails:
                trails[reached] = (*trails[state], tile)
                following.append(reached)
    return following


def _slides(size: Size, state: State) -> list[tuple[int, State]]:
    gap = state.index(GAP)
    return [(state[cell], rules.swapped(state, cell, gap)) for cell in rules.neighbours(size)[gap]]
