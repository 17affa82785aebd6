"""A picture as cells, before they are made fair."""

import numpy as np

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.options import in_range
from puzzlewright.core.recall import recalled
from puzzlewright.core.values import Size
from puzzlewright.core.words import gettext, marked
from puzzlewright.kinds.nonogram.generate import LARGEST_SIDE
from puzzlewright.kinds.nonogram.tracing import figure, framing, pixels
from puzzlewright.kinds.nonogram.tracing.cells import Tracing
from puzzlewright.kinds.nonogram.tracing.colours import Scan
from puzzlewright.kinds.nonogram.tracing.masks import edge_length
from puzzlewright.kinds.nonogram.tracing.options import TracingOptions
from puzzlewright.media.photo import Photo

DRAWING_SIDE, PHOTO_SIDE = 25, 40

_PIXELS_ACROSS, _MOST_PIXELS_A_CELL, _FEWEST_PIXELS_A_CELL = 500, 20, 6
_BUSIEST, _LEAST_EDGES_KEPT, _MOST_UNTOLD = 0.6, 0.5, 0.35
"""Beyond these a trace is lost: edges for each cell, then for a drawing, then for a photo."""


@recalled(most=2)
def trace(photo: Photo, size: Size | None, colours: int, options: TracingOptions) -> Tracing:
    """It keeps its shape: a side of `size` that is too long gets blank margins."""
    options.require_sound(colours)
    room = _room(size, options.side)
    art = pixels.read(photo)
    # Trimming would move the cells of pixel art off its pixels.
    part, is_drawing = framing.framed(photo, options, trims=not art)
    if art and not room:
        art = pixels.read(part) if options.crop else art
        if art and not options.for_one_ink and not 1 < colours < len(art.palette):
            return art
    side = DRAWING_SIDE if is_drawing else PHOTO_SIDE
    own = pixels.pixel_size(part)
    if own and not art and max(own) > side:
        own = None  # Small, but with too many colours for pixel art.
    grid = framing.fitted(part.size, room or own or Size(side, side))
    step = min(max(_PIXELS_ACROSS // max(grid), _FEWEST_PIXELS_A_CELL), _MOST_PIXELS_A_CELL)
    scan = framing.scanned(part, Size(grid.width * step, grid.height * step), crisp=bool(art))
    if colours > 1:
        inked = figure.in_colour(scan, step, colours)
    else:
        inked = figure.in_black(scan, step, options)
    tracing = _on_sheet(inked, size or grid, options)
    return tracing._replace(is_lost=not art and _is_lost(scan, inked, step, options.outline))


def _room(size: Size | None, side: int | None) -> Size | None:
    """The grid that the picture is fitted in, if the maker has asked for one."""
    if side is None:
        if size is not None:
            size.require(2, LARGEST_SIDE, marked("A nonogram from a picture"))
        return size
    if size is not None:
        raise InvalidInput(gettext("Give `size` or `side`, not both."))
    in_range("side", side, 2, LARGEST_SIDE)
    return Size(side, side)


def _is_lost(scan: Scan, inked: figure.Inked, step: int, is_outline: bool) -> bool:
    drawn = edge_length(inked.cells)
    if drawn > _BUSIEST * inked.cells.size or not drawn:
        return True
    if scan.ground is not None or is_outline:
        return drawn * step < _LEAST_EDGES_KEPT * edge_length(inked.pixels)
    # How much of a photo's variety is told by the value of the cell alone.
    values = inked.cells.repeat(step, 0).repeat(step, 1)
    shades = scan.lab if inked.inks else scan.lab[..., :1]
    parts = (shades[values == value] for value in np.unique(values))
    untold = sum(len(part) * part.var(axis=0).sum() for part in parts) / values.size
    return bool(untold > _MOST_UNTOLD * shades.var(axis=(0, 1)).sum())


def _on_sheet(inked: figure.Inked, size: Size, options: TracingOptions) -> Tracing:
    used = [ink for ink in np.unique(inked.cells).tolist() if ink]
    if not used or not edge_length(inked.pixels):
        raise InvalidInput(
            gettext("At that `threshold` the picture is all ink or all blank. Try another.")
            if options.threshold
            else gettext("The picture is all of one shade, so it gives no cells to fill.")
        )
    if inked.inks:  # In the order that pixel art has, so that the puzzle reads back alike.
        used.sort(key=lambda ink: (sum(bytes.fromhex(inked.inks[ink - 1])), inked.inks[ink - 1]))
    height, width = inked.cells.shape
    left, top = (size.width - width) // 2, (size.height - height) // 2
    sheet = np.zeros((size.height, size.width), np.uint8)
    for value, ink in enumerate(used, 1):
        sheet[top : top + height, left : left + width][inked.cells == ink] = value
    palette = pixels.palette_of([inked.inks[ink - 1] for ink in used]) if inked.inks else ()
    return Tracing(size, sheet.tobytes(), palette)
