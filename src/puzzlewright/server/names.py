"""Nicknames, which must be seen and told apart."""

import re
import unicodedata

from puzzlewright.core.values import one_line
from puzzlewright.core.words import gettext

_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159]")
"""Letters and symbols that print nothing."""
_DIRECTIONS = re.compile("[\u202a-\u202e\u2066-\u2069]")
"""These would turn the rest of a row around."""
_UNSEEN_MARKS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_LOOKALIKES = str.maketrans(
    "АВЕКМНОРСТХІЈЅаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧο",  # noqa: RUF001
    "ABEKMHOPCTXIJSaeopcyxijsABEZHIKMNOPTYXo",
)
"""Cyrillic and Greek letters that are drawn as Latin ones."""


def nickname(typed: str) -> str:
    """Raises `ValueError` for one that shows nothing."""
    name = one_line(_BLANKS.sub(" ", _DIRECTIONS.sub("", typed)))
    if not any(unicodedata.category(char)[0] in "LNPS" for char in name):
        raise ValueError(gettext("A nickname needs a letter, a digit or a symbol."))
    return name


def look_alike(name: str, other: str) -> bool:
    return _outline(name) == _outline(other) or (
        _outline(name.casefold()) == _outline(other.casefold())
    )


def _outline(name: str) -> str:
    name = _UNSEEN_MARKS.sub("", unicodedata.normalize("NFKC", name)).translate(_LOOKALIKES)
    return "".join(char for char in name.casefold() if unicodedata.category(char)[0] not in "CZ")
