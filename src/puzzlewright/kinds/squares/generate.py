"""New puzzles: cut trays at random until a rack measures at the level asked for."""

import math
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import GaveUp, InvalidInput
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Level, Size, level_name
from puzzlewright.core.words import gettext, marked
from puzzlewright.kinds.squares import shapes
from puzzlewright.kinds.squares.players import greedy_wins
from puzzlewright.kinds.squares.racks import Cutter, Quota
from puzzlewright.kinds.squares.rate import has_level
from puzzlewright.kinds.squares.rules import LONGEST_SIDE, Board, Rack, require_size
from puzzlewright.kinds.squares.shapes import Notch
from puzzlewright.kinds.squares.strips import with_strips
from puzzlewright.kinds.squares.tray import Tray
from puzzlewright.media.pictures import Picture
from puzzlewright.protocol import Request

if TYPE_CHECKING:
    from puzzlewright.kinds.squares.silhouette import Silhouette


class Recipe(NamedTuple):
    """Where puzzles of a level are mostly found. Dailies depend on these."""

    widths: range
    quota: Quota
    most_in_a_shape: int
    """A ragged outline needs more pieces."""


RECIPES: dict[Level, Recipe] = {
    "easy": Recipe(range(7, 11), Quota(6, 12), 12),
    "medium": Recipe(range(9, 13), Quota(9, 13), 20),
    "hard": Recipe(range(11, 15), Quota(12, 16), 24),
    "expert": Recipe(range(13, 17), Quota(15, 20), 28),
}

PHONE_SIDE = 18
"""The longest side of a tray whose size is left to the generator."""
_SMALLEST_NOTCHED = 6
_PLAIN_ONE_IN = 10
"""Plain rectangles of these sizes have few good racks, and would soon repeat."""
_MORE_FOR_A_LIKENESS = 14
_CUTS_A_TRAY = 400
_CUTS_A_RATING = 12
"""What measuring a rack costs, counted in cuts."""


class Trial(NamedTuple):
    """A tray to try, and for how long."""

    tray: Tray
    quota: Quota
    cuts: int
    scale: int = 1
    """What to enlarge the puzzle by afterwards, which doesn't change its level."""
    cramped: bool = False
    """Good racks are scarce here, so a medium one may be one that a greedy player wins."""


def generate(request: Request, rng: Rng, budget: Budget) -> Board:
    level, symmetric = request.level, request.options.symmetric
    if board := first_success(_trials(request, rng), level, symmetric, rng, budget):
        return board
    if board := _last_resort(request, rng, budget):
        return board
    size = Size(RECIPES[level].widths[-1], RECIPES[level].widths[-2])
    failure = (
        gettext(
            "No symmetric {level} puzzle with few enough unit squares was found for that tray.",
            level=level_name(level),
        )
        if symmetric
        else gettext(
            "No {level} puzzle with few enough unit squares was found for that tray.",
            level=level_name(level),
        )
    )
    advice = gettext(
        "Try another level or size: {level} suits about {size}, or a multiple of it.",
        level=level_name(level),
        size=size,
    )
    raise GaveUp(f"{failure} {advice}")


def remark(board: Board, request: Request) -> str:
    """Say where the tray is not quite the one that was asked for."""
    shape, size = request.options.shape.strip(), request.size
    if request.photo or shape.lower() in shapes.NAMES or shapes.from_library(shape):
        return ""
    if shape and not size and shapes.read_mask(shape, None).size != board.tray.size:
        return gettext(
            "The mask was enlarged to {size} to hold a puzzle of that level.", size=board.tray.size
        )
    if size and not shape and not board.tray.is_rectangle:
        return gettext(
            "No {level} puzzle was found for a plain {size} tray, so it has notches.",
            level=level_name(request.level),
            size=size,
        )
    return ""


