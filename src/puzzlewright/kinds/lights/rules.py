"""The rules of lights.

A *pattern* is a set of cells as an integer, in which cell x,y is bit `y * width + x`. A state is
the pattern of lit cells. A *cross* is a cell and its neighbours: what one press flips.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from puzzlewright.core.errors import IllegalMove, InvalidInput, quoted
from puzzlewright.core.values import Cell, Size, parse_placement
from puzzlewright.core.words import gettext, marked

SMALLEST, LARGEST = 1, 50
LIT, DARK = "lit", "dark"

Pattern = int
State = Pattern


@dataclass(frozen=True)
class Board:
    size: Size
    start: State
    dark_goal: bool = False
    """Whether the lights must all go out, rather than all come on."""

    @property
    def goal(self) -> State:
        return 0 if self.dark_goal else everywhere(self.size)


def parse(size: Size, fields: Sequence[str]) -> Board:
    require_size(size)
    if len(fields) > 2:
        raise InvalidInput(
            gettext(
                "After the size come the cells and perhaps a goal, not {length} fields.",
                length=len(fields),
            )
        )
    goal = fields[1].lower() if len(fields) == 2 else LIT
    if goal not in (LIT, DARK):
        raise InvalidInput(
            gettext(
                "The goal is {lit} or {dark}, not {text}.",
                lit=LIT,
                dark=DARK,
                text=quoted(fields[1]),
            )
        )
    return Board(size, read_pattern(size, fields[0].replace(",", "")), goal == DARK)


def require_size(size: Size) -> None:
    size.require(SMALLEST, LARGEST, marked("A lights board"))


def read_pattern(size: Size, typed: str) -> Pattern:
    if len(typed) != size.area:
        raise InvalidInput(
            gettext(
                "A {size} board has {area} cells, but this has {length}.",
                size=size,
                area=size.area,
                length=len(typed),
            )
        )
    if rest := typed.lstrip("01"):
        y, x = divmod(size.area - len(rest), size.width)
        raise InvalidInput(
            gettext(
                "Cell {x},{y} is {rest}: use 1 for lit and 0 for dark.",
                x=x,
                y=y,
                rest=quoted(rest[0]),
            )
        )
    return int(typed[::-1], 2)


def digits(size: Size, pattern: Pattern) -> str:
    """A 0 or a 1 for each cell, row by row."""
    return f"{pattern:0{size.area}b}"[::-1]


def rows(size: Size, pattern: Pattern) -> list[str]:
    spelled = digits(size, pattern)
    return [spelled[first : first + size.width] for first in range(0, size.area, size.width)]


def cells(size: Size, pattern: Pattern) -> list[Cell]:
    """The cells of a pattern, in reading order."""
    return [
        (index % size.width, index // size.width)
        for index, digit in enumerate(digits(size, pattern))
        if digit == "1"
    ]


def everywhere(size: Size) -> Pattern:
    return (1 << size.area) - 1


def every_cell(size: Size) -> list[Cell]:
    return cells(size, everywhere(size))


def only(size: Size, x: int, y: int) -> Pattern:
    return 1 << (y * size.width + x)


def cross(size: Size, x: int, y: int) -> Pattern:
    return sum(
        only(size, column, row)
        for column, row in ((x, y), (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
        if 0 <= column < size.width and 0 <= row < size.height
    )


def spell_move(x: int, y: int) -> str:
    return f"press@{x},{y}"


def spell_moves(size: Size, presses: Pattern) -> tuple[str, ...]:
    return tuple(spell_move(x, y) for x, y in cells(size, presses))


def read_move(size: Size, move: str) -> Cell:
    verb, x, y = parse_placement(move, size)
    if verb != "press":
        raise IllegalMove(
            gettext(
                "{move} is not a move. A light can only be pressed: press@0,0.", move=quoted(move)
            )
        )
    return x, y


def play(size: Size, state: State, move: str) -> State:
    return state ^ cross(size, *read_move(size, move))


def pressed(size: Size, moves: Sequence[str]) -> Pattern:
    """The cells that these moves press an odd number of times."""
    pattern = 0
    for move in moves:
        pattern ^= only(size, *read_move(size, move))
    return pattern


def twins(board: Board) -> list[Board]:
    """The board in each of its eight positions, turned and mirrored."""
    found = []
    picture = rows(board.size, board.start)
    for _ in range(4):
        picture = ["".join(column) for column in zip(*reversed(picture), strict=True)]
        size = Size(len(picture[0]), len(picture))
        for view in (picture, picture[::-1]):
            found.append(Board(size, read_pattern(size, "".join(view)), board.dark_goal))
    return found
