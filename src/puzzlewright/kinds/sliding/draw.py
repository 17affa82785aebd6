"""Sliding tiles as a drawing, and in the terminal."""

from collections.abc import Iterator
from dataclasses import replace

from puzzlewright.core.values import Size
from puzzlewright.core.words import gettext
from puzzlewright.kinds.sliding.rules import GAP, Board, State
from puzzlewright.media.photo import Photo
from puzzlewright.media.scene import INK, PAPER, WOOD, Image, Paint, Rect, Scene, Shape, Text
from puzzlewright.media.sketch import Glyph, Sketch

_GAP = 0.05
_SIDE = 1 - 2 * _GAP
_PHOTO_PIXELS = 1600
_TILE = Paint(WOOD, INK, 0.03)
_NUMBER = 0.44
_GOAL_SCALE = 0.45
_AT_HOME, _ASTRAY = "#a7c957", "#e9c46a"


def draw(board: Board, state: State, *, framed: bool = True) -> Scene:
    size, shapes = board.size, list[Shape]()
    if framed:
        frame = Paint(PAPER, INK, 0.06)
        shapes.append(
            Rect(-_GAP, -_GAP, size.width + 2 * _GAP, size.height + 2 * _GAP, frame, 0.15)
        )
    for cell, tile in enumerate(state):
        if tile != GAP:
            y, x = divmod(cell, size.width)
            shapes.append(Rect(x + _GAP, y + _GAP, _SIDE, _SIDE, _TILE, 0.1))
            shapes.append(Text(x + 0.5, y + 0.5, str(tile), _NUMBER, bold=True))
    if board.has_usual_goal or not framed:
        return Scene.around(size.width, size.height, shapes, 0.1)
    left = size.width + 0.35
    shapes += _goal(board, left, top=0.45)
    return Scene.around(left + size.width * _GOAL_SCALE, size.height, shapes, 0.1)


def _goal(board: Board, left: float, top: float) -> Iterator[Shape]:
    """A small picture of it, under its name."""
    side, width = _GOAL_SCALE, board.size.width
    yield Text(left + width * side / 2, top / 2, gettext("Goal"), 0.24, bold=True)
    for cell, tile in enumerate(board.goal):
        x, y = left + cell % width * side, top + cell // width * side
        yield Rect(x, y, side, side, Paint(WOOD if tile else PAPER, INK, 0.02))
        if tile != GAP:
            yield Text(x + side / 2, y + side / 2, str(tile), 0.24)


def illustrate(board: Board, scene: Scene, photo: Photo) -> Scene:
    """Give each tile its part of the photo, and move its number to a corner."""
    shapes: list[Shape] = []
    for shape in scene.shapes:
        if isinstance(shape, Text) and shape.size == _NUMBER:
            left, top = shape.x - _SIDE / 2, shape.y - _SIDE / 2
            home = board.goal.index(int(shape.text))
            shapes += [
                Image(left, top, _SIDE, _SIDE, _face(board.size, home, photo)),
                Rect(left, top, _SIDE, _SIDE, Paint(None, INK, 0.02)),
                Rect(left + 0.04, top + 0.04, 0.24, 0.2, Paint(PAPER, INK, 0.01), 0.05),
                Text(left + 0.16, top + 0.14, shape.text, 0.15, bold=True),
            ]
        elif not (isinstance(shape, Rect) and shape.paint == _TILE):
            shapes.append(shape)
    return replace(scene, shapes=tuple(shapes))


def _face(size: Size, home: int, photo: Photo) -> bytes:
    """What is on a cell when the photo, centred, just covers the board."""
    cell = min(photo.size.width / size.width, photo.size.height / size.height)
    y, x = divmod(home, size.width)
    left = photo.size.width / 2 + (x + _GAP - size.width / 2) * cell
    top = photo.size.height / 2 + (y + _GAP - size.height / 2) * cell
    pixels = max(1, min(round(cell), _PHOTO_PIXELS // max(size)))
    box = left, top, left + _SIDE * cell, top + _SIDE * cell
    return Photo(photo.image.resize((pixels, pixels), box=box), photo.digest).jpeg(pixels)


def sketch(board: Board, state: State) -> Sketch:
    glyphs = [
        Glyph(f" {tile:>2} ", INK, _AT_HOME if tile == wanted else _ASTRAY)
        if tile != GAP
        else Glyph("  _ ")
        for tile, wanted in zip(state, board.goal, strict=True)
    ]
    width, lines = board.size.width, []
    for first in range(0, board.size.area, width):
        lines.append(glyphs[first : first + width])
        if not board.has_usual_goal:
            wanted = "".join(f"{tile or '_':>3}" for tile in board.goal[first : first + width])
            lines[-1].append(Glyph(f"{'' if first else 'goal:':>8}{wanted}"))
    return lines
