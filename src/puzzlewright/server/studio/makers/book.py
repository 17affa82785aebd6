"""A worksheet or a book."""

import io
import json
from typing import Annotated, Any

import pypdfium2
from pydantic import Field

import puzzlewright as pw
from puzzlewright.core.recall import recalled
from puzzlewright.core.tables import tables_at
from puzzlewright.publish.paper import Answers
from puzzlewright.publish.paper.puzzles import GRIDS
from puzzlewright.server.studio.limits import MOST_PUZZLES
from puzzlewright.server.studio.makers.packs import (
    answers_of,
    cards,
    pack_of,
    places_in,
    puzzles_asked_for,
    whole,
)
from puzzlewright.server.studio.makers.works import PDF, file_name
from puzzlewright.server.studio.tasks import File, Tables, noting, retell, task

_DRAFT_FROM = 16
"""So many puzzles are quick enough to make in full."""

_Leaf = tuple[int, Answers]
"""A page's index in one of the PDFs."""


@task
def preview(
    tables: Tables,
    *,
    page: Annotated[int, Field(ge=0)] = 0,
    chapter: int | None = None,
    spread: bool = False,
    hurry: bool = False,
    pixels: Annotated[int, Field(ge=100, le=2400)] = 1000,
) -> dict[str, Any]:
    """One page, or the spread that it is in. A separate key's pages follow the others.

    With a `chapter`, it is the first page of that chapter's puzzles. In a `hurry`, a large job is
    cut down to a `draft`, which has the same puzzles there but may have other numbers.
    """
    is_draft = hurry and _DRAFT_FROM < puzzles_asked_for(tables) <= MOST_PUZZLES
    with noting() as notes:
        shown = _shown(_draft_of(tables) if is_draft else tables, page, chapter, spread, pixels)
    retell([] if is_draft else notes)
    return shown | {"draft": is_draft}


def _draft_of(tables: Tables) -> Tables:
    """One copy, with only the first page's worth of each chapter."""

    def shortened(table: Tables) -> Tables:
        most = {"count": max(GRIDS), "copies": 1}
        return table | {key: most[key] for key in most if whole(table.get(key)) > most[key]}

    return shortened(tables) | {"chapter": list(map(shortened, tables_at(tables, "chapter")))}


def _shown(
    tables: Tables, page: int, chapter: int | None, spread: bool, pixels: int
) -> dict[str, Any]:
    pack, book = _made(tables)
    parts = answers_of(pack)
    leaves = [(index, part) for part in parts for index in range(book.page_count(part))]
    contents = [puzzles for part in parts for puzzles in book.puzzles_by_page(part)]
    places = places_in(pack)
    in_chapter = (
        index
        for index, puzzles in enumerate(contents)
        if any(places[id(puzzle)].chapter == chapter for puzzle in puzzles.values())
    )
    page = next(in_chapter, min(page, len(leaves) - 1))
    shown = _in_view(page, spread, len(leaves))
    retell(remark for part in parts for remark in book.remarks(part))
    puzzles = {n: one for index in shown for n, one in contents[index].items()}
    return {
        "page": page,
        "first": shown[0],
        "count": len(leaves),
        "pages": [_pictured(book, leaves[index], pixels) for index in shown],
        "puzzles": cards(pack, puzzles),
    }


def _in_view(page: int, spread: bool, count: int) -> list[int]:
    # A book's first page stands alone, on the right.
    facing = (page, page + 1) if page % 2 else (page - 1, page)
    return [index for index in (facing if spread else [page]) if 0 <= index < count]


@task
def download(tables: Tables) -> list[File]:
    pack, book = _made(tables)
    key = str(pack.settings.get("answers"))[: -len(".pdf")]
    return [
        File(file_name(key if part == "only" else tables.get("title"), ".pdf"), PDF, book.pdf(part))
        for part in answers_of(pack)
    ]


def _made(tables: Tables) -> tuple[pw.Pack, pw.Booklet]:
    pack, book, notes = _planned(json.dumps(tables))
    retell(notes)
    return pack, book


@recalled(most=2)
def _planned(spelled: str) -> tuple[pw.Pack, pw.Booklet, list[str]]:
    """Remembered, so that turning a page costs only its drawing."""
    with noting() as notes:
        pack = pack_of(json.loads(spelled))
        book = pw.booklet(pack)
    return pack, book, notes


def _pictured(book: pw.Booklet, leaf: _Leaf, pixels: int) -> File:
    """The PDF's own page, as a PNG whose longer side has so many pixels."""
    png = io.BytesIO()
    with pypdfium2.PdfDocument(book.preview(*leaf)) as document:
        page = document[0]
        page.render(pixels / max(page.get_size())).to_pil().save(png, "PNG", compress_level=1)
    return File("", "image/png", png.getvalue())
