"""Sliding tiles as a drawing, and in the terminal."""

from dataclasses import replace

from puzzlewright.core.values import Size
from puzzlewright.kinds.sliding.rules import GAP, State
from puzzlewright.media.photo import Photo
from puzzlewright.media.scene import INK, PAPER, WOOD, Image, Paint, Rect, Scene, Shape, Text
from puzzlewright.media.sketch import Glyph, Sketch

_GAP = 0.05
_SIDE = 1 - 2 * _GAP
_PHOTO_PIXELS = 1600
_TILE = Paint(WOOD, INK, 0.03)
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
            shapes.append(Rect(x + _GAP, y + _GAP, _SIDE, _SIDE, _TILE, 0.1))
            shapes.append(Text(x + 0.5, y + 0.5, str(tile), 0.44, bold=True))
    return Scene.around(size.width, size.height, shapes, 0.1)


def illustrate(size: Size, scene: Scene, photo: Photo) -> Scene:
    """Give each tile its part of the photo, and move its number to a corner."""
    shapes: list[Shape] = []
    for shape in scene.shapes:
        if isinstance(shape, Text):
            left, top = shape.x - _SIDE / 2, shape.y - _SIDE / 2
            shapes += [
                Image(left, top, _SIDE, _SIDE, _face(size, int(shape.text), photo)),
                Rect(left, top, _SIDE, _SIDE, Paint(None, INK, 0.02)),
                Rect(left + 0.04, top + 0.04, 0.24, 0.2, Paint(PAPER, INK, 0.01), 0.05),
                Text(left + 0.16, top + 0.14, shape.text, 0.15, bold=True),
            ]
        elif not (isinstance(shape, Rect) and shape.paint == _TILE):
            shapes.append(shape)
    return replace(scene, shapes=tuple(shapes))


def _face(size: Size, tile: int, photo: Photo) -> bytes:
    """What is on the tile's home when the photo, centred, just covers the board."""
    cell = min(photo.size.width / size.width, photo.size.height / size.height)
    y, x = divmod(tile - 1, size.width)
    left = photo.size.width / 2 + (x + _GAP - size.width / 2) * cell
    top = photo.size.height / 2 + (y + _GAP - size.height / 2) * cell
    pixels = max(1, min(round(cell), _PHOTO_PIXELS // max(size)))
    box = left, top, left + _SIDE * cell, top + _SIDE * cell
    return Photo(photo.image.resize((pixels, pixels), box=box), photo.digest).jpeg(pixels)


def sketch(size: Size, state: State) -> Sketch:
    glyphs = [
        Glyph(f" {tile:>2} ", INK, _AT_HOME if tile == cell + 1 else _ASTRAY)
        if tile != GAP
        else Glyph("  _ ")
        for cell, tile in enumerate(state)
    ]
    return [glyphs[start : start + size.width] for start in range(0, size.area, size.width)]
