"""Game IDs of Simon Tatham's Fifteen, lists of tiles, and typed grids."""

import math
import re
from dataclasses import replace

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.grid import Grid, GridSyntax
from puzzlewright.core.values import Size, parse_size
from puzzlewright.core.words import gettext
from puzzlewright.kinds.sliding import goals, rules
from puzzlewright.kinds.sliding.rules import GAP, Board, State
from puzzlewright.protocol import Found

GRID_SYNTAX = GridSyntax(r"\d{1,2}(?:\.0)?|[_.*xX·-]{0,2}")

_FIFTEEN_ID = re.compile(r"(\d+ ?[xX×] ?\d+) ?: ?(\d{1,3}(?:[\s,;]+\d{1,3}){2,})")
_ROW_END = re.compile(r"[/;|]|[\])] ?,? ?[\[(]")
_LONGEST_LIST = 500
_FEWEST_IN_A_ROW = 9


def read_line(line: str) -> Board | None:
    if match := _FIFTEEN_ID.fullmatch(line):
        tiles = rules.read_tiles(re.sub(r"[\s,;]+", ",", match[2]))
        return rules.make_board(parse_size(match[1]), tiles)
    tiles = rules.typed_tiles(line) if len(line) <= _LONGEST_LIST else ()
    # Without a gap it could be a nonogram's clue, or a date.
    if GAP not in tiles or not _resemble_tiles(tiles):
        return None
    rows = [len(rules.typed_tiles(row)) for row in _ROW_END.split(line) if row.strip()]
    if rows[1:] and rows[0] > 1 and rows == rows[:1] * (len(tiles) // rows[0]):
        return rules.make_board(Size(rows[0], len(rows)), tiles)
    side = math.isqrt(len(tiles))
    if side * side == len(tiles) >= _FEWEST_IN_A_ROW and max(rows) in (1, len(tiles)):
        return rules.make_board(Size(side, side), tiles)
    return None


def read_grid(grid: Grid) -> Board | None:
    tiles = tuple(int(float(cell)) if cell[:1].isdigit() else GAP for cell in grid.cells)
    if max(tiles) <= 1 or not (grid.named or _resemble_tiles(tiles)):
        return None
    if GAP not in tiles:
        # Some people number the gap as the tile that was taken out.
        tiles = tuple(GAP if tile == grid.size.area else tile for tile in tiles)
    return rules.make_board(grid.size, tiles)


def _resemble_tiles(numbers: State) -> bool:
    """Whether they are nearly all different, as tiles with a slip or two among them are."""
    return 4 * len(set(numbers)) >= 3 * len(numbers) and max(numbers) > 1


def complete(board: Board, options: goals.Options) -> Found[Board]:
    if options.goal:
        board = replace(board, goal=goals.solved_board(board.size, options.goal).goal)
    return Found(board)


def unsaid(board: Board) -> dict[str, str]:
    return {} if board.has_usual_goal else {"goal": ",".join(map(str, board.goal))}


def write_line(board: Board) -> str:
    if not board.has_usual_goal:
        raise InvalidInput(gettext("A Fifteen ID can't have another goal. Use `to=text`."))
    return f"{board.size}:{','.join(map(str, board.start))}"


def grid_rows(board: Board) -> list[str]:
    cells = [f"{tile or '_':>2}" for tile in board.start]
    width = board.size.width
    return [" ".join(cells[start : start + width]) for start in range(0, len(cells), width)]
