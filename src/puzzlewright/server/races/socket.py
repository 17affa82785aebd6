"""One WebSocket, from hello to close. docs/site.md has the messages."""

import asyncio
import contextlib
import time
from typing import Literal

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field, ValidationError
from sqlalchemy.exc import SQLAlchemyError

from puzzlewright.core.errors import IllegalMove
from puzzlewright.server.database import token_hash
from puzzlewright.server.limits import Bucket
from puzzlewright.server.races.hub import Hub
from puzzlewright.server.races.room import TOO_SLOW, Guest, Room
from puzzlewright.server.races.timing import Arrival
from puzzlewright.server.races.wire import encode, transport_of
from puzzlewright.server.refusals import Refusal
from puzzlewright.server.settings import MESSAGE_RATE

_HELLO_SECONDS = 10
_CLOSE_SECONDS = 2
_NORMAL, _MALFORMED, _TOO_FAST = 1000, 1008, 4429
_MOVES_A_TOKEN = 50


class Hello(BaseModel):
    type: Literal["hello"]
    token: str = Field("", max_length=200)
    watch: bool = False


class Moves(BaseModel):
    type: Literal["moves"]
    round: int
    sequence: int
    keep: int = Field(ge=0)
    add: list[str]
    at: float | None = Field(None, allow_inf_nan=False)


async def attend(hub: Hub, socket: WebSocket, code: str, public_url: str | None) -> None:
    await socket.accept()
    guest = Guest(transport_of(socket.scope))
    try:
        text = await asyncio.wait_for(_receive(socket), _HELLO_SECONDS)
        hello = Hello.model_validate_json(text)
        room = await hub.enter(guest, code, token_hash(hello.token), hello.watch, site=public_url)
    except (TimeoutError, ValidationError, WebSocketDisconnect):
        close_code = _MALFORMED
    except Refusal as refusal:
        close_code = 4000 + refusal.status
    except SQLAlchemyError:
        close_code = TOO_SLOW
    else:
        listening = asyncio.create_task(_listen(hub, socket, code, room, guest))
        listening.add_done_callback(lambda _: guest.dismiss(_NORMAL))
        try:
            close_code = await guest.dismissed
        finally:
            hub.leave(code, room, guest)
            listening.cancel()
    with contextlib.suppress(TimeoutError, RuntimeError, WebSocketDisconnect):
        await asyncio.wait_for(socket.close(close_code), _CLOSE_SECONDS)


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _listen(hub: Hub, socket: WebSocket, code: str, room: Room, guest: Guest) -> None:
    bucket, is_first = Bucket(MESSAGE_RATE), True
    with contextlib.suppress(WebSocketDisconnect):
        while True:
            try:
                message = Moves.model_validate_json(await _receive(socket))
            except ValidationError:
                return guest.dismiss(_MALFORMED)
            arrival, is_first = Arrival(time.time(), message.at, is_first), False
            undone = max(0, len(guest.run.moves) - message.keep) if guest.run else 0
            # Going back replays about a quarter of the way, and never more than is kept.
            judged = len(message.add) + min(undone // 4, message.keep)
            if not bucket.take(1 + judged / _MOVES_A_TOKEN):
                return guest.dismiss(_TOO_FAST)
            try:
                await room.judge(guest, message.round, message.keep, message.add, arrival)
            except IllegalMove as error:
                moves = guest.run.moves if guest.run else []
                guest.send(
                    encode("refused", sequence=message.sequence, reason=str(error), moves=moves)
                )
            else:
                guest.sequence = message.sequence
                hub.save_soon(code, guest)
