"""Removal by round, uncertain times, a shared puzzle's message, and a table for health checks.

Dailies' boards get their series when the site next starts, since only then is its seed known.
"""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, LargeBinary, Text, false

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("puzzles", Column("message", Text, nullable=False, server_default=""))
    for name in ("watched", "outage_began", "outage_ended"):
        op.add_column("rounds", Column(name, Double))
    for name in ("withdrawn", "uncertain"):
        op.add_column("runs", Column(name, Boolean, nullable=False, server_default=false()))
    op.create_table(
        "probes", Column("id", Integer, primary_key=True), Column("filler", LargeBinary)
    )
    op.create_index("ix_races_host", "races", ["host"])
    # A removed racer's last run is that of the round in which they were removed.
    op.execute(
        """
        UPDATE runs SET withdrawn = TRUE
        WHERE seconds IS NULL
          AND racer IN (SELECT id FROM racers WHERE removed)
          AND round = (SELECT MAX(round) FROM runs AS own WHERE own.racer = runs.racer)
        """
    )
