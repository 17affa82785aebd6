"""The board, positions in play, and legal moves."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlewright.core.errors import IllegalMove, InvalidInput, quoted
from puzzlewright.core.values import Size, cell_name, parse_numbers, parse_placement
from puzzlewright.core.words import gettext, marked
from puzzlewright.kinds.squares.tray import CLOSED, OPEN, Piece, Tray

LONGEST_SIDE = 1000
MOST_PIECES = 10_000
LIFT = "lift"

Rack = tuple[int, ...]
"""The sides of some squares, largest first."""


class Board(NamedTuple):
    tray: Tray
    sides: Rack


class State(NamedTuple):
    free: Tray
    """The cells still to cover."""
    rack: Rack
    placed: frozenset[Piece]


def require_size(size: Size) -> None:
    size.require(1, LONGEST_SIDE, marked("A tray"))


def parse(size: Size, fields: Sequence[str]) -> Board:
    require_size(size)
    if not 1 <= len(fields) <= 2:
        raise InvalidInput(
            gettext(
                "After the size come the sides and perhaps a mask, not {length} fields.",
                length=len(fields),
            )
        )
    if (count := fields[0].count(",") + 1) > MOST_PIECES:
        raise InvalidInput(
            gettext(
                "There are {count:,} pieces, over the limit of {most:,}.",
                count=count,
                most=MOST_PIECES,
            )
        )
    sides = parse_numbers(fields[0], marked("Side number {place} is {text}, not a whole number."))
    if 0 in sides:
        raise InvalidInput(
            gettext(
                "Side number {value} is 0. The smallest square is a 1.", value=sides.index(0) + 1
            )
        )
    tray = parse_mask(size, fields[1]) if fields[1:] else Tray.rectangle(*size)
    return Board(tray, tuple(sorted(sides, reverse=True)))


def parse_mask(size: Size, typed: str) -> Tray:
    mask = typed.lower()
    if len(mask) != size.area:
        raise InvalidInput(
            gettext(
                "The mask has {length:,} cells, but {size} needs {area:,}.",
                length=len(mask),
                size=size,
                area=size.area,
            )
        )
    if stray := mask.lstrip(OPEN + CLOSED):
        y, x = divmod(len(mask) - len(stray), size.width)
        raise InvalidInput(
            gettext(
                "Cell {x},{y} of the mask is {stray}, not o (open) or x.",
                x=x,
                y=y,
                stray=quoted(stray[0]),
            )
        )
    if OPEN not in mask:
        raise InvalidInput(gettext("The mask has no open cell."))
    return Tray.from_rows([mask[at : at + size.width] for at in range(0, len(mask), size.width)])


def spell(board: Board) -> list[str]:
    sides = ",".join(map(str, board.sides))
    return [sides] if board.tray.is_rectangle else [sides, "".join(board.tray.rows())]


def start(board: Board) -> State:
    return State(board.tray, board.sides, frozenset())


def solved(state: State) -> bool:
    return not state.rack and not state.free.cells


def moves(state: State) -> Iterator[str]:
    for side in dict.fromkeys(state.rack):
        for x, y in state.free.spots(state.free.fits(side)):
            yield Piece(side, x, y).move
    for piece in sorted(state.placed):
        # Any of its cells lifts it.
        yield from (f"{LIFT}@{x},{y}" for x, y in state.free.spots(state.free.under(piece)))


def lifting(piece: Piece) -> str:
    return f"{LIFT}@{piece.x},{piece.y}"


def read_move(state: State, move: str) -> tuple[Piece, bool]:
    """The piece that a move is about, and whether it is lifted."""
    what, x, y = parse_placement(move, state.free.size)
    if what == LIFT:
        if not (piece := _piece_on(state, x, y)):
            raise IllegalMove(gettext("There is no piece to lift on {x},{y}.", x=x, y=y))
        return piece, True
    if not what.isdecimal():
        raise IllegalMove(
            gettext("{move} is not a move: it should start with a side or lift.", move=quoted(move))
        )
    return Piece(int(what), x, y), False


def play(state: State, move: str) -> State:
    piece, lifted = read_move(state, move)
    free, rack, placed = state
    if lifted:
        rack = tuple(sorted((*rack, piece.side), reverse=True))
    else:
        _require_room(state, piece)
        rack = take(rack, piece.side)
    return State(free._replace(cells=free.cells ^ free.under(piece)), rack, placed ^ {piece})


def take(rack: Rack, side: int) -> Rack:
    index = rack.index(side)
    return rack[:index] + rack[index + 1 :]


def _piece_on(state: State, x: int, y: int) -> Piece | None:
    return next((piece for piece in state.placed if piece.covers(x, y)), None)


def describe(board: Board, state: State, move: str) -> str:
    (side, x, y), lifted = read_move(state, move)
    sentence = marked("Lift the {side} at {cell}") if lifted else marked("Put the {side} at {cell}")
    return gettext(sentence, side=side, cell=cell_name(x, y))


def _require_room(state: State, piece: Piece) -> None:
    free, side, place = state.free, piece.side, f"{piece.x},{piece.y}"
    if piece.side not in state.rack:
        raise IllegalMove(gettext("There is no {side} in the rack.", side=piece.side))
    if piece.x + piece.side > free.width or piece.y + piece.side > free.height:
        raise IllegalMove(
            gettext(
                "The {side} at {place} would stick out of the {size} tray.",
                side=side,
                place=place,
                size=free.size,
            )
        )
    if clash := free.under(piece) & ~free.cells:
        x, y = next(free.spots(clash))
        if other := _piece_on(state, x, y):
            raise IllegalMove(
                gettext(
                    "The {side} at {place} would overlap the {other} at {x},{y}.",
                    side=side,
                    place=place,
                    other=other.side,
                    x=other.x,
                    y=other.y,
                )
            )
        raise IllegalMove(
            gettext(
                "The {side} at {place} would cover {x},{y}, which is not part of the tray.",
                side=side,
                place=place,
                x=x,
                y=y,
            )
        )
