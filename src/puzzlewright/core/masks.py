"""Outlines that people type, as rows of marks."""

import re

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.grid import GridSyntax, find_grid
from puzzlewright.core.reading import is_file, read_text
from puzzlewright.core.values import Mask, Size
from puzzlewright.core.words import gettext, ngettext

_MARKS = "#ox.01_"
_GRID_SYNTAX = GridSyntax(r"[#oOxX.01_]?", blank_rows=True)
_ROW_ENDS = r"[\s/,;|]+"


def read_mask(typed: str, size: Size | None) -> Mask | None:
    """Read rows such as `.##./####`, all the cells of a size in one run, or a file of rows.

    None means that it is neither a mask nor a file.
    """
    rows = re.split(_ROW_ENDS, re.sub(r"\\n", " ", typed).lower().strip(" \t\r\n/,;|"))
    if not "".join(rows).strip(_MARKS) and rows[0]:
        if len(rows) == 1 and size and len(rows[0]) == size.area:
            rows = [rows[0][at : at + size.width] for at in range(0, size.area, size.width)]
        return from_marks(rows)
    if is_file(typed):
        if not (grid := find_grid(read_text(typed), _GRID_SYNTAX)):
            raise InvalidInput(
                gettext(
                    "{typed} holds no mask: rows of # for open cells and . for others.", typed=typed
                )
            )
        return from_marks(["".join(cell.lower() or " " for cell in row) for row in grid.rows])
    return None


def from_marks(rows: list[str]) -> Mask:
    """Open cells are # or 1; failing those, o; failing that too, x."""
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InvalidInput(
                ngettext(
                    "Row {number} of the mask has {count} cell, but the first has {first}.",
                    "Row {number} of the mask has {count} cells, but the first has {first}.",
                    len(row),
                    number=number,
                    first=len(rows[0]),
                )
            )
    used = set("".join(rows))
    if {"#", "o"} <= used:
        raise InvalidInput(gettext("The mask has both # and o. Type # and ., or o (open) and x."))
    ink = next((mark for mark in "#1o" if mark in used), "x" if used > {"x"} else None)
    if ink is None or ink not in used:
        raise InvalidInput(gettext("The mask has no open cell. Type # or o for one."))
    return tuple(tuple(mark == ink for mark in row) for row in rows)
