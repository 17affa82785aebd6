"""The optional protocol of a kind whose puzzles can be cut from a sheet."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol, runtime_checkable

from puzzlewright.media.scene import Path


@dataclass(frozen=True)
class CuttingPattern:
    """A shape that spans a rectangle from 0,0, divided into pieces.

    Units are about a piece wide, and paint is ignored.
    """

    width: float
    height: float
    runs: tuple[Path, ...]
    """Every line inside the border, once, in the order in which to cut them."""
    outlines: Mapping[Any, Path]
    """Each piece's closed outline in its solved place, in reading order, under any key."""
    neck: float
    """The width of the thinnest neck."""
    border: Path | None = None
    """By default, the rectangle."""
    margins: tuple[float, float, float, float] | None = None
    """Where the border traces the picture: how far that runs on to the left, top, right and bottom.

    By default, the middle of the picture covers the rectangle.
    """


@runtime_checkable
class Cuttable(Protocol):
    def cutting_pattern(self, board: Any) -> CuttingPattern: ...
