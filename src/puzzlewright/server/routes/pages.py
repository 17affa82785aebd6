"""Pages, and what an installed app and a link preview need."""

import asyncio
import base64
import functools
import io
import logging
import secrets
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import jinja2
import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse
from starlette.concurrency import run_in_threadpool

from puzzlewright.core.values import level_name
from puzzlewright.core.words import gettext, language_code, marked, speaking
from puzzlewright.kinds import get_kind
from puzzlewright.media.png import to_png
from puzzlewright.publish.page.contents import Contents
from puzzlewright.publish.page.document import ICON, Page, Tag, content_policy, render
from puzzlewright.server import jobs, store
from puzzlewright.server.dailies import utc_today
from puzzlewright.server.races import store as race_store
from puzzlewright.server.refusals import Refusal
from puzzlewright.server.settings import TRUSTED_SECONDS
from puzzlewright.server.site import Site, TheSite

router = APIRouter(tags=["pages"])

CLIENT = Path(__file__).parents[1] / "client"

_ICON_SIDES = (192, 512)
_PROBE_SECONDS = 5
_THEME_COLOUR = "#4d2f1a"
_FOR_AN_HOUR = {"Cache-Control": "max-age=3600"}
_log = logging.getLogger("puzzlewright")


def home_page(site: Site) -> asyncio.Future[Page]:
    today = utc_today()

    async def build() -> Page:
        job = (jobs.home_contents, site.looks, site.settings.seed, today, site.settings.lang)
        try:
            contents: Contents = await site.own_work.run(TRUSTED_SECONDS, *job)
            contents.modules.append(CLIENT / "site.js")
            page = await _built(site, contents)
        except Exception:
            # At start-up and in a health check, nobody awaits this.
            _log.exception("The home page could not be built.")
            raise
        site.is_ready = True
        return page

    return site.pages.once(("home", today), build)


def _kind_page(site: Site, kind: str) -> asyncio.Future[Page]:
    with speaking(site.settings.lang or "en"):
        contents = Contents([get_kind(kind)], site.looks.data("Puzzlewright"), {})
    contents.modules.append(CLIENT / "shared.js")
    return site.pages.once(("page", kind), lambda: _built(site, contents))


async def _built(site: Site, contents: Contents) -> Page:
    """Every visitor gets the same page, so that a change of language needs no network."""
    build = contents.build if site.settings.lang else contents.build_in_every_language
    return await run_in_threadpool(build)


async def _respond(
    site: Site, page: Page, meta: Sequence[Tag], changes: Mapping[str, Any], **for_site: object
) -> HTMLResponse:
    nonce = secrets.token_urlsafe(18)
    head: list[Tag] = [
        ("link", {"rel": "manifest", "href": "/manifest.webmanifest"}),
        ("link", {"rel": "apple-touch-icon", "href": f"/icon-{_ICON_SIDES[0]}.png"}),
        ("meta", {"name": "theme-color", "content": _THEME_COLOUR}),
        *meta,
    ]
    features = {"site": {"insight": site.settings.insight, **for_site}}
    changes = {"lang": language_code(), **changes}
    html = await run_in_threadpool(render, page, nonce, head, changes, features)
    policy = content_policy(f"'nonce-{nonce}'", f"'nonce-{nonce}'", own_origin=True)
    headers = {"Content-Security-Policy": policy, "Cache-Control": "no-cache"}
    return HTMLResponse(html, headers=headers)


def dead_end(site: Site, status: int, reason: str) -> HTMLResponse:
    """What went wrong with a link, and a way home. It needs neither a worker nor the database."""
    nonce = secrets.token_urlsafe(18)
    html = _dead_end_template().render(
        lang=language_code(),
        title=site.looks.data("Puzzlewright")["title"],
        reason=reason,
        advice=gettext("The link may have been mistyped, or deleted.") if status == 404 else "",
        home=gettext("Home"),
        has_chooser=not site.settings.lang,
        nonce=nonce,
    )
    policy = content_policy(f"'nonce-{nonce}'", f"'nonce-{nonce}'")
    return HTMLResponse(html, status, {"Content-Security-Policy": policy})


@functools.cache
def _dead_end_template() -> jinja2.Template:
    source = (CLIENT / "dead-end.html.jinja").read_text(encoding="utf-8")
    return jinja2.Environment(autoescape=True).from_string(source)


