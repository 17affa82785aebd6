"""The `.non` format: keys, then a line for each clue. A bundle has `====` between its puzzles."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from puzzlewright.core.errors import AmbiguousInput, InvalidInput, quoted
from puzzlewright.core.values import Credits, Size
from puzzlewright.core.words import gettext, ngettext
from puzzlewright.kinds.nonogram import formats, rules
from puzzlewright.kinds.nonogram.rules import BLANK, OPEN, Board, Palette, State
from puzzlewright.protocol import Found

_SIGN = re.compile(
    r'^[ \t"]{0,9}(rows|columns|cols|goal|width|height)\b[ \t,;:=]{0,9}(?:$|["\d])', re.I | re.M
)
_DIVIDER = re.compile(r"^[ \t]{0,9}={4,}[ \t,;]*$", re.MULTILINE)
_KEY = re.compile(r'([A-Za-z][^\s,;:="]*)[ \t,;:=]*(.*)')
_CLUE = re.compile(r'[\[("]|\W*\d[^A-Za-z]*$|\d')
_MARKS_AFTER_A_RUN = re.compile(r"(?<=\d)([a-z]?)[^\d,]*(?=,|$)")
_SPDX_CODE = re.compile(r"[A-Za-z0-9.+-]+")
_SPELLINGS = {"colour": "color", "licence": "license", "author": "by", "cols": "columns"}
_SECTIONS = ("rows", "columns", "goal")
_CREDIT_KEYS = ("title", "by", "license", "copyright")
_KEYS = (*_SECTIONS, *_CREDIT_KEYS, "width", "height", "color")
_PADDING = " \t,;"
_MOST_LINES = 20 * rules.LARGEST_SIDE
_LONGEST_CLUE = 3 * rules.LARGEST_SIDE


@dataclass
class _Entry:
    """A key, the rest of its line, and the lines below it."""

    number: int
    value: str
    lines: list[str] = field(default_factory=list)
    later: list[str] = field(default_factory=list)
    """Those past an unknown key, which may be more of its own or that key's."""


def read(text: str) -> list[Found[Board]] | None:
    if len({sign.lower() for sign in _SIGN.findall(text)}) < 2:
        return None
    found, first_line = [], 1
    parts = _DIVIDER.split(text)
    for part in parts:
        try:
            if part.strip(_PADDING + "\n"):
                found.append(_read_puzzle(part, first_line))
        except InvalidInput as error:
            raise (
                type(error)(gettext("Puzzle {length}: {error}", length=len(found) + 1, error=error))
                if parts[1:]
                else error
            ) from None
        first_line += part.count("\n")
    return found


def write(puzzles: Sequence[tuple[Board, Credits]]) -> str:
    return "====\n".join("\n".join(_lines(board, credits)) + "\n" for board, credits in puzzles)


def _lines(board: Board, credits: Credits) -> Iterator[str]:
    for key, value in zip(_CREDIT_KEYS, vars(credits).values(), strict=True):
        if key == "license" and _SPDX_CODE.fullmatch(value):
            yield f"{key} {value}"
        elif value:
            yield f'{key} "{html.escape(value, quote=False).replace(chr(34), "&quot;")}"'
    yield from (f"color {letter} #{rgb}" for letter, rgb in board.palette)
    yield from (f"width {board.size.width}", f"height {board.size.height}")
    yield from ("", "rows", *map(board.clue_text, board.rows))
    yield from ("", "columns", *map(board.clue_text, board.columns))
    if board.drawn is not None:
        marks = ["0", *(board.letter(ink) or "1" for ink in board.inks)]
        yield from ("", f'goal "{"".join(marks[ink] for ink in board.drawn)}"')


def _read_puzzle(text: str, first_line: int) -> Found[Board]:
    entries, colours = _entries(text, first_line)
    words = (_unquoted(entries[key].value) if key in entries else "" for key in _CREDIT_KEYS)
    credits = Credits(*map(html.unescape, words))
    size = Size(_side(entries, "width", "columns"), _side(entries, "height", "rows"))
    rules.require_size(size)
    goal = entries.get("goal")
    marks = re.sub(r'[\s,;"]', "", goal.value + "".join(goal.lines)).lower() if goal else ""
    if marks and "rows" not in entries and "columns" not in entries:
        if len(marks) != size.area:
            raise InvalidInput(
                gettext(
                    "The goal has {length:,} cells, not {area:,}.",
                    length=len(marks),
                    area=size.area,
                )
            )
        palette = formats.palette_of(dict(colours))
        picture = _picture(marks, palette)
        if OPEN in picture:
            raise InvalidInput(
                gettext(
                    "The goal has {marks}, no listed colour.",
                    marks=quoted(marks[picture.index(OPEN)]),
                )
            )
        return Found(formats.from_drawing(size, picture, palette), credits)
    board = formats.with_colours(
        size, _clues(entries, "rows", size.height), _clues(entries, "columns", size.width), colours
    )
    return formats.with_goals(board, credits, [_picture(marks, board.palette)] if marks else [])


