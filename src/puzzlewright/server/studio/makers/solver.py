"""A solver. Its work is a pack of the one chapter that holds what was pasted, dropped or drawn."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field

import puzzlewright as pw
from puzzlewright.core.errors import AmbiguousInput, InvalidInput, quoted
from puzzlewright.core.recall import recalled
from puzzlewright.core.tables import text_at
from puzzlewright.core.values import Credits
from puzzlewright.core.words import gettext, language_name, speaking
from puzzlewright.kinds import all_kinds, get_kind
from puzzlewright.library.working import MOST_STEPS, Outcome, Working, step_scene, work_out
from puzzlewright.media.photo import load_photo
from puzzlewright.media.svg import to_svg
from puzzlewright.protocol import Stride
from puzzlewright.publish.page.bundle import web_folder
from puzzlewright.publish.page.contents import Contents, is_playable
from puzzlewright.publish.page.looks import Looks
from puzzlewright.publish.paper.worked import worked_pdf
from puzzlewright.server.studio.limits import SOLVING_SECONDS
from puzzlewright.server.studio.makers.packs import pack_of
from puzzlewright.server.studio.makers.works import PDF, file_name, own_table
from puzzlewright.server.studio.page import specimen
from puzzlewright.server.studio.tasks import File, Tables, task

_PAD = Path(__file__).with_name("solver-pad.js")


@task
def preview(tables: Tables) -> dict[str, Any] | None:
    """None until there is a puzzle, since an empty board is no mistake."""
    if not _chapter(tables).get("puzzles"):
        return None
    puzzle, count = _chosen(tables)
    working = _working(puzzle)
    return {
        "count": count,
        "line": puzzle.line,
        "title": _title(puzzle),
        "outcome": working.outcome,
        "verdict": working.verdict,
        "remarks": working.remarks,
        "rules": gettext(puzzle.kind.rules),
        "steps": [step._asdict() for step in working.steps],
    }


@task
def picture(
    _: Tables,
    *,
    line: str,
    steps: Annotated[list[list[str]], Field(max_length=MOST_STEPS)],
    image: str | None = None,
) -> File:
    """The board after these steps. It is told the moves, so that nothing is solved again."""
    puzzle = replace(pw.parse(line), photo=load_photo(image) if image else None)
    return File("", "image/svg+xml", to_svg(step_scene(puzzle, steps)).encode())


class Step(BaseModel):
    moves: tuple[str, ...]
    reason: str


class Shown(BaseModel):
    """What the page keeps of a `preview`."""

    line: str
    outcome: Outcome
    verdict: str
    remarks: tuple[str, ...]
    steps: Annotated[list[Step], Field(max_length=MOST_STEPS)]


@task
def download(tables: Tables, *, shown: Shown | None = None) -> list[File]:
    """It prints the solution that is `shown`, since a second search might end otherwise."""
    makers_own = language_name()
    with speaking(text_at(tables, "lang") or None):
        return [_printed(tables, shown if language_name() == makers_own else None)]


def _printed(tables: Tables, shown: Shown | None) -> File:
    puzzle, _ = _chosen(tables)
    if shown and shown.line == puzzle.line:
        steps = tuple(Stride(step.moves, step.reason) for step in shown.steps)
        working = Working(puzzle, shown.outcome, shown.verdict, shown.remarks, steps)
    else:
        working = replace(_working(puzzle), puzzle=puzzle)
    title = str(tables.get("title") or gettext("{title}, solved", title=_title(puzzle)))
    pdf = worked_pdf(working, title, str(tables.get("paper", "a4")))
    return File(file_name(title, ".pdf"), PDF, pdf)


def _chapter(tables: Tables) -> Tables:
    chapters: list[Tables] = tables.get("chapter") or [{}]
    return chapters[0]


def _chosen(tables: Tables) -> tuple[pw.Puzzle, int]:
    """The puzzle, and how many there are to choose from."""
    chapter = _chapter(tables)
    if not chapter.get("puzzles"):
        raise InvalidInput(gettext("There is no puzzle here yet."))
    try:
        puzzles = list(pack_of({"chapter": [chapter]}))
    except InvalidInput as error:
        # Beside its field, a mistake needs no copy of what was typed.
        typed = quoted(str(chapter["puzzles"]).strip())
        raise type(error)(error.for_form.removeprefix(f"{typed}: ")) from None
    number = own_table(tables).get("number", 1)
    if number not in range(1, len(puzzles) + 1):
        raise InvalidInput(gettext("`number` runs from 1 to {most:,}.", most=len(puzzles)))
    return puzzles[number - 1], len(puzzles)


@recalled(most=4)
def _working(puzzle: pw.Puzzle) -> Working:
    return work_out(puzzle, SOLVING_SECONDS)


def _title(puzzle: pw.Puzzle) -> str:
    return puzzle.credits.title or gettext(puzzle.kind.title)


@task
def sample(_: Tables, *, kind: str) -> Tables:
    """A chapter of one small puzzle, as a person would type it."""
    chapter = {"puzzles": _typed(specimen(get_kind(kind)))}
    try:
        pack_of({"chapter": [chapter]})
    except AmbiguousInput:
        chapter["kind"] = kind
    return chapter


def _typed(puzzle: pw.Puzzle) -> str:
    kind = puzzle.kind
    if kind.typed_format not in kind.formats:
        return puzzle.text
    typed = kind.write([(puzzle.board, Credits())], kind.typed_format)
    assert isinstance(typed, str)
    return typed.rstrip()


@task
def pad(_: Tables) -> str:
    """A page of the kinds' own editors, which tells the studio what is drawn."""
    editors = {kind: web_folder(kind) / "edit.js" for kind in filter(is_playable, all_kinds())}
    kinds = [kind for kind, editor in editors.items() if editor.exists()]
    contents = Contents(kinds, Looks().data(gettext("Drawing board")), {})
    contents.modules += [*(editors[kind] for kind in kinds), _PAD]
    return contents.build().html
