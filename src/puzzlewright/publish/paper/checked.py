"""Settings as they were given, checked and tidied. Each raises `InvalidInput`."""

import re
from collections.abc import Sequence

from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.options import Flag, convert_value, in_range
from puzzlewright.core.values import one_line
from puzzlewright.core.words import gettext
from puzzlewright.publish.paper.puzzles import GRIDS
from puzzlewright.publish.paper.trim import MM
from puzzlewright.publish.settings import short

_WIDEST_GUTTER_MM = 40
_LONGEST_LINE, _LONGEST_PROSE = 200, 20_000


def line(name: str, text: str) -> str:
    return one_line(short(name, text, _LONGEST_LINE))


def prose(name: str, text: str) -> str:
    """Paragraphs, each on one line, with a blank line between them."""
    paragraphs = re.split(r"\n\s*\n", short(name, text, _LONGEST_PROSE))
    return "\n\n".join(filter(None, map(one_line, paragraphs)))


def choice(name: str, value: str, choices: Sequence[str]) -> str:
    return str(convert_value(Flag(name, str, "", tuple(choices)), value))


def per_page(count: int | None) -> int | None:
    return None if count is None else in_range("per_page", count, 1, max(GRIDS))


def gutter(millimetres: float | None) -> float | None:
    """In points."""
    if millimetres is not None and not 0 <= millimetres <= _WIDEST_GUTTER_MM:
        raise InvalidInput(
            gettext(
                "The gutter is 0 to {widest_gutter_mm} mm, not {gutter}.",
                widest_gutter_mm=_WIDEST_GUTTER_MM,
                gutter=format(millimetres, "g"),
            )
        )
    return None if millimetres is None else millimetres * MM


def link(address: str | None) -> str | None:
    if address and not re.fullmatch(r"https?://\S+", address):
        raise InvalidInput(
            gettext(
                "The link must start with https:// or http://, unlike {link}.", link=quoted(address)
            )
        )
    return address.partition("#")[0] if address else None
