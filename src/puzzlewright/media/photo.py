"""People's pictures, made safe to pass on: upright, in sRGB, opaque, and free of metadata."""

from __future__ import annotations

import base64
import contextlib
import hashlib
import io
import math
import os
import re
import struct
import warnings
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from puzzlewright.core.errors import InvalidInput, missing_extra
from puzzlewright.core.files import StrPath
from puzzlewright.core.reading import open_bytes
from puzzlewright.core.recall import recalled
from puzzlewright.core.values import Credits, Size, one_line
from puzzlewright.core.words import gettext
from puzzlewright.media import bitmaps
from puzzlewright.media.truncation import GIF, JPEG, PNG, ends_early

if TYPE_CHECKING:
    from PIL.Image import Image

CREDITS_KEY = "Puzzle credits"
_LONGEST_CREDITS = 2000
MAX_PIXELS = 120_000_000
MAX_FILE_BYTES = 200_000_000
KEPT_SIDE = 4096
"""A photo is scaled on loading until its longer side is at most this."""

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "PPM")
_SIGNATURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|BM....\0{4}|II\*\0|MM\0\*|\0...ftyp"
    rb"|P[1-6]\s+(?:#[^\n]*\n\s*)*\d+\s+\d+[ \t]*(?:[\r\n#]|(?:255|65535)\s|[^ -~])",
    re.DOTALL,
)
_HEIF_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")
_DAMAGE = (SyntaxError, ValueError, EOFError, RuntimeError, TypeError, struct.error)
"""What Pillow's readers raise on meeting nonsense."""
_QUALITIES = (85, 78, 70, 60, 50)


@dataclass(frozen=True)
class Photo:
    image: Image = field(repr=False, compare=False)
    """In mode RGB. What was transparent is white."""
    digest: str
    """Eight hex digits that name the file it came from."""
    opacity: Image | None = field(default=None, repr=False, compare=False)
    """In mode L, where the picture had any transparency."""
    credits: Credits = field(default_factory=Credits, compare=False)
    """Those that a PNG of ours carries."""

    @cached_property
    def size(self) -> Size:
        return Size(*self.image.size)

    def cropped(self, aspect: float) -> Photo:
        """The largest part in the middle that is `aspect` times as wide as it is high."""
        width = max(1, min(self.size.width, round(self.size.height * aspect)))
        height = max(1, min(self.size.height, round(self.size.width / aspect)))
        left, top = (self.size.width - width) // 2, (self.size.height - height) // 2
        box = left, top, left + width, top + height
        return Photo(self.image.crop(box), self.digest, self.opacity and self.opacity.crop(box))

    def part(self, edges: tuple[float, ...]) -> Photo:
        """What lies within a left, top, right and bottom edge, given as shares of its sides."""
        left, top, right, bottom = (
            edge * side for edge, side in zip(edges, 2 * self.image.size, strict=True)
        )
        box = int(left), int(top), math.ceil(right), math.ceil(bottom)
        return Photo(self.image.crop(box), self.digest, self.opacity and self.opacity.crop(box))

    def shrunk(self, longer_side: int) -> Photo:
        opacity = self.opacity and bitmaps.shrunk(self.opacity, longer_side)
        return Photo(bitmaps.shrunk(self.image, longer_side), self.digest, opacity)

    def inside(self, width: float, height: float, margins: tuple[float, ...]) -> Photo:
        """The part over a rectangle, if the photo covers it and margins from the left clockwise."""
        left, top, right, bottom = margins
        whole = self.cropped((left + width + right) / (top + height + bottom))
        scale = whole.size.width / (left + width + right)
        x, y = int(left * scale), int(top * scale)
        box = x, y, x + max(1, round(width * scale)), y + max(1, round(height * scale))
        box = x, y, min(box[2], whole.size.width), min(box[3], whole.size.height)
        return Photo(whole.image.crop(box), self.digest)

    def jpeg(self, longer_side: int, max_bytes: int = 1_000_000) -> bytes:
        """Encode it within both limits, giving up quality first and then size."""
        while True:
            scaled = bitmaps.shrunk(self.image, longer_side)
            for quality in _QUALITIES:
                encoded = io.BytesIO()
                scaled.save(encoded, "JPEG", quality=quality, optimize=True)
                if encoded.tell() <= max_bytes:
                    return encoded.getvalue()
                if encoded.tell() > 3 * max_bytes:
                    break
            longer_side = max(scaled.size) * 3 // 4

    def data_url(self, longer_side: int, max_bytes: int = 1_000_000) -> str:
        encoded = base64.b64encode(self.jpeg(longer_side, max_bytes)).decode()
        return f"data:image/jpeg;base64,{encoded}"


