"""Hanoi in a puzzle box. Each disc is a machine whose state is its peg, or one more for held."""

from collections.abc import Sequence

from puzzlewright.core.words import gettext
from puzzlewright.kinds.hanoi import rules
from puzzlewright.kinds.hanoi.rules import Board
from puzzlewright.media.gadgets import materials
from puzzlewright.media.gadgets.lengths import every, greatest, total
from puzzlewright.media.gadgets.machines import Machine, Names, Register, scenery
from puzzlewright.media.gadgets.markup import Area, px
from puzzlewright.media.gadgets.parts import shutter
from puzzlewright.media.gadgets.stage import WIDTH, Stage, Step, key_slot

_DISC_HEIGHT, _NARROWEST, _BASE = 20, 26, 12
_COLOURS = ("#c8372d", "#e58a2b", "#e8c547", "#6fa85a", "#3f8fb5", "#8a67b8")


def stage(board: Board, moves: Sequence[str], names: Names) -> Stage:
    pitch, ground = WIDTH // board.pegs, (board.discs + 3) * _DISC_HEIGHT
    columns = [Area(peg * pitch, 0, pitch, ground + _BASE) for peg in range(board.pegs)]
    register = Register(names)
    # The largest comes first, so that on a shared peg the smallest is on top and gets the click.
    discs = [register.machine(board.pegs + 1, peg) for peg in reversed(rules.places(board.start))]
    goals = rules.places(board.goal)[::-1]
    outlines = []
    for rank, disc in enumerate(discs):
        _wire(disc, discs, columns)
        width = pitch - 6 - rank * (pitch - 6 - _NARROWEST) // max(board.discs - 1, 1)
        shape = Area((pitch - width) / 2, 0, width, _DISC_HEIGHT)
        colour = _COLOURS[board.discs - 1 - rank]
        held = register.define(disc.is_in(board.pegs).as_bit())
        under = total(other.value.equals(disc.value).as_bit() for other in discs[:rank])
        register.show(
            scenery(
                shape,
                left=disc.value * pitch - held * (pitch * (board.pegs + 1) / 2) + shape.x,
                top=greatest(0, ground - _DISC_HEIGHT - under * _DISC_HEIGHT - held * 999),
                border_radius=_DISC_HEIGHT / 2,
                background=f"linear-gradient(#fff5,#0000 45%,#0004),{colour}",
                transition="left .2s,top .3s",
            )
        )
        top = ground - (goals[:rank].count(goals[rank]) + 1) * _DISC_HEIGHT
        goal = shape._replace(x=shape.x + goals[rank] * pitch, y=top).inset(1)
        outlines.append(goal.div(outline="1px dashed #d2a94e", border_radius=_DISC_HEIGHT / 2))
    won = every(disc.is_in(peg) for disc, peg in zip(discs, goals, strict=True))
    register.show(shutter(key_slot(ground + _BASE), won))
    middle = pitch / 2
    pegs = (
        f"linear-gradient(90deg,#0000 {px(middle - 4)},#f3dc94 0,#8f6a22 {px(middle + 4)},#0000 0)"
    )
    stand = Area(0, 1.6 * _DISC_HEIGHT, WIDTH, ground - 1.6 * _DISC_HEIGHT).div(
        background=f"{pegs} 0 0/{px(pitch)}"
    ) + Area(0, ground, WIDTH, _BASE).div(background=materials.wood(materials.OAK), border_radius=3)
    steps = tuple(
        Step(move, tuple(columns[peg].centre for peg in rules.read_move(board, move)))
        for move in moves
    )
    instructions = gettext(
        "Move the discs to their outlines, never on a smaller one. Tap a peg, then another."
    )
    return Stage(
        ground + _BASE, stand + "".join(outlines) + register.html(), steps, 1, instructions
    )


def _wire(disc: Machine, discs: list[Machine], columns: list[Area]) -> None:
    held = len(columns)
    smaller = discs[discs.index(disc) + 1 :]
    for peg, column in enumerate(columns):
        disc.enter(
            peg, column, every([disc.is_in(held), *(~other.is_in(peg) for other in smaller)])
        )
    hand_is_empty = ~greatest(*(other.value for other in discs)).equals(held)
    disc.enter(held, columns[0], hand_is_empty, left=disc.value * columns[0].width)
