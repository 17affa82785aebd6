"""Connecting to SQLite or PostgreSQL, and bringing the schema up to date."""

import contextlib
import hashlib
import logging
import re
import secrets
import sqlite3
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import sqlalchemy as sql
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from anyio import CapacityLimiter, to_thread

from puzzlewright.core.errors import InvalidInput, missing_extra

P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[sql.Connection, P], T]

_MIGRATION_LOCK = 0x70757A7A6C65
_CONNECTIONS = 10
_PATIENCE_SECONDS = 20
_REPEAT_SECONDS = 60
_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
"""No two of these look alike, so a code can be copied from a whiteboard."""

_log = logging.getLogger("puzzlewright")


class Database:
    """Runs each query function in one transaction, on a thread."""

    def __init__(self, url: str) -> None:
        self.engine = _engine(url)
        self._threads = CapacityLimiter(_CONNECTIONS)
        self.failures = 0
        self._logged = ("", 0.0)
        """The last cause that was logged, and when."""

    def run(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """On this thread."""
        with self.engine.execution_options(writes=True).begin() as connection:
            return query(connection, *args, **kwargs)

    async def write(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Returns once the transaction is committed."""
        with self._noting_failure():
            return await to_thread.run_sync(
                lambda: self.run(query, *args, **kwargs), limiter=self._threads
            )

    async def read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        def run() -> T:
            with self.engine.connect() as connection:
                return query(connection, *args, **kwargs)

        with self._noting_failure():
            return await to_thread.run_sync(run, limiter=self._threads)

    @contextlib.contextmanager
    def _noting_failure(self) -> Iterator[None]:
        """Log a cause when it is new, and again each minute that it lasts."""
        try:
            yield
        except sql.exc.SQLAlchemyError as error:
            self.failures += 1
            cause, now = _cause(error), time.monotonic()
            if cause != self._logged[0] or now - self._logged[1] > _REPEAT_SECONDS:
                _log.error("The database failed: %s", cause)
                self._logged = cause, now
            raise


def _cause(error: Exception) -> str:
    """The driver's own words. SQLAlchemy's would add the query, with players' names in it."""
    return str(getattr(error, "orig", None) or error).partition("\n")[0]


def open_database(url: str, *, may_create: bool = True) -> Database:
    """Connect and migrate. Raises `InvalidInput`, with the cause."""
    try:
        database = Database(url)
        where = database.engine.url
        if not may_create and where.get_backend_name() == "sqlite":
            Path(where.database or "").stat()
        database.run(migrate)
    except ImportError:
        raise missing_extra("postgres", "A postgresql+psycopg:// database") from None
    except OSError as error:
        raise InvalidInput(f"Can't open {error.filename}: {error.strerror}.") from None
    except CommandError:
        raise InvalidInput("The database was made by a later release. Upgrade this one.") from None
    except (sql.exc.SQLAlchemyError, sqlite3.Error, ValueError) as error:
        raise InvalidInput(f"Can't open the database: {_cause(error)}") from None
    return database


def migrate(connection: sql.Connection) -> None:
    """Nodes that start together take turns: by this lock, or in SQLite by the write lock."""
    if connection.dialect.name == "postgresql":
        connection.execute(sql.select(sql.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    command.upgrade(config, "head")


def _engine(typed: str) -> sql.Engine:
    # A scheme is longer than a drive's letter.
    if re.match(r"[\w+]{2,}:", typed):
        url = sql.make_url(typed)
    else:
        url = sql.URL.create("sqlite", database=str(Path(typed).expanduser()))
    backend = url.get_backend_name()
    if backend in ("postgres", "postgresql"):
        return sql.create_engine(
            url.set(drivername="postgresql+psycopg"),
            pool_size=_CONNECTIONS,
            pool_pre_ping=True,
            connect_args={"connect_timeout": 5},
        )
    if backend != "sqlite" or url.database in (None, "", ":memory:"):
        raise ValueError("use sqlite:///FILE, a file's name, or postgresql+psycopg://...")
    engine = sql.create_engine(
        url, pool_size=_CONNECTIONS, connect_args={"timeout": _PATIENCE_SECONDS}
    )
    sql.event.listen(engine, "connect", _prepare_sqlite)
    sql.event.listen(engine, "begin", _begin_sqlite)
    return engine


def _prepare_sqlite(connection: sqlite3.Connection, _record: Any) -> None:
    connection.isolation_level = None
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            break
        except sqlite3.OperationalError as error:
            # Switching to WAL doesn't wait for a lock by itself.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.05)
    connection.execute("PRAGMA synchronous=FULL")


def _begin_sqlite(connection: sql.Connection) -> None:
    """A writer takes its lock at once. Upgrading a read lock later can fail without waiting."""
    writes = connection.get_execution_options().get("writes")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")


def fresh_code(connection: sql.Connection, column: sql.Column[str], length: int) -> str:
    while True:
        code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(length))
        if connection.scalar(sql.select(column).where(column == code)) is None:
            return code


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()
