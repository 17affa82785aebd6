"""Sliding tiles as a drawing, and in the terminal."""

from puzzlewright.core.values import Size
from puzzlewright.kinds.sliding.rules import GAP, State
from puzzlewright.media.scene import INK, PAPER, WOOD, Paint, Rect, Scene, Shape, Text
from puzzlewright.media.sketch import Glyph, Sketch

_GAP = 0.05
_AT_HOME, _ASTRAY = "#a7c957", "#e9c46a"


def draw(size: Size, state: State, *, framed: bool = True) -> Scene:
    shapes: list[Shape] = []
    if framed:
        frame = Paint(PAPER, INK, 0.06)
        shapes.append(
            Rect(-_GAP, -_GAP, size.width + 2 * _GAP, size.height + 2 * _GAP, frame, 0.15)
        )
    for cell, tile in enumerate(state):
        if tile != GAP:
            y, x = divmod(cell, size.width)
            side = 1 - 2 * _GAP
            shapes.append(Rect(x + _GAP, y + _GAP, side, side, Paint(WOOD, INK, 0.03), 0.1))
            shapes.append(Text(x + 0.5, y + 0.5, str(tile), 0.44, bold=True))
    return Scene.around(size.width, size.height, shapes, 0.1)


def sketch(size: Size, state: State) -> Sketch:
    glyphs = [
        Glyph(f" {tile:>2} ", INK, _AT_HOME if tile == cell + 1 else _ASTRAY)
        if tile != GAP
        else Glyph("  _ ")
        for cell, tile in enumerate(state)
    ]
    return [glyphs[start : start + size.width] for start in range(0, size.area, size.width)]
