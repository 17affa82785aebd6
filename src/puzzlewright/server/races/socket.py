"""One WebSocket, from hello to close. docs/site.md has the messages."""

import asyncio
import contextlib
from typing import Literal

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field, ValidationError
from sqlalchemy.exc import SQLAlchemyError

from puzzlewright.core.errors import IllegalMove
from puzzlewright.server.database import token_hash
from puzzlewright.server.limits import Bucket
from puzzlewright.server.races.hub import Hub
from puzzlewright.server.races.room import TOO_SLOW, Guest, Room, encode
from puzzlewright.server.settings import MAX_RACE_MOVES, MESSAGE_RATE
from puzzlewright.server.store import Refusal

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


async def attend(hub: Hub, socket: WebSocket, code: str, public_url: str | None) -> None:
    await socket.accept()
    try:
        text = await asyncio.wait_for(_receive(socket), _HELLO_SECONDS)
        hello = Hello.model_validate_json(text)
        room, guest = await hub.enter(code, token_hash(hello.token), hello.watch, site=public_url)
    except (TimeoutError, ValidationError, WebSocketDisconnect):
        close_code = _MALFORMED
    except Refusal as refusal:
        close_code = 4000 + refusal.status
    except SQLAlchemyError:
        close_code = TOO_SLOW
    else:
        pumps = [_listen(hub, socket, code, room, guest), _deliver(socket, guest)]
        tasks = [asyncio.create_task(pump) for pump in pumps]
        for task in tasks:
            task.add_done_callback(lambda _: guest.dismiss(_NORMAL))
        try:
            close_code = await guest.dismissed
        finally:
            hub.leave(code, room, guest)
            for task in tasks:
                task.cancel()
    with contextlib.suppress(TimeoutError, RuntimeError, WebSocketDisconnect):
        await asyncio.wait_for(socket.close(close_code), _CLOSE_SECONDS)


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _listen(hub: Hub, socket: WebSocket, code: str, room: Room, guest: Guest) -> None:
    bucket = Bucket(MESSAGE_RATE)
    with contextlib.suppress(WebSocketDisconnect):
        while True:
            try:
                message = Moves.model_validate_json(await _receive(socket))
            except ValidationError:
                return guest.dismiss(_MALFORMED)
            # An undo replays the whole game, so a long one costs more.
            judged = 1 if len(message.add) == 1 else min(message.keep, MAX_RACE_MOVES) / 10
            if not bucket.take(1 + (judged + len(message.add)) / _MOVES_A_TOKEN):
                return guest.dismiss(_TOO_FAST)
            try:
                room.judge(guest, message.round, message.keep, message.add)
            except IllegalMove as error:
                moves = guest.run.moves if guest.run else []
                guest.send(
                    encode("refused", sequence=message.sequence, reason=str(error), moves=moves)
                )
            else:
                guest.sequence = message.sequence
                hub.save_soon(code, guest)


async def _deliver(socket: WebSocket, guest: Guest) -> None:
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        while await guest.has_mail.wait():
            guest.has_mail.clear()
            while guest.outbox:
                await socket.send_text(guest.outbox.popleft())
