"""Making a shaped jigsaw: an outline, whimsies in it, pieces between them, and tabs on those.

The result is written out in full, so any of this may change.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import shapely

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import GaveUp, InvalidInput
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Size
from puzzlewright.core.words import gettext
from puzzlewright.kinds.jigsaw.board import FEWEST_PIECES, FLATTEST, MOST_PIECES, SQUARE, TALLEST
from puzzlewright.kinds.jigsaw.carving import whimsies
from puzzlewright.kinds.jigsaw.carving.finishing import Finisher
from puzzlewright.kinds.jigsaw.carving.outlines import Outline
from puzzlewright.kinds.jigsaw.carving.sites import Sites
from puzzlewright.kinds.jigsaw.shaped.curves import Saw
from puzzlewright.kinds.jigsaw.shaped.layout import COLUMN, Layout, arranged
from puzzlewright.kinds.jigsaw.shaped.spelling import MOST_CELLS

_GROWTHS = (0, 0, 0.04, 0.08, 0.08, 0.13, 0.13, 0.18, 0.18, 0.24, 0.24, 0.3, 0.3, 0.4)
"""For each try, how far a slender outline is thickened, in pieces."""
_PATIENCE = 10
"""How many more tries a stout outline gets as it is, since thickening would hardly help it."""
_COUNT_SLACK = 0.18
_WHIMSY_CELLS = 1.5


class Order(NamedTuple):
    outline: Outline
    pieces: int
    size: Size | None
    """If it is given, the count follows from it."""
    whimsies: int
    style: str
    seed: int


class Carving(NamedTuple):
    size: Size
    layout: Layout
    figures: list[str]
    """The names of its whimsies."""
    thickened: bool


def carve(order: Order, rng: Rng, budget: Budget) -> Carving:
    most_figures = 0
    unchanged = (0,) * _PATIENCE if order.outline.is_stout(order.pieces) else ()
    for attempt, growth in enumerate((*unchanged, *_GROWTHS)):
        outline = order.outline.sturdy(order.pieces, growth)
        size = order.size or _grid(outline, order.pieces + (_WHIMSY_CELLS - 1) * order.whimsies)
        row = _row(outline, size)
        shape = outline.on_grid(size, row)
        figures = whimsies.place(shape, order.whimsies, min(COLUMN, row), attempt, rng)
        most_figures = max(most_figures, len(figures))
        if len(figures) < order.whimsies:
            continue
        sites = Sites(shape, [figure.shape for figure in figures], size, row, order.pieces, rng)
        finisher = Finisher(Saw(order.style, order.seed, row), sites.plain)
        while not sites.stuck:
            budget.check()
            rings, faults = finisher.finish(sites.divide())
            if faults:
                sites.shake(faults)
                continue
            layout = arranged(row, outline.margins_on_grid(size), rings)
            if _is_near(len(rings), order) and layout.is_sound(size):
                return Carving(size, layout, [figure.name for figure in figures], outline.thickened)
            break
    if most_figures < order.whimsies:
        raise GaveUp(
            gettext(
                "This shape has room for {most:,} of the {wanted:,} `whimsies`. Use more `pieces`.",
                most=most_figures,
                wanted=order.whimsies,
            )
        )
    raise GaveUp(
        gettext(
            "No sturdy cut of this shape into {pieces:,} pieces was found. Use more `pieces`, "
            "or fewer `whimsies`.",
            pieces=order.pieces,
        )
    )


def _is_near(count: int, order: Order) -> bool:
    near = order.size is not None or abs(count - order.pieces) <= _COUNT_SLACK * order.pieces
    return near and FEWEST_PIECES <= count <= MOST_PIECES


def _grid(outline: Outline, cells: float) -> Size:
    """The grid with nearest to this many near-square cells inside the outline."""
    across = math.sqrt(cells / shapely.area(outline.shape))

    def fault(size: Size) -> float:
        stretch = outline.height * size.width / size.height
        excess = max(stretch, 1 / stretch) - 1
        return abs(size.area * outline.fullness - cells) / cells + 2 * excess * excess

    return min(
        (Size(width, high) for width in _near(across) for high in _near(outline.height * width)),
        key=fault,
    )


def _near(number: float) -> Iterator[int]:
    return (max(1, int(number) + step) for step in (-1, 0, 1, 2))


def _row(outline: Outline, size: Size) -> int:
    row = round(COLUMN * outline.height * size.width / size.height)
    if not FLATTEST <= row * SQUARE / COLUMN <= TALLEST or size.area > MOST_CELLS:
        raise InvalidInput(
            gettext("A grid of {size} doesn't suit this shape. Try other `pieces`.", size=size)
        )
    return row
