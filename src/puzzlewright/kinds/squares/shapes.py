"""Shaped trays: named ones, typed masks, and rectangles with notches."""

import re
from typing import NamedTuple

from puzzlewright.core import masks
from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.reading import is_file
from puzzlewright.core.values import Mask, Size
from puzzlewright.core.words import gettext
from puzzlewright.kinds.squares.tray import CLOSED, OPEN, Tray
from puzzlewright.media import pictures
from puzzlewright.media.pictures import Picture

# Each shape has a fine drawing, and a coarse one that a dozen pieces can fill.
# Dailies depend on the tree, heart, star, ghost and cat.
_DRAWINGS = {
    "tree": (
        "....##.... ....##.... ...####... ...####... ..######.. ..######.. "
        ".########. .########. ########## ########## ....##.... ....##....",
        "..##.. ..##.. .####. .####. ###### ###### ..##.. ..##..",
    ),
    "heart": (
        ".##.##. ####### ####### .#####. ..###.. ...#...",
        "##.## ##### ##### .###. ..#..",
    ),
    "star": (
        "......##...... ......##...... .....####..... .....####..... ############## "
        "############## ..##########.. ..##########.. ...########... ...########... "
        "..####..####.. ..####..####.. ..##......##.. ..##......##..",
        "....##.... ....##.... ########## ########## ..######.. ..######.. "
        ".###..###. .###..###. .###..###.",
    ),
    "ghost": (
        ".#####. ####### ##.#.## ####### ####### ####### #.#.#.#",
        ".###. ##### ##### ##### #.#.#",
    ),
    "cat": (
        "#.....# ##...## ####### ####### ####### .#####.",
        "#...# ##### ##### .###.",
    ),
    "house": (
        "...#... ..###.. .#####. ####### .#####. .##.##. .##.##.",
        "..#.. .###. ##### ##### ##.##",
    ),
    "diamond": (
        "...#... ..###.. .#####. ####### .#####. ..###.. ...#...",
        "..#.. .###. ##### .###. ..#..",
    ),
    "arrow": (
        "...#... ..###.. .#####. ####### ..###.. ..###.. ..###..",
        "..#.. .###. ##### .###. .###.",
    ),
    "crown": (
        "#..#..# #.###.# ####### ####### #######",
        "#.#.# ##### ##### #####",
    ),
    "cross": ("..###.. ..###.. ####### ####### ####### ..###.. ..###..", ".#. ### .#."),
    "ring": (".#####. ####### ###.### ##...## ###.### ####### .#####.", "### #.# ###"),
}
NAMES = tuple(_DRAWINGS)


class Notch(NamedTuple):
    """A rectangle cut out of a corner."""

    width: int
    height: int
    right: bool = False
    bottom: bool = False


def notched(size: Size, notches: tuple[Notch, ...]) -> Tray:
    rows = [OPEN * size.width] * size.height
    for width, height, right, bottom in notches:
        for y in range(size.height - height, size.height) if bottom else range(height):
            cut = CLOSED * width
            rows[y] = rows[y][:-width] + cut if right else cut + rows[y][width:]
    return Tray.from_rows(rows)


def drawings(name: str) -> list[Tray]:
    """A named shape, finest first."""
    return [_tray(masks.from_marks(drawing.split())) for drawing in _DRAWINGS[name]]


def from_library(typed: str) -> Picture | None:
    """The picture that a shape names, unless one of our own drawings or a file has that name."""
    picture = None if typed.strip().lower() in NAMES else pictures.find(typed)
    return None if not picture or is_file(typed) else picture


def read_mask(typed: str, size: Size | None) -> Tray:
    """Read rows such as `.##./####`, all the cells of a size in one run, or a file of rows."""
    if mask := masks.read_mask(typed, size):
        return _tray(mask)
    if re.sub(r"[-' ]", "", typed).isalpha():
        raise pictures.unknown(typed, "shape", NAMES)
    raise InvalidInput(
        gettext(
            "`shape` {typed} is no named shape, no file, and no mask such as .##./####.",
            typed=quoted(typed),
        )
    )


def _tray(mask: Mask) -> Tray:
    return Tray.from_rows(["".join(OPEN if cell else CLOSED for cell in row) for row in mask])
