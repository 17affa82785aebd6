"""A jigsaw's text, and the tabs and sockets that grow from its seed. `board.js` is its twin."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.options import suggestion
from puzzlewright.core.values import Cell, Size
from puzzlewright.core.words import gettext, marked
from puzzlewright.kinds.jigsaw.shaped import spelling
from puzzlewright.kinds.jigsaw.shaped.layout import COLUMN, Layout

FEWEST_PIECES, MOST_PIECES = 4, 5000
MOST_BLANK_PIECES = 120
MOST_SHAPES = 8
SEEDS = 10**9
VERSION, SHAPED_VERSION = "v1", "v2"

STYLES = ("classic", "wavy", "dovetail")
DRAWN = "drawn"
"""The picture of a jigsaw with no photo: the page draws one from the seed."""

SQUARE = 1000
FLATTEST, TALLEST = 500, 2000
"""The limits of a piece's height, in thousandths of its width."""

FLAT = 0
NORTH, EAST, SOUTH, WEST = range(4)
STEPS: tuple[Cell, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))

Sides = tuple[int, int, int, int]
"""North, east, south and west. Two sides mate when they are equal and not flat.

The magnitude names a shape of tab, and a positive one bulges right or down.
"""

_DRAWS_AN_EDGE = 16
_WORD = (1 << 32) - 1


@dataclass(frozen=True)
class Board:
    """Pieces are numbered from 0, row by row, as they were cut."""

    size: Size
    style: str
    seed: int
    digest: str = ""
    """The photo's, where the picture is one."""
    shapes: int = 0
    """How many shapes of tab a blank jigsaw has; 0 where there is a picture."""
    stretch: int = SQUARE
    rotate: bool = False
    layout: Layout | None = None
    """The pieces of a shaped jigsaw. Without it, they are the cells of the grid."""

    def __post_init__(self) -> None:
        if not self.layout:
            require_size(self.size, blank=self.blank)
        if self.blank and self.rotate:
            raise InvalidInput(gettext("The pieces of a blank jigsaw don't rotate."))
        if self.blank and self.style == "wavy":
            raise InvalidInput(
                gettext("A blank jigsaw can't be wavy: no two of its edges would be alike.")
            )

    @property
    def blank(self) -> bool:
        return self.shapes > 0

    @property
    def pieces(self) -> range:
        return range(len(self.layout.rings) if self.layout else self.size.area)

    @property
    def row_height(self) -> float:
        """A column is 1 wide."""
        return self.layout.row / COLUMN if self.layout else self.stretch / SQUARE

    @property
    def margins(self) -> tuple[float, float, float, float] | None:
        """How far the picture runs past the frame, in columns, if the border traces it."""
        if not self.layout or not any(self.layout.margins):
            return None
        left, top, right, bottom = (margin / COLUMN for margin in self.layout.margins)
        return left, top, right, bottom

    def is_edge(self, piece: int) -> bool:
        return piece in self.layout.edge_pieces if self.layout else FLAT in self.sides[piece]

    def home(self, piece: int) -> Cell:
        if self.layout:
            return self.layout.homes[piece]
        return piece % self.size.width, piece // self.size.width

    def edge(self, piece: int, side: int) -> int:
        """The number of an inner edge, which is the same from the pieces on both sides of it."""
        owner = piece - {NORTH: self.size.width, WEST: 1}.get(side, 0)
        return 2 * owner + side % 2

    @cached_property
    def sides(self) -> tuple[Sides, ...]:
        return tuple(
            (self._side(p, NORTH), self._side(p, EAST), self._side(p, SOUTH), self._side(p, WEST))
            for p in self.pieces
        )

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x < self.size.width and 0 <= y < self.size.height

    def _side(self, piece: int, side: int) -> int:
        (x, y), (dx, dy) = self.home(piece), STEPS[side]
        if not self.holds(x + dx, y + dy):
            return FLAT
        edge = self.edge(piece, side)
        shape = int(chance(self.seed, edge, 1) * self.shapes) if self.blank else edge
        return shape + 1 if chance(self.seed, edge, 0) < 0.5 else -shape - 1


def chance(seed: int, edge: int, draw: int) -> float:
    """A fraction that belongs to one edge. No two on a grid are equal."""
    return _scrambled(_scrambled(seed) + edge * _DRAWS_AN_EDGE + draw) / (_WORD + 1)


def _scrambled(word: int) -> int:
    """MurmurHash3's finaliser: one to one on 32 bits, which JavaScript can multiply exactly."""
    word &= _WORD
    word = (word ^ word >> 16) * 0x85EBCA6B & _WORD
    word = (word ^ word >> 13) * 0xC2B2AE35 & _WORD
    return word ^ word >> 16


