"""Lights as a drawing, and in the terminal. An answer is the start, with its presses marked."""

import math

from puzzlewright.core.words import gettext, marked
from puzzlewright.kinds.lights import rules
from puzzlewright.kinds.lights.rules import Board, Pattern, State
from puzzlewright.media.scene import (
    FAINT,
    INK,
    PAPER,
    RED,
    WOOD,
    Circle,
    Paint,
    Rect,
    Scene,
    Shape,
    Text,
    polyline,
)
from puzzlewright.media.sketch import Glyph, Sketch

_GLOW = "#ffe27a"
_UNLIT = "#4a4038"
_DARK_GOAL = marked("Goal: all dark")
_RIM = 0.14
_RAYS = [(math.cos(turn * math.tau / 8), math.sin(turn * math.tau / 8)) for turn in range(8)]
_LARGEST_WITH_RAYS = 20


def draw(board: Board, state: State, presses: Pattern = 0) -> Scene:
    size = board.size
    width, height = size
    shapes: list[Shape] = [
        Rect(-_RIM, -_RIM, width + 2 * _RIM, height + 2 * _RIM, Paint(WOOD, INK, 0.05), 0.25)
    ]
    for x, y in rules.every_cell(size):
        lit = state & rules.only(size, x, y)
        face = Paint(_GLOW if lit else _UNLIT, INK, 0.03)
        shapes.append(Rect(x + 0.06, y + 0.06, 0.88, 0.88, face, 0.15))
        if presses & rules.only(size, x, y):
            shapes += _press_mark(x + 0.5, y + 0.5)
        elif lit and not presses and max(size) <= _LARGEST_WITH_RAYS:
            shapes += _sun(x + 0.5, y + 0.5)
    lettering = width / 14 if board.dark_goal else 0
    if lettering:
        shapes.append(
            Text(width / 2, height + _RIM + lettering, gettext(_DARK_GOAL), lettering, bold=True)
        )
    return Scene.around(width, height + 1.6 * lettering, shapes, _RIM + 0.06)


def _sun(x: float, y: float) -> list[Shape]:
    pen = Paint(None, INK, 0.025)
    rays = [
        polyline([(x + dx * reach, y + dy * reach) for reach in (0.22, 0.31)], pen)
        for dx, dy in _RAYS
    ]
    return [Circle(x, y, 0.14, Paint(PAPER, INK, pen.width)), *rays]


def _press_mark(x: float, y: float) -> list[Shape]:
    return [Circle(x, y, 0.29, Paint(PAPER, INK)), Circle(x, y, 0.16, Paint(RED))]


def sketch(board: Board, state: State, presses: Pattern = 0) -> Sketch:
    """`O` is lit and `.` is dark. Brackets mark a press."""
    lines = [
        [_glyph(lit == "1", pressed == "1") for lit, pressed in zip(*pair, strict=True)]
        for pair in zip(rules.rows(board.size, state), rules.rows(board.size, presses), strict=True)
    ]
    return [*lines, [Glyph(gettext(_DARK_GOAL))]] if board.dark_goal else lines


def sketch_quiet(board: Board, quiet: Pattern) -> Sketch:
    """How two solutions differ."""
    caption = Glyph(gettext("Pressing all the cells in brackets changes nothing."))
    return [*sketch(board, board.start, quiet), [caption]]


def _glyph(lit: bool, pressed: bool) -> Glyph:
    lamp = "O" if lit else "."
    text = f"[{lamp}]" if pressed else f" {lamp} "
    return Glyph(text, INK, _GLOW) if lit else Glyph(text, FAINT, INK)