def _qr_code(address: str) -> Response:
    image = io.BytesIO()
    segno.make_qr(address, error="m").save(image, kind="svg", light="#fff", omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")


@router.head("/", include_in_schema=False)
@router.get("/", response_class=HTMLResponse)
async def home(site: TheSite) -> HTMLResponse:
    """The collection."""
    about = {
        "name": "description",
        "content": gettext("Daily puzzles, your own puzzles, and live races."),
    }
    return await _respond(site, await home_page(site), [("meta", about)], {})


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def health(site: TheSite) -> dict[str, str]:
    """200 once the collection is built and while the database can be written; else 503."""
    if not site.is_ready:
        home_page(site)  # Tries again, if the last attempt failed.
        raise Refusal(503, marked("The site is starting."))
    # One write answers for a second, unless something has failed since.
    moment = int(time.monotonic()), site.database.failures
    probing = site.probes.once(moment, lambda: site.database.write(store.probe))
    try:
        await asyncio.wait_for(probing, _PROBE_SECONDS)
    except TimeoutError:
        raise Refusal(503, marked("The database is away. Try again shortly.")) from None
    return {"status": "ready"}


@router.get("/p/{code}", response_class=HTMLResponse)
async def puzzle_page(site: TheSite, request: Request, code: str) -> HTMLResponse:
    """The page that plays a shared puzzle."""
    row = await site.database.read(store.get_puzzle, code)
    kind = get_kind(row.text.partition(":")[0])
    entry = {name: getattr(row, name) for name in ("text", "level", "par", "author", "licence")}
    photos = [f"data:image/jpeg;base64,{base64.b64encode(row.photo).decode()}"] if row.photo else []
    names = store.names_of(row)
    title = names.pop("title") or gettext(kind.title)
    preview = {
        "og:title": title,
        "og:description": f"{gettext(kind.title)}, {level_name(row.level)}. {gettext(kind.rules)}",
        "og:image": site.address(request, f"/p/{row.code}/preview.png"),
        "og:url": site.address(request, f"/p/{row.code}"),
    }
    meta: list[Tag] = [
        ("meta", {"property": key, "content": text}) for key, text in preview.items()
    ]
    meta.append(("meta", {"name": "twitter:card", "content": "summary"}))
    meta.append(("meta", {"name": "description", "content": preview["og:description"]}))
    changes = {"title": title, "puzzles": [{**entry, **names, "photo": 0}], "photos": photos}
    changes["message"] = row.message
    return await _respond(site, await _kind_page(site, kind.name), meta, changes, code=row.code)


@router.get("/p/{code}/preview.png", response_class=Response)
async def puzzle_preview(site: TheSite, code: str) -> Response:
    row = await site.database.read(store.get_puzzle, code)
    job = (jobs.preview, row.text, row.photo)
    with speaking(site.settings.lang or "en"):  # It is kept for everyone.
        png = await site.previews.once(row.code, lambda: site.making.run(site.hard_limit, *job))
    return Response(png, media_type="image/png", headers=_FOR_AN_HOUR)


@router.get("/p/{code}/photo.jpg", response_class=Response)
async def puzzle_photo(site: TheSite, code: str) -> Response:
    row = await site.database.read(store.get_puzzle, code)
    if not row.photo:
        raise Refusal(404, marked("That puzzle has no photo."))
    return Response(row.photo, media_type="image/jpeg", headers=_FOR_AN_HOUR)


@router.get("/p/{code}/qr.svg", response_class=Response)
async def puzzle_qr_code(site: TheSite, request: Request, code: str) -> Response:
    row = await site.database.read(store.get_puzzle, code)
    return _qr_code(site.address(request, f"/p/{row.code}"))


@router.get("/r/{code}", response_class=RedirectResponse)
async def race_link(site: TheSite, code: str) -> RedirectResponse:
    """The short link that joins a race."""
    race = await site.database.read(race_store.get_round, code)
    return RedirectResponse(f"/#/race/{race.code}")


@router.get("/r/{code}/qr.svg", response_class=Response)
async def race_qr_code(site: TheSite, request: Request, code: str) -> Response:
    race = await site.database.read(race_store.get_round, code)
    return _qr_code(site.address(request, f"/r/{race.code}"))


@router.get("/manifest.webmanifest")
async def manifest(site: TheSite) -> JSONResponse:
    icons = [
        {"src": f"/icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png"}
        for side in _ICON_SIDES
    ]
    app = {
        "name": site.looks.data("Puzzlewright")["title"],
        "start_url": "/",
        "display": "standalone",
        "background_color": _THEME_COLOUR,
        "theme_color": _THEME_COLOUR,
        "icons": icons,
    }
    return JSONResponse(app, media_type="application/manifest+json")


@functools.cache
def _icon(side: int) -> bytes:
    return to_png(ICON, side)


@router.get("/icon-{side}.png", response_class=Response)
def icon(side: int) -> Response:
    if side not in _ICON_SIDES:
        raise Refusal(404, gettext("There is no icon of that size."))
    return Response(_icon(side), media_type="image/png", headers=_FOR_AN_HOUR)


@router.get("/offline.js", response_class=Response)
def service_worker() -> Response:
    script = (CLIENT / "offline.js").read_bytes()
    return Response(script, media_type="text/javascript", headers={"Cache-Control": "no-cache"})
