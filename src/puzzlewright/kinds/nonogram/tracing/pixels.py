"""Pixel art, read and written with a pixel for each cell."""

import io
from collections.abc import Sequence
from string import ascii_lowercase

import numpy as np
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.values import Credits, Size
from puzzlewright.core.words import gettext
from puzzlewright.kinds.nonogram import solve
from puzzlewright.kinds.nonogram.generate import LARGEST_SIDE
from puzzlewright.kinds.nonogram.rules import BLACK, Board, Colour, Palette, State
from puzzlewright.kinds.nonogram.tracing.cells import Tracing
from puzzlewright.kinds.nonogram.tracing.masks import Array, border
from puzzlewright.media.photo import CREDITS_KEY, Photo

_CLEAR = 1 << 24
_NEVER_ENLARGED = 25
"""A picture no larger than this is taken as it is, even if all its strokes are two pixels wide."""
_FEWEST_CELLS = 5
_ROWS_GLANCED_AT = 16
_PALE, _GREY = 0xD8, 0x20


def pixel_size(photo: Photo) -> Size | None:
    """The size of a picture before it was evenly enlarged, if a nonogram could have that size."""
    if _is_plainly_too_fine(photo):
        return None
    codes, scale = _codes(photo), 1
    if max(photo.size) > _NEVER_ENLARGED:
        rows, columns = ((lines[1:] != lines[:-1]).any(axis=1) for lines in (codes, codes.T))
        places = [*np.flatnonzero(rows) + 1, *np.flatnonzero(columns) + 1, *photo.size]
        common = int(np.gcd.reduce(places))
        scale = common if max(photo.size) >= _FEWEST_CELLS * common else 1
    size = Size(*(side // scale for side in photo.size))
    return size if max(size) <= LARGEST_SIDE else None


def _is_plainly_too_fine(photo: Photo) -> bool:
    """Whether a few rows show as much, which spares reading all of a large picture."""
    rows = Size(photo.size.width, min(photo.size.height, _ROWS_GLANCED_AT))
    opacity = photo.opacity and photo.opacity.resize(rows, Image.Resampling.NEAREST)
    codes = _codes(Photo(photo.image.resize(rows, Image.Resampling.NEAREST), "", opacity))
    places = np.flatnonzero((codes[:, 1:] != codes[:, :-1]).any(axis=0)) + 1
    return bool(max(photo.size) > LARGEST_SIDE * np.gcd.reduce([*places, *photo.size]))


def read(photo: Photo) -> Tracing | None:
    """Its cells in their own colours. None for a picture that is too large or has too many."""
    if not (size := pixel_size(photo)):
        return None
    scale = photo.size.width // size.width
    codes = _codes(photo)[::scale, ::scale]
    present = sorted(np.unique(codes).tolist(), key=lambda code: sum(_channels(code)))
    ground = _ground(codes, present)
    inks = [code for code in present if code != ground]
    if not 1 <= len(inks) <= len(ascii_lowercase) or len(present) == 1:
        return None
    cells = sum((codes == code) * ink for ink, code in enumerate(inks, 1))
    return Tracing(size, np.uint8(cells).tobytes(), palette_of([f"{code:06x}" for code in inks]))


def palette_of(inks: list[str]) -> Palette:
    """A lone ink that is black, white or grey needs no colour."""
    if len(inks) == 1 and np.ptp(list(bytes.fromhex(inks[0]))) < _GREY:
        return ()
    return tuple(map(Colour, ascii_lowercase, inks))


def write_one(puzzles: Sequence[tuple[Board, Credits]]) -> bytes:
    """The answer to the only board."""
    if len(puzzles) != 1:
        raise InvalidInput(
            gettext("Pixel art holds one puzzle, not {length:,}.", length=len(puzzles))
        )
    [(board, credits)] = puzzles
    picture = board.drawn or solve.census(board, 1, Budget()).pictures[0]
    return write(board.size, picture, board.palette, str(credits))


def write(size: Size, picture: State, palette: Palette, credits: str = "") -> bytes:
    """A PNG on white, or on a clear ground where an ink could be taken for white."""
    inks = [bytes.fromhex(rgb) for rgb in [colour.rgb for colour in palette] or [BLACK]]
    has_pale_ink = any(min(ink) >= _PALE for ink in inks)
    paints = [b"\xff\xff\xff" + (b"\0" if has_pale_ink else b"\xff")]
    paints += [ink + b"\xff" for ink in inks]
    image = Image.frombytes("RGBA", size, b"".join(paints[value] for value in picture))
    encoded, texts = io.BytesIO(), PngInfo()
    if credits:
        texts.add_text(CREDITS_KEY, credits)
    image.save(encoded, "PNG", pnginfo=texts)
    return encoded.getvalue()


def _codes(photo: Photo) -> Array:
    """A number for each pixel's colour."""
    red, green, blue = (np.asarray(band, np.int32) for band in photo.image.split())
    codes = red << 16 | green << 8 | blue
    if photo.opacity:
        codes[np.asarray(photo.opacity) < 128] = _CLEAR
    return np.asarray(codes)


def _channels(code: int) -> bytes:
    return code.to_bytes(4, "big")[1:]


def _ground(codes: Array, present: list[int]) -> int:
    """What is clear, or else white, or else the commonest colour around the edge."""
    if _CLEAR in present:
        return _CLEAR
    if min(_channels(present[-1])) >= _PALE:
        return present[-1]
    around, counts = np.unique(border(codes), return_counts=True)
    return int(around[counts.argmax()])
