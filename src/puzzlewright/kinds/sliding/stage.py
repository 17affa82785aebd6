"""Sliding tiles in a puzzle box, through the general step: click a tile next to the gap."""

import math

from puzzlewright.kinds.sliding import goals, rules
from puzzlewright.kinds.sliding.rules import GAP, Board, State
from puzzlewright.media.gadgets.graph import Control
from puzzlewright.media.gadgets.markup import Area


def count_states(board: Board) -> int:
    goals.require_solvable(board, board.start)
    return math.factorial(board.size.area) // 2


def controls(board: Board, state: State) -> list[Control]:
    width = board.size.width
    return [
        Control(str(state[cell]), Area(cell % width, cell // width, 1, 1))
        for cell in rules.neighbours(board.size)[state.index(GAP)]
    ]
