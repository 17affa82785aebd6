"""Typed pictures, in marks or in emoji squares: as puzzles, and as answers."""

import re
from string import ascii_lowercase

from puzzlewright.core.errors import IllegalMove, InvalidInput
from puzzlewright.core.grid import Grid, GridSyntax, find_grid
from puzzlewright.core.values import Size
from puzzlewright.core.words import gettext
from puzzlewright.kinds.nonogram import formats, rules
from puzzlewright.kinds.nonogram.rules import BLANK, Board, Colour, State

_DRAWING_MARKS = "#█■*Xx"
_BLANK_MARKS = "._·□0⬜◻▫◽⚪-"
_EMOJI_INKS = {
    **dict.fromkeys("⬛◼▪◾⚫", rules.BLACK),
    **dict.fromkeys("🟥🔴", "dd2e44"),
    **dict.fromkeys("🟧🟠", "f4900c"),
    **dict.fromkeys("🟨🟡", "f2c218"),
    **dict.fromkeys("🟩🟢", "4c9a2a"),
    **dict.fromkeys("🟦🔵", "2a7fd4"),
    **dict.fromkeys("🟪🟣", "8e5bc4"),
    **dict.fromkeys("🟫🟤", "8b5a2b"),
}
_INK_MARKS = f"1{_DRAWING_MARKS}{''.join(_EMOJI_INKS)}"

GRID_SYNTAX = GridSyntax(f"[{_INK_MARKS}{_BLANK_MARKS}]?", blank_rows=True, inks=_DRAWING_MARKS)


def read_grid(grid: Grid) -> Board | None:
    cells = [cell.lower() for cell in grid.cells]
    inks = set(cells) & set(_INK_MARKS)
    if not inks:
        return None
    if inks <= set(_EMOJI_INKS):
        return _from_emoji(grid.size, cells)
    if len(inks) > 1:
        raise InvalidInput(
            gettext(
                "It has {choices}. Use one mark for a filled cell.", choices=", ".join(sorted(inks))
            )
        )
    return formats.from_drawing(grid.size, bytes(cell in inks for cell in cells))


def grid_rows(board: Board) -> list[str]:
    """Of a board that has its picture."""
    assert board.drawn is not None
    if min(board.size) < 2 or not any(board.drawn):
        raise InvalidInput(gettext("A typed grid is at least 2x2, and not blank. Use `to=text`."))
    marks, width = "".join(".#"[ink] for ink in board.drawn), board.size.width
    return [marks[first : first + width] for first in range(0, len(marks), width)]


def read_answer(board: Board, typed: str) -> list[str] | None:
    """The moves that ink a finished grid. In colour, its cells are the colours' letters."""
    if "@" in typed or not typed.strip():
        return None
    letters = {colour.letter: ink for ink, colour in enumerate(board.palette, 1)}
    cell = f"[{''.join(letters)}{''.join(letters).upper()}{_INK_MARKS}{_BLANK_MARKS}]"
    cells = list(re.sub(r"[\s,;|/\[\]\ufe0f]", "", typed))
    if len(cells) != board.size.area or not re.fullmatch(f"{cell}*", "".join(cells)):
        cells = _answer_cells(board.size, typed, GridSyntax(f"{cell}?", True, _DRAWING_MARKS))
    if not cells:
        return None
    picture = _answer_picture(board, [cell.lower() for cell in cells], letters)
    return list(rules.spell_moves(board, (mark for mark in enumerate(picture) if mark[1])))


def _answer_cells(size: Size, typed: str, syntax: GridSyntax) -> list[str]:
    try:
        grid = find_grid(typed.replace("/", "\n"), syntax)
    except InvalidInput as error:
        raise _illegal(str(error)) from None
    if grid and grid.size != size:
        raise _illegal(gettext("The grid is {typed}, not {size}.", typed=grid.size, size=size))
    return grid.cells if grid else []


def _answer_picture(board: Board, cells: list[str], letters: dict[str, int]) -> State:
    inks = set(cells) & set(_INK_MARKS) - set(letters)
    if len(inks) > 1 or letters:
        inks.discard("x")  # Beside another ink, it is a player's cross.
    if not letters:
        return bytes(cell in inks for cell in cells)
    by_colour = {rgb: ink for ink, (_, rgb) in enumerate(board.palette, 1)}
    values = {mark: by_colour.get(_EMOJI_INKS.get(mark, rules.BLACK), BLANK) for mark in inks}
    if BLANK in values.values():
        raise _illegal(
            gettext("Type each colour as its letter: {letters}.", letters=", ".join(letters))
        )
    values |= letters
    return bytes(values.get(cell, BLANK) for cell in cells)


def _illegal(reason: str) -> IllegalMove:
    error = IllegalMove(reason)
    error.index = 0
    return error


def _from_emoji(size: Size, cells: list[str]) -> Board:
    used = {_EMOJI_INKS.get(cell) for cell in set(cells)}
    colours = [rgb for rgb in dict.fromkeys(_EMOJI_INKS.values()) if rgb in used]
    inks = {mark: colours.index(rgb) + 1 for mark, rgb in _EMOJI_INKS.items() if rgb in used}
    palette = () if colours == [rules.BLACK] else tuple(map(Colour, ascii_lowercase, colours))
    return formats.from_drawing(size, bytes(inks.get(cell, BLANK) for cell in cells), palette)
