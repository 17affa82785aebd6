"""The schema as it is now. Any change needs a migration too; a test holds the two together.

Times are seconds since 1970. A token is stored only as its hash. A *board* names what was played:
`puzzle:CODE`, `daily:KIND:DATE:LEVEL[:EDITION]:series=HASH` or `race:CODE:ROUND`.
"""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
)

metadata = MetaData()

puzzles = Table(
    "puzzles",
    metadata,
    Column("code", Text, primary_key=True),
    Column("text", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("author", Text, nullable=False),
    Column("licence", Text, nullable=False),
    Column("level", Text, nullable=False),
    Column("par", Integer),
    Column("photo", LargeBinary),
    Column("owner", Text, nullable=False),
    Column("created", Double, nullable=False),
    Column("message", Text, nullable=False, server_default=""),
)

results = Table(
    "results",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("board", Text, nullable=False, index=True),
    Column("player", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("moves", Integer, nullable=False),
    Column("seconds", Double),
    Column("hints", Integer, nullable=False),
    Column("created", Double, nullable=False),
)

plays = Table(
    "plays",
    metadata,
    Column("board", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("events", Integer, nullable=False),
    Column("summary", JSON, nullable=False),
)

races = Table(
    "races",
    metadata,
    Column("code", Text, primary_key=True),
    Column("host", Text, nullable=False, index=True),
    Column("round", Integer, nullable=False),
    Column("updated", Double, nullable=False, index=True),
)

rounds = Table(
    "rounds",
    metadata,
    Column("race", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("choice", JSON, nullable=False),
    Column("entry", JSON, nullable=False),
    Column("starts", Double),
    Column("ended", Boolean, nullable=False),
    # These three are explained in races/timing.py.
    Column("watched", Double),
    Column("outage_began", Double),
    Column("outage_ended", Double),
)

PRESENT_ROUND = (rounds.c.race == races.c.code) & (rounds.c.number == races.c.round)
"""Joins a race to the round that it is in."""

racers = Table(
    "racers",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("race", Text, nullable=False, index=True),
    Column("player", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("removed", Boolean, nullable=False),
    Column("connection", Integer, nullable=False),
    # A socket may outlive its racer's row, so an id must never be given out again.
    sqlite_autoincrement=True,
)

runs = Table(
    "runs",
    metadata,
    Column("racer", Integer, primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("moves", Text, nullable=False),
    Column("count", Integer, nullable=False),
    Column("progress", Double, nullable=False),
    Column("seconds", Double),
    # Its racer was removed before the round was over.
    Column("withdrawn", Boolean, nullable=False, server_default=false()),
    Column("uncertain", Boolean, nullable=False, server_default=false()),
)

probes = Table(
    "probes", metadata, Column("id", Integer, primary_key=True), Column("filler", LargeBinary)
)
"""What the health check last wrote."""
