"""Breadth-first search over a board's *cluster*: every position that slides can reach.

There are two searches, which visit positions in the same order and so give the same answers. The
plain one here starts at once. The compiled one in `kernels` is far faster but takes half a second
to load, so it takes over once the plain one has used about that long in this process.
"""

from typing import NamedTuple

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import Unsolvable
from puzzlewright.kinds.blocks.layout import Layout, Position
from puzzlewright.kinds.blocks.rules import Board, State

_WORD = 64
_ACROSS = (1 << _WORD) - 1


class Survey(NamedTuple):
    path: list[Position]
    """A shortest way to the exit, from the start; empty if there is none."""
    states: int
    """How many positions were seen."""
    goals: int
    """How many of them are solved."""


class _Allowance:
    positions = 40_000
    """What the plain search may still visit in this process."""


def shortest(board: Board, state: State, budget: Budget) -> tuple[str, ...]:
    layout = Layout(board, state)
    return layout.moves_along(survey(layout, budget).path)


def survey(
    layout: Layout, budget: Budget, *, whole: bool = False, single_steps: bool = False
) -> Survey:
    """Search to the nearest goal, or through the `whole` cluster. Raises `Unsolvable`."""
    if layout.hopeless:
        raise Unsolvable("Another block lies across between block A and the exit.")
    found = plain_search(layout, whole, single_steps, _Allowance.positions)
    budget.check()
    if found is None:
        from puzzlewright.kinds.blocks.kernels import compiled_search

        _Allowance.positions = 0
        found = Survey(*compiled_search(layout, whole, single_steps, budget))
    else:
        _Allowance.positions -= found.states
    if not found.path:
        raise Unsolvable(
            f"Block A can't reach the exit in any position; slides reach {found.states:,}."
        )
    return found


def plain_search(layout: Layout, whole: bool, single_steps: bool, limit: int) -> Survey | None:
    """The search in Python, or None if it would visit more than `limit` positions."""
    start = layout.start[0] | layout.start[1] << _WORD
    parents = {start: start}
    goals = [start] if start & layout.goal else []
    queue = [start]
    for key in queue:
        if len(queue) > limit:
            return None
        if goals and not whole:
            break
        for following in _successors(layout, key, single_steps):
            if following not in parents:
                parents[following] = key
                queue.append(following)
                if following & layout.goal:
                    goals.append(following)
    path = goals[:1]
    while path and path[-1] != start:
        path.append(parents[path[-1]])
    return Survey([(key & _ACROSS, key >> _WORD) for key in path[::-1]], len(queue), len(goals))


def _successors(layout: Layout, key: int, single_steps: bool) -> list[int]:
    """The positions one slide away, each with both words in one integer."""
    free = ~(key | key >> _WORD)
    unclaimed = key
    found = []
    for lane, shape, step, reach in layout.sliders:
        word = 0 if step == 1 else _WORD
        left = unclaimed >> word & lane
        first = left & -left
        mask = first * shape << word
        unclaimed ^= mask
        room, others = free & lane, key ^ mask
        edge, moved = first >> step, mask >> step
        while edge & room:
            found.append(others | moved)
            edge, moved = 0 if single_steps else edge >> step, moved >> step
        edge, moved = first << reach + step, mask << step
        while edge & room:
            found.append(others | moved)
            edge, moved = 0 if single_steps else edge << step, moved << step
    return found
