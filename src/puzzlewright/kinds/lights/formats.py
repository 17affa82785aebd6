"""Game IDs of Simon Tatham's Flip, and typed grids.

A Flip ID is `WxH:matrix,grid`. Both are bits in hex, high bit first, and padded with zeros. The
matrix has a row for each cell, which lists what pressing it flips. A set bit of the grid is dark.
"""

import re
from dataclasses import dataclass, replace

from puzzlewright.core.errors import InvalidInput, blaming
from puzzlewright.core.grid import Grid, GridSyntax
from puzzlewright.core.options import Field, option
from puzzlewright.core.values import parse_size
from puzzlewright.core.words import gettext, marked, ngettext
from puzzlewright.kinds.lights import rules
from puzzlewright.kinds.lights.rules import Board
from puzzlewright.protocol import Found

GRID_SYNTAX = GridSyntax(r"[01](?:\.0)?|[xX#*■●oO._·□○-]?", blank_rows=True)

_LIT = "1x#*■●"

_FLIP_ID = re.compile(r"(\d{1,6} ?[x×] ?\d{1,6})[cr]? ?: ?([\da-f]+)[\s,;]+([\da-f]+)", re.A | re.I)


@dataclass(frozen=True)
class Options:
    dark: bool = option(
        False,
        "Make all dark the goal, as in Lights Out.",
        field=Field(marked("The goal is all dark")),
    )


def complete(board: Board, options: Options) -> Found[Board]:
    return Found(replace(board, dark_goal=True) if options.dark else board)


def unsaid(board: Board) -> dict[str, str]:
    return {"dark": "true"} if board.dark_goal else {}


def read_line(line: str) -> Board | None:
    match = _FLIP_ID.fullmatch(line)
    if not match:
        return None
    size, matrix, grid = parse_size(match[1]), match[2], match[3]
    if len(matrix) < min(4, _hex_length(size.area**2)) and matrix.isdecimal():
        return None  # A small number is more likely a tile or a clue.
    rules.require_size(size)
    with blaming(gettext("The matrix of a {size} Flip ID", size=size)):
        flips = _bits(matrix, size.area**2)
    with blaming(gettext("The grid of a {size} Flip ID", size=size)):
        dark = rules.read_pattern(size, _bits(grid, size.area))
    for index, (x, y) in enumerate(rules.every_cell(size)):
        if not flips.startswith(rules.digits(size, rules.cross(size, x, y)), index * size.area):
            raise InvalidInput(
                gettext(
                    "This Flip ID has a random matrix: cell {x},{y} flips a shape of its own. "
                    "Only the plain cross can be played. In Flip, choose the shape type Crosses.",
                    x=x,
                    y=y,
                )
            )
    return Board(size, dark ^ rules.everywhere(size))


def write_line(board: Board) -> str:
    _require_usual_goal(board)
    size = board.size
    crosses = (rules.cross(size, x, y) for x, y in rules.every_cell(size))
    matrix = "".join(rules.digits(size, cross) for cross in crosses)
    return f"{size}:{_hex(matrix)},{_hex(rules.digits(size, board.start ^ board.goal))}"


def read_grid(grid: Grid) -> Board | None:
    """Marks other than 0 and 1 are likelier a picture's, so they count only if lights are named."""
    cells = [cell[:1].lower() for cell in grid.cells]
    marks = set(cells)
    if not (grid.named or marks <= {"0", "1"}):
        return None
    # An o is a lit bulb among dots, and a dark one among crosses.
    lit = marks & set(_LIT) or (marks & {"o"} if len(marks) > 1 else set())
    unlit = marks - lit - {""}
    if len(lit) > 1 or len(unlit) > 1 or marks == {"o"}:
        raise InvalidInput(
            gettext(
                "It has {choices}. Use 1 for a lit cell, and 0 for a dark one.",
                choices=", ".join(sorted(marks - {""})),
            )
        )
    return rules.parse(grid.size, ["".join("01"[cell in lit] for cell in cells)])


def grid_rows(board: Board) -> list[str]:
    if min(board.size) < 2:
        raise InvalidInput(
            gettext("A typed grid is at least 2x2, not {size}. Use `to=text`.", size=board.size)
        )
    return [" ".join(row) for row in rules.rows(board.size, board.start)]


def _require_usual_goal(board: Board) -> None:
    if board.dark_goal:
        raise InvalidInput(
            gettext("This format can't say that the goal is all dark. Use `to=text`.")
        )


def _hex_length(bit_count: int) -> int:
    return (bit_count + 3) // 4


def _bits(typed: str, count: int) -> str:
    if len(typed) != _hex_length(count):
        wanted = _hex_length(count)
        raise InvalidInput(
            ngettext(
                "It needs {count:,} hex digit, but has {length:,}.",
                "It needs {count:,} hex digits, but has {length:,}.",
                wanted,
                length=len(typed),
            )
        )
    return f"{int(typed, 16):0{4 * len(typed)}b}"[:count]


def _hex(bits: str) -> str:
    length = _hex_length(len(bits))
    return f"{int(bits.ljust(4 * length, '0'), 2):0{length}x}"
