"""A maze as a drawing. Gaps in the outer wall mark its two ends.

Corners lie on a lattice of whole numbers. A square spans one column of it. A triangle spans two,
and overlaps each of its neighbours in the row by one.
"""

import math
from collections.abc import Iterator, Sequence

from puzzlewright.kinds.maze import rules
from puzzlewright.kinds.maze.rules import SQUARE, START, TRI, Board, E, N, S, State, W
from puzzlewright.media.scene import INK, PAPER, RED, Circle, Paint, Point, Scene, Shape, polyline

Corner = tuple[int, int]
Outline = dict[int, tuple[Corner, Corner]]
"""The ends of each side, from the cell's own x,y. A side runs downwards, or else to the right."""

_SQUARE: Outline = {
    N: ((0, 0), (1, 0)),
    E: ((1, 0), (1, 1)),
    S: ((0, 1), (1, 1)),
    W: ((0, 0), (0, 1)),
}
_POINTING_UP: Outline = {E: ((1, 0), (2, 1)), S: ((0, 1), (2, 1)), W: ((1, 0), (0, 1))}
_POINTING_DOWN: Outline = {N: ((0, 0), (2, 0)), E: ((2, 0), (1, 1)), W: ((0, 0), (1, 1))}

# These make both kinds of cell hold a circle of the same size.
SCALES = {SQUARE: (1.0, 1.0), TRI: (math.sqrt(3) / 2, 1.5)}
_WALL = Paint(None, INK, 0.14)
_THREAD = Paint(None, RED, 0.26)


def draw(board: Board, walker: State, route: Sequence[State] = ()) -> Scene:
    across, down = SCALES[board.grid]
    shapes: list[Shape] = [
        polyline([(x * across, y * down) for x, y in ends], _WALL)
        for ends in _straight_walls(board)
    ]
    if len(route) > 1:
        shapes.append(polyline([_centre(board, cell) for cell in route], _THREAD))
    shapes.append(
        polyline(_star(*_centre(board, board.goal)), Paint(PAPER, INK, 0.06), closed=True)
    )
    shapes.append(Circle(*_centre(board, walker), 0.28, Paint(RED, INK, 0.06)))
    columns = board.size.width + (board.grid == TRI)
    return Scene.around(columns * across, board.size.height * down, shapes, 0.3)


def _straight_walls(board: Board) -> Iterator[tuple[Corner, Corner]]:
    """The walls, with those that carry on in a line joined into one."""
    runs: dict[Corner, dict[Corner, Corner]] = {}
    for start, end in _walls(board):
        starts_by_end = runs.setdefault((end[0] - start[0], end[1] - start[1]), {})
        starts_by_end[end] = starts_by_end.pop(start, start)
    return ((start, end) for starts in runs.values() for end, start in starts.items())


def _walls(board: Board) -> Iterator[tuple[Corner, Corner]]:
    """Each wall once, in reading order."""
    width, height = board.size
    outlines = (_SQUARE, _SQUARE) if board.grid == SQUARE else (_POINTING_DOWN, _POINTING_UP)
    openings = bytearray(board.openings)
    openings[START] |= W
    openings[board.goal] |= E
    for y in range(height):
        for x, sides in enumerate(openings[y * width : (y + 1) * width]):
            own = E | S | (0 if x else W) | (0 if y else N)
            for side, ((x1, y1), (x2, y2)) in outlines[rules.points_up(x, y)].items():
                if own & ~sides & side:
                    yield (x + x1, y + y1), (x + x2, y + y2)


def _centre(board: Board, cell: int) -> Point:
    x, y = board.cell(cell)
    if board.grid == SQUARE:
        return x + 0.5, y + 0.5
    across, down = SCALES[TRI]
    return (x + 1) * across, (y + (2 if rules.points_up(x, y) else 1) / 3) * down


def _star(x: float, y: float) -> list[Point]:
    rays = [(turn * math.tau / 10, 0.16 if turn % 2 else 0.36) for turn in range(10)]
    return [(x + reach * math.sin(angle), y - reach * math.cos(angle)) for angle, reach in rays]
