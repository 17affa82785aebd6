"""Shortest solutions from any position, and hints."""

from puzzlewright.core.budget import Budget
from puzzlewright.core.values import plural
from puzzlewright.kinds.hanoi import four_pegs, rules, three_pegs
from puzzlewright.kinds.hanoi.rules import Board, Places, State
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
        why = f"it helps to clear the way for disc {largest}, the largest out of place"
    elif largest in rules.discs_on(board.goal[target]):
        why = "it is the largest disc out of place, and its way is clear"
    else:
        why = "it gets home soonest by way of that peg"
    step = rules.describe(board, state, moves[0])
    return Hint(moves[0], f"{step}: {why}. {plural(len(moves), 'move')} to go.")
