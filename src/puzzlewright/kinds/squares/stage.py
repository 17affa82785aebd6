"""Squares in a puzzle box, through the general step.

Free placing has far too many states. So each piece goes to the first empty cell, and only the last
one can be taken back. Every packing can still be reached that way.
"""

from puzzlewright.core.words import gettext
from puzzlewright.kinds.squares import rules
from puzzlewright.kinds.squares.rules import State
from puzzlewright.kinds.squares.tray import Piece
from puzzlewright.media.gadgets.graph import Control


def controls(state: State) -> list[Control]:
    free = state.free
    first = next(free.spots(free.cells), None)
    found = [
        Control(Piece(side, *first).move, gettext("Add {side}", side=side))
        for side in dict.fromkeys(state.rack)
        if first and first == next(free.spots(free.fits(side)), None)
    ]
    if state.placed:
        last = max(state.placed, key=lambda piece: (piece.y, piece.x))
        found.insert(0, Control(rules.lifting(last), gettext("Undo")))
    return found
