"""Rush Hour lines and typed grids, whose red block is A, or X as in the boxed game, or R."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from string import ascii_lowercase

from puzzlewright.core.errors import AmbiguousInput, InvalidInput, quoted
from puzzlewright.core.grid import Grid, GridSyntax
from puzzlewright.core.options import option
from puzzlewright.core.values import Size
from puzzlewright.core.words import gettext
from puzzlewright.kinds.blocks import rules
from puzzlewright.kinds.blocks.rules import EMPTY, RED, WALL, Block, Board
from puzzlewright.protocol import Found

GRID_SYNTAX = GridSyntax(r"[A-Za-z._#·-]?", blank_rows=True)

_RUSH_LINE = re.compile(r'(?:\d+[\s,;"|]+)?([A-Za-z._]{16,64})(?:[\s,;"|/]+\d[\d,. ]*)?')
_MARKS = str.maketrans({".": EMPTY, "_": EMPTY, "-": EMPTY, "·": EMPTY, "#": WALL})
_CAPITALS = {ord(char): char.upper() for char in ascii_lowercase if char not in (EMPTY, WALL)}
_BOXED_SIZE, _BOXED_EXIT_ROW = Size(6, 6), 2


@dataclass(frozen=True)
class ReadingOptions:
    red: str = option("", "The letter of the red block, in a grid or a Rush Hour line.")


def read_label(typed: str) -> str:
    if not re.fullmatch("[A-Za-z]", typed):
        raise InvalidInput(
            gettext("The red block is named by one letter, not {typed}.", typed=quoted(typed))
        )
    return typed.upper()


def read_text(size: Size, typed: str, red: str = RED) -> Board:
    """The fields of a puzzle text, whose red block is never guessed."""
    red = read_label(red)
    return rules.parse(size, _letters(size, typed, x_is_red=red == "X"), red)


def read_line(line: str) -> Board | None:
    match = _RUSH_LINE.fullmatch(line)
    if not match:
        return None
    cells, side = match[1], math.isqrt(len(match[1]))
    if side * side == len(cells):
        is_roomy = re.search("[oO._]{2}", cells) and cells.strip("Xx._")
        is_board = RED * 2 in cells.upper() or (is_roomy and _resembles_blocks(cells, side))
        return _outside_board(Size(side, side), cells) if is_board else None
    if RED * 2 in cells.upper() or ("XX" in cells and re.search(r"([B-NP-W])\1", cells)):
        raise InvalidInput(
            gettext(
                "A board of {length} cells is not square. Write it as blocks:WxH:cells.",
                length=len(cells),
            )
        )
    return None


def read_grid(grid: Grid) -> Board | None:
    letters = "".join(cell or EMPTY for cell in grid.cells)
    is_lettered = set(letters.upper()) - set("._-#·" if grid.named else "OX._-#·")
    if is_lettered and (grid.named or _resembles_blocks(letters, grid.size.width)):
        return _outside_board(grid.size, letters)
    return None


def complete(board: Board, options: ReadingOptions) -> Found[Board]:
    if options.red:
        return Found(rules.with_red(board, read_label(options.red)))
    red = _likely_red(board.size, {block.label: block for block in board.blocks})
    try:
        board = rules.with_red(board, red)
    except InvalidInput as error:
        advice = gettext("If another block is red, give its letter as `red`.")
        raise InvalidInput(f"{error} {advice}") from None
    remark = gettext("{label} is taken as the red block. To choose another, give `red`.", label=red)
    return Found(board, warning="" if red == RED else remark)


def unsaid(board: Board) -> dict[str, str]:
    """The red block, where a reader would take another for it."""
    likely = _likely_red(board.size, {block.label: block for block in board.blocks})
    return {} if likely == board.red else {"red": board.red}


def _likely_red(size: Size, blocks: Mapping[str, Block | None]) -> str:
    a, x, r = map(blocks.get, "AXR")
    if x and x.across:
        is_boxed = size == _BOXED_SIZE and x.lane == _BOXED_EXIT_ROW
        if not (a and a.across) or (is_boxed and a.lane != x.lane):
            return "X"
    return "R" if r and r.across and not a else RED


def _resembles_blocks(cells: str, width: int) -> bool:
    """Whether most of its letters lie next to their like, as those of words and lists don't."""
    cells = cells.upper()
    places = [at for at, cell in enumerate(cells) if cell.isalpha() and cell != "O"]
    joined = [
        at
        for at in places
        if any(
            cells[other] == cells[at]
            for other in (at - 1, at + 1, at - width, at + width)
            if 0 <= other < len(cells)
        )
    ]
    return 3 * len(joined) >= 2 * len(places) > 0


def _outside_board(size: Size, typed: str) -> Board:
    """With the blocks in alphabetical order, until `complete` chooses the red one."""
    capitals = typed.upper()
    x_is_red = _likely_red(size, {label: _block(size, capitals, label) for label in "AX"}) == "X"
    if typed.islower():
        typed = typed.replace(WALL, "X") if x_is_red else typed
        # Where dots are the empty cells, a straight run of o is one more block.
        if re.search("[._·-]", typed) and _block(size, capitals, "O"):
            typed = typed.replace(EMPTY, "O")
        typed = typed.translate(_MARKS).translate(_CAPITALS)
    return rules.lay_out(size, _letters(size, typed, x_is_red))


def _letters(size: Size, typed: str, x_is_red: bool) -> str:
    """Cells in either case, with any usual mark for an empty one, as a text spells them."""
    letters = typed.translate(_MARKS)
    if not typed.isupper():
        return letters.translate(_CAPITALS)
    # In a board typed all in capitals, an O or an X that is no block is empty or a wall.
    x_is_block = _block(size, letters, "X")
    if "O" in letters and EMPTY not in letters and not _block(size, letters, "O"):
        if x_is_block and not x_is_red:
            raise AmbiguousInput(
                gettext("X could be a block or walls. Type o for empty and x for a wall.")
            )
        letters = letters.replace("O", EMPTY)
    return letters if x_is_block else letters.replace("X", WALL)


def _block(size: Size, letters: str, label: str) -> Block | None:
    """The block that a letter's cells make, if they make one."""
    width = max(size.width, 1)
    cells = [divmod(at, width)[::-1] for at, char in enumerate(letters) if char == label]
    try:
        return rules.straight_block(label, cells)[0] if cells else None
    except InvalidInput:
        return None


def write_line(board: Board) -> str:
    if board.size.width != board.size.height:
        raise InvalidInput(
            gettext("A Rush Hour line holds a square board, not {size}.", size=board.size)
        )
    settings = (f" {name}={value}" for name, value in unsaid(board).items())
    return "".join([*rules.rows(board, board.start), *settings])


def grid_rows(board: Board) -> list[str]:
    return [row.replace(EMPTY, ".") for row in rules.rows(board, board.start)]
