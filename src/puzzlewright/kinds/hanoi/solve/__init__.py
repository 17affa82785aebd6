"""Shortest solutions from any position, and hints."""

from puzzlewright.core.budget import Budget
from puzzlewright.core.words import gettext, marked, ngettext
from puzzlewright.kinds.hanoi import rules
from puzzlewright.kinds.hanoi.rules import Board, Places, State
from puzzlewright.kinds.hanoi.solve import four_pegs, three_pegs
from puzzlewright.protocol import Hint


def distance(board: Board, state: State, budget: Budget) -> int:
    """The fewest moves from this state to the goal."""
    start, goal = _unsettled(board, state)
    if not start:
        return 0
    if board.pegs == 3:
        return three_pegs.distance(start, goal)
    return four_pegs.distance(start, goal, budget)


def shortest(board: Board, state: State, budget: Budget) -> list[str]:
    start, goal = _unsettled(board, state)
    if not start:
        return []
    return (
        three_pegs.route(start, goal) if board.pegs == 3 else four_pegs.route(start, goal, budget)
    )


def _unsettled(board: Board, state: State) -> tuple[Places, Places]:
    """Where the discs are and where they belong, without the large ones that are home for good."""
    discs = rules.largest_astray(state, board.goal)
    return rules.places(state)[:discs], rules.places(board.goal)[:discs]


def hint(board: Board, state: State, budget: Budget) -> Hint:
    moves = shortest(board, state, budget)
    source, target = rules.read_move(board, moves[0])
    largest = rules.largest_astray(state, board.goal)
    if rules.top(state[source]) != largest:
        why = marked("{step}: it helps to clear the way for disc {disc}, the largest out of place.")
    elif largest in rules.discs_on(board.goal[target]):
        why = marked("{step}: it is the largest disc out of place, and its way is clear.")
    else:
        why = marked("{step}: it gets home soonest by way of that peg.")
    reason = gettext(why, step=rules.describe(board, state, moves[0]), disc=largest)
    left = ngettext("{count:,} move to go.", "{count:,} moves to go.", len(moves))
    return Hint(moves[0], f"{reason} {left}")
