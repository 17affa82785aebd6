"""The lines of a text without their decoration, and the ways to split them into cells."""

import contextlib
import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from puzzlewright.core.errors import AmbiguousInput
from puzzlewright.core.words import gettext

DELIMITERS = "\t;,|"
BY_WORD, BY_CHARACTER = " ", ""
TITLE_MARK = "Title:"
SETTING = re.compile(r"([a-z_]+)=(\S+)")
"""What a format leaves unsaid, such as `red=X`: a line above a grid, or the end of a line."""

_BANNER = re.compile(r"^#{3,}\n(?:#+ +(?![Xx#]\W)[^\W\d_].*\n)+#{3,}$", re.MULTILINE)
"""A comment between two rules of hashes, which would otherwise be rows of ink."""
_BORDER = re.compile(r"(?=.*[|+])(?=.*(?:[-=]{2}|:-|-:|\+-\+))[-=+|: ]+")
"""The line under a Markdown table's header, or around a drawn table's cells."""
_SHORT_BORDER = re.compile(r"\|(?: ?- ?\|)+")
_RULE = re.compile(r"([-_*=~])\1{2,}")
_BRACKETED = re.compile(r"(?:\w+ ?= ?)?(?:[\w.]*array\()?(\[.*|\([\d(].*)|([\])]+[,;]?)")
_STYLE_SELECTORS = dict.fromkeys((0xFE0E, 0xFE0F))


class Line(NamedTuple):
    place: int
    """Its index among the lines that are kept."""
    number: int
    """In the file, from 1."""
    text: str
    cells: tuple[str, ...] = ()
    is_header: bool = False
    """Whether it heads a table, and so may hold the labels of its columns."""


def bare(text: str) -> str:
    """Without a spreadsheet's padding and quotes."""
    return text.strip(DELIMITERS + ' "')


def is_filler(text: str) -> bool:
    """Whether a line is blank, or starts as a comment does and is not all marks."""
    text = bare(text)
    return not text or (text.startswith("#") and any(map(str.isalpha, text)))


def undecorated(text: str) -> tuple[list[Line], list[int]]:
    """The lines without banners, borders, brackets and rules; and the rules that may be rows."""
    text = _BANNER.sub(lambda banner: "\n" * banner[0].count("\n"), text)
    typed = text.translate(_STYLE_SELECTORS).split("\n")
    lines: list[Line] = []
    doubtful = []
    for at, line in enumerate(typed):
        if _is_border(typed, at):
            if lines and not (lines[1:] and "|" in lines[-2].text):
                lines[-1] = lines[-1]._replace(is_header="|" in lines[-1].text)
            continue
        if _RULE.fullmatch(bare(line)) and _is_rule(typed, at):
            if not _is_underline(typed, at) and len(_line(typed, at + 1)) == len(bare(line)):
                doubtful.append(at + 1)
            line = ""
        for row in _unbracketed("" if re.fullmatch(r"sep=.", line) else line):
            lines.append(Line(len(lines), at + 1, row))
    return lines, doubtful


def ways_to_split(lines: list[Line]) -> list[str]:
    used = [mark for mark in DELIMITERS if any(mark in line.text for line in lines)]
    return [*used, BY_WORD, BY_CHARACTER]


def split(lines: list[Line], way: str) -> list[Line]:
    barred = [line.text.strip() for line in lines if "|" in line.text]
    is_framed = way == "|" and all(
        text[0] == text[-1] == "|" or text.startswith(TITLE_MARK) for text in barred
    )
    inside = slice(1, -1) if is_framed else slice(None)
    in_cells = [line._replace(cells=tuple(_cells(line.text, way)[inside])) for line in lines]
    if way == BY_WORD:
        return [
            _with_hole(line, in_cells[max(at - 1, 0) : at + 2]) for at, line in enumerate(in_cells)
        ]
    return in_cells


