"""Shaped trays: named ones, typed masks, and rectangles with notches."""

import re
from pathlib import Path
from typing import NamedTuple

from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.grid import GridSyntax, find_grid
from puzzlewright.core.options import suggestion
from puzzlewright.core.reading import read_text
from puzzlewright.core.values import Size
from puzzlewright.core.words import gettext
from puzzlewright.kinds.squares.tray import CLOSED, OPEN, Tray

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

_MARKS = "#ox.01_"
_GRID_SYNTAX = GridSyntax(r"[#oOxX.01_]?", blank_rows=True)
_ROW_ENDS = r"[\s/,;|]+"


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
    return [_from_marks(drawing.split()) for drawing in _DRAWINGS[name]]


def read_mask(typed: str, size: Size | None) -> Tray:
    """Read rows such as `.##./####`, all the cells of a size in one run, or a file of rows."""
    rows = re.split(_ROW_ENDS, re.sub(r"\\n", " ", typed).lower().strip(" \t\r\n/,;|"))
    if not "".join(rows).strip(_MARKS) and rows[0]:
        if len(rows) == 1 and size and len(rows[0]) == size.area:
            rows = [rows[0][at : at + size.width] for at in range(0, size.area, size.width)]
        return _from_marks(rows)
    if _is_file(typed):
        if not (grid := find_grid(read_text(typed), _GRID_SYNTAX)):
            raise InvalidInput(
                gettext(
                    "{typed} holds no mask: rows of # for open cells and . for others.", typed=typed
                )
            )
        return _from_marks(["".join(cell.lower() or " " for cell in row) for row in grid.rows])
    if typed.isalpha():
        raise InvalidInput(
            gettext(
                "`shape` can't be {typed}. {offer}",
                typed=quoted(typed),
                offer=suggestion(typed, NAMES),
            )
        )
    raise InvalidInput(
        gettext(
            "`shape` {typed} is no named shape, no file, and no mask such as .##./####.",
            typed=quoted(typed),
        )
    )


def _is_file(typed: str) -> bool:
    try:
        return Path(typed).is_file()
    except (OSError, ValueError):
        return False


def _from_marks(rows: list[str]) -> Tray:
    """Open cells are # or 1; failing those, o; failing that too, x."""
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InvalidInput(
                gettext(
                    "Row {number} of the mask has {length} cells, but the first has {first}.",
                    number=number,
                    length=len(row),
                    first=len(rows[0]),
                )
            )
    used = set("".join(rows))
    if {"#", OPEN} <= used:
        raise InvalidInput(gettext("The mask has both # and o. Type # and ., or o (open) and x."))
    ink = next((mark for mark in "#1o" if mark in used), "x" if used > {"x"} else None)
    if ink is None or ink not in used:
        raise InvalidInput(gettext("The mask has no open cell. Type # or o for one."))
    return Tray.from_rows(["".join(OPEN if at == ink else CLOSED for at in row) for row in rows])
