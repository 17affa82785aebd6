"""The rules of a maze.

A cell is known by its *index*, `y * width + x`, and a state is the index of the walker's cell.
A *side* is one of the bits N, E, S and W. On the triangular grid a cell *points up*, and has no N,
where x + y is even; the others point down, and have no S.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from puzzlewright.core.errors import IllegalMove, InvalidInput, quoted
from puzzlewright.core.values import Cell, Size
from puzzlewright.core.words import gettext, marked

SMALLEST, LARGEST = 1, 500
SQUARE, TRI = GRIDS = ("square", "tri")

N, E, S, W = 1, 2, 4, 8
SIDES = {"N": N, "E": E, "S": S, "W": W}
OPPOSITE = {N: S, E: W, S: N, W: E}
COMPASS = {N: marked("north"), E: marked("east"), S: marked("south"), W: marked("west")}

START = 0

State = int
Ways = tuple[tuple[int, int], ...]
"""Some sides, each with what crossing it adds to an index."""

_HEX = b"0123456789abcdef"
_FROM_HEX = bytes.maketrans(_HEX, bytes(range(16)))
_TO_HEX = bytes.maketrans(bytes(range(16)), _HEX)


@dataclass(frozen=True)
class Board:
    size: Size
    grid: str
    openings: bytes
    """For each cell, the sum of its open sides."""

    @property
    def goal(self) -> State:
        return len(self.openings) - 1

    def cell(self, index: int) -> Cell:
        return index % self.size.width, index // self.size.width


def parse(size: Size, fields: Sequence[str]) -> Board:
    size.require(SMALLEST, LARGEST, "A maze")
    if len(fields) != 2:
        raise InvalidInput(
            gettext(
                "After the size come two fields, the grid and the cells, not {length}.",
                length=len(fields),
            )
        )
    grid, typed = fields[0].lower(), fields[1].replace(",", "")
    if grid not in GRIDS:
        raise InvalidInput(
            gettext(
                "The grid is {square} or {tri}, not {text}.",
                square=SQUARE,
                tri=TRI,
                text=quoted(fields[0]),
            )
        )
    if len(typed) != size.area:
        raise InvalidInput(
            gettext(
                "A {size} maze has {area:,} cells, but this has {length:,}.",
                size=size,
                area=size.area,
                length=len(typed),
            )
        )
    if stray := re.search("[^0-9a-fA-F]", typed):
        y, x = divmod(stray.start(), size.width)
        raise InvalidInput(
            gettext(
                "Cell {x},{y} is {stray}, which is not a hex digit.",
                x=x,
                y=y,
                stray=quoted(stray[0]),
            )
        )
    board = Board(size, grid, typed.lower().encode().translate(_FROM_HEX))
    _require_sound(board)
    return board


def digits(board: Board) -> str:
    return board.openings.translate(_TO_HEX).decode()


def points_up(x: int, y: int) -> bool:
    return (x + y) % 2 == 0


def inner_sides(size: Size, grid: str) -> bytes:
    """For each cell, the sum of the sides that it shares with another."""
    width, height = size
    along = [(W if x else 0) | (E if x < width - 1 else 0) for x in range(width)]

    def row(y: int) -> bytes:
        across = (N if y else 0) | (S if y < height - 1 else 0)
        if grid == SQUARE:
            return bytes(sides | across for sides in along)
        return bytes(
            sides | across & (S if points_up(x, y) else N) for x, sides in enumerate(along)
        )

    between = (row(1) + row(2)) * (height // 2)
    return row(0) if height == 1 else row(0) + between[: size.area - 2 * width] + row(height - 1)


def strides(size: Size) -> dict[int, int]:
    """What crossing each side adds to an index."""
    return {N: -size.width, E: 1, S: size.width, W: -1}


def ways_by_sides(size: Size) -> list[Ways]:
    """The ways out of a cell, for each sum of sides."""
    every = strides(size).items()
    return [tuple(way for way in every if sides & way[0]) for sides in range(16)]


def moves(board: Board, state: State) -> list[str]:
    return [move for move, side in SIDES.items() if board.openings[state] & side]


def play(board: Board, state: State, move: str) -> State:
    side = SIDES.get(move)
    if side is None:
        raise IllegalMove(
            gettext("{move} is not a move. Walk with N, E, S or W.", move=quoted(move))
        )
    if not board.openings[state] & side:
        x, y = board.cell(state)
        way = gettext(COMPASS[side])
        raise IllegalMove(
            gettext("A wall bars the way {way} from cell {x},{y}.", way=way, x=x, y=y)
        )
    return state + strides(board.size)[side]


def trail(board: Board, moves: Sequence[str]) -> list[State]:
    """The cells that these moves visit, from the start."""
    cells = [START]
    for move in moves:
        cells.append(play(board, cells[-1], move))
    return cells


def twins(board: Board) -> list[Board]:
    """The maze after each turn or reflection that keeps its two ends in their corners."""
    width, height = board.size
    backwards = _renamed(board.openings[::-1], OPPOSITE)
    if board.grid == TRI:
        return [] if points_up(width - 1, height - 1) else [Board(board.size, TRI, backwards)]
    found = [Board(board.size, SQUARE, backwards)]
    for openings in (board.openings, backwards):
        columns = b"".join(openings[x::width] for x in range(width))
        mirrored = _renamed(columns, {N: W, E: S, S: E, W: N})
        found.append(Board(Size(height, width), SQUARE, mirrored))
    return found


def _renamed(openings: bytes, names: dict[int, int]) -> bytes:
    table = bytes(sum(new for old, new in names.items() if sides & old) for sides in range(256))
    return openings.translate(table)


def _require_sound(board: Board) -> None:
    openings, ways = board.openings, ways_by_sides(board.size)
    inner = inner_sides(board.size, board.grid)
    for index, sides in enumerate(openings):
        for side, stride in ways[sides]:
            if not (inner[index] & side and openings[index + stride] & OPPOSITE[side]):
                raise InvalidInput(_fault(board, index, side))


def _fault(board: Board, index: int, side: int) -> str:
    x, y = board.cell(index)
    way = gettext(COMPASS[side])
    if board.grid == TRI and side == N and points_up(x, y):
        return gettext(
            "Cell {x},{y} is open to the north, but it points up and has no such side.", x=x, y=y
        )
    if board.grid == TRI and side == S and not points_up(x, y):
        return gettext(
            "Cell {x},{y} is open to the south, but it points down and has no such side.", x=x, y=y
        )
    if not inner_sides(board.size, board.grid)[index] & side:
        return gettext(
            "Cell {x},{y} is open to the {way}, which is the edge of the maze.", x=x, y=y, way=way
        )
    other_x, other_y = board.cell(index + strides(board.size)[side])
    return gettext(
        "Cell {x},{y} is open to the {way}, but cell {other_x},{other_y} has a wall there.",
        x=x,
        y=y,
        way=way,
        other_x=other_x,
        other_y=other_y,
    )


def describe(board: Board, state: State, move: str) -> str:
    walks = (marked("Walk north"), marked("Walk east"), marked("Walk south"), marked("Walk west"))
    return gettext(walks["NESW".index(move)])
