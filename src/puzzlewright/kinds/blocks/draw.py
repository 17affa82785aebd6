"""Blocks as a drawing, and in the terminal."""

from puzzlewright.kinds.blocks import rules
from puzzlewright.kinds.blocks.rules import Block, Board, State
from puzzlewright.media.scene import (
    FAINT,
    INK,
    PAPER,
    RED,
    WOOD,
    Paint,
    Rect,
    Scene,
    Shape,
    Text,
    polyline,
)
from puzzlewright.media.sketch import Glyph, Sketch

_GAP = 0.07
_TERMINAL_COLOURS = ("#e9c46a", "#8ecae6", "#a7c957", "#cdb4db", "#f4a261", "#94d2bd", "#ddbea9")


def draw(board: Board, state: State) -> Scene:
    width, height = board.size
    shapes: list[Shape] = [
        Rect(x, y, 1, 1, Paint(PAPER, FAINT, 0.015)) for y in range(height) for x in range(width)
    ]
    for x, y in sorted(board.walls):
        shapes.append(Rect(x + _GAP, y + _GAP, 1 - 2 * _GAP, 1 - 2 * _GAP, Paint(FAINT, INK)))
        for top, bottom in ((0.25, 0.75), (0.75, 0.25)):
            shapes.append(polyline([(x + 0.25, y + top), (x + 0.75, y + bottom)], Paint(None, INK)))
    for block, offset in zip(board.blocks, state, strict=True):
        shapes += _block(block, board.red, *block.cells(offset)[0])
    row = board.blocks[0].lane
    frame = [(width, row), (width, 0), (0, 0), (0, height), (width, height), (width, row + 1)]
    arrow = [(width + 0.14, row + 0.28), (width + 0.44, row + 0.5), (width + 0.14, row + 0.72)]
    shapes.append(polyline(list(frame), Paint(None, INK, 0.09)))
    shapes.append(polyline(arrow, Paint(RED), closed=True))
    return Scene.around(width + 0.4, height, shapes, 0.1)


def draw_pieces(board: Board) -> Scene:
    shapes: list[Shape] = []
    room = max(board.size)
    x = y = 0
    for block in board.blocks:
        if x + block.length > room:
            x, y = 0, y + 1
        shapes += _block(block._replace(across=True), board.red, x, y)
        x += block.length
    return Scene.around(room, y + 1, shapes, 0.1)


def _block(block: Block, red: str, x: int, y: int) -> list[Shape]:
    width, height = (block.length, 1) if block.across else (1, block.length)
    fill, lettering = (RED, PAPER) if block.label == red else (WOOD, INK)
    return [
        Rect(x + _GAP, y + _GAP, width - 2 * _GAP, height - 2 * _GAP, Paint(fill, INK), 0.16),
        Text(x + width / 2, y + height / 2, block.label, 0.5, lettering, bold=True),
    ]


def sketch(board: Board, state: State) -> Sketch:
    lines = [[_glyph(letter, board.red) for letter in row] for row in rules.rows(board, state)]
    lines[board.blocks[0].lane].append(Glyph(" => exit", RED))
    return lines


def _glyph(letter: str, red: str) -> Glyph:
    if letter == rules.EMPTY:
        return Glyph(" . ")
    if letter == rules.WALL:
        return Glyph("###", FAINT, INK)
    if letter == red:
        return Glyph(f" {letter} ", PAPER, RED)
    return Glyph(f" {letter} ", INK, _TERMINAL_COLOURS[ord(letter) % len(_TERMINAL_COLOURS)])
