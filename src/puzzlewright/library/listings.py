"""Files with a puzzle on each line: plain lists, JSON lines, and tables with a column of them."""

import contextlib
import csv
import json
import re
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.grid.lines import DELIMITERS, SETTING
from puzzlewright.core.words import gettext
from puzzlewright.library.asking import Asked
from puzzlewright.library.puzzle import Puzzle, link_fragment, looks_like_text, parse, split_credits
from puzzlewright.protocol import Found

Entry = Puzzle | InvalidInput
"""A puzzle, or in its place the reason why that line couldn't be read."""

_SHORTEST_PUZZLE = 9
_WIDEST_TABLE = 60
_SEEDED_LINK = re.compile(r"\d+x\d+\w*#\w+")
_TABLE_RULE = re.compile(r"\|?(?: *:?-{2,}:? *\|)+(?: *:?-+:?)?")
_CREDIT_COLUMNS = {
    "title": "title",
    "name": "title",
    "author": "author",
    "by": "author",
    "licence": "licence",
    "license": "licence",
    "copyright": "notice",
    "notice": "notice",
}


class Header(NamedTuple):
    delimiter: str
    names: tuple[str, ...]


class Unread(NamedTuple):
    """A line that is yet to be parsed. That can be most of the work, so a worker may do it."""

    place: str
    line: str
    asked: Asked
    header: Header | None = None

    def read(self) -> Entry:
        entry = entry_in(self.line, self.asked, self.header) or InvalidInput(
            gettext("{line} is not a puzzle.", line=quoted(self.line.strip()))
        )
        return type(entry)(f"{self.place}: {entry}") if isinstance(entry, InvalidInput) else entry


def may_hold_entry(line: str) -> bool:
    text = line.strip(' \t,;"')
    return text not in ("", "sep=") and not text.startswith("#") and not _TABLE_RULE.fullmatch(text)


def unread_lines(lines: Iterator[str], name: str, asked: Asked) -> Iterator[Unread]:
    started, header = False, None
    for number, line in enumerate(lines, 1):
        if not may_hold_entry(line):
            continue
        if not started and entry_in(line, asked) is None:
            if named := _header(line):
                header = named
                continue
            if _is_heading(line):
                warnings.warn(
                    gettext("{name}, line {number}: taken as a title.", name=name, number=number),
                    stacklevel=1,
                )
                continue
        started = True
        place = gettext("{name}, line {number}", name=name, number=number)
        yield Unread(place, line, asked, header)


def read_line(line: str, asked: Asked) -> Puzzle | None:
    """A puzzle text, or a line of an outside format. None means that it is neither."""
    if looks_like_text(line):
        return asked.agreeing(parse(line))
    body, credits = split_credits(line)
    body, stated = body.strip(" \t\"'“”‘’`"), {}
    if "#" in body and (fragment := link_fragment(body)):
        if _SEEDED_LINK.fullmatch(fragment):
            raise InvalidInput(
                gettext("This link has only a random seed. Use the link by game ID instead.")
            )
        body = fragment
    rest, _, last = body.rpartition(" ")
    if rest and (setting := SETTING.fullmatch(last)):
        body, stated = rest, {setting[1]: setting[2]}
    for kind in asked.candidates():
        if (board := kind.read_line(body)) is not None:
            return asked.accept(kind, Found(board, credits), stated)
    return None


def entry_in(line: str, asked: Asked, header: Header | None = None) -> Entry | None:
    """The puzzle that a line is, or that one of its cells is."""
    if header and (entry := _under_header(line, asked, header)):
        return entry
    if entry := _in_json(line, asked) or _before_tab(line, asked):
        return entry
    whole = _entry(line, asked)
    if isinstance(whole, Puzzle) or (whole and not looks_like_text(line) and line[0] != '"'):
        return whole
    found = (_among(_cells(line, mark), line, asked) for mark in DELIMITERS if mark in line)
    in_cell = next(filter(None, found), None)
    return in_cell if isinstance(in_cell, Puzzle) else whole or in_cell


