"""Typed grids: rows of like cells, perhaps under a title, one grid or several to a text.

A partly read grid is often still a valid puzzle, and the wrong one. So a line that could be a row
is an error if it is out of line, and is never passed over in silence.

`lines` takes off the decoration and splits lines into cells. `patches` and `drawings` find the
rectangles that a reader could take. Here the largest are chosen, and `strays` judges what is left.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from puzzlewright.core.errors import AmbiguousInput, InvalidInput
from puzzlewright.core.grid.drawings import find_drawings
from puzzlewright.core.grid.lines import (
    BY_CHARACTER,
    SETTING,
    TITLE_MARK,
    Line,
    bare,
    is_filler,
    split,
    undecorated,
    ways_to_split,
)
from puzzlewright.core.grid.patches import Patch, find_patches
from puzzlewright.core.grid.strays import Neighbourhood
from puzzlewright.core.grid.values import Grid, GridReader, GridSyntax
from puzzlewright.core.values import Credits
from puzzlewright.core.words import gettext

__all__ = [
    "Grid",
    "GridReader",
    "GridSyntax",
    "Reading",
    "find_grid",
    "read_grids",
    "write_grid",
    "write_lines",
]

MAX_GRID_LINES = 5000
MAX_GRID_CHARACTERS = 1_200_000

T = TypeVar("T")


class Reading(NamedTuple):
    """One grid of a text."""

    results: dict[str, Any]
    """What each reader that fits it made of it, by the reader's name."""
    title: str
    settings: dict[str, str]


class Sheet(NamedTuple):
    readings: list[Reading]
    passed_over: list[int]
    """The numbers of the lines that are no row, title or comment."""


def read_grids(text: str, readers: Sequence[GridReader]) -> Sheet:
    """Every grid in a text. A reader that takes only a part of a grid loses it to another."""
    if text.count("\n") > MAX_GRID_LINES or len(text) > MAX_GRID_CHARACTERS:
        return Sheet([], [])
    lines, passed_over = undecorated(text)
    chosen = _largest(_patches(lines, readers))
    readings, first = [], 0
    for index, rivals in enumerate(chosen):
        patch, is_last = rivals[0], index == len(chosen) - 1
        end = len(lines) if is_last else chosen[index + 1][0].first
        around = Neighbourhood(patch, first, end, None if is_last else chosen[index + 1][0])
        if not isinstance(patch.result, AmbiguousInput):
            around.refuse_strays()  # A row that is missing explains a faulty board.
        if isinstance(patch.result, InvalidInput):
            raise patch.result
        above = around.notes_above()
        settings = {line: found for line in above if (found := SETTING.fullmatch(bare(line.text)))}
        title = _title([line for line in above if line not in settings], lines, index == 0)
        below = around.notes_below() if is_last else []
        passed_over += [
            line.number for line in above + below if line != title and line not in settings
        ]
        readings.append(
            Reading(
                {rival.reader.name: rival.result for rival in rivals},
                bare(title.text).removeprefix(TITLE_MARK) if title else "",
                {found[1]: found[2] for found in settings.values()},
            )
        )
        first = patch.last + 1
    return Sheet(readings, sorted(passed_over))


def find_grid(text: str, syntax: GridSyntax) -> Grid | None:
    """The one grid of a text, or None where it holds none."""
    readings = read_grids(text, [GridReader("", syntax, lambda grid: grid)]).readings
    if readings[1:]:
        raise InvalidInput(gettext("It holds {count} grids, and not one.", count=len(readings)))
    return replace(readings[0].results[""], title=readings[0].title) if readings else None


def write_grid(
    puzzles: Sequence[tuple[T, Credits]],
    rows_of: Callable[[T], list[str]],
    unsaid: Callable[[T], Mapping[str, str]] = lambda board: {},
) -> str:
    """Typed grids, each under its credits and the settings that it needs to read back."""
    paragraphs = []
    for board, credits in puzzles:
        heading = [f"{TITLE_MARK} {credits}"] if str(credits) else []
        settings = [f"{name}={value}" for name, value in unsaid(board).items()]
        paragraphs.append("\n".join([*heading, *settings, *rows_of(board), ""]))
    return "\n".join(paragraphs)


def write_lines(puzzles: Sequence[tuple[T, Credits]], line_of: Callable[[T], str]) -> str:
    """A format with a puzzle, and its credits, on each line."""
    return "".join(f"{credits.after(line_of(board))}\n" for board, credits in puzzles)


def _patches(lines: list[Line], readers: Sequence[GridReader]) -> list[Patch]:
    found: list[Patch] = []
    for way in ways_to_split(lines):
        in_cells = split(lines, way)
        for reader in readers:
            found += find_patches(in_cells, reader, way)
            if way == BY_CHARACTER and reader.syntax.inks:
                found += find_drawings(in_cells, reader)
    return found


def _largest(patches: list[Patch]) -> list[list[Patch]]:
    """From the top, the largest patches that don't touch, each with its equals of other readers."""
    chosen: dict[tuple[int, int, int], list[Patch]] = {}
    taken: set[int] = set()
    for patch in sorted(patches, key=lambda patch: (-patch.area, patch.is_faulty)):
        if rivals := chosen.get((patch.first, patch.last, patch.area)):
            if not patch.is_faulty and all(patch.reader is not other.reader for other in rivals):
                rivals.append(patch)
        elif taken.isdisjoint(range(patch.first - 1, patch.last + 2)):
            chosen[patch.first, patch.last, patch.area] = [patch]
            taken.update(range(patch.first, patch.last + 1))
    return [chosen[key] for key in sorted(chosen)]


def _title(notes: list[Line], lines: list[Line], is_first: bool) -> Line | None:
    """The top line of a text; further down, that of the paragraph nearest to the grid."""
    openers = [line for line in notes if is_filler(lines[line.place - 1].text)]
    return openers[-1] if openers and not is_first else next(iter(notes), None)
