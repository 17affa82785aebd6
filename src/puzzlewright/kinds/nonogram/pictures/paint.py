"""Colouring a form with just so many inks, each of which suits the thing."""

import re
from collections.abc import Iterator

import numpy as np

from puzzlewright.kinds.nonogram import rules
from puzzlewright.kinds.nonogram.pictures.forms import INVERTED, Cells, Form, neighbours
from puzzlewright.kinds.nonogram.pictures.likeness import holes, parts
from puzzlewright.kinds.nonogram.rules import Board, Colour

INKS = {
    "black": "1a1a1a",
    "red": "d62430",
    "orange": "f58414",
    "yellow": "fae03c",
    "green": "2a9d3f",
    "blue": "1859c9",
    "sky": "9fe0fa",
    "purple": "9632b8",
    "pink": "fa96c8",
    "brown": "80501e",
    "grey": "878c94",
}
"""Few, and far apart, so that any two are easy to tell from each other."""

_SHADES_AND_LIGHTS = {
    "black": ("grey", "blue"),
    "red": ("brown", "pink"),
    "orange": ("brown", "yellow"),
    "yellow": ("orange", "brown"),
    "green": ("black", "yellow"),
    "blue": ("black", "sky"),
    "sky": ("blue", "grey"),
    "purple": ("black", "pink"),
    "pink": ("red", "purple"),
    "brown": ("black", "orange"),
    "grey": ("black", "sky"),
}
_FEWEST_CELLS = 2
_WHOLE_PART = 0.7
"""A part with this much of it in a band takes the band's colour all over."""

Layer = tuple[tuple[str, ...], Cells]
"""Colours in order of preference, and the cells for the first of them that is still unused."""


def painted(form: Form, colours: int) -> Board | None:
    """The board, unless the form has no place for so many colours."""
    if colours == 1:
        return form.board()
    names: list[str] = []
    picture = np.zeros(form.frame[::-1], np.uint8)
    for choices, cells in _layers(form):
        unused = [name for name in choices if name not in names]
        trial = np.where(cells, len(names) + 1, picture).astype(np.uint8)
        counts = np.bincount(trial.ravel(), minlength=len(names) + 2)
        if unused and counts[1:].min() >= _FEWEST_CELLS:
            names, picture = [*names, unused[0]], trial
        if len(names) == colours:
            palette = tuple(map(Colour, "abcde", map(INKS.__getitem__, names)))
            picture[neighbours(picture > 0) == 0] = 0
            sound = len(np.unique(picture[picture > 0])) == colours
            return rules.from_picture(form.frame, picture.tobytes(), palette) if sound else None
    return None


def _layers(form: Form) -> Iterator[Layer]:
    """The thing's own colours, and then scenery and shading for as long as more are wanted."""
    body, *details = form.thing.paints
    figure = form.figure()
    whole, gaps = form.framed(figure), form.framed(holes(figure))
    ink = whole if form.style == INVERTED else form.ink()
    yield (body,), ink
    plain = ink
    for detail in details:
        colour, place = detail.split(":")
        cells = gaps if place == "holes" else ink & form.framed(_placed(figure, place))
        plain = plain & ~cells
        yield (colour,), cells
    if form.style == INVERTED:
        ground = ~whole & ~gaps
        yield ("sky", "yellow", "pink"), ground
        floor = np.arange(form.frame.height)[:, None] >= form.frame.height - 2
        yield ("blue",) if form.thing.topic == "sea" else ("green", "brown"), ground & floor
    thick = plain & (neighbours(neighbours(whole) == 8) > 0)
    underside, top = (~np.roll(np.pad(whole, 1), step, 0)[1:-1, 1:-1] for step in (-1, 1))
    shade, light = _SHADES_AND_LIGHTS[body]
    yield (shade, "black"), thick & underside
    yield (light,), thick & top & ~underside
    if not any(detail.endswith("holes") for detail in details):
        yield ("yellow", "sky", "pink"), gaps


def _placed(figure: Cells, place: str) -> Cells:
    pieces = parts(figure)
    if place == "parts":
        return figure & ~pieces[0]
    side, percent = re.findall(r"[a-z]+|\d+", place)
    axis = side in ("left", "right")
    along = (np.indices(figure.shape)[int(axis)] + 0.5) * 100 / figure.shape[axis]
    band = (along if side in ("left", "top") else 100 - along) < int(percent)
    within = [piece for piece in pieces if (piece & band).sum() >= _WHOLE_PART * piece.sum()]
    taken: Cells = np.any(within, 0) if within else band
    return taken if 2 * taken.sum() >= (figure & band).sum() else band
