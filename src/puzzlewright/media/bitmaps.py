"""Pillow's images, scaled down and brought from any mode to 8-bit sRGB."""

from __future__ import annotations

import io
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image


def fitted(size: tuple[int, int], longer_side: int) -> tuple[int, int]:
    scale = min(1, longer_side / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def shrunk(image: Image, longer_side: int) -> Image:
    from PIL.Image import Resampling

    size = fitted(image.size, longer_side)
    return image if size == image.size else image.resize(size, Resampling.BICUBIC, reducing_gap=2)


def flattened(image: Image, longer_side: int) -> tuple[Image, Image | None]:
    """The picture in 8-bit sRGB over white, and its opacity if it has any."""
    from PIL import Image

    profile = image.info.get("icc_profile")
    if image.mode.startswith(("I", "F")):
        image = _in_eight_bits(image)
    opacity = None
    if image.has_transparency_data:
        image = shrunk(image.convert("RGBA"), longer_side)
        opacity = image.getchannel("A")
    if image.mode not in ("RGB", "CMYK", "L"):
        image = image.convert("RGB")
    image = _in_srgb(shrunk(image, longer_side), profile)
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
