"""What the makers of books and of games share."""

import json
from typing import Any, NamedTuple

import puzzlewright as pw
from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.recall import recalled
from puzzlewright.core.tables import lower_keys
from puzzlewright.core.words import gettext
from puzzlewright.library.inputs import each
from puzzlewright.publish.paper import Answers
from puzzlewright.server.studio.limits import MOST_PUZZLES
from puzzlewright.server.studio.makers.pictures import drawn
from puzzlewright.server.studio.tasks import Tables, noting, retell


def pack_of(tables: Tables) -> pw.Pack:
    refuse_too_many(tables)
    pack, notes = _pack_and_notes(json.dumps(tables, default=str))
    retell(notes)
    return pack


@recalled(most=2)
def _pack_and_notes(spelled: str) -> tuple[pw.Pack, list[str]]:
    with noting() as notes:
        pack = pw.load_pack(json.loads(spelled))
    return pack, notes


def puzzles_asked_for(tables: Tables) -> int:
    """Told before any is made. Values that make no sense are left for the reader to name."""
    top = lower_keys(tables)
    chapters = [top | lower_keys(one) for one in each(top.get("chapter")) if isinstance(one, dict)]
    return whole(top.get("copies")) * sum(
        whole(one.get("count")) * len(each(one.get("level", ""))) * len(each(one.get("puzzles")))
        for one in chapters
    )


def whole(value: object) -> int:
    return max(1, int(str(value)[:20])) if str(value).isdecimal() else 1


def refuse_too_many(tables: Tables) -> None:
    if (total := puzzles_asked_for(tables)) > MOST_PUZZLES:
        raise InvalidInput(
            gettext(
                "That is {total:,} puzzles, and the studio makes at most {most:,} at a time.",
                total=total,
                most=MOST_PUZZLES,
            )
        )


def answers_of(pack: pw.Pack) -> list[Answers]:
    """What each of a pack's PDFs holds."""
    where = str(pack.settings.get("answers", "back")).lower()
    if where.endswith(".pdf"):
        return ["none", "only"]
    if where not in ("back", "none"):
        raise InvalidInput(gettext("`answers` takes back, none, or the name of a .pdf file."))
    return ["back" if where == "back" else "none"]


class Place(NamedTuple):
    chapter: int
    """The index of its table."""
    place: int
    """As `pin` and `swap` count."""


def places_in(pack: pw.Pack) -> dict[int, Place]:
    """By each puzzle's `id`, since a maker's own may be there twice."""
    tables = sum(chapter.copy <= 1 for chapter in pack.chapters)
    return {
        id(puzzle): Place(index % tables, index // tables * len(chapter.puzzles) + place)
        for index, chapter in enumerate(pack.chapters)
        for place, puzzle in enumerate(chapter.puzzles, 1)
    }


def cards(pack: pw.Pack, shown: dict[int, pw.Puzzle]) -> list[dict[str, Any]]:
    """Some of a pack's puzzles, by number, with what it takes to swap or pin each."""
    places = places_in(pack)
    return [
        {
            **places[id(puzzle)]._asdict(),
            "number": number,
            "text": puzzle.text,
            "line": puzzle.line,
            "carriesPicture": bool(puzzle.photo),
            "picture": drawn(puzzle),
        }
        for number, puzzle in shown.items()
    ]
