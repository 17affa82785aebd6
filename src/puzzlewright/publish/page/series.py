"""Runs of dailies, as a page's data holds them."""

import datetime
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from puzzlewright.core.parallel import Workers, ordered_map
from puzzlewright.core.values import Level
from puzzlewright.core.words import gettext
from puzzlewright.library.dailies import DailyKey, days_from, graded_daily
from puzzlewright.library.levels import Graded
from puzzlewright.protocol import AnyKind
from puzzlewright.publish.page.contents import entry_of

DAYS_BEHIND, DAYS_AHEAD = 7, 60


class Span(NamedTuple):
    first: datetime.date
    days: int

    @classmethod
    def around(cls, today: datetime.date, days_ahead: int = DAYS_AHEAD) -> "Span":
        return cls(today - datetime.timedelta(DAYS_BEHIND), DAYS_BEHIND + 1 + days_ahead)


class Wanted(NamedTuple):
    kind: AnyKind
    level: Level
    editions: Mapping[int, datetime.date]
    """Each with its first day, oldest first."""

    def edition_on(self, day: datetime.date) -> int:
        return max(edition for edition, first in self.editions.items() if first <= day)


def generated_series(
    wanted: Sequence[Wanted], span: Span, name: str, workers: Workers
) -> list[dict[str, Any]]:
    """A series for each that is wanted. `name` is its seed; the public one has none."""
    days = list(days_from(*span))
    jobs = [
        DailyKey(one.kind.name, one.level, name, day, one.edition_on(day))
        for one in wanted
        for day in days
    ]
    held = list(map(_translated, ordered_map(_held_day, jobs, workers)))
    return [
        {
            "kind": kind.name,
            "level": level,
            "editions": [[edition, first.isoformat()] for edition, first in editions.items()],
            "name": name,
            "first": span.first.isoformat(),
            "days": held[index * len(days) : (index + 1) * len(days)],
        }
        for index, (kind, level, editions) in enumerate(wanted)
    ]


def scheduled_series(
    entries: list[dict[str, Any]], first: datetime.date, name: str
) -> dict[str, Any]:
    """The maker's own puzzles, one a day."""
    return {"kind": "", "name": name, "first": first.isoformat(), "days": entries}


def _translated(day: str | dict[str, Any]) -> str | dict[str, Any]:
    if isinstance(day, str):
        return day
    return day | {key: gettext(day[key]) for key in ("title", "prize") if key in day}


def _held_day(key: DailyKey) -> str | dict[str, Any]:
    puzzle, level, par = graded_daily(key)
    if str(puzzle.credits):
        return entry_of(Graded(puzzle, level, par))
    fields = puzzle.text.partition(":")[2]
    return f"{fields} {par}" if par else fields
