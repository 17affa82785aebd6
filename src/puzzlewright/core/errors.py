"""The ways a request can fail. Each message is a sentence for a person."""

from collections.abc import Iterator
from contextlib import contextmanager


class PuzzleError(Exception):
    """The base of every error that puzzlewright raises on purpose."""

    exit_status = 2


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
def blaming(place: str, errors: type[PuzzleError] = PuzzleError) -> Iterator[None]:
    """Start the message of any of these errors with the place that caused it."""
    try:
        yield
    except errors as error:
        raise type(error)(f"{place}: {error}") from None


def quoted(text: str, limit: int = 40) -> str:
    """Quote a person's text in a message: short, on one line, with no control characters."""
    return repr(text if len(text) <= limit else text[:limit] + "...")


def missing_extra(extra: str, purpose: str) -> InvalidInput:
    """The error for an optional dependency that is not installed."""
    return InvalidInput(
        f"{purpose} needs the '{extra}' extra. "
        f'In the puzzlewright folder, run: pip install ".[{extra}]"'
    )
