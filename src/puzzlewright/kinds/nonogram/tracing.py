"""A fair nonogram from someone's picture."""

from typing import NamedTuple

from PIL import Image, ImageOps

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Level, Size, level_name
from puzzlewright.core.words import gettext, marked, ngettext
from puzzlewright.kinds.nonogram import rate, solve
from puzzlewright.kinds.nonogram.generate import LARGEST_SIDE, Draft
from puzzlewright.kinds.nonogram.rules import BLANK, OPEN, Board, Colour, Palette, State
from puzzlewright.media.photo import Photo

DEFAULT_SIDE = 25

_CELLS_TRIED, _CELLS_TRIED_IN_COLOUR = 600_000, 12_000
"""The changes that one step compares, times the area of the board."""
_SLOW_PROGRESS = 200
"""A change is slow if it settles fewer than one open cell in this many."""
_AREA_RETRIED, _MOST_RETRIES = 2400, 5
_LEAST_CONTRAST = 24


class Tracing(NamedTuple):
    size: Size
    picture: State
    palette: Palette = ()


def trace(photo: Photo, size: Size | None, colours: int) -> Tracing:
    """Shrink a photo to cells, keeping its shape: a side that is too long gets blank margins."""
    if size is not None:
        size.require(2, LARGEST_SIDE, marked("A nonogram from a picture"))
    room = size or Size(DEFAULT_SIDE, DEFAULT_SIDE)
    scale = min(room.width / photo.size.width, room.height / photo.size.height)
    fitted = max(1, round(photo.size.width * scale)), max(1, round(photo.size.height * scale))
    small = photo.image.resize(fitted, Image.Resampling.BOX)
    cells, palette = _in_colour(small, colours) if colours > 1 else (_in_black(small, photo), ())
    if not any(cells):
        raise InvalidInput(
            gettext("The picture is all of one shade, so it gives no cells to fill.")
        )
    size = size or Size(*fitted)
    sheet = Image.new("L", size, BLANK)
    corner = (size.width - fitted[0]) // 2, (size.height - fitted[1]) // 2
    sheet.paste(Image.frombytes("L", fitted, cells), corner)
    return Tracing(size, sheet.tobytes(), palette)