def _entry(text: str, asked: Asked) -> Entry | None:
    try:
        return read_line(text, asked)
    except InvalidInput as error:
        return error


def _in_json(line: str, asked: Asked) -> Entry | None:
    """The puzzle of a line that `--json` printed."""
    if line.lstrip().startswith("{"):
        with contextlib.suppress(ValueError, RecursionError):
            named = {key: text for key, text in json.loads(line).items() if isinstance(text, str)}
            return _credited(_entry(named.get("puzzle", ""), asked), named.items())
    return None


def _before_tab(line: str, asked: Asked) -> Puzzle | None:
    """A text whose list has commas ends at a tab, and a number after that is another column."""
    if "\t" in line and re.search(r",\d+\t\d", split_credits(line)[0]):
        entry = _among(_cells(line, "\t"), line, asked)
        return entry if isinstance(entry, Puzzle) else None
    return None


def _cells(line: str, delimiter: str) -> list[str]:
    with contextlib.suppress(csv.Error):
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
        return [cell.strip() for cell in cells] if 1 < len(cells) <= _WIDEST_TABLE else []
    return []


def _among(cells: list[str], line: str, asked: Asked) -> Entry | None:
    """The puzzle in a table's row. One cell of a text that was cut at its commas is no puzzle."""
    found = []
    for cell, following in zip(cells, [*cells[1:], ""], strict=False):
        if len(cell) < _SHORTEST_PUZZLE or (entry := _entry(cell, asked)) is None:
            continue
        if following and re.search(re.escape(cell) + r" *[,;]", line) and "," not in cell:
            ends_in_list = following[0].isdigit() and re.search(r"[:/]\d{1,3}[a-z]?$", cell)
            if ends_in_list or isinstance(_entry(f"{cell}:{following}", asked), Puzzle):
                return None
        found.append(entry)
    if sum(isinstance(entry, Puzzle) for entry in found) > 1:
        return InvalidInput(gettext("It has several puzzles. Put each on a line of its own."))
    return min(found, key=lambda entry: isinstance(entry, InvalidInput), default=None)


def _under_header(line: str, asked: Asked, header: Header) -> Entry | None:
    cells = _cells(line, header.delimiter)
    if len(cells) != len(header.names):
        return None
    named = list(zip(header.names, cells, strict=True))
    # An answer, or a note that quotes a puzzle, may be in another column.
    own = [cell for name, cell in named if name in ("puzzle", "board")]
    return _credited(_entry(own[0], asked) if own else _among(cells, line, asked), named)


def _credited(entry: Entry | None, named: Iterable[tuple[str, str]]) -> Entry | None:
    if not isinstance(entry, Puzzle):
        return entry
    credits = {
        _CREDIT_COLUMNS[name]: cell for name, cell in named if cell and name in _CREDIT_COLUMNS
    }
    return replace(entry, credits=replace(entry.credits, **credits))


def _header(line: str) -> Header | None:
    """The names of a table's columns."""
    for delimiter in DELIMITERS:
        names = tuple(cell.lower() for cell in _cells(line, delimiter))
        is_wordy = all(re.fullmatch(r"(?:[^\W\d][\w .()-]{0,14}|#)?", name) for name in names)
        if is_wordy and len(set(names) - {""}) > 1:
            return Header(delimiter, names)
    return None


def _is_heading(line: str) -> bool:
    """Whether a line above the puzzles is a title, or the name of their one column."""
    if re.search(r"\w:\w|\dx\d+[,;]|[^\s,;]{16}|^[\W\d]{12}", line):
        return False
    cells = {cell.strip(' "') for cell in re.split(r"[,;\t|]", line.lower())}
    if cells & {"puzzle", "puzzles", "board"} or line.split()[:2] == ["moves", "board"]:
        return True
    return not line.strip(' "')[0].islower()
