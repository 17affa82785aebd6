"""The board, its text, and the moves.

A *line* is a row or a column. Lines are numbered rows first, so column x is line `height + x`.
A *run* is a stretch of one *ink*, and a line's *clue* lists its runs in order. Inks count from 1.
A *state* has a byte for each cell: an ink, `BLANK` where it is crossed out, or `OPEN`.
A *picture* is a state with no open cell.
"""

import functools
import itertools
import re
from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from puzzlewright.core.errors import IllegalMove, InvalidInput, quoted
from puzzlewright.core.values import Size, cell_name, parse_placement
from puzzlewright.core.words import gettext, marked, ngettext

LARGEST_SIDE = 1000
BLANK, OPEN = 0, 255
BLACK = "000000"

State = bytes

_SHARED_COLUMNS = 64
_RUN = re.compile(r"(\d{1,6})([a-z]?)", re.ASCII)
_COLOUR = re.compile(r"([a-z])=#?([0-9a-f]{6})")
_SAME_INK = re.compile(rb"\x01+|([\x02-\x1a])\1*")


class Run(NamedTuple):
    length: int
    ink: int = 1


class Colour(NamedTuple):
    letter: str
    rgb: str
    """Six hex digits."""


Clue = tuple[Run, ...]
Palette = tuple[Colour, ...]


@dataclass(frozen=True)
class Board:
    size: Size
    clues: tuple[Clue, ...]
    """One for each line."""
    palette: Palette = ()
    """The inks in order of their letters; empty in black and white."""
    drawn: State | None = field(default=None, repr=False, compare=False)
    """The maker's own picture, where it came in a file. No solver looks at it."""
    packed: "array[int]" = field(init=False, repr=False, compare=False)
    """For compiled loops: width, height, where each line's lengths start and end, the lengths."""

    def __post_init__(self) -> None:
        bounds = itertools.accumulate(map(len, self.clues), initial=len(self.clues) + 3)
        lengths = [run.length for clue in self.clues for run in clue]
        object.__setattr__(self, "packed", array("q", [*self.size, *bounds, *lengths]))

    @property
    def rows(self) -> tuple[Clue, ...]:
        return self.clues[: self.size.height]

    @property
    def columns(self) -> tuple[Clue, ...]:
        return self.clues[self.size.height :]

    @property
    def inks(self) -> range:
        return range(1, max(len(self.palette), 1) + 1)

    def letter(self, ink: int) -> str:
        """What follows a length of this ink in a clue."""
        return self.palette[ink - 1].letter if self.palette else ""

    def clue_text(self, clue: Clue, separator: str = ",") -> str:
        return separator.join(f"{length}{self.letter(ink)}" for length, ink in clue) or "0"

    def line_name(self, line: int) -> str:
        """As people count, from 1."""
        height = self.size.height
        if line < height:
            return gettext("row {row}", row=line + 1)
        return gettext("column {column}", column=line - height + 1)

    def cell_name(self, cell: int) -> str:
        y, x = divmod(cell, self.size.width)
        return cell_name(x, y)


def line_cells(size: Size, line: int) -> slice:
    """The part of a state that a line covers."""
    width, height = size
    if line < height:
        return slice(line * width, (line + 1) * width, 1)
    return slice(line - height, width * height, width)


def runs_of(cells: bytes) -> Clue:
    return tuple([_run(len(found[0]), found[0][0]) for found in _SAME_INK.finditer(cells)])


_run = functools.lru_cache(maxsize=4096)(Run)


def from_picture(size: Size, picture: bytes, palette: Palette = ()) -> Board:
    """The puzzle whose clues describe this picture."""
    require_size(size)
    clues = [runs_of(picture[line_cells(size, line)]) for line in range(sum(size))]
    return Board(size, tuple(clues), palette)


def require_size(size: Size) -> None:
    size.require(1, LARGEST_SIDE, marked("A nonogram"))


def parse(size: Size, fields: Sequence[str]) -> Board:
    if len(fields) not in (2, 3):
        raise InvalidInput(
            ngettext(
                "After the size come the row clues, the column clues and perhaps the colours,"
                " not {count:,} field.",
                "After the size come the row clues, the column clues and perhaps the colours,"
                " not {count:,} fields.",
                len(fields),
            )
        )
    palette = _parse_palette(fields[2]) if len(fields) == 3 else ()
    return from_clues(size, fields[0].split("/"), fields[1].split("/"), palette)


