"""The millimetres that a maker gives: their limits, and the scale that follows from them."""

import math
import re
from collections.abc import Iterator

from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.words import decimal, gettext
from puzzlewright.media.scene import Point
from puzzlewright.protocol.cutting import CuttingPattern

PIECE_MM = 25
"""How wide a piece is, unless a width or height is given."""
MIN_NECK_MM = 2.0
BLEED_MM = 3.0

_SIDE = (1, 100_000)
_LIMITS = {
    "width": _SIDE,
    "height": _SIDE,
    "bed": _SIDE,
    "kerf": (0, 5),
    "min_neck": (0, 100),
    "bleed": (0, 50),
}
_UNSEEN_STRETCH, _MOST_STRETCH = 1.1, 2


def require(setting: str, millimetres: float) -> None:
    low, high = _LIMITS[setting]
    if not low <= millimetres <= high:
        raise InvalidInput(
            gettext(
                "`{setting}` runs from {low:,} to {high:,} mm, not {millimetres}.",
                setting=setting,
                low=low,
                high=high,
                millimetres=decimal(millimetres),
            )
        )


def read_bed(bed: Point | str) -> Point:
    if isinstance(bed, str):
        match = re.fullmatch(r"(\d+\.?\d*) *[x×*] *(\d+\.?\d*) *(?:mm)?", bed.strip().lower())
        if not match:
            raise InvalidInput(
                gettext("`bed` is in millimetres, as in 600x400, not {bed}.", bed=quoted(bed))
            )
        bed = float(match[1]), float(match[2])
    for side in bed:
        require("bed", side)
    return bed


def scale_for(pattern: CuttingPattern, width: float | None, height: float | None) -> Point:
    """Millimetres to a unit, across and down. They differ only if both sides are given."""
    across, down = width and width / pattern.width, height and height / pattern.height
    scale = across or down or PIECE_MM, down or across or PIECE_MM
    if max(scale) > _MOST_STRETCH * min(scale):
        raise InvalidInput(
            gettext(
                "That would stretch the pieces to over twice their length. At this `width` the "
                "jigsaw is {natural} mm high. Leave out `height`, or make one of another `size`.",
                natural=f"{pattern.height * scale[0]:.0f}",
            )
        )
    return scale


def require_neck(neck: float, kerf: float) -> None:
    if kerf >= neck:
        raise InvalidInput(
            gettext(
                "A kerf of {kerf} mm is wider than a neck of {neck} mm.",
                kerf=decimal(kerf),
                neck=decimal(neck, ".2f"),
            )
        )


def doubts(scale: Point, width: float, neck: float, min_neck: float) -> Iterator[str]:
    """What may disappoint in a cut that can still be made."""
    if (stretch := max(scale) / min(scale)) > _UNSEEN_STRETCH:
        yield gettext(
            "To fill both `width` and `height`, the cut is stretched by {percent}%.",
            percent=round(100 * (stretch - 1)),
        )
    if neck < min_neck:
        yield gettext(
            "The thinnest neck is {neck} mm, under the minimum of {min_neck} mm, and may "
            "snap. Use fewer pieces, or a width of {enough} mm.",
            neck=decimal(neck, ".2f"),
            min_neck=decimal(min_neck),
            enough=math.ceil(width * min_neck / neck),
        )
