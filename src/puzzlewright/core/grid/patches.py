"""The rectangles of a text that a reader could take.

A *row* is a line whose cells fit the reader. A *block* is rows of one width with nothing between
them, and a *chain* is blocks with little between them: one grid with gaps in it, or several grids.
A *patch* is what a reader made of one such grid.
"""

import itertools
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from puzzlewright.core.errors import AmbiguousInput, InvalidInput
from puzzlewright.core.grid.lines import (
    TITLE_MARK,
    Line,
    bare,
    is_filler,
)
from puzzlewright.core.grid.values import Grid, GridReader
from puzzlewright.core.words import gettext

Rows = list[Line]


@dataclass(frozen=True)
class Patch:
    reader: GridReader
    rows: Rows
    lines: list[Line]
    """All of the text, split in the way of the rows."""
    result: Any
    """What the reader gave, or the `InvalidInput` that it raised."""

    @property
    def first(self) -> int:
        return self.rows[0].place

    @property
    def last(self) -> int:
        return self.rows[-1].place

    @property
    def area(self) -> int:
        return len(self.rows) * len(self.rows[0].cells)

    @property
    def is_faulty(self) -> bool:
        return isinstance(self.result, InvalidInput)


def find_patches(lines: list[Line], reader: GridReader, way: str) -> Iterator[Patch]:
    """Among lines that were split in this way."""
    return _Search(lines, reader, delimited=bool(way.strip(" "))).patches()


def reads_as_title(line: Line, neighbours: Rows, commonest: str) -> bool:
    """Whether a line is a title, even if its cells fit."""
    in_first_cell = line.cells and len(line.cells[0]) > 2 and not any(line.cells[1:])
    if line.text.startswith(TITLE_MARK) or (in_first_cell and line.cells[1:]):
        return True
    word = bare(line.text)
    if not word.isalpha() or len(word) != len(line.cells):
        return False
    # A row of letters would repeat some, or carry them on into the next row.
    alone = [
        letter
        for place, letter in enumerate(word)
        if letter != commonest
        and letter.lower() != "x"
        and word.count(letter) == 1
        and not any(letter in row.cells[max(place - 1, 0) : place + 2] for row in neighbours)
    ]
    return len(alone) * 2 >= len(word)


