"""A racer's time, even if they finished while no server was there to see it.

Every second, each node notes in a running round that it is *watched*. A longer gap is an *outage*.
Only just after one is a racer's own clock believed, and only as far back as the outage goes.
"""

from typing import Any, NamedTuple

import sqlalchemy as sql

from puzzlewright.server.store import least_seconds
from puzzlewright.server.tables import PRESENT_ROUND, races, rounds

_GAP_SECONDS = 2.5
_RETURN_SECONDS = 30
"""How long racers have to come back after an outage."""
_LAG_SECONDS = 1
"""A message that is no later than this was only on its way."""


class Arrival(NamedTuple):
    """A message of moves."""

    time: float
    claimed: float | None
    """When the racer says that the last of them was made, in seconds from the start."""
    is_first: bool
    """The first on a socket brings what was played without one."""


def finish_time(race: sql.Row[Any], moves: int, arrival: Arrival) -> tuple[float, bool]:
    """The seconds, and whether they are uncertain."""
    elapsed, began = arrival.time - race.starts, _outage_began(race, arrival.time)
    claimed = elapsed if arrival.claimed is None else arrival.claimed
    if began is None or not (arrival.is_first or claimed < elapsed - _LAG_SECONDS):
        return round(elapsed, 3), False
    believed = max(claimed, began - race.starts, least_seconds(moves))
    return round(min(believed, elapsed), 3), True


def _is_unwatched(race: sql.Row[Any], now: float) -> bool:
    return bool(now - (race.watched or race.starts) > _GAP_SECONDS)


def _outage_began(race: sql.Row[Any], now: float) -> float | None:
    """Of an outage that is going on or just over. One that follows close on another joins it."""
    last_seen: float = (race.watched or race.starts) if _is_unwatched(race, now) else now
    if race.outage_ended and last_seen - race.outage_ended < _RETURN_SECONDS:
        return float(race.outage_began)
    return last_seen if _is_unwatched(race, now) else None


def note_watched(connection: sql.Connection, codes: list[str], now: float) -> None:
    times = (rounds.c[name] for name in ("starts", "watched", "outage_began", "outage_ended"))
    query = (
        sql.select(rounds.c.race, rounds.c.number, *times)
        .join(races, PRESENT_ROUND)
        .where(races.c.code.in_(codes), rounds.c.starts <= now)
        .order_by(rounds.c.race)
    )
    changes = []
    for race in connection.execute(query.with_for_update(of=rounds)).all():
        change = {"code": race.race, "which": race.number, "watched": now}
        if _is_unwatched(race, now):
            change |= {"outage_began": _outage_began(race, now), "outage_ended": now}
        else:
            change |= {"outage_began": race.outage_began, "outage_ended": race.outage_ended}
        changes.append(change)
    if changes:
        this = (rounds.c.race == sql.bindparam("code")) & (
            rounds.c.number == sql.bindparam("which")
        )
        connection.execute(rounds.update().where(this), changes)
