"""A game for a site: a pack of puzzles, or a daily."""

from typing import Annotated, Any

from pydantic import Field

import puzzlewright as pw
from puzzlewright.server.studio.makers.packs import cards, pack_of
from puzzlewright.server.studio.makers.works import HTML, file_name
from puzzlewright.server.studio.tasks import File, Tables, task

_CARDS_AT_ONCE = 12


@task
def preview(tables: Tables, *, batch: Annotated[int, Field(ge=0)] = 0) -> dict[str, Any]:
    """The game, and one batch of its puzzles. Days to come can't be seen, so they aren't made."""
    pack = pack_of(tables)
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


@task
def download(tables: Tables) -> list[File]:
    html = pw.page(pack_of(tables)).html
    return [File(file_name(tables.get("title"), ".html"), HTML, html.encode())]
