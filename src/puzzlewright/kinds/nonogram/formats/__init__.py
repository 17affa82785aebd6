"""Pattern IDs, and what the readers of whole files share."""

import re
from collections.abc import Sequence
from dataclasses import replace
from string import ascii_lowercase

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.values import Credits, Size
from puzzlewright.core.words import gettext
from puzzlewright.kinds.nonogram import rules
from puzzlewright.kinds.nonogram.rules import Board, Colour, Palette, State
from puzzlewright.protocol import Found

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


def from_drawing(size: Size, picture: State, palette: Palette = ()) -> Board:
    """The puzzle of a picture that its maker drew, which it keeps as its answer."""
    return replace(rules.from_picture(size, picture, palette), drawn=picture)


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


def with_colours(
    size: Size, rows: list[str], columns: list[str], declared: dict[str, str]
) -> Board:
    """The board of clues whose runs may have letters, which may or may not be declared."""
    used = {letter for letter in set("".join(rows + columns)) if "a" <= letter <= "z"}
    if not used and (not declared or set(rows + columns) - {"", "0"}):
        return rules.from_clues(size, rows, columns)
    colours: dict[str, str | None] = {**dict.fromkeys(sorted(used)), **declared}
    bare = re.compile(r"(?<=\d)(?<!^0)(?=,|$)")
    if any(map(bare.search, rows + columns)):
        # A run with no letter is black.
        free = [letter for letter in ascii_lowercase if letter not in colours]
        if not free:
            raise InvalidInput(gettext("It has more than 26 colours."))
        colours[free[0]] = rules.BLACK
        rows, columns = ([bare.sub(free[0], clue) for clue in clues] for clues in (rows, columns))
    return rules.from_clues(size, rows, columns, palette_of(colours))


def read_rgb(typed: str) -> str | None:
    """Six hex digits from three or six, or None."""
    match = re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", typed.strip().lower())
    return match and (match[1] if len(match[1]) == 6 else "".join(c * 2 for c in match[1]))


def with_goals(board: Board, credits: Credits, goals: Sequence[State]) -> Found[Board]:
    """The clues are the puzzle. A stored goal is kept as the answer only if it meets them."""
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
    return Found(replace(board, drawn=goals[0]) if goals else board, credits)
