"""Runs of dailies, as a page's data holds them."""

import datetime
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from puzzlewright.core.parallel import Workers, ordered_map
from puzzlewright.core.progress import counted
from puzzlewright.core.values import Level
from puzzlewright.core.words import marked
from puzzlewright.library.dailies import DailyKey, days_from, editions_in_turn, graded_daily
from puzzlewright.library.levels import Graded
from puzzlewright.library.puzzle import retitled
from puzzlewright.protocol import AnyKind
from puzzlewright.publish.page.contents import held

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

    @classmethod
    def by_the_collection(cls, kind: AnyKind) -> list["Wanted"]:
        return [cls(kind, level, editions_in_turn(kind)) for level in kind.daily_levels]

    def key_on(self, day: datetime.date, name: str = "") -> DailyKey:
        edition = max(edition for edition, first in self.editions.items() if first <= day)
        return DailyKey(self.kind.name, self.level, name, day, edition)


def generated_series(
    wanted: Sequence[Wanted], span: Span, name: str, workers: Workers
) -> list[dict[str, Any]]:
    """A series for each that is wanted. `name` is its seed; the public one has none."""
    days = list(days_from(*span))
    jobs = [one.key_on(day, name) for one in wanted for day in days]
    dailies = counted(ordered_map(graded_daily, jobs, workers), len(jobs), marked("Making puzzles"))
    made = [held(_translated(daily)) for daily in dailies]
    return [
        {
            "kind": kind.name,
            "level": level,
            "editions": [[edition, first.isoformat()] for edition, first in editions.items()],
            "name": name,
            "first": span.first.isoformat(),
            "days": made[index * len(days) : (index + 1) * len(days)],
        }
        for index, (kind, level, editions) in enumerate(wanted)
    ]


def scheduled_series(
    entries: list[dict[str, Any]], first: datetime.date, names: Sequence[str]
) -> dict[str, Any]:
    """The maker's own puzzles, one a day. Wins are kept under the first name, and read from all."""
    name, *others = names
    return {
        "kind": "",
        "name": name,
        "aliases": others,
        "first": first.isoformat(),
        "days": entries,
    }


def _translated(graded: Graded) -> Graded:
    """Workers know only English."""
    return graded._replace(puzzle=retitled(graded.puzzle))
