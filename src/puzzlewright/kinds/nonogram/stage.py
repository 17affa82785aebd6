"""A nonogram in a puzzle box. Each cell is a button with a state for every ink, cross and blank."""

from collections.abc import Sequence
from itertools import product

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import GaveUp
from puzzlewright.core.words import gettext
from puzzlewright.kinds.nonogram import rules, solve
from puzzlewright.kinds.nonogram.rules import BLACK, BLANK, OPEN, Board
from puzzlewright.media.gadgets import materials
from puzzlewright.media.gadgets.lengths import Condition, every, some
from puzzlewright.media.gadgets.machines import AXIS_CAPACITY, Machine, Names, Register
from puzzlewright.media.gadgets.markup import Area, div
from puzzlewright.media.gadgets.parts import cycle_button, shutter
from puzzlewright.media.gadgets.pictures import picture
from puzzlewright.media.gadgets.stage import WIDTH, Stage, Step, key_slot
from puzzlewright.media.scene import INK, PAPER, Paint, Rect, Scene, Shape, Text, polyline

MOST_SOLUTIONS = 24

_CLUE = 0.55
"""The room for one number, in cells."""
_LARGEST_CELL = 44
_CELLS_A_REGISTER = 6
_CROSS = ",".join(
    f"linear-gradient({angle}deg,#0000 46%,#7a6a55 0 54%,#0000 0) 50%/50% 50% no-repeat"
    for angle in (45, 135)
)


def stage(board: Board, names: Names, budget: Budget) -> Stage:
    pictures = _pictures(board, budget)
    width, height = board.size
    left, top = (max(map(len, clues)) * _CLUE + 0.3 for clues in (board.rows, board.columns))
    side = min(_LARGEST_CELL, int(WIDTH / (width + left + 0.2)))
    x, y = round((WIDTH + (left - width - 0.2) * side) / 2), round(top * side)
    areas = [
        Area(x + column * side, y + row * side, side, side)
        for row in range(height)
        for column in range(width)
    ]
    sheet = Area(0, 0, WIDTH, areas[-1].bottom + 6)
    backdrop = Scene(WIDTH / side, sheet.height / side, _paper(board), -x / side, -y / side)
    html = sheet.div(background=f"{picture(backdrop)},{materials.PARCHMENT}", border_radius=6)
    for group in _groups(board, pictures):
        register = Register(names)
        cells = {cell: _cell(board, register, areas[cell]) for cell in group}
        wanted = dict.fromkeys(bytes(solution[cell] for cell in group) for solution in pictures)
        right = some(every(map(_holds, cells.values(), values)) for values in wanted)
        register.show(shutter(key_slot(sheet.height), right))
        html += register.html()
    inked = [(cell, ink) for cell, ink in enumerate(pictures[0]) if ink != BLANK]
    steps = tuple(
        Step(move, (areas[cell].centre,) * ink)
        for move, (cell, ink) in zip(rules.spell_moves(board, inked), inked, strict=True)
    )
    instructions = gettext(
        "Fill cells to match the runs. Tap again to cross one out, and again to clear it."
    )
    return Stage(sheet.height, div(html, __x=_CROSS), steps, 1, instructions)


def _pictures(board: Board, budget: Budget) -> list[bytes]:
    """Every solution, or more of them than a box allows."""
    wanted = solve.census(board, MOST_SOLUTIONS + 1, budget)[0]
    found = [solve.completion(board, rules.start(board), budget)]
    # Any other solution agrees with a known one up to some cell, and differs there.
    for known in found:
        for cell, value in product(range(len(known)), (BLANK, *board.inks)):
            if len(found) == wanted:
                return found
            opening = known[:cell] + bytes([value])
            if not any(solution.startswith(opening) for solution in found):
                other = solve.completion(board, opening.ljust(len(known), bytes([OPEN])), budget)
                found += [other] if other.startswith(opening) else []
    return found


def _groups(board: Board, pictures: Sequence[bytes]) -> list[list[int]]:
    """The cells for each register. Those in which solutions differ must read each other."""
    cells = range(board.size.area)
    in_doubt = [cell for cell in cells if len({solution[cell] for solution in pictures}) > 1]
    states = len(board.inks) + 2
    if len(pictures) > MOST_SOLUTIONS or states ** len(in_doubt) > AXIS_CAPACITY:
        raise GaveUp(
            gettext(
                "It has too many solutions for a box to accept them all: {length} or more "
                "cells are in doubt. Solving it with `unique` shows where.",
                length=len(in_doubt),
            )
        )
    each = _CELLS_A_REGISTER if states**_CELLS_A_REGISTER <= AXIS_CAPACITY else 3
    certain = [cell for cell in cells if cell not in in_doubt]
    groups = [certain[first : first + each] for first in range(0, len(certain), each)]
    return [*groups, in_doubt] if in_doubt else groups


def _cell(board: Board, register: Register, area: Area) -> Machine:
    """State 0 is clear, then come the inks, and the last is a cross."""
    looks = ["", *(_colour(board, ink) for ink in board.inks), "var(--x)"]
    return cycle_button(register, area, len(looks), looks=looks)


def _holds(cell: Machine, value: int) -> Condition:
    return cell.is_in(0) | cell.is_in(cell.count - 1) if value == BLANK else cell.is_in(value)


def _colour(board: Board, ink: int) -> str:
    return "#" + (board.palette[ink - 1].rgb if board.palette else BLACK)


def _paper(board: Board) -> tuple[Shape, ...]:
    """The grid and its clues, packed tighter than on paper, to leave the cells room on a phone."""
    width, height = board.size
    shapes: list[Shape] = []
    for line, clue in enumerate(board.clues):
        for back, (length, ink) in enumerate(reversed(clue)):
            along, across = -(back + 0.7) * _CLUE, (line if line < height else line - height) + 0.5
            x, y = (along, across) if line < height else (across, along)
            colour = INK
            if board.palette:
                swatch = _colour(board, ink)
                colour = INK if sum(bytes.fromhex(swatch[1:])) > 400 else PAPER
                shapes.append(Rect(x - _CLUE / 2, y - _CLUE / 2, _CLUE, _CLUE, Paint(swatch)))
            shapes.append(Text(x, y, str(length), 0.54 if length < 10 else 0.44, colour, bold=True))
    for x in range(width + 1):
        shapes.append(polyline([(x, 0), (x, height)], Paint(None, INK, 0.025 if x % 5 else 0.07)))
    for y in range(height + 1):
        shapes.append(polyline([(0, y), (width, y)], Paint(None, INK, 0.025 if y % 5 else 0.07)))
    return tuple(shapes)
