"""Box and pack files: from TOML, however it was typed, to plain tables and checked values."""

import base64
import json
import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from puzzlewright.core.enclosures import enclosing
from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.options import suggestion
from puzzlewright.core.words import gettext

MAX_CHARACTERS = 200_000
"""Without the files that it encloses."""
MAX_FILE_CHARACTERS = 120_000_000
LONGEST_TEXT = 2000

FILES_KEY = "files"
NOTES_KEY = "studio"
"""A table that is the studio's alone."""

_CURLY = "“”„«»‘’"
_QUOTED_VALUE = re.compile(rf"""(\s*[\w-]+\s*=\s*)(["'{_CURLY}])(.*)(["'{_CURLY}])\s*(?:#.*)?""")
_STRAIGHT = str.maketrans(dict.fromkeys(_CURLY, '"'))
_BASE64 = re.compile(r"'''[A-Za-z0-9+/=\n]{100,}+'''")
_BASE64_LINE = 750
"""In bytes."""
_DEEP_KEY = re.compile(r"^(?:[^=#.\n]*\.){30}[^=\n]*[=\]]", re.MULTILINE)


def read_tables(text: str) -> dict[str, Any]:
    typed = _BASE64.sub("", text)
    if len(typed) > MAX_CHARACTERS:
        raise InvalidInput(
            gettext("It is over the limit of {most:,} characters.", most=MAX_CHARACTERS)
        )
    too_deep = InvalidInput(gettext("It is nested far too deeply."))
    if _DEEP_KEY.search(typed):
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
        line = quoted(lines[int(place[1]) - 1].strip(), 80) if place else ""
        sentences = [
            gettext("This is not TOML: {cause}.", cause=error),
            line and gettext("The line is {line}.", line=line),
            gettext('Text and codes go in quotes, as in lock = "0420".'),
        ]
        raise InvalidInput(" ".join(filter(None, sentences))) from None


def write_tables(tables: Mapping[str, Any], files: Mapping[str, bytes]) -> str:
    """The text of a file that holds these others."""
    import tomli_w

    # Written by hand, as the one kind of string that is quick to read back.
    enclosures = [f"\n[{FILES_KEY}]\n"] if files else []
    for name, content in files.items():
        starts = range(0, len(content), _BASE64_LINE)
        lines = b"\n".join(base64.b64encode(content[at : at + _BASE64_LINE]) for at in starts)
        enclosures.append(f"{json.dumps(name, ensure_ascii=False)} = '''\n{lines.decode()}'''\n")
    return tomli_w.dumps(tables, multiline_strings=True) + "".join(enclosures)


def files_in(document: Mapping[str, Any]) -> dict[str, bytes]:
    try:
        return {name: base64.b64decode(code) for name, code in document.get(FILES_KEY, {}).items()}
    except (AttributeError, TypeError, ValueError):
        raise InvalidInput(
            gettext("The table [files] is damaged. It gives each file's content in Base64.")
        ) from None


@contextmanager
def unpacked(document: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    """The tables that say what to make. Within this, they can name the files that came in them."""
    with enclosing(files_in(document)):
        yield {key: document[key] for key in document if key not in (FILES_KEY, NOTES_KEY)}


def lower_keys(table: Mapping[str, Any]) -> dict[str, Any]:
    return {key.lower().replace("-", "_"): value for key, value in table.items()}


def refuse_unknown(table: Mapping[str, Any], known: Sequence[str]) -> None:
    for key in table:
        if key not in known:
            raise InvalidInput(
                gettext(
                    "There is no key {key}. {offer}", key=quoted(key), offer=suggestion(key, known)
                )
            )


def require_version(table: Mapping[str, Any], version: int) -> None:
    if str(table.get("version", version)).removesuffix(".0") != str(version):
        raise InvalidInput(
            gettext("This release reads such files of version {version} only.", version=version)
        )


def tables_at(table: Mapping[str, Any], key: str) -> list[dict[str, Any]]:
    """The tables of a list such as `[[stage]]`, of which there must be one."""
    listed = table.get(key)
    if not (isinstance(listed, list) and all(isinstance(item, dict) for item in listed) and listed):
        raise InvalidInput(
            gettext("It needs at least one [[{key}]], with two brackets on each side.", key=key)
        )
    return list(map(lower_keys, listed))


def texts_at(table: Mapping[str, Any], key: str, longest: int = LONGEST_TEXT) -> tuple[str, ...]:
    given = table.get(key, [])
    values = given if isinstance(given, list) else [given]
    for value in values:
        if isinstance(value, bool) or not isinstance(value, str | int):
            raise InvalidInput(
                gettext(
                    "The key '{key}' takes text in quotes, not {value}.",
                    key=key,
                    value=quoted(str(value)),
                )
            )
        if len(str(value)) > longest:
            raise InvalidInput(
                gettext(
                    "The key '{key}' takes at most {longest:,} characters.",
                    key=key,
                    longest=longest,
                )
            )
    return tuple(str(value).strip() for value in values)


def text_at(table: Mapping[str, Any], key: str, longest: int = LONGEST_TEXT) -> str:
    if isinstance(table.get(key), list):
        raise InvalidInput(gettext("The key '{key}' takes one text, not a list.", key=key))
    return "".join(texts_at(table, key, longest))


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
