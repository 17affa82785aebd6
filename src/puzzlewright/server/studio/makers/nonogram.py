"""A nonogram from a picture.

The chapter says how to trace it. Once a cell is touched up, the chapter's `pin` has the puzzle,
and `studio.touch_ups` has its picture, which the clues of an unfair puzzle would not give back.
"""

from dataclasses import replace
from functools import cache
from string import ascii_lowercase
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

import puzzlewright as pw
from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import GaveUp, InvalidInput
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Credits, Level, Size, one_line
from puzzlewright.core.words import gettext
from puzzlewright.kinds.nonogram import KIND, doubt, rules, solve
from puzzlewright.kinds.nonogram.generate import LARGEST_SIDE
from puzzlewright.kinds.nonogram.rules import OPEN, Colour, State
from puzzlewright.kinds.nonogram.tracing import report
from puzzlewright.kinds.nonogram.tracing.cells import Tracing
from puzzlewright.kinds.nonogram.tracing.repair import make_fair
from puzzlewright.kinds.nonogram.tracing.trace import trace
from puzzlewright.library.converting import convert
from puzzlewright.server.studio.makers import single
from puzzlewright.server.studio.makers.works import file_name, own_table
from puzzlewright.server.studio.tasks import File, Tables, hushing, noting, retell, task

_MARKS = f".{ascii_lowercase}"
_SECONDS_TO_JUDGE, _SECONDS_FOR_DOUBTS = 3, 0.25

_Row = Annotated[str, Field(pattern=r"^[.a-z]+$", max_length=LARGEST_SIDE)]


class Cells(BaseModel):
    """A picture as the page has it. Cells are numbered row by row."""

    rows: Annotated[list[_Row], Field(min_length=1, max_length=LARGEST_SIDE)]
    """A dot is blank, and each ink has a letter."""
    inks: list[Annotated[str, Field(pattern=r"^[0-9a-f]{6}$")]]
    """None in black and white."""
    painted: list[int] = []
    """The cells that the maker chose."""
    changed: list[int] = []
    """The cells that were changed to make it fair."""

    @classmethod
    def of(cls, before: Tracing, picture: State) -> "Cells":
        marks, width = "".join(_MARKS[value] for value in picture), before.size.width
        return cls(
            rows=[marks[first : first + width] for first in range(0, len(marks), width)],
            inks=[colour.rgb for colour in before.palette],
            changed=solve.mistakes(picture, before.picture),
        )

    def tracing(self) -> Tracing:
        size = Size(len(self.rows[0]), len(self.rows))
        picture = bytes(map(_MARKS.index, "".join(self.rows)))
        if len(picture) != size.area or max(picture) > max(len(self.inks), 1):
            raise InvalidInput(gettext("The `touch_ups` are damaged. Go back to the trace."))
        return Tracing(size, picture, tuple(map(Colour, ascii_lowercase, self.inks)))


@task
def preview(tables: Tables, *, finished: bool = False, rough: bool = False) -> dict[str, Any]:
    """Its cells and the verdict on them, and if it is asked for, the `finished` thing.

    A busy picture takes seconds to make fair, so the page first asks for the `rough` trace alone.
    """
    request = single.request_in(tables, KIND)
    assert request.photo
    traced = trace(request.photo, request.size, request.options.colours, request.options)
    if rough:
        return {"cells": Cells.of(traced, traced.picture).model_dump()}
    # The library's remark draws the changed cells as text, for a terminal.
    with noting() as remarks:
        puzzle = single.puzzle_of(tables)
    if cells := _touch_ups(tables):
        verdict = _verdict(cells.tracing())
    else:
        picture, level = report.picture_and_level(puzzle.board)
        cells, verdict = Cells.of(traced, picture), _fair(level)
        retell(filter(None, [report.warning(traced, picture)]))
    with hushing(remarks):
        thing = single.finished(tables) if finished else None
    return {
        "cells": cells.model_dump(),
        "verdict": verdict,
        "line": _named(puzzle, tables).line,
        "finished": thing,
    }


@task
def repair(_: Tables, *, cells: Cells) -> dict[str, Any]:
    """The cells made fair. Those that the maker painted are the last to be changed."""
    drawn = cells.tracing()
    board = make_fair(drawn, "medium", Rng("repair"), Budget(), spared=set(cells.painted))
    picture, _level = report.picture_and_level(board)
    return Cells.of(drawn, picture).model_dump() | {"painted": cells.painted}


@task
def download(tables: Tables) -> list[File]:
    _require_fair(tables)
    return single.files_of(tables)


@task
def export(
    tables: Tables, *, to: Literal["png", "svg", "non", "pixels"], answered: bool = False
) -> File:
    """What `convert` gives."""
    _require_fair(tables)
    puzzle = _named(single.puzzle_of(tables), tables)
    title = tables.get("title", "")
    if answered:
        title = gettext("{title}: answer", title=title)
    name = file_name(title, "-pixels.png" if to == "pixels" else f".{to}")
    return File(name, "application/octet-stream", convert([puzzle], to, answered=answered))


def _touch_ups(tables: Tables) -> Cells | None:
    kept = own_table(tables).get("touch_ups")
    return Cells.model_validate(kept) if kept else None


def _fair(level: Level) -> dict[str, Any]:
    return {"status": "fair", "level": level, "doubts": []}


def _named(puzzle: pw.Puzzle, tables: Tables) -> pw.Puzzle:
    name = one_line(str(own_table(tables).get("shows", "")))
    return replace(puzzle, credits=Credits(name))


def _verdict(drawn: Tracing) -> dict[str, Any]:
    """Whether the clues give the picture back: with the level if so, or else the cells in doubt."""
    if not any(drawn.picture):
        return {"status": "empty", "doubts": []}
    board = rules.from_picture(drawn.size, drawn.picture, drawn.palette)
    marks, _ = solve.settle(board, Budget())
    stuck = [cell for cell, mark in enumerate(marks) if mark == OPEN]
    if stuck:
        _load_search()
    budget = Budget(_SECONDS_TO_JUDGE)
    try:
        one, *others = solve.census(board, 2, budget).pictures
        if not others:
            return _fair(KIND.rate(board, budget).level)
    except GaveUp:
        return {"status": "unknown", "doubts": stuck}
    doubts, are_all = doubt.cells_in_doubt(board, one, others[0], Budget(_SECONDS_FOR_DOUBTS))
    return {"status": "unfair", "doubts": sorted(doubts), "areAll": are_all}


@cache
def _load_search() -> None:
    """Compiling it would otherwise use up the time for the first verdict."""
    pw.rate("nonogram:2x2:1/1:1/1")


def _require_fair(tables: Tables) -> None:
    cells = _touch_ups(tables)
    if cells and _verdict(cells.tracing())["status"] != "fair":
        raise InvalidInput(
            gettext("With these `touch_ups` it isn't a fair puzzle. Make it fair, or undo them.")
        )
