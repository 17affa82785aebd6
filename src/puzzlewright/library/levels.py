"""Puzzles with their level and par, and the graded levels that each kind ships."""

import contextlib
import functools
import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from puzzlewright.core import cache
from puzzlewright.core.budget import CpuSeconds
from puzzlewright.core.errors import GaveUp, InvalidInput, Unsolvable, quoted
from puzzlewright.core.recall import recalled
from puzzlewright.core.values import Level, parse_level
from puzzlewright.core.words import gettext, speaking
from puzzlewright.kinds import all_kinds, get_kind
from puzzlewright.library.puzzle import Puzzle, looks_like_text, parse, retitled
from puzzlewright.library.solving import answer, rate
from puzzlewright.media import pictures
from puzzlewright.media.pictures import spelled
from puzzlewright.protocol import AnyKind, Rating

LEVELS_FILE = "levels.txt"
_RATING_SECONDS = CpuSeconds(30)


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
        puzzle = retitled(parse(text if looks_like_text(text) else _drawn(kind, text)))
        return cls(puzzle, parse_level(level), None if par == "-" else int(par), solution)

    def row(self, recipe: str = "") -> str:
        """`level par text`, with `-` for no par, and any solution after the par and a colon.

        A recipe that the kind understands may stand for the text.
        """
        par = "-" if self.par is None else str(self.par)
        shortest = f"{par}:{self.solution}" if self.solution else par
        return f"{self.level} {shortest} {recipe or self.puzzle.line}"


def _drawn(kind: AnyKind, recipe: str) -> str:
    """The line of a recipe's puzzle. It is in English, since the cache serves every language."""

    def draw() -> bytes:
        found = kind.from_recipe(recipe)
        return Puzzle(kind, found.board, found.credits).line.encode()

    return bytes(cache.cached(_entry_for(kind, recipe), draw)).decode()


def _entry_for(kind: AnyKind, recipe: str) -> str:
    return f"{_recipe_folder(kind)}/{hashlib.sha256(recipe.encode()).hexdigest()[:20]}.line"


@functools.cache
def _recipe_folder(kind: AnyKind) -> str:
    shared = (Path(module.__file__ or "").parent for module in (cache, pictures))
    return f"recipes/{kind.name}-{cache.source_digest(kind.folder, *shared)}"


def _as_shipped(puzzle: Puzzle) -> Graded | None:
    """Drawing recipes costs more than it could save, so only those that are cached are compared."""
    kind = puzzle.kind
    for row in shipped_rows(kind, LEVELS_FILE):
        line = row.split(maxsplit=2)[2]
        if not looks_like_text(line):
            line = bytes(cache.fetch(_entry_for(kind, line)) or b"").decode()
        if line.partition(" ")[0] == puzzle.text:
            return Graded.from_row(kind, row)._replace(puzzle=puzzle)
    return None


def proves_unique(rating: Rating) -> bool:
    return rating.figures.get("unique") is True


def grade(puzzle: Puzzle) -> tuple[Graded, bool]:
    """Prove that a puzzle can be solved, and rate it. One that takes too long goes unrated.

    Also gives whether it is known to have no more solutions than are fair.
    """
    if shipped := _as_shipped(puzzle):
        return shipped, True
    with naming_unsolvable(puzzle):
        if rating := rating_in_time(puzzle):
            return Graded.of(puzzle, rating), proves_unique(rating)
        with contextlib.suppress(GaveUp):
            answer(puzzle, _RATING_SECONDS)
    return Graded(puzzle), False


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
    return [Graded.from_row(kind, row) for row in shipped_rows(kind, LEVELS_FILE)]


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
