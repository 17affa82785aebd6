"""Putting the site together, and running it."""

import contextlib
import socket
from collections.abc import AsyncIterator
from importlib.metadata import version

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import PlainTextResponse
from sqlalchemy.exc import InterfaceError, OperationalError
from starlette.middleware.gzip import GZipMiddleware

from puzzlewright.core.errors import InvalidInput, PuzzleError
from puzzlewright.core.words import gettext
from puzzlewright.server.database import open_database
from puzzlewright.server.limits import Guard, refusal
from puzzlewright.server.routes import insight, pages, puzzles, races
from puzzlewright.server.settings import MAX_MESSAGE_BYTES, Settings
from puzzlewright.server.site import Site
from puzzlewright.server.store import Refusal


def create_app(settings: Settings) -> FastAPI:
    """Opens and migrates the database. Raises `InvalidInput`."""
    site = Site(settings, open_database(settings.database))

    @contextlib.asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        site.hub.start()
        pages.home_page(site)
        yield
        await site.close()

    # The interactive documentation pages would load scripts from elsewhere.
    app = FastAPI(
        title="puzzlewright",
        version=version("puzzlewright"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
    )
    app.state.site = site
    for module in (pages, puzzles, races, insight):
        app.include_router(module.router)
    for failure in (PuzzleError, RequestValidationError, OperationalError, InterfaceError):
        app.add_exception_handler(failure, _explain)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(Guard)
    return app


async def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, Refusal) and request.url.path.startswith(("/p/", "/r/")):
        return PlainTextResponse(
            gettext("{error} It may have been mistyped, or deleted.", error=error), error.status
        )
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        return refusal(422, f"{'.'.join(map(str, first['loc']))}: {first['msg']}.")
    if isinstance(error, PuzzleError):
        return refusal(error.status if isinstance(error, Refusal) else 422, str(error))
    return refusal(503, gettext("The database is away. Try again shortly."))


def listen(host: str, port: int) -> socket.socket:
    """Take the port first, so that a clash is a clear error and port 0 has a number to print."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        raise InvalidInput(f"Can't listen on {host}, port {port}: {error.strerror}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(app: FastAPI, listener: socket.socket) -> None:
    config = uvicorn.Config(
        app,
        # Both of these would write down addresses.
        access_log=False,
        log_level="warning",
        server_header=False,
        headers=[("X-Content-Type-Options", "nosniff"), ("Referrer-Policy", "no-referrer")],
        ws="websockets-sansio",
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=3,
    )
    uvicorn.Server(config).run([listener])


def lan_address() -> str:
    """This machine's address on its network. Connecting a UDP socket only looks up a route."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))
        except OSError:
            raise InvalidInput("No network was found. Say the address with --public-url.") from None
        return str(probe.getsockname()[0])
