"""The rules of sliding tiles. A state lists the tiles row by row, with 0 for the gap.

A tile's *home* is its cell in the goal. Solvers see a *numbered* state, in which each tile is
called by its home, counting from 1. All that they need to know of the goal is the `gap`'s home.
"""

import functools
import re
from collections.abc import Iterable
from dataclasses import dataclass

from puzzlewright.core.errors import IllegalMove, InvalidInput, blaming, quoted
from puzzlewright.core.values import Size, parse_numbers
from puzzlewright.core.words import gettext, marked

SMALLEST, LARGEST = 2, 8
GAP = 0

State = tuple[int, ...]


@dataclass(frozen=True)
class Board:
    size: Size
    start: State
    goal: State = ()
    """By default 1, 2, 3 and so on, with the gap last."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "goal", self.goal or goal(self.size))

    @property
    def gap(self) -> int:
        """The gap's home."""
        return self.goal.index(GAP)

    @property
    def has_usual_goal(self) -> bool:
        return self.goal == goal(self.size)

    def numbered(self, state: State) -> State:
        return tuple(tile and self.goal.index(tile) + 1 for tile in state)

    def named(self, numbered: Iterable[int]) -> State:
        """Numbered tiles by their own names again."""
        return tuple(tile and self.goal[tile - 1] for tile in numbered)


def require_size(size: Size) -> None:
    size.require(SMALLEST, LARGEST, marked("A sliding board"))


def make_board(size: Size, tiles: State, goal: State = ()) -> Board:
    require_size(size)
    _require_each_tile(size, tiles)
    if goal:
        with blaming(gettext("The goal")):
            _require_each_tile(size, goal)
    return Board(size, tiles, goal)


def _require_each_tile(size: Size, tiles: State) -> None:
    if len(tiles) != size.area:
        raise InvalidInput(
            gettext(
                "A {size} board has {area} cells, but this has {length}.",
                size=size,
                area=size.area,
                length=len(tiles),
            )
        )
    for cell, tile in enumerate(tiles):
        y, x = divmod(cell, size.width)
        if tile >= size.area:
            raise InvalidInput(
                gettext(
                    "Tile {tile} at {x},{y} is past the last tile, {area}.",
                    tile=tile,
                    x=x,
                    y=y,
                    area=size.area - 1,
                )
            )
        if tile in tiles[:cell]:
            missing = min(set(range(size.area)) - set(tiles))
            if tile == GAP:
                raise InvalidInput(
                    gettext(
                        "The gap is repeated at {x},{y}, and tile {missing} is missing.",
                        x=x,
                        y=y,
                        missing=missing,
                    )
                )
            if missing == GAP:
                raise InvalidInput(
                    gettext(
                        "Tile {tile} is repeated at {x},{y}, and the gap is missing.",
                        tile=tile,
                        x=x,
                        y=y,
                    )
                )
            raise InvalidInput(
                gettext(
                    "Tile {tile} is repeated at {x},{y}, and tile {missing} is missing.",
                    tile=tile,
                    x=x,
                    y=y,
                    missing=missing,
                )
            )


def read_tiles(field: str) -> State:
    return parse_numbers(field, marked("Tile number {place} is {text}, not a whole number."))


def typed_tiles(typed: str) -> State:
    """Tiles as people list them: `1 2 3 / 4 _ 6`, `[1, 2, 0]` or `123406758`. Else none."""
    cells = re.findall(r"[^\s,;/|\[\]()]+", typed)
    if all(len(cell) > 2 for cell in cells):
        cells = list("".join(cells))
    if not all(re.fullmatch(r"[0-9]{1,2}|[_.*xX·-]", cell) for cell in cells):
        return ()
    return tuple(int(cell) if cell.isdecimal() else GAP for cell in cells)


@functools.cache
def goal(size: Size, gap: int = -1) -> State:
    """The numbered goal."""
    return tuple(GAP if cell == gap % size.area else cell + 1 for cell in range(size.area))


@functools.cache
def neighbours(size: Size) -> list[list[int]]:
    cells = range(size.area)
    return [[other for other in cells if apart(size, cell, other) == 1] for cell in cells]


def apart(size: Size, cell: int, other: int) -> int:
    (y, x), (other_y, other_x) = divmod(cell, size.width), divmod(other, size.width)
    return abs(x - other_x) + abs(y - other_y)


def distance(size: Size, state: State) -> int:
    """The sum of every numbered tile's distance from its home. No solution is shorter."""
    return sum(apart(size, cell, tile - 1) for cell, tile in enumerate(state) if tile != GAP)


def swapped(state: State, cell: int, other: int) -> State:
    tiles = list(state)
    tiles[cell], tiles[other] = tiles[other], tiles[cell]
    return tuple(tiles)


def mirror(size: Size) -> tuple[list[int], list[int]]:
    """What each cell and each tile becomes when rows and columns change places."""
    cells = [cell % size.width * size.height + cell // size.width for cell in range(size.area)]
    return cells, [GAP, *(cell + 1 for cell in cells)]


def mirrored(size: Size, state: State) -> State:
    cells, tiles = mirror(size)
    return tuple(tiles[state[cells.index(cell)]] for cell in range(size.area))


def play(size: Size, state: State, move: str) -> State:
    if not (move.isascii() and move.isdecimal() and len(move) <= 2 and 0 < int(move) < size.area):
        raise IllegalMove(
            gettext(
                "{move} is not a tile: they run from 1 to {area}.",
                move=quoted(move),
                area=size.area - 1,
            )
        )
    cell, gap = state.index(int(move)), state.index(GAP)
    if apart(size, cell, gap) != 1:
        raise IllegalMove(gettext("Tile {move} is not next to the gap.", move=move))
    return swapped(state, cell, gap)


def solvable(size: Size, state: State, gap: int = -1) -> bool:
    """Each move is one swap, and takes the gap one step: the two parities stay in step."""
    gap %= size.area
    order = [tile or gap + 1 for tile in state]
    swaps = sum(later < tile for at, tile in enumerate(order) for later in order[at:])
    return swaps % 2 == apart(size, state.index(GAP), gap) % 2
