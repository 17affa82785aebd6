"""Tiles in a puzzle box.

A tile is a fitted box whose size is where its bottom right corner lies. That size comes from one
machine: *loose* holds a box to drag, *held* adds a flag to the width, and each other state is a
cell, with another flag. A second machine inside it holds the turn.

Tiles can't read each other, yet any solution must uncover the one key. So each tile lies inside
the one before, which hands it a number through its width: which *opening* of a solution the tiles
so far agree with, or 0 for none. The last tile's number opens the shutter.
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
from puzzlewright.media.gadgets.lengths import Condition, Length, every, greatest, some, total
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
from puzzlewright.media.gadgets.stage import WIDTH, Stage, Step, key_slot
from puzzlewright.media.scene import Scene

MOST_SOLUTIONS = 24
TOLERANCE = 10

_LAID, _HELD, _OPENING = 400, 800, 2000
"""What lying in a cell, being held, and each count of the number handed on add to a width."""
_KNOB, _GAP = 26, 4
_READINGS = {
    "__flagged": (Length("100%") % _OPENING).css,
    "__right": (Length("100cqw") % _LAID).css,
    "__turn": ((Length("100%") + UNIT / 2) / UNIT).floor().css,
}
_RIGHT, _TURN, _BOTTOM = Length("var(--right)"), Length("var(--turn)"), Length("100cqh")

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

    @property
    def rack(self) -> Area:
        top = self.cells[-1].bottom
        return Area(0, top, WIDTH, self.height - top)

    def knob(self, tile: Area) -> Area:
        return Area(tile.x + self.side - _KNOB, tile.y, _KNOB, _KNOB)


def stage(board: Board, names: Names, budget: Budget) -> Stage:
    solve.begin(board, budget)
    solutions = list(islice(_arrangements(board, {}, budget), MOST_SOLUTIONS + 1))
    if len(solutions) > MOST_SOLUTIONS:
        raise GaveUp(
            gettext(
                "Its tiles fit in over {most} ways, which is the limit for a box.",
                most=MOST_SOLUTIONS,
            )
        )
    table = _table(board.size)
    hollows = [
        *(
            cell.inset(1).div(background=materials.VELVET, box_shadow=materials.SUNKEN)
            for cell in table.cells
        ),
        *(home.inset(2).div(background="#0004", border_radius=4) for home in table.homes),
    ]
    html = shutter(key_slot(table.height), Length("100%").at_least(_OPENING / 2))
    for tile in reversed(range(len(board.tiles))):
        handed_on = _opening_after(board, tile, table, solutions) * _OPENING
        inner = div(html, position="absolute", left="0", top="0", width=handed_on, z_index="1")
        html = _tile(board, tile, table, inner, names)
    steps = []
    for tile, (cell, face) in solutions[0].items():
        turn, home = _turns(board.tiles[tile], face)[0], table.homes[tile]
        clicks = (*[table.knob(home).centre] * turn, home.centre, table.cells[cell].centre)
        steps.append(Step(rules.spell_move(board, cell, Laid(tile, turn)), clicks))
    instructions = gettext(
        "Where tiles touch, a solid half must meet the hollow half of the same shape. "
        "Tap a tile and then a square, or drag its corner. Its knob turns it."
    )
    html = "".join(hollows) + div(html, position="absolute", width="0", **_READINGS)
    return Stage(table.height, html, tuple(steps), 1, instructions)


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
    side = 74 if size.area <= 9 and size.height < 4 else 58
    pitch = side + _GAP
    per_row = min(WIDTH // pitch, size.area)
    left = (WIDTH - size.width * side) // 2
    cells = [
        Area(left + x * side, y * side, side, side)
        for y in range(size.height)
        for x in range(size.width)
    ]
    left, top = (WIDTH - per_row * pitch + _GAP) // 2, cells[-1].bottom + 3 * _GAP
    homes = [
        Area(left + index % per_row * pitch, top + index // per_row * pitch, side, side)
        for index in range(size.area)
    ]
    return _Table(side, cells, homes)


def _tile(board: Board, tile: int, table: _Table, inner: str, names: Names) -> str:
    """Its layers: 0 for taps that anything may outbid, 1 for later tiles, and above for its own."""
    name, side, home = names.fresh(), table.side, table.homes[tile]
    flagged = Length("var(--flagged)")
    held = flagged.at_least(_HELD)
    loose, laid = Condition(greatest(0, flagged - _LAID)), flagged.near(1.5 * _LAID, _LAID / 2)
    here = {"left": Length("100%") % _LAID - side, "top": Length("100%") - side}

    def size_of(area: Area, flag: int = 0) -> dict[str, float]:
        return {"width": area.x + side + flag, "height": area.bottom}

    # On the board, a tile takes every tap but its knob's, so that none can be laid over it.
    notch = f"{side - _KNOB}px 0,{side - _KNOB}px {_KNOB}px,100% {_KNOB}px"
    on_top = {"z_index": "2", "clip_path": f"polygon(0 0,{notch},100% 100%,0 100%)"}
    on_board = Length("100%").near(0, table.rack.y + TOLERANCE).then(side)
    pick_up = target(home, loose, **here) + target(home, loose, **here, height=on_board, **on_top)
    put_back = target(table.rack, held, z_index="4") + target(home, laid, **here, **on_top)
    limits = {"min_width": side, "min_height": side, "max_width": WIDTH, "max_height": table.height}
    glow = scenery(home, box_shadow=f"0 0 6px 4px {materials.LAMP}")
    states = [
        details(put_back, resizable(**size_of(home), resize="both", **limits), name, is_open=True),
        details(pick_up, div(**size_of(home, _HELD)) + glow, name),
        *(details(target(cell, held), div(**size_of(cell, _LAID)), name) for cell in table.cells),
    ]
    drawing = Scene(1, 1, tuple(draw.tile_shapes(board, Laid(tile, 0), 0, 0, numbered=False)))
    turning = _turning(table, inner, names.fresh())
    return fitted(
        *states, container(turning, layer=1, __tile=picture(drawing)), padding_right="100%"
    )


def _turning(table: _Table, inner: str, name: str) -> str:
    """The machine for the turn, which sees the tile's place as its container's size."""
    side = table.side
    place = {"left": _RIGHT - side, "top": _BOTTOM - side}
    knob = Area(0, 0, _KNOB, _KNOB)
    corner = {"left": _RIGHT - _KNOB, "top": _BOTTOM - side, "z_index": "2"}
    states = []
    for quarter in range(4):
        face = scenery(
            Area(0, 0, side, side), **place, background="var(--tile)", rotate=f"{90 * quarter}deg"
        )
        step_in = target(knob, _TURN.equals((quarter - 1) % 4), **corner)
        states.append(details(step_in, div(width=UNIT * quarter) + face, name, is_open=not quarter))
    button = brass(Area(6, 1, 19, 19), "↻", border_radius="50%", font_size=14)
    return fitted(*states, scenery(knob, button, **corner), grip(_RIGHT, _BOTTOM), inner)


def _opening_after(board: Board, tile: int, table: _Table, solutions: list[Arrangement]) -> Length:
    """The number to hand on: that of the first solution to agree with the tiles up to this one."""

    def number(solution: Arrangement, tiles: int) -> int:
        agreeing = (all(other[at] == solution[at] for at in range(tiles)) for other in solutions)
        return list(agreeing).index(True) + 1

    handed = (Length("100cqw") / _OPENING).floor()
    terms = {}
    for solution in solutions:
        cell, shown = solution[tile]
        right = [
            handed.equals(number(solution, tile) if tile else 0),
            _RIGHT.near(table.cells[cell].x + table.side, TOLERANCE),
            _BOTTOM.near(table.cells[cell].bottom, TOLERANCE),
            some(_TURN.equals(quarter) for quarter in _turns(board.tiles[tile], shown)),
        ]
        terms[number(solution, tile + 1)] = every(right)
    # A dragged tile can be a fraction of a pixel out, and the number must be whole.
    return total((right.as_bit() + 0.5).floor() * count for count, right in terms.items())
