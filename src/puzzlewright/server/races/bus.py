"""News between nodes, over Redis. It may be lost: the hub also polls the database."""

import asyncio
import contextlib
import json
import logging
import secrets
from collections.abc import Callable
from typing import Any

from puzzlewright.core.errors import InvalidInput, missing_extra

_CHANNEL = "puzzlewright:races:1"
_RETRY_SECONDS = 0.5
_MOST_UNSENT = 1000

_log = logging.getLogger("puzzlewright")


class Bus:
    def __init__(self, url: str, deliver: Callable[[dict[str, Any]], None]) -> None:
        try:
            import redis.asyncio
        except ImportError:
            raise missing_extra("redis", "`redis`") from None
        try:
            self._redis = redis.asyncio.Redis.from_url(url, socket_connect_timeout=2)
        except ValueError as error:
            raise InvalidInput(f"Can't use that Redis address: {error}") from None
        self._failures = (redis.RedisError, OSError)
        self._deliver = deliver
        self._node = secrets.token_hex(8)
        self._outbox: asyncio.Queue[str] = asyncio.Queue(_MOST_UNSENT)

    def publish(self, **fields: object) -> None:
        with contextlib.suppress(asyncio.QueueFull):
            self._outbox.put_nowait(json.dumps({"node": self._node, **fields}))

    async def send_forever(self) -> None:
        while True:
            message = await self._outbox.get()
            try:
                await self._redis.publish(_CHANNEL, message)
            except self._failures:
                # What has piled up is old news by now.
                while not self._outbox.empty():
                    self._outbox.get_nowait()

    async def listen_forever(self) -> None:
        warned = False
        while True:
            try:
                async with self._redis.pubsub(ignore_subscribe_messages=True) as subscription:
                    await subscription.subscribe(_CHANNEL)
                    warned = False
                    while True:
                        if message := await subscription.get_message(timeout=1):
                            news = json.loads(message["data"])
                            if news["node"] != self._node:
                                self._deliver(news)
            except self._failures as error:
                if not warned:
                    _log.warning("Redis is away (%s). Races go on through the database.", error)
                warned = True
                await asyncio.sleep(_RETRY_SECONDS)

    async def close(self) -> None:
        await self._redis.aclose()
