"""The studio over HTTP."""

import asyncio
import contextlib
import ipaddress
import secrets
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Annotated, Any, Literal, get_args
from urllib.parse import urlsplit

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse, StreamingResponse
from pydantic import BaseModel, Field

from puzzlewright.core.words import gettext, language_name
from puzzlewright.publish.page.document import content_policy, render
from puzzlewright.server.refusals import Refusal
from puzzlewright.server.studio.limits import DOWNLOAD_SECONDS, MOST_FILES
from puzzlewright.server.studio.tasks import Order, carry_out
from puzzlewright.server.studio.workshop import Workshop

Command = Literal["print", "page", "box"]

LARGE_BODIES = {f"/api/studio/{name}" for name in ("files", *get_args(Command))}

_HUNG_UP = 499
_FRAME = Path(__file__).with_name("web") / "frame.html"
_SANDBOX = (
    "sandbox allow-scripts allow-popups allow-popups-to-escape-sandbox; default-src 'none'; "
    "script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: blob:; worker-src blob:"
)
"""A game or a box on show has no origin, so it reaches neither the studio nor any saves."""


async def _workshop(request: Request) -> Workshop:
    workshop: Workshop = request.app.state.studio
    return workshop


TheWorkshop = Annotated[Workshop, Depends(_workshop)]


async def _refuse_strangers(request: Request, workshop: TheWorkshop) -> None:
    """Another site must not use the studio: neither directly, nor by pointing its name here."""
    host, origin = request.headers.get("host", "").lower(), request.headers.get("origin")
    if not _is_known(host, workshop.settings.hosts):
        raise Refusal(403, gettext("The studio doesn't answer to that name."))
    if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
        raise Refusal(403, gettext("The studio takes no requests from other sites."))


def _is_known(host: str, names: tuple[str, ...]) -> bool:
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return name in ("localhost", *map(str.lower, names)) or bool(ipaddress.ip_address(name))
    except ValueError:
        return False


@contextlib.asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    async with app.state.studio.open():
        yield


router = APIRouter(tags=["studio"], dependencies=[Depends(_refuse_strangers)], lifespan=_lifespan)
front_door = APIRouter(dependencies=[Depends(_refuse_strangers)])
"""What a studio has in place of the site."""


@front_door.get("/")
async def home() -> RedirectResponse:
    return RedirectResponse("/studio")


@front_door.get("/healthz")
async def health() -> dict[str, str]:
    return {"status": "ready"}


async def _language() -> str | None:
    return language_name()


Lang = Annotated[str | None, Depends(_language)]


@router.get("/studio", response_class=HTMLResponse)
async def studio(workshop: TheWorkshop, lang: Lang) -> HTMLResponse:
    """The studio's one page."""
    nonce = secrets.token_urlsafe(18)
    own = content_policy(f"'nonce-{nonce}'", f"'nonce-{nonce}'", own_origin=True)
    policy = f"{own}; frame-src 'self'; frame-ancestors 'none'"
    headers = {"Content-Security-Policy": policy, "Cache-Control": "no-cache"}
    return HTMLResponse(render(await workshop.page(lang), nonce), headers=headers)


@router.get("/studio/frame", include_in_schema=False)
def frame() -> HTMLResponse:
    return HTMLResponse(_FRAME.read_bytes(), headers={"Content-Security-Policy": _SANDBOX})


@router.post("/api/studio/files", status_code=201)
async def upload(workshop: TheWorkshop, request: Request) -> dict[str, str]:
    """Keep the body for a while, as a file that tasks can use."""
    announced = int(request.headers.get("content-length", 0))
    return {"ticket": await workshop.uploads.receive(request.stream(), announced)}


class Asking(BaseModel):
    tables: dict[str, Any] = {}
    given: dict[str, Any] = {}
    files: Annotated[dict[str, str], Field(max_length=MOST_FILES)] = {}
    """Each file's ticket, by its name."""
    patron: Annotated[str, Field(max_length=64)] = ""
    download: bool = False


@router.post("/api/studio/tasks/{name}", include_in_schema=False)
async def ask(workshop: TheWorkshop, lang: Lang, name: str, asking: Asking) -> StreamingResponse:
    """For the studio's own page. Hanging up stops the job."""
    order = Order(name, asking.tables, asking.given, workshop.files(asking.files), lang)
    events = workshop.events(order, patron=asking.patron, download=asking.download)

    async def framed() -> AsyncIterator[str]:
        async with contextlib.aclosing(events):
            async for event in events:
                yield f"data: {event}\n\n"

    headers = {"X-Accel-Buffering": "no", "Cache-Control": "no-store"}
    return StreamingResponse(framed(), media_type="text/event-stream", headers=headers)


@router.post("/api/studio/{command}", response_class=Response)
async def make(workshop: TheWorkshop, lang: Lang, request: Request, command: Command) -> Response:
    """What that command makes of the body, a pack or box file. Hanging up stops the job."""
    files = workshop.files({"work.toml": (await upload(workshop, request))["ticket"]})
    order = Order("works.run", {}, {"name": "work.toml", "command": command}, files, lang)
    job = asyncio.create_task(workshop.downloads.run(DOWNLOAD_SECONDS, carry_out, order))
    # The body has been read, so all that can still arrive is word that its sender has gone.
    leaving = asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([job, leaving], return_when=asyncio.FIRST_COMPLETED)
    finally:
        leaving.cancel()
        job.cancel()
    if not job.done():
        return Response(status_code=_HUNG_UP)
    made, _ = job.result()
    return Response(made.content, media_type=made.type)
