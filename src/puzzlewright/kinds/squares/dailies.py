"""The dailies. What an edition makes for a date must never change.

The notched trays of a level are dealt into 366 hands, and each day of a year draws from a hand of
its own. So no year repeats a puzzle, even mirrored or turned, yet a day needs none of the others.

Edition 2 takes the hands in one order for ever, so that holds for any stretch of a year. It deals a
theme's proportions among the years of a decade, and never has the rack of a shipped level.
"""

import functools
import itertools
from collections.abc import Iterable, Iterator
from datetime import date

from puzzlewright.core.budget import Budget
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Level, Size
from puzzlewright.kinds.squares import shapes
from puzzlewright.kinds.squares.generate import RECIPES, Trial, first_success, named
from puzzlewright.kinds.squares.racks import Quota
from puzzlewright.kinds.squares.rules import Board
from puzzlewright.kinds.squares.shapes import Notch
from puzzlewright.kinds.squares.tray import Tray

THEMES = {(1, 1): "star", (2, 14): "heart", (8, 8): "cat", (10, 31): "ghost", (12, 25): "tree"}

_HANDS = 366
_DEEPEST_NOTCH = 4
_CUTS_A_TRAY = 10
_YEARS_BETWEEN_REPEATS = 10
_THEME_SIDES = range(10, 19)
_PROPORTIONS_TRIED, _CUTS_A_THEME = 8000, 30
SHIPPED_RACKS = frozenset(
    {
        (4, 4, 2, 2, 2, 1),
        (5, 2, 2, 2, 2, 2, 1, 1),
        (5, 3, 2, 2, 2, 2, 2),
        (4, 4, 4, 4, 2, 2, 2, 2, 2, 2, 2),
        (6, 4, 4, 4, 4, 2, 2, 2, 2, 2, 2, 2),
        (8, 4, 4, 2, 2, 2, 2),
        (4, 3, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1),
        (5, 5, 3, 3, 3, 2, 2, 2, 2, 2, 1),
        (4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1),
        (6, 5, 5, 4, 2, 2, 2, 2, 2, 2, 2, 1),
        (4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2),
        (6, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2),
        (5, 4, 4, 4, 4, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1),
        (7, 4, 4, 3, 3, 3, 3, 2, 2, 2, 1, 1, 1),
        (7, 6, 3, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1),
        (4, 4, 4, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2),
        (4, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1),
        (4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2),
        (4, 4, 4, 4, 4, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1),
        (5, 5, 5, 4, 4, 3, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2),
        (4, 4, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1),
        (6, 6, 5, 5, 4, 4, 4, 3, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1),
        (5, 5, 5, 5, 4, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2),
        (7, 5, 4, 4, 4, 4, 4, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1),
    }
)

Outline = tuple[Size, tuple[Notch, ...]]


def make(day: date, level: Level, series: str, budget: Budget) -> Board:
    rng = Rng("daily", "squares", 1, day.isoformat(), level, series)
    theme = THEMES.get((day.month, day.day))
    hand = _hands(1, day.year, level, series)[day.timetuple().tm_yday - 1]
    board = None
    while not board:
        trials = named(theme, level, None, rng) if theme else _notched(hand, level, rng)
        board = first_success(trials, level, False, rng, budget)
    return board


def second(day: date, level: Level, series: str, budget: Budget) -> Board:
    rng = Rng("daily", "squares", 2, day.isoformat(), level, series)
    trials = _notched(_hands(2, level, series)[day.toordinal() % _HANDS], level, rng)
    if theme := THEMES.get((day.month, day.day)):
        trials = itertools.chain(_themed(theme, day.year, level, rng), trials)
    board = None
    while not board or board.sides in SHIPPED_RACKS:
        board = first_success(trials, level, False, rng, budget)
    return board


def _themed(theme: str, year: int, level: Level, rng: Rng) -> Iterator[Trial]:
    """The shape in such proportions as belong to this year."""
    drawings = shapes.drawings(theme)
    quota = Quota(6, RECIPES[level].most_in_a_shape + 6)
    for _ in range(_PROPORTIONS_TRIED):
        drawing, scale = rng.choice(drawings), rng.between(1, 3)
        tray = _reproportioned(drawing, scale, rng)
        turn = Rng("daily proportions", *tray.rows()).below(_YEARS_BETWEEN_REPEATS)
        less, more = sorted((tray.width * drawing.height, tray.height * drawing.width))
        looks_right = 5 * more <= 6 * less and max(tray.size) in _THEME_SIDES
        if looks_right and turn == year % _YEARS_BETWEEN_REPEATS:
            yield Trial(tray, quota, _CUTS_A_THEME, cramped=True)


def _reproportioned(drawing: Tray, scale: int, rng: Rng) -> Tray:
    """A symmetric drawing enlarged, with some of its bands of like lines a cell thicker."""

    def thickened(lines: Iterable[str], symmetric: bool) -> list[str]:
        bands = [(line, len(list(alike))) for line, alike in itertools.groupby(lines)]
        extra = [rng.below(2) for _ in bands]
        if symmetric:
            extra = [extra[min(at, len(extra) - 1 - at)] for at in range(len(extra))]
        return [
            line
            for (line, count), more in zip(bands, extra, strict=True)
            for _ in range(count * scale + more)
        ]

    rows = thickened(drawing.rows(), symmetric=False)
    columns = thickened(map("".join, zip(*rows, strict=True)), symmetric=True)
    return Tray.from_rows(columns).transposed()


def _hands(*labels: str | int) -> list[int]:
    order = list(range(_HANDS))
    Rng("daily trays", "squares", *labels).shuffle(order)
    return order


def _notched(hand: int, level: Level, rng: Rng) -> Iterator[Trial]:
    held = outlines(level)[hand::_HANDS]
    while True:
        size, notches = rng.choice(held)
        mirror, flip = bool(rng.below(2)), bool(rng.below(2))
        turned = tuple(
            notch._replace(right=notch.right ^ mirror, bottom=notch.bottom ^ flip)
            for notch in notches
        )
        yield Trial(shapes.notched(size, turned), RECIPES[level].quota, _CUTS_A_TRAY)


@functools.cache
def outlines(level: Level) -> list[Outline]:
    """Wide trays with up to two notches, no two of them alike however they are turned."""
    widths = RECIPES[level].widths
    found: list[Outline] = []
    for width in widths:
        for height in range(widths[0] - 1, width):
            size = Size(width, height)
            across, down = (range(1, min(_DEEPEST_NOTCH, side // 2) + 1) for side in size)
            cuts = list(itertools.product(across, down))
            found += [(size, ()), *((size, (Notch(*cut),)) for cut in cuts)]
            for first, second in itertools.combinations_with_replacement(cuts, 2):
                for right, bottom in ((True, False), (False, True), (True, True)):
                    apart = (first[0] + second[0] < width - 1, first[1] + second[1] < height - 1)
                    if (right and apart[0]) or (bottom and apart[1]):
                        found.append((size, (Notch(*first), Notch(*second, right, bottom))))
    return found
