"""Levels: a picture by its pieces, and a blank jigsaw by how little its shapes give away."""

from itertools import islice

from puzzlewright.core.budget import Budget
from puzzlewright.core.values import Level, level_from
from puzzlewright.kinds.jigsaw import rules, solve
from puzzlewright.kinds.jigsaw.board import Board
from puzzlewright.kinds.jigsaw.solve.search import Search
from puzzlewright.protocol import Rating

EFFORT_FLOORS = (30, 100, 300)
HARD_SOLUTIONS, EXPERT_SOLUTIONS = 5, 50
MOST_EASY_CROWDING = 0.5
RATING_STEPS = 1_000_000


def rate(board: Board, budget: Budget) -> Rating:
    if board.blank:
        return rate_blank(Search(board, rules.start(board), RATING_STEPS, budget))
    effort = len(board.pieces) * (2 if board.rotate else 1)
    figures = {"pieces": len(board.pieces), "rotate": board.rotate, "effort": effort}
    return Rating(level_from(effort, EFFORT_FLOORS), figures=figures)


def crowding(pieces: int, shapes: int) -> float:
    """How many pieces fit by chance between two placed neighbours."""
    return pieces / (2 * shapes) ** 2


def rate_blank(search: Search) -> Rating:
    board = search.board
    fillings = list(islice(search.fillings(), EXPERT_SOLUTIONS))
    solutions = len(fillings)
    crowded = crowding(board.size.area, board.shapes)
    level: Level = level_from(solutions, (2, HARD_SOLUTIONS, EXPERT_SOLUTIONS))
    if level == "easy" and crowded > MOST_EASY_CROWDING:
        level = "medium"
    figures = {
        "pieces": board.size.area,
        "shapes": board.shapes,
        "crowding": round(crowded, 2),
        "solutions_at_least" if solutions == EXPERT_SOLUTIONS else "solutions": solutions,
    }
    return Rating(level, figures=figures, moves=solve.moves_to(board, fillings[0]))
