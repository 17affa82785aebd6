"""What a kind tells the grid reader, and what it is given."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from puzzlewright.core.values import Size


@dataclass(frozen=True)
class GridSyntax:
    """What a kind's cells look like."""

    cell: str
    """A regular expression for one cell. If it matches the empty string, cells may be blank."""
    blank_rows: bool = False
    """Whether a board can have a whole row or column of blank cells."""
    inks: str = ""
    """The marks with which a board may be drawn among spaces, each of which is a blank cell."""


@dataclass(frozen=True)
class Grid:
    rows: tuple[tuple[str, ...], ...]
    title: str = ""
    named: bool = False
    """Whether this kind was asked for, and so may take marks that would suggest another."""

    @property
    def size(self) -> Size:
        return Size(len(self.rows[0]), len(self.rows))

    @property
    def cells(self) -> list[str]:
        return [cell for row in self.rows for cell in row]


@dataclass(frozen=True)
class GridReader:
    name: str
    syntax: GridSyntax
    read: Callable[[Grid], Any]
    """Gives None for a grid that doesn't resemble its kind, and raises for a faulty one."""
