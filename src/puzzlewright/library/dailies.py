"""The puzzle of the day: a pure function of kind, edition, date, level and series."""

import datetime
import functools
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from puzzlewright.core import cache
from puzzlewright.core.budget import Budget
from puzzlewright.core.dates import parse_date
from puzzlewright.core.enclosures import is_confined
from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.recall import recalled
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Level, parse_level
from puzzlewright.core.words import gettext, speaking
from puzzlewright.kinds import get_kind
from puzzlewright.library.levels import Graded, shipped_rows
from puzzlewright.library.puzzle import Puzzle, made_puzzle
from puzzlewright.protocol import AnyKind

ALMANAC = "almanac.txt"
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
    """A daily with its par, from the almanac or the cache if it has been made before."""
    name, level, series, day, edition = key
    kind = get_kind(name)
    if not series and (row := _almanac(name).get(f"{day} {edition} {level}")):
        return Graded.from_row(kind, row)
    code = cache.source_digest(kind.folder, Path(cache.__file__).parent)
    place = f"dailies/{name}-{code}/{edition}-{day}-{level}-{Rng(series).bits():x}.row"
    # Whoever may read none of this machine's files may not fill its disk either.
    stored = _row_of(key) if is_confined() else cache.cached(place, lambda: _row_of(key))
    return Graded.from_row(kind, bytes(stored).decode())


@recalled(most=MAX_DAYS)
def _row_of(key: DailyKey) -> bytes:
    return made_daily(key).row().encode()


def made_daily(key: DailyKey) -> Graded:
    with speaking("en"):  # The cache serves every language.
        puzzle = daily(key.kind, key.day, level=key.level, seed=key.series, edition=key.edition)
    if not puzzle.kind.has_par:
        return Graded(puzzle, key.level)
    return Graded.of(puzzle, puzzle.kind.rate(puzzle.board, Budget()))._replace(level=key.level)


@functools.cache
def _almanac(kind: str) -> dict[str, str]:
    """The dailies that were made ahead because they are slow to make, by day, edition and level."""
    lines = (line.split(maxsplit=2) for line in shipped_rows(get_kind(kind), ALMANAC))
    return {f"{day} {edition} {row.split()[0]}": row for day, edition, row in lines}