def from_clues(
    size: Size, rows: Sequence[str], columns: Sequence[str], palette: Palette = ()
) -> Board:
    """Read clues such as `3,1` or `3a,1b`. An empty line is `0`, or nothing."""
    require_size(size)
    inks = {colour.letter: ink for ink, colour in enumerate(palette, 1)} or {"": 1}

    @functools.cache
    def read_run(typed: str) -> Run:
        match = _RUN.fullmatch(typed)
        if not match or not int(match[1]):
            raise InvalidInput(gettext("{typed} is not the length of a run.", typed=quoted(typed)))
        if match[2] not in inks:
            raise InvalidInput(
                gettext("The colour of {typed} is not listed.", typed=quoted(typed))
                if match[2]
                else gettext("{typed} needs a colour's letter.", typed=quoted(typed))
            )
        return Run(int(match[1]), inks[match[2]])

    if len(rows) != size.height:
        raise InvalidInput(
            ngettext(
                "A {size} nonogram has {count:,} row clue, not {length:,}.",
                "A {size} nonogram has {count:,} row clues, not {length:,}.",
                size.height,
                size=size,
                length=len(rows),
            )
        )
    if len(columns) != size.width:
        raise InvalidInput(
            ngettext(
                "A {size} nonogram has {count:,} column clue, not {length:,}.",
                "A {size} nonogram has {count:,} column clues, not {length:,}.",
                size.width,
                size=size,
                length=len(columns),
            )
        )
    clues: list[tuple[Run, ...]] = []
    try:
        for text in (*rows, *columns):
            if text.count(",") >= LARGEST_SIDE:
                raise InvalidInput(
                    gettext("It has over {largest_side:,} runs.", largest_side=LARGEST_SIDE)
                )
            clues.append(tuple(map(read_run, () if text in ("", "0") else text.lower().split(","))))
    except InvalidInput as error:
        line = Board(size, (), palette).line_name(len(clues))
        raise InvalidInput(gettext("The clue of {line}: {error}", line=line, error=error)) from None
    return Board(size, tuple(clues), palette)


def _parse_palette(typed: str) -> Palette:
    colours: dict[str, Colour] = {}
    for entry in typed.lower().split(","):
        match = _COLOUR.fullmatch(entry)
        if not match:
            raise InvalidInput(
                gettext("{entry} is not a colour, which looks like b=cc0000.", entry=quoted(entry))
            )
        if match[1] in colours:
            raise InvalidInput(gettext("Colour {text} is listed twice.", text=match[1]))
        colours[match[1]] = Colour(match[1], match[2])
    return tuple(sorted(colours.values()))


def spell(board: Board) -> list[str]:
    fields = ["/".join(map(board.clue_text, clues)) for clues in (board.rows, board.columns)]
    colours = ",".join(f"{letter}={rgb}" for letter, rgb in board.palette)
    return [*fields, colours] if colours else fields


def start(board: Board) -> State:
    return bytes([OPEN]) * board.size.area


def verbs(board: Board) -> dict[int, str]:
    """What comes before the `@` of the move that gives a cell each value."""
    return {ink: board.letter(ink) or "fill" for ink in board.inks} | {
        BLANK: "cross",
        OPEN: "clear",
    }


def spell_moves(board: Board, marks: Iterable[tuple[int, int]]) -> Iterator[str]:
    """The moves that give these cells these values."""
    names, width = verbs(board), board.size.width
    return (f"{names[value]}@{cell % width},{cell // width}" for cell, value in marks)


def spell_fills(size: Size, picture: State) -> tuple[str, ...]:
    """The moves that ink a black and white picture. Spelling them anew costs more than solving."""
    width, moves = size.width, list[str]()
    spelled = max(width, _SHARED_COLUMNS)
    for y in range(size.height):
        moves += itertools.compress(_row_fills(y, spelled), picture[y * width : (y + 1) * width])
    return tuple(moves)


@functools.lru_cache(maxsize=128)
def _row_fills(y: int, columns: int) -> list[str]:
    return [f"fill@{x},{y}" for x in range(columns)]


def read_moves(board: Board, moves: Iterable[str]) -> Iterator[tuple[int, int]]:
    """The cell and the value of each move. Any mark may replace any other."""
    values = {verb: value for value, verb in verbs(board).items()}
    for index, move in enumerate(moves):
        try:
            verb, x, y = parse_placement(move, board.size)
            if verb not in values:
                raise IllegalMove(
                    gettext(
                        "{verb} is no mark here. Use {choices}.",
                        verb=quoted(verb),
                        choices=", ".join(values),
                    )
                )
        except IllegalMove as error:
            error.index = index
            raise
        yield y * board.size.width + x, values[verb]


def play(board: Board, state: State, moves: Iterable[str]) -> State:
    cells = bytearray(state)
    for cell, value in read_moves(board, moves):
        cells[cell] = value
    return bytes(cells)


def lines_met(board: Board, state: State) -> Iterator[bool]:
    """For each line, whether its inked cells meet its clue."""
    for line, clue in enumerate(board.clues):
        cells = state[line_cells(board.size, line)]
        # Counting runs is quicker than spelling them out, and settles most lines of a game.
        yield len(_SAME_INK.findall(cells)) == len(clue) and runs_of(cells) == clue


def twins(board: Board) -> Iterator[Board]:
    """The board in all eight ways that it can be turned and mirrored."""
    rows, columns = board.rows, board.columns
    for _ in range(4):
        rows, columns = columns, rows
        yield Board(Size(len(columns), len(rows)), rows + columns, board.palette)
        rows, columns = rows[::-1], tuple(clue[::-1] for clue in columns)
        yield Board(Size(len(columns), len(rows)), rows + columns, board.palette)
