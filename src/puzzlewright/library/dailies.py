"""The puzzle of the day: a pure function of kind, edition, date, level and series."""

import datetime
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from puzzlewright.core import cache
from puzzlewright.core.budget import Budget
from puzzlewright.core.dates import parse_date
from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Level, parse_level
from puzzlewright.core.words import gettext, speaking
from puzzlewright.kinds import get_kind
from puzzlewright.library.levels import Graded
from puzzlewright.library.puzzle import Puzzle, made_puzzle, parse
from puzzlewright.protocol import AnyKind

MAX_DAYS = 3660
CHANGEOVERS = {1: datetime.date.min, 2: datetime.date(2027, 2, 1)}
"""The day from which the collection and the site use each edition, where a kind has it."""

DateLike = datetime.date | str


def daily(
    kind: str,
    date: DateLike | None = None,
    *,
    level: str = "medium",
    seed: int | str | None = None,
    edition: int = 1,
) -> Puzzle:
    """A day's puzzle, by default today's. A `seed` gives a series of its own.

    An `edition` never changes. Later ones come from better generators.
    """
    maker = get_kind(kind.lower())
    editions = maker.daily_editions()
    if not 1 <= edition <= len(editions):
        raise InvalidInput(
            gettext(
                "`edition` can't be {edition}: the newest of {kind} is {newest}.",
                edition=edition,
                kind=maker.name,
                newest=len(editions),
            )
        )
    series = "" if seed is None else str(seed)
    made = editions[edition - 1](as_date(date), parse_level(level), series, Budget())
    return made_puzzle(maker, made)


def editions_in_turn(kind: AnyKind) -> dict[int, datetime.date]:
    """The editions that the collection has of a kind, each with its first day."""
    newest = len(kind.daily_editions())
    return {edition: first for edition, first in CHANGEOVERS.items() if edition <= newest}


def as_date(date: DateLike | None) -> datetime.date:
    if isinstance(date, datetime.datetime):
        return date.date()
    return parse_date(date) if isinstance(date, str) else date or datetime.date.today()


def days_from(first: datetime.date, count: int) -> Iterator[datetime.date]:
    if not 1 <= count <= min(MAX_DAYS, (datetime.date.max - first).days + 1):
        raise InvalidInput(
            gettext(
                "The days run from 1 to {most:,}, within year 9999, not {count}.",
                most=MAX_DAYS,
                count=count,
            )
        )
    return (first + datetime.timedelta(days=offset) for offset in range(count))


class DailyKey(NamedTuple):
    """All that fixes one daily."""

    kind: str
    level: Level
    series: str
    day: datetime.date
    edition: int = 1


def graded_daily(key: DailyKey) -> Graded:
    """A daily with its par, from the cache if it has been made before."""
    kind, level, series, day, edition = key
    code = cache.source_digest(get_kind(kind).folder, Path(cache.__file__).parent)
    name = f"dailies/{kind}-{code}/{edition}-{day}-{level}-{Rng(series).bits():x}"
    par, line = bytes(cache.cached(name, partial(_measured, key))).decode().split(" ", 1)
    return Graded(parse(line), level, int(par) if par else None)


def _measured(key: DailyKey) -> bytes:
    with speaking("en"):  # The cache serves every language.
        puzzle = daily(key.kind, key.day, level=key.level, seed=key.series, edition=key.edition)
    par = puzzle.kind.rate(puzzle.board, Budget()).par
    return f"{'' if par is None else par} {puzzle.line}".encode()
