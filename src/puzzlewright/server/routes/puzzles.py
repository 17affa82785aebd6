"""Dailies and shared puzzles, with their leaderboards."""

import datetime
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field

from puzzlewright.core.values import one_line
from puzzlewright.core.words import gettext, marked
from puzzlewright.library.dailies import as_date
from puzzlewright.server import jobs, store
from puzzlewright.server.database import token_hash
from puzzlewright.server.settings import MAX_TITLE
from puzzlewright.server.site import (
    MAKING,
    Nickname,
    Site,
    TheSite,
    Token,
    require_owner,
    utc_today,
)
from puzzlewright.server.store import Refusal

router = APIRouter(prefix="/api")

Word = Annotated[str | None, Query(max_length=40)]


class Daily(BaseModel):
    puzzle: str


class Upload(BaseModel):
    puzzle: str
    title: str = Field("", max_length=MAX_TITLE)
    photo: str | None = Field(None, description="For a jigsaw: Base64, or a data: URL.")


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
    name: str
    moves: int
    seconds: float | None
    hints: int
    you: bool


async def _accept(site: Site, board: str, text: str, result: Result, token: str) -> Standing:
    await site.replays.run(site.hard_limit, jobs.require_solution, text, result.moves)
    counted = {**result.model_dump(exclude={"moves"}), "moves": len(result.moves)}
    await site.database.write(store.add_result, board, {**counted, "player": token_hash(token)})
    return Standing(**counted, you=True)


async def _standings(site: Site, board: str, par: int | None, token: str) -> list[Standing]:
    rows = await site.database.read(store.leaders, board, par is not None)
    return [Standing(**row._asdict(), you=row.player == token_hash(token)) for row in rows]


@router.get("/daily/{kind}", tags=["dailies"])
async def daily(
    site: TheSite, kind: str, date: Word = None, level: Word = None, edition: int = 1
) -> Daily:
    """A day's puzzle. Without a date, the day is UTC's."""
    _, entry = await site.daily(kind, date, level, edition)
    return Daily(puzzle=entry["text"])


@router.post("/daily/{kind}/results", status_code=201, tags=["dailies"])
async def add_daily_result(
    site: TheSite,
    token: Token,
    kind: str,
    result: Result,
    date: Word = None,
    level: Word = None,
    edition: int = 1,
) -> Standing:
    """It counts only if its moves solve that day's puzzle."""
    if date and as_date(date) > utc_today() + datetime.timedelta(days=1):
        raise Refusal(422, marked("That day has not begun anywhere."))
    board, entry = await site.daily(kind, date, level, edition)
    return await _accept(site, board, entry["text"], result, token)


@router.get("/daily/{kind}/results", tags=["dailies"])
async def daily_leaders(
    site: TheSite, token: Token, kind: str, date: Word = None, level: Word = None, edition: int = 1
) -> list[Standing]:
    board, entry = await site.daily(kind, date, level, edition)
    return await _standings(site, board, entry["par"], token)


@router.post("/puzzles", status_code=201, dependencies=MAKING, tags=["sharing"])
async def publish(site: TheSite, token: Token, request: Request, upload: Upload) -> Receipt:
    """422 for a puzzle that is invalid, unsolvable or too hard to check in time."""
    values: dict[str, Any] = await site.uploads.run(
        site.hard_limit, jobs.examine, upload.puzzle, upload.photo, site.settings.check_seconds
    )
    values["title"] = one_line(upload.title) or values["title"]
    if any(len(values[name]) > MAX_TITLE for name in ("title", "author", "licence")):
        raise Refusal(
            422, gettext("A title, author or licence is at most {most} characters.", most=MAX_TITLE)
        )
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
    """It counts only if its moves solve the puzzle."""
    row = await site.database.read(store.get_puzzle, code)
    return await _accept(site, f"puzzle:{row.code}", row.text, result, token)


@router.get("/puzzles/{code}/results", tags=["sharing"])
async def puzzle_leaders(site: TheSite, token: Token, code: str) -> list[Standing]:
    row = await site.database.read(store.get_puzzle, code)
    return await _standings(site, f"puzzle:{row.code}", row.par, token)
