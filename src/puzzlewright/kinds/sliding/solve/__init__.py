"""Choosing a search by the size of the board."""

import functools

from puzzlewright.core.budget import Budget
from puzzlewright.core.values import Size
from puzzlewright.kinds.sliding import rules
from puzzlewright.kinds.sliding.goals import require_solvable
from puzzlewright.kinds.sliding.rules import Board, State
from puzzlewright.kinds.sliding.solve.small import PLAIN_STATES, SMALL_CELLS, meet_in_the_middle
from puzzlewright.kinds.sliding.solve.stages import solve_in_stages

OPTIMAL_CELLS = 16


def solve(board: Board, state: State, budget: Budget) -> tuple[State, bool]:
    """The tiles to slide, and whether no shorter solution exists."""
    require_solvable(board, state)
    if state == board.goal:
        return (), True
    if board.size.area <= OPTIMAL_CELLS:
        return _shortest(board, state, budget), True
    numbered = board.numbered(state)
    tiles = solve_in_stages(board.size, numbered, board.gap, budget)
    return board.named(tiles), len(tiles) == rules.distance(board.size, numbered)


def _shortest(board: Board, state: State, budget: Budget) -> State:
    size, cells = _standard_view(board.size, board.gap)
    state, goal = (tuple(tiles[cell] for cell in cells) for tiles in (state, board.goal))
    if size.area <= SMALL_CELLS and PLAIN_STATES.left:
        return tuple(meet_in_the_middle(size, state, goal))
    from puzzlewright.kinds.sliding.solve.patterns import shortest

    seen = Board(size, state, goal)
    return seen.named(shortest(size, seen.numbered(state), seen.gap, budget))


@functools.cache
def _standard_view(size: Size, gap: int) -> tuple[Size, list[int]]:
    """The board turned or mirrored to be tall, with the gap's home as late as can be.

    Goals then share their tables: a 4x4 has only three, for a corner, an edge and the middle.
    """
    rows = [list(range(first, first + size.width)) for first in range(0, size.area, size.width)]
    views = [
        [cell for line in lines[::down] for cell in line[::across]]
        for lines in (rows, [list(column) for column in zip(*rows, strict=True)])
        if len(lines) >= len(lines[0])
        for down in (1, -1)
        for across in (1, -1)
    ]
    return Size(min(size), max(size)), max(views, key=lambda cells: cells.index(gap))
