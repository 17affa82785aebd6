"""Squares as a drawing, and in the terminal."""

import itertools
import re
from collections import Counter

from puzzlewright.core.words import gettext
from puzzlewright.kinds.squares.rules import Board, Rack, State
from puzzlewright.kinds.squares.tray import CLOSED, OPEN, Piece, Tray
from puzzlewright.media.scene import (
    FAINT,
    INK,
    PAPER,
    Paint,
    Point,
    Rect,
    Scene,
    Shape,
    Text,
    polyline,
)
from puzzlewright.media.sketch import Glyph, Sketch

_TINTS = ("#fbf3e2", "#f3dfae", "#cfe5e8", "#f2cdb8", "#d5e3bd", "#ddd2e8", "#e8d3b0")
_MOST_RULED = 60
"""A tray with a longer side has no lines between its cells."""
_SKETCHED_SIDE = 36
_RACK_SCALE = 0.5


def draw(board: Board, state: State) -> Scene:
    """The tray, and under it the rack at half size."""
    tray = board.tray
    unit = max(1, max(tray.size) / 14)
    shapes: list[Shape] = []
    if max(tray.size) <= _MOST_RULED:
        shapes += [Rect(x, y, 1, 1, Paint(PAPER, FAINT, 0.025)) for x, y in tray.spots(tray.cells)]
    for piece in sorted(state.placed):
        shapes += _square(piece.side, piece.x, piece.y, piece.side, unit)
    shapes += [polyline(edge, Paint(None, INK, 0.13 * unit)) for edge in _outline(tray)]
    width, height = float(tray.width), float(tray.height)
    if state.rack:
        width = max(width, 5 * unit)
        rack, height = _rack(state.rack, width, height + 0.6 * unit, unit)
        shapes += rack
    return Scene.around(width, height, shapes, 0.2 * unit)


def _rack(rack: Rack, width: float, top: float, unit: float) -> tuple[list[Shape], float]:
    """One square of each side, with how many there are."""
    shapes: list[Shape] = []
    x = tallest = 0.0
    for side, count in Counter(rack).items():
        span = min(max(side * _RACK_SCALE, 0.7 * unit), width / 2)
        times = f"×{count}" if count > 1 else ""
        needed = span + 0.36 * unit * len(times)
        if x and x + needed > width:
            x, top, tallest = 0, top + tallest + 0.3 * unit, 0
        tallest = max(tallest, span)
        y = top + tallest - span
        shapes += _square(side, x, y, span, unit)
        if times:
            middle = y + span - 0.35 * unit
            shapes.append(Text(x + span + 0.08 * unit, middle, times, 0.55 * unit, anchor="start"))
        x += needed + 0.35 * unit
    return shapes, top + tallest


def draw_pieces(board: Board) -> Scene:
    unit = max(1, max(board.tray.size) / 14)
    room, gap = max(board.tray.width, board.sides[0]), 0.2 * unit
    shapes: list[Shape] = []
    x = y = tallest = 0.0
    for side in board.sides:
        if x + side > room:
            x, y, tallest = 0, y + tallest + gap, 0
        shapes += _square(side, x, y, side, unit)
        x, tallest = x + side + gap, max(tallest, side)
    return Scene.around(room, y + tallest, shapes, gap)


def _square(side: int, x: float, y: float, span: float, unit: float) -> list[Shape]:
    paint = Paint(_tint(side), INK, min(0.06 * unit, span / 10))
    lettering = min(span * 1.3 / (len(str(side)) + 1), 0.45 * unit + span / 5)
    return [
        Rect(x, y, span, span, paint, min(0.1 * unit, span / 8)),
        Text(x + span / 2, y + span / 2, str(side), lettering, bold=True),
    ]


def _tint(side: int) -> str:
    return _TINTS[(side - 1) % len(_TINTS)]


def _outline(tray: Tray) -> list[list[Point]]:
    """The straight runs that have an open cell on just one side."""
    edges: list[list[Point]] = []
    for across, lines in ((True, tray.rows()), (False, tray.columns())):
        outside = CLOSED * len(lines[0])
        for at, (before, after) in enumerate(itertools.pairwise([outside, *lines, outside])):
            if before != after:
                changes = "".join(".|"[a != b] for a, b in zip(before, after, strict=True))
                for run in re.finditer(r"\|+", changes):
                    edges.append([(end, at) if across else (at, end) for end in run.span()])
    return edges


def sketch(board: Board, state: State) -> Sketch:
    """Three characters a cell, or a block of cells in a large tray."""
    tray = board.tray
    step = -(-max(tray.size) // _SKETCHED_SIDE)
    lines = [
        [Glyph(" . " if cell == OPEN else "   ") for cell in row[::step]]
        for row in tray.rows()[::step]
    ]
    for piece in state.placed:
        _stamp(lines, piece, step)
    if step > 1:
        lines.append([Glyph(gettext("Each mark stands for {step}x{step} cells.", step=step))])
    if state.rack:
        counts = Counter(state.rack).items()
        rack = ", ".join(f"{side} (x{count})" if count > 1 else str(side) for side, count in counts)
        lines.append([Glyph(gettext("Rack: {rack}", rack=rack))])
    return lines


def _stamp(lines: Sketch, piece: Piece, step: int) -> None:
    columns, rows = (
        range(-(-start // step), -(-(start + piece.side) // step)) for start in (piece.x, piece.y)
    )
    if not columns:
        return
    inner = 3 * len(columns) - 2
    for y in rows:
        label = str(piece.side) if y == rows[(len(rows) - 1) // 2] else ""
        filler = "_" if y == rows[-1] and not label else " "
        text = f"[{label.center(inner, filler)}]" if len(label) <= inner else label.center(3)[:3]
        for index, x in enumerate(columns):
            lines[y][x] = Glyph(text[3 * index : 3 * index + 3], INK, _tint(piece.side))
