"""The ways a request can fail. Each message is a sentence for a person.

A message names a setting in backticks, as `walls` or `to=text`. Whoever shows it can then spell
that as a flag or as a key, or point to a field.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from puzzlewright.core.words import gettext

_SETTING = re.compile(r"`([a-z][a-z0-9_]*)(?:=([^`]*))?`")


class PuzzleError(Exception):
    """The base of every error that puzzlewright raises on purpose."""

    exit_status = 2
    table: tuple[str, int] | None = None
    """The table of a pack or box file that is at fault, such as `("chapter", 0)`."""
    _unkeyed: str | None = None

    @property
    def for_form(self) -> str:
        """The message before it was worded for a file, to be shown beside a field."""
        return self._unkeyed or str(self)

    @property
    def setting(self) -> str | None:
        """The first setting that the message names."""
        named = _SETTING.search(self.for_form)
        return named[1] if named else None


class InvalidInput(PuzzleError, ValueError):
    """A text, file or option describes no puzzle, or is past a stated limit."""


class AmbiguousInput(InvalidInput):
    """The input can be read in more than one way."""


class IllegalMove(PuzzleError, ValueError):
    """The rules forbid a move. `index` counts from 0 where a list of moves was replayed."""

    exit_status = 1
    index: int | None = None


class Unsolvable(PuzzleError):
    """The board is sound, and is proved to have no solution."""

    exit_status = 1


class GaveUp(PuzzleError):
    """Work stopped at a limit on time, memory or size, so the answer is unknown."""

    exit_status = 3


@contextmanager
def blaming(
    place: str, errors: type[PuzzleError] = PuzzleError, table: tuple[str, int] | None = None
) -> Iterator[None]:
    """Start the message of any of these errors with the place that caused it."""
    try:
        yield
    except errors as error:
        raise _retold(error, f"{place}: {error}", table, error._unkeyed) from None


def _retold(
    error: PuzzleError, message: str, table: tuple[str, int] | None, unkeyed: str | None
) -> PuzzleError:
    retold = type(error)(message)
    retold.table, retold._unkeyed = table or error.table, unkeyed
    return retold


def with_flags(message: object) -> str:
    """A message with its settings spelled for the command line."""
    return _SETTING.sub(
        lambda named: f"--{named[1].replace('_', '-')} {named[2] or ''}".strip(), str(message)
    )


@contextmanager
def with_keys() -> Iterator[None]:
    """Spell the settings in any error as the keys of a file."""
    try:
        yield
    except PuzzleError as error:
        keyed = _SETTING.sub(
            lambda named: f'{named[1]} = "{named[2]}"' if named[2] else f"'{named[1]}'", str(error)
        )
        raise _retold(error, keyed, None, error.for_form) from None


def quoted(text: str, limit: int = 40) -> str:
    """Quote a person's text in a message: short, on one line, with no control characters."""
    return repr(text if len(text) <= limit else text[:limit] + "...").replace("`", "\\x60")


def missing_extra(extra: str, purpose: str) -> InvalidInput:
    """The error for an optional dependency that is not installed."""
    return InvalidInput(
        gettext(
            "{purpose} needs the '{extra}' extra. In the puzzlewright folder, run: pip "
            'install ".[{extra}]"',
            purpose=purpose,
            extra=extra,
        )
    )
