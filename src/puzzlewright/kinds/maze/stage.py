"""A maze in a puzzle box: a state for each cell, four buttons, and a glowing walker."""

from collections.abc import Mapping

from puzzlewright.core.values import Size
from puzzlewright.core.words import gettext
from puzzlewright.kinds.maze import draw, rules
from puzzlewright.kinds.maze.rules import START, TRI, Board
from puzzlewright.media.gadgets import materials
from puzzlewright.media.gadgets.graph import Edge, walk, wire
from puzzlewright.media.gadgets.lengths import Length
from puzzlewright.media.gadgets.machines import Names, Register, scenery
from puzzlewright.media.gadgets.markup import Area
from puzzlewright.media.gadgets.parts import brass, message, shutter
from puzzlewright.media.gadgets.pictures import picture
from puzzlewright.media.gadgets.stage import WIDTH, Stage, key_slot, require_fit
from puzzlewright.media.scene import Scene

LARGEST = Size(30, 30)

_TALLEST = 400
_BUTTON_WIDTH, _BUTTON_HEIGHT = 72, 48
_PAD = {"N": (1, 0, "▲"), "W": (0, 1, "◄"), "S": (1, 1, "▼"), "E": (2, 1, "►")}


def stage(board: Board, notes: Mapping[int, str], names: Names) -> Stage:
    require_fit(board.size, LARGEST)
    drawn = draw.draw(board, START)
    walls = Scene(drawn.width, drawn.height, drawn.shapes[:-1], drawn.left, drawn.top)
    scale = min(WIDTH / walls.width, _TALLEST / walls.height, 56)
    width, height = round(walls.width * scale), round(walls.height * scale)
    floor = Area((WIDTH - width) // 2, 0, width, height)
    left = (WIDTH - 3 * _BUTTON_WIDTH) // 2
    pad = {
        move: Area(
            left + x * _BUTTON_WIDTH, height + 6 + y * _BUTTON_HEIGHT, _BUTTON_WIDTH, _BUTTON_HEIGHT
        )
        for move, (x, y, _) in _PAD.items()
    }
    edges = [
        [Edge(move, rules.play(board, cell, move), pad[move]) for move in rules.moves(board, cell)]
        for cell in range(board.size.area)
    ]
    register = Register(names)
    walker = wire(register, edges, START)
    bottom = pad["S"].bottom
    for cell, text in notes.items():
        card, card_height = message(Area(0, pad["S"].bottom + 6, WIDTH, 0), text, 14)
        walker.face(cell, card)
        bottom = max(bottom, pad["S"].bottom + 6 + card_height)

    x, y = _place(board, register, walker.value)
    side = max(6, round(0.5 * scale))
    register.show(
        scenery(
            Area(0, 0, side, side),
            left=x * scale + (floor.x - walls.left * scale - side / 2),
            top=y * scale + (-walls.top * scale - side / 2),
            border_radius="50%",
            background=materials.GLOW,
            box_shadow=f"0 0 0 1px #7a3d00,0 0 {side}px {side // 2}px #ff9d1e",
            transition=".15s",
        ),
        shutter(key_slot(bottom), walker.is_in(board.goal)),
    )
    html = floor.div(
        background=f"{picture(walls)},{materials.wood(materials.MAPLE)}", border_radius=6
    )
    html += "".join(brass(pad[move].inset(3), arrow) for move, (_, _, arrow) in _PAD.items())
    steps = walk(edges, START, board.goal)
    return Stage(bottom, html + register.html(), steps, 1, gettext("Walk the light to the star."))


def _place(board: Board, register: Register, cell: Length) -> tuple[Length, Length]:
    """The middle of a cell in the drawing, as `draw` has it. Halves keep clear of thresholds."""
    width = board.size.width
    column = register.define(((cell + 0.5) % width).floor())
    row = register.define(((cell + 0.5) / width).floor())
    if board.grid != TRI:
        return column + 0.5, row + 0.5
    points_down = ((column + row + 0.5) % 2).floor()
    across, down = draw.SCALES[TRI]
    return (column + 1) * across, (row + (2 - points_down) / 3) * down
