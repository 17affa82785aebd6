"""Queries on shared puzzles, results and plays."""

import time
from typing import Any

import sqlalchemy as sql
from sqlalchemy.dialects import postgresql, sqlite

from puzzlewright.core.errors import PuzzleError
from puzzlewright.core.words import gettext
from puzzlewright.server.database import fresh_code
from puzzlewright.server.tables import plays, puzzles, results

LEADERS = 50

_CODE_LENGTH = 7


class Refusal(PuzzleError):
    """A request that gets this HTTP status."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status


def add_puzzle(connection: sql.Connection, values: dict[str, Any]) -> str:
    code = fresh_code(connection, puzzles.c.code, _CODE_LENGTH)
    connection.execute(puzzles.insert().values(code=code, created=time.time(), **values))
    return code


def get_puzzle(connection: sql.Connection, code: str) -> sql.Row[Any]:
    query = puzzles.select().where(puzzles.c.code == code.lower())
    row = connection.execute(query).first() if code.isalnum() else None
    if row is None:
        raise Refusal(404, gettext("No puzzle has that code."))
    return row


def remove_puzzle(connection: sql.Connection, code: str) -> int:
    remove_board(connection, f"puzzle:{code}")
    return connection.execute(puzzles.delete().where(puzzles.c.code == code)).rowcount


def remove_board(connection: sql.Connection, board: str) -> int:
    """Forget a board's results and plays, or with a shorter name those of every board under it."""
    return sum(
        connection.execute(
            table.delete().where(
                (table.c.board == board) | table.c.board.startswith(f"{board}:", autoescape=True)
            )
        ).rowcount
        for table in (results, plays)
    )


def add_result(connection: sql.Connection, board: str, values: dict[str, Any]) -> None:
    connection.execute(results.insert().values(board=board, created=time.time(), **values))


def leaders(connection: sql.Connection, board: str, by_moves: bool) -> list[sql.Row[Any]]:
    """Each player's best: fewest hints, then fewest moves where they count, then least time."""

    def order(columns: Any) -> list[Any]:
        moves = [columns.moves] if by_moves else []
        return [columns.hints, *moves, columns.seconds.nulls_last(), columns.id]

    attempt = sql.func.row_number().over(partition_by=results.c.player, order_by=order(results.c))
    ranked = (
        sql.select(results, attempt.label("attempt")).where(results.c.board == board).subquery()
    )
    best = sql.select(ranked).where(ranked.c.attempt == 1).order_by(*order(ranked.c))
    return list(connection.execute(best.limit(LEADERS)))


def put_play(
    connection: sql.Connection, board: str, play: str, events: int, summary: dict[str, Any]
) -> None:
    """A play is reported again as it goes on. The longest report wins, in whatever order."""
    insert = postgresql.insert if connection.dialect.name == "postgresql" else sqlite.insert
    row = insert(plays).values(board=board, id=play, events=events, summary=summary)
    connection.execute(
        row.on_conflict_do_update(
            index_elements=["board", "id"],
            set_={"events": events, "summary": summary},
            where=plays.c.events <= events,
        )
    )


def play_summaries(connection: sql.Connection, board: str) -> list[dict[str, Any]]:
    query = sql.select(plays.c.summary).where(plays.c.board == board)
    return list(connection.scalars(query))
