"""What a page can add to a maze: fog, and notes to find on the way."""

import re
from dataclasses import dataclass
from typing import Any

from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.options import Field, option
from puzzlewright.core.values import one_line
from puzzlewright.core.words import gettext, marked
from puzzlewright.kinds.maze.board import ABSENT, CUT_OFF, Board
from puzzlewright.kinds.maze.grids import OUTSIDE

LONGEST_NOTE = 200

_NOTE = re.compile(r"\s*(\d{1,6})\s*,\s*(\d{1,6})\s*=(.*)", re.DOTALL)


@dataclass(frozen=True)
class PageOptions:
    fog: bool = option(
        False,
        "Hide the maze until the walker comes near.",
        field=Field(marked("Hide a maze until the walker comes near")),
    )
    note: tuple[str, ...] = option(
        (),
        "X,Y=TEXT: a message to find at that cell. May be repeated.",
        field=Field(
            marked("Messages to find in a maze"),
            marked("One on each line, after its column and row from 0, as in 4,2=Warmer!"),
        ),
    )


def read_notes(board: Board, options: PageOptions) -> dict[int, str]:
    notes: dict[int, str] = {}
    for typed in options.note:
        cell, text = _read_note(board, typed)
        if cell in notes:
            raise InvalidInput(
                gettext("`note` {typed} is the second note for its cell.", typed=quoted(typed))
            )
        notes[cell] = text
    return notes


def page_extras(board: Board, options: PageOptions) -> dict[str, Any]:
    notes = read_notes(board, options)
    extras = {"fog": options.fog, "notes": {str(cell): text for cell, text in notes.items()}}
    return {name: value for name, value in extras.items() if value}


def _read_note(board: Board, typed: str) -> tuple[int, str]:
    match = _NOTE.fullmatch(typed)
    if not match or not (text := one_line(match[3])):
        raise InvalidInput(
            gettext(
                '`note` takes a cell and a message, as in "2,0=Hi", not {typed}.',
                typed=quoted(typed),
            )
        )
    x, y = int(match[1]), int(match[2])
    cell = board.layout.cell_at(x, y)
    if cell == OUTSIDE or board.openings[cell] == ABSENT:
        raise InvalidInput(
            gettext("The note at {x},{y} is outside the {size} maze.", x=x, y=y, size=board.size)
        )
    if len(text) > LONGEST_NOTE:
        raise InvalidInput(
            gettext(
                "The note at {x},{y} is over the limit of {longest_note} characters.",
                x=x,
                y=y,
                longest_note=LONGEST_NOTE,
            )
        )
    if board.from_start[cell] == CUT_OFF:
        raise InvalidInput(
            gettext("The note at {x},{y} is walled off, so nobody would find it.", x=x, y=y)
        )
    return cell, text
