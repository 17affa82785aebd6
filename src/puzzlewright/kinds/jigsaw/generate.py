"""Choosing a grid and a seed."""

import contextlib
from dataclasses import dataclass

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import GaveUp, InvalidInput
from puzzlewright.core.options import Field, in_range, option
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Level, Size, level_name
from puzzlewright.core.words import gettext, marked
from puzzlewright.kinds.jigsaw import rate, rules
from puzzlewright.kinds.jigsaw.board import (
    FEWEST_PIECES,
    FLATTEST,
    MOST_BLANK_PIECES,
    MOST_PIECES,
    MOST_SHAPES,
    SEEDS,
    SQUARE,
    STYLES,
    TALLEST,
    Board,
    require_size,
)
from puzzlewright.kinds.jigsaw.solve.search import OutOfSteps, Search
from puzzlewright.protocol import Found, Request

_PIECES = {"easy": 12, "medium": 48, "hard": 108, "expert": 336}
_BLANK_SIZES = {"easy": Size(4, 3), "medium": Size(5, 4), "hard": Size(5, 4), "expert": Size(6, 5)}
MOST_WHIMSIES = 100

_DRAWING_SHAPE = Size(4, 3)

_STEPS_A_SEED, _STEPS_IN_ALL = 20_000, 400_000
_STEPS_TO_GROW_A_BOARD = 100


@dataclass(frozen=True)
class Options:
    pieces: int | None = option(
        None,
        f"About how many pieces, {FEWEST_PIECES} to {MOST_PIECES:,}.",
        field=Field(marked("Pieces"), common=True),
    )
    style: str = option(
        "classic",
        "The style of cut.",
        STYLES,
        field=Field(
            marked("Cut"),
            names={
                "classic": marked("Classic"),
                "wavy": marked("Wavy"),
                "dovetail": marked("Dovetail"),
            },
            takes="sample",
            common=True,
        ),
    )
    blank: bool = option(
        False,
        "No picture, and few shapes of tab: a logic puzzle.",
        field=Field(
            marked("No picture"), marked("Only the shapes of the tabs tell where a piece goes.")
        ),
    )
    rotate: bool = option(
        False,
        "Pieces start turned every which way.",
        field=Field(marked("Pieces start turned")),
    )
    shape: str | None = option(
        None,
        "circle, oval, square, rounded, heart, a picture's name, a transparent PNG, or image for "
        "the outline of the --image.",
        field=Field(
            marked("Outline"),
            names={
                "rounded": marked("Rounded"),
                "square": marked("Square"),
                "oval": marked("Oval"),
                "circle": marked("Circle"),
                "heart": marked("Heart"),
            },
            takes="shape",
            common=True,
        ),
    )
    whimsies: int = option(
        0,
        "How many pieces are figures, such as a cat or a key.",
        field=Field(marked("Whimsies"), marked("Pieces that are figures, such as a cat or a key.")),
    )

    def __post_init__(self) -> None:
        if self.pieces is not None:
            if self.blank and not FEWEST_PIECES <= self.pieces <= MOST_BLANK_PIECES:
                raise InvalidInput(
                    gettext(
                        "`pieces` runs from {least} to {most:,} with `blank`, not {pieces:,}.",
                        least=FEWEST_PIECES,
                        most=MOST_BLANK_PIECES,
                        pieces=self.pieces,
                    )
                )
            in_range("pieces", self.pieces, FEWEST_PIECES, MOST_PIECES)
        in_range("whimsies", self.whimsies, 0, MOST_WHIMSIES)
        if self.blank and self.shaped:
            raise InvalidInput(gettext("A `blank` jigsaw takes no `shape` and no `whimsies`."))

    @property
    def shaped(self) -> bool:
        return bool(self.whimsies) or (self.shape or "rectangle").strip().lower() != "rectangle"


def generate(request: Request, rng: Rng, budget: Budget) -> Board:
    return make(request, rng, budget).board


