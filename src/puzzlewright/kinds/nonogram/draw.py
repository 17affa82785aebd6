"""A nonogram as a drawing, and in the terminal."""

import itertools
from dataclasses import replace

from puzzlewright.core.values import Size
from puzzlewright.core.words import ngettext
from puzzlewright.kinds.nonogram.rules import BLACK, BLANK, OPEN, Board, Run, State, line_cells
from puzzlewright.media.changes import RING
from puzzlewright.media.scene import (
    FAINT,
    INK,
    PAPER,
    RED,
    Paint,
    Rect,
    Scene,
    Shape,
    Text,
    polyline,
)
from puzzlewright.media.sketch import Glyph, Sketch

_THIN, _THICK = Paint(None, "#8d8478", 0.035), Paint(None, INK, 0.085)
_GUIDE = Paint(None, FAINT, 0.03)
_CLUE_SIZE, _CLUE_HEIGHT = 0.72, 0.82
_DIGIT_WIDTH = 0.36
_GRID_SHARE = 0.74
"""Of a drawing's side, where a picture's clues are long."""
_FEWEST_CELLS, _ROOMY = 10, 20


def draw(board: Board, state: State) -> Scene:
    width, height = board.size
    clues, left, top = _clues(board)
    guides = [polyline([(x, -top), (x, 0)], _GUIDE) for x in range(width + 1)]
    guides += [polyline([(-left, y), (0, y)], _GUIDE) for y in range(height + 1)]
    shapes = (*guides, *clues, *_cells(board, state), *_rules(board))
    return Scene(width + left + 0.2, height + top + 0.2, shapes, -left - 0.1, -top - 0.1)


def draw_step(board: Board, before: State, after: State) -> Scene:
    """With a ring around each cell that has changed."""
    changed = (cell for cell, mark in enumerate(after) if mark != before[cell])
    places = (divmod(cell, board.size.width) for cell in changed)
    rings = [Rect(x, y, 1, 1, Paint(None, RING, 0.16)) for y, x in places]
    scene = draw(board, after)
    return replace(scene, shapes=(*scene.shapes, *rings))


def draw_answer(board: Board, state: State) -> Scene:
    """The picture alone, which stays clear when it is printed small."""
    frame = Rect(0, 0, *board.size, _THICK)
    return Scene.around(*board.size, [*_rules(board, _GUIDE), *_cells(board, state), frame], 0.1)


def legible_size(side: float, lettering: float) -> Size | None:
    """A board whose clues can be that large in a square of this side. None where it is roomy."""
    cells = max(int(side / lettering * _CLUE_SIZE * _GRID_SHARE), _FEWEST_CELLS)
    return None if cells >= _ROOMY else Size(cells, cells)


def _clues(board: Board) -> tuple[list[Shape], float, float]:
    """The numbers, and the room that they take at the left and at the top."""
    shapes: list[Shape] = []
    left = top = 0.0
    for y, clue in enumerate(board.rows):
        edge = 0.12
        for run in reversed(clue or (Run(0),)):
            room = _DIGIT_WIDTH * (len(_label(board, run)) + 1)
            shapes += _number(board, run, -edge - room / 2, y + 0.5, room)
            edge += room
        left = max(left, edge)
    for x, clue in enumerate(board.columns):
        for place, run in enumerate(reversed(clue or (Run(0),))):
            shapes += _number(board, run, x + 0.5, -0.12 - (place + 0.5) * _CLUE_HEIGHT, 1)
            top = max(top, 0.12 + (place + 1) * _CLUE_HEIGHT)
    return shapes, left, top


def _label(board: Board, run: Run) -> str:
    return board.clue_text((run,) if run.length else ())


def _number(board: Board, run: Run, x: float, y: float, room: float) -> list[Shape]:
    label = _label(board, run)
    size = min(_CLUE_SIZE, 1.5 * room / len(label))
    if not (board.palette and run.length):
        return [Text(x, y, label, size)]
    paint = _colour(board, run.ink)
    chip = Rect(x - room / 2 + 0.04, y - 0.38, room - 0.08, 0.76, Paint(paint, INK, 0.02), 0.12)
    return [chip, Text(x, y, label, size * 0.9, _readable_on(paint), bold=True)]


