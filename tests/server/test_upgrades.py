"""The released database under today's code. tests/releases asks it the recorded questions."""

import contextlib
import sqlite3

import pytest
import sqlalchemy as sql
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext

from puzzlewright.server import store
from puzzlewright.server.app import create_app
from puzzlewright.server.dailies import board_of, daily_key
from puzzlewright.server.database import Database, open_database
from puzzlewright.server.races import store as race_store
from puzzlewright.server.settings import Settings
from puzzlewright.server.tables import metadata
from tests.support.servers import Postgres
from tests.support.tools import ROOT, in_full

RACE = "8w24v"


def copy_release(connection, released):
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(ROOT / "src/puzzlewright/server/migrations"))
    command.upgrade(config, "1")
    for name, rows in released.items():
        table = sql.Table(name, sql.MetaData(), autoload_with=connection)
        connection.execute(table.insert(), rows)


def rows_of(connection, columns):
    """Of each table, the columns that are named for it."""
    tables = sql.MetaData()
    tables.reflect(connection)
    return {
        name: [
            dict(row)
            for row in connection.execute(
                sql.select(*(table.c[column] for column in columns(table))).order_by(
                    *table.primary_key
                )
            ).mappings()
        ]
        for name, table in tables.tables.items()
        if name not in ("alembic_version", "probes")
    }


@pytest.fixture(params=["sqlite", *in_full("postgresql")])
def release(request, tmp_path):
    """A database of the release in which Bo has been removed, and its rows."""
    path = tmp_path / "site.db"
    with contextlib.closing(sqlite3.connect(path)) as database:
        database.executescript((ROOT / "tests/releases/869a854/site.sql").read_text("utf-8"))
        database.executescript("UPDATE racers SET removed = 1 WHERE name = 'Bo'")
    rows = Database(str(path)).run(rows_of, lambda table: table.c.keys())
    if request.param == "sqlite":
        yield str(path), rows
    else:
        with Postgres() as postgres:
            Database(postgres.url).run(copy_release, rows)
            yield postgres.url, rows


def test_every_row_migrates_and_a_removed_racer_gets_past_rounds_back(release):
    url, rows = release
    database = open_database(url)
    assert database.run(rows_of, lambda table: rows.get(table.name, [{}])[0]) == rows
    assert (
        database.run(lambda one: compare_metadata(MigrationContext.configure(one), metadata)) == []
    )
    exported = [(row[0], row[2]) for row in database.run(race_store.export, RACE)[1:]]
    assert exported == [(1, "Ann"), (1, "Bo"), (2, "Ann")]
    database.run(race_store.readmit, RACE, 2)
    assert [racer["count"] for racer in database.run(race_store.snapshot, RACE).racers] == [3, 1]


@pytest.mark.parametrize("seed", ["", "room 12"])
def test_daily_results_stay_with_the_seed_and_edition_that_the_site_had(release, seed):
    url, _ = release

    def names(series, edition=1):
        database = create_app(Settings(url, seed=series)).state.site.database
        board = board_of(daily_key(series, "lights", "2026-12-22", "medium", edition))
        return [row.name for row in database.run(store.leaders, board, True, "")]

    open_database(url)  # As `site list` would, which knows no seed.
    assert [names(seed), names("another"), names(seed, 2), names(seed)] == [
        ["Ann"],
        [],
        [],
        ["Ann"],
    ]
