"""Puzzles with their level and par, and the graded levels that each kind ships."""

import contextlib
from collections.abc import Iterator
from typing import NamedTuple

from puzzlewright.core.errors import GaveUp, InvalidInput, Unsolvable, quoted
from puzzlewright.core.recall import recalled
from puzzlewright.core.values import Level, parse_level
from puzzlewright.core.words import gettext, speaking
from puzzlewright.kinds import all_kinds, get_kind
from puzzlewright.library.puzzle import Puzzle, looks_like_text, made_puzzle, parse, retitled
from puzzlewright.library.solving import answer, rate
from puzzlewright.media.pictures import spelled
from puzzlewright.protocol import AnyKind, Rating

_RATING_SECONDS = 30


class Graded(NamedTuple):
    puzzle: Puzzle
    level: Level | None = None
    par: int | None = None
    solution: str = ""
    """A shortest one, as the kind's `pack_solution` gives it."""

    @classmethod
    def of(cls, puzzle: Puzzle, rating: Rating) -> "Graded":
        shortest = rating.moves if rating.par else None
        packed = puzzle.kind.pack_solution(puzzle.board, shortest) if shortest else ""
        return cls(puzzle, rating.level, rating.par, packed)

    @classmethod
    def from_row(cls, kind: AnyKind, row: str) -> "Graded":
        level, shortest, text = row.split(maxsplit=2)
        par, _, solution = shortest.partition(":")
        if looks_like_text(text):
            puzzle = retitled(parse(text))
        else:
            puzzle = made_puzzle(kind, kind.from_recipe(text))
        return cls(puzzle, parse_level(level), None if par == "-" else int(par), solution)

    def row(self, recipe: str = "") -> str:
        """`level par text`, with `-` for no par, and any solution after the par and a colon.

        A recipe that the kind understands may stand for the text.
        """
        par = "-" if self.par is None else str(self.par)
        shortest = f"{par}:{self.solution}" if self.solution else par
        return f"{self.level} {shortest} {recipe or self.puzzle.line}"


def grade(puzzle: Puzzle) -> Graded:
    """Prove that a puzzle can be solved, and rate it. One that takes too long goes unrated."""
    with naming_unsolvable(puzzle):
        if rating := rating_in_time(puzzle):
            return Graded.of(puzzle, rating)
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


def shipped_rows(kind: AnyKind, name: str) -> list[str]:
    """The lines of a file in the kind's folder, if it has that file."""
    path = kind.folder / name
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return [line for line in lines if line and not line.startswith("#")]


def shipped_levels(kind: AnyKind) -> list[Graded]:
    return [Graded.from_row(kind, row) for row in shipped_rows(kind, "levels.txt")]


def levels_named(kind: str = "", which: str = "") -> list[Puzzle]:
    """What `levels:KIND:WHICH` stands for. WHICH is a level, a number in the picker, or a title."""
    kinds = [get_kind(kind.lower())] if kind else all_kinds()
    wanted = spelled(which)
    with speaking("en"):  # A title is asked for in English, whatever it is shown in.
        shipped = [shipped_levels(each) for each in kinds]
    chosen = [
        retitled(puzzle)
        for levels in shipped
        for number, (puzzle, level, *_) in enumerate(levels, 1)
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
