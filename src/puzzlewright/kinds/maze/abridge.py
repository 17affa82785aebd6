"""A plain square maze in a third of the letters. `web/abridge.js` reads it.

A cell's north and west sides are its neighbours' south and east, so each needs only two bits.
"""

import base64

from puzzlewright.kinds.maze.board import ABSENT, Board
from puzzlewright.kinds.maze.text import spell

_CELLS_A_BYTE = 4


def abridge(board: Board) -> str:
    size, (grid, _, *ends) = spell(board)
    if grid != "square" or ends or ABSENT in board.openings:
        return ""
    packed = bytearray(-(-size.area // _CELLS_A_BYTE))
    for cell, sides in enumerate(board.openings):
        place, turn = divmod(cell, _CELLS_A_BYTE)
        packed[place] |= (sides >> 1 & 3) << 2 * turn
    return f"{size}~{base64.b64encode(packed).decode().rstrip('=')}"
