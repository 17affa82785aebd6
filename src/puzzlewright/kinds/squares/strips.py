"""A large tray whose sides share no useful factor, so that no small puzzle enlarges to it.

An enlarged *core* takes most of it. The rest is a *strip* of equal squares down the side, and
another along the bottom. Where a strip's squares run out, the tray has a notch.

    c c c c . .
    c c c c a a
    c c c c a a
    . . b b b b
    . . b b b b
"""

from collections.abc import Iterator

from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Size
from puzzlewright.kinds.squares.racks import Cutter, Quota
from puzzlewright.kinds.squares.rules import Board
from puzzlewright.kinds.squares.shapes import Notch, notched
from puzzlewright.kinds.squares.tray import OPEN, Tray

_TRIES = 10_000
_CUTS_A_CORE = 4
_FEWEST_UNITS = 5


def with_strips(size: Size, most_units: int, symmetric: bool, rng: Rng) -> Iterator[Board]:
    """Boards of any level. The core's smallest square goes into a side up to `most_units` times.

    A long tray first takes squares as wide as itself, so that what is left is nearly square.
    """
    short, long = sorted(size)
    for _ in range(_TRIES):
        wide_squares = max(0, rng.between(long - 3 * short // 2, long - 2 * short // 3) // short)
        rest = Size(short, long - wide_squares * short)
        unit = max(1, short // rng.between(_FEWEST_UNITS, most_units))
        if board := _attempt(rest, rng.between(unit, unit * 9 // 8 + 1), symmetric, rng):
            tray = Tray.from_rows(board.tray.rows() + [OPEN * short] * short * wide_squares)
            sides = (short,) * wide_squares + board.sides
            yield Board(tray if tray.size == size else tray.transposed(), sides)


def _attempt(size: Size, unit: int, symmetric: bool, rng: Rng) -> Board | None:
    flanks = 2 if symmetric else 1
    core = Size(
        size.width // unit - rng.between(flanks, 3 * flanks),
        size.height // unit - rng.between(1, 3),
    )
    beside, odd_beside = divmod(size.width - core.width * unit, flanks)
    below = size.height - core.height * unit
    if min(core) < 2 or odd_beside or 3 * beside > size.width or 3 * below > size.height:
        return None
    down, top_notch = divmod(core.height * unit, beside)
    along, left_over = divmod(size.width, below)
    bottom_notch, odd_below = divmod(left_over, flanks)
    # A sliver of a notch would look like a fault in the drawing.
    if odd_below or not down or any(0 < 2 * notch < unit for notch in (top_notch, bottom_notch)):
        return None
    cutter = Cutter(Tray.rectangle(*core), Quota(3, max(4, core.area // 6) * flanks**2), symmetric)
    if not (rack := next(filter(None, (cutter.cut(rng) for _ in range(_CUTS_A_CORE))), None)):
        return None
    notches = [Notch(beside, top_notch, right=True), Notch(bottom_notch, below, bottom=True)]
    if symmetric:
        notches += [notch._replace(right=not notch.right) for notch in notches]
    tray = notched(size, tuple(notch for notch in notches if notch.width))
    sides = [side * unit for side in rack] + [beside] * down * flanks + [below] * along
    if 3 * sides.count(1) > len(sides):
        return None
    return Board(tray, tuple(sorted(sides, reverse=True)))