def _entries(text: str, first_line: int) -> tuple[dict[str, _Entry], dict[str, str]]:
    """The known keys, and the colour of each letter."""
    entries: dict[str, _Entry] = {}
    colours: dict[str, str] = {}
    lines = text.split("\n")
    if len(lines) > _MOST_LINES:
        raise InvalidInput(
            gettext("One puzzle is over the limit of {most:,} lines.", most=_MOST_LINES)
        )
    section, interrupted = "", False
    for number, typed in enumerate(lines, first_line):
        line = typed.strip(_PADDING)
        if line.startswith('"') and section != "goal":
            line = _unquoted(line)
        match = _KEY.fullmatch(line)
        key = _SPELLINGS.get(match[1].lower(), match[1].lower()) if match else ""
        if match and key == "color":
            colours.update([_colour(match[2], number)])
        elif match and key in _KEYS:
            if key in entries and key in (*_SECTIONS, "width", "height"):
                raise InvalidInput(
                    gettext(
                        "Line {number} gives {key} again. Put ==== between puzzles.",
                        number=number,
                        key=key,
                    )
                )
            entries[key] = _Entry(number, match[2])
        elif section == "goal" and not (match and match[2].strip('"')):
            entries[section].lines.append(line)
            key = section
        elif section and not match and not line.startswith("#") and (not line or _CLUE.match(line)):
            (entries[section].later if interrupted else entries[section].lines).append(line)
        if match and key not in _KEYS and section != "goal":
            interrupted = True
        elif match:
            section, interrupted = key if key in _SECTIONS else "", False
        if section == "goal" and line.endswith('"') and not line.lower().endswith('goal "'):
            section = ""
    return entries, colours


def _unquoted(value: str) -> str:
    value = value.strip()
    if len(value) > 1 and value[0] in '"“' and value[-1] in '"”':
        value = value[1:-1].replace('""', '"')
    return value


def _colour(typed: str, number: int) -> tuple[str, str]:
    letter, rgb = typed[:1].lower(), formats.read_rgb(typed[1:].strip(_PADDING + '="'))
    if not (rgb and "a" <= letter <= "z"):
        raise InvalidInput(
            gettext("Line {number} should be a colour, such as: color a #cc0000", number=number)
        )
    return letter, rgb


def _side(entries: dict[str, _Entry], key: str, section: str) -> int:
    """A side of the board, from its own key, the count after `rows` or `columns`, or the clues."""
    stated = set()
    for entry in (entries[name] for name in (key, section) if name in entries):
        if typed := _unquoted(entry.value):
            if not (number := re.fullmatch(r"(\d{1,9})\D*", typed)):
                raise InvalidInput(
                    gettext(
                        "Line {number} has {typed}, not a {key}.",
                        number=entry.number,
                        typed=quoted(typed),
                        key=key,
                    )
                )
            stated.add(int(number[1]))
    if not stated and section in entries and not any(entries[section].later):
        return _clue_count(entries[section], section)
    if len(stated) != 1:
        raise InvalidInput(
            gettext("The {key} is given as two numbers.", key=key)
            if stated
            else gettext("The {key} is missing.", key=key)
        )
    return stated.pop()


def _clue_count(entry: _Entry, key: str) -> int:
    """With no size to go by, a blank line among the clues is an empty one if none is written so."""
    lines = _spelled(entry.lines)
    written = [at for at, line in enumerate(lines) if line]
    is_double_spaced = all(later - earlier == 2 for earlier, later in pairwise(written))
    if not written or "0" in lines or (is_double_spaced and written[2:]):
        return len(written)
    if written[0] > 0:
        raise AmbiguousInput(
            gettext(
                "The blank line under the {key} on line {number} may be a clue. Write 0 for each "
                "empty line, or take it out.",
                key=key,
                number=entry.number,
            )
        )
    return written[-1] + 1


def _spelled(lines: list[str]) -> list[str]:
    """As a puzzle text has them. `[ ]` is an empty clue, and marks after a run mean nothing."""
    clues = (",".join(re.findall(r'[^\s,;"\[\]()]+', line)) or (line and "0") for line in lines)
    return [_MARKS_AFTER_A_RUN.sub(r"\1", clue.lower()) for clue in clues]


def _clues(entries: dict[str, _Entry], key: str, count: int) -> list[str]:
    """A blank line is an empty clue, unless the other lines are enough without it."""
    if key not in entries:
        raise InvalidInput(gettext("The {key} are missing.", key=key))
    entry = entries[key]
    if any(len(line) > _LONGEST_CLUE for line in entry.lines):
        raise InvalidInput(
            gettext(
                "A clue of the {key} is over {longest_clue:,} characters long.",
                key=key,
                longest_clue=_LONGEST_CLUE,
            )
        )
    lines = _spelled(entry.lines)
    written = [line for line in lines if line]
    for clues in (written, [*written, *filter(None, _spelled(entry.later))]):
        if len(clues) == count:
            return clues
    if len(written) < count <= len(lines) + 1 and not any(lines[count:]):
        if "0" not in written:
            return [*lines, ""][:count]
        raise AmbiguousInput(
            gettext(
                "The {key} from line {number} have both zeros and blank lines, or one is "
                "missing. Write 0 for each empty line.",
                key=key,
                number=entry.number,
            )
        )
    raise InvalidInput(
        ngettext(
            "The {key} from line {number} have {count:,} clue, not {wanted:,}.",
            "The {key} from line {number} have {count:,} clues, not {wanted:,}.",
            len(written),
            key=key,
            number=entry.number,
            wanted=count,
        )
    )


def _picture(marks: str, palette: Palette) -> State:
    """Zero is blank. Anything else is ink, which in colour is a letter, or 1 for black."""
    values = {"0": BLANK, ".": BLANK}
    for ink, (letter, rgb) in enumerate(palette, 1):
        values |= {letter: ink, "1": ink} if rgb == rules.BLACK else {letter: ink}
    unlisted = OPEN if palette else 1
    return marks.translate({ord(m): values.get(m, unlisted) for m in set(marks)}).encode("latin-1")
