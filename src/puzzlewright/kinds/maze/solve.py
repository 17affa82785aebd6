"""Shortest routes, by a breadth-first search outwards from the goal."""

import functools
from collections.abc import Sequence

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import Unsolvable
from puzzlewright.core.words import gettext, marked, ngettext
from puzzlewright.kinds.maze import rules
from puzzlewright.kinds.maze.rules import Board, State
from puzzlewright.protocol import Hint

CUT_OFF = -1

_MOVES = {side: move for move, side in rules.SIDES.items()}


@functools.lru_cache(maxsize=4)
def distances(board: Board, source: int) -> Sequence[int]:
    """The steps from one cell to each, or `CUT_OFF`. Kept, since a run of hints asks again."""
    openings, ways = board.openings, rules.ways_by_sides(board.size)
    steps = [CUT_OFF] * len(openings)
    steps[source] = 0
    queue = [source]
    for cell in queue:
        further = steps[cell] + 1
        for _, stride in ways[openings[cell]]:
            if steps[cell + stride] == CUT_OFF:
                steps[cell + stride] = further
                queue.append(cell + stride)
    return steps


def steps_to_goal(board: Board, state: State, budget: Budget) -> Sequence[int]:
    """The distance of every cell from the goal. Raises `Unsolvable` if the walker has none."""
    steps = distances(board, board.goal)
    budget.check()
    if steps[state] == CUT_OFF:
        reached = len(steps) - distances(board, state).count(CUT_OFF)
        x, y = board.cell(board.goal)
        raise Unsolvable(
            ngettext(
                "Walls shut the walker in: it can reach {count:,} cell of {length:,}, and the"
                " goal at {x},{y} is not among them.",
                "Walls shut the walker in: it can reach {count:,} cells of {length:,}, and "
                "the goal at {x},{y} is not among them.",
                reached,
                length=len(steps),
                x=x,
                y=y,
            )
        )
    return steps


def route(board: Board, state: State, budget: Budget) -> tuple[str, ...]:
    steps, ways = steps_to_goal(board, state, budget), rules.ways_by_sides(board.size)
    moves = []
    while steps[state]:
        side, state = next(
            (side, state + stride)
            for side, stride in ways[board.openings[state]]
            if steps[state + stride] < steps[state]
        )
        moves.append(_MOVES[side])
    return tuple(moves)


def hint(board: Board, state: State, budget: Budget) -> Hint:
    """The next move of a shortest route, and the reason for it."""
    steps = steps_to_goal(board, state, budget)
    legal = rules.moves(board, state)
    move = min(legal, key=lambda move: steps[rules.play(board, state, move)])
    if distances(board, rules.START)[state] + steps[state] > steps[rules.START]:
        why = marked(
            "{step}: you have left the shortest route, and this is the best way from here."
        )
    elif choices(board, state) > 1:
        why = marked("{step}: no other way from this fork is shorter.")
    else:
        why = marked("{step}: it is the only way on.")
    reason = gettext(why, step=rules.describe(board, state, move))
    left = ngettext(
        "The star is {count:,} step away.", "The star is {count:,} steps away.", steps[state]
    )
    return Hint(move, f"{reason} {left}")


def choices(board: Board, cell: int) -> int:
    """How many ways lead on from a cell of the route, leaving out the way in."""
    return board.openings[cell].bit_count() - (cell != rules.START)