def make(request: Request, rng: Rng, budget: Budget) -> Found[Board]:
    options: Options = request.options
    if request.size and options.pieces:
        raise InvalidInput(gettext("Give `size` or `pieces`, not both."))
    if request.photo and options.blank:
        raise InvalidInput(gettext("A `blank` jigsaw has no picture, so it takes no `image`."))
    if not options.shaped:
        return Found(_on_a_grid(request, rng, budget))
    from puzzlewright.kinds.jigsaw.carving.orders import shaped_jigsaw

    photo = request.photo
    aspect = photo.size if photo else request.size or _DRAWING_SHAPE
    return shaped_jigsaw(request, options.pieces or _PIECES[request.level], aspect, rng, budget)


def _on_a_grid(request: Request, rng: Rng, budget: Budget) -> Board:
    options: Options = request.options
    if options.blank:
        size = request.size or _BLANK_SIZES[request.level]
        if options.pieces:
            size = grid_for(options.pieces, _DRAWING_SHAPE, MOST_BLANK_PIECES)
        return _blank(size, request.level, options, rng, budget)
    photo, seed = request.photo, rng.below(SEEDS)
    shape = photo.size if photo else _DRAWING_SHAPE
    size = request.size or grid_for(options.pieces or _PIECES[request.level], shape)
    require_size(size, blank=False)
    if not photo:
        return Board(size, options.style, seed, rotate=options.rotate)
    stretch = min(max(int(SQUARE * _stretch(size, shape) + 0.5), FLATTEST), TALLEST)
    return Board(
        size, options.style, seed, digest=photo.digest, stretch=stretch, rotate=options.rotate
    )


def grid_for(pieces: int, picture: Size, most: int = MOST_PIECES) -> Size:
    """The grid that is nearest to this many pieces while keeping them near square."""

    def fault(size: Size) -> float:
        stretch = _stretch(size, picture)
        excess = max(stretch, 1 / stretch) - 1
        return abs(size.area - pieces) / pieces + excess * excess

    grids = [
        Size(pieces // rows + extra, rows) for rows in range(1, pieces + 1) for extra in (0, 1)
    ]
    return min((size for size in grids if FEWEST_PIECES <= size.area <= most), key=fault)


def _stretch(size: Size, picture: Size) -> float:
    """A piece's height over its width, if the grid is to cover the whole picture."""
    return picture.height * size.width / (picture.width * size.height)


def _blank(size: Size, level: Level, options: Options, rng: Rng, budget: Budget) -> Board:
    require_size(size, blank=True)
    choices, steps = _shape_counts(size.area, level), 0
    while steps < _STEPS_IN_ALL:
        budget.check()
        shapes = rng.choice(choices)
        board = Board(size, options.style, rng.below(SEEDS), shapes=shapes, rotate=options.rotate)
        search = Search(board, rules.start(board), _STEPS_A_SEED, budget)
        with contextlib.suppress(OutOfSteps):
            if rate.rate_blank(search).level == level:
                return board
        steps += search.steps + _STEPS_TO_GROW_A_BOARD
    raise GaveUp(
        gettext(
            "No {level} blank jigsaw of size {size} was found. {blank_sizes} has them, "
            "and every size has easy ones.",
            level=level_name(level),
            size=size,
            blank_sizes=_BLANK_SIZES[level],
        )
    )


def _shape_counts(pieces: int, level: Level) -> list[int]:
    """The numbers of shapes of tab at which this level is likely."""
    telling = next(
        shapes
        for shapes in range(2, MOST_SHAPES + 1)
        if rate.crowding(pieces, shapes) <= rate.MOST_EASY_CROWDING
    )
    if level == "easy":
        return [telling]
    if level == "medium":
        return [max(1, telling - 2), telling - 1]
    return [1, max(1, telling - 3)] if level == "hard" else [1]
