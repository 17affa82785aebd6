"""The pictures that forms show as choices."""

from typing import Annotated, Any

from pydantic import Field

import puzzlewright as pw
from puzzlewright.core.recall import recalled
from puzzlewright.core.words import TITLES, pgettext
from puzzlewright.media import pictures
from puzzlewright.media.photo import load_photo
from puzzlewright.media.pictures.things import TOPIC_TITLES
from puzzlewright.media.svg import to_svg
from puzzlewright.server.studio.tasks import File, Tables, task

_OUTLINE_GRID = 100


def drawn(puzzle: pw.Puzzle) -> File:
    return File("", "image/svg+xml", to_svg(puzzle.scene()).encode())


@task
def sample(_: Tables, *, kind: str, option: str, value: str) -> File:
    """An easy puzzle that shows what one choice does."""
    options: dict[str, Any] = {option: value}
    return drawn(pw.new(kind, level="easy", seed=1, **options))


@task
def thumbnail(_: Tables, *, name: str, side: Annotated[int, Field(ge=16, le=2400)] = 240) -> File:
    """An upload as the library reads it: upright, and in a format that every browser shows."""
    return File(name, "image/jpeg", load_photo(name).jpeg(side))


@task
def library(_: Tables) -> list[dict[str, Any]]:
    """Each topic, with the names and titles of its things."""
    return [
        {
            "name": topic,
            "title": pgettext(TITLES, TOPIC_TITLES[topic]),
            "things": [
                {"name": name, "title": pgettext(TITLES, pictures.picture(name).title)}
                for name in pictures.names(topic)
            ],
        }
        for topic in pictures.TOPICS
    ]


@task
def outlines(_: Tables, *, names: Annotated[list[str], Field(max_length=1000)]) -> list[str]:
    """The SVG path of each thing, in the middle of a square of 100."""
    return list(map(_outline, names))


@recalled(most=1000)
def _outline(name: str) -> str:
    outline = pictures.picture(name).outline()
    left, top = ((1 - side) / 2 for side in outline.bounds[2:])
    rings = [ring for part in outline.geoms for ring in (part.exterior, *part.interiors)]
    return "".join(
        "M"
        + " ".join(
            f"{(x + left) * _OUTLINE_GRID:.1f} {(y + top) * _OUTLINE_GRID:.1f}"
            for x, y in ring.simplify(0.3 / _OUTLINE_GRID).coords
        )
        + "z"
        for ring in rings
    )
