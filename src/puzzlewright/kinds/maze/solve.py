"""Shortest routes, by a breadth-first search outwards from the goals."""

from collections.abc import Sequence

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import Unsolvable
from puzzlewright.core.words import gettext, marked, ngettext
from puzzlewright.kinds.maze import rules
from puzzlewright.kinds.maze.board import CUT_OFF, Board, State
from puzzlewright.protocol import Hint, Stride


def steps_to_goal(board: Board, state: State, budget: Budget) -> Sequence[int]:
    """The distance of every cell from the goal. Raises `Unsolvable` if the walker has none."""
    steps = board.to_goal
    budget.check()
    if steps[state] == CUT_OFF:
        reached = len(steps) - board.distances([state]).count(CUT_OFF)
        x, y = board.cell(board.goal)
        raise Unsolvable(
            ngettext(
                "Walls shut the walker in: it can reach {count:,} cell of {length:,}, and the"
                " goal at {x},{y} is not among them.",
                "Walls shut the walker in: it can reach {count:,} cells of {length:,}, and "
                "the goal at {x},{y} is not among them.",
                reached,
                length=len(board.cells()),
                x=x,
                y=y,
            )
        )
    return steps


def route(board: Board, state: State, budget: Budget) -> tuple[str, ...]:
    steps, moves = steps_to_goal(board, state, budget), []
    while steps[state]:
        move, state = _best_exit(board, state)
        moves.append(move)
    return tuple(moves)


def hint(board: Board, state: State, budget: Budget) -> Hint:
    """The next move of a shortest route, and the reason for it."""
    steps = steps_to_goal(board, state, budget)
    move, _ = _best_exit(board, state)
    if board.from_start[state] + steps[state] > steps[board.start]:
        why = marked(
            "{step}: you have left the shortest route, and this is the best way from here."
        )
    elif board.choices(state) > 1:
        why = marked("{step}: no other way from this fork is shorter.")
    else:
        why = marked("{step}: it is the only way on.")
    reason = gettext(why, step=rules.describe(board, state, move))
    left = ngettext(
        "The star is {count:,} step away.", "The star is {count:,} steps away.", steps[state]
    )
    return Hint(move, f"{reason} {left}", _passage(board, state, why))


def _passage(board: Board, state: State, why: str) -> Stride:
    """The walk to the next fork, or to the goal."""
    move, here = _best_exit(board, state)
    moves, step = [move], rules.describe(board, state, move)
    while board.to_goal[here] and board.choices(here) <= 1:
        move, here = _best_exit(board, here)
        moves.append(move)
    sentences = [gettext(why, step=step)]
    if not board.to_goal[here]:
        sentences.append(gettext("That way leads to the star."))
    elif len(moves) > 1:
        sentences.append(gettext("Follow the passage to the next fork."))
    return Stride(tuple(moves), " ".join(sentences))


def progress(board: Board, state: State) -> float:
    steps = board.to_goal
    return 0 if steps[state] == CUT_OFF else max(0, 1 - steps[state] / max(steps[board.start], 1))


def _best_exit(board: Board, state: State) -> tuple[str, State]:
    return min(board.exits(state).items(), key=lambda exit_: board.to_goal[exit_[1]])
