"""A jigsaw: as a gift, on paper, or for a laser cutter."""

import io
import zipfile
from typing import Any, Literal

from pydantic import BaseModel

import puzzlewright as pw
from puzzlewright.core.recall import recalled
from puzzlewright.core.words import gettext
from puzzlewright.kinds.jigsaw import KIND
from puzzlewright.media.photo import Photo, load_photo
from puzzlewright.media.svg import path_data
from puzzlewright.publish.cutting import BLEED_MM, Cutting, cut, measures
from puzzlewright.publish.cutting.picture import warn_if_blurred
from puzzlewright.server.studio.makers import single
from puzzlewright.server.studio.makers.works import file_name, own_table
from puzzlewright.server.studio.tasks import File, Tables, hushing, task

_PREVIEW_SIDE = 1400
_SHEETS_SHOWN = 4


class Measures(BaseModel):
    """The flags of `cut`, which a pack file has no keys for."""

    format: Literal["svg", "dxf"] = "svg"
    width: float | None = None
    kerf: float = 0
    bed: str | None = None
    outlines: bool = False
    tray: bool = False
    bleed: float = BLEED_MM


@task
def preview(tables: Tables, *, finished: bool = False) -> dict[str, Any]:
    """The picture and the lines over it, and if it is asked for, the `finished` thing."""
    with hushing(remarks := set[str]()):
        request, puzzle = single.request_in(tables, KIND), single.puzzle_of(tables)
        # It gives the level, which the preview shows.
        remarks.add(KIND.remark(puzzle.board, request))
        name = tables["chapter"][0]["image"]
        shown = _assembled(puzzle, name)
        if _is_for_cutting(tables):
            shown |= _cut_preview(puzzle, _measures(tables), finished)
        elif finished:
            shown["finished"] = single.finished(tables)
    return shown


@task
def download(tables: Tables) -> list[File]:
    """Cutting takes several files, so they come in one archive."""
    if not _is_for_cutting(tables):
        return single.files_of(tables)
    wanted = _measures(tables)
    cutting = _cutting(single.puzzle_of(tables), wanted)
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as files:
        for name, text in _lines(cutting, wanted, wanted.format).items():
            files.writestr(name, text)
        if not wanted.kerf:
            name = file_name(gettext("Picture"), ".pdf")
            files.writestr(name, cutting.picture_for(name, wanted.bleed))
    return [File(file_name(tables.get("title"), ".zip"), "application/zip", archive.getvalue())]


def _is_for_cutting(tables: Tables) -> bool:
    return own_table(tables).get("make") == "cutting"


def _measures(tables: Tables) -> Measures:
    return Measures.model_validate(own_table(tables))


def _assembled(puzzle: pw.Puzzle, image: str) -> dict[str, Any]:
    pattern = KIND.cutting_pattern(puzzle.board)
    width, height = pattern.width, pattern.height
    return {
        "line": puzzle.line,
        "pieces": len(pattern.outlines),
        "level": pw.rate(puzzle).level,
        "hasOutline": bool(puzzle.photo and puzzle.photo.opacity),
        "width": width,
        "height": height,
        "picture": _picture(image, width, height, pattern.margins or (0, 0, 0, 0)),
        "cuts": "".join(map(path_data, pattern.runs)),
        "border": path_data(pattern.border) if pattern.border else f"M0 0H{width}V{height}H0Z",
    }


def _picture(image: str, width: float, height: float, margins: tuple[float, ...]) -> File:
    shown = _small(image).inside(width, height, margins)
    return File("", "image/jpeg", shown.jpeg(_PREVIEW_SIDE))


@recalled(most=1)
def _small(image: str) -> Photo:
    return load_photo(image).shrunk(_PREVIEW_SIDE)


def _cutting(puzzle: pw.Puzzle, wanted: Measures) -> Cutting:
    measures.require("bleed", wanted.bleed)
    return cut(puzzle, **wanted.model_dump(include={"width", "kerf", "bed", "outlines"}))


def _lines(cutting: Cutting, wanted: Measures, ending: str) -> dict[str, str]:
    files = cutting.files_for(file_name(gettext("Pieces"), f".{ending}"))
    if wanted.tray:
        files |= cutting.tray_for(file_name(gettext("Tray"), f".{ending}"))
    return {name: "".join(parts) for name, parts in files.items()}


def _cut_preview(puzzle: pw.Puzzle, wanted: Measures, finished: bool) -> dict[str, Any]:
    cutting = _cutting(puzzle, wanted)
    if puzzle.photo and not wanted.kerf:
        warn_if_blurred(cutting.photo(), cutting.width)
    sheets = list(_lines(cutting, wanted, "svg").values())
    return {
        "millimetres": [round(cutting.width), round(cutting.height)],
        "finished": {"sheets": sheets[:_SHEETS_SHOWN], "count": len(sheets)} if finished else None,
    }
