"""The rules of tiles.

A *face* is four edge letters in the order N E S W: a tile as the text lists it, or as it lies
after a *turn*. Two edges match when they are one letter in opposite cases. A state holds, for each
cell row by row, the tile that lies there and its turn, or None.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import NamedTuple

from puzzlewright.core.errors import IllegalMove, InvalidInput, quoted
from puzzlewright.core.values import Cell, Size, cell_name, parse_placement
from puzzlewright.core.words import gettext, marked

SMALLEST, LARGEST = 2, 6
LIFT = "lift"
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
"""To the neighbour on each side."""


class Laid(NamedTuple):
    tile: int
    turn: int
    """Quarter turns clockwise."""


State = tuple[Laid | None, ...]
Picture = tuple[str | None, ...]
"""The face on each cell. It forgets which of two equal tiles lies where."""


@dataclass(frozen=True)
class Board:
    size: Size
    tiles: tuple[str, ...]


def require_size(size: Size) -> None:
    size.require(SMALLEST, LARGEST, marked("A tiles board"))


def parse(size: Size, field: str) -> Board:
    require_size(size)
    tiles = tuple(field.split(","))
    if len(tiles) != size.area:
        raise InvalidInput(
            gettext(
                "A {size} board has {area} tiles, but this has {length}.",
                size=size,
                area=size.area,
                length=len(tiles),
            )
        )
    for index, tile in enumerate(tiles):
        if not re.fullmatch("[A-Za-z]{4}", tile):
            raise InvalidInput(
                gettext(
                    "Tile {index} is {tile}. A tile is four letters, for its edges N E S W.",
                    index=index,
                    tile=quoted(tile),
                )
            )
    return Board(size, tiles)


def start(board: Board) -> State:
    return (None,) * board.size.area


def turned(face: str, turn: int) -> str:
    return face[4 - turn :] + face[: 4 - turn]


def faces_of(tile: str) -> list[str]:
    """The different faces that a tile can show, in an order that equal tiles share."""
    return sorted({turned(tile, turn) for turn in range(4)})


def mirrored(board: Board) -> Board:
    return Board(board.size, tuple(tile[::-1] for tile in board.tiles))


def relabelled(board: Board) -> Board:
    """The same tiles, lettered in order of appearance, each letter first as a capital."""
    renaming: dict[str, str] = {}
    for letter in "".join(board.tiles):
        if letter not in renaming:
            capital = ascii_uppercase[len(renaming) // 2]
            renaming |= {letter: capital, letter.swapcase(): capital.lower()}
    table = str.maketrans(renaming)
    return Board(board.size, tuple(tile.translate(table) for tile in board.tiles))


def cell_at(size: Size, index: int) -> Cell:
    return index % size.width, index // size.width


def neighbours(size: Size, index: int) -> list[int | None]:
    """The cell on each side, or None at the rim."""
    x, y = cell_at(size, index)
    return [
        index + dx + dy * size.width
        if 0 <= x + dx < size.width and 0 <= y + dy < size.height
        else None
        for dx, dy in STEPS
    ]


def picture(board: Board, state: State) -> Picture:
    return tuple(laid and turned(board.tiles[laid.tile], laid.turn) for laid in state)


def demands(size: Size, shown: Picture, index: int) -> dict[int, str]:
    """The letter that each side of a cell needs, for the sides that touch a tile."""
    return {
        side: face[side ^ 2].swapcase()
        for side, other in enumerate(neighbours(size, index))
        if other is not None and (face := shown[other])
    }


def fits(face: str, demanded: dict[int, str]) -> bool:
    return all(face[side] == letter for side, letter in demanded.items())


def clashing(size: Size, shown: Picture) -> list[int]:
    """The cells whose tile fails to match a neighbour."""
    return [
        index
        for index, face in enumerate(shown)
        if face and not fits(face, demands(size, shown, index))
    ]


def solved(board: Board, state: State) -> bool:
    return all(state) and not clashing(board.size, picture(board, state))


def loose(board: Board, state: Sequence[Laid | None]) -> list[int]:
    """The tiles that are not on the board."""
    placed = {laid.tile for laid in state if laid}
    return [tile for tile in range(len(board.tiles)) if tile not in placed]


def spell_move(board: Board, index: int, laid: Laid | None) -> str:
    """The move that puts a tile on a cell, or with None lifts it."""
    x, y = cell_at(board.size, index)
    return f"{laid.tile}r{laid.turn}@{x},{y}" if laid else f"{LIFT}@{x},{y}"


def read_move(board: Board, move: str) -> tuple[int, Laid | None]:
    """A cell, and what the move leaves on it."""
    action, x, y = parse_placement(move, board.size)
    index = y * board.size.width + x
    if action == LIFT:
        return index, None
    match = re.fullmatch(r"(0|[1-9][0-9]*)r([0-3])", action)
    if not match:
        raise IllegalMove(
            gettext(
                "{move} is not a move. Write a tile and a turn from 0 to 3, as in 0r1@1,0, or"
                " else lift@1,0.",
                move=quoted(move),
            )
        )
    if int(match[1]) >= len(board.tiles):
        raise IllegalMove(
            gettext(
                "There is no tile {text}: they run from 0 to {length}.",
                text=match[1],
                length=len(board.tiles) - 1,
            )
        )
    return index, Laid(int(match[1]), int(match[2]))


def moves(board: Board, state: State) -> Iterator[str]:
    choices = [Laid(tile, turn) for tile in loose(board, state) for turn in range(4)]
    for index, present in enumerate(state):
        if present:
            yield spell_move(board, index, None)
        else:
            yield from (spell_move(board, index, laid) for laid in choices)


def play(board: Board, state: State, move: str) -> State:
    index, laid = read_move(board, move)
    x, y = cell_at(board.size, index)
    present = state[index]
    if not laid and not present:
        raise IllegalMove(gettext("There is no tile on cell {x},{y} to lift.", x=x, y=y))
    if laid and present:
        raise IllegalMove(
            gettext("Cell {x},{y} already holds tile {tile}.", x=x, y=y, tile=present.tile)
        )
    if laid and laid.tile not in loose(board, state):
        raise IllegalMove(
            gettext("Tile {tile} is already on the board. Lift it first.", tile=laid.tile)
        )
    return (*state[:index], laid, *state[index + 1 :])


def describe(board: Board, state: State, move: str) -> str:
    index, laid = read_move(board, move)
    cell = cell_name(*cell_at(board.size, index))
    if present := state[index]:
        return gettext("Lift tile {tile} from {cell}", tile=present.tile, cell=cell)
    assert laid
    by_turn = (
        marked("Put tile {tile} in {cell}"),
        marked("Put tile {tile}, turned right, in {cell}"),
        marked("Put tile {tile}, upside down, in {cell}"),
        marked("Put tile {tile}, turned left, in {cell}"),
    )
    return gettext(by_turn[laid.turn], tile=laid.tile, cell=cell)
