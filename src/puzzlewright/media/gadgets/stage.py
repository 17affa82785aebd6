"""What a puzzle gives to a box."""

from dataclasses import dataclass
from typing import NamedTuple

from puzzlewright.core.errors import GaveUp
from puzzlewright.core.values import Size
from puzzlewright.core.words import gettext
from puzzlewright.media.gadgets.markup import Area
from puzzlewright.media.scene import Point

WIDTH = 312
"""Of every stage. With the box around it, that fits a 360 px phone."""

_KEY_GAP, _KEY_HEIGHT = 12, 44


class Step(NamedTuple):
    move: str | None
    """None for clicks that are no move of the puzzle."""
    clicks: tuple[Point, ...]


@dataclass(frozen=True)
class Stage:
    """A puzzle's machinery. The box puts a glowing key under it, which its shutters must cover."""

    height: float
    html: str
    steps: tuple[Step, ...]
    """Clicks that solve it, and uncover the first slot."""
    slots: int = 1
    """How many parts the key has. Uncovering any one of them opens the stage."""
    instructions: str = ""


def key_slot(stage_height: float, slot: int = 0, slots: int = 1) -> Area:
    width = WIDTH // slots
    left = (WIDTH - width * slots) // 2
    return Area(left + slot * width, stage_height + _KEY_GAP, width, _KEY_HEIGHT)


def require_fit(size: Size, largest: Size | int) -> None:
    """Against a size, or a number of cells."""
    if isinstance(largest, int):
        if size.area > largest:
            raise GaveUp(
                gettext(
                    "It is {size}, and the limit for this kind in a box is {most} cells.",
                    size=size,
                    most=largest,
                )
            )
    elif size.width > largest.width or size.height > largest.height:
        raise GaveUp(
            gettext(
                "It is {size}, and the limit for this kind in a box is {largest}.",
                size=size,
                largest=largest,
            )
        )


def grid_area(columns: int, rows: int, largest_cell: int = 64) -> tuple[Area, int]:
    """A centred grid at the top of a stage, and the side of its cells."""
    side = min(largest_cell, WIDTH // columns)
    return Area((WIDTH - side * columns) // 2, 0, side * columns, side * rows), side