def _with_hole(line: Line, nearby: list[Line]) -> Line:
    """Among numbers that stand in columns, spaces in the place of one are an empty cell."""
    for full in nearby:
        is_one_longer = len(set(full.cells)) == len(full.cells) == len(line.cells) + 1 > 2
        if is_one_longer and re.fullmatch(r"[\d ]+", full.text + line.text):
            under = [line.text[slice(*word.span())] for word in re.finditer(r" *\d+", full.text)]
            cells = tuple(map(str.strip, under))
            if all(under) and tuple(filter(None, cells)) == line.cells:
                return line._replace(cells=cells)
    return line


def _cells(text: str, way: str) -> list[str]:
    if way == BY_WORD:
        return text.split()
    if way == BY_CHARACTER:
        # A spreadsheet that holds a row in each cell of one column may quote or pad it.
        return list(bare(text))
    cells = text.split(way)
    if '"' in text:
        with contextlib.suppress(csv.Error):
            cells = next(csv.reader([text], delimiter=way, skipinitialspace=True), [])
    return [cell.strip() for cell in cells]


def _unbracketed(text: str) -> Iterator[str]:
    """The rows in a line of a program's list, such as `[[1, 2], [3, 0]]`."""
    listed = _BRACKETED.fullmatch(text.strip())
    if not listed:
        yield text
        return
    for row in re.split(r"[\])] ?,? ?[\[(]", listed[1] or ""):
        yield re.sub(r"""["']""", "", row.strip("[](),; "))


def _line(typed: list[str], at: int) -> str:
    return bare(typed[at]) if 0 <= at < len(typed) else ""


def _is_border(typed: list[str], at: int) -> bool:
    text = typed[at].strip()
    if _SHORT_BORDER.fullmatch(text):
        # It could as well be a row of empty cells, if other rows have those.
        nearby = typed[max(at - 1, 0) : at] + typed[at + 1 : at + 50]
        is_second = at > 0 and "|" in typed[at - 1] and not (at > 1 and "|" in typed[at - 2])
        return is_second and not any("|" in other and "-" in other for other in nearby)
    return len(text) < 5000 and _BORDER.fullmatch(text) is not None


def _is_underline(typed: list[str], at: int) -> bool:
    """Whether it is just as long as a title above it."""
    title = _line(typed, at - 1)
    is_title = re.search(r"[^\W\d_xX]", title) and _line(typed, at)[0] not in title
    above = _line(typed, at - 2)
    opens = len(above) != len(title) or is_filler(above) or _line(typed, at)[0] in "=~"
    return bool(is_title) and opens and len(title) == len(_line(typed, at))


def _is_rule(typed: list[str], at: int) -> bool:
    """Whether a line of one mark, such as `-----`, is a rule and not a row."""
    text = _line(typed, at)
    mark, neighbours = text[0], (_line(typed, at - 1), _line(typed, at + 1))
    is_underline = _is_underline(typed, at)
    rows = _like_lines(typed, at, 1) + ([] if is_underline else _like_lines(typed, at, -1))
    is_alone = not rows and (is_underline or not any(mark in other for other in neighbours))
    if mark in "=~" or is_alone:
        return True
    marks = set("".join(rows))
    if mark not in marks:
        return is_underline or len(marks) > 1
    if is_underline:
        raise AmbiguousInput(
            gettext(
                "Line {number} could be a row, or the title's underline. Take out the underline, "
                "or put a blank line under the title.",
                number=at + 1,
            )
        )
    return False


def _like_lines(typed: list[str], at: int, step: int) -> list[str]:
    """The lines of its own length that follow it in one direction, past any blank ones."""
    found = []
    for other in range(at + step, len(typed) if step > 0 else -1, step)[:200]:
        text = _line(typed, other)
        if len(text) == len(_line(typed, at)) and not re.search(r"[a-np-wyz]{3}", text):
            found.append(text)
        elif text:
            break
    return found
