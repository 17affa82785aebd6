"""Breadth-first search over a board's *cluster*: every position that slides can reach.

There are two searches, one plain and one compiled, which give the same answers.
"""

import sys

from puzzlewright.core.allowance import Allowance
from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import Unsolvable
from puzzlewright.core.words import gettext
from puzzlewright.kinds.blocks.layout import Layout, Survey, layout_of, moves_along
from puzzlewright.kinds.blocks.rules import Board, State
from puzzlewright.kinds.blocks.solve import plain

_PLAIN_POSITIONS = Allowance(100_000)


def shortest(board: Board, state: State, budget: Budget) -> tuple[str, ...]:
    return moves_along(board, state, survey(board, state, budget).path)


def survey(
    board: Board, state: State, budget: Budget, *, whole: bool = False, single_steps: bool = False
) -> Survey:
    """Search to the nearest goal, or through the `whole` cluster. Raises `Unsolvable`."""
    exit_row = board.blocks[0].lane
    for block, offset in zip(board.blocks, state, strict=True):
        if block.across and block.lane == exit_row and offset > state[0]:
            raise Unsolvable(
                gettext(
                    "Block {block} lies across between block {red} and the exit.",
                    block=block.label,
                    red=board.red,
                )
            )
    found = search(layout_of(board, state), whole, single_steps, budget)
    assert found is not None
    if not found.path:
        raise Unsolvable(
            gettext(
                "Block {red} can't reach the exit in any position; slides reach {states:,}.",
                red=board.red,
                states=found.states,
            )
        )
    return found


def search(
    layout: Layout, whole: bool, single_steps: bool, budget: Budget, limit: int = sys.maxsize
) -> Survey | None:
    """By whichever twin is due. None if the search is past `limit` positions."""
    if allowed := min(_PLAIN_POSITIONS.left, limit):
        found = plain.search(layout, whole, single_steps, allowed)
        _PLAIN_POSITIONS.spend(found.states if found else allowed)
        budget.check()
        if found:
            return found
    from puzzlewright.kinds.blocks.solve.space import compiled_search

    return compiled_search(layout, whole, single_steps, budget, limit)
