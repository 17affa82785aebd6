"""What one running node holds, and what its routes ask of a request."""

import asyncio
import datetime
import os
import secrets
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Header, Request
from pydantic import AfterValidator, Field
from starlette.requests import HTTPConnection

from puzzlewright.core.values import Level, one_line, parse_level
from puzzlewright.core.words import gettext, marked
from puzzlewright.kinds import is_kind
from puzzlewright.library.dailies import DailyKey, as_date
from puzzlewright.publish.page.looks import Looks
from puzzlewright.server import jobs
from puzzlewright.server.database import Database, token_hash
from puzzlewright.server.limits import Throttle
from puzzlewright.server.pool import Pool
from puzzlewright.server.races.hub import Hub
from puzzlewright.server.settings import MAKING_RATE, MAX_NAME, Settings
from puzzlewright.server.store import Refusal

T = TypeVar("T")

TRUSTED_SECONDS = 300
"""For the site's own work, which on a first run has kernels to compile."""

_GRACE_SECONDS = 3
_MOST_REMEMBERED = 128


class Site:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.settings, self.database = settings, database
        self.looks = Looks(settings.title, "", settings.theme, settings.accent)
        self.looks.data("")  # Refuses a bad theme or colour before the site starts.
        self.hub = Hub(database, settings.redis)
        # Each kind of work has a pool of its own, so that hard uploads stall only other uploads.
        self.uploads = Pool(min(4, max(2, (os.cpu_count() or 1) // 2)), most_waiting=45)
        self.making = Pool(2, most_waiting=45)
        self.replays = Pool(2, most_waiting=400)
        self.making_throttle = Throttle(MAKING_RATE)
        self.is_ready = False
        self._remembered: OrderedDict[Hashable, asyncio.Task[Any]] = OrderedDict()

    @property
    def hard_limit(self) -> float:
        """When a worker is killed, should its job not have stopped by itself."""
        return self.settings.check_seconds + _GRACE_SECONDS

    def once(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, T]]) -> asyncio.Future[T]:
        """Share one piece of work among all who ask for it. A failure is not remembered."""
        task = self._remembered.pop(key, None)
        if task is None or (task.done() and (task.cancelled() or task.exception())):
            task = asyncio.create_task(work())
        self._remembered[key] = task
        if len(self._remembered) > _MOST_REMEMBERED:
            self._remembered.popitem(last=False)
        return task if task.done() else asyncio.shield(task)

    async def daily(
        self, kind: str, date: str | None, level: str | None, edition: int = 1
    ) -> tuple[str, dict[str, Any]]:
        """The board's name, and its text, level and par."""
        if not is_kind(kind):
            raise Refusal(404, marked("There is no such kind of puzzle."))
        day = as_date(date or utc_today())
        chosen: Level = parse_level(level or "medium")
        board = f"daily:{kind}:{day}:{chosen}" + (f":{edition}" if edition != 1 else "")
        job = (jobs.daily, DailyKey(kind, chosen, self.settings.seed, day, edition))
        return board, await self.once(board, lambda: self.making.run(TRUSTED_SECONDS, *job))

    def address(self, request: Request, path: str) -> str:
        return f"{(self.settings.public_url or str(request.base_url)).rstrip('/')}{path}"

    async def close(self) -> None:
        for task in self._remembered.values():
            task.cancel()
        await self.hub.close()
        for pool in (self.uploads, self.making, self.replays):
            pool.close()
        self.database.engine.dispose()


def utc_today() -> datetime.date:
    return datetime.datetime.now(datetime.UTC).date()


async def _site(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


TheSite = Annotated[Site, Depends(_site)]


async def _token(authorization: Annotated[str, Header(max_length=200)] = "") -> str:
    return authorization.removeprefix("Bearer").strip() or secrets.token_hex(16)


Token = Annotated[str, Depends(_token)]
"""The device's random token, from `Authorization: Bearer`; or a new one, which owns nothing."""


async def _throttle_making(request: Request, site: TheSite) -> None:
    if not site.making_throttle.allows(request.scope):
        raise Refusal(429, marked("Too many new puzzles from here. Try again shortly."))


MAKING = [Depends(_throttle_making)]


def require_owner(owner: str, token: str, refusal: str) -> None:
    if not secrets.compare_digest(owner, token_hash(token)):
        raise Refusal(403, refusal)


def _nickname(typed: str) -> str:
    if not (name := one_line(typed)):
        raise ValueError(gettext("a nickname can't be blank"))
    return name


Nickname = Annotated[str, Field(max_length=MAX_NAME), AfterValidator(_nickname)]
