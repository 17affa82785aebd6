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
_JPEG, _PNG, _GIF = b"\xff\xd8", b"\x89PNG", b"GIF8"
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
        opacity = self.opacity and _shrunk(self.opacity, longer_side)
        return Photo(_shrunk(self.image, longer_side), self.digest, opacity)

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
            scaled = _shrunk(self.image, longer_side)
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
            if _ends_early(content):
                raise EOFError(gettext("the file ends before the picture does"))
            image.draft(None, _fitted(image.size, KEPT_SIDE))
            image.load()
            credits = Credits.parse(str(image.info.get(CREDITS_KEY, ""))[:_LONGEST_CREDITS])
            flat, opacity = _flattened(_upright(image))
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        if formats != _FORMATS or content.startswith((_JPEG, _PNG, _GIF)):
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


def _ends_early(content: bytes) -> bool:
    """Whether a file stops short, judged without decoding it. WebP and HEIC see that on opening."""
    if content.startswith(_JPEG):
        # Step over the headers, since a thumbnail among them has an end marker of its own.
        at = 2
        while content[at : at + 1] == b"\xff" and content[at + 1 : at + 2] not in b"\xda\xff":
            at += 2 + int.from_bytes(content[at + 2 : at + 4], "big")
        return content.find(b"\xff\xd9", at) < 0
    if content.startswith(_PNG):
        return content.rfind(b"IEND") < 0
    if content.startswith(_GIF):
        return _gif_ends_early(content)
    return False


def _gif_ends_early(content: bytes) -> bool:
    def past_palette(flags: int) -> int:
        return 3 << (flags & 7) + 1 if flags & 0x80 else 0

    try:
        at = 13 + past_palette(content[10])
        while at != len(content) and content[at] in b"!,":
            at += 2 if content[at] == ord("!") else 11 + past_palette(content[at + 9])
            while content[at]:
                at += content[at] + 1
            at += 1
    except IndexError:
        return True
    return False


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


def _fitted(size: tuple[int, int], longer_side: int) -> tuple[int, int]:
    scale = min(1, longer_side / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _shrunk(image: Image, longer_side: int) -> Image:
    from PIL.Image import Resampling

    size = _fitted(image.size, longer_side)
    return image if size == image.size else image.resize(size, Resampling.BICUBIC, reducing_gap=2)


def _flattened(image: Image) -> tuple[Image, Image | None]:
    """The picture in 8-bit sRGB over white, and its opacity if it has any."""
    from PIL import Image

    profile = image.info.get("icc_profile")
    if image.mode.startswith(("I", "F")):
        image = _in_eight_bits(image)
    opacity = None
    if image.has_transparency_data:
        image = _shrunk(image.convert("RGBA"), KEPT_SIDE)
        opacity = image.getchannel("A")
    if image.mode not in ("RGB", "CMYK", "L"):
        image = image.convert("RGB")
    image = _in_srgb(_shrunk(image, KEPT_SIDE), profile)
    if opacity is None or opacity.getextrema()[0] == 255:
        return image, None
    return Image.composite(image, Image.new("RGB", image.size, "white"), opacity), opacity


def _in_eight_bits(deep: Image) -> Image:
    """Greys of 16 bits, or of fractions, which Pillow's own conversion would clip."""
    if deep.mode == "F":
        return deep.point(lambda value: value * 255).convert("L")
    wide = deep.convert("I")
    grey = wide.point(lambda value: value / 257).convert("L")
    if (clear := grey.info.pop("transparency", None)) is not None:
        grey.putalpha(wide.point([255 * (value != clear) for value in range(1 << 16)], "L"))
    return grey


def _in_srgb(image: Image, profile: bytes | None) -> Image:
    from PIL import ImageCms

    if profile:
        try:
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, source, srgb, outputMode="RGB") or image
        except (OSError, ImageCms.PyCMSError):
            pass  # A damaged profile costs a little colour, which is better than a refusal.
    return image if image.mode == "RGB" else image.convert("RGB")