def is_picture(head: bytes) -> bool:
    """Whether a file that starts with these bytes sets out to be a picture."""
    return _SIGNATURE.match(head) is not None


@recalled(most=2)
def load_photo(path: StrPath) -> Photo:
    with open_bytes(Path(path)) as stream:
        return read_photo(stream, str(path))


def read_photo(stream: BinaryIO, name: str) -> Photo:
    try:
        # A pipe has no size to look up, so it is only read as far as the limit.
        known_size = stream.seek(0, os.SEEK_END) if stream.seekable() else 0
        if known_size:
            stream.seek(0)
        content = b"" if known_size > MAX_FILE_BYTES else stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InvalidInput(
            gettext("Can't read {path}: {reason}.", path=name, reason=error.strerror or error)
        ) from error
    if max(known_size, len(content)) > MAX_FILE_BYTES:
        raise InvalidInput(
            gettext(
                "{path} is over the limit of {most} MB.", path=name, most=MAX_FILE_BYTES // 10**6
            )
        )
    return decode_photo(content, name)


def decode_photo(content: bytes, name: str = "") -> Photo:
    from PIL import Image, UnidentifiedImageError

    name = name or gettext("The picture")
    too_large = InvalidInput(
        gettext(
            "{name} is over the limit of {most} megapixels.", name=name, most=MAX_PIXELS // 10**6
        )
    )
    formats = _formats_for(content)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            image: Image.Image = Image.open(io.BytesIO(content), formats=formats)
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            if ends_early(content):
                raise EOFError(gettext("the file ends before the picture does"))
            image.draft(None, bitmaps.fitted(image.size, KEPT_SIDE))
            image.load()
            credits = Credits.parse(str(image.info.get(CREDITS_KEY, ""))[:_LONGEST_CREDITS])
            flat, opacity = bitmaps.flattened(_upright(image), KEPT_SIDE)
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        if formats != _FORMATS or content.startswith((JPEG, PNG, GIF)):
            raise InvalidInput(gettext("{name} is truncated or damaged.", name=name)) from None
        raise InvalidInput(
            gettext("{name} is not a JPEG, PNG, WebP, GIF, AVIF or HEIC picture.", name=name)
        ) from None
    except InvalidInput:
        raise
    except (OSError, *_DAMAGE) as error:
        raise InvalidInput(
            gettext(
                "{name} is truncated or damaged ({error}).", name=name, error=one_line(str(error))
            )
        ) from error
    flat.info = {}
    return Photo(flat, hashlib.sha256(content).hexdigest()[:8], opacity, credits)


def _upright(image: Image) -> Image:
    from PIL import ImageOps

    # Damaged EXIF costs the rotation, which is better than a refusal.
    with contextlib.suppress(*_DAMAGE):
        ImageOps.exif_transpose(image, in_place=True)
    return image


def _formats_for(content: bytes) -> tuple[str, ...]:
    brands = content[8 : int.from_bytes(content[:4], "big")] if content[4:8] == b"ftyp" else b""
    if b"avif" in brands or b"avis" in brands:
        return ("AVIF",)
    if content[4:8] != b"ftyp" or content[8:12] not in _HEIF_BRANDS:
        return _FORMATS
    try:
        import pillow_heif
    except ImportError:
        raise missing_extra("heic", gettext("A HEIC photo")) from None
    pillow_heif.register_heif_opener()
    return ("HEIF",)
