"""The work that is done in worker processes. Arguments and results are plain values."""

import base64
import binascii
import datetime
from dataclasses import replace
from typing import Any

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.parallel import Workers
from puzzlewright.core.words import gettext
from puzzlewright.library.converting import convert
from puzzlewright.library.dailies import DailyKey, graded_daily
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
            raise InvalidInput(
                gettext("A {kind} puzzle has no place for a photo.", kind=puzzle.kind.name)
            )
        try:
            content = base64.b64decode(photo.rpartition(",")[2], validate=True)
        except (binascii.Error, ValueError):
            raise InvalidInput(gettext("The photo must be Base64, or a data: URL.")) from None
        jpeg = decode_photo(content).jpeg(puzzle.kind.photo_side, _PHOTO_BYTES)
    rating = rate(puzzle, timeout=seconds)
    graded = {"text": puzzle.text, "level": rating.level, "par": rating.par}
    return {**graded, **vars(puzzle.credits), "photo": jpeg}


def make(kind: str, level: str, size: str | None, seconds: float) -> dict[str, Any]:
    return examine(new(kind, level=level, size=size).text, None, seconds)


def daily(key: DailyKey) -> dict[str, Any]:
    puzzle, level, par = graded_daily(key)
    return {"text": puzzle.text, "level": level, "par": par}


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


def home_contents(looks: Looks, series: str, today: datetime.date) -> Contents:
    """A page from the site is at most a day old, so it needs few days ahead."""
    return collection(looks, {}, Span.around(today, _DAYS_AHEAD), series, Workers(jobs=1))
