"""The size of the paper, and its margins. Lengths are points."""

import re
from typing import NamedTuple

from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.options import suggestion
from puzzlewright.core.words import gettext

INCH = 72.0
MM = INCH / 25.4

_NAMED = {
    "a3": "297x420mm",
    "a4": "210x297mm",
    "a5": "148x210mm",
    "a6": "105x148mm",
    "b5": "176x250mm",
    "letter": "8.5x11",
    "legal": "8.5x14",
    "tabloid": "11x17",
    "digest": "5.5x8.5",
    "trade": "6x9",
}
_UNITS = {"mm": MM, "cm": 10 * MM}
_LENGTH = r'(\d{1,4}(?:[.,]\d{1,4})?)(mm|cm|in|inch|inches|"|)'
_SHORTEST, _LONGEST = 3, 48
"""In inches."""
_LEAST_INNER_MARGINS = ((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75))


class Trim(NamedTuple):
    width: float
    height: float

    @property
    def margin(self) -> float:
        return 40 if min(self) >= 5.5 * INCH else 28


def parse_trim(paper: str) -> Trim:
    """Read a name, or a width by a height in inches, millimetres or centimetres."""
    typed = re.sub(r"\s", "", paper.lower())
    match = re.fullmatch(rf"{_LENGTH}(?:[x×*]|by){_LENGTH}", _NAMED.get(typed, typed))
    if not match:
        raise InvalidInput(
            gettext(
                "{paper} is no size of paper. {offer} Or give its inches, as in 8.5x11.",
                paper=quoted(paper),
                offer=suggestion(typed, list(_NAMED)),
            )
        )
    width, width_unit, height, height_unit = match.groups()
    sides = (width, width_unit or height_unit), (height, height_unit or width_unit)
    trim = Trim(*(float(side.replace(",", ".")) * _UNITS.get(unit, INCH) for side, unit in sides))
    if min(trim) < _SHORTEST * INCH or max(trim) > _LONGEST * INCH:
        raise InvalidInput(
            gettext(
                "A side of `paper` is {shortest} to {longest} inches, unlike in {paper}. "
                "For millimetres, write 148x210mm.",
                shortest=_SHORTEST,
                longest=_LONGEST,
                paper=quoted(paper),
            )
        )
    return trim


def least_inner_margin(pages: int) -> float:
    """What a printer asks for. A thicker book loses more of each page in its binding."""
    return INCH * next((inches for most, inches in _LEAST_INNER_MARGINS if pages <= most), 0.875)
