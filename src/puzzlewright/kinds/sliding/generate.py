"""Shuffles of a given level."""

from dataclasses import replace

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import GaveUp
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import LEVELS, Level, Size, level_name
from puzzlewright.core.words import gettext
from puzzlewright.kinds.sliding import rules
from puzzlewright.kinds.sliding.goals import solved_board
from puzzlewright.kinds.sliding.rate import floors, measure
from puzzlewright.kinds.sliding.rules import GAP, Board, State

_TRIES = 500


def generate(size: Size, level: Level, rng: Rng, budget: Budget, goal: str = "") -> Board:
    solved = solved_board(size, goal)
    gap = solved.gap
    bounds = [(floors(size)[0] + 1) // 2, *floors(size), 1000]
    least, beyond = bounds[LEVELS.index(level)], bounds[LEVELS.index(level) + 1]
    steps = rng.between(least, beyond - 1)
    for _ in range(_TRIES):
        state = shuffled(size, rng, gap) if level == "expert" else wandered(size, steps, rng, gap)
        board = replace(solved, start=solved.named(state))
        measured = measure(board, budget)
        if least <= measured < beyond:
            return board
        steps = steps + 1 + steps // 4 if measured < least else steps * 3 // 4
    raise GaveUp(
        gettext(
            "No {level} {size} board turned up. Try another size.",
            level=level_name(level),
            size=size,
        )
    )


def shuffled(size: Size, rng: Rng, gap: int = -1) -> State:
    """Any solvable numbered state, each as likely as the next."""
    tiles = sorted(rules.goal(size, gap))
    while True:
        rng.shuffle(tiles)
        if rules.solvable(size, tuple(tiles), gap):
            return tuple(tiles)


def wandered(size: Size, steps: int, rng: Rng, gap: int = -1) -> State:
    """The numbered goal after some random moves, none of which undoes the one before."""
    state, came_from = rules.goal(size, gap), -1
    for _ in range(steps):
        gap = state.index(GAP)
        cell = rng.choice([cell for cell in rules.neighbours(size)[gap] if cell != came_from])
        state, came_from = rules.swapped(state, cell, gap), gap
    return state
