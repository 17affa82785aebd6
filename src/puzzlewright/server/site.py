"""What one running node holds, and what its routes ask of a request."""

import os
import secrets
from typing import Annotated

from fastapi import Depends, Header, Request
from pydantic import AfterValidator, Field
from starlette.requests import HTTPConnection

from puzzlewright.core.budget import memory_limit_mb
from puzzlewright.core.words import marked
from puzzlewright.publish.page.looks import Looks
from puzzlewright.server.dailies import Dailies, series_suffix
from puzzlewright.server.database import Database, token_hash
from puzzlewright.server.limits import Throttle
from puzzlewright.server.memo import Memo
from puzzlewright.server.names import nickname
from puzzlewright.server.pool import Pool
from puzzlewright.server.races.hub import Hub
from puzzlewright.server.refusals import Refusal
from puzzlewright.server.settings import MAKING_RATE, MAX_NAME, Settings
from puzzlewright.server.store import adopt_dailies

_GRACE_SECONDS = 3
_VISITORS_SEARCH_MB = 768


class Site:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.settings, self.database = settings, database
        self.looks = Looks(settings.title, "", settings.theme, settings.accent)
        self.looks.data("")  # Refuses a bad theme or colour before the site starts.
        database.run(adopt_dailies, series_suffix(settings.seed))
        self.hub = Hub(database, settings.redis)
        # Each kind of work has a pool of its own, so that hard uploads stall only other uploads.
        checkers = min(4, max(2, (os.cpu_count() or 1) // 2))
        self.uploads = Pool(checkers, most_waiting=45, search_mb=_VISITORS_SEARCH_MB)
        self.making = Pool(2, most_waiting=45, search_mb=_VISITORS_SEARCH_MB)
        self.replays = Pool(2, most_waiting=400, search_mb=0)
        self.own_work = Pool(2, most_waiting=400, search_mb=memory_limit_mb())
        self.dailies = Dailies(self.own_work, self.making)
        self.making_throttle = Throttle(MAKING_RATE)
        self.is_ready = False
        self.pages, self.previews, self.probes = Memo(64), Memo(128), Memo(1)

    @property
    def hard_limit(self) -> float:
        """When a worker is killed, should its job not have stopped by itself."""
        return self.settings.check_seconds + _GRACE_SECONDS

    def address(self, request: Request, path: str) -> str:
        return f"{(self.settings.public_url or str(request.base_url)).rstrip('/')}{path}"

    async def close(self) -> None:
        for remembered in (self.dailies, self.pages, self.previews, self.probes):
            remembered.close()
        await self.hub.close()
        for pool in (self.uploads, self.making, self.replays, self.own_work):
            pool.close()
        self.database.engine.dispose()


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


Nickname = Annotated[str, Field(max_length=MAX_NAME), AfterValidator(nickname)]
