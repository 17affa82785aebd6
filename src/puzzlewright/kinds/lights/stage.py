"""Lights in a puzzle box. Lamps follow from the presses by the rules, so every solution wins."""

from collections.abc import Sequence

from puzzlewright.core.words import gettext
from puzzlewright.kinds.lights import rules
from puzzlewright.kinds.lights.rules import Board
from puzzlewright.media.gadgets import materials
from puzzlewright.media.gadgets.lengths import every, total
from puzzlewright.media.gadgets.machines import Names, Register, scenery
from puzzlewright.media.gadgets.markup import Area
from puzzlewright.media.gadgets.parts import shutter
from puzzlewright.media.gadgets.stage import Stage, Step, grid_area, key_slot


def stage(board: Board, moves: Sequence[str], names: Names) -> Stage:
    size = board.size
    grid, side = grid_area(*size)
    cells = rules.every_cell(size)
    areas = {(x, y): Area(grid.x + x * side, y * side, side, side) for x, y in cells}
    register = Register(names)
    presses = {cell: register.toggle(area) for cell, area in areas.items()}
    lit_at_first = rules.cells(size, board.start)
    darkness = []
    for cell, area in areas.items():
        flips = [presses[other].value for other in rules.cells(size, rules.cross(size, *cell))]
        # The half keeps the sum clear of the threshold.
        dark = register.define((total([*flips, 0.5 if cell in lit_at_first else 1.5]) % 2).floor())
        darkness.append(dark)
        register.show(
            scenery(
                area.inset(4),
                border_radius="50%",
                background=materials.GLOW,
                box_shadow=(
                    f"inset 0 0 0 {dark * (side / 2)} #2b2622,0 0 0 2px #b58a34,"
                    f"0 0 {(1 - dark) * 12} {(1 - dark) * 3} {materials.LAMP}"
                ),
                transition=".2s",
            )
        )
    won = every(dark.equals(int(board.dark_goal)) for dark in darkness)
    register.show(shutter(key_slot(grid.height), won))
    steps = tuple(Step(move, (areas[rules.read_move(size, move)].centre,)) for move in moves)
    aim = (
        gettext("Put every lamp out. Each flips its neighbours too.")
        if board.dark_goal
        else gettext("Light every lamp. Each flips its neighbours too.")
    )
    return Stage(grid.height, register.html(), steps, 1, aim)
