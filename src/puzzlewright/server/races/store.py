"""Races in the database. A race has *rounds*, and each racer has a *run* in each of them."""

import itertools
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sql

from puzzlewright.core.words import gettext
from puzzlewright.server.database import fresh_code
from puzzlewright.server.names import look_alike
from puzzlewright.server.refusals import Refusal
from puzzlewright.server.settings import MAX_RACERS
from puzzlewright.server.store import remove_board
from puzzlewright.server.tables import PRESENT_ROUND, racers, races, rounds, runs

COUNTDOWN_SECONDS = 3

_CODE_LENGTH = 5
_MOST_LISTED = 100
_LIVE_SECONDS = 3600
"""A race counts against the limit for this long after its host or a player last changed it."""

Row = sql.Row[Any]


@dataclass(frozen=True)
class Snapshot:
    """A race's present round. Every node derives the same phase from it."""

    race: Row
    standings: list[dict[str, Any]]
    """Everyone who counts in this round, even if they were removed once it was over."""
    removed: list[dict[str, Any]]

    @property
    def racers(self) -> list[dict[str, Any]]:
        """Those who are still in the race."""
        gone = {racer["id"] for racer in self.removed}
        return [racer for racer in self.standings if racer["id"] not in gone]

    def phase(self) -> str:
        if self.race.starts is None:
            return "lobby"
        if self.race.ended or all(racer["seconds"] is not None for racer in self.standings):
            return "over"
        return "countdown" if time.time() < self.race.starts else "running"

    def public(self) -> dict[str, Any]:
        """The puzzle stays secret until the countdown ends."""
        race, phase = self.race, self.phase()
        return {
            "code": race.code,
            "round": race.number,
            "phase": phase,
            "kind": race.entry["text"].partition(":")[0],
            "level": race.entry["level"],
            "entry": race.entry if phase in ("running", "over") else None,
            "elapsed": None if race.starts is None else time.time() - race.starts,
            "racers": self.standings,
            "removed": self.removed,
        }


# Every room reads these each second, and building a query costs more than running it.
_CODE, _NUMBER = sql.bindparam("code", type_=sql.String), sql.bindparam("number", type_=sql.Integer)
_ROUND = sql.select(races.join(rounds, rounds.c.race == races.c.code)).where(
    races.c.code == _CODE, rounds.c.number == sql.func.coalesce(_NUMBER, races.c.round)
)
_ALL_STANDINGS = (
    sql.select(racers.c.id, racers.c.name)
    .add_columns(runs.c["count"], runs.c.progress, runs.c.seconds, runs.c.round, runs.c.uncertain)
    .join(runs, runs.c.racer == racers.c.id)
    .where(racers.c.race == _CODE, ~runs.c.withdrawn)
    .order_by(runs.c.round, runs.c.seconds.nulls_last(), runs.c.progress.desc(), racers.c.id)
)
_STANDINGS = _ALL_STANDINGS.where(runs.c.round == _NUMBER)
_REMOVED = (
    sql.select(racers.c.id, racers.c.name)
    .where(racers.c.race == _CODE, racers.c.removed)
    .order_by(racers.c.id)
)


def get_round(connection: sql.Connection, code: str, number: int | None = None) -> Row:
    """A race with one of its rounds, by default the present one."""
    wanted = {"code": code.lower(), "number": number}
    row = connection.execute(_ROUND, wanted).first() if code.isalnum() else None
    if row is None:
        raise Refusal(404, gettext("No race has that code."))
    return row


def snapshot(connection: sql.Connection, code: str) -> Snapshot:
    race = get_round(connection, code)

    def read(query: sql.Executable) -> list[dict[str, Any]]:
        rows = connection.execute(query, {"code": race.code, "number": race.number})
        names = list(rows.keys())
        return [dict(zip(names, row, strict=True)) for row in rows.all()]

    return Snapshot(race, read(_STANDINGS), read(_REMOVED))


def export(connection: sql.Connection, code: str) -> list[Sequence[object]]:
    table: list[Sequence[object]] = [
        ("round", "place", "name", "seconds", "moves", "progress", "uncertain")
    ]
    for number, rows in itertools.groupby(
        connection.execute(_ALL_STANDINGS, {"code": code}), lambda row: row.round
    ):
        for place, (_, name, count, progress, seconds, _, uncertain) in enumerate(rows, 1):
            shown = None if seconds is None else place
            table.append((number, shown, name, seconds, count, progress, "yes" * uncertain))
    return table


