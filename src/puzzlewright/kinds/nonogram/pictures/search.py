"""Finding forms of a thing that have one solution, at the level asked for.

First come whole forms: sizes, offsets and styles, with the truest first. Only when none of them
will do are cells changed, and then only a few, of those that the thing's edge runs through.
"""

import itertools
import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from puzzlewright.core.budget import Budget
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Level, Size
from puzzlewright.kinds.nonogram import solve
from puzzlewright.kinds.nonogram.pictures.forms import (
    INVERTED,
    OUTLINED,
    SHADED,
    SOLID,
    Form,
    neighbours,
)
from puzzlewright.kinds.nonogram.pictures.likeness import blur, loss, true_parts_and_holes
from puzzlewright.kinds.nonogram.pictures.paint import painted
from puzzlewright.kinds.nonogram.rate import floors, passes_off
from puzzlewright.kinds.nonogram.rules import OPEN, Board, State
from puzzlewright.media.pictures import Picture

USUAL_SIDES: dict[Level, Sequence[int]] = {
    "easy": (15, 16, 17, 18),
    "medium": (20, 19, 21, 22),
    "hard": (20, 21, 22, 23, 24),
    "expert": (20, 21, 22, 23, 24),
}
"""The sides of squares with the areas to try, in order."""
_STYLES: dict[Level, Sequence[str]] = {
    "easy": (SOLID,),
    "medium": (SOLID, SHADED, OUTLINED),
    "hard": (SOLID, SHADED, OUTLINED),
    "expert": (SOLID, OUTLINED, SHADED),
}
_LONGEST_USUAL_SIDE = 25
_LEAST_OF_A_BOARD = 1 / 3
"""A thing that spans less of the board's area is lost in blank lines."""
_BLEEDS = (0, 1, -1)
_FORMS_A_SIZE = 4
_DOUBTFUL_COVER = range(20, 81)
_MOST_CHANGES = 10
_STEPS_A_CLIMB = 50
_FEWEST_BEYOND_LINES = 12
"""An expert board leaves at least this many cells to probing."""
_MOST_TO_PROBE = 300
_MOST_TO_PROBE_IN_COLOUR = 40


class Standard(NamedTuple):
    """How good a likeness must be."""

    most_loss: int
    least_inside: float
    most_regions: int
    """A thing with less inside its edge, or more parts and holes, is a muddle when outlined."""

    def admits(self, form: Form, lost: int) -> bool:
        if lost > self.most_loss or form.style in (SOLID, INVERTED):
            return lost <= self.most_loss
        figure = form.figure()
        inside = np.count_nonzero(figure & (neighbours(figure) == 8)) / np.count_nonzero(figure)
        simple = sum(true_parts_and_holes(form.thing)) <= self.most_regions
        return simple and bool(inside >= self.least_inside)


_NAMEABLE = Standard(85, 0.4, 5)
_KNOWN_WHEN_ASKED_FOR = Standard(140, 0.2, 12)


