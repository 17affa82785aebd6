"""Puzzles with their level and par, and the graded levels that each kind ships."""

import contextlib
from collections.abc import Iterator
from typing import NamedTuple

from puzzlewright.core.errors import GaveUp, InvalidInput, Unsolvable, quoted
from puzzlewright.core.recall import recalled
from puzzlewright.core.values import Level, parse_level
from puzzlewright.core.words import gettext
from puzzlewright.kinds import all_kinds, get_kind
from puzzlewright.library.puzzle import Puzzle, looks_like_text, made_puzzle, parse
from puzzlewright.library.solving import answer, rate
from puzzlewright.media.pictures import spelled
from puzzlewright.protocol import AnyKind, Rating

_RATING_SECONDS = 30


class Graded(NamedTuple):
    puzzle: Puzzle
    level: Level | None = None
    par: int | None = None


def grade(puzzle: Puzzle) -> Graded:
    """Prove that a puzzle can be solved, and rate it. One that takes too long goes unrated."""
    with naming_unsolvable(puzzle):
        if rating := rating_in_time(puzzle):
            return Graded(puzzle, rating.level, rating.par)
        with contextlib.suppress(GaveUp):
            answer(puzzle, _RATING_SECONDS)
    return Graded(puzzle)


@recalled(most=2000)
def rating_in_time(puzzle: Puzzle) -> Rating | None:
    try:
        return rate(puzzle, timeout=_RATING_SECONDS)
    except GaveUp:
        return None


@contextlib.contextmanager
def naming_unsolvable(puzzle: Puzzle) -> Iterator[None]:
    try:
        yield
    except Unsolvable as error:
        raise Unsolvable(
            gettext("{text} can't be solved. {error}", text=quoted(puzzle.text, 60), error=error)
        ) from None


def shipped_levels(kind: AnyKind) -> list[Graded]:
    """Read `levels.txt`, whose lines are `level par text`, with `-` for no par.

    A recipe that the kind understands may stand for the text.
    """
    path = kind.folder / "levels.txt"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    rows = [line.split(maxsplit=2) for line in lines if line and not line.startswith("#")]
    return [
        Graded(_shipped(kind, text), parse_level(level), None if par == "-" else int(par))
        for level, par, text in rows
    ]


def levels_named(kind: str = "", which: str = "") -> list[Puzzle]:
    """What `levels:KIND:WHICH` stands for. WHICH is a level, a number in the picker, or a title."""
    kinds = [get_kind(kind.lower())] if kind else all_kinds()
    wanted = spelled(which)
    chosen = [
        puzzle
        for each in kinds
        for number, (puzzle, level, _) in enumerate(shipped_levels(each), 1)
        if not wanted or wanted in (level, str(number), spelled(puzzle.credits.title))
    ]
    if not chosen:
        raise InvalidInput(
            gettext(
                "No shipped level is called {name}. Give a number, a title or a grade.",
                name=quoted(which or kind),
            )
        )
    return chosen


def _shipped(kind: AnyKind, text: str) -> Puzzle:
    return parse(text) if looks_like_text(text) else made_puzzle(kind, kind.from_recipe(text))
