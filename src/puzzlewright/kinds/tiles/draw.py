"""Tiles as a drawing, and in the terminal."""

from collections.abc import Sequence

from puzzlewright.core.words import gettext
from puzzlewright.kinds.tiles import emblems, rules
from puzzlewright.kinds.tiles.rules import Board, Laid, State
from puzzlewright.media.scene import (
    FAINT,
    INK,
    PAPER,
    WOOD,
    Paint,
    Rect,
    Scene,
    Shape,
    Text,
    polyline,
)
from puzzlewright.media.sketch import Glyph, Sketch

_RACK_GAP = 0.14
_OUTLINE = 0.03


def tile_shapes(
    board: Board, laid: Laid, x: float, y: float, side: float = 1, *, numbered: bool = True
) -> list[Shape]:
    """One tile, turned, with its top left corner at `x`, `y`."""
    middle_x, middle_y, line = x + side / 2, y + side / 2, _OUTLINE * side
    shapes: list[Shape] = [Rect(x, y, side, side, Paint(WOOD))]
    face = rules.turned(board.tiles[laid.tile], laid.turn)
    for letter, (out_x, out_y) in zip(face, rules.STEPS, strict=True):
        points = [
            (
                middle_x + side * (out_x * (0.5 - depth) - out_y * along),
                middle_y + side * (out_y * (0.5 - depth) + out_x * along),
            )
            for along, depth in emblems.outline(letter)
        ]
        ink = emblems.colour(letter)
        shapes.append(polyline(points, Paint(ink if letter.isupper() else PAPER, ink, line)))
    shapes.append(Rect(x, y, side, side, Paint(None, INK, line)))
    if numbered:
        shapes.append(Text(middle_x, middle_y, str(laid.tile), 0.2 * side, bold=True))
    return shapes


def draw(board: Board, state: State) -> Scene:
    """The board, and beside it the tiles that are still loose, which can be cut out."""
    width, height = board.size
    cells = [rules.cell_at(board.size, index) for index in range(board.size.area)]
    shapes: list[Shape] = [Rect(x, y, 1, 1, Paint(PAPER, FAINT, 0.015)) for x, y in cells]
    for laid, (x, y) in zip(state, cells, strict=True):
        shapes += tile_shapes(board, laid, x, y) if laid else []
    shapes.append(Rect(-0.04, -0.04, width + 0.08, height + 0.08, Paint(None, INK, 0.08), 0.04))
    loose = rules.loose(board, state)
    if not loose:
        return Scene.around(width, height, shapes, 0.12)
    # The rack goes along the board's longer side, which keeps the drawing nearly square.
    left, top = (0.0, height + 0.35) if width > height else (width + 0.35, 0.0)
    rack = _rack(board, loose, left, top)
    whole = left + rack.width, max(height, top + rack.height)
    return Scene.around(*whole, [*shapes, *rack.shapes], 0.12)


def _rack(board: Board, tiles: Sequence[int], left: float, top: float) -> Scene:
    columns, pitch = board.size.width, 1 + _RACK_GAP
    shapes: list[Shape] = []
    for place, tile in enumerate(tiles):
        row, column = divmod(place, columns)
        shapes += tile_shapes(board, Laid(tile, 0), left + column * pitch, top + row * pitch)
    rows = -(-len(tiles) // columns)
    return Scene(columns * pitch - _RACK_GAP, rows * pitch - _RACK_GAP, tuple(shapes), left, top)


def sketch(board: Board, state: State) -> Sketch:
    """The board once it has a tile, then the loose tiles."""
    lines = _sketch_grid(board, state) if any(state) else []
    if loose := [Laid(tile, 0) for tile in rules.loose(board, state)]:
        lines += [
            [Glyph(gettext("To place on the {size} board, with A against a:", size=board.size))]
        ]
        lines += _sketch_grid(board, loose)
    return lines


def _sketch_grid(board: Board, tiles: Sequence[Laid | None]) -> Sketch:
    width = board.size.width
    rule = [Glyph("+" + "--------+" * width)]
    lines = [rule]
    for first in range(0, len(tiles), width):
        row = [*tiles[first : first + width], *[None] * width][:width]
        for parts in zip(*(_sketch_tile(board, laid) for laid in row), strict=True):
            lines.append([Glyph("|"), *(glyph for part in parts for glyph in part)])
        lines.append(rule)
    return lines


def _sketch_tile(board: Board, laid: Laid | None) -> Sketch:
    """Three lines, each with the bar on its right."""
    if not laid:
        return [[Glyph("        |")]] * 3
    north, east, south, west = (
        Glyph(letter, PAPER, emblems.colour(letter))
        for letter in rules.turned(board.tiles[laid.tile], laid.turn)
    )
    return [
        [Glyph("    "), north, Glyph("   |")],
        [west, Glyph(f"{laid.tile:>4}  "), east, Glyph("|")],
        [Glyph("    "), south, Glyph("   |")],
    ]
