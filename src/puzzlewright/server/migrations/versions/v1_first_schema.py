"""The first schema."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Double, Integer, LargeBinary, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "puzzles",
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
    )
    op.create_table(
        "results",
        Column("id", Integer, primary_key=True),
        Column("board", Text, nullable=False, index=True),
        Column("player", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("moves", Integer, nullable=False),
        Column("seconds", Double),
        Column("hints", Integer, nullable=False),
        Column("created", Double, nullable=False),
    )
    op.create_table(
        "plays",
        Column("board", Text, primary_key=True),
        Column("id", Text, primary_key=True),
        Column("events", Integer, nullable=False),
        Column("summary", JSON, nullable=False),
    )
    op.create_table(
        "races",
        Column("code", Text, primary_key=True),
        Column("host", Text, nullable=False),
        Column("round", Integer, nullable=False),
        Column("updated", Double, nullable=False, index=True),
    )
    op.create_table(
        "rounds",
        Column("race", Text, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("choice", JSON, nullable=False),
        Column("entry", JSON, nullable=False),
        Column("starts", Double),
        Column("ended", Boolean, nullable=False),
    )
    op.create_table(
        "racers",
        Column("id", Integer, primary_key=True),
        Column("race", Text, nullable=False, index=True),
        Column("player", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("removed", Boolean, nullable=False),
        Column("connection", Integer, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "runs",
        Column("racer", Integer, primary_key=True),
        Column("round", Integer, primary_key=True),
        Column("moves", Text, nullable=False),
        Column("count", Integer, nullable=False),
        Column("progress", Double, nullable=False),
        Column("seconds", Double),
    )