def hosted_by(connection: sql.Connection, host: str) -> list[dict[str, Any]]:
    """The latest first."""
    players = sql.select(sql.func.count()).where(racers.c.race == races.c.code, ~racers.c.removed)
    query = (
        sql.select(races, rounds.c.entry, players.scalar_subquery().label("players"))
        .join(rounds, PRESENT_ROUND)
        .where(races.c.host == host)
        .order_by(races.c.updated.desc())
    )
    return [
        {"code": race.code, "rounds": race.round, "players": race.players, "updated": race.updated}
        | {"kind": race.entry["text"].partition(":")[0]}
        for race in connection.execute(query.limit(_MOST_LISTED))
    ]


def require_room(connection: sql.Connection, most: int) -> None:
    live = sql.select(sql.func.count()).where(races.c.updated > time.time() - _LIVE_SECONDS)
    if (connection.scalar(live) or 0) >= most:
        raise Refusal(
            429, gettext("This site already has {most} live races. Try again later.", most=most)
        )


def create(
    connection: sql.Connection, host: str, choice: dict[str, Any], entry: dict[str, Any], most: int
) -> str:
    require_room(connection, most)
    code = fresh_code(connection, races.c.code, _CODE_LENGTH)
    connection.execute(races.insert().values(code=code, host=host, round=1, updated=time.time()))
    _add_round(connection, code, 1, choice, entry)
    return code


def _add_round(
    connection: sql.Connection,
    code: str,
    number: int,
    choice: dict[str, Any],
    entry: dict[str, Any],
) -> None:
    values = {"race": code, "number": number, "choice": choice, "entry": entry, "ended": False}
    connection.execute(rounds.insert().values(values))


def _add_run(connection: sql.Connection, racer: int, number: int) -> None:
    values = {"racer": racer, "round": number, "moves": "", "count": 0, "progress": 0}
    connection.execute(runs.insert().values(values))


def _lock(connection: sql.Connection, code: str) -> Snapshot:
    """Every change to a race starts by writing its row, so changes take turns across nodes."""
    code = get_round(connection, code).code
    connection.execute(races.update().where(races.c.code == code).values(updated=time.time()))
    return snapshot(connection, code)


def _set_round(connection: sql.Connection, race: Row, **values: object) -> None:
    this = (rounds.c.race == race.code) & (rounds.c.number == race.number)
    connection.execute(rounds.update().where(this).values(**values))


def find_racer(connection: sql.Connection, code: str, player: str) -> Row | None:
    query = racers.select().where(racers.c.race == code, racers.c.player == player)
    return connection.execute(query).first()


def _require_own_name(now: Snapshot, name: str, racer: int | None) -> None:
    if any(other["id"] != racer and look_alike(name, other["name"]) for other in now.racers):
        raise Refusal(409, gettext("Someone in this race is already called {name}.", name=name))


def _make_place(connection: sql.Connection, now: Snapshot) -> None:
    if len(now.racers) >= MAX_RACERS:
        raise Refusal(429, gettext("This race is full: it holds {most} players.", most=MAX_RACERS))
    if now.phase() == "over":
        _set_round(connection, now.race, ended=True)  # Or the newcomer would set it running again.


def _set_withdrawn(connection: sql.Connection, racer: int, number: int, withdrawn: bool) -> int:
    this = (runs.c.racer == racer) & (runs.c.round == number)
    return connection.execute(runs.update().where(this).values(withdrawn=withdrawn)).rowcount


def join(connection: sql.Connection, code: str, player: str, name: str) -> int:
    now = _lock(connection, code)
    if known := find_racer(connection, code, player):
        if known.removed:
            raise Refusal(403, gettext("The host removed you from this race."))
        if name != known.name:
            _require_own_name(now, name, known.id)
            connection.execute(racers.update().where(racers.c.id == known.id).values(name=name))
        return int(known.id)
    _make_place(connection, now)
    _require_own_name(now, name, None)
    values = {"race": code, "player": player, "name": name, "removed": False, "connection": 0}
    racer: int = connection.execute(
        racers.insert().values(values).returning(racers.c.id)
    ).scalar_one()
    _add_run(connection, racer, now.race.number)
    return racer


