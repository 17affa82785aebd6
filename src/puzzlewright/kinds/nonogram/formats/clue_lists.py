"""Plain lists of clues: JSON, Wilk's `.nin`, and Olšák's `.mk` and `.g`."""

import json
import re
from string import ascii_lowercase
from typing import Any

from puzzlewright.core.errors import InvalidInput, blaming, quoted
from puzzlewright.core.values import Credits, Size
from puzzlewright.core.words import gettext
from puzzlewright.kinds.nonogram import formats, rules
from puzzlewright.kinds.nonogram.rules import Board
from puzzlewright.kinds.nonogram.solve.lines import room_needed
from puzzlewright.protocol import Found

_JSON = re.compile(r'\s*(?:\[\s*)?\{.*"rows?(?:_?clues)?"\s*:', re.DOTALL | re.IGNORECASE)
_SIDES = re.compile(r"\s*([0-9]{1,4})[ \t]+([0-9]{1,4})[ \t]*\n([0-9 \t,\n#]*)")
_SECTION_MARK = re.compile(r"^:.*\n?", re.MULTILINE)
_COLOUR_MARK = re.compile(r"^#[dD].*$", re.MULTILINE)
_DECLARATION = re.compile(r"^[ \t]*(\S):.[ \t]+(\S+)", re.MULTILINE)
_G_CLUES = re.compile(r"(?:[0-9]+[^\s0-9,]?(?![^\s,])|[\s,])*+")


def read_json(text: str) -> list[Found[Board]] | None:
    """An object with `rows` and `columns`, or a list of them."""
    if not _JSON.match(text):
        return None
    try:
        document = json.loads(text, parse_float=lambda number: number.removesuffix(".0"))
    except (ValueError, RecursionError) as error:
        raise InvalidInput(gettext("The JSON is damaged: {error}.", error=error)) from None
    if isinstance(document, dict):
        return [_from_object(document)]
    found = []
    for number, item in enumerate(document, 1):
        with blaming(gettext("Puzzle {number}", number=number)):
            found.append(_from_object(item))
    return found


def _from_object(item: Any) -> Found[Board]:
    keys = _keys(item)
    keys |= _keys(keys.get("clues"))
    rows = _json_clues(keys, "rows", "row")
    columns = _json_clues(keys, "columns", "cols", "column", "col")
    width, height = keys.get("width", len(columns)), keys.get("height", len(rows))
    if not (isinstance(width, int) and isinstance(height, int)):
        raise InvalidInput(gettext("The width and the height must be whole numbers."))
    names = ("title", "name"), ("author", "by"), ("licence", "license"), ("copyright",)
    words = (next((keys[key] for key in either if key in keys), "") for either in names)
    credits = Credits(*(word if isinstance(word, str) else "" for word in words))
    return Found(formats.with_colours(Size(width, height), rows, columns, {}), credits)


def _keys(item: Any) -> dict[str, Any]:
    pairs = item.items() if isinstance(item, dict) else ()
    return {re.sub(r"(?<=.)_?clues$", "", key.lower()): value for key, value in pairs}


def _json_clues(keys: dict[str, Any], name: str, *other_names: str) -> list[str]:
    clues = next((keys[key] for key in (name, *other_names) if key in keys), None)
    if not isinstance(clues, list):
        raise InvalidInput(
            gettext('The JSON needs a list such as "{key}": [[2, 1], [], [3]].', key=name)
        )
    return [
        _joined(" ".join(map(str, clue)) if isinstance(clue, list) else str(clue)) for clue in clues
    ]


def read_sized(text: str) -> list[Found[Board]] | None:
    """`.nin` has the width first. `.mk` has the height first, and `#` before the columns."""
    match = _SIDES.fullmatch(text)
    if not match or match[3].count("#") > 1:
        return None
    first, second = int(match[1]), int(match[2])
    if "#" in match[3]:
        above, below = re.split(r"\n?[ \t]*#[ \t]*\n?", match[3])
        rows, columns = _counted(above, first), _counted(below, second)
        return [Found(rules.from_clues(Size(second, first), rows, columns))]
    clues = _counted(match[3], first + second)
    # A grid of numbers may start in the same way, but its rows don't fit as clues.
    if len(clues) != first + second or not (first and second):
        return None
    try:
        board = rules.from_clues(Size(first, second), clues[:second], clues[second:])
    except InvalidInput:
        return None
    fits = all(room_needed(clue) <= max(board.size) for clue in board.clues)
    return [Found(board)] if fits else None


def _counted(text: str, count: int) -> list[str]:
    """A blank line is an empty clue, unless the other lines are enough without it."""
    lines = [_joined(line) for line in text.split("\n")]
    written = [line for line in lines if line]
    return lines[:count] if len(written) < count and not any(lines[count:]) else written


def read_g(text: str) -> list[Found[Board]] | None:
    """Perhaps colours under `#d`, and then the rows and the columns, each under a `:` line."""
    head, *sections = _SECTION_MARK.split(text, maxsplit=3)
    if len(sections) < 2 or not all(
        _G_CLUES.fullmatch(part) and part.strip() for part in sections[:2]
    ):
        return None
    if re.search(r"^#[tT]\s*$", head, re.MULTILINE):
        raise InvalidInput(gettext("It is a triddler. Only grids of squares can be read."))
    if not sections[2:]:
        sections[1] = sections[1].rstrip() + "\n"
    comment, *declared = _COLOUR_MARK.split(head, maxsplit=1)
    rows, columns = ([_joined(line) for line in part.split("\n")[:-1]] for part in sections[:2])
    inks = {mark: name for mark, name in _DECLARATION.findall("".join(declared)) if mark != "0"}
    lines = [line for line in comment.split("\n") if line.strip()]
    credits = Credits(lines[0].lstrip("# ") if len(lines) == 1 else "")
    return [Found(_in_g_colours(rows, columns, inks), credits)]


def _in_g_colours(rows: list[str], columns: list[str], inks: dict[str, str]) -> Board:
    """Any character may follow a length. A length with none has the ink that is declared as 1."""
    size, run = Size(len(columns), len(rows)), re.compile(r"(?<![0-9])([1-9][0-9]*)([^0-9,]?)")
    used = {mark or "1" for _, mark in run.findall(",".join(rows + columns))}
    if used <= {"1"}:
        return rules.from_clues(size, rows, columns)
    if unknown := sorted(used - {"1", *inks}):
        raise InvalidInput(
            gettext("The colour {unknown} is used but never declared.", unknown=quoted(unknown[0]))
        )
    if len(used) > len(ascii_lowercase):
        raise InvalidInput(gettext("It has more than 26 colours."))
    spare = (letter for letter in ascii_lowercase if letter not in used)
    letters = {mark: mark if mark in ascii_lowercase else next(spare) for mark in sorted(used)}
    across, down = (
        [run.sub(lambda found: found[1] + letters[found[2] or "1"], clue) for clue in clues]
        for clues in (rows, columns)
    )
    colours = {letter: _rgb(inks.get(mark, "black")) for mark, letter in letters.items()}
    return rules.from_clues(size, across, down, formats.palette_of(colours))


def _rgb(name: str) -> str | None:
    from PIL import ImageColor

    try:
        return bytes(ImageColor.getrgb(name)[:3]).hex()
    except ValueError:
        return None


def _joined(clue: str) -> str:
    return ",".join(re.findall(r"[^\s,]+", clue))
