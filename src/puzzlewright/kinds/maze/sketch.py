"""A maze in the terminal: `@` is the walker, `*` the goal, and `.` the route."""

import re
from collections.abc import Sequence

from puzzlewright.kinds.maze import rules
from puzzlewright.kinds.maze.rules import Board, E, N, S, State, W
from puzzlewright.media.scene import RED
from puzzlewright.media.sketch import Glyph, Sketch

_MARKS = re.compile(r"([@*.]+)")


def sketch(board: Board, walker: State, route: Sequence[State] = ()) -> Sketch:
    marks = dict.fromkeys(route, ".") | {board.goal: "*", walker: "@"}
    lines = _squares(board, marks) if board.grid == rules.SQUARE else _triangles(board, marks)
    return [
        [Glyph(text, RED if place % 2 else None) for place, text in enumerate(_MARKS.split(line))]
        for line in lines
    ]


def _squares(board: Board, marks: dict[int, str]) -> list[str]:
    width, openings = board.size.width, board.openings
    lines = ["+" + "--+" * width]
    for first in range(0, len(openings), width):
        row = range(first, first + width)
        rooms = (marks.get(cell, " ") * 2 + (" " if openings[cell] & E else "|") for cell in row)
        lines.append("|" + "".join(rooms))
        lines.append("+" + "".join("  +" if openings[cell] & S else "--+" for cell in row))
    return lines


def _triangles(board: Board, marks: dict[int, str]) -> list[str]:
    """A triangle is six characters wide and three lines tall, under a line for the top wall."""
    width, height = board.size
    canvas = [[" "] * (3 * width + 3) for _ in range(3 * height + 1)]
    for cell, sides in enumerate(board.openings):
        x, y = board.cell(cell)
        left, top, up = 3 * x, 3 * y + 1, rules.points_up(x, y)
        if not sides & (S if up else N):
            base = canvas[top + 2 if up else top - 1]
            base[left : left + 6] = "".join(base[left : left + 6]).replace(" ", "_")
        for line in range(3):
            inset = 2 - line if up else line
            if not sides & W:
                canvas[top + line][left + inset] = "/" if up else "\\"
            if not sides & E:
                canvas[top + line][left + 5 - inset] = "\\" if up else "/"
        canvas[top + 1][left + 2 : left + 4] = marks.get(cell, " ") * 2
    return ["".join(line) for line in canvas]
