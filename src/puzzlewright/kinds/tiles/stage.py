"""Tiles in a puzzle box.

A tile is a fitted box whose size is where its bottom right corner lies. That size comes from one
machine: *loose* holds a box to drag, *held* adds a flag to the width, and each other state is a
cell. A second machine inside it holds the turn. Tiles can't read each other, so the key has a slot
for every solution, which each tile shutters until it lies as that solution has it.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import GaveUp
from puzzlewright.core.values import Size
from puzzlewright.core.words import gettext
from puzzlewright.kinds.tiles import draw, rules, solve
from puzzlewright.kinds.tiles.rules import Board, Laid, Picture
from puzzlewright.media.gadgets import materials
from puzzlewright.media.gadgets.lengths import Length, every, some
from puzzlewright.media.gadgets.machines import (
    UNIT,
    Names,
    container,
    details,
    fitted,
    scenery,
    target,
)
from puzzlewright.media.gadgets.markup import Area, div
from puzzlewright.media.gadgets.parts import brass, grip, resizable, shutter
from puzzlewright.media.gadgets.pictures import picture
from puzzlewright.media.gadgets.stage import MOST_SLOTS, WIDTH, Stage, Step, key_slot, require_fit
from puzzlewright.media.scene import Point, Scene

LARGEST = Size(4, 4)
TOLERANCE = 10

_HELD = 1000
_KNOB = 26
_GAP = 6
_RIGHT, _BOTTOM = Length("100cqw") % _HELD, Length("100cqh")

Arrangement = dict[int, tuple[int, str]]
"""For each tile, its cell and the face that it shows."""


@dataclass(frozen=True)
class _Table:
    side: int
    cells: list[Area]
    homes: list[Area]

    @property
    def height(self) -> float:
        return self.homes[-1].bottom

    def handle(self, tile: int) -> Point:
        """A spot on a tile at home that is neither its knob nor its grip."""
        return self.homes[tile].x + self.side / 7, self.homes[tile].y + self.side / 7


def stage(board: Board, names: Names, budget: Budget) -> Stage:
    require_fit(board.size, LARGEST)
    solve.begin(board, budget)
    solutions = list(islice(_arrangements(board, {}, budget), MOST_SLOTS + 1))
    if len(solutions) > MOST_SLOTS:
        raise GaveUp(
            gettext(
                "Its tiles fit in over {most} ways, which is the limit for a box.", most=MOST_SLOTS
            )
        )
    table = _table(board.size)
    html = "".join(
        cell.inset(1).div(background="#6d1f22", box_shadow=materials.SUNKEN) for cell in table.cells
    )
    html += "".join(_tile(board, tile, table, solutions, names) for tile in range(len(board.tiles)))
    steps = []
    for tile, (cell, face) in solutions[0].items():
        turn = _turns(board.tiles[tile], face)[0]
        clicks = (*[table.homes[tile].centre] * turn, table.handle(tile), table.cells[cell].centre)
        steps.append(Step(rules.spell_move(board, cell, Laid(tile, turn)), clicks))
    instructions = gettext(
        "Make all touching edges match. A tile's knob turns it. Drag its corner, or "
        "tap it and then a square."
    )
    return Stage(table.height, html, tuple(steps), len(solutions), instructions)


def _arrangements(board: Board, placed: Arrangement, budget: Budget) -> Iterator[Arrangement]:
    """Every solution, telling equal tiles apart, since their machines are different."""
    budget.check()
    cell = len(placed)
    if cell == len(board.tiles):
        yield placed
        return
    shown: Picture = (*(face for _, face in placed.values()), *[None] * (len(board.tiles) - cell))
    demanded = rules.demands(board.size, shown, cell)
    for tile, edges in enumerate(board.tiles):
        for face in () if tile in placed else rules.faces_of(edges):
            if rules.fits(face, demanded):
                yield from _arrangements(board, {**placed, tile: (cell, face)}, budget)


def _turns(edges: str, face: str) -> list[int]:
    return [turn for turn in range(4) if rules.turned(edges, turn) == face]


def _table(size: Size) -> _Table:
    side, per_row = 72, 4
    left = (WIDTH - size.width * side) // 2
    cells = [
        Area(left + x * side, y * side, side, side)
        for y in range(size.height)
        for x in range(size.width)
    ]
    top, pitch = cells[-1].bottom + 2 * _GAP, side + _GAP
    homes = [
        Area(_GAP // 2 + index % per_row * pitch, top + index // per_row * pitch, side, side)
        for index in range(size.area)
    ]
    return _Table(side, cells, homes)


def _tile(
    board: Board, tile: int, table: _Table, solutions: list[Arrangement], names: Names
) -> str:
    name, side, home = names.fresh(), table.side, table.homes[tile]
    held = Length("100%").at_least(_HELD)

    def size_of(area: Area, flag: int = 0) -> dict[str, float]:
        return {"width": area.x + side + flag, "height": area.bottom}

    limits = {"min_width": side, "min_height": side, "max_width": WIDTH, "max_height": table.height}
    put_back = target(Area(0, 0, WIDTH, table.height), held, z_index="4")
    pick_up = target(home, left=Length("100%") - side, top=Length("100%") - side)
    glow = scenery(home, box_shadow=f"0 0 6px 4px {materials.LAMP}")
    states = [
        details(put_back, resizable(**size_of(home), resize="both", **limits), name, is_open=True),
        details(pick_up, div(**size_of(home, _HELD)) + glow, name),
        *(
            details(target(cell, held, z_index="5"), div(**size_of(cell)), name)
            for cell in table.cells
        ),
    ]
    drawing = Scene(1, 1, tuple(draw.tile_shapes(board, Laid(tile, 0), 0, 0, numbered=False)))
    turning = _turning(board, tile, table, solutions, names.fresh())
    return fitted(*states, container(turning, __tile=picture(drawing)))


def _turning(
    board: Board, tile: int, table: _Table, solutions: list[Arrangement], name: str
) -> str:
    """The machine for the turn, which sees the tile's place as its container's size."""
    side = table.side
    turn = (Length("100%") + UNIT / 2) / UNIT
    place = {"left": _RIGHT - side, "top": _BOTTOM - side}
    knob = Area(0, 0, _KNOB, _KNOB)
    middle = {"left": _RIGHT - (side + _KNOB) / 2, "top": _BOTTOM - (side + _KNOB) / 2}
    states = []
    for quarter in range(4):
        face = scenery(
            Area(0, 0, side, side), **place, background="var(--tile)", rotate=f"{90 * quarter}deg"
        )
        step_in = target(knob, turn.floor().equals((quarter - 1) % 4), **middle, z_index="1")
        states.append(details(step_in, div(width=UNIT * quarter) + face, name, is_open=not quarter))
    shutters = []
    for slot, solution in enumerate(solutions):
        cell, shown = solution[tile]
        right = [
            Length("100cqw").near(table.cells[cell].x + side, TOLERANCE),
            _BOTTOM.near(table.cells[cell].bottom, TOLERANCE),
            some(turn.floor().equals(quarter) for quarter in _turns(board.tiles[tile], shown)),
        ]
        shutters.append(shutter(key_slot(table.height, slot, len(solutions)), every(right)))
    button = brass(
        knob, "↻", **middle, border_radius="50%", visibility="visible", pointer_events="none"
    )
    return fitted(*states, button, grip(_RIGHT, _BOTTOM), *shutters)
