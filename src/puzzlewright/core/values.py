"""Small frozen values that every kind shares, and how people type them."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from puzzlewright.core.errors import IllegalMove, InvalidInput, quoted
from puzzlewright.core.reading import decode, tidy
from puzzlewright.core.words import gettext, marked

Level = Literal["easy", "medium", "hard", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)

Cell = tuple[int, int]
"""Column and row, from 0,0 at the top left."""


_NOTICE_MARK = "notice="
"""A notice is named, because a bare third bar belongs to the licence."""
_CREDIT_TOKEN = re.compile(rf"\\([\\|])|(\|)( *{_NOTICE_MARK})?|(.)")

Mask = tuple[tuple[bool, ...], ...]
"""Rows of cells, true where they are open."""


class Size(NamedTuple):
    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"

    @property
    def area(self) -> int:
        return self.width * self.height

    def require(self, smallest: int, largest: int, what: str) -> None:
        """Refuse a size with a side outside these limits. `what` is the sentence's subject."""
        if not (smallest <= min(self) and max(self) <= largest):
            raise InvalidInput(
                gettext(
                    "{what} runs from {smallest} to {largest}, not {size}.",
                    what=gettext(what),
                    smallest=Size(smallest, smallest),
                    largest=Size(largest, largest),
                    size=self,
                )
            )


@dataclass(frozen=True)
class Credits:
    """What travels with a puzzle without being part of its identity."""

    title: str = ""
    author: str = ""
    licence: str = ""
    notice: str = ""
    """Of copyright, such as "© 2020 Ann"."""

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            # At the end of a line, these would be taken for a spreadsheet's empty cells.
            object.__setattr__(self, name, one_line(value).rstrip(",; "))

    def __str__(self) -> str:
        parts = [part.replace("\\", "\\\\").replace("|", "\\|") for part in vars(self).values()]
        if self.notice:
            parts[-1] = _NOTICE_MARK + parts[-1]
        while parts and not parts[-1]:
            parts.pop()
        return " | ".join(parts).strip()

    @property
    def terms(self) -> str:
        """The notice and the licence, which are shown together."""
        return " · ".join(filter(None, (self.notice, self.licence)))

    def after(self, line: str) -> str:
        """A line of a file, with these credits behind it."""
        return f"{line} # {self}" if str(self) else line

    @classmethod
    def parse(cls, text: str) -> "Credits":
        r"""Read `title | author | licence | notice=…`, where `\|` is a bar and `\\` a backslash."""
        parts = [""]
        for escaped, bar, mark, other in _CREDIT_TOKEN.findall(text):
            if bar and (len(parts) < 3 or (mark and len(parts) == 3)):
                parts.append("" if len(parts) == 3 else mark)
            else:
                parts[-1] += escaped + bar + mark + other
        return cls(*parts)


def one_line(text: str) -> str:
    """Fold white space and drop control characters, which could drive a terminal."""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if text.isprintable():
        return text
    with suppress(UnicodeError):
        # An argument that the locale couldn't decode arrives with its bytes as surrogates.
        text = decode(text.encode("utf-8", "surrogateescape"))
    kept = (char for char in tidy(text) if unicodedata.category(char) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def words_in(text: str) -> list[str]:
    """What a line may be broken between, which a no-break space holds together."""
    return re.findall(r"[\S\xa0\u202f]+", text)


def parse_size(text: str) -> Size:
    """Read `15x10`, `15X10`, `15×10`, `15 by 10`, or `15` for a square."""
    match = re.fullmatch(r"(\d{1,6})(?:\s*(?:[x×*]|by)\s*(\d{1,6}))?", text.strip().lower())
    if not match:
        raise InvalidInput(
            gettext("{text} is not a size. Write columns by rows, such as 6x6.", text=quoted(text))
        )
    return Size(int(match[1]), int(match[2] or match[1]))


def parse_level(text: str) -> Level:
    for level in LEVELS:
        if level == text.strip().lower():
            return level
    raise InvalidInput(
        gettext(
            "{text} is not a level. Choose from {choices}.",
            text=quoted(text),
            choices=", ".join(LEVELS),
        )
    )


def level_name(level: str) -> str:
    """A level as it stands inside a sentence."""
    names = (marked("easy"), marked("medium"), marked("hard"), marked("expert"))
    return gettext(level) if level in names else level


def cell_name(x: int, y: int) -> str:
    """As people count, from 1."""
    return gettext("row {row}, column {column}", row=y + 1, column=x + 1)


def parse_numbers(field: str, complaint: str) -> tuple[int, ...]:
    """Read whole numbers with commas between them. `complaint` has a `{place}` and a `{text}`."""
    parts = field.split(",")
    for place, part in enumerate(parts, 1):
        if not (part.isdecimal() and len(part) <= 9):
            raise InvalidInput(gettext(complaint, place=place, text=quoted(part)))
    return tuple(map(int, parts))


def parse_placement(move: str, size: Size) -> tuple[str, int, int]:
    """Split a move such as `press@2,0` into what comes before the `@`, a column and a row."""
    match = re.fullmatch(r"(\w{1,12})@(\d{1,6}),(\d{1,6})", move, re.ASCII)
    if not match:
        raise IllegalMove(
            gettext("{move} is not a move: it should end in @column,row.", move=quoted(move))
        )
    x, y = int(match[2]), int(match[3])
    if x >= size.width or y >= size.height:
        raise IllegalMove(gettext("Cell {x},{y} is outside the {size} board.", x=x, y=y, size=size))
    return match[1], x, y


def only_field(fields: Sequence[str]) -> str:
    if len(fields) != 1:
        raise InvalidInput(
            gettext("After the size comes one field, not {length}.", length=len(fields))
        )
    return fields[0]


def level_from(measure: float, floors: Sequence[float]) -> Level:
    """The level of a measurement, given the least that is medium, hard and expert."""
    return LEVELS[sum(measure >= floor for floor in floors)]
