"""Queries on shared puzzles, results and plays."""

import os
import time
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sql
from sqlalchemy.dialects import postgresql, sqlite

from puzzlewright.core.words import gettext
from puzzlewright.kinds import get_kind
from puzzlewright.server.database import fresh_code
from puzzlewright.server.refusals import Refusal
from puzzlewright.server.tables import plays, probes, puzzles, results

LEADERS = 50
SERIES_MARK = ":series="

_CODE_LENGTH = 7
_PROBE_BYTES = 32_000
_REACTION_SECONDS, _SECONDS_A_MOVE = 0.25, 0.04


def add_puzzle(connection: sql.Connection, values: dict[str, Any]) -> str:
    code = fresh_code(connection, puzzles.c.code, _CODE_LENGTH)
    connection.execute(puzzles.insert().values(code=code, created=time.time(), **values))
    return code


def names_of(puzzle: sql.Row[Any]) -> dict[str, str]:
    """A shared puzzle's title, as a page's entry holds it: to stand above it, or for a win."""
    is_prize = get_kind(puzzle.text.partition(":")[0]).title_is_prize
    return {"title": "", "prize": puzzle.title} if is_prize else {"title": puzzle.title}


def photo_path(puzzle: sql.Row[Any]) -> str | None:
    return f"/p/{puzzle.code}/photo.jpg" if puzzle.photo else None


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


def adopt_dailies(connection: sql.Connection, suffix: str) -> None:
    """Give a series to the boards of schema 1, which recorded none."""
    for table in (results, plays):
        unnamed = table.c.board.startswith("daily:") & ~table.c.board.contains(SERIES_MARK)
        connection.execute(table.update().where(unnamed).values(board=table.c.board + suffix))


def least_seconds(moves: Any) -> Any:
    """No hand is quicker than this. It takes a number or a column."""
    return _REACTION_SECONDS + moves * _SECONDS_A_MOVE


def add_result(connection: sql.Connection, board: str, values: dict[str, Any]) -> None:
    """Only a player's first counts: by their second, they know the answer."""
    earlier = (results.c.board == board) & (results.c.player == values["player"])
    if not connection.scalar(sql.select(sql.exists().where(earlier))):
        connection.execute(results.insert().values(board=board, created=time.time(), **values))


def leaders(
    connection: sql.Connection, board: str, by_moves: bool, player: str
) -> list[sql.Row[Any]]:
    """The first places, and this player's.

    Fewest hints come first, then fewest moves where they count, then least time. A time that no
    hand could reach comes after all others.
    """

    def order(columns: Any) -> list[Any]:
        moves = [columns.moves] if by_moves else []
        return [columns.doubtful, columns.hints, *moves, columns.seconds.nulls_last(), columns.id]

    too_quick = results.c.seconds < least_seconds(sql.cast(results.c.moves, sql.Double))
    doubtful = sql.case((too_quick, 1), else_=0).label("doubtful")
    judged = sql.select(results, doubtful).where(results.c.board == board).subquery()
    # Schema 1 took any number of results from a player, and showed the best.
    attempt = sql.func.row_number().over(partition_by=judged.c.player, order_by=order(judged.c))
    tries = sql.select(judged, attempt.label("attempt")).subquery()
    place = sql.func.row_number().over(order_by=order(tries.c)).label("place")
    ranked = sql.select(tries, place).where(tries.c.attempt == 1).subquery()
    shown = (ranked.c.place <= LEADERS) | (ranked.c.player == player)
    return list(connection.execute(sql.select(ranked).where(shown).order_by(ranked.c.place)))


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


def play_summaries(connection: sql.Connection, board: str) -> Iterator[dict[str, Any]]:
    """A few at a time, since there may be any number."""
    query = sql.select(plays.c.summary).where(plays.c.board == board)
    return iter(connection.scalars(query.execution_options(yield_per=20)))


def probe(connection: sql.Connection) -> None:
    """Write more than most requests do, so as to fail when they would."""
    filled = probes.insert().values(filler=os.urandom(_PROBE_BYTES)).returning(probes.c.id)
    connection.execute(probes.delete().where(probes.c.id < connection.scalar(filled)))
