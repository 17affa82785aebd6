"""Edition 1 of the dailies. What it makes for a date must never change.

The notched trays of a level are dealt into 366 hands, and each day of a year draws from a hand of
its own. So no year repeats a puzzle, even mirrored or turned, yet a day needs none of the others.
"""

import functools
import itertools
from collections.abc import Iterator
from datetime import date

from puzzlewright.core.budget import Budget
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Level, Size
from puzzlewright.kinds.squares import shapes
from puzzlewright.kinds.squares.generate import RECIPES, Trial, first_success, named
from puzzlewright.kinds.squares.rules import Board
from puzzlewright.kinds.squares.shapes import Notch

THEMES = {(1, 1): "star", (2, 14): "heart", (8, 8): "cat", (10, 31): "ghost", (12, 25): "tree"}

_HANDS = 366
_DEEPEST_NOTCH = 4
_CUTS_A_TRAY = 10

Outline = tuple[Size, tuple[Notch, ...]]


def make(day: date, level: Level, series: str, budget: Budget) -> Board:
    rng = Rng("daily", "squares", 1, day.isoformat(), level, series)
    theme = THEMES.get((day.month, day.day))
    board = None
    while not board:
        trials = named(theme, level, None, rng) if theme else _notched(day, level, series, rng)
        board = first_success(trials, level, False, rng, budget)
    return board


def _notched(day: date, level: Level, series: str, rng: Rng) -> Iterator[Trial]:
    order = list(range(_HANDS))
    Rng("daily trays", "squares", 1, day.year, level, series).shuffle(order)
    hand = outlines(level)[order[day.timetuple().tm_yday - 1] :: _HANDS]
    while True:
        size, notches = rng.choice(hand)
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
