"""The work that is done in worker processes. Arguments and results are plain values."""

import base64
import binascii
import datetime
from dataclasses import replace
from typing import Any

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.parallel import Workers
from puzzlewright.core.values import Level
from puzzlewright.library.converting import convert
from puzzlewright.library.dailies import graded_daily
from puzzlewright.library.making import new
from puzzlewright.library.puzzle import parse
from puzzlewright.library.solving import check, rate
from puzzlewright.media.photo import decode_photo
from puzzlewright.publish.page.collection import collection
from puzzlewright.publish.page.contents import Contents
from puzzlewright.publish.page.looks import Looks
from puzzlewright.publish.page.series import Span

_PHOTO_BYTES = 1_000_000
_DAYS_AHEAD = 7


def examine(text: str, photo: str | None, seconds: float) -> dict[str, Any]:
    """Prove an upload solvable, rate it, and encode its photo afresh, which drops any metadata."""
    puzzle = parse(text)
    jpeg = None
    if photo:
        if not puzzle.kind.photo_side:
            raise InvalidInput(f"A {puzzle.kind.name} puzzle has no place for a photo.")
        try:
            content = base64.b64decode(photo.rpartition(",")[2], validate=True)
        except (binascii.Error, ValueError):
            raise InvalidInput("The photo must be Base64, or a data: URL.") from None
        jpeg = decode_photo(content).jpeg(puzzle.kind.photo_side, _PHOTO_BYTES)
    rating = rate(puzzle, timeout=seconds)
    graded = {"text": puzzle.text, "level": rating.level, "par": rating.par}
    return {**graded, **vars(puzzle.credits), "photo": jpeg}


def make(kind: str, level: str, size: str | None, seconds: float) -> dict[str, Any]:
    return examine(new(kind, level=level, size=size).text, None, seconds)


def daily(kind: str, level: Level, series: str, day: datetime.date) -> dict[str, Any]:
    puzzle, _, par = graded_daily(kind, level, series, day)
    return {"text": puzzle.text, "level": level, "par": par}


def require_solution(text: str, moves: list[str]) -> None:
    verdict = check(text, moves)
    if verdict.index is not None:
        raise InvalidInput(f"Move {verdict.index + 1} is illegal. {verdict.reason}")
    if verdict.status != "solved":
        raise InvalidInput("These moves don't solve the puzzle.")


def preview(text: str, photo: bytes | None) -> bytes:
    puzzle = replace(parse(text), photo=decode_photo(photo) if photo else None)
    return convert([puzzle], "png")


def home_contents(looks: Looks, series: str, today: datetime.date) -> Contents:
    """A page from the site is at most a day old, so it needs few days ahead."""
    return collection(looks, {}, Span.around(today, _DAYS_AHEAD), series, Workers(jobs=1))
