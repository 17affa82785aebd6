"""A maze in the terminal: `@` is the walker, `*` the goal, and `.` the route."""

import math
import re
from collections.abc import Sequence

from puzzlewright.kinds.maze.board import ABSENT, Board, State
from puzzlewright.media.scene import RED
from puzzlewright.media.sketch import Glyph, Sketch

_MARKS = re.compile(r"([@*.]+)")
_N, _E, _S, _W = 1, 2, 4, 8
_DOTS_A_CORRIDOR = 8
_BRAILLE_BITS = ((0, 3), (1, 4), (2, 5), (6, 7))


def sketch(board: Board, walker: State, route: Sequence[State] = ()) -> Sketch:
    marks = dict.fromkeys(route, ".") | dict.fromkeys(board.goals, "*") | {walker: "@"}
    lines = {"square": _squares, "tri": _triangles}.get(board.grid, _dots)(board, marks)
    return [
        [Glyph(text, RED if place % 2 else None) for place, text in enumerate(_MARKS.split(line))]
        for line in lines
    ]


def _squares(board: Board, marks: dict[int, str]) -> list[str]:
    width, height = board.size
    canvas = [[" "] * (3 * width + 1) for _ in range(2 * height + 1)]
    for cell in board.cells():
        (x, y), sides = board.cell(cell), board.openings[cell]
        above, room, below = canvas[2 * y : 2 * y + 3]
        span = slice(3 * x, 3 * x + 4)
        above[span] = "+  +" if sides & _N else "+--+"
        below[span] = "+  +" if sides & _S else "+--+"
        west, east = (" " if sides & side else "|" for side in (_W, _E))
        room[span] = west + marks.get(cell, " ") * 2 + east
    return ["".join(line) for line in canvas]


def _triangles(board: Board, marks: dict[int, str]) -> list[str]:
    """A triangle is six characters wide and three lines tall, under a line for the top wall."""
    width, height = board.size
    canvas = [[" "] * (3 * width + 3) for _ in range(3 * height + 1)]
    for cell in board.cells():
        (x, y), sides = board.cell(cell), board.openings[cell]
        left, top, up = 3 * x, 3 * y + 1, (x + y) % 2 == 0
        if not sides & (_S if up else _N):
            base = canvas[top + 2 if up else top - 1]
            base[left : left + 6] = "".join(base[left : left + 6]).replace(" ", "_")
        for line in range(3):
            inset = 2 - line if up else line
            if not sides & _W:
                canvas[top + line][left + inset] = "/" if up else "\\"
            if not sides & _E:
                canvas[top + line][left + 5 - inset] = "\\" if up else "/"
        canvas[top + 1][left + 2 : left + 4] = marks.get(cell, " ") * 2
    return ["".join(line) for line in canvas]


def _dots(board: Board, marks: dict[int, str]) -> list[str]:
    """Walls at any angle, in Braille patterns. A character is two dots wide and four high."""
    grid = board.layout
    width, height = (round(length * _DOTS_A_CORRIDOR) for length in grid.extent)
    patterns = [bytearray(width // 2 + 1) for _ in range(height // 4 + 1)]
    for cell in board.cells():
        for side, other in enumerate(grid.around[cell]):
            if board.openings[cell] >> side & 1 or (
                other > cell and board.openings[other] != ABSENT
            ):
                continue
            start, end = grid.side(cell, side)
            steps = math.ceil(math.dist(start, end) * _DOTS_A_CORRIDOR)
            for step in range(steps + 1):
                x, y = (
                    round((first + (last - first) * step / steps) * _DOTS_A_CORRIDOR)
                    for first, last in zip(start, end, strict=True)
                )
                patterns[y // 4][x // 2] |= 1 << _BRAILLE_BITS[y % 4][x % 2]
    canvas = [[chr(0x2800 + bits) if bits else " " for bits in line] for line in patterns]
    for cell, mark in marks.items():
        x, y = (round(length * _DOTS_A_CORRIDOR) for length in grid.centre(cell))
        canvas[y // 4][x // 2] = mark
    return ["".join(line).rstrip() for line in canvas]
