"""Hanoi as a drawing, and in the terminal."""

from puzzlewright.core.words import gettext
from puzzlewright.kinds.hanoi import rules
from puzzlewright.kinds.hanoi.rules import PEGS, Board, State
from puzzlewright.media.scene import INK, WOOD, Circle, Paint, Rect, Scene, Shape, Text
from puzzlewright.media.sketch import Glyph, Sketch

COLOURS = ("#f2917f", "#f6b26b", "#f5d76e", "#a7cf7b", "#7fcfc4", "#8db8ea", "#c5a3e0")
"""Of the discs, from the smallest, repeating."""

_LANE = 2.0
"""The room for one peg."""
_BASE = 0.42
_GOAL_SCALE = 0.6
_GAP = 0.12


def colour(disc: int) -> str:
    return COLOURS[(disc - 1) % len(COLOURS)]


def _width(board: Board, disc: int) -> float:
    return _LANE * (0.26 + 0.66 * disc / board.discs)


def _thickness(board: Board) -> float:
    return min(0.36, 4.4 / board.discs)


def _height(board: Board) -> float:
    return (board.discs + 0.8) * _thickness(board) + _BASE


def draw(board: Board, state: State) -> Scene:
    """The pegs, and under them a smaller picture of the goal until it stands."""
    width, height = board.pegs * _LANE, _height(board)
    shapes = _stand(board, state, 0, 0, 1)
    if state != board.goal:
        left, top = width * (1 - _GOAL_SCALE) / 2, height + 0.35
        height = top + height * _GOAL_SCALE
        shapes += _stand(board, board.goal, left, top, _GOAL_SCALE)
        shapes.append(
            Text(left - 0.15, height - 0.15, gettext("Goal"), 0.3, bold=True, anchor="end")
        )
    return Scene.around(width, height, shapes, 0.1)


def _stand(board: Board, state: State, left: float, top: float, scale: float) -> list[Shape]:
    lane, thick, base = _LANE * scale, _thickness(board) * scale, _BASE * scale
    floor, line, rod = top + _height(board) * scale - base, 0.035 * scale, 0.14 * scale
    shapes: list[Shape] = []
    letters: list[Shape] = []
    for peg, stack in enumerate(state):
        x = left + (peg + 0.5) * lane
        shapes.append(
            Rect(x - rod / 2, top, rod, floor - top + rod, Paint(WOOD, INK, line), rod / 2)
        )
        letters.append(Text(x, floor + base / 2, PEGS[peg], base * 0.7, bold=True))
        for storey, disc in enumerate(rules.discs_on(stack), 1):
            width, y = _width(board, disc) * scale, floor - storey * thick
            paint = Paint(colour(disc), INK, line)
            shapes.append(Rect(x - width / 2, y, width, thick, paint, thick * 0.4))
            shapes.append(Text(x, y + thick / 2, str(disc), thick * 0.72, bold=True))
    plinth = Rect(left, floor, board.pegs * lane, base, Paint(WOOD, INK, line), base / 4)
    return [*shapes, plinth, *letters]


def draw_pieces(board: Board) -> Scene:
    """The discs from above, to stack like coins."""
    room = board.pegs * _LANE
    shapes: list[Shape] = []
    x = y = row = 0.0
    for disc in range(board.discs, 0, -1):
        width = _width(board, disc)
        if x + width > room:
            x, y, row = 0, y + row + _GAP, 0
        row = max(row, width)
        shapes.append(Circle(x + width / 2, y + row / 2, width / 2, Paint(colour(disc), INK)))
        shapes.append(Text(x + width / 2, y + row / 2, str(disc), 0.34, bold=True))
        x += width + _GAP
    return Scene.around(room, y + row, shapes, 0.1)


def sketch(board: Board, state: State) -> Sketch:
    lines = _sketch_stand(board, state)
    if state == board.goal:
        return lines
    if board.goal == rules.usual_goal(board.size):
        return [*lines, [Glyph(gettext("Goal: every disc on {peg}", peg=PEGS[board.pegs - 1]))]]
    return [*lines, [], [Glyph(gettext("Goal:"))], *_sketch_stand(board, board.goal)]


def _sketch_stand(board: Board, state: State) -> Sketch:
    # Tall towers widen by half steps, to fit 80 columns.
    step = 2 if board.pegs * (2 * board.discs + 3) <= 80 else 1
    lane = step * board.discs + 3
    stacks = [rules.discs_on(stack) for stack in state]
    lines: Sketch = []
    for storey in reversed(range(max(map(len, stacks)) + 1)):
        lines.append([])
        for discs in stacks:
            if storey < len(discs):
                disc = discs[storey]
                face = f"[{disc:=^{step * disc - 1}}]"
                glyph = Glyph(face, INK, colour(disc))
            else:
                glyph = Glyph("|")
            margin = lane - len(glyph.text)
            lines[-1] += [Glyph(" " * (margin // 2)), glyph, Glyph(" " * (margin - margin // 2))]
    return [*lines, [Glyph(f"{PEGS[peg]:-^{lane}}") for peg in range(board.pegs)]]
