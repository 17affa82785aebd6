"""Game IDs of Simon Tatham's Fifteen, and typed grids."""

import re

from puzzlewright.core.grid import Grid, GridSyntax
from puzzlewright.core.values import parse_size
from puzzlewright.kinds.sliding import rules
from puzzlewright.kinds.sliding.rules import GAP, Board

GRID_SYNTAX = GridSyntax(r"\d{1,2}(?:\.0)?|[_.*xX·-]{0,2}")

_FIFTEEN_ID = re.compile(r"(\d+ ?[xX×] ?\d+) ?: ?(\d{1,3}(?:[\s,;]+\d{1,3}){2,})")


def read_line(line: str) -> Board | None:
    match = _FIFTEEN_ID.fullmatch(line)
    if not match:
        return None
    tiles = rules.read_tiles(re.sub(r"[\s,;]+", ",", match[2]))
    return rules.make_board(parse_size(match[1]), tiles)


def read_grid(grid: Grid) -> Board | None:
    tiles = [int(float(cell)) if cell[:1].isdigit() else GAP for cell in grid.cells]
    if max(tiles) <= 1:
        return None
    if GAP not in tiles:
        # Some people number the gap as the tile that was taken out.
        tiles = [GAP if tile == grid.size.area else tile for tile in tiles]
    return rules.make_board(grid.size, tuple(tiles))


def write_line(board: Board) -> str:
    return f"{board.size}:{','.join(map(str, board.start))}"


def grid_rows(board: Board) -> list[str]:
    cells = [f"{tile or '_':>2}" for tile in board.start]
    width = board.size.width
    return [" ".join(cells[start : start + width]) for start in range(0, len(cells), width)]
