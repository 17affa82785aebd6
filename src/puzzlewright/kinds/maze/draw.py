"""A maze as a drawing, for a pencil: an end on the border is a gap with an arrow."""

import math
from collections.abc import Iterator, Sequence

from puzzlewright.kinds.maze.board import ABSENT, Board, State
from puzzlewright.kinds.maze.border import Border, Gate, Side, border_of
from puzzlewright.media.scene import INK, PAPER, RED, Circle, Paint, Point, Scene, Shape, polyline

_WALL, _RIM = 0.13, 0.22
_BEHIND_AN_ANSWER = "#8f8a84"
"""Walls fade, so that the route stands out in black and white at any size."""
_FLOOR = Paint("#fbf3e2")
_THREAD = Paint(None, "#a3221a", 0.34)
_MARGIN = 0.2


def draw(board: Board, walker: State, route: Sequence[State] = ()) -> Scene:
    """The walker is the last shape."""
    grid, border = board.layout, border_of(board)
    way_in = border.gate(board.start)
    ways_out = list(filter(None, map(border.gate, set(board.goals) - {board.start})))
    gaps = {gate.side for gate in (way_in, *ways_out) if gate}
    arrows = [_arrow(gate, inwards=gate is way_in) for gate in (way_in, *ways_out) if gate]

    wall, rim = (Paint(None, _BEHIND_AN_ANSWER if route else INK, wide) for wide in (_WALL, _RIM))
    shapes: list[Shape] = []
    if ABSENT in board.openings:
        shapes += _floor(border)
    if len(route) > 1:
        shapes.append(grid.path(grid.thread(route), _THREAD))
    shapes += [grid.path(points, wall) for points in _inner_walls(board)]
    for loop in border.loops:
        shapes += [grid.path(border.points(run), rim) for run in _between_gaps(loop, gaps)]
    shapes += [polyline(points, Paint(INK), closed=True) for points in arrows]
    for goal in board.goals:
        shapes.append(polyline(_star(*grid.centre(goal)), Paint(PAPER, INK, 0.06), closed=True))
    shapes.append(Circle(*grid.centre(walker), 0.24, Paint(RED, INK, 0.06)))

    corners = [(border.left, border.top), (border.right, border.bottom)]
    xs, ys = zip(*corners, *(point for points in arrows for point in points), strict=True)
    left, top = min(xs) - _MARGIN, min(ys) - _MARGIN
    return Scene(max(xs) + _MARGIN - left, max(ys) + _MARGIN - top, tuple(shapes), left, top)


def _floor(border: Border) -> Iterator[Shape]:
    """A tint that tells a shape from the holes in it."""
    for loop in border.loops:
        paint = _FLOOR if loop in border.outer else Paint(PAPER)
        yield border.grid.path(border.points(loop), paint, closed=True)


def _inner_walls(board: Board) -> list[list[Point]]:
    """Each wall between two cells once, in unbroken lines."""
    grid, openings = board.layout, board.openings
    lines: list[list[Point]] = []
    by_last_point: dict[Point, list[Point]] = {}
    for cell, neighbours in enumerate(grid.around):
        if (sides := openings[cell]) == ABSENT:
            continue
        corners = grid.corners(cell)
        for side, other in enumerate(neighbours):
            if other > cell and not sides >> side & 1 and openings[other] != ABSENT:
                start, end = corners[side], corners[(side + 1) % len(corners)]
                if start not in by_last_point:
                    start, end = end, start
                if (line := by_last_point.pop(start, None)) is None:
                    start, end = sorted((start, end), key=sum)
                    lines.append(line := [start])
                line.append(end)
                by_last_point[end] = line
    return lines


def _between_gaps(loop: list[Side], gaps: set[Side]) -> list[list[Side]]:
    runs: list[list[Side]] = [[]]
    for side in loop:
        if side in gaps:
            runs.append([])
        else:
            runs[-1].append(side)
    return [run for run in runs if run]


def _arrow(gate: Gate, *, inwards: bool) -> list[Point]:
    (x, y), (across, down) = gate.middle, gate.outwards
    near, far = 0.2, max(gate.room, 0.7)
    tip, tail = (near, far) if inwards else (far, near)
    neck, wide = (tip + tail) / 2, (far - near) / 3
    half = [(neck, wide), (neck, wide / 3), (tail, wide / 3)]
    outline = [(tip, 0), *half, *((along, -aside) for along, aside in reversed(half))]
    return [(x + across * on - down * off, y + down * on + across * off) for on, off in outline]


def _star(x: float, y: float) -> list[Point]:
    rays = [(turn * math.tau / 10, 0.15 if turn % 2 else 0.34) for turn in range(10)]
    return [(x + reach * math.sin(angle), y - reach * math.cos(angle)) for angle, reach in rays]