class Order(NamedTuple):
    """What is wanted, and how hard to try."""

    level: Level
    size: Size | None = None
    colours: int = 1
    insistent: bool = False
    """Whether no other thing will do, so that more and rougher forms are worth trying."""

    @property
    def climbs(self) -> int:
        """How many near misses to change cells in. Colour and size make each one dearer."""
        cost = min(self.colours, 2) * (1 + (self.size.area // 1000 if self.size else 0))
        return (8 if self.insistent else 2) // cost


class Attempt(NamedTuple):
    miss: int
    """How far it is from the order. At 0 it meets it."""
    form: Form
    board: Board
    marks: State
    """What reasoning at this level finds."""


def search(thing: Picture, order: Order, rng: Rng, budget: Budget) -> Iterator[Attempt]:
    """Every form that is tried, truest first, whether or not it meets the order."""
    misses = []
    for form in _forms(thing, order, rng):
        if attempt := _attempt(form, order, budget):
            yield attempt
            if attempt.miss:
                misses.append(attempt)
    misses.sort(key=lambda attempt: attempt.miss)
    for attempt in misses[: order.climbs]:
        yield _climb(attempt, order, rng, budget)


def _forms(thing: Picture, order: Order, rng: Rng) -> Iterator[Form]:
    styles = _STYLES[order.level]
    if order.insistent or order.colours > 1:
        # It is harder to name in black and white. In colour it is the thing against a sky.
        styles = [*styles, INVERTED]
    sizes = dict.fromkeys(_sizes(thing, order))
    tried: set[Form] = set()
    for standard in (_NAMEABLE, _KNOWN_WHEN_ASKED_FOR) if order.insistent else (_NAMEABLE,):
        for style, size in itertools.product(styles, sizes):
            margin = 2 * (style == INVERTED)
            room = Size(size.width + margin, size.height + margin)
            frame = order.size or room
            if room.width > frame.width or room.height > frame.height:
                continue
            laid = list(_truest(thing, size))
            rng.shuffle(laid)
            for lost, solid in laid:
                form = solid._replace(style=style, frame=frame)
                if form not in tried and standard.admits(form, lost):
                    tried.add(form)
                    yield form


def _sizes(thing: Picture, order: Order) -> Iterator[Size]:
    if not order.size:
        width, height = thing.cover().size
        sides = USUAL_SIDES[order.level]
        others = (min(sides) - 1, min(sides) - 2, *range(max(sides) + 1, max(sides) + 5))
        for side in (*sides, *others) if order.insistent else sides:
            longer = math.isqrt(side * side * max(width, height) // min(width, height))
            longer = min(longer, side * 4 // 3, max(side, _LONGEST_USUAL_SIDE))
            yield thing.size_within(Size(longer, longer))
        return
    spanned = thing.size_within(order.size).area / order.size.area
    if spanned < _LEAST_OF_A_BOARD and not order.insistent:
        return
    for less in range(min(4, min(order.size) // 4)):
        size = thing.size_within(Size(order.size.width - less, order.size.height - less))
        # A symmetric thing must stand in the very middle.
        off_centre = thing.cover().symmetric and (order.size.width - size.width) % 2
        yield size._replace(width=size.width + 1) if off_centre else size


@lru_cache(maxsize=32)
def _truest(thing: Picture, size: Size) -> list[tuple[int, Form]]:
    """The best ways to lay a grid over the thing, each after its loss.

    Across and down hardly affect each other, so they are chosen in turn.
    """

    def laid(across: tuple[int, int], down: tuple[int, int]) -> Form:
        return Form(thing, SOLID, size, (across[0], down[0], across[1], down[1]), size)

    pairs = list(itertools.product(_BLEEDS, _BLEEDS))
    sideways = [pair for pair in pairs if pair[0] == pair[1] or not thing.cover().symmetric]
    across = sorted(sideways, key=lambda pair: blur(laid(pair, (0, 0))))[:2]
    down = sorted(pairs, key=lambda pair: blur(laid(across[0], pair)))[:3]
    forms = itertools.starmap(laid, itertools.product(across, down))
    scored = [(loss(form), form) for form in forms if form.figure().any()]
    return sorted(scored, key=itemgetter(0))[:_FORMS_A_SIZE]


def _attempt(form: Form, order: Order, budget: Budget) -> Attempt | None:
    budget.check()
    medium, hard = floors(form.frame)
    if order.colours > 1 and order.level != "easy":
        # Colour makes a picture easier, and takes far longer to solve.
        marks, passes = solve.settle(form.board(), budget)
        if OPEN not in marks and (passes < medium or order.level != "medium"):
            return None
    if not (board := painted(form, order.colours)) or not any(board.clues):
        return None
    marks, passes = solve.settle(board, budget)
    stuck = marks.count(OPEN)
    if order.level != "expert":
        miss = 8 * passes_off(board.size, order.level, passes) + stuck // 2 + bool(stuck)
    elif stuck < _FEWEST_BEYOND_LINES:
        miss = 8 * max(hard - passes, 0) + 24 - stuck
    elif stuck > (_MOST_TO_PROBE if order.colours == 1 else _MOST_TO_PROBE_IN_COLOUR):
        miss = stuck
    else:
        marks = solve.probe(board, marks, budget)
        miss = marks.count(OPEN)
    return Attempt(miss, form, board, marks)


def _climb(best: Attempt, order: Order, rng: Rng, budget: Budget) -> Attempt:
    """Change doubtful cells, one at a time or with its mirror image, and keep what helps."""
    start = best.form
    most_loss = max(_NAMEABLE.most_loss, loss(start))
    percents, width = start.percents(), start.size.width
    doubtful = np.isin(percents, _DOUBTFUL_COVER)
    left, top = ((outer - inner) // 2 for outer, inner in zip(start.frame, start.size, strict=True))
    for _ in range(_STEPS_A_CLIMB if doubtful.any() else 0):
        stuck = np.frombuffer(best.marks, np.uint8).reshape(start.frame[::-1]) == OPEN
        near = (stuck | (neighbours(stuck) > 0))[top:, left:][: len(percents), :width] & doubtful
        cell = rng.choice(np.flatnonzero(near if near.any() else doubtful).tolist())
        twin = cell + width - 1 - 2 * (cell % width) if start.thing.cover().symmetric else cell
        form = start._replace(changes=tuple(sorted({cell, twin} ^ set(best.form.changes))))
        trial = _attempt(form, order, budget) if len(form.changes) <= _MOST_CHANGES else None
        if trial and trial.miss < best.miss and loss(form) <= most_loss:
            best = trial
            if not best.miss:
                break
    return best
