"""Grids that are drawn in one mark, with a space for each empty cell."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace

from puzzlewright.core.errors import AmbiguousInput
from puzzlewright.core.grid.lines import Line
from puzzlewright.core.grid.patches import Patch, Rows, read_patch
from puzzlewright.core.grid.values import GridReader
from puzzlewright.core.words import gettext


def find_drawings(lines: list[Line], reader: GridReader) -> Iterator[Patch]:
    allowed = {" ", *reader.syntax.inks}
    runs = itertools.groupby(lines, lambda line: bool(line.text) and set(line.text) <= allowed)
    drawings = [rows for is_drawn, run in runs if is_drawn and (rows := _trimmed(list(run)))]
    for rows in drawings:
        if not _is_drawing(rows, lines, reader):
            continue
        if patch := read_patch(reader, _in_cells(rows), lines):
            doubt = _doubt(rows, lines, drawings)
            yield replace(patch, result=AmbiguousInput(doubt)) if doubt else patch


def _is_ragged(rows: Rows) -> bool:
    return len({len(row.text) for row in rows}) > 1


def _trimmed(rows: Rows) -> Rows:
    """Without the lines of spaces at either end, unless they are as wide as all the others."""
    inked = [at for at, row in enumerate(rows) if row.text.strip()]
    if not inked:
        return []
    return rows[inked[0] : inked[-1] + 1] if _is_ragged(rows) else rows


def _is_drawing(rows: Rows, lines: list[Line], reader: GridReader) -> bool:
    texts = {row.text for row in rows}
    beside = lines[max(rows[0].place - 1, 0) : rows[0].place] + lines[rows[-1].place + 1 :][:1]
    marks = [set(line.text) - {" "} for line in beside]
    # Beside rows that have a mark for an empty cell, these are only the solid rows.
    is_part = any(
        used and all(re.fullmatch(reader.syntax.cell, mark) and not mark.isdigit() for mark in used)
        for used in marks
    )
    is_solid = len(texts) == 1 and re.fullmatch(r" *\S( \S)* ?", rows[0].text)
    return (
        len(rows) > 1
        and len(set("".join(texts))) == 2
        and " " in "".join(texts)
        and not (is_part or is_solid)
    )


def _in_cells(rows: Rows) -> Rows:
    """Short rows are padded. A margin on one side alone is an indent, or trailing spaces."""
    ends, starts = ({row.text[at] for row in rows} for at in (-1, 0))
    is_padded = not _is_ragged(rows) and " " in ends and (len(ends) > 1 or starts == {" "})
    texts = [row.text if is_padded else row.text.rstrip() for row in rows]
    indent = 0 if is_padded else min(len(text) - len(text.lstrip()) for text in texts if text)
    width = max(map(len, texts))
    return [
        row._replace(cells=tuple(cell.strip() for cell in text.ljust(width)[indent:]))
        for row, text in zip(rows, texts, strict=True)
    ]


def _doubt(rows: Rows, lines: list[Line], drawings: list[Rows]) -> str:
    columns = {at for row in rows for at, mark in enumerate(row.text) if mark != " "}
    if len(columns) > 1 and len({at % 2 for at in columns}) == 1:
        return gettext(
            "The spaces from line {number} may be empty cells, or only part the cells. Type a dot "
            "in each empty cell.",
            number=rows[0].number,
        )
    for other in drawings:
        between = (
            lines[rows[-1].place + 1 : other[0].place] + lines[other[-1].place + 1 : rows[0].place]
        )
        is_trimmed = _is_ragged(rows) or _is_ragged(other)
        if between and is_trimmed and not any(line.text for line in between):
            return gettext(
                "Line {number} may be an empty row, or part two pictures. Type a dot in each "
                "empty cell.",
                number=between[0].number,
            )
    return ""
