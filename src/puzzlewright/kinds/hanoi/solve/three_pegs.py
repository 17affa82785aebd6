"""Shortest ways on three pegs, without a search.

Only the largest disc that is astray matters. Either it moves once, while the smaller discs wait
in a tower on the third peg, or it moves twice, by way of the third peg, while that tower crosses
from its target to its source. No shortest way moves it more often, so the answer is the shorter of
the two. Each is made of *gatherings*: bringing scattered discs into one tower, which has a single
shortest way.
"""

from collections.abc import Iterator
from typing import NamedTuple

from puzzlewright.kinds.hanoi.rules import PEGS, Places

_NAMES = [[PEGS[source] + PEGS[target] for target in range(3)] for source in range(3)]


class _Leg(NamedTuple):
    """One disc's move, after which all the smaller discs follow it from the third peg."""

    smaller: int
    source: int
    target: int


def distance(start: Places, goal: Places) -> int:
    """The largest disc must be on different pegs in the two, here and in `route`."""
    return min(_lengths(start, goal))


def route(start: Places, goal: Places) -> list[str]:
    source, target, smaller = start[-1], goal[-1], len(start) - 1
    third = _third(source, target)
    once, twice = _lengths(start, goal)
    if once <= twice:
        before, middle, after = third, [_NAMES[source][target]], third
    else:
        crossing = _tower(smaller, target, source)
        middle = [_NAMES[source][third], *crossing, _NAMES[third][target]]
        before, after = target, source
    return _gather(start[:-1], before) + middle + _scatter(goal[:-1], after)


def _lengths(start: Places, goal: Places) -> tuple[int, int]:
    """Of the ways that move the largest disc once, and twice."""
    source, target = start[-1], goal[-1]
    third = _third(source, target)
    start, goal = start[:-1], goal[:-1]
    crossing = 2 ** len(start) - 1
    return (
        _gathering_length(start, third) + 1 + _gathering_length(goal, third),
        _gathering_length(start, target) + 2 + crossing + _gathering_length(goal, source),
    )


def _third(one: int, other: int) -> int:
    return 3 - one - other


def _legs(where: Places, target: int) -> Iterator[_Leg]:
    """The legs of a gathering, from the last to the first."""
    for smaller, peg in reversed(list(enumerate(where))):
        if peg != target:
            yield _Leg(smaller, peg, target)
            target = _third(peg, target)


def _gathering_length(where: Places, peg: int) -> int:
    return sum(1 << leg.smaller for leg in _legs(where, peg))


def _gather(where: Places, peg: int) -> list[str]:
    moves = []
    for smaller, source, target in reversed(list(_legs(where, peg))):
        moves.append(_NAMES[source][target])
        moves += _tower(smaller, _third(source, target), target)
    return moves


def _scatter(where: Places, peg: int) -> list[str]:
    """A gathering, backwards."""
    moves = []
    for smaller, source, target in _legs(where, peg):
        moves += _tower(smaller, target, _third(source, target))
        moves.append(_NAMES[target][source])
    return moves


def _tower(discs: int, source: int, target: int) -> list[str]:
    """Move a whole tower. The halves are shared, so the work is in copying lists."""
    known: dict[tuple[int, int, int], list[str]] = {}

    def moves(discs: int, source: int, target: int) -> list[str]:
        if discs and (discs, source, target) not in known:
            third = _third(source, target)
            away, back = moves(discs - 1, source, third), moves(discs - 1, third, target)
            known[discs, source, target] = [*away, _NAMES[source][target], *back]
        return known.get((discs, source, target), [])

    return moves(discs, source, target)
