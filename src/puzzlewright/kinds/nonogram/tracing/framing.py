"""Which part of a picture is traced, and at what size."""

import numpy as np
from PIL import Image

from puzzlewright.core.values import Size
from puzzlewright.kinds.nonogram.tracing import colours
from puzzlewright.kinds.nonogram.tracing.masks import Array, smoothed
from puzzlewright.kinds.nonogram.tracing.options import TracingOptions
from puzzlewright.media.photo import Photo

_GLANCE = Size(320, 320)
_SMALL_FIGURE = 0.75
"""Unasked, margins are trimmed only around a figure that spans less than this both ways."""


def framed(photo: Photo, options: TracingOptions, *, trims: bool) -> tuple[Photo, bool]:
    """The part to trace, and whether it is a drawing on a plain ground."""
    if box := options.box:
        photo = photo.part(box)
    glance = scanned(photo, fitted(photo.size, _GLANCE), crisp=True)
    if glance.ground is None:
        return photo, False
    figure = smoothed(colours.distance(glance.lab, glance.ground) > colours.APART / 2, 1) > 0.25
    if figure.any() and (wish := options.crop.lower()) in ("", "auto"):
        (left, right), (top, bottom) = _span(figure), _span(figure.T)
        if wish or (trims and max(right - left, bottom - top) < _SMALL_FIGURE):
            photo = photo.part((left, top, right, bottom))
    return photo, True


def fitted(size: Size, room: Size) -> Size:
    scale = min(room.width / size.width, room.height / size.height)
    return Size(*(max(1, round(side * scale)) for side in size))


def scanned(photo: Photo, size: Size, *, crisp: bool = False) -> colours.Scan:
    """Unless it is `crisp`, a picture is enlarged smoothly, so that its blurred edges stay so."""
    smooth = size.width > photo.size.width and not crisp
    method = Image.Resampling.BICUBIC if smooth else Image.Resampling.BOX

    def pixels(image: Image.Image) -> Array:
        return np.asarray(image.resize(size, method))

    return colours.scan(pixels(photo.image), pixels(photo.opacity) if photo.opacity else None)


def _span(figure: Array) -> tuple[float, float]:
    """Its left and right edges, as shares, with a little of the ground left around."""
    places, width = np.flatnonzero(figure.any(axis=0)), figure.shape[1]
    return max(places[0] - 2, 0) / width, min((places[-1] + 3) / width, 1)
