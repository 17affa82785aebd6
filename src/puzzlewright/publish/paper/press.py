"""A printer's rules for a paperback's interior, checked against the finished PDF.

The file is read back by PDFium, which shares nothing with what wrote it.
"""

import ctypes
import math
import threading
from collections.abc import Iterator
from typing import Any

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.words import gettext, marked
from puzzlewright.publish.paper.form import THINNEST_LINE
from puzzlewright.publish.paper.trim import INCH, Trim, least_inner_margin

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""

FEWEST_PAGES = 24

_SMALLEST_TRIM, _LARGEST_TRIM = Trim(4 * INCH, 6 * INCH), Trim(8.5 * INCH, 11.7 * INCH)
_LEAST_MARGIN = 0.25 * INCH
_MOST_BLANKS_IN_A_ROW = 2
_ROUNDING = 0.005
_ONE_READER = threading.Lock()
"""PDFium may not be used by two threads at once."""


def require_trim(trim: Trim) -> None:
    limits = zip(_SMALLEST_TRIM, trim, _LARGEST_TRIM, strict=True)
    if not all(least <= side <= most for least, side, most in limits):
        raise InvalidInput(
            gettext(
                "For `press`, the `paper` is from 4x6 to 8.5x11.69 inches, not {size}.",
                size="x".join(format(side / INCH, ".4g") for side in trim),
            )
        )


def breaches(pdf: bytes, smallest_type: float, *, bound: bool = True) -> list[str]:
    """Each rule that the file breaks, with the first page that does. A loose key isn't `bound`."""
    import pypdfium2

    found: dict[str, int] = {}
    with _ONE_READER, pypdfium2.PdfDocument(pdf) as document:
        pages, blanks = len(document), 0
        if bound and (pages < FEWEST_PAGES or pages % 2):
            found[marked("Page {page} is the last, and a book has an even 24 or more.")] = pages
        if any(True for _ in document.get_toc()):
            found[marked("Page {page} has a link, a note or a bookmark.")] = 1
        for number, page in enumerate(document, 1):
            inner = least_inner_margin(pages)
            sides = (inner, _LEAST_MARGIN) if number % 2 else (_LEAST_MARGIN, inner)
            for rule in _broken_on(page, sides, smallest_type):
                found.setdefault(rule, number)
            blanks = 0 if pypdfium2.raw.FPDFPage_CountObjects(page) else blanks + 1
            if blanks > _MOST_BLANKS_IN_A_ROW:
                found.setdefault(marked("Page {page} is the third blank one in a row."), number)
            page.close()
    return [gettext(rule, page=number) for rule, number in found.items()]


def _broken_on(page: Any, sides: tuple[float, float], smallest_type: float) -> Iterator[str]:
    from pypdfium2 import raw

    width, height = page.get_size()
    if raw.FPDFPage_GetAnnotCount(page):
        yield marked("Page {page} has a link, a note or a bookmark.")
    number, matrix, fill, stroke = ctypes.c_float(), raw.FS_MATRIX(), ctypes.c_int(), ctypes.c_int()
    box = [ctypes.c_float() for _ in range(4)]
    red, green, blue, _ = rgba = [ctypes.c_uint() for _ in range(4)]
    allowed = sides[0], _LEAST_MARGIN, width - sides[1], height - _LEAST_MARGIN
    may_overrun = False
    for index in range(raw.FPDFPage_CountObjects(page)):
        thing = raw.FPDFPage_GetObject(page, index)
        raw.FPDFPageObj_GetBounds(thing, *box)
        left, bottom, right, top = (edge.value for edge in box)
        may_overrun |= _overruns((left, height - top, right, height - bottom), allowed)
        if raw.FPDFPageObj_HasTransparency(thing):
            yield marked("Page {page} has transparency.")
        for read_colour in (raw.FPDFPageObj_GetFillColor, raw.FPDFPageObj_GetStrokeColor):
            if read_colour(thing, *rgba) and not red.value == green.value == blue.value:
                yield marked("Page {page} has colour.")
        raw.FPDFPageObj_GetMatrix(thing, matrix)
        scale = math.sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c))
        if raw.FPDFTextObj_GetFontSize(thing, number):
            if number.value * scale < smallest_type - _ROUNDING:
                yield marked("Page {page} has type that is too small.")
            if not raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(thing)):
                yield marked("Page {page} has a font that is not embedded.")
        elif raw.FPDFPath_GetDrawMode(thing, fill, stroke) and stroke.value:
            raw.FPDFPageObj_GetStrokeWidth(thing, number)
            if number.value * scale < THINNEST_LINE - _ROUNDING:
                yield marked("Page {page} has a line that is too thin.")
    # PDFium's bounds allow for sharp corners that round lines lack, so look at the ink itself.
    if may_overrun and (ink := _ink_box(page)) and _overruns(ink, allowed):
        yield marked("Page {page} has ink in its margin.")


def _overruns(box: Box, allowed: Box) -> bool:
    return (
        min(box[0] - allowed[0], box[1] - allowed[1], allowed[2] - box[2], allowed[3] - box[3]) < 0
    )


def _ink_box(page: Any) -> Box | None:
    box: Box | None = page.render().to_pil().convert("L").point(lambda grey: grey < 255).getbbox()
    return box
