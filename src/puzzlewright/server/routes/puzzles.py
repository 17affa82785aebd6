"""New puzzles; and dailies and shared puzzles, with their leaderboards."""

import secrets
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from pydantic import BaseModel, Field

from puzzlewright.core.values import one_line, parse_level
from puzzlewright.core.words import gettext
from puzzlewright.library.dailies import DailyKey
from puzzlewright.publish.page.looks import MAX_MESSAGE
from puzzlewright.server import jobs, store
from puzzlewright.server.dailies import board_of, daily_key, require_kind, require_playable
from puzzlewright.server.database import token_hash
from puzzlewright.server.refusals import Refusal
from puzzlewright.server.settings import MAKING_SECONDS, MAX_TITLE
from puzzlewright.server.site import MAKING, Nickname, Site, TheSite, Token, require_owner

router = APIRouter(prefix="/api")

Word = Annotated[str | None, Query(max_length=40)]


class Daily(BaseModel):
    puzzle: str


class Upload(BaseModel):
    puzzle: str
    title: str = Field("", max_length=MAX_TITLE)
    photo: str | None = Field(None, description="For a jigsaw: Base64, or a data: URL.")
    message: str = Field("", max_length=MAX_MESSAGE, description="Shown when it is solved.")


class Receipt(BaseModel):
    code: str
    url: str
    level: str
    token: str = Field(description="Send it as `Authorization: Bearer` to delete the puzzle.")


class Shared(BaseModel):
    puzzle: str
    title: str


class Result(BaseModel):
    name: Nickname
    moves: list[str]
    seconds: float | None = Field(None, ge=0, le=1e7)
    hints: int = Field(0, ge=0, le=1_000_000)


class Standing(BaseModel):
    place: int
    name: str
    moves: int
    seconds: float | None
    hints: int
    doubtful: bool = Field(description="No hand could reach this time, so it ranks last.")
    you: bool


async def _daily_key(
    site: TheSite, kind: str, date: Word = None, level: Word = None, edition: int = 1
) -> DailyKey:
    return daily_key(site.settings.seed, kind, date, level, edition)


TheDaily = Annotated[DailyKey, Depends(_daily_key)]


async def _accept(
    site: Site, board: str, entry: jobs.Entry, result: Result, token: str
) -> Standing:
    await site.replays.run(site.hard_limit, jobs.require_solution, entry["text"], result.moves)
    counted = {**result.model_dump(exclude={"moves"}), "moves": len(result.moves)}
    await site.database.write(store.add_result, board, {**counted, "player": token_hash(token)})
    for standing in await _standings(site, board, entry["par"], token):
        if standing.you:
            return standing
    raise Refusal(404, gettext("There is no such board."))


async def _standings(site: Site, board: str, par: int | None, token: str) -> list[Standing]:
    player = token_hash(token)
    rows = await site.database.read(store.leaders, board, par is not None, player)
    return [Standing(**row._asdict(), you=row.player == player) for row in rows]


@router.get("/daily/{kind}", tags=["dailies"])
async def daily(site: TheSite, request: Request, key: TheDaily) -> Daily:
    """A day's puzzle. Without a date, the day is UTC's."""
    return Daily(puzzle=(await site.dailies.entry(key, request.scope))["text"])


@router.post("/daily/{kind}/results", status_code=201, tags=["dailies"])
async def add_daily_result(
    site: TheSite, token: Token, request: Request, key: TheDaily, result: Result
) -> Standing:
    """Its moves must solve that day's puzzle. The answer is the player's first result."""
    require_playable(key)
    entry = await site.dailies.entry(key, request.scope)
    return await _accept(site, board_of(key), entry, result, token)


@router.get("/daily/{kind}/results", tags=["dailies"])
async def daily_leaders(
    site: TheSite, token: Token, request: Request, key: TheDaily
) -> list[Standing]:
    """The first 50, and then the player's own row if it is further down."""
    entry = await site.dailies.entry(key, request.scope)
    return await _standings(site, board_of(key), entry["par"], token)


@router.post("/new/{kind}", dependencies=MAKING, tags=["new puzzles"])
async def new_puzzle(site: TheSite, kind: str, level: Word = None) -> jobs.Entry:
    """A new puzzle's `text`, with its `level`, and any `par` and credits."""
    require_kind(kind)
    order = (kind, parse_level(level or "medium"), secrets.token_hex(8))
    return await site.making.run(MAKING_SECONDS, jobs.make_for_new, *order)


@router.post("/puzzles", status_code=201, dependencies=MAKING, tags=["sharing"])
async def publish(site: TheSite, token: Token, request: Request, upload: Upload) -> Receipt:
    """422 for a puzzle that is invalid, unsolvable or too hard to check in time."""
    asked = (upload.puzzle, one_line(upload.title), upload.photo, site.settings.check_seconds)
    values = await site.uploads.run(site.hard_limit, jobs.examine, *asked)
    values["message"] = one_line(upload.message)
    code = await site.database.write(store.add_puzzle, {**values, "owner": token_hash(token)})
    url = site.address(request, f"/p/{code}")
    return Receipt(code=code, url=url, level=values["level"], token=token)


@router.get("/puzzles/{code}", tags=["sharing"])
async def shared_puzzle(site: TheSite, code: str) -> Shared:
    row = await site.database.read(store.get_puzzle, code)
    return Shared(puzzle=row.text, title=row.title)


@router.delete("/puzzles/{code}", status_code=204, tags=["sharing"])
async def delete_puzzle(site: TheSite, token: Token, code: str) -> None:
    """Its photo, results and insight go with it."""
    row = await site.database.read(store.get_puzzle, code)
    require_owner(row.owner, token, gettext("Only its author may do that."))
    await site.database.write(store.remove_puzzle, row.code)


@router.post("/puzzles/{code}/results", status_code=201, tags=["sharing"])
async def add_puzzle_result(site: TheSite, token: Token, code: str, result: Result) -> Standing:
    """Its moves must solve the puzzle. The answer is the player's first result."""
    row = await site.database.read(store.get_puzzle, code)
    return await _accept(site, f"puzzle:{row.code}", row._asdict(), result, token)


@router.get("/puzzles/{code}/results", tags=["sharing"])
async def puzzle_leaders(site: TheSite, token: Token, code: str) -> list[Standing]:
    """The first 50, and then the player's own row if it is further down."""
    row = await site.database.read(store.get_puzzle, code)
    return await _standings(site, f"puzzle:{row.code}", row.par, token)
