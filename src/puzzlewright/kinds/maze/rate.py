"""Levels by the *decisions* on the way: the cells of the route that offer more than one way on."""

from collections.abc import Iterable

from puzzlewright.core.budget import Budget
from puzzlewright.core.values import level_from
from puzzlewright.kinds.maze.board import ABSENT, Board
from puzzlewright.kinds.maze.grids import SIDES_IN, Grid
from puzzlewright.kinds.maze.solve import route, steps_to_goal
from puzzlewright.protocol import Rating


def span_of(grid: Grid, cells: Iterable[int]) -> int:
    """The columns plus the rows that these cells lie in."""
    columns, rows = zip(*map(grid.place, cells), strict=True)
    return len(set(columns)) + len(set(rows))


def floors(span: int) -> tuple[int, int, int]:
    """The fewest decisions that are medium, hard and expert."""
    return max(span // 3, 1), max(span * 2 // 3, 2), max(span, 3)


def rate(board: Board, budget: Budget) -> Rating:
    steps, around = steps_to_goal(board, board.start, budget), board.layout.around
    # Loops may allow several shortest routes. Follow them all, and count along the plainest.
    front = {board.start: 0}
    for _ in range(steps[board.start]):
        following: dict[int, int] = {}
        for cell, before in front.items():
            made = before + (board.choices(cell) > 1)
            for side in SIDES_IN[board.openings[cell]]:
                if steps[other := around[cell][side]] < steps[cell]:
                    following[other] = min(made, following.get(other, made))
        front = following
    decisions = min(front.values())
    ends = {board.start, *board.goals}
    dead_ends = sum(
        len(SIDES_IN[sides]) == 1 and cell not in ends for cell, sides in enumerate(board.openings)
    )
    span = span_of(board.layout, board.cells()) if ABSENT in board.openings else sum(board.size)
    return Rating(
        level_from(decisions, floors(span)),
        steps[board.start],
        {"decisions": decisions, "dead_ends": dead_ends},
        moves=route(board, board.start, budget),
    )
