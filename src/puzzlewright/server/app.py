"""Putting the site together, and running it."""

import contextlib
import signal
import socket
import sys
import threading
from collections.abc import AsyncIterator
from importlib.metadata import version

import uvicorn
from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Lifespan

from puzzlewright.core.catalogue import Language, load_language
from puzzlewright.core.errors import InvalidInput, PuzzleError
from puzzlewright.core.words import gettext
from puzzlewright.server.database import open_database
from puzzlewright.server.languages import Speaking
from puzzlewright.server.limits import Guard, refusal
from puzzlewright.server.races.wire import DirectProtocol
from puzzlewright.server.refusals import Refusal
from puzzlewright.server.routes import insight, pages, puzzles, races
from puzzlewright.server.settings import MAX_MESSAGE_BYTES, Settings, StudioSettings
from puzzlewright.server.site import Site
from puzzlewright.server.studio import routes as studio
from puzzlewright.server.studio.workshop import Workshop

_PING_SECONDS = 20
"""Well within the minute after which proxies drop an idle socket."""
_OPEN_FILES = 10_000


def create_app(settings: Settings) -> FastAPI:
    """Opens and migrates the database. Raises `InvalidInput`."""
    language = load_language(settings.lang) if settings.lang else None
    site = Site(settings, open_database(settings.database))

    @contextlib.asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        site.hub.start()
        pages.home_page(site)
        yield
        await site.close()

    routers = [module.router for module in (pages, puzzles, races, insight)]
    app = _assembled(routers, settings.studio, lifespan, language)
    app.state.site = site
    return app


def create_studio(settings: StudioSettings) -> FastAPI:
    """The studio by itself, which needs no database."""
    language = load_language(settings.lang) if settings.lang else None
    return _assembled([studio.front_door], settings, None, language)


def _assembled(
    routers: list[APIRouter],
    with_studio: StudioSettings | None,
    lifespan: Lifespan[FastAPI] | None,
    language: Language | None,
) -> FastAPI:
    # The interactive documentation pages would load scripts from elsewhere.
    app = FastAPI(
        title="puzzlewright",
        version=version("puzzlewright"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
    )
    app.state.site = None
    if with_studio:
        app.state.studio = Workshop(with_studio)
        app.include_router(studio.router)
    for router in routers:
        app.include_router(router)
    for failure in (PuzzleError, RequestValidationError, SQLAlchemyError, HTTPException):
        app.add_exception_handler(failure, _explain)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(Guard, large_bodies=studio.LARGE_BODIES if with_studio else ())
    app.add_middleware(Speaking, fixed=language)
    return app


async def _explain(request: Request, error: Exception) -> Response:
    """As JSON for a program, and as a page for someone who has followed a link."""
    status, reason = _verdict(error)
    path, accepted = request.url.path, request.headers.get("accept", "")
    is_link = path.startswith(("/p/", "/r/")) or "text/html" in accepted
    if is_link and request.app.state.site and not path.startswith(("/api/", "/healthz")):
        response: Response = pages.dead_end(request.app.state.site, status, reason)
    else:
        response = refusal(status, reason)
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def _verdict(error: Exception) -> tuple[int, str]:
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        if first["type"] == "value_error":
            return 422, str(first["ctx"]["error"])
        return 422, f"{'.'.join(map(str, first['loc']))}: {first['msg']}."
    if isinstance(error, PuzzleError):
        # A refusal that several requests may share is only marked.
        return error.status if isinstance(error, Refusal) else 422, gettext(str(error))
    if isinstance(error, HTTPException):
        missing = error.status_code == 404
        return error.status_code, gettext("There is no such page.") if missing else error.detail
    return 503, gettext("The database is away. Try again shortly.")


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
        ws=DirectProtocol,
        ws_ping_interval=_PING_SECONDS,
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=3,
    )
    _allow_many_sockets()
    if threading.current_thread() is threading.main_thread():
        # Uvicorn raises it again once it has stopped, which would skip Python's own tidying up.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    uvicorn.Server(config).run([listener])


def _allow_many_sockets() -> None:
    """Each racer is an open file, and a process usually starts with room for 1,024 or fewer."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(_OPEN_FILES, most)
        if 0 < allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def lan_address() -> str:
    """This machine's address on its network. Connecting a UDP socket only looks up a route."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))
        except OSError:
            raise InvalidInput("No network was found. Say the address with --public-url.") from None
        return str(probe.getsockname()[0])
