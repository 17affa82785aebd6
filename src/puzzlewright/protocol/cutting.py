"""The optional protocol of a kind whose puzzles can be cut from a sheet."""

from dataclasses import dataclass
from typing import Any, Protocol, runtime_checkable

from puzzlewright.core.values import Cell
from puzzlewright.media.scene import Path


@dataclass(frozen=True)
class CuttingPattern:
    """A rectangle from 0,0, divided into pieces. Units are about a piece wide; paint is ignored."""

    width: float
    height: float
    runs: tuple[Path, ...]
    """Every line inside the border, once, in the order in which to cut them."""
    outlines: dict[Cell, Path]
    """Each piece's closed outline in its solved place, by its column and row."""
    neck: float
    """The width of the thinnest neck."""


@runtime_checkable
class Cuttable(Protocol):
    def cutting_pattern(self, board: Any) -> CuttingPattern: ...
