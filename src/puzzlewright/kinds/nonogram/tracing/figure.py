"""Which ink each cell takes. A *drawing* lies on a plain ground, and a *photo* doesn't."""

from typing import NamedTuple

import numpy as np

from puzzlewright.kinds.nonogram.rules import BLANK
from puzzlewright.kinds.nonogram.tracing import cells as shrinking, colours
from puzzlewright.kinds.nonogram.tracing.colours import APART, Scan
from puzzlewright.kinds.nonogram.tracing.masks import Array, edges, grown, otsu, shrunk, smoothed
from puzzlewright.kinds.nonogram.tracing.options import TracingOptions

_LINE, _DOT, _GAP = 0.035, 0.12, 0.14
"""How much of a cell a stroke must cover: in the darkest ink, in another, and in none."""
_TONES = 5
_FAINTEST = 9
_INK_IN_A_PHOTO = (0.28, 0.36)
_WHITE, _WHITE_INK = np.array([100, 0, 0]), "c4c4c4"
_LUMA = (0.299, 0.587, 0.114)


class Inked(NamedTuple):
    pixels: Array
    cells: Array
    inks: tuple[str, ...] = ()
    """Their colours, darkest first; none in black and white."""


def in_black(picture: Scan, step: int, options: TracingOptions) -> Inked:
    is_photo = picture.ground is None
    if options.threshold:
        pixels = picture.rgb @ _LUMA < options.threshold
    else:
        pixels = _shadows(picture, step) if is_photo else _tones(picture)[0]
    if options.outline:
        pixels = _outlines(pixels, step)
    elif not (options.threshold or is_photo):
        pixels = _two_toned(picture, step)
    if is_photo and not options.outline:
        cells = shrinking.without_specks(shrinking.by_majority(pixels.astype(int), step))
    else:
        cells = shrinking.with_detail(pixels.astype(int), step, {BLANK: _GAP, 1: _LINE})
    return Inked(pixels, 1 - cells if options.invert else cells)


def in_colour(picture: Scan, step: int, most: int) -> Inked:
    if (
        picture.ground is not None
        and picture.backdrop is not None
        and not _is_white(picture.ground)
    ):
        # Left blank, a yellow moon in a night sky would come out white.
        picture = picture._replace(ground=picture.backdrop)
    if picture.ground is None:
        soft = picture._replace(lab=smoothed(picture.lab, step // 4))
        pixels, mains = _clusters(soft, most + 1)
        cells = shrinking.without_specks(shrinking.by_majority(pixels, step))
    else:
        pixels, mains = _tones(_without_enclosed_white(picture), most)
        least = {BLANK: _GAP} | dict.fromkeys(range(len(mains) - 1, 1, -1), _DOT) | {1: _LINE}
        cells = shrinking.with_detail(pixels, step, least)
    inks = (_WHITE_INK if _is_white(ink) else colours.rgb_of(picture, ink) for ink in mains[1:])
    return Inked(pixels, cells, tuple(inks))


def _is_white(lab: Array) -> Array:
    return colours.distance(lab, _WHITE) < APART / 2


def _without_enclosed_white(picture: Scan) -> Scan:
    """On a clear ground, white needs an ink only where it makes the figure's edge."""
    assert picture.ground is not None
    white, ground = _is_white(picture.lab), (picture.lab == picture.ground).all(axis=-1)
    rim = edges(ground) & ~ground
    if not rim.any() or white[rim].mean() > 0.1:
        return picture
    return picture._replace(lab=np.where(white[..., None], picture.ground, picture.lab))


def _tones(picture: Scan, most: int = _TONES) -> tuple[Array, Array]:
    """A drawing's ground and then its inks, darkest first; and which of them each pixel has."""
    ground, *inks = colours.main_colours(picture, most)
    inks = inks or colours.main_colours(picture, 1, _FAINTEST)[1:]
    mains = np.array([ground, *sorted(inks, key=lambda ink: ink[0])])
    pixels = colours.nearest(picture.lab, mains)
    if inks:
        # A pale part that got no ink of its own still belongs to the figure.
        left_out = (pixels == BLANK) & (colours.distance(picture.lab, ground) > APART)
        pixels[left_out] = 1 + colours.nearest(picture.lab[left_out], mains[1:])
    return pixels, mains


def _two_toned(picture: Scan, step: int) -> Array:
    """Ink for the figure, less those of its colours that show best as holes in it."""
    pixels, mains = _tones(picture)
    figure = pixels != BLANK
    if len(mains) <= 2:
        return np.asarray(figure)
    rim = figure & ~shrunk(figure, max(step // 4, 1))
    areas = np.bincount(pixels[figure], minlength=len(mains))
    on_rim = np.bincount(pixels[rim], minlength=len(mains))
    on_edges = np.bincount(pixels[grown(edges(pixels), step // 4)], minlength=len(mains))
    body = areas.argmax()
    inked = mains[:, 0] < mains[body, 0] - APART
    inked[BLANK] = False
    # A little of a darker colour is an eye, but much of it, or an outline, is the drawing itself.
    if areas[inked].sum() < areas.sum() / 5 and on_rim[inked].sum() < on_rim.sum() / 2:
        inked = on_rim > on_edges / 3
        inked[body] = True
    return np.asarray(inked[pixels] | rim)


def _shadows(picture: Scan, step: int) -> Array:
    """What is dark in a photo, both in itself and beside its surroundings."""
    shades = smoothed(picture.lab[..., 0], step // 5)
    if np.ptp(shades) < _FAINTEST:
        return np.zeros(shades.shape, bool)
    shades -= 0.45 * smoothed(smoothed(shades, 3 * step), 3 * step)
    return np.asarray(shades < np.clip(otsu(shades), *np.quantile(shades, _INK_IN_A_PHOTO)))


def _clusters(picture: Scan, count: int) -> tuple[Array, Array]:
    """A photo's lightest main colour and then the others, darkest first, as `_tones` has them."""
    mains = np.array(colours.main_colours(picture, count, APART * 0.75))
    sample = picture.lab[::3, ::3]
    for _ in range(2):  # A few rounds of k-means; more would draw the colours together.
        members = colours.nearest(sample, mains)
        mains = np.array([sample[members == index].mean(axis=0) for index in np.unique(members)])
    mains = np.roll(mains[mains[:, 0].argsort()], 1, axis=0)
    return colours.nearest(picture.lab, mains), mains


def _outlines(pixels: Array, step: int) -> Array:
    """The edges of the shapes, without the slivers of blended colour along them."""
    shares = [smoothed(pixels == value, step // 6) for value in range(int(pixels.max()) + 1)]
    lines = edges(np.argmax(shares, axis=0)) | edges(pixels != BLANK)
    # A dark stroke is an outline already, so it stays one line.
    dark, reach = pixels == 1, step * 3 // 4
    return np.asarray(lines | (dark & ~grown(shrunk(dark, reach), 2 * reach)))