def remove_racer(connection: sql.Connection, code: str, racer: int) -> None:
    """They keep their place in every round that is over."""
    now = _lock(connection, code)
    if all(other["id"] != racer for other in now.racers):
        raise Refusal(404, gettext("That player is not in this race."))
    connection.execute(racers.update().where(racers.c.id == racer).values(removed=True))
    if now.phase() != "over":
        _set_withdrawn(connection, racer, now.race.number, True)


def readmit(connection: sql.Connection, code: str, racer: int) -> None:
    """They come back with whatever moves they had made in this round."""
    now = _lock(connection, code)
    name = next((other["name"] for other in now.removed if other["id"] == racer), None)
    if name is None:
        raise Refusal(404, gettext("That player has not been removed from this race."))
    _make_place(connection, now)
    _require_own_name(now, name, racer)
    connection.execute(racers.update().where(racers.c.id == racer).values(removed=False))
    if not _set_withdrawn(connection, racer, now.race.number, False):
        _add_run(connection, racer, now.race.number)


def start(connection: sql.Connection, code: str) -> None:
    now = _lock(connection, code)
    if now.phase() != "lobby":
        raise Refusal(409, gettext("This round has already started."))
    if len(now.standings) < 2:
        raise Refusal(409, gettext("A race needs at least two players."))
    _set_round(connection, now.race, starts=time.time() + COUNTDOWN_SECONDS)


def end(connection: sql.Connection, code: str) -> None:
    now = _lock(connection, code)
    if now.phase() == "lobby":
        raise Refusal(409, gettext("This round has not started."))
    _set_round(connection, now.race, ended=True)


def next_round(
    connection: sql.Connection, code: str, choice: dict[str, Any], entry: dict[str, Any]
) -> int:
    now = _lock(connection, code)
    if now.phase() == "lobby":
        _set_round(connection, now.race, choice=choice, entry=entry)
        return int(now.race.number)
    number: int = now.race.number + 1
    _add_round(connection, code, number, choice, entry)
    connection.execute(races.update().where(races.c.code == code).values(round=number))
    for racer in now.racers:
        _add_run(connection, racer["id"], number)
    return number


def take_seat(connection: sql.Connection, code: str, player: str) -> Row | None:
    """A racer's run. Each new connection gets a higher number, and only the highest may save."""
    racer = find_racer(connection, code, player)
    if racer is None or racer.removed:
        return None
    this = racers.c.id == racer.id
    connection.execute(racers.update().where(this).values(connection=racers.c.connection + 1))
    query = sql.select(runs, racers.c.connection).join(racers, racers.c.id == runs.c.racer)
    return connection.execute(query.where(this).order_by(runs.c.round.desc())).first()


def save_runs(connection: sql.Connection, changes: list[dict[str, Any]]) -> set[tuple[int, int]]:
    """Save many runs at once. Returns each racer with the connection that was allowed to."""
    ids = sorted({change["who"] for change in changes})
    query = sql.select(racers.c.id, racers.c.connection).where(racers.c.id.in_(ids))
    rows = connection.execute(query.order_by(racers.c.id).with_for_update())
    current = {(racer, number) for racer, number in rows}
    allowed = [
        {name: value for name, value in change.items() if name != "connection"}
        for change in changes
        if (change["who"], change["connection"]) in current
    ]
    if allowed:
        this = (runs.c.racer == sql.bindparam("who")) & (runs.c.round == sql.bindparam("number"))
        connection.execute(runs.update().where(this), allowed)
    return current


def remove_race(connection: sql.Connection, code: str) -> int:
    remove_board(connection, f"race:{code}")
    its_racers = sql.select(racers.c.id).where(racers.c.race == code)
    connection.execute(runs.delete().where(runs.c.racer.in_(its_racers)))
    connection.execute(racers.delete().where(racers.c.race == code))
    connection.execute(rounds.delete().where(rounds.c.race == code))
    return connection.execute(races.delete().where(races.c.code == code)).rowcount
