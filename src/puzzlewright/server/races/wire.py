"""Writing to a socket directly.

Every racer hears of rivals' moves many times a second. Through ASGI each of those messages would
wake a task and be framed afresh, which costs several times what the write does.
"""

import asyncio
import json

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode

_EXTENSION = "puzzlewright.transport"
_to_json = json.JSONEncoder(separators=(",", ":")).encode


class DirectProtocol(WebSocketsSansIOProtocol):
    """Uvicorn's own, but it hands its transport to the route, and pauses it less."""

    async def run_asgi(self) -> None:
        self.scope["extensions"][_EXTENSION] = {"transport": self.transport}
        await super().run_asgi()

    def send_receive_event_to_app(self) -> None:
        """Stop reading only when the route falls behind. Uvicorn would at every message."""
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
        else:
            self.read_paused = True
            super().send_receive_event_to_app()
            self.read_paused = False


def transport_of(scope: Scope) -> asyncio.WriteTransport:
    transport: asyncio.WriteTransport = scope["extensions"][_EXTENSION]["transport"]
    return transport


def encode(message_type: str, /, **fields: object) -> bytes:
    """A whole frame, which can be written to any number of sockets."""
    text = _to_json({"type": message_type, **fields})
    return Frame(Opcode.TEXT, text.encode()).serialize(mask=False)
