"""The picture to print and glue on before cutting."""

import io
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.files import StrPath
from puzzlewright.core.words import gettext
from puzzlewright.media.photo import Photo

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = {".pdf": "PDF", ".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG"}
_MM_AN_INCH = 25.4
_SHARP_DPI, _BLURRED_DPI = 300, 100
_MOST_PIXELS_ACROSS = 8000
_MARK_MM, _MARK_GAP_MM = 0.2, 0.5


def print_picture(photo: Photo, width: float, height: float, bleed: float, path: StrPath) -> bytes:
    """A file that prints at this size plus the bleed, in the format that `path` ends in.

    The bleed mirrors the picture's edge, so the pieces show just what they do on the screen.
    """
    import numpy as np
    from PIL import Image

    if not (format_name := _FORMATS.get(Path(path).suffix.lower())):
        raise InvalidInput(
            gettext("{path} should end in .pdf, .png or .jpg.", path=quoted(str(path), 200))
        )
    image = photo.image
    warn_if_blurred(photo, width)
    # A JPEG can only state a whole number of dots an inch.
    most_dpi = _MOST_PIXELS_ACROSS / (max(width, height) + 2 * bleed) * _MM_AN_INCH
    dpi = max(1, min(_SHARP_DPI, int(most_dpi)))
    across, down, margin = (round(mm * dpi / _MM_AN_INCH) for mm in (width, height, bleed))
    scaled = image.resize((max(1, across), max(1, down)), Image.Resampling.LANCZOS)
    padding = ((margin, margin), (margin, margin), (0, 0))
    sheet = Image.fromarray(np.pad(np.asarray(scaled), padding, "symmetric"))
    _mark_corners(sheet, margin, dpi / _MM_AN_INCH)
    encoded = io.BytesIO()
    sheet.save(encoded, format_name, dpi=(dpi, dpi), quality=92, compress_level=3)
    return encoded.getvalue()


def warn_if_blurred(photo: Photo, width: float) -> None:
    if (own_dpi := photo.size.width / width * _MM_AN_INCH) < _BLURRED_DPI:
        warnings.warn(
            gettext(
                "At this size the photo has {own_dpi} dots an inch, and will look blurred.",
                own_dpi=f"{own_dpi:.0f}",
            ),
            stacklevel=4,
        )


def _mark_corners(sheet: "Image", margin: int, dots_a_mm: float) -> None:
    """Registration marks in the bleed, in line with each side of the cut and short of the pieces.

    They are black edged with white, to show on any picture.
    """
    length = margin - max(1, round(_MARK_GAP_MM * dots_a_mm))
    if length <= 0:
        return
    thin = max(1, round(_MARK_MM / 2 * dots_a_mm))
    width, height = sheet.size
    for colour, half in (("white", 3 * thin), ("black", thin)):
        for x, left in ((margin, 0), (width - margin, width - length)):
            for y, top in ((margin, 0), (height - margin, height - length)):
                sheet.paste(colour, (x - half, top, x + half, top + length))
                sheet.paste(colour, (left, y - half, left + length, y + half))
