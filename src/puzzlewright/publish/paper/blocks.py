"""What a planned page is made of: boxes of marks, which nest. Lengths are points, y downwards."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from puzzlewright.media.scene import Circle, Paint, Path, Rect, Scene, Text, polyline
from puzzlewright.publish.paper.form import THINNEST_LINE
from puzzlewright.publish.paper.lettering import BLACK, Type

Align = Literal["start", "middle", "end"]

SHIFTS = {"start": 0, "middle": 0.5, "end": 1}
CAPITALS = 0.7
"""Their height, as a share of the type's size."""


class Drawing(NamedTuple):
    """A scene's measures, in its own units. The scene itself is made again to be drawn."""

    make: Callable[[], Scene]
    width: float
    height: float
    smallest_text: float | None
    boldest_line: float | None

    @classmethod
    def of(cls, make: Callable[[], Scene]) -> "Drawing":
        scene = make()
        sizes = [shape.size for shape in scene.shapes if isinstance(shape, Text)]
        paints = [shape.paint for shape in scene.shapes if isinstance(shape, Rect | Circle | Path)]
        lines = [paint.width for paint in paints if paint.stroke]
        return cls(
            make, scene.width, scene.height, min(sizes, default=None), max(lines, default=None)
        )

    def scale_in(self, width: float, height: float) -> float:
        return min(width / self.width, height / self.height)

    def scale_for_type(self, size: float) -> float:
        """The least at which its text is of this size."""
        return size / self.smallest_text if self.smallest_text else 0


@dataclass(frozen=True)
class Words:
    text: str
    type: Type
    x: float
    baseline: float
    align: Align = "start"


@dataclass(frozen=True)
class Figure:
    drawing: Drawing
    x: float
    y: float
    scale: float


@dataclass(frozen=True)
class Code:
    """A QR code."""

    matrix: tuple[bytearray, ...]
    address: str
    x: float
    y: float
    side: float


@dataclass(frozen=True)
class Block:
    height: float
    marks: tuple["Mark | Placed", ...] = ()

    def at(self, x: float, y: float) -> "Placed":
        return Placed(self, x, y)


@dataclass(frozen=True)
class Placed:
    block: Block
    x: float
    y: float


Mark = Words | Figure | Code | Rect | Circle | Path


def marks_of(block: Block, x: float = 0, y: float = 0) -> Iterator[tuple[Mark, float, float]]:
    """Each mark, with the origin that it is measured from."""
    for mark in block.marks:
        if isinstance(mark, Placed):
            yield from marks_of(mark.block, x + mark.x, y + mark.y)
        else:
            yield mark, x, y


def stack(blocks: Iterable[Block]) -> Block:
    placed, y = [], 0.0
    for block in blocks:
        placed.append(block.at(0, y))
        y += block.height
    return Block(y, tuple(placed))


def lines(text: str, type_: Type, width: float, align: Align = "start") -> list[Block]:
    """A paragraph, as a block for each line so that a page can end between them."""
    type_ = type_.suited_to(text)
    baseline, x = (type_.line + type_.size * CAPITALS) / 2, width * SHIFTS[align]
    return [
        Block(type_.line, (Words(line, type_, x, baseline, align),))
        for line in type_.wrap(text, width)
    ]


def paragraphs(text: str, type_: Type, width: float, align: Align = "start") -> list[Block]:
    """A blank line parts two paragraphs."""
    blocks: list[Block] = []
    for paragraph in filter(None, text.split("\n\n")):
        blocks += [*lines(paragraph, type_, width, align), Block(type_.line / 2)]
    return blocks


def rule(left: float, right: float, y: float, colour: str = BLACK) -> Path:
    return polyline([(left, y), (right, y)], Paint(None, colour, THINNEST_LINE))
