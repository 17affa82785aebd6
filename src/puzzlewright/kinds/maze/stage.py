"""A maze in a puzzle box: a state for each cell, a button for each move, and a glowing walker."""

from collections.abc import Mapping

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import GaveUp
from puzzlewright.core.values import Size
from puzzlewright.core.words import gettext
from puzzlewright.kinds.maze import draw, solve
from puzzlewright.kinds.maze.board import Board
from puzzlewright.kinds.maze.grids.rows import HALF_ROOT_3
from puzzlewright.media.gadgets import materials
from puzzlewright.media.gadgets.graph import Edge, wire
from puzzlewright.media.gadgets.lengths import Length, some
from puzzlewright.media.gadgets.machines import Names, Register, scenery
from puzzlewright.media.gadgets.markup import Area
from puzzlewright.media.gadgets.parts import brass, message, shutter
from puzzlewright.media.gadgets.pictures import picture
from puzzlewright.media.gadgets.stage import WIDTH, Stage, Step, key_slot, require_fit
from puzzlewright.media.scene import Scene

_TALLEST = 340
_BUTTON_WIDTH, _BUTTON_HEIGHT = 72, 48
_CROSS = {"N": (1, 0, "▲"), "W": (0, 1, "◄"), "S": (1, 1, "▼"), "E": (2, 1, "►")}
_HONEYCOMB = {
    "NW": (0.5, 0, "◤"),
    "NE": (1.5, 0, "◥"),
    "W": (-0.5, 0.5, "◄"),
    "E": (2.5, 0.5, "►"),
    "SW": (0.5, 1, "◣"),
    "SE": (1.5, 1, "◢"),
}
_PADS: dict[str, Mapping[str, tuple[float, float, str]]] = {
    "square": _CROSS,
    "tri": _CROSS,
    "hex": _HONEYCOMB,
}
"""For each grid that a box takes, the column, row and face of each button."""


def stage(
    board: Board, notes: Mapping[int, str], largest: Size, names: Names, budget: Budget
) -> Stage:
    if (buttons := _PADS.get(board.grid)) is None:
        raise GaveUp(gettext("A box takes a maze of squares, triangles or hexagons, not of rings."))
    require_fit(board.size, largest)
    route = solve.route(board, board.start, budget)
    drawn = draw.draw(board, board.start)
    walls = Scene(drawn.width, drawn.height, drawn.shapes[:-1], drawn.left, drawn.top)
    scale = min(WIDTH / walls.width, _TALLEST / walls.height, 56)
    width, height = round(walls.width * scale), round(walls.height * scale)
    floor = Area((WIDTH - width) // 2, 0, width, height)
    left = (WIDTH - 3 * _BUTTON_WIDTH) // 2
    pad = {
        move: Area(
            left + x * _BUTTON_WIDTH, height + 6 + y * _BUTTON_HEIGHT, _BUTTON_WIDTH, _BUTTON_HEIGHT
        )
        for move, (x, y, _) in buttons.items()
    }
    edges = [
        [Edge(move, to, pad[move]) for move, to in board.exits(cell).items()]
        for cell in range(board.size.area)
    ]
    register = Register(names)
    walker = wire(register, edges, board.start)
    bottom = pad_bottom = max(button.bottom for button in pad.values())
    for cell, text in notes.items():
        card, card_height = message(Area(0, pad_bottom + 6, WIDTH, 0), text, 14)
        walker.face(cell, card)
        bottom = max(bottom, pad_bottom + 6 + card_height)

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
        shutter(key_slot(bottom), some(map(walker.is_in, board.goals))),
    )
    html = floor.div(
        background=f"{picture(walls)},{materials.wood(materials.MAPLE)}", border_radius=6
    )
    html += "".join(brass(pad[move].inset(3), arrow) for move, (_, _, arrow) in buttons.items())
    steps = tuple(Step(move, (pad[move].centre,)) for move in route)
    return Stage(bottom, html + register.html(), steps, 1, gettext("Walk the light to the star."))


def _place(board: Board, register: Register, cell: Length) -> tuple[Length, Length]:
    """The middle of a cell in the drawing, as its grid has it. Halves keep clear of thresholds."""
    width = board.size.width
    column = register.define(((cell + 0.5) % width).floor())
    row = register.define(((cell + 0.5) / width).floor())
    if board.grid == "tri":
        points_down = ((column + row + 0.5) % 2).floor()
        return (column + 1) * HALF_ROOT_3, row * 1.5 + 1 - points_down / 2
    if board.grid == "hex":
        return column + 0.5 + ((row + 0.5) % 2).floor() / 2, (row + 2 / 3) * HALF_ROOT_3
    return column + 0.5, row + 0.5
