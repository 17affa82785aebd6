"""A tray that fills from the top, and what can be told from its outline.

Each column is covered down to some row, and those rows make a *skyline* of level *ledges*. A
*valley* is a level stretch with a wall on each side.

    a a a b b c      Three ledges: under a, under b and under c.
    a a a b b .      The one under c is the only valley: it is one wide, with the
    a a a . . .      block b for one wall and the tray's edge for the other.

In a shaped tray, the open cells of a band of like columns form *shafts*, one above another. A
ledge lies within one shaft, and drops to the top of the next when it reaches the floor.

Everything here runs as it stands on lists, and compiled on arrays.
"""

from typing import NamedTuple

SHUT = 2047
"""The row of a ledge that has nothing left to cover. No tray reaches it."""
NO_SHAFT = 0

_LONGEST_SUM = 62
"""Sums of sides are kept as the bits of one word."""


class Stock(NamedTuple):
    """The pieces that are left, by distinct side, largest first."""

    sides: list[int]
    counts: list[int]


class Shafts(NamedTuple):
    """The shafts of each band from the top down, and after them one that is SHUT."""

    tops: list[int]
    floors: list[int]


class Skylines(NamedTuple):
    """The ledges of the skyline at each depth of a search, from left to right."""

    starts: list[int]
    """By depth: its first ledge. Its last comes just before the first of the next depth."""
    rights: list[int]
    """By ledge: the column after its last."""
    rows: list[int]
    """By ledge: the first row still to cover."""
    shafts: list[int]


class Valley(NamedTuple):
    ledge: int
    """Its first."""
    x: int
    width: int
    """0 stands for no valley, in a position that is hopeless."""


def place(skylines: Skylines, shafts: Shafts, depth: int, first: int, x: int, side: int) -> None:
    """Write the next depth's skyline, after a square goes on the ledge `first`, at its left, x."""
    starts, rights, rows, in_shaft = skylines
    start = end = starts[depth + 1]
    edge, bottom = x + side, rows[first] + side
    for ledge in range(starts[depth], start):
        right, shaft = rights[ledge], in_shaft[ledge]
        if ledge >= first and x < edge:
            row, below = bottom, shaft
            if bottom == shafts.floors[shaft]:
                row = shafts.tops[shaft + 1]
                below = NO_SHAFT if row == SHUT else shaft + 1
            end = _append(skylines, start, end, min(right, edge), row, below)
            x = right
            if right <= edge:
                continue
        end = _append(skylines, start, end, right, rows[ledge], shaft)
    starts[depth + 2] = end


def _append(skylines: Skylines, start: int, end: int, right: int, row: int, shaft: int) -> int:
    """Add a ledge, or widen the last one if it is level with it. Gives the new end."""
    _, rights, rows, in_shaft = skylines
    if end > start and rows[end - 1] == row and in_shaft[end - 1] == shaft:
        rights[end - 1] = right
        return end
    rights[end], rows[end], in_shaft[end] = right, row, shaft
    return end + 1


def narrowest_valley(skylines: Skylines, shafts: Shafts, stock: Stock, depth: int) -> Valley:
    """The valley with the fewest choices. There is none if some part can't be filled."""
    starts, rights, rows, in_shaft = skylines
    first, end, sums = starts[depth], starts[depth + 1], _side_sums(stock)
    best_ledge, best_x, best_width = first, 0, SHUT
    left, wall, floor = 0, SHUT, SHUT
    for ledge in range(first, end):
        row, beside = rows[ledge], rows[ledge + 1] if ledge + 1 < end else SHUT
        floor = min(floor, shafts.floors[in_shaft[ledge]])
        if beside == row and ledge + 1 < end:
            continue
        if row < wall and row < beside:
            width, height = rights[ledge] - left, min(wall, beside, floor) - row
            if width < _LONGEST_SUM and not sums >> width & 1:
                return Valley(0, 0, 0)
            if _area_within(stock, width, height) < width * height:
                return Valley(0, 0, 0)
            if width < best_width:
                best_ledge, best_x, best_width = first, left, width
        first, left, wall, floor = ledge + 1, rights[ledge], row, SHUT
    if not _drops_can_fill(skylines, shafts, stock, depth, sums):
        return Valley(0, 0, 0)
    return Valley(best_ledge, best_x, best_width)


def room_in(valley: Valley, skylines: Skylines, shafts: Shafts) -> int:
    """The largest side that fits at the left of a valley."""
    ledge, x, room = valley
    reach = 0
    while reach < room:
        drop = shafts.floors[skylines.shafts[ledge]] - skylines.rows[ledge]
        room = min(room, max(reach, drop))
        reach = skylines.rights[ledge] - x
        ledge += 1
    return room


def _drops_can_fill(
    skylines: Skylines, shafts: Shafts, stock: Stock, depth: int, sums: int
) -> bool:
    """Each ledge's drop to its floor must be a sum of sides, and short drops need small pieces."""
    starts, rights, rows, in_shaft = skylines
    floors, first, end = shafts.floors, starts[depth], starts[depth + 1]
    for ledge in range(first, end):
        drop = floors[in_shaft[ledge]] - rows[ledge]
        if drop < _LONGEST_SUM and not sums >> drop & 1:
            return False
        if 0 < drop < stock.sides[0]:
            shallow_area = left = 0
            for other in range(first, end):
                other_drop = floors[in_shaft[other]] - rows[other]
                if other_drop <= drop:
                    shallow_area += (rights[other] - left) * other_drop
                left = rights[other]
            if _area_within(stock, drop, drop) < shallow_area:
                return False
    return True


def _side_sums(stock: Stock) -> int:
    """A bit for each short length that some of the sides add up to."""
    sides, counts = stock
    sums, index = 1, len(sides) - 1
    while index >= 0 and sides[index] < _LONGEST_SUM:
        for _ in range(min(counts[index], _LONGEST_SUM)):
            sums = (sums | sums << sides[index]) & (1 << _LONGEST_SUM) - 1
        index -= 1
    return sums


def _area_within(stock: Stock, width: int, height: int) -> int:
    """The most that the pieces can cover of a strip this wide and this high."""
    sides, counts = stock
    area, index = 0, len(sides) - 1
    while index >= 0 and sides[index] <= width:
        area += counts[index] * sides[index] * min(sides[index], height)
        index -= 1
    return area
