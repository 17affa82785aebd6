"""A tray: the open cells of a grid, as the bits of one integer."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from puzzlewright.core.values import Cell, Size

OPEN, CLOSED = "o", "x"

_TO_BITS = str.maketrans(OPEN + CLOSED, "10")
_TO_MASK = str.maketrans("10", OPEN + CLOSED)


class Piece(NamedTuple):
    """A square in its place."""

    side: int
    x: int
    y: int

    @property
    def move(self) -> str:
        return f"{self.side}@{self.x},{self.y}"

    def covers(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.side and 0 <= y - self.y < self.side

    def transposed(self) -> "Piece":
        return Piece(self.side, self.y, self.x)


class Tray(NamedTuple):
    """Cell x,y is bit `y * (width + 1) + x`. The spare bit keeps each row apart from the next."""

    width: int
    height: int
    cells: int

    def __repr__(self) -> str:
        # Python refuses to print a very long integer in decimal.
        return f"Tray({self.width}, {self.height}, {self.cells:#x})"

    @classmethod
    def rectangle(cls, width: int, height: int) -> "Tray":
        return cls(width, height, _block(width, height, width + 1))

    @classmethod
    def from_rows(cls, rows: Sequence[str]) -> "Tray":
        return cls(len(rows[0]), len(rows), int(CLOSED.join(rows).translate(_TO_BITS)[::-1], 2))

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def area(self) -> int:
        return self.cells.bit_count()

    @property
    def is_rectangle(self) -> bool:
        return self.area == self.width * self.height

    def rows(self) -> list[str]:
        mask, stride = self._mask(), self.width + 1
        return [mask[start : start + self.width] for start in range(0, len(mask), stride)]

    def columns(self) -> list[str]:
        mask = self._mask()
        return [mask[x :: self.width + 1] for x in range(self.width)]

    def _mask(self) -> str:
        return f"{self.cells:0{(self.width + 1) * self.height}b}"[::-1].translate(_TO_MASK)

    def transposed(self) -> "Tray":
        return Tray.from_rows(self.columns())

    def mirrored(self) -> "Tray":
        return Tray.from_rows([row[::-1] for row in self.rows()])

    def variants(self) -> list["Tray"]:
        """The tray turned and mirrored in all eight ways."""
        found = [self]
        for _ in range(4):
            found.append(found[-1].mirrored())
            found.append(found[-1].transposed())
        return found[:8]

    def stretched(self, width: int, height: int) -> "Tray":
        """The same shape at another size. A symmetric tray stays so."""
        rows, across = self.rows(), _samples(self.width, width)
        lines = ["".join(row[x] for x in across) for row in rows]
        return Tray.from_rows([lines[y] for y in _samples(self.height, height)])

    def under(self, piece: Piece) -> int:
        """The bits of the cells that a piece would cover."""
        stride = self.width + 1
        return _block(piece.side, piece.side, stride) << piece.y * stride + piece.x

    def without(self, pieces: Iterable[Piece]) -> "Tray":
        cells = self.cells
        for piece in pieces:
            cells &= ~self.under(piece)
        return Tray(self.width, self.height, cells)

    def without_row(self, corners: int, side: int) -> "Tray":
        """Without squares of one side, whose top left corners are these bits of one row."""
        tops = (corners << side) - corners
        return self._replace(cells=self.cells & ~_stacked(tops, side, self.width + 1))

    def is_open(self, x: int, y: int) -> bool:
        inside = 0 <= x < self.width and y >= 0
        return inside and bool(self.cells >> y * (self.width + 1) + x & 1)

    def fits(self, side: int) -> int:
        """The bits of the cells where a square of this side can have its top left corner."""
        corners, reach = self.cells, 1
        while corners and reach < side:
            step = min(reach, side - reach)
            corners &= corners >> step
            corners &= corners >> step * (self.width + 1)
            reach += step
        return corners

    def spots(self, bits: int) -> Iterator[Cell]:
        """The cells of these bits, in reading order."""
        digits, index = f"{bits:b}"[::-1], -1
        while (index := digits.find("1", index + 1)) >= 0:
            y, x = divmod(index, self.width + 1)
            yield x, y


def _block(width: int, height: int, stride: int) -> int:
    return _stacked((1 << width) - 1, height, stride)


def _stacked(bits: int, height: int, stride: int) -> int:
    """A row's bits, repeated downwards."""
    rows = 1
    while rows < height:
        step = min(rows, height - rows)
        bits |= bits << step * stride
        rows += step
    return bits


def _samples(old: int, new: int) -> list[int]:
    """For each new cell along a side, the old one at its middle, rounding alike from both ends."""
    half = [(2 * index + 1) * old // (2 * new) for index in range((new + 1) // 2)]
    return half + [old - 1 - index for index in reversed(half[: new // 2])]
