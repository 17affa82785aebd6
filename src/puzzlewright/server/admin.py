"""What an operator can see and remove."""

import datetime
import itertools
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sql

from puzzlewright.core.errors import InvalidInput
from puzzlewright.server import insight, jobs, store
from puzzlewright.server.dailies import board_of, key_of
from puzzlewright.server.races import store as race_store
from puzzlewright.server.spreadsheet import csv_text
from puzzlewright.server.tables import puzzles, racers, races, results


def listing(connection: sql.Connection) -> list[str]:
    def lines() -> Iterator[str]:
        shown = sql.select(puzzles.c.code, puzzles.c.created, puzzles.c.title)
        for code, created, title in connection.execute(shown.order_by(puzzles.c.created)):
            yield f"puzzle:{code}  {datetime.date.fromtimestamp(created)}  {title}"
        for race in connection.execute(races.select().order_by(races.c.updated)):
            yield f"race:{race.code}  {datetime.date.fromtimestamp(race.updated)}"
        names = sql.union(sql.select(results.c.name), sql.select(racers.c.name))
        yield from (f"name:{name}" for name in sorted(connection.scalars(names)))

    return list(lines())


def remove(connection: sql.Connection, thing: str) -> int:
    """How many rows went."""
    match thing.partition(":"):
        case "puzzle", _, code:
            return store.remove_puzzle(connection, code.lower())
        case "race", _, code:
            return race_store.remove_race(connection, code.lower())
        case "daily", _, rest if rest:
            return store.remove_board(connection, thing)
        case "name", _, name:
            named = racers.select().where(racers.c.name == name).order_by(racers.c.race)
            in_races = connection.execute(named).all()
            for racer in in_races:
                if not racer.removed:
                    race_store.remove_racer(connection, racer.race, racer.id)
            connection.execute(racers.update().where(racers.c.name == name).values(name="Removed"))
            on_boards = connection.execute(results.delete().where(results.c.name == name)).rowcount
            return len(in_races) + on_boards
    raise InvalidInput("Name it as puzzle:CODE, race:CODE, name:NICKNAME or daily:KIND:DATE:LEVEL.")


def insight_csv(connection: sql.Connection, board: str, series: str) -> str:
    entry: dict[str, Any]
    match board.split(":"):
        case ["puzzle", code]:
            row = store.get_puzzle(connection, code)
            entry, boards = row._asdict(), {f"puzzle:{row.code}"}
        case ["race", code, number] if number.isdecimal():
            race = race_store.get_round(connection, code, int(number))
            entry, boards = race.entry, {f"race:{race.code}:{race.number}"}
        case _ if key := key_of(series, board):
            # The bare name holds the plays of a site that has not been started since its upgrade.
            entry, boards = jobs.fresh_daily(key), {board, board_of(key)}
        case _:
            raise InvalidInput("Name it as puzzle:CODE, race:CODE:ROUND or daily:KIND:DATE:LEVEL.")
    plays = itertools.chain.from_iterable(store.play_summaries(connection, one) for one in boards)
    return csv_text(insight.as_rows(insight.add_up(entry, plays)))
