"""Files as people name and save them. Every reader finds and opens its files here."""

import codecs
import glob
import io
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from puzzlewright.core.enclosures import enclosed, is_confined
from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.files import StrPath, note_reading
from puzzlewright.core.words import gettext

MAX_DOCUMENT_CHARACTERS = 8_000_000
MAX_LINE_CHARACTERS = 2_000_000

_SNIFFED_BYTES = 4096
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\x1a"))
_ODD_SPACES = dict.fromkeys(map(ord, "\u00a0\u2007\u2009\u202f\u3000"), " ")
_TIDY = _INVISIBLE | _ODD_SPACES


def _read_as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("puzzlewright-windows-1252", _read_as_windows_1252)


def decode(content: bytes) -> str:
    """UTF-8, or Windows-1252 where it is not that."""
    return content.decode("utf-8", "puzzlewright-windows-1252")


def tidy(text: str) -> str:
    """Remove the invisible characters that editors and web pages slip into text."""
    return text if text.isascii() and "\x1a" not in text else text.translate(_TIDY)


def is_file(path: StrPath) -> bool:
    # Unlike pathlib, this doesn't raise on a long or odd name.
    return enclosed(path) is not None or (not is_confined() and os.path.isfile(path))  # noqa: PTH113


def files_named(argument: str, folder: Path = Path()) -> list[str]:
    """The files that an argument names. Wildcards are expanded here, since some shells don't."""
    if enclosed(argument) is not None:
        return [argument]
    if is_confined():
        return []
    within = "" if folder == Path() else str(folder)
    # Unlike pathlib, these leave a name as it was typed, and don't raise on a long one.
    path = os.path.join(within, argument)  # noqa: PTH118
    if path == "-" or os.path.exists(path):  # noqa: PTH110
        return [path]
    if len(argument) < 1000 and re.search(r"[*?]", argument):
        found = glob.glob(argument, root_dir=folder)  # noqa: PTH207
        return sorted(os.path.join(within, name) for name in found)  # noqa: PTH118
    return []


@contextmanager
def open_lines(path: StrPath) -> Iterator[Iterator[str]]:
    """The lines of a file, or of standard input for `-`, one at a time and without their ends."""
    with open_bytes(path) as stream:
        yield decode_lines(stream)


@contextmanager
def open_bytes(path: StrPath) -> Iterator[io.BufferedReader]:
    """A file, or standard input for `-`. Its start can be peeked at, even in a pipe."""
    if (content := enclosed(path)) is not None:
        yield _buffered(io.BytesIO(content))
        return
    if is_confined():
        raise InvalidInput(
            gettext("No file called {name} came with this work.", name=quoted(str(path), 200))
        )
    if path == "-":
        if sys.stdin is None or sys.stdin.closed:
            raise InvalidInput(gettext("Standard input can be read only once."))
        with _buffered(sys.stdin.buffer) as standard_input:
            note_reading(standard_input)
            yield standard_input
        return
    try:
        stream = Path(path).open("rb")  # noqa: SIM115
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InvalidInput(
            gettext("Can't read {path}: {reason}.", path=path, reason=reason)
        ) from error
    with stream:
        note_reading(stream)
        yield stream


def _buffered(stream: BinaryIO) -> io.BufferedReader:
    return stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[arg-type]


def read_text(path: StrPath, longest: int = MAX_DOCUMENT_CHARACTERS) -> str:
    with open_lines(path) as lines:
        return join_lines(lines, longest)


def read_prose(path: StrPath) -> str:
    """Like `read_text`, but its no-break spaces are meant, and stay."""
    with open_bytes(path) as stream:
        return join_lines(decode_lines(stream, lambda line: line.translate(_INVISIBLE)))


def join_lines(lines: Iterator[str], longest: int = MAX_DOCUMENT_CHARACTERS) -> str:
    """Gather a whole document, refusing one that is past the limit."""
    gathered = []
    length = 0
    for line in lines:
        # A line counts for more than its end, so that a flood of short ones is refused quickly.
        length += len(line) + 20
        if length > longest:
            raise InvalidInput(gettext("It is over the limit of {most} MB.", most=longest // 10**6))
        gathered.append(line)
    return "\n".join(gathered)


def decode_lines(stream: BinaryIO, clean: Callable[[str], str] = tidy) -> Iterator[str]:
    """Decode UTF-8, UTF-16, UTF-32 or Windows-1252, with any line ends."""
    buffered = _buffered(stream)
    encoding = _encoding(buffered.peek(_SNIFFED_BYTES)[:_SNIFFED_BYTES])
    errors = "puzzlewright-windows-1252" if encoding == "utf-8" else "replace"
    with io.TextIOWrapper(buffered, encoding, errors) as text:
        yield from _clean_lines(text, clean)


def _clean_lines(text: io.TextIOWrapper, clean: Callable[[str], str]) -> Iterator[str]:
    while line := text.readline(MAX_LINE_CHARACTERS + 1):
        if len(line) > MAX_LINE_CHARACTERS:
            raise InvalidInput(
                gettext(
                    "A line is over the limit of {most:,} characters.", most=MAX_LINE_CHARACTERS
                )
            )
        if "\0" in line:
            raise InvalidInput(gettext("It is not a text file. For a picture, use `image`."))
        line = clean(line.rstrip("\n"))
        # Text copied from a chat or a README may bring its Markdown fence along.
        yield "" if line.startswith("```") else line


def _encoding(head: bytes) -> str:
    if head.startswith(b"PK\3\4"):
        raise InvalidInput(gettext("It is a workbook or a zip file. Save it as CSV or plain text."))
    if head.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a mark, UTF-16 shows itself by the zero half of each ASCII character.
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) // 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"
