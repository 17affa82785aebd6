"""Rush Hour lines and typed grids."""

import math
import re
from string import ascii_lowercase

from puzzlewright.core.errors import AmbiguousInput, InvalidInput
from puzzlewright.core.grid import Grid, GridSyntax
from puzzlewright.core.values import Size
from puzzlewright.core.words import gettext
from puzzlewright.kinds.blocks import rules
from puzzlewright.kinds.blocks.rules import EMPTY, RED, WALL, Board

GRID_SYNTAX = GridSyntax(r"[A-Za-z._#·-]?", blank_rows=True)

_RUSH_LINE = re.compile(r'(?:\d+[\s,;"|]+)?([A-Za-z._]{16,64})(?:[\s,;"|]+\d[\d,. ]*)?')
_MARKS = str.maketrans({".": EMPTY, "_": EMPTY, "-": EMPTY, "·": EMPTY, "#": WALL})
_CAPITALS = {ord(char): char.upper() for char in ascii_lowercase if char not in (EMPTY, WALL)}


def read_line(line: str) -> Board | None:
    match = _RUSH_LINE.fullmatch(line)
    if not match or RED * 2 not in match[1].upper():
        return None
    side = math.isqrt(len(match[1]))
    if side * side != len(match[1]):
        raise InvalidInput(
            gettext(
                "A board of {length} cells is not square. Write it as blocks:WxH:cells.",
                length=len(match[1]),
            )
        )
    return read_letters(Size(side, side), match[1])


def read_grid(grid: Grid) -> Board | None:
    letters = "".join(cell or EMPTY for cell in grid.cells)
    if not set(letters.upper()) - set("OX._-#·"):
        return None
    return read_letters(grid.size, letters)


def read_letters(size: Size, typed: str) -> Board:
    """Read cells in either case, with any usual mark for an empty one."""
    letters = typed.translate(_MARKS)
    if typed.isupper():
        letters = _from_capitals(size, letters)
    return rules.parse(size, letters.translate(_CAPITALS))


def _from_capitals(size: Size, letters: str) -> str:
    """In a board typed all in capitals, an O or an X that is no block is empty or a wall."""

    def is_block(label: str) -> bool:
        cells = [divmod(at, size.width)[::-1] for at, char in enumerate(letters) if char == label]
        try:
            return bool(cells and rules.straight_block(label, cells))
        except InvalidInput:
            return False

    if "O" in letters and EMPTY not in letters and not is_block("O"):
        if is_block("X"):
            raise AmbiguousInput(
                gettext("X could be a block or walls. Type o for empty and x for a wall.")
            )
        letters = letters.replace("O", EMPTY)
    return letters if is_block("X") else letters.replace("X", WALL)


def write_line(board: Board) -> str:
    if board.size.width != board.size.height:
        raise InvalidInput(
            gettext("A Rush Hour line holds a square board, not {size}.", size=board.size)
        )
    return "".join(rules.rows(board, board.start))


def grid_rows(board: Board) -> list[str]:
    return [row.replace(EMPTY, ".") for row in rules.rows(board, board.start)]
