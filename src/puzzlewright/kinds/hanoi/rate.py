"""Levels by par."""

from puzzlewright.core.budget import Budget
from puzzlewright.core.values import Level, Size, level_from
from puzzlewright.kinds.hanoi import rules, solve
from puzzlewright.kinds.hanoi.rules import Board
from puzzlewright.protocol import Rating

# Four pegs offer more choice at each move, so fewer moves are as hard.
_FLOORS_BY_PEGS = {3: (12, 26, 50), 4: (9, 16, 26)}
_MEDIUM_WITH_THREE_DISCS = {3: 7, 4: 5}


def floors(size: Size) -> tuple[int, int, int]:
    """The least par that is medium, hard and expert. The longest games of 3 discs count too."""
    pegs, discs = size
    medium, hard, expert = _FLOORS_BY_PEGS[pegs]
    return _MEDIUM_WITH_THREE_DISCS[pegs] if discs == 3 else medium, hard, expert


def level_of(board: Board, par: int) -> Level:
    if board.discs == 3 and board.start.count(0) == board.pegs - 1:
        return "easy"  # A tower of three is everyone's first game.
    return level_from(par, floors(board.size))


def rate(board: Board, budget: Budget) -> Rating:
    par = solve.distance(board, board.start, budget)
    in_play = rules.largest_astray(board.start, board.goal)
    return Rating(level_of(board, par), par, {"discs_in_play": in_play})
