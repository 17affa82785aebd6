"""Blocks in a puzzle box, through the general step: click the end that should lead."""

from puzzlewright.kinds.blocks import rules
from puzzlewright.kinds.blocks.rules import Board, State
from puzzlewright.media.gadgets.graph import Control
from puzzlewright.media.gadgets.markup import Area


def controls(board: Board, state: State) -> list[Control]:
    found = []
    for move in rules.moves(board, state):
        index, distance = rules.read_move(board, move)
        if abs(distance) == 1:
            x, y = board.blocks[index].cells(state[index])[-1 if distance > 0 else 0]
            found.append(Control(move, Area(x, y, 1, 1)))
    return found
