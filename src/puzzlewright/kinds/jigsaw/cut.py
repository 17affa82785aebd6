"""The curves of a grid's cut. `cut.js` grows the same ones, and neither may ever change.

The diagonals of a cell divide it into four triangles, one for each side. Every control point of
an edge lies in the two triangles that meet on that edge, and a Bézier curve stays within the hull
of its control points. So no two edges can cross, whatever the seed. The wavy style then bends the
whole sheet, too gently to close any gap.
"""

import math
from collections.abc import Callable
from functools import partial

from puzzlewright.kinds.jigsaw import tabs
from puzzlewright.kinds.jigsaw.board import EAST, FLAT, NORTH, SOUTH, WEST, Board
from puzzlewright.media.scene import Paint, Path, Point, Segment
from puzzlewright.protocol.cutting import CuttingPattern

_WAVE_HEIGHT, _WAVE_PACE = 0.13, 1.5
_BARE = Paint()


def edge_points(board: Board, piece: int, side: int) -> list[Point]:
    """One side, rightwards or downwards: two points if flat, else a chain of cubic curves."""
    x, y = board.home(piece)
    left, top = x + (side == EAST), (y + (side == SOUTH)) * board.row_height
    across = side in (NORTH, SOUTH)
    length, code = 1 if across else board.row_height, board.sides[piece][side]
    if code == FLAT:
        profile: list[Point] = [(0, 0), (length, 0)]
    else:
        unit = min(1, board.row_height)
        edge = abs(code) - 1
        tab = tabs.BLANK_TABS[edge] if board.blank else tabs.by_chance(board.seed, edge)
        shape = tabs.profile(tab, board.style, length / unit)
        profile = [(along * unit, up * math.copysign(unit, code)) for along, up in shape]
    points = [(left + u, top + v) if across else (left + v, top + u) for u, v in profile]
    return [_waved(board, *point) for point in points] if board.style == "wavy" else points


def _waved(board: Board, x: float, y: float) -> Point:
    """Bend the sheet. The bend dies away towards the border, which stays straight."""
    row, phase = y / board.row_height, board.seed % 7
    height = _WAVE_HEIGHT * min(1, board.row_height)

    def shift(position: float, extent: int, other: float) -> float:
        inside = min(1, position, extent - position)
        return height * inside * (2 - inside) * math.sin(_WAVE_PACE * other + position / 2 + phase)

    return x + shift(x, board.size.width, row), y + shift(row, board.size.height, x)


def outline(board: Board, piece: int, paint: Paint = _BARE, by: Point = (0, 0)) -> Path:
    """A piece's closed outline, clockwise, where it was cut or moved `by` so much."""
    edges = [edge_points(board, piece, side) for side in (NORTH, EAST, SOUTH, WEST)]
    return _around([[(x + by[0], y + by[1]) for x, y in edge] for edge in edges], paint)


def runs(board: Board, paint: Paint = _BARE) -> list[Path]:
    return _runs(board, partial(edge_points, board), paint)


def _around(edges: list[list[Point]], paint: Paint) -> Path:
    north, east, south, west = edges
    return _path([north, east, south[::-1], west[::-1]], paint, closed=True)


def _runs(board: Board, edge_at: Callable[[int, int], list[Point]], paint: Paint) -> list[Path]:
    """Each inner line from border to border, to and fro so that a cutter travels little."""
    width, height = board.size
    rows = [[(y * width + x, SOUTH) for x in range(width)] for y in range(height - 1)]
    columns = [[(y * width + x, EAST) for y in range(height)] for x in range(width - 1)]
    paths = []
    for index, line in enumerate(rows + columns):
        edges = [edge_at(piece, side) for piece, side in line]
        paths.append(_path([edge[::-1] for edge in edges[::-1]] if index % 2 else edges, paint))
    return paths


def _path(edges: list[list[Point]], paint: Paint, *, closed: bool = False) -> Path:
    segments: list[Segment] = []
    for points in edges:
        segments += [(points[1],)] if len(points) == 2 else tabs.segments(points)
    return Path(edges[0][0], tuple(segments), paint, closed)


def pattern(board: Board) -> CuttingPattern:
    inner: dict[int, list[Point]] = {}

    def edge_at(piece: int, side: int) -> list[Point]:
        """An inner edge is grown once, for its run and both of its pieces."""
        if board.sides[piece][side] == FLAT:
            return edge_points(board, piece, side)
        if (edge := board.edge(piece, side)) not in inner:
            inner[edge] = edge_points(board, piece, side)
        return inner[edge]

    return CuttingPattern(
        board.size.width,
        board.size.height * board.row_height,
        tuple(_runs(board, edge_at, _BARE)),
        {
            board.home(piece): _around([edge_at(piece, side) for side in range(4)], _BARE)
            for piece in board.pieces
        },
        min(map(tabs.neck, inner.values())),
    )