def _cells(board: Board, state: State) -> list[Shape]:
    shapes: list[Shape] = []
    for y in range(board.size.height):
        x = 0
        for value, group in itertools.groupby(state[line_cells(board.size, y)]):
            places = range(x, x := x + len(list(group)))
            if value == BLANK:
                shapes += [Text(place + 0.5, y + 0.5, "×", 0.7, FAINT) for place in places]
            elif value != OPEN:
                paint = _colour(board, value)
                shapes.append(Rect(places[0], y, len(places), 1, Paint(paint, paint, 0.02)))
                if letter := board.letter(value):
                    lettering = _readable_on(paint)
                    shapes += [Text(at + 0.5, y + 0.46, letter, 0.45, lettering) for at in places]
    return shapes


def _rules(board: Board, only: Paint | None = None) -> list[Shape]:
    """The lines of the grid, with a thick one after every five cells."""
    width, height = board.size
    ends = [
        ([(x, 0.0), (x, height)], x % 5 == 0 or x == width) for x in map(float, range(width + 1))
    ]
    ends += [([(0, y), (width, y)], y % 5 == 0 or y == height) for y in range(height + 1)]
    ends.sort(key=lambda rule: rule[1])
    return [polyline(points, only or (_THICK if thick else _THIN)) for points, thick in ends]


def _colour(board: Board, ink: int) -> str:
    return f"#{board.palette[ink - 1].rgb}" if board.palette else INK


def _readable_on(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return f"#{BLACK}" if 2 * red + 7 * green + blue > 1250 else PAPER


def sketch(board: Board, state: State) -> Sketch:
    """The grid, with the column clues above it and the row clues to its left."""
    beside = [board.clue_text(clue, " ") for clue in board.rows]
    above = [board.clue_text(clue).split(",") for clue in board.columns]
    margin, depth = max(map(len, beside)) + 1, max(map(len, above))
    step = max(len(label) for labels in above for label in labels) + 1
    lines = [
        [Glyph(" " * margin + "".join(label.rjust(step) for label in labels))]
        for labels in zip(*([""] * (depth - len(own)) + own for own in above), strict=True)
    ]
    for y, clue in enumerate(beside):
        cells = state[line_cells(board.size, y)]
        lines.append([Glyph(f"{clue} ".rjust(margin)), *(_glyph(board, v, step) for v in cells)])
    return lines


def sketch_picture(board: Board, state: State) -> Sketch:
    rows = (state[line_cells(board.size, y)] for y in range(board.size.height))
    glyphs = {value: _glyph(board, value, 2) for value in set(state)}
    return [[glyphs[value] for value in row] for row in rows]


def sketch_doubt(board: Board, one: State, other: State, doubts: set[int], are_all: bool) -> Sketch:
    """Two solutions side by side, then the first again with the cells in doubt marked."""
    first, second = (
        sketch_picture(board, picture.replace(bytes([BLANK]), bytes([OPEN])))
        for picture in (one, other)
    )
    marked = [
        [
            Glyph(" ?", PAPER, RED) if y * len(row) + x in doubts else glyph
            for x, glyph in enumerate(row)
        ]
        for y, row in enumerate(first)
    ]
    heading = [
        Glyph(
            ngettext(
                "Two of them, and ? for the {count:,} cell in doubt:",
                "Two of them, and ? for the {count:,} cells in doubt:",
                len(doubts),
            )
            if are_all
            else ngettext(
                "Two of them. At least {count:,} cell is in doubt, marked ?:",
                "Two of them. At least {count:,} cells are in doubt, marked ?:",
                len(doubts),
            )
        )
    ]
    if board.size.width > 12:
        return [heading, *first, [], *second, [], *marked]
    gap = Glyph("   ")
    return [
        heading,
        *([*a, gap, *b, gap, *c] for a, b, c in zip(first, second, marked, strict=True)),
    ]


def _glyph(board: Board, value: int, step: int) -> Glyph:
    if value in (BLANK, OPEN):
        return Glyph(("x" if value == BLANK else ".").rjust(step))
    if not board.palette:
        return Glyph("#" * step)
    paint = _colour(board, value)
    return Glyph(board.letter(value) * step, _readable_on(paint), paint)
