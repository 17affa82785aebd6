"""A site's dailies, and the names of their boards."""

import datetime

from starlette.types import Scope

from puzzlewright.core.rng import Rng
from puzzlewright.core.values import parse_level
from puzzlewright.core.words import marked
from puzzlewright.kinds import is_kind
from puzzlewright.library.dailies import DailyKey, as_date
from puzzlewright.server import jobs
from puzzlewright.server.limits import Throttle
from puzzlewright.server.memo import Memo
from puzzlewright.server.pool import Pool
from puzzlewright.server.refusals import Refusal
from puzzlewright.server.settings import MAKING_RATE, MAKING_SECONDS, TRUSTED_SECONDS
from puzzlewright.server.store import SERIES_MARK

FIRST_DAY = datetime.date(2026, 1, 1)
"""No site is older, so nobody played an earlier day's puzzle on one."""

_CURRENT = datetime.timedelta(days=8)
"""Days this near to today are those that the home page holds, in any time zone."""


def utc_today() -> datetime.date:
    return datetime.datetime.now(datetime.UTC).date()


def require_kind(name: str) -> None:
    if not is_kind(name):
        raise Refusal(404, marked("There is no such kind of puzzle."))


def daily_key(
    series: str, kind: str, date: str | None, level: str | None, edition: int = 1
) -> DailyKey:
    require_kind(kind)
    day = as_date(date or utc_today())
    return DailyKey(kind, parse_level(level or "medium"), series, day, edition)


def series_suffix(series: str) -> str:
    """A hash, because whoever knows a seed can make tomorrow's puzzles."""
    return f"{SERIES_MARK}{Rng(series).bits():x}"


def board_of(key: DailyKey) -> str:
    """It has all that fixes the puzzle, so two puzzles never share a board."""
    edition = "" if key.edition == 1 else f":{key.edition}"
    return f"daily:{key.kind}:{key.day}:{key.level}{edition}{series_suffix(key.series)}"


def key_of(series: str, board: str) -> DailyKey | None:
    """The daily that daily:KIND:DATE:LEVEL[:EDITION] names."""
    match board.split(":"):
        case ["daily", kind, date, level, *edition] if all(map(str.isdecimal, edition)):
            return daily_key(series, kind, date, level, *map(int, edition[:1]))
    return None


def require_playable(key: DailyKey) -> None:
    if key.day > utc_today() + datetime.timedelta(days=1):
        raise Refusal(422, marked("That day has not begun anywhere."))
    if key.day < FIRST_DAY:
        raise Refusal(422, marked("That day is before the first daily."))


class Dailies:
    """Current days are the site's own work. Any other is a visitor's, and is rationed."""

    def __init__(self, own: Pool, visitors: Pool) -> None:
        self._own, self._visitors = own, visitors
        self._current, self._distant = Memo(2048), Memo(256)
        self._throttle = Throttle(MAKING_RATE)

    async def entry(self, key: DailyKey, asker: Scope) -> jobs.Entry:
        if abs(key.day - utc_today()) <= _CURRENT:
            return await self._current.once(
                key, lambda: self._own.run(TRUSTED_SECONDS, jobs.cached_daily, key)
            )
        if key not in self._distant and not self._throttle.allows(asker):
            raise Refusal(429, marked("Too many distant days from here. Try again shortly."))
        return await self._distant.once(
            key, lambda: self._visitors.run(MAKING_SECONDS, jobs.fresh_daily, key)
        )

    def close(self) -> None:
        self._current.close()
        self._distant.close()