class _Search:
    """One reader's search of the lines, split in one way."""

    def __init__(self, lines: list[Line], reader: GridReader, delimited: bool) -> None:
        self.reader, self.delimited = reader, delimited
        self.cell = re.compile(reader.syntax.cell)
        self.lines = self._without_margins(lines) if delimited else lines

    def patches(self) -> Iterator[Patch]:
        for chain in self._chains():
            rows = self._without_margins(chain) if self.delimited else chain
            if all(self.cell.fullmatch(cell) for row in rows for cell in set(row.cells)):
                yield from self._divided(self._with_blank_rows(rows))

    def _fits(self, line: Line) -> bool:
        filled = set(line.cells) - {""}
        return bool(filled) and all(map(self.cell.fullmatch, filled))

    def _without_margins(self, lines: list[Line]) -> list[Line]:
        """Take off the columns that are blank all the way down at either side."""
        fewest = 1 if self.reader.syntax.blank_rows else 2
        rows = [line.cells for line in lines if self._fits(line)]
        spans = [[place for place, cell in enumerate(row) if cell] for row in rows]
        spans = [span for span in spans if len(span) >= fewest]
        if not spans:
            return lines
        left, right = min(span[0] for span in spans), max(span[-1] for span in spans) + 1
        if self._blanks_are_cells([row[left:right] for row in rows]):
            return lines
        return [
            line
            if any(line.cells[:left] + line.cells[right:])
            else line._replace(cells=line.cells[left:right])
            for line in lines
        ]

    def _blanks_are_cells(self, rows: list[tuple[str, ...]]) -> bool:
        """Whether the rows have no mark for an empty cell, so that blanks around them may count."""
        marks = set().union(*rows)
        return self.delimited and self.reader.syntax.blank_rows and ("" in marks or len(marks) < 2)

    def _rows(self) -> Rows:
        fitting = [line for line in self.lines if len(line.cells) > 1 and self._fits(line)]
        counts = Counter(itertools.chain.from_iterable(line.cells for line in fitting))
        commonest = max(counts, key=counts.__getitem__, default="")
        rows = []
        for at, line in enumerate(fitting):
            beside = fitting[max(at - 1, 0) : at + 2]
            neighbours = [other for other in beside if 0 < abs(other.place - line.place) <= 2]
            if not reads_as_title(line, neighbours, commonest):
                rows.append(line)
        return rows

    def _chains(self) -> list[Rows]:
        chains: list[Rows] = []
        earlier: Rows = []
        for block in _blocks(self._rows()):
            if earlier and self._are_linked(earlier, block):
                chains[-1] += block
            else:
                chains.append(list(block))
            earlier = block
        return chains

    def _are_linked(self, earlier: Rows, later: Rows) -> bool:
        if len(earlier[0].cells) != len(later[0].cells):
            return False
        between = self.lines[earlier[-1].place + 1 : later[0].place]
        # A lone row is no grid, so what parts it from the others is likely a mistyped row.
        is_lone = min(len(earlier), len(later)) == 1 and not self._blanks_are_cells(
            [row.cells for row in earlier + later]
        )
        return (is_lone and len(between) == 1) or all(is_filler(line.text) for line in between)

    def _with_blank_rows(self, rows: Rows) -> Rows:
        """Where a blank cell is an empty square, a row of them belongs to the board."""
        if not self._blanks_are_cells([row.cells for row in rows]):
            return rows

        def is_blank(line: Line) -> bool:
            return len(line.cells) == len(rows[0].cells) and not any(line.cells)

        first, last = rows[0].place, rows[-1].place
        above = itertools.takewhile(is_blank, reversed(self.lines[:first]))
        below = itertools.takewhile(is_blank, self.lines[last + 1 :])
        return sorted([*above, *rows, *filter(is_blank, self.lines[first:last]), *below])

    def _divided(self, rows: Rows) -> list[Patch]:
        """A chain as several grids if each of them is sound, and otherwise as one."""
        parts = _parts(rows)
        if not parts[1:]:
            return list(filter(None, [self._read(rows)]))
        apart = [self._read(part) for part in parts if part[1:]]
        are_sound = bool(apart) and all(patch and not patch.is_faulty for patch in apart)
        whole = None if are_sound and apart[1:] else self._read(rows)
        are_likelier = are_sound or (apart[1:] and all(apart))
        if whole and not (whole.is_faulty and are_likelier):
            return [whole]
        return list(filter(None, apart))

    def _read(self, rows: Rows) -> Patch | None:
        if len(rows) < 2 or len(rows[0].cells) < 2:
            return None
        patch = read_patch(self.reader, rows, self.lines)
        if rows[0].is_header and (not any(rows[0].cells) or not patch or patch.is_faulty):
            below = self._read(rows[1:])
            if not any(rows[0].cells) or (below and not below.is_faulty):
                return below
        is_square = len(rows) == len(rows[0].cells)
        if patch and not (is_square or (any(rows[0].cells) and any(rows[-1].cells))):
            doubt = AmbiguousInput(
                gettext(
                    "The blank rows around the grid may or may not be part of the board. Type a "
                    "dot in each empty cell."
                )
            )
            return Patch(self.reader, rows, self.lines, doubt)
        return patch


def read_patch(reader: GridReader, rows: Rows, lines: list[Line]) -> Patch | None:
    try:
        result = reader.read(Grid(tuple(row.cells for row in rows)))
    except InvalidInput as error:
        result = error
    return None if result is None else Patch(reader, rows, lines, result)


def _blocks(rows: Rows, spacing: int = 1) -> list[Rows]:
    blocks: list[Rows] = []
    for row in rows:
        last = blocks[-1][-1] if blocks else None
        if last and row.place - last.place <= spacing and len(row.cells) == len(last.cells):
            blocks[-1].append(row)
        else:
            blocks.append([row])
    return blocks


def _parts(rows: Rows) -> list[Rows]:
    """A chain, cut wherever its rows are further apart than the nearest two."""
    steps = (later.place - earlier.place for earlier, later in itertools.pairwise(rows))
    return _blocks(rows, min(steps, default=1))
