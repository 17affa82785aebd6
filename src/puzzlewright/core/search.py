"""Breadth-first search in plain Python, for kinds whose boards have few positions."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from puzzlewright.core.budget import Budget

State = TypeVar("State", bound=Hashable)
Move = TypeVar("Move")

_BYTES_A_STATE = 400
_CHECK_EVERY = 1024


def shortest_path(
    start: State,
    successors: Callable[[State], Iterable[tuple[Move, State]]],
    is_goal: Callable[[State], bool],
    budget: Budget,
) -> list[Move] | None:
    """The fewest moves from `start` to a goal, or None if no goal can be reached."""
    if is_goal(start):
        return []
    came_from: dict[State, tuple[Move, State] | None] = {start: None}
    queue = deque([start])
    while queue:
        state = queue.popleft()
        for move, following in successors(state):
            if following in came_from:
                continue
            came_from[following] = (move, state)
            if is_goal(following):
                return _retrace(came_from, following)
            queue.append(following)
            if len(came_from) % _CHECK_EVERY == 0:
                budget.check()
                budget.reserve(len(came_from) * _BYTES_A_STATE)
    return None


def _retrace(came_from: dict[State, tuple[Move, State] | None], state: State) -> list[Move]:
    moves = []
    while (step := came_from[state]) is not None:
        move, state = step
        moves.append(move)
    return moves[::-1]
