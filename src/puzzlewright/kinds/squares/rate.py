"""Levels, by how the simulated players fare."""

from puzzlewright.core.budget import Budget
from puzzlewright.core.values import LEVELS, Level, level_from
from puzzlewright.kinds.squares import solve
from puzzlewright.kinds.squares.players import GAMES, PATIENCE, SensiblePlayer, greedy_wins
from puzzlewright.kinds.squares.rules import Board
from puzzlewright.protocol import Rating

FLOORS = (15, 80, 250)
"""The fewest take-backs in a mean game that make a puzzle medium, hard and expert."""


def rate(board: Board, budget: Budget) -> Rating:
    solve.require_sound(*board)
    greedy = greedy_wins(board, budget)
    games = list(SensiblePlayer(board, budget).games())
    wins = sum(taken_back < PATIENCE for taken_back in games)
    # A player's win proves that it can be solved. Without one, only a search does.
    moves = None if wins or greedy else tuple(piece.move for piece in solve.fill(*board, budget))
    effort = sum(games) / GAMES
    figures = {
        "pieces": len(board.sides),
        "unit_squares": board.sides.count(1),
        "success_rate": wins / GAMES,
        "first_try_rate": games.count(0) / GAMES,
        "take_backs": round(effort, 1),
        "greedy_wins": greedy,
    }
    return Rating(level_from(effort, FLOORS[:1] if greedy else FLOORS), None, figures, moves)


def has_level(board: Board, level: Level, budget: Budget) -> bool:
    """Whether the sensible player's effort is that of this level. It stops as soon as it knows."""
    rank = LEVELS.index(level)
    least, too_many = (GAMES * floor for floor in (0, *FLOORS, PATIENCE + 1)[rank : rank + 2])
    total = 0
    for played, taken_back in enumerate(SensiblePlayer(board, budget).games(), 1):
        total += taken_back
        most = total + (GAMES - played) * PATIENCE
        if total >= too_many or most < least or least <= total <= most < too_many:
            break
    return least <= total < too_many
