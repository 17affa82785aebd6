"""Finding a typed grid in a text: rows of like cells, perhaps under a title.

A partly read grid is often still a valid puzzle, and the wrong one. So a row that is out of line
is an error, and is never passed over as if it were a title.
"""

import contextlib
import csv
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from puzzlewright.core.errors import AmbiguousInput, InvalidInput, quoted
from puzzlewright.core.values import Credits, Size
from puzzlewright.core.words import gettext

MAX_GRID_LINES = 5000
MAX_GRID_CHARACTERS = 1_200_000

T = TypeVar("T")

_DELIMITERS = "\t;,|"
_TITLE_MARK = "Title:"
_BANNER = re.compile(r"^#{3,}\n(?:#[^A-Za-z\n]*[A-Za-z].*\n)+#{3,}$", re.MULTILINE)
"""A comment between two rules of hashes, which would otherwise be rows of ink."""


@dataclass(frozen=True)
class GridSyntax:
    """What a kind's cells look like."""

    cell: str
    """A regular expression for one cell. If it matches the empty string, cells may be blank."""
    blank_rows: bool = False
    """Whether a board can have a whole row or column of blank cells."""


@dataclass(frozen=True)
class Grid:
    rows: tuple[tuple[str, ...], ...]
    title: str = ""

    @property
    def size(self) -> Size:
        return Size(len(self.rows[0]), len(self.rows))

    @property
    def cells(self) -> list[str]:
        return [cell for row in self.rows for cell in row]


class _Line(NamedTuple):
    number: int
    text: str
    cells: list[str]


def find_grid(text: str, syntax: GridSyntax) -> Grid | None:
    """The largest rectangle of like rows, or None where the text holds none."""
    if text.count("\n") > MAX_GRID_LINES or len(text) > MAX_GRID_CHARACTERS:
        return None
    lines = _BANNER.sub(lambda banner: "\n" * banner[0].count("\n"), text).split("\n")
    readings = [_Reading(lines, way, syntax) for way in _ways_to_split(text)]
    best = max(readings, key=lambda reading: reading.area)
    return best.grid() if best.area else None


def write_grid(puzzles: Sequence[tuple[T, Credits]], rows_of: Callable[[T], list[str]]) -> str:
    """A typed grid under its credits. Such a file holds one puzzle."""
    if len(puzzles) != 1:
        raise InvalidInput(
            gettext(
                "A grid file holds one puzzle, not {length}. Use `to=text`.", length=len(puzzles)
            )
        )
    board, credits = puzzles[0]
    heading = [f"{_TITLE_MARK} {credits}"] if str(credits) else []
    return "\n".join([*heading, *rows_of(board), ""])


def write_lines(puzzles: Sequence[tuple[T, Credits]], line_of: Callable[[T], str]) -> str:
    """A format with a puzzle, and its credits, on each line."""
    return "".join(f"{credits.after(line_of(board))}\n" for board, credits in puzzles)


def _ways_to_split(text: str) -> list[str]:
    """Delimiters, then " " for runs of spaces, then "" for a character a cell."""
    return [*(mark for mark in _DELIMITERS if mark in text), " ", ""]


def _split(line: str, way: str) -> list[str]:
    if way == " ":
        return line.split()
    if way == "":
        # A spreadsheet that holds a row in each cell of one column may quote or pad it.
        return list(line.strip(_DELIMITERS + " ").strip('"'))
    cells = line.split(way)
    if '"' in line:
        with contextlib.suppress(csv.Error):
            cells = next(csv.reader([line], delimiter=way, skipinitialspace=True), [])
    return [cell.strip() for cell in cells]


