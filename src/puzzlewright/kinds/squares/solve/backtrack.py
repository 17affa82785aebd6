"""The loop of the exact search. It runs as it stands on lists, and compiled on arrays.

The square that covers a valley's left cell must have its corner there (see `ledges`). So trying
each distinct side on that one cell meets every finished picture exactly once. The search always
takes the narrowest valley, and goes no deeper where the position is hopeless or is in the memo.

It keeps its own stack, the `Path`, so that it can pause after any step and go on later.
"""

from typing import NamedTuple

from puzzlewright.kinds.squares.solve.ledges import (
    Shafts,
    Skylines,
    Stock,
    Valley,
    narrowest_valley,
    place,
    room_in,
)
from puzzlewright.kinds.squares.solve.memo import UNKNOWN, recall, remember

_NOT_YET = -1
_WORTH_KEEPING = 12
"""The fewest steps that a position must have cost to go in the memo."""
_LUCK_FACTOR, _LUCK_MODULUS = 48_271, (1 << 31) - 1
_SKIPS_ONE_IN = 8


class Path(NamedTuple):
    """By depth: the valley that is being filled, and the side that is being tried in it."""

    ledge: list[int]
    x: list[int]
    room: list[int]
    choice: list[int]
    """An index into the stock."""
    found_before: list[int]
    steps_before: list[int]


class Workspace(NamedTuple):
    stock: Stock
    shafts: Shafts
    skylines: Skylines
    path: Path
    worths: list[int]
    """What one piece of each side adds to the stock number."""
    memo: list[int]
    """Empty where none is kept."""


class Progress(NamedTuple):
    over: bool
    depth: int
    """How many pieces are placed."""
    found: int
    steps: int
    stock_number: int
    luck: int
    """Unless it is 0, it is a random state by which some choices are skipped."""


def advance(
    space: Workspace, progress: Progress, wanted: int, mirror_width: int, last_step: int
) -> Progress:
    """Search until it has found enough, has tried everything, or has taken `last_step` steps.

    With a `mirror_width`, that of a rectangular tray, it leaves out some mirror images.
    """
    stock, shafts, skylines, path, worths, memo = space
    over, depth, found, steps, stock_number, luck = progress
    if steps == 0:
        steps, found = 1, int(_only_units(stock))
        valley = narrowest_valley(skylines, shafts, stock, 0)
        over = found > 0 or not valley.width
        _enter(space, 0, valley, found, steps)
    while not over and steps < last_step:
        choice = path.choice[depth] = _next_choice(space, depth, mirror_width)
        if choice == len(stock.sides):
            if depth == 0:
                over = True
                break
            if steps - path.steps_before[depth] >= _WORTH_KEEPING:
                remember(memo, skylines, depth, stock_number, found - path.found_before[depth])
        else:
            luck = luck and luck * _LUCK_FACTOR % _LUCK_MODULUS
            if luck and luck % _SKIPS_ONE_IN == 0:
                continue
            stock.counts[choice] -= 1
            stock_number -= worths[choice]
            place(skylines, shafts, depth, path.ledge[depth], path.x[depth], stock.sides[choice])
            depth, steps = depth + 1, steps + 1
            pictures = 1
            if not _only_units(stock):
                valley = narrowest_valley(skylines, shafts, stock, depth)
                pictures = recall(memo, skylines, depth, stock_number) if valley.width else 0
                if pictures == UNKNOWN:
                    _enter(space, depth, valley, found, steps)
                    continue
            found += pictures
            if found >= wanted:
                over = True
                break
        # Take the last piece back.
        depth -= 1
        stock.counts[path.choice[depth]] += 1
        stock_number += worths[path.choice[depth]]
    return Progress(over, depth, found, steps, stock_number, luck)


def _enter(space: Workspace, depth: int, valley: Valley, found: int, steps: int) -> None:
    path = space.path
    path.ledge[depth], path.x[depth], path.choice[depth] = valley.ledge, valley.x, _NOT_YET
    path.room[depth] = room_in(valley, space.skylines, space.shafts)
    path.found_before[depth], path.steps_before[depth] = found, steps


def _next_choice(space: Workspace, depth: int, mirror_width: int) -> int:
    """The next side to try at this depth, or the length of the stock if there is none."""
    (sides, counts), path = space.stock, space.path
    room = path.room[depth]
    for choice in range(path.choice[depth] + 1, len(sides)):
        if counts[choice] and sides[choice] <= room:
            # A rectangle can be mirrored until its larger top corner piece is on the left.
            mirrored = (
                path.x[depth] + sides[choice] == mirror_width
                and space.skylines.rows[path.ledge[depth]] == 0
                and choice < path.choice[0]
            )
            if not mirrored:
                return choice
    return len(sides)


def _only_units(stock: Stock) -> bool:
    """Whether what is left fills the rest in exactly one way, since the areas agree."""
    sides, counts = stock
    for index in range(len(sides)):
        if counts[index]:
            return sides[index] == 1
    return True
