"""Limits on rate and size, answered before any work is done."""

import time
from collections import OrderedDict
from collections.abc import Container

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from puzzlewright.core.words import gettext
from puzzlewright.server.settings import MAX_BODY_BYTES, REQUEST_RATE, Rate

_MOST_ADDRESSES = 10_000


class Bucket:
    """A token bucket."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._tokens = float(rate.burst)
        self._filled = time.monotonic()

    def take(self, cost: float = 1) -> bool:
        now = time.monotonic()
        gained = (now - self._filled) * self._rate.each_second
        self._tokens, self._filled = min(self._rate.burst, self._tokens + gained), now
        if self._tokens < cost:
            return False
        self._tokens -= cost
        return True


class Throttle:
    """A bucket for each address. Addresses stay in memory, and are never written anywhere."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: OrderedDict[str, Bucket] = OrderedDict()

    def allows(self, scope: Scope) -> bool:
        address = (scope.get("client") or [""])[0]
        bucket = self._buckets.setdefault(address, Bucket(self._rate))
        self._buckets.move_to_end(address)
        if len(self._buckets) > _MOST_ADDRESSES:
            self._buckets.popitem(last=False)
        return bucket.take()


def refusal(status: int, reason: str) -> JSONResponse:
    headers = {"Retry-After": "5"} if status in (429, 503) else None
    return JSONResponse({"detail": reason}, status, headers)


class Guard:
    """Middleware that answers 429 and 413. It reads a body only up to the limit.

    The routes at `large_bodies` keep a limit of their own.
    """

    def __init__(self, app: ASGIApp, large_bodies: Container[str] = ()) -> None:
        self._app, self._large_bodies = app, large_bodies
        self._throttle = Throttle(REQUEST_RATE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan" and not self._throttle.allows(scope):
            await refusal(429, gettext("Too many requests. Try again shortly."))(
                scope, receive, send
            )
        elif scope["type"] != "http" or scope["path"] in self._large_bodies:
            await self._app(scope, receive, send)
        elif (body := await _body(scope, receive)) is None:
            too_large = gettext("A request is at most {most} MB.", most=MAX_BODY_BYTES // 10**6)
            await refusal(413, too_large)(scope, receive, send)
        else:
            unread: list[Message] = [{"type": "http.request", "body": body}]

            async def replay() -> Message:
                return unread.pop() if unread else await receive()

            await self._app(scope, replay, send)


async def _body(scope: Scope, receive: Receive) -> bytes | None:
    if int(Headers(scope=scope).get("content-length", 0)) > MAX_BODY_BYTES:
        return None
    body = bytearray()
    while len(body) <= MAX_BODY_BYTES:
        message = await receive()
        body += message.get("body", b"")
        if not message.get("more_body") and len(body) <= MAX_BODY_BYTES:
            return bytes(body)
    return None
