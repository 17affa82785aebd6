"""Output: lines, files, colour and progress."""

import itertools
import os
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import click

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.files import STANDARD_OUTPUT, StrPath, descriptor_of, replacing, write_whole
from puzzlewright.media.sketch import Sketch, plain

T = TypeVar("T")

_QUIET_SECONDS = 1.5
_REDRAW_SECONDS = 0.2


class _StatusLine:
    """One line on standard error that other output takes down before it writes."""

    lock = threading.Lock()
    width = 0

    @classmethod
    def draw(cls, text: str) -> None:
        """The lock must be held."""
        if text or cls.width:
            sys.stderr.write(f"\r{text:<{cls.width}}\r")
            sys.stderr.flush()
        cls.width = len(text)


def echo(text: str, *, err: bool = False) -> None:
    with _StatusLine.lock:
        _StatusLine.draw("")
        click.echo(text, err=err, color=True if os.environ.get("FORCE_COLOR") else None)


def announce(*paths: StrPath) -> None:
    """Print the names of the files that were written, unless one of them is standard output."""
    if not any(path == "-" or descriptor_of(path) == STANDARD_OUTPUT for path in paths):
        echo("\n".join(map(str, paths)))


def write_starter(path: str, starter: Path) -> None:
    """Copy a file for the maker to edit, but never over one that they may have edited."""
    if Path(path).exists():
        raise InvalidInput(f"{path} is already there, and was left as it is.")
    announce(write_whole(path, starter.read_bytes()))


def how_many(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


@contextmanager
def progress(doing: str, total: int | None = None) -> Iterator[Callable[[], None]]:
    """Show a count and the time on a terminal once work proves long. Yields a way to count one."""
    done = 0
    finished = threading.Event()
    started = time.monotonic()

    def advance() -> None:
        nonlocal done
        done += 1

    def animate() -> None:
        finished.wait(_QUIET_SECONDS)
        for spinner in itertools.cycle("|/-\\"):
            if finished.wait(_REDRAW_SECONDS):
                return
            count = f" {done:,} of {total:,}" if total else f" {done:,} done" if done else ""
            with _StatusLine.lock:
                _StatusLine.draw(f"{spinner} {doing}{count} ({time.monotonic() - started:.0f} s)")

    if sys.stderr.isatty():
        threading.Thread(target=animate, daemon=True).start()
    try:
        yield advance
    finally:
        finished.set()
        with _StatusLine.lock:
            _StatusLine.draw("")


def tracked(items: Iterable[T], doing: str, total: int | None = None) -> Iterator[T]:
    with progress(doing, total) as advance:
        for item in items:
            advance()
            yield item


@contextmanager
def printer(path: str | None) -> Iterator[Callable[[str], object]]:
    """A way to print lines: to standard output, or to a file that appears only if all goes well."""
    if path in (None, "-"):
        yield echo
    else:
        with replacing(str(path)) as stream:
            yield lambda text: stream.write(f"{click.unstyle(text)}\n".encode())


def coloured(sketch: Sketch) -> str:
    """A sketch with colour codes, which `echo` takes out again unless it writes to a terminal."""
    if os.environ.get("NO_COLOR"):
        return plain(sketch)
    return "\n".join(
        "".join(
            click.style(text, _palette_index(colour), _palette_index(background))
            for text, colour, background in row
        )
        for row in sketch
    )


def _palette_index(colour: str | None) -> int | None:
    """The nearest in the 256-colour cube, which more terminals have than true colour."""
    if colour is None:
        return None
    levels = (0, 95, 135, 175, 215, 255)
    red, green, blue = (
        min(range(6), key=lambda step: abs(levels[step] - part))
        for part in bytes.fromhex(colour[1:])
    )
    return 16 + 36 * red + 6 * green + blue


def open_in_browser(address: str) -> None:
    import webbrowser

    # With no screen, Python would start a text browser, which can't play and doesn't return.
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    if sys.platform in ("win32", "darwin") or any(map(os.environ.get, screens)):
        webbrowser.open(address)
