"""A maze's text: the grid, a digit for each cell, and the ends unless they are the usual ones."""

import re
from collections.abc import Sequence

from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.values import Size, parse_numbers
from puzzlewright.core.words import either, gettext, marked
from puzzlewright.kinds.maze.board import ABSENT, LARGEST, SMALLEST, Board
from puzzlewright.kinds.maze.grids import GRIDS, OUTSIDE, SIDES_IN, Grid, grid_of
from puzzlewright.kinds.maze.rules import way

_DIGITS, _VALUES = b"0123456789abcdefx", bytes([*range(16), ABSENT])
_FROM_DIGITS, _TO_DIGITS = bytes.maketrans(_DIGITS, _VALUES), bytes.maketrans(_VALUES, _DIGITS)


def spell(board: Board) -> tuple[Size, list[str]]:
    written = map(board.layout.written_sides, range(len(board.openings)))
    values = bytes(
        sides & (kept | ABSENT) for sides, kept in zip(board.openings, written, strict=True)
    )
    fields = [board.grid, values.translate(_TO_DIGITS).decode()]
    if board != Board.plain(board.size, board.grid, board.openings):
        fields += [str(board.start), ",".join(map(str, board.goals))]
    return board.size, fields


def parse(size: Size, fields: Sequence[str]) -> Board:
    size.require(SMALLEST, LARGEST, marked("A maze"))
    if len(fields) not in (2, 4):
        raise InvalidInput(
            gettext(
                "After the size come two fields, the grid and the cells, or four with the start "
                "and the goals, not {length}.",
                length=len(fields),
            )
        )
    if (name := fields[0].lower()) not in GRIDS:
        raise InvalidInput(
            gettext(
                "The grid is {grids}, not {text}.",
                grids=either(list(GRIDS)),
                text=quoted(fields[0]),
            )
        )
    grid = grid_of(name, size)
    openings = _both_ways(grid, _values(grid, fields[1].replace(",", "")))
    start, goals = _ends(*fields[2:]) if fields[2:] else (0, (grid.count - 1,))
    for end in (start, *goals):
        if end >= grid.count or openings[end] == ABSENT:
            raise InvalidInput(
                gettext("An end is at cell number {end}, which is no part of the maze.", end=end)
            )
    return Board(size, name, openings, start, goals)


def _values(grid: Grid, typed: str) -> bytes:
    if len(typed) != grid.count:
        raise InvalidInput(
            gettext(
                "A {size} maze has {area:,} cells, but this has {length:,}.",
                size=grid.size,
                area=grid.count,
                length=len(typed),
            )
        )
    if stray := re.search("[^0-9a-fA-FxX]", typed):
        x, y = grid.place(stray.start())
        raise InvalidInput(
            gettext(
                "Cell {x},{y} is {stray}, which is not a hex digit or x.",
                x=x,
                y=y,
                stray=quoted(stray[0]),
            )
        )
    return typed.lower().encode().translate(_FROM_DIGITS)


def _ends(start: str, goals: str) -> tuple[int, tuple[int, ...]]:
    complaint = marked("End {place} is {text}, which is not the number of a cell.")
    if "," in start:
        raise InvalidInput(gettext("A maze has one start, not {text}.", text=quoted(start)))
    first, *others = parse_numbers(f"{start},{goals}", complaint)
    return first, tuple(sorted(set(others)))


def _both_ways(grid: Grid, values: bytes) -> bytes:
    """The open sides of every cell. Where two digits tell of one side, they must agree."""
    openings, around = bytearray(values), grid.around
    for cell, sides in enumerate(values):
        if sides & ~(grid.written_sides(cell) | ABSENT):
            x, y = grid.place(cell)
            raise InvalidInput(
                gettext(
                    "Cell {x},{y} is {digit}, and on this grid it can be at most {most}.",
                    x=x,
                    y=y,
                    digit=f"{sides:x}",
                    most=grid.written_sides(cell),
                )
            )
        for side in SIDES_IN[sides]:
            other = around[cell][side]
            if other == OUTSIDE or values[other] == ABSENT:
                raise InvalidInput(_leak(grid, cell, side))
            back = 1 << around[other].index(cell)
            if not values[other] & back:
                if grid.written_sides(other) & back:
                    raise InvalidInput(_one_way(grid, cell, side))
                openings[other] |= back
    return bytes(openings)


def _leak(grid: Grid, cell: int, side: int) -> str:
    (x, y), move = grid.place(cell), grid.moves(cell)[side]
    if grid.has_side(cell, side):
        return gettext(
            "Cell {x},{y} is open to the {way}, which is the edge of the maze.",
            x=x,
            y=y,
            way=way(move),
        )
    if move == "N":
        return gettext(
            "Cell {x},{y} is open to the north, but it points up and has no such side.", x=x, y=y
        )
    return gettext(
        "Cell {x},{y} is open to the south, but it points down and has no such side.", x=x, y=y
    )


def _one_way(grid: Grid, cell: int, side: int) -> str:
    (x, y), (other_x, other_y) = grid.place(cell), grid.place(grid.neighbours(cell)[side])
    return gettext(
        "Cell {x},{y} is open to the {way}, but cell {other_x},{other_y} has a wall there.",
        x=x,
        y=y,
        way=way(grid.moves(cell)[side]),
        other_x=other_x,
        other_y=other_y,
    )
