"""A game for a site: a pack of puzzles, or a daily."""

from typing import Annotated, Any

from pydantic import Field

import puzzlewright as pw
from puzzlewright.core.tables import tables_at
from puzzlewright.core.words import gettext
from puzzlewright.kinds import is_kind
from puzzlewright.library.inputs import each
from puzzlewright.library.picks import PICK_KEYS
from puzzlewright.server.studio.makers.packs import (
    cards,
    pack_of,
    puzzles_asked_for,
    refuse_too_many,
    whole,
)
from puzzlewright.server.studio.makers.works import HTML, file_name
from puzzlewright.server.studio.tasks import File, Tables, retell, task

_CARDS_AT_ONCE = 12
_QUICK_TO_MAKE = 24


@task
def preview(tables: Tables, *, batch: Annotated[int, Field(ge=0)] = 0) -> dict[str, Any]:
    """The game, and one batch of its puzzles. Later ones, and days to come, aren't made."""
    refuse_too_many(tables)
    # One more than is on show tells whether there is another batch.
    shortened = _as_far_as(tables, (batch + 1) * _CARDS_AT_ONCE + 1)
    pack = pack_of(shortened)
    if shortened != tables:
        retell([gettext("The preview has only some of the puzzles. The download has them all.")])
    numbered = list(enumerate(pack, 1))
    batches = max(1, -(-len(numbered) // _CARDS_AT_ONCE))
    batch = min(batch, batches - 1)
    return {
        "html": (pw.page(pack) if pack.chapters else pw.page(pack, days=1)).html,
        "name": file_name(tables.get("title"), ".html"),
        "batch": batch,
        "batches": batches,
        "puzzles": cards(pack, dict(numbered[batch * _CARDS_AT_ONCE :][:_CARDS_AT_ONCE])),
    }


def _as_far_as(tables: Tables, wanted: int) -> Tables:
    """A pack that starts with the same puzzles, and keeps a few of each chapter after them."""
    if puzzles_asked_for(tables) <= _QUICK_TO_MAKE or "copies" in tables:
        return tables
    chapters = []
    for chapter in tables_at(tables, "chapter"):
        if any(chapter.get(key) for key in PICK_KEYS):
            return tables  # A pick depends on every other puzzle, since it must repeat none.
        asked = puzzles_asked_for(tables | {"chapter": [chapter]})
        is_longer = whole(chapter.get("count", tables.get("count"))) > max(wanted, 1)
        is_new = all(is_kind(str(name)) for name in each(chapter.get("puzzles")))
        chapters.append(chapter | {"count": max(wanted, 1)} if is_new and is_longer else chapter)
        wanted -= asked if is_new else 1
    return tables | {"chapter": chapters}


@task
def download(tables: Tables) -> list[File]:
    html = pw.page(pack_of(tables)).html
    return [File(file_name(tables.get("title"), ".html"), HTML, html.encode())]
