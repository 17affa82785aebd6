"""States, and moves as values and as text.

`7E6` joins piece 7 to the east of piece 6, `7@1,2` fixes it in the frame, and either takes its
whole group along. `lift7` frees a piece of a blank jigsaw. In a shaped one, a join is `7+6`.
"""

import re
from typing import NamedTuple

from puzzlewright.core.errors import IllegalMove, quoted
from puzzlewright.core.words import gettext, marked
from puzzlewright.kinds.jigsaw.board import Board

FRAME = -1
COMPASS = "NESW"

_JOINS = (
    marked("Join piece {piece} to the top of piece {other}"),
    marked("Join piece {piece} to the right of piece {other}"),
    marked("Join piece {piece} to the bottom of piece {other}"),
    marked("Join piece {piece} to the left of piece {other}"),
)

_NUMBER = "([0-9]{1,4})"
_MOVE = re.compile(f"lift{_NUMBER}|{_NUMBER}(?:@{_NUMBER},{_NUMBER}|([{COMPASS}+]){_NUMBER})")


class Spot(NamedTuple):
    """A piece's group, and its cell there. A loose group's cells only count relatively."""

    group: int
    x: int
    y: int


State = tuple[Spot, ...]
"""A loose group is named for its lowest piece, and lies where that piece was cut."""


class Lift(NamedTuple):
    piece: int


class Fix(NamedTuple):
    piece: int
    x: int
    y: int


class Join(NamedTuple):
    piece: int
    side: int
    """The side of `other` on which the piece goes."""
    other: int


class Meet(NamedTuple):
    """A join in a shaped jigsaw, whose pieces have any number of sides."""

    piece: int
    other: int


Move = Lift | Fix | Join | Meet


def read_move(board: Board, text: str) -> Move:
    match = _MOVE.fullmatch(text)
    if not match or (match[5] and (match[5] == "+") != bool(board.layout)):
        sentence = (
            marked("{text} is not a move. In a shaped jigsaw, moves look like 7+6 and 7@1,2.")
            if board.layout
            else marked("{text} is not a move. Moves look like 7E6, 7@1,2 and lift7.")
        )
        raise IllegalMove(gettext(sentence, text=quoted(text)))
    lifted, piece, x, y, side, other = match.groups()
    for number in filter(None, (lifted, piece, other)):
        if int(number) not in board.pieces:
            raise IllegalMove(
                gettext(
                    "There is no piece {number}: they run from 0 to {pieces}.",
                    number=number,
                    pieces=board.pieces[-1],
                )
            )
    if lifted:
        return Lift(int(lifted))
    if side == "+":
        return Meet(int(piece), int(other))
    if side:
        return Join(int(piece), COMPASS.index(side), int(other))
    return Fix(int(piece), int(x), int(y))


def spell_move(move: Move) -> str:
    if isinstance(move, Lift):
        return f"lift{move.piece}"
    if isinstance(move, Fix):
        return f"{move.piece}@{move.x},{move.y}"
    if isinstance(move, Meet):
        return f"{move.piece}+{move.other}"
    return f"{move.piece}{COMPASS[move.side]}{move.other}"


def describe(move: Move) -> str:
    if isinstance(move, Lift):
        return gettext("Take piece {piece} out", piece=move.piece)
    if isinstance(move, Fix):
        return gettext(
            "Put piece {piece} in the frame at {x},{y}", piece=move.piece, x=move.x, y=move.y
        )
    if isinstance(move, Meet):
        return gettext("Join piece {piece} to piece {other}", piece=move.piece, other=move.other)
    return gettext(_JOINS[move.side], piece=move.piece, other=move.other)