def first_success(
    trials: Iterable[Trial], level: Level, symmetric: bool, rng: Rng, budget: Budget
) -> Board | None:
    for tray, quota, cuts, scale, cramped in trials:
        greed_may_win = level == "easy" or (cramped and level == "medium")
        turn = symmetric and tray != tray.mirrored()
        cutter = Cutter(tray.transposed() if turn else tray, quota, symmetric)
        seen: set[Rack | None] = {None}
        while cuts > 0:
            budget.check()
            cuts -= 1 + max(tray.size) // 40
            if (rack := cutter.cut(rng)) in seen or not rack:
                continue
            seen.add(rack)
            board = Board(tray, rack)
            if greed_may_win or not greedy_wins(board, budget):
                if has_level(board, level, budget):
                    return _enlarged(board, scale)
                cuts -= _CUTS_A_RATING
    return None


def _last_resort(request: Request, rng: Rng, budget: Budget) -> Board | None:
    """For a large size with no shape. Random cuts seldom close on a tray of that many cells."""
    level, size = request.level, request.size
    if not size or max(size) <= PHONE_SIDE or request.photo or request.options.shape.strip():
        return None
    greed_may_win = level in ("easy", "medium")
    most_pieces = RECIPES[level].most_in_a_shape + 2 * (max(size) // min(size) - 1)
    for board in with_strips(size, RECIPES[level].widths[-1], request.options.symmetric, rng):
        if len(board.sides) > most_pieces or (not greed_may_win and greedy_wins(board, budget)):
            continue
        if has_level(board, level, budget):
            return board
    return None


def _enlarged(board: Board, scale: int) -> Board:
    tray = board.tray.stretched(board.tray.width * scale, board.tray.height * scale)
    return Board(tray, tuple(side * scale for side in board.sides))


def _trials(request: Request, rng: Rng) -> Iterator[Trial]:
    level, size, symmetric = request.level, request.size, request.options.symmetric
    shape = request.options.shape.strip()
    if size:
        require_size(size)
    if request.photo:
        if shape:
            raise InvalidInput(
                gettext("`shape` and `image` both give the tray's shape. Choose one.")
            )
        from puzzlewright.kinds.squares.silhouette import Silhouette

        return _from_figure(Silhouette.of_photo(request.photo, symmetric), level, size)
    if shape.lower() in shapes.NAMES:
        return named(shape.lower(), level, size, rng)
    if picture := shapes.from_library(shape):
        return _from_picture(picture, level, size, symmetric)
    if shape:
        return _from_mask(shapes.read_mask(shape, size), level, size, symmetric)
    return _of_size(size, level, symmetric, rng) if size else _of_any_size(level, symmetric, rng)


def _of_any_size(level: Level, symmetric: bool, rng: Rng) -> Iterator[Trial]:
    widths, quota, most = RECIPES[level]
    if symmetric:  # Pieces come in pairs, so the same variety takes more of them.
        quota = quota._replace(most=most)
    while True:
        width = rng.choice(widths)
        size = Size(width, rng.between(widths[0] - 1, width))
        notches = _random_notches(size, symmetric, rng) if rng.below(_PLAIN_ONE_IN) else ()
        yield Trial(shapes.notched(size, notches), quota, 20)


def _of_size(size: Size, level: Level, symmetric: bool, rng: Rng) -> Iterator[Trial]:
    """The plain rectangle if it will do, and otherwise one with notches."""
    widths, quota, most = RECIPES[level]
    roomy = Quota(6, most)
    for scale in _scales(size, widths[-1]):
        tray = Tray.rectangle(size.width // scale, size.height // scale)
        yield Trial(tray, rng.choice((quota, quota, roomy)), _CUTS_A_TRAY, scale)
        yield Trial(tray, roomy, 2 * _CUTS_A_TRAY, scale, cramped=True)
    if min(size) >= _SMALLEST_NOTCHED:
        scale = _scales(size, widths[-1])[0]
        small = Size(size.width // scale, size.height // scale)
        for _ in range(200 * PHONE_SIDE // max(PHONE_SIDE, *small)):
            tray = shapes.notched(small, _random_notches(small, symmetric, rng))
            yield Trial(tray, roomy, 15, scale, cramped=True)


def _scales(size: Size, ideal: int) -> list[int]:
    """What a large size can be divided by, nearest first to leaving the ideal side."""
    common = math.gcd(*size)
    divisors = [n for n in range(2, common + 1) if common % n == 0 and min(size) >= 7 * n]
    if max(size) <= PHONE_SIDE:
        return [1]
    return sorted([1, *divisors], key=lambda n: abs(math.isqrt(size.area) // n - ideal))[:2]


def _random_notches(size: Size, symmetric: bool, rng: Rng) -> tuple[Notch, ...]:
    notches = []
    for _ in range(rng.between(1, 2)):
        width, height = (rng.between(1, max(1, side // 3)) for side in size)
        notch = Notch(width, height, bool(rng.below(2)), bool(rng.below(2)))
        notches += [notch, notch._replace(right=not notch.right)] if symmetric else [notch]
    return tuple(notches)


def named(name: str, level: Level, size: Size | None, rng: Rng) -> Iterator[Trial]:
    """A named shape: its fine drawing and then its coarse one, for longer in each round."""
    for patience in (1, 2, 4, 8):
        for drawing in shapes.drawings(name):
            if size:
                choices = _resized(drawing, size)
            else:
                choices = [(tray, 1) for tray in _phone_sizes(drawing, level, regular=patience < 4)]
            rng.shuffle(choices)
            for tray, scale in choices:
                yield _shaped(tray, level, patience * _CUTS_A_TRAY // 4, scale)


def _resized(drawing: Tray, size: Size) -> list[tuple[Tray, int]]:
    """Trays, each with the scale that brings it to this size."""
    return [
        (drawing.stretched(size.width // scale, size.height // scale), scale)
        for scale in _scales(size, PHONE_SIDE)
    ]


def _phone_sizes(drawing: Tray, level: Level, *, regular: bool) -> Iterator[Tray]:
    """A drawing enlarged. Whole and half steps are the ones that keep its outline `regular`."""
    longer = max(drawing.size)
    for side in range(max(longer, RECIPES[level].widths[0]), PHONE_SIDE + 1):
        if not regular or side % longer in (0, longer // 2, (longer + 1) // 2):
            width, height = ((own * side + longer // 2) // longer for own in drawing.size)
            yield drawing.stretched(width, height)


def _from_mask(mask: Tray, level: Level, size: Size | None, symmetric: bool) -> Iterator[Trial]:
    """The mask as it was typed if it will do, and otherwise enlarged."""
    mask.size.require(1, LONGEST_SIDE, marked("A mask"))
    if symmetric and all(tray != tray.mirrored() for tray in (mask, mask.transposed())):
        raise InvalidInput(gettext("`symmetric` needs a mask that is its own mirror image."))
    if size:
        trays = [mask.stretched(*size)]
    else:
        scales = range(
            1, min(max(3, PHONE_SIDE // max(mask.size)), LONGEST_SIDE // max(mask.size)) + 1
        )
        trays = [mask.stretched(mask.width * n, mask.height * n) for n in scales]
    for tray in trays:
        yield _shaped(tray, level, 3 * _CUTS_A_TRAY)


def _from_picture(
    picture: Picture, level: Level, size: Size | None, symmetric: bool
) -> Iterator[Trial]:
    """More pieces than usual, since a likeness needs them."""
    from puzzlewright.kinds.squares.silhouette import Silhouette

    quota = Quota(6, RECIPES[level].most_in_a_shape + _MORE_FOR_A_LIKENESS)
    for trial in _from_figure(Silhouette.of_picture(picture, symmetric), level, size):
        yield trial._replace(quota=quota)


def _from_figure(figure: "Silhouette", level: Level, size: Size | None) -> Iterator[Trial]:
    """The silhouette, coarser and coarser. Steps of two cells or more need fewer unit squares."""
    for detail in range(min(max(size), 16) if size else 16, 2, -1):
        coarse = figure.tray(figure.size_within(detail))
        if size:
            for tray, scale in _resized(coarse, size):
                yield _shaped(tray, level, _CUTS_A_TRAY // 3, scale)
            continue
        for step in range(1, PHONE_SIDE // detail + 1):
            if detail * step >= RECIPES[level].widths[0]:
                tray = coarse.stretched(coarse.width * step, coarse.height * step)
                yield _shaped(tray, level, _CUTS_A_TRAY // 3)


def _shaped(tray: Tray, level: Level, cuts: int, scale: int = 1) -> Trial:
    return Trial(tray, Quota(6, RECIPES[level].most_in_a_shape), cuts, scale, cramped=True)
