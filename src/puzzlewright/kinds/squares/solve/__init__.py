"""Finding, counting and refuting."""

import itertools
from collections import Counter
from collections.abc import Iterator

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import GaveUp, Unsolvable
from puzzlewright.core.words import gettext, ngettext
from puzzlewright.kinds.squares.rules import Rack, take
from puzzlewright.kinds.squares.solve.search import Search
from puzzlewright.kinds.squares.tray import Piece, Tray

MOST_COUNTED = 10**18

_OPENING_STEPS = 20_000
_STEPS_A_TURN = 50_000
_SEED_SPACING = 7919
_DIVE_STEPS = (300, 300, 300, 300, 1000, 1000, 8000)


def fill(tray: Tray, rack: Rack, budget: Budget) -> list[Piece]:
    """One way to fill a tray. Raises `Unsolvable`, with the reason.

    A full search can spend ages under one poor opening, so a long one takes turns with guesses,
    which can find a solution but never refute.
    """
    require_sound(tray, rack)
    search = Search(tray, rack)
    search.run(_OPENING_STEPS, budget)
    if not search.over:
        _require_room_for_all(tray, rack)
        search.remember()
    guesses = zip(_spanning(tray, rack, budget), _diving(tray, rack, budget), strict=True)
    while not search.over:
        if pieces := next(filter(None, next(guesses)), None):
            return pieces
        search.run(_STEPS_A_TURN + search.steps // 16, budget)
    if not search.found:
        raise Unsolvable(
            gettext("The areas agree, but no arrangement of these pieces fills the tray.")
        )
    return search.pieces()


def _spanning(tray: Tray, rack: Rack, budget: Budget) -> Iterator[list[Piece] | None]:
    """Guess that two pieces span a rectangle's longer side, which leaves a narrow tray to fill."""
    if tray.is_rectangle:
        for first in dict.fromkeys(rack):
            second, rest = max(tray.size) - first, take(rack, first)
            if second <= first and second in rest:
                pair = [Piece(first, 0, 0), Piece(second, 0, first)]
                if tray.width > tray.height:
                    pair = [piece.transposed() for piece in pair]
                search = Search(tray.without(pair), take(rest, second))
                while not search.over:
                    search.run(_STEPS_A_TURN, budget)
                    yield pair + search.pieces() if search.found else None
    yield from itertools.repeat(None)


def _diving(tray: Tray, rack: Rack, budget: Budget) -> Iterator[list[Piece] | None]:
    """Make short searches that skip choices at random, for trays where solutions abound."""
    seeds = itertools.count(_SEED_SPACING, _SEED_SPACING)
    while True:
        for steps in _DIVE_STEPS:
            dive = Search(tray, rack, luck=next(seeds))
            dive.run(steps + len(rack), budget)
            if dive.found:
                yield dive.pieces()
        yield None


def count(tray: Tray, rack: Rack, limit: int | None, budget: Budget) -> int:
    """How many pictures there are, up to a limit. The areas must agree."""
    wanted = min(limit or MOST_COUNTED, MOST_COUNTED)
    search = Search(tray, rack, max(wanted, 2))
    search.run(_OPENING_STEPS, budget)
    search.remember()
    search.run(MOST_COUNTED, budget)
    if search.found >= wanted != limit:
        raise GaveUp(
            gettext("There are too many solutions to count: at least {most:,}.", most=MOST_COUNTED)
        )
    return min(search.found, wanted)


def require_sound(tray: Tray, rack: Rack) -> None:
    """Refute what needs no search."""
    faults = []
    if (area := sum(side * side for side in rack)) != tray.area:
        faults.append(
            ngettext(
                "The pieces have an area of {count:,} cell, but the tray has {area:,}.",
                "The pieces have an area of {count:,} cells, but the tray has {area:,}.",
                area,
                area=tray.area,
            )
        )
    if rack and (rack[0] > min(tray.size) or not (tray.is_rectangle or tray.fits(rack[0]))):
        faults.append(gettext("The {rack} can't fit anywhere in the tray.", rack=rack[0]))
    elif rack[1:] and rack[0] + rack[1] > max(tray.size):
        faults.append(
            gettext(
                "The {rack} and the {other_rack} can't both fit in the tray.",
                rack=rack[0],
                other_rack=rack[1],
            )
        )
    if faults:
        raise Unsolvable(" ".join(faults))


def _require_room_for_all(tray: Tray, rack: Rack) -> None:
    """Mark every nth cell across and down: a square covers at least (side // n)² of the marks."""
    counts = Counter(rack)
    for spacing in counts:
        needed = sum(count * (side // spacing) ** 2 for side, count in counts.items())
        if needed > (tray.width // spacing) * (tray.height // spacing):
            raise Unsolvable(
                gettext(
                    "The pieces of side {spacing} and more can't all fit in the tray.",
                    spacing=spacing,
                )
            )
