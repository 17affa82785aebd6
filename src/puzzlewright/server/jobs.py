"""The work that is done in worker processes. Arguments and results are plain values."""

import base64
import binascii
import datetime
from dataclasses import replace
from typing import Any

from puzzlewright.core.cache import cache_folder, sweep
from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.parallel import Workers
from puzzlewright.core.values import Level, Size
from puzzlewright.core.words import gettext, speaking
from puzzlewright.kinds import get_kind
from puzzlewright.library.converting import convert
from puzzlewright.library.dailies import DailyKey, daily, graded_daily
from puzzlewright.library.making import new
from puzzlewright.library.puzzle import Puzzle, parse
from puzzlewright.library.solving import check, rate
from puzzlewright.library.stock import more_stock
from puzzlewright.media.photo import decode_photo
from puzzlewright.publish.page.collection import add_showcase_languages, collection
from puzzlewright.publish.page.contents import Contents, entry_of
from puzzlewright.publish.page.looks import Looks
from puzzlewright.publish.page.series import Span
from puzzlewright.server.settings import MAX_RACE_CELLS, MAX_TITLE

Entry = dict[str, Any]
"""A puzzle's text, level and par, and perhaps what travels with it."""

_PHOTO_BYTES = 1_000_000
_DAYS_AHEAD = 7


def examine(text: str, title: str, photo: str | None, seconds: float) -> Entry:
    """Prove an upload solvable, rate it, and encode its photo afresh, which drops any metadata."""
    puzzle = parse(text)
    credits = {**_attribution(puzzle), "title": title or puzzle.credits.title}
    if any(len(words) > MAX_TITLE for words in credits.values()):
        raise InvalidInput(
            gettext("A title, author or licence is at most {most} characters.", most=MAX_TITLE)
        )
    jpeg = None
    if photo:
        if not puzzle.kind.photo_side:
            raise InvalidInput(
                gettext("A {kind} puzzle has no place for a photo.", kind=puzzle.kind.name)
            )
        try:
            content = base64.b64decode(photo.rpartition(",")[2], validate=True)
        except (binascii.Error, ValueError):
            raise InvalidInput(gettext("The photo must be Base64, or a data: URL.")) from None
        jpeg = decode_photo(content).jpeg(puzzle.kind.photo_side, _PHOTO_BYTES)
    return {**_rated(puzzle, seconds), **credits, "photo": jpeg}


def _attribution(puzzle: Puzzle) -> Entry:
    return {"author": puzzle.credits.author, "licence": puzzle.credits.terms}


def _rated(puzzle: Puzzle, seconds: float | None) -> Entry:
    rating = rate(puzzle, timeout=seconds)
    return {"text": puzzle.text, "level": rating.level, "par": rating.par}


def require_raceable(size: Size, text: str = "") -> None:
    """A race's moves are judged on the event loop, so each must be quick."""
    if size.area > MAX_RACE_CELLS or len(text) > 20 * MAX_RACE_CELLS:
        raise InvalidInput(
            gettext("A puzzle for a race has at most {most:,} cells.", most=MAX_RACE_CELLS)
        )


def examine_for_race(text: str, seconds: float) -> Entry:
    puzzle = parse(text)
    require_raceable(puzzle.size, puzzle.text)
    names = {"title": puzzle.heading, "prize": puzzle.prize}
    return {**_rated(puzzle, seconds), **_attribution(puzzle), **names, "photo": None}


def make_for_race(kind: str, level: str, size: Size | None, seconds: float) -> Entry:
    return examine_for_race(new(kind, level=level, size=size).line, seconds)


def make_for_new(kind: str, level: Level, seed: str) -> Entry:
    graded, _ = next(more_stock(get_kind(kind), level, seed))
    return entry_of(graded)


def cached_daily(key: DailyKey) -> Entry:
    puzzle, level, par, _ = graded_daily(key)
    return {"text": puzzle.text, "level": level, "par": par}


def fresh_daily(key: DailyKey) -> Entry:
    """It leaves nothing on the disk, which visitors could otherwise fill."""
    puzzle = daily(key.kind, key.day, level=key.level, seed=key.series, edition=key.edition)
    return {**_rated(puzzle, None), "level": key.level}


def prune_dailies() -> None:
    """A site runs too long to leave this until it exits."""
    sweep(cache_folder() / "dailies")


def require_solution(text: str, moves: list[str]) -> None:
    verdict = check(text, moves)
    if verdict.index is not None:
        raise InvalidInput(
            gettext(
                "Move {index} is illegal. {reason}", index=verdict.index + 1, reason=verdict.reason
            )
        )
    if verdict.status != "solved":
        raise InvalidInput(gettext("These moves don't solve the puzzle."))


def preview(text: str, photo: bytes | None) -> bytes:
    puzzle = replace(parse(text), photo=decode_photo(photo) if photo else None)
    return convert([puzzle], "png")


def home_contents(looks: Looks, series: str, today: datetime.date, lang: str | None) -> Contents:
    """A page from the site is at most a day old, so it needs few days ahead."""
    prune_dailies()
    with speaking(lang or "en"):
        contents = collection(looks, {}, Span.around(today, _DAYS_AHEAD), series, Workers(jobs=1))
    if not lang:
        add_showcase_languages(contents)
    return contents
