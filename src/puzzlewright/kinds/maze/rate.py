"""Levels by the *decisions* on the way: the cells of the route that offer more than one way on."""

from puzzlewright.core.budget import Budget
from puzzlewright.core.values import Size, level_from
from puzzlewright.kinds.maze import rules
from puzzlewright.kinds.maze.rules import START, Board
from puzzlewright.kinds.maze.solve import choices, steps_to_goal
from puzzlewright.protocol import Rating


def floors(size: Size) -> tuple[int, int, int]:
    """The fewest decisions that are medium, hard and expert."""
    span = size.width + size.height
    return max(span // 3, 1), max(span * 2 // 3, 2), max(span, 3)


def rate(board: Board, budget: Budget) -> Rating:
    steps, ways = steps_to_goal(board, START, budget), rules.ways_by_sides(board.size)
    # Loops may allow several shortest routes. Follow them all, and count along the plainest.
    front = {START: 0}
    for _ in range(steps[START]):
        following: dict[int, int] = {}
        for cell, before in front.items():
            made = before + (choices(board, cell) > 1)
            for _, stride in ways[board.openings[cell]]:
                if steps[cell + stride] < steps[cell]:
                    following[cell + stride] = min(made, following.get(cell + stride, made))
        front = following
    decisions = front[board.goal]
    dead_ends = sum(board.openings.count(side, 1, -1) for side in rules.COMPASS)
    figures = {"decisions": decisions, "dead_ends": dead_ends}
    return Rating(level_from(decisions, floors(board.size)), steps[START], figures)