def make_fair(tracing: Tracing, level: Level, rng: Rng, budget: Budget) -> Board:
    """Change few cells, so that line logic solves it; for an expert, probing may be needed too."""

    def is_fair(candidate: Draft) -> bool:
        return OPEN not in candidate.marks or (
            level == "expert" and candidate.yields_to_probing(budget)
        )

    def changes(candidate: Draft) -> list[int]:
        return solve.mistakes(candidate.picture, tracing.picture)

    def repaired(draft: Draft) -> Draft:
        while not is_fair(draft):
            draft = _improved(draft, rng, budget)
        # A later change often makes an earlier one needless.
        for cell in changes(draft):
            if is_fair(restored := draft.changed({cell: tracing.picture[cell]}, budget)):
                draft = restored
        return draft

    traced = Draft.of(*tracing, budget)
    best = repaired(traced)
    # Greedy choices are a matter of luck, so a small picture gets several goes.
    for _ in range(
        0 if tracing.palette else min(_AREA_RETRIED // tracing.size.area, _MOST_RETRIES)
    ):
        if len(changes(best)) > 1:
            best = min(best, repaired(traced), key=lambda draft: len(changes(draft)))
    return best.board


def remark(board: Board, tracing: Tracing) -> str:
    budget = Budget()
    [picture] = solve.census(board, 1, budget).pictures
    changed = len(solve.mistakes(picture, tracing.picture))
    level = rate.rate(board, budget).level
    return ngettext(
        "Changed {count:,} cell of {area:,} so that it has one solution. Its level is {level}.",
        "Changed {count:,} cells of {area:,} so that it has one solution. Its level is {level}.",
        changed,
        area=board.size.area,
        level=level_name(level),
    )


def _improved(draft: Draft, rng: Rng, budget: Budget) -> Draft:
    """Try changing each of many open cells, and keep the changes that settle the most."""

    def flipped(base: Draft, cell: int) -> Draft:
        return base.changed({cell: _other_value(draft, cell)}, budget)

    def gain(base: Draft, cell: int) -> int:
        trial = flipped(base, cell)
        return base.marks.count(OPEN) - trial.marks.count(OPEN) if any(trial.picture) else 0

    stuck = draft.open_cells
    rng.shuffle(stuck)
    stuck.sort(key=lambda cell: -_promise(draft, cell))
    effort = _CELLS_TRIED_IN_COLOUR if draft.board.palette else _CELLS_TRIED
    gains = {cell: gain(draft, cell) for cell in stuck[: max(effort // len(draft.picture), 8)]}
    best = max(gains.values())
    if best * _SLOW_PROGRESS < len(stuck):
        # Single cells hardly help a thin drawing, so thicken it, closing its gaps first.
        blanks = [cell for cell in stuck if draft.picture[cell] == BLANK] or stuck
        chosen = [max(gains, key=gains.__getitem__)] if best > 0 else []
        chosen += blanks[: max(len(stuck) // _SLOW_PROGRESS, best <= 0)]
        return draft.changed({cell: _other_value(draft, cell) for cell in chosen}, budget)
    better = draft
    for cell in sorted(gains, key=gains.__getitem__, reverse=True):
        if 2 * gains[cell] > best and 2 * gain(better, cell) > best:
            better = flipped(better, cell)
    return better


def _promise(draft: Draft, cell: int) -> int:
    """How likely a change is to help. Joining two runs is best, and then lengthening one."""
    width, picture = draft.board.size.width, draft.picture
    if picture[cell]:
        return 1
    y, x = divmod(cell, width)
    across = picture[y * width : (y + 1) * width][max(x - 1, 0) : x + 2]
    down = picture[x::width][max(y - 1, 0) : y + 2]
    return sum((len(near) - near.count(BLANK)) ** 2 for near in (across, down))


def _other_value(draft: Draft, cell: int) -> int:
    """Blank for an inked cell, and for a blank one the ink that is nearest in reading order."""
    if draft.picture[cell]:
        return BLANK
    before, after = draft.picture[:cell].rstrip(b"\0"), draft.picture[cell:].lstrip(b"\0")
    after_is_nearer = len(draft.picture) - len(after) - cell <= cell - len(before)
    return after[0] if after and (after_is_nearer or not before) else before[-1]


def _in_black(small: Image.Image, photo: Photo) -> bytes:
    shades = small.convert("L").tobytes()
    if max(shades) - min(shades) < _LEAST_CONTRAST and photo.opacity:
        # A pale shape on a clear ground shows only in its opacity.
        shades = ImageOps.invert(photo.opacity.resize(small.size, Image.Resampling.BOX)).tobytes()
    if max(shades) - min(shades) < _LEAST_CONTRAST:
        return bytes(len(shades))
    darkest_blank = _threshold(shades)
    return bytes(shade < darkest_blank for shade in shades)


def _threshold(shades: bytes) -> int:
    """Otsu's method: the cut that sets the dark and the light cells furthest apart."""
    total, dark, dark_total, spreads = sum(shades), 0, 0, {}
    for cut in range(min(shades) + 1, max(shades) + 1):
        dark += shades.count(cut - 1)
        dark_total += shades.count(cut - 1) * (cut - 1)
        apart = total * dark - dark_total * len(shades)
        spreads[cut] = apart * apart // (dark * (len(shades) - dark))
    return max(spreads, key=spreads.__getitem__)


def _in_colour(small: Image.Image, colours: int) -> tuple[bytes, Palette]:
    """The lightest of the picture's main colours is its background."""
    reduced = small.quantize(colours + 1, Image.Quantize.MAXCOVERAGE, kmeans=1)
    channels, indexes = bytes(reduced.getpalette() or ()), reduced.tobytes()
    rgb = {index: channels[3 * index : 3 * index + 3] for index in sorted(set(indexes))}
    inks = sorted(rgb, key=lambda index: sum(rgb[index]))[:-1]
    palette = [Colour(chr(ord("a") + place), rgb[index].hex()) for place, index in enumerate(inks)]
    cells = bytes(inks.index(index) + 1 if index in inks else BLANK for index in indexes)
    return cells, tuple(palette)
