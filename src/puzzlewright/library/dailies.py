"""The puzzle of the day: a pure function of kind, date, level and series."""

import datetime
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from puzzlewright.core import cache
from puzzlewright.core.budget import Budget
from puzzlewright.core.dates import parse_date
from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Level, parse_level
from puzzlewright.kinds import get_kind
from puzzlewright.library.levels import Graded
from puzzlewright.library.puzzle import Puzzle, parse

MAX_DAYS = 3660

DateLike = datetime.date | str


def daily(
    kind: str, date: DateLike | None = None, *, level: str = "medium", seed: int | str | None = None
) -> Puzzle:
    """A day's puzzle, by default today's. A `seed` gives a series of its own."""
    maker = get_kind(kind.lower())
    day = as_date(date)
    versions = [version for version in maker.daily_makers() if version.first_day <= day]
    series = "" if seed is None else str(seed)
    return Puzzle(maker, versions[-1].make(day, parse_level(level), series, Budget()))


def as_date(date: DateLike | None) -> datetime.date:
    if isinstance(date, datetime.datetime):
        return date.date()
    return parse_date(date) if isinstance(date, str) else date or datetime.date.today()


def days_from(first: datetime.date, count: int) -> Iterator[datetime.date]:
    if not 1 <= count <= min(MAX_DAYS, (datetime.date.max - first).days + 1):
        raise InvalidInput(f"The days run from 1 to {MAX_DAYS:,}, within year 9999, not {count}.")
    return (first + datetime.timedelta(days=offset) for offset in range(count))


def graded_daily(kind: str, level: Level, series: str, day: datetime.date) -> Graded:
    """A daily with its par, from the cache if it has been made before."""
    code = cache.source_digest(get_kind(kind).folder, Path(cache.__file__).parent)
    name = f"dailies/{kind}-{code}/{day}-{level}-{Rng(series).bits():x}"
    stored = cache.cached(name, partial(_measured, kind, level, series, day))
    par, line = bytes(stored).decode().split(" ", 1)
    return Graded(parse(line), level, int(par) if par else None)


def _measured(kind: str, level: Level, series: str, day: datetime.date) -> bytes:
    puzzle = daily(kind, day, level=level, seed=series)
    par = puzzle.kind.rate(puzzle.board, Budget()).par
    return f"{'' if par is None else par} {puzzle.line}".encode()
