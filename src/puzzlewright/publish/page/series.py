"""Runs of dailies, as a page's data holds them."""

import datetime
from collections.abc import Sequence
from typing import Any, NamedTuple

from puzzlewright.core.parallel import Workers, ordered_map
from puzzlewright.core.values import Level
from puzzlewright.library.dailies import days_from, graded_daily
from puzzlewright.protocol import AnyKind

DAYS_BEHIND, DAYS_AHEAD = 7, 60


class Span(NamedTuple):
    first: datetime.date
    days: int

    @classmethod
    def around(cls, today: datetime.date, days_ahead: int = DAYS_AHEAD) -> "Span":
        return cls(today - datetime.timedelta(DAYS_BEHIND), DAYS_BEHIND + 1 + days_ahead)


def generated_series(
    wanted: Sequence[tuple[AnyKind, Level]], span: Span, name: str, workers: Workers
) -> list[dict[str, Any]]:
    """A series for each kind and level. `name` is its seed, which is empty for the public one."""
    days = list(days_from(*span))
    jobs = [(kind.name, level, name, day) for kind, level in wanted for day in days]
    held = list(ordered_map(_held_day, jobs, workers))
    return [
        {
            "kind": kind.name,
            "level": level,
            "name": name,
            "first": span.first.isoformat(),
            "days": held[index * len(days) : (index + 1) * len(days)],
        }
        for index, (kind, level) in enumerate(wanted)
    ]


def scheduled_series(
    entries: list[dict[str, Any]], first: datetime.date, name: str
) -> dict[str, Any]:
    """The maker's own puzzles, one a day."""
    return {"kind": "", "name": name, "first": first.isoformat(), "days": entries}


def _held_day(job: tuple[str, Level, str, datetime.date]) -> str:
    puzzle, _, par = graded_daily(*job)
    fields = puzzle.text.partition(":")[2]
    return f"{fields} {par}" if par else fields