class _Reading:
    """The lines of a text, split in one way, and the best rectangle among them."""

    def __init__(self, lines: list[str], way: str, syntax: GridSyntax) -> None:
        self.syntax = syntax
        self.cell = re.compile(syntax.cell)
        self.lines = [
            _Line(number, line, _split(line, way))
            for number, line in enumerate(lines, 1)
            if line.strip() and not re.fullmatch(r"sep=.", line)
        ]
        if way.strip(" "):
            self._drop_margins()
        self.rows = self._largest_rectangle()
        self.area = sum(len(row.cells) for row in self.rows)

    def _fits(self, line: _Line) -> bool:
        return any(line.cells) and all(map(self.cell.fullmatch, set(line.cells)))

    def _drop_margins(self) -> None:
        """Take off the columns that are blank all the way down at either side."""
        fewest = 1 if self.syntax.blank_rows else 2
        rows = [
            line.cells
            for line in self.lines
            if len(filled := list(filter(None, line.cells))) >= fewest
            and all(map(self.cell.fullmatch, set(filled)))
        ]
        spans = [[place for place, cell in enumerate(row) if cell] for row in rows]
        if not spans:
            return
        left, right = min(span[0] for span in spans), max(span[-1] for span in spans) + 1
        if self.syntax.blank_rows and any(len(span) < right - left for span in spans):
            return  # Blanks among the cells mean something, so those at the sides may too.
        for line in self.lines:
            if not any(line.cells[:left] + line.cells[right:]):
                line.cells[:] = line.cells[left:right]

    def _largest_rectangle(self) -> list[_Line]:
        runs: list[list[_Line]] = [[]]
        for line in self.lines:
            if self._fits(line):
                if runs[-1] and len(runs[-1][0].cells) != len(line.cells):
                    runs.append([])
                runs[-1].append(line)
            elif not _is_filler(line):
                runs.append([])
        rectangles = [run for run in runs if len(run) > 1 and len(run[0].cells) > 1]
        return max(rectangles, key=lambda run: len(run) * len(run[0].cells), default=[])

    def grid(self) -> Grid:
        rows = self.rows
        if len(rows) > 2 and _is_title(rows[0], rows[1:]):
            rows = rows[1:]
        first, last = rows[0].number, rows[-1].number
        outside = [line for line in self.lines if not first <= line.number <= last]
        between = [
            line for line in self.lines if first < line.number < last and not self._fits(line)
        ]
        for line in outside + between:
            if self._has_a_bad_cell(line, rows) or _resembles(line, rows, self._fits(line)):
                raise InvalidInput(self._fault(line, len(rows[0].cells)))
        if self.syntax.blank_rows and not all(all(row.cells) for row in rows):
            rows = self._with_blank_rows(rows)
        above = [line for line in outside if line.number < first and not _is_filler(line)]
        title = above[0].text.strip(_DELIMITERS + ' "').removeprefix(_TITLE_MARK) if above else ""
        return Grid(tuple(tuple(row.cells) for row in rows), title)

    def _has_a_bad_cell(self, line: _Line, rows: list[_Line]) -> bool:
        """Whether it would be a row but for a cell or two, such as a spreadsheet's #DIV/0!."""
        good = [cell for cell in line.cells if cell and self.cell.fullmatch(cell)]
        is_split = len(line.cells) == len(rows[0].cells) and any(
            len(cell) > 1 for cell in line.cells
        )
        return is_split and len(good) * 2 > len(line.cells)

    def _fault(self, line: _Line, width: int) -> str:
        for cell in line.cells:
            if not self.cell.fullmatch(cell):
                return gettext(
                    "Line {number} has {cell}, which can't be a cell.",
                    number=line.number,
                    cell=quoted(cell),
                )
        return gettext(
            "Line {number} has {length} cells, but other rows have {width}.",
            number=line.number,
            length=len(line.cells),
            width=width,
        )

    def _with_blank_rows(self, rows: list[_Line]) -> list[_Line]:
        """Where a blank cell is an empty square, a row of them belongs to the board."""
        width = len(rows[0].cells)
        blanks = [line for line in self.lines if len(line.cells) == width and not any(line.cells)]
        whole = sorted(rows + blanks)
        if whole[0].number == rows[0].number and whole[-1].number == rows[-1].number:
            return whole
        if len(whole) == width and whole[-1].number - whole[0].number == width - 1:
            return whole
        raise AmbiguousInput(
            gettext(
                "The blank rows around the grid may or may not be part of the board. Type a "
                "dot in each empty cell."
            )
        )


def _is_filler(line: _Line) -> bool:
    """Whether a line that is no row is blank or a comment."""
    text = line.text.strip(_DELIMITERS + ' "')
    return not text or (text.startswith("#") and any(map(str.isalpha, text)))


def _shared(line: _Line, rows: list[_Line]) -> float:
    """The share of a line's characters that the rows use too."""
    known = set("".join("".join(row.cells) for row in rows))
    if any(map(str.isdigit, known)) and len(known) > 3:
        known |= set("0123456789")
    characters = "".join(line.cells)
    return sum(char in known for char in characters) / max(len(characters), 1)


def _reads_as_word(line: _Line, rows: list[_Line]) -> bool:
    """Whether a line is a word. A row of letters would repeat some, or carry on downwards."""
    word = line.text.strip(_DELIMITERS + ' "')
    if not word.isalpha() or len(word) != len(line.cells):
        return False
    commonest = Counter(cell for row in rows for cell in row.cells).most_common(1)[0][0]
    beneath = rows[0].cells if line.number < rows[0].number else rows[-1].cells
    alone = [
        letter
        for place, letter in enumerate(word)
        if letter != commonest
        and letter.lower() != "x"
        and word.count(letter) == 1
        and letter not in beneath[max(place - 1, 0) : place + 2]
    ]
    return len(alone) * 2 >= len(word)


def _is_title(line: _Line, rows: list[_Line]) -> bool:
    """Whether a top row that happens to fit the grid is really its title."""
    in_first_cell = len(line.cells[0]) > 2 and not any(line.cells[1:])
    return in_first_cell or line.text.startswith(_TITLE_MARK) or _reads_as_word(line, rows)


def _resembles(line: _Line, rows: list[_Line], fits: bool) -> bool:
    """Whether a line outside the rectangle is a mistyped row of it."""
    width = len(rows[0].cells)
    if _is_filler(line) or _is_title(line, rows):
        return False
    likeness = _shared(line, rows)
    if line.number > rows[-1].number and likeness == 1:
        return True
    near = abs(len(line.cells) - width) <= max(1, width // 3)
    return near and (fits or likeness >= 0.6)
