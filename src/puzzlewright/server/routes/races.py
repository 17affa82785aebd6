"""Setting a race up and running it. Moves go over the race's socket."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from fastapi import APIRouter, Request, Response, WebSocket
from pydantic import BaseModel, Field

from puzzlewright.core.values import parse_size
from puzzlewright.core.words import gettext
from puzzlewright.library.puzzle import looks_like_text
from puzzlewright.server import jobs, store as puzzle_store
from puzzlewright.server.database import Query, token_hash
from puzzlewright.server.races import store
from puzzlewright.server.races.socket import attend
from puzzlewright.server.refusals import Refusal
from puzzlewright.server.settings import MAKING_SECONDS, MAX_RACE_MOVES
from puzzlewright.server.site import MAKING, Nickname, Site, TheSite, Token, require_owner
from puzzlewright.server.spreadsheet import csv_download

router = APIRouter(prefix="/api/races", tags=["races"])

_SHORT_LINK = re.compile(r"/p/(\w+)")


class Choice(BaseModel):
    """A puzzle of your own, or else a new one of a kind."""

    puzzle: str = Field("", max_length=50_000, description="A text, or a shared puzzle's code.")
    kind: str = Field("blocks", max_length=40)
    level: str = Field("easy", max_length=40)
    size: str | None = Field(None, max_length=20)


class Race(BaseModel):
    code: str
    url: str
    token: str = Field(description="The host's. Send it as `Authorization: Bearer`.")


class Entrant(BaseModel):
    name: Nickname


class Seat(BaseModel):
    id: int
    token: str


class Hosted(BaseModel):
    code: str
    kind: str
    rounds: int
    players: int
    updated: float = Field(description="Seconds since 1970.")


async def _entry(site: Site, choice: Choice) -> dict[str, Any]:
    seconds, typed = site.settings.check_seconds, choice.puzzle.strip()
    if not typed:
        if size := None if choice.size is None else parse_size(choice.size):
            jobs.require_raceable(size)
        job = (jobs.make_for_race, choice.kind, choice.level, size, seconds)
        entry = await site.making.run(MAKING_SECONDS, *job)
    elif looks_like_text(typed):
        entry = await site.uploads.run(site.hard_limit, jobs.examine_for_race, typed, seconds)
    else:
        link = _SHORT_LINK.search(typed)
        code = link[1] if link else typed.rpartition("/")[2]
        row = await site.database.read(puzzle_store.get_puzzle, code)
        jobs.require_raceable(parse_size(row.text.split(":")[1]), row.text)
        photo = puzzle_store.photo_path(row)
        entry = {**row._asdict(), **puzzle_store.names_of(row), "photo": photo}
    if entry["par"] is not None and not 0 < entry["par"] <= MAX_RACE_MOVES:
        raise Refusal(
            422, gettext("A puzzle for a race takes from 1 to {most:,} moves.", most=MAX_RACE_MOVES)
        )
    kept = ("text", "level", "par", "title", "prize", "author", "licence", "photo")
    return {name: entry[name] for name in kept if name in entry}


def is_own_origin(headers: Mapping[str, str], public_url: str | None) -> bool:
    """A browser always names the page that opens a socket. Other programs may send nothing."""
    ours = {headers.get("host", "").lower(), urlsplit(public_url or "").netloc.lower()} - {""}
    origin = headers.get("origin")
    return origin is None or origin.lower().partition("://")[2] in ours


async def _as_host(site: Site, code: str, token: str) -> Any:
    race = await site.database.read(store.get_round, code)
    require_owner(race.host, token, gettext("Only the host may do that."))
    return race


async def _change(site: Site, code: str, query: Query[..., Any], *arguments: Any) -> Any:
    outcome = await site.database.write(query, code, *arguments)
    await site.hub.changed(code)
    return outcome


@router.post("", status_code=201, dependencies=MAKING)
async def create_race(site: TheSite, token: Token, request: Request, choice: Choice) -> Race:
    await site.database.read(store.require_room, site.settings.max_races)
    entry = await _entry(site, choice)
    code = await site.database.write(
        store.create, token_hash(token), choice.model_dump(), entry, site.settings.max_races
    )
    return Race(code=code, url=site.address(request, f"/r/{code}"), token=token)


@router.get("")
async def hosted_races(site: TheSite, token: Token) -> list[Hosted]:
    """The races that this token hosts, the latest first."""
    return [Hosted(**race) for race in await site.database.read(store.hosted_by, token_hash(token))]


@router.get("/{code}")
async def race_state(site: TheSite, code: str) -> dict[str, Any]:
    """What the socket sends as `race`."""
    return (await site.database.read(store.snapshot, code)).public()


@router.post("/{code}/racers", status_code=201)
async def join_race(site: TheSite, token: Token, code: str, entrant: Entrant) -> Seat:
    """Joining again with the same token only changes the name. 409 for a rival's; 429 when full."""
    racer = await _change(site, code.lower(), store.join, token_hash(token), entrant.name)
    return Seat(id=racer, token=token)


@router.delete("/{code}/racers/{racer}", status_code=204)
async def remove_racer(site: TheSite, token: Token, code: str, racer: int) -> None:
    """They keep their place in every round that is over."""
    await _change(site, (await _as_host(site, code, token)).code, store.remove_racer, racer)


@router.post("/{code}/racers/{racer}/readmit", status_code=204)
async def readmit_racer(site: TheSite, token: Token, code: str, racer: int) -> None:
    await _change(site, (await _as_host(site, code, token)).code, store.readmit, racer)


@router.post("/{code}/start", status_code=204)
async def start_race(site: TheSite, token: Token, code: str) -> None:
    """Begins the countdown."""
    await _change(site, (await _as_host(site, code, token)).code, store.start)


@router.post("/{code}/end", status_code=204)
async def end_race(site: TheSite, token: Token, code: str) -> None:
    """Goes to the podium without waiting for everyone."""
    await _change(site, (await _as_host(site, code, token)).code, store.end)


@router.post("/{code}/rounds", status_code=201, dependencies=MAKING)
async def next_round(
    site: TheSite, token: Token, code: str, choice: Choice | None = None
) -> dict[str, int]:
    """A rematch, by default on a puzzle like the last. In the lobby it changes the puzzle."""
    race = await _as_host(site, code, token)
    choice = choice or Choice(**race.choice)
    entry = await _entry(site, choice)
    return {"round": await _change(site, race.code, store.next_round, choice.model_dump(), entry)}


@router.get("/{code}/results.csv", response_class=Response)
async def export_results(site: TheSite, token: Token, code: str) -> Response:
    race = await _as_host(site, code, token)
    return csv_download(f"race-{race.code}", await site.database.read(store.export, race.code))


@router.websocket("/{code}/socket")
async def race_socket(site: TheSite, socket: WebSocket, code: str) -> None:
    if not is_own_origin(socket.headers, site.settings.public_url):
        await socket.close()
        return
    await attend(site.hub, socket, code.lower(), site.settings.public_url)
