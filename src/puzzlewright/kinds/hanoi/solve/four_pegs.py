"""Shortest ways on four pegs, by breadth-first search on whole sets of positions.

A position's *number* has each disc's peg as a digit in base 4, and a set of positions is one long
integer with a bit for each number. Moving a given disc between two given pegs adds a constant to
the number, so one mask and one shift make that move in every position of a set at once.
"""

import functools
from itertools import combinations, permutations

from puzzlewright.core.budget import Budget
from puzzlewright.kinds.hanoi.rules import PEGS, Places


def distance(start: Places, goal: Places, budget: Budget) -> int:
    rings, wanted = _rings_around(goal), 1 << _number(start)
    steps = 0
    while not rings.at(steps) & wanted:
        budget.check()
        steps += 1
    return steps


def route(start: Places, goal: Places, budget: Budget) -> list[str]:
    rings, where, moves = _rings_around(goal), start, []
    for steps in reversed(range(distance(start, goal, budget))):
        move, where = next(
            (move, after)
            for move, after in _successors(where)
            if rings.at(steps) >> _number(after) & 1
        )
        moves.append(move)
    return moves


class _Rings:
    """The sets of positions at each distance from a goal, found as they are asked for."""

    def __init__(self, goal: Places) -> None:
        self._shifts = _shifts(len(goal))
        # By distance, so that threads which find the same ring at once do no harm.
        self._found = {-1: 0, 0: 1 << _number(goal)}

    def at(self, steps: int) -> int:
        if steps not in self._found:
            ring, reached = self.at(steps - 1), 0
            for movable, shift in self._shifts:
                reached |= (ring & movable) << shift | (ring >> shift) & movable
            self._found[steps] = reached & ~(ring | self.at(steps - 2))
        return self._found[steps]


_rings_around = functools.lru_cache(maxsize=8)(_Rings)


@functools.cache
def _shifts(discs: int) -> list[tuple[int, int]]:
    """For each disc and pair of pegs: where it can go up to the later peg, and what that adds."""
    shifts = []
    for source, target in combinations(range(4), 2):
        one, other = (peg for peg in range(4) if peg not in (source, target))
        clear = 1  # The ways to keep all the smaller discs on the other two pegs.
        for disc in range(discs):
            movable = clear << source * 4**disc
            for larger in range(disc + 1, discs):
                movable = sum(movable << peg * 4**larger for peg in range(4))
            shifts.append((movable, (target - source) * 4**disc))
            clear = clear << one * 4**disc | clear << other * 4**disc
    return shifts


def _number(where: Places) -> int:
    return sum(peg << 2 * disc for disc, peg in enumerate(where))


def _successors(where: Places) -> list[tuple[str, Places]]:
    tops = [where.index(peg) if peg in where else len(where) for peg in range(4)]
    return [
        (PEGS[source] + PEGS[target], (*where[:disc], target, *where[disc + 1 :]))
        for source, target in permutations(range(4), 2)
        if (disc := tops[source]) < tops[target]
    ]
