"""From a box file, however it was typed, to plain tables."""

import json
import re
import tomllib
from typing import Any

from puzzlewright.core.errors import InvalidInput, quoted

MAX_CHARACTERS = 200_000

_CURLY = "“”„«»‘’"
_QUOTED_VALUE = re.compile(rf"""(\s*[\w-]+\s*=\s*)(["'{_CURLY}])(.*)(["'{_CURLY}])\s*(?:#.*)?""")
_STRAIGHT = str.maketrans(dict.fromkeys(_CURLY, '"'))
_DEEP_KEY = re.compile(r"^(?:[^=#.\n]*\.){30}[^=\n]*[=\]]", re.MULTILINE)


def read_tables(text: str) -> dict[str, Any]:
    if len(text) > MAX_CHARACTERS:
        raise InvalidInput(f"A box file is at most {MAX_CHARACTERS:,} characters.")
    too_deep = InvalidInput("It is nested far too deeply to be a box file.")
    if _DEEP_KEY.search(text):
        raise too_deep
    lines = text.split("\n")
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads("\n".join(map(_straightened, lines)))
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        place = re.search(r"line (\d+)", str(error))
        line = f" The line is {quoted(lines[int(place[1]) - 1].strip(), 80)}." if place else ""
        raise InvalidInput(
            f'This is not TOML: {error}.{line} Text and codes go in quotes, as in lock = "0420".'
        ) from None


def _straightened(line: str) -> str:
    """Undo a word processor's quotes around values, and keep those inside them."""
    if match := _QUOTED_VALUE.fullmatch(line):
        if match[2] in _CURLY or match[4] in _CURLY:
            return match[1] + json.dumps(match[3], ensure_ascii=False)
        return line
    is_list = re.match(rf"\s*(?:[\w-]+\s*=\s*\[)?\s*[{_CURLY}]", line)
    return re.sub(r"(?<!\w)[^\w]|[^\w](?!\w)", _straight_quote, line) if is_list else line


def _straight_quote(match: re.Match[str]) -> str:
    return match[0].translate(_STRAIGHT)
