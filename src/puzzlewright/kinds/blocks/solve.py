"""Breadth-first search over a board's *cluster*: every position that slides can reach.

There are two searches, which give the same answers. The plain one starts at once. The compiled one
is far faster but takes half a second to load, so it takes over once the plain one has used about
that long in this process.
"""

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import Unsolvable
from puzzlewright.kinds.blocks import plain
from puzzlewright.kinds.blocks.layout import Survey, layout_of, moves_along
from puzzlewright.kinds.blocks.rules import Board, State


class _Allowance:
    positions = 100_000
    """What the plain search may still visit in this process."""


def shortest(board: Board, state: State, budget: Budget) -> tuple[str, ...]:
    return moves_along(board, state, survey(board, state, budget).path)


def survey(
    board: Board, state: State, budget: Budget, *, whole: bool = False, single_steps: bool = False
) -> Survey:
    """Search to the nearest goal, or through the `whole` cluster. Raises `Unsolvable`."""
    exit_row = board.blocks[0].lane
    for block, offset in zip(board.blocks, state, strict=True):
        if block.across and block.lane == exit_row and offset > state[0]:
            raise Unsolvable(f"Block {block.label} lies across between block A and the exit.")
    layout, found = layout_of(board, state), None
    if _Allowance.positions:
        found = plain.search(layout, whole, single_steps, _Allowance.positions)
        _Allowance.positions = max(0, _Allowance.positions - found.states) if found else 0
        budget.check()
    if found is None:
        from puzzlewright.kinds.blocks.space import compiled_search

        found = compiled_search(layout, whole, single_steps, budget)
        assert found is not None
    if not found.path:
        raise Unsolvable(
            f"Block A can't reach the exit in any position; slides reach {found.states:,}."
        )
    return found
