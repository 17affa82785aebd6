"""A picture's ground and its main colours. Colours are compared in CIELAB, as the eye does."""

import itertools
from typing import NamedTuple

import numpy as np

from puzzlewright.kinds.nonogram.tracing.masks import Array, border, neighbours

APART = 26
"""Colours that are nearer than this are one."""

_ALIKE, _FLAT = 9, 1.5
_BIN = 8
_PAPER_LIGHTNESS = 80
_LEAST_PIXELS = 1 / 2500
_FROM_RGB = np.array([[0.434, 0.376, 0.19], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]])
_CLEAR_BELOW = 90
_CLEAR = (160, 0, 0)
"""Stands for transparency: so far beyond white that a white shape shows on it."""


class Scan(NamedTuple):
    rgb: Array
    lab: Array
    ground: Array | None
    """The colour that a drawing lies on. A photo has none."""
    backdrop: Array | None = None
    """The colour around the edge, where that is dark and a light figure serves as the ground."""


def scan(rgb: Array, opacity: Array | None) -> Scan:
    if opacity is not None and 0.02 < (clear := opacity < _CLEAR_BELOW).mean() < 1:
        # Take out the white that half-clear pixels were laid over.
        depth = (255 - rgb) * (255 / np.maximum(opacity, 1))[..., None]
        rgb = (255 - depth).round().clip(0).astype(np.uint8)
        return Scan(rgb, np.where(clear[..., None], _CLEAR, _to_lab(rgb)), np.array(_CLEAR))
    lab = _to_lab(rgb)
    evened = _evenly_lit(lab)
    ground = None if evened is None else np.median(border(evened), axis=0)
    lab = lab if evened is None else evened
    if ground is None or ground[0] < _PAPER_LIGHTNESS:
        mains = np.array(main_colours(Scan(rgb, lab, None), 8))
        lightest = mains[mains[:, 0].argmax()]
        is_flat = (distance(lab, mains[nearest(lab, mains)]) < _ALIKE / 2).mean() > 0.85
        if is_flat and (ground is None or lightest[0] > max(_PAPER_LIGHTNESS, ground[0] + APART)):
            return Scan(rgb, lab, lightest, backdrop=ground)
    return Scan(rgb, lab, ground)


def main_colours(picture: Scan, most: int, apart: float = APART) -> list[Array]:
    """The ground if there is one, and up to `most` more that are both common and far apart.

    A pixel on a blurred edge is a blend of two colours, so it earns none of its own.
    """
    lab = picture.lab
    is_flat = np.all([distance(lab, other) < _FLAT for other in neighbours(lab)], axis=0)
    codes = (lab // _BIN + 32).astype(int) @ [1 << 13, 1 << 7, 2] + is_flat
    bins, members, counts = np.unique(codes.ravel(), return_inverse=True, return_counts=True)
    means = np.stack([np.bincount(members, lab[..., n].ravel()) / counts for n in range(3)], 1)
    weights = np.where(counts >= _LEAST_PIXELS * codes.size, counts**0.3, 0)
    if picture.ground is None:
        chosen, most = [means[counts.argmax()]], most - 1
    else:
        chosen = [picture.ground]
    for _ in range(most):
        gaps = np.min([distance(means, colour) for colour in chosen], axis=0)
        for one, other in itertools.combinations(chosen, 2):
            gaps = np.where(bins % 2, gaps, np.minimum(gaps, _from_blends(means, one, other)))
        scores = np.where(gaps >= apart, gaps * weights, 0)
        if not scores.any():
            break
        chosen.append(means[scores.argmax()])
    return chosen


def nearest(lab: Array, colours: Array) -> Array:
    """For each pixel, the index of the colour that it is most like."""
    return np.asarray(np.argmin((colours**2).sum(axis=1) - 2 * lab @ colours.T, axis=-1))


def distance(one: Array, other: Array) -> Array:
    apart = one - other
    return np.asarray(np.sqrt(np.einsum("...i,...i", apart, apart)))


def rgb_of(picture: Scan, colour: Array) -> str:
    """Six hex digits, from the pixels that are most like a colour."""
    gaps = distance(picture.lab, colour)
    alike = picture.rgb[gaps <= gaps.min() + _ALIKE / 2]
    return np.median(alike, axis=0).astype(np.uint8).tobytes().hex()


def _from_blends(colours: Array, one: Array, other: Array) -> Array:
    way = other - one
    along = np.clip((colours - one) @ way / (way @ way), 0, 1)
    return distance(colours, one + along[:, None] * way)


def _evenly_lit(lab: Array) -> Array | None:
    """The picture less the slope of its light, if its border is a plain ground."""
    y, x = np.meshgrid(*(np.linspace(-1, 1, side) for side in lab.shape[:2]), indexing="ij")
    terms = np.stack([np.ones_like(x), x, y, x * y], axis=-1)
    places, colours = border(terms), border(lab)
    plain = distance(colours, np.median(colours, axis=0)) < APART
    for _ in range(3):
        if plain.mean() < 0.7:
            return None
        fit = np.linalg.lstsq(places[plain], colours[plain], rcond=None)[0]
        plain = distance(colours, places @ fit) < _ALIKE / 2
    return np.asarray(lab - terms[..., 1:] @ fit[1:])


def _to_lab(rgb: Array) -> Array:
    shades = np.arange(256) / 255
    light = np.where(shades < 0.04045, shades / 12.92, ((shades + 0.055) / 1.055) ** 2.4)
    xyz = light[rgb] @ _FROM_RGB.T
    x, y, z = np.moveaxis(np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116), -1, 0)
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=-1)
