"""Pattern IDs and typed pictures, and what the readers of whole files share."""

import re
from collections.abc import Sequence

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.grid import Grid, GridSyntax
from puzzlewright.core.values import Credits, Size
from puzzlewright.core.words import gettext
from puzzlewright.kinds.nonogram import rules
from puzzlewright.kinds.nonogram.rules import Board, Colour, Palette, State
from puzzlewright.protocol import Found

GRID_SYNTAX = GridSyntax(r"[#█■*1Xx._·□0-]?", blank_rows=True)

_INK_MARKS = frozenset("#█■*1Xx")
_PATTERN_ID = re.compile(r"(\d{1,6})[xX×](\d{1,6}):([\d.]*/[\d./]*)(,\w*)?")
_SPARE_COLOURS = ("000000", "cc0000", "0055cc", "008800", "e09000", "8833aa", "009999", "885522")


def read_pattern(line: str) -> Board | None:
    match = _PATTERN_ID.fullmatch(line)
    if not match:
        return None
    if match[4]:
        raise InvalidInput(
            gettext("This Pattern ID gives some cells away, which a nonogram here can't do.")
        )
    size = Size(int(match[1]), int(match[2]))
    clues = match[3].replace(".", ",").split("/")
    if len(clues) != sum(size):
        raise InvalidInput(
            gettext(
                "A {size} Pattern ID has {other_size:,} clues, not {length:,}.",
                size=size,
                other_size=sum(size),
                length=len(clues),
            )
        )
    return rules.from_clues(size, clues[size.width :], clues[: size.width])


def write_pattern(board: Board) -> str:
    require_black_and_white(board)
    clues = [board.clue_text(clue, ".") if clue else "" for clue in board.columns + board.rows]
    return f"{board.size}:{'/'.join(clues)}"


def read_grid(grid: Grid) -> Board | None:
    cells = grid.cells
    inks = {cell.lower() for cell in _INK_MARKS.intersection(cells)}
    if not inks:
        return None
    if len(inks) > 1:
        raise InvalidInput(
            gettext(
                "It has {choices}. Use one mark for a filled cell.", choices=", ".join(sorted(inks))
            )
        )
    return rules.from_picture(grid.size, bytes(cell in _INK_MARKS for cell in cells))


def require_black_and_white(board: Board) -> None:
    if board.palette:
        raise InvalidInput(gettext("This format can't hold colours. Use `to=non` or `to=xml`."))


def palette_of(colours: dict[str, str | None]) -> Palette:
    """The palette for these letters. One with no colour given takes a spare one."""
    spare = [rgb for rgb in _SPARE_COLOURS if rgb not in colours.values()] or [rules.BLACK]
    return tuple(
        Colour(letter, rgb or spare[place % len(spare)])
        for place, (letter, rgb) in enumerate(sorted(colours.items()))
    )


def read_rgb(typed: str) -> str | None:
    """Six hex digits from three or six, or None."""
    match = re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", typed.strip().lower())
    return match and (match[1] if len(match[1]) == 6 else "".join(c * 2 for c in match[1]))


def with_goals(board: Board, credits: Credits, goals: Sequence[State]) -> Found[Board]:
    """The clues are the puzzle. A stored goal is only compared with them."""
    for goal in goals:
        if len(goal) != board.size.area:
            fault = gettext(
                "The stored goal has {length:,} cells, not {area:,}, so it is ignored.",
                length=len(goal),
                area=board.size.area,
            )
        elif False in (met := list(rules.lines_met(board, goal))):
            line = board.line_name(met.index(False))
            fault = gettext(
                "The stored goal doesn't meet the clue of {line}, so it is ignored.", line=line
            )
        else:
            continue
        return Found(board, credits, fault)
    return Found(board, credits)