def require_size(size: Size, *, blank: bool) -> None:
    most = MOST_BLANK_PIECES if blank else MOST_PIECES
    if not FEWEST_PIECES <= size.area <= most:
        sentence = (
            marked("A blank jigsaw has from {least} to {most:,} pieces, and {size} is {area:,}.")
            if blank
            else marked("A jigsaw has from {least} to {most:,} pieces, and {size} is {area:,}.")
        )
        raise InvalidInput(
            gettext(sentence, least=FEWEST_PIECES, most=most, size=size, area=size.area)
        )


def parse(size: Size, fields: Sequence[str]) -> Board:
    letters = ""
    if len(fields) > 2 and fields[2].lower() == SHAPED_VERSION:
        if len(fields) < 5:
            raise InvalidInput(
                gettext("In a text of version 2, the picture is followed by the pieces.")
            )
        letters, fields = fields[4], [*fields[:4], *fields[5:]]
    if len(fields) not in (4, 5):
        raise InvalidInput(
            gettext(
                "After the size come the style, the seed, the version and the picture, as in "
                "jigsaw:8x6:classic:7:{version}:{drawn}.",
                version=VERSION,
                drawn=DRAWN,
            )
        )
    style, seed, version, picture, *last = (field.lower() for field in fields)
    if version not in (VERSION, SHAPED_VERSION):
        raise InvalidInput(
            gettext(
                "The version is {version}, and this release knows {other_version}.",
                version=quoted(version),
                other_version=f"{VERSION}, {SHAPED_VERSION}",
            )
        )
    if style not in STYLES:
        raise InvalidInput(
            gettext(
                "{style} is no style of cut. {offer}",
                style=quoted(style),
                offer=suggestion(style, STYLES),
            )
        )
    if not re.fullmatch(r"[0-9]{1,9}", seed):
        raise InvalidInput(
            gettext(
                "The seed is {seed}, not a whole number of up to nine digits.", seed=quoted(seed)
            )
        )
    if last not in ([], ["rotate"]):
        raise InvalidInput(
            gettext(
                "After the picture comes 'rotate' or nothing, not {last}.", last=quoted(last[0])
            )
        )
    if version == SHAPED_VERSION:
        layout = spelling.parse(letters, size, range(FEWEST_PIECES, MOST_PIECES + 1))
        return Board(size, style, int(seed), _digest(picture), rotate=bool(last), layout=layout)
    if picture == DRAWN:
        return Board(size, style, int(seed), rotate=bool(last))
    if blank := re.fullmatch(f"blank([1-{MOST_SHAPES}])", picture):
        return Board(size, style, int(seed), shapes=int(blank[1]), rotate=bool(last))
    photo = re.fullmatch(r"photo-([0-9a-f]{8})-([0-9]{3,4})", picture)
    if not photo or not FLATTEST <= int(photo[2]) <= TALLEST:
        raise InvalidInput(
            gettext(
                "{picture} is no picture. Write {drawn}, blank1 to blank{most}, or "
                "photo-DIGEST-HEIGHT with a height of {flattest} to {tallest}.",
                picture=quoted(picture),
                drawn=DRAWN,
                most=MOST_SHAPES,
                flattest=FLATTEST,
                tallest=TALLEST,
            )
        )
    return Board(size, style, int(seed), digest=photo[1], stretch=int(photo[2]), rotate=bool(last))


def _digest(picture: str) -> str:
    """Of a shaped jigsaw's photo, or nothing for a drawing."""
    if not (match := re.fullmatch(f"{DRAWN}|photo-([0-9a-f]{{8}})", picture)):
        raise InvalidInput(
            gettext(
                "{picture} is no picture for a shaped jigsaw. Write {drawn} or photo-DIGEST.",
                picture=quoted(picture),
                drawn=DRAWN,
            )
        )
    return match[1] or ""


def spell(board: Board) -> list[str]:
    last = ["rotate"] if board.rotate else []
    if board.layout:
        picture = f"photo-{board.digest}" if board.digest else DRAWN
        letters = spelling.spell(board.layout, board.size)
        return [board.style, str(board.seed), SHAPED_VERSION, picture, letters, *last]
    if board.blank:
        picture = f"blank{board.shapes}"
    else:
        picture = f"photo-{board.digest}-{board.stretch}" if board.digest else DRAWN
    return [board.style, str(board.seed), VERSION, picture, *last]
