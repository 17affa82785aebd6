"""Reporting plays, and reading what they add up to."""

import datetime
from typing import Annotated, Any

from fastapi import APIRouter, Header, Path, Request, Response
from pydantic import BaseModel, Field

from puzzlewright.core.words import gettext, marked
from puzzlewright.server import insight, store
from puzzlewright.server.dailies import board_of, key_of, require_playable, utc_today
from puzzlewright.server.races import store as race_store
from puzzlewright.server.refusals import Refusal
from puzzlewright.server.site import Site, TheSite, Token, require_owner
from puzzlewright.server.spreadsheet import csv_download

router = APIRouter(prefix="/api/insight", tags=["insight"])

_MOST_EVENTS = 20_000

Board = Annotated[
    str,
    Path(
        max_length=80, description="puzzle:CODE, daily:KIND:DATE:LEVEL[:EDITION] or race:CODE:ROUND"
    ),
]


class Play(BaseModel):
    events: list[str] = Field(
        max_length=_MOST_EVENTS, description="Every move so far, with - for undo and ? for a hint."
    )
    seconds: float = Field(0, ge=0, le=1e7)


async def _find(site: Site, request: Request, board: str) -> tuple[str, dict[str, Any], str | None]:
    """A board's own spelling, its puzzle, and who may read its insight. None is anyone."""
    if not site.settings.insight:
        raise Refusal(404, marked("Insight is switched off on this site."))
    match board.split(":"):
        case ["puzzle", code]:
            row = await site.database.read(store.get_puzzle, code)
            entry = {**row._asdict(), "photo": store.photo_path(row)}
            return f"puzzle:{row.code}", entry, row.owner
        case ["race", code, number] if number.isdecimal():
            race = await site.database.read(race_store.get_round, code, int(number[:6]))
            return f"race:{race.code}:{race.number}", race.entry, race.host
        case _ if key := key_of(site.settings.seed, board):
            if request.method == "PUT":
                require_playable(key)
            entry = await site.dailies.entry(key, request.scope)
            # A heatmap gives the answer away, so it waits until the day is over everywhere.
            is_over = key.day < utc_today() - datetime.timedelta(days=1)
            return board_of(key), entry, None if is_over else ""
    raise Refusal(404, marked("There is no such board."))


async def _report(site: Site, request: Request, board: str, token: str) -> dict[str, Any]:
    name, entry, owner = await _find(site, request, board)
    if owner is not None:
        refusal = (
            gettext("Only its maker may do that.")
            if owner
            else gettext("For two days, only the operator may do that.")
        )
        require_owner(owner, token, refusal)
    report = await site.database.read(
        lambda connection: insight.add_up(entry, store.play_summaries(connection, name))
    )
    return {**report, "photo": entry.get("photo")}


@router.put("/{board}/plays/{play}", status_code=204)
async def report_play(
    site: TheSite,
    request: Request,
    board: Board,
    play: Annotated[str, Path(pattern="^[0-9a-f]{8,64}$", description="Random, for this play.")],
    body: Play,
    sec_gpc: Annotated[str, Header(description="With 1, nothing is stored.")] = "",
) -> None:
    if sec_gpc.strip() == "1":
        return
    name, entry, _ = await _find(site, request, board)
    summary = await site.replays.run(
        site.hard_limit, insight.summarise, entry["text"], body.events, body.seconds
    )
    await site.database.write(store.put_play, name, play, len(body.events), summary)


@router.get("/{board}/report.csv", response_class=Response)
async def insight_as_csv(site: TheSite, request: Request, token: Token, board: Board) -> Response:
    return csv_download("insight", insight.as_rows(await _report(site, request, board, token)))


@router.get("/{board}")
async def read_insight(
    site: TheSite, request: Request, token: Token, board: Board
) -> dict[str, Any]:
    """For a puzzle's author or a race's host; for anyone once a daily's day is over."""
    return await _report(site, request, board, token)
