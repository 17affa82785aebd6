"""What the makers of one puzzle from a picture share. Their work is a pack of that puzzle."""

import io
from pathlib import PurePath
from typing import Any

import puzzlewright as pw
from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.options import convert_value, flags_of
from puzzlewright.core.words import gettext
from puzzlewright.kinds.nonogram.tracing.options import TracingOptions
from puzzlewright.library.making import make_request
from puzzlewright.media.photo import load_photo
from puzzlewright.protocol import AnyKind, Request
from puzzlewright.server.studio.makers import book, game
from puzzlewright.server.studio.makers.packs import pack_of
from puzzlewright.server.studio.makers.works import own_table
from puzzlewright.server.studio.tasks import File, Tables, task

_PAGES_SHOWN = 2


def request_in(tables: Tables, kind: AnyKind) -> Request:
    match tables.get("chapter"):
        case [{"puzzles": kind.name, "image": str(image)}]:
            chapter: Tables = tables["chapter"][0]
            flags = (flag for flag in flags_of(kind.options) if flag.name in chapter)
            options = {flag.name: convert_value(flag, chapter[flag.name]) for flag in flags}
            level = str(chapter.get("level", "medium"))
            return make_request(kind, chapter.get("size"), level, load_photo(image), options)
    raise InvalidInput(gettext("This work should hold one puzzle, made from one `image`."))


def puzzle_of(tables: Tables) -> pw.Puzzle:
    return next(iter(pack_of(tables)))


def finished(tables: Tables) -> dict[str, Any]:
    """What `files_of` gives, to look at: the game, or the first pages."""
    if not _is_for_paper(tables):
        return {"html": pw.page(pack_of(tables)).html}
    first = book.preview(tables)
    others = (book.preview(tables, page=page) for page in range(first["count"])[1:_PAGES_SHOWN])
    return {"pages": [shown["pages"][0] for shown in (first, *others)]}


def files_of(tables: Tables) -> list[File]:
    return book.download(tables) if _is_for_paper(tables) else game.download(tables)


def _is_for_paper(tables: Tables) -> bool:
    return own_table(tables).get("make") == "paper"


@task
def cropped(_: Tables, *, name: str, crop: str) -> File:
    """A part of an upload as a picture of its own, for a kind that takes its picture whole."""
    photo = load_photo(name).part(TracingOptions(crop=crop).box or (0, 0, 1, 1))
    stem, encoded = PurePath(name).stem, io.BytesIO()
    if not photo.opacity:
        photo.image.save(encoded, "JPEG", quality=95)
        return File(f"{stem}.jpg", "image/jpeg", encoded.getvalue())
    photo.image.putalpha(photo.opacity)
    photo.image.save(encoded, "PNG", compress_level=3)
    return File(f"{stem}.png", "image/png", encoded.getvalue())
