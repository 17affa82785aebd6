"""A form is a thing from the library, and the choices that turn it into cells.

Edition 2 of the dailies and the shipped levels are lists of forms, so what a form draws never
changes. How forms are found is in `search.py`, which may.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlewright.core.values import Size, parse_size
from puzzlewright.kinds.nonogram import rules
from puzzlewright.kinds.nonogram.rules import Board
from puzzlewright.media import pictures
from puzzlewright.media.pictures import Picture

Cells = NDArray[np.bool_]

SOLID, INVERTED, OUTLINED, SHADED = "solid", "inverted", "outlined", "shaded"
"""Shaded is outlined, with a thicker line below and on the right, or on both sides if symmetric."""


class Form(NamedTuple):
    thing: Picture
    style: str
    size: Size
    """The grid that the thing is laid over."""
    bleed: tuple[int, ...]
    """How far it runs past that grid, as `Cover.percents` takes it."""
    frame: Size
    """The whole board, with that grid in its middle."""
    changes: tuple[int, ...] = ()
    """Cells of the grid that are inked though under half covered, or the reverse."""

    @classmethod
    def parse(cls, recipe: str) -> "Form":
        """Read such as `cat solid 20x18 1,0,0,-1 20x18`, which changed cells may follow."""
        name, style, size, bleed, frame, *changes = recipe.split()
        sides = tuple(map(int, bleed.split(",")))
        cells = tuple(map(int, changes))
        return cls(pictures.picture(name), style, parse_size(size), sides, parse_size(frame), cells)

    def __str__(self) -> str:
        bleed = ",".join(map(str, self.bleed))
        parts = (self.thing.name, self.style, self.size, bleed, self.frame, *self.changes)
        return " ".join(map(str, parts))

    def percents(self) -> NDArray[np.int64]:
        return _percents(self.thing, self.size, self.bleed)

    def figure(self) -> Cells:
        """The cells of the grid that the thing covers."""
        covered = self.percents() >= 50
        covered.flat[list(self.changes)] ^= True
        return covered

    def framed(self, cells: Cells) -> Cells:
        left = (self.frame.width - self.size.width) // 2
        top = (self.frame.height - self.size.height) // 2
        whole = np.zeros(self.frame[::-1], np.bool_)
        whole[top : top + self.size.height, left : left + self.size.width] = cells
        return whole

    def styled(self) -> Cells:
        """The ink of the whole board, specks and all."""
        figure = self.framed(self.figure())
        if self.style == SOLID:
            return figure
        if self.style == INVERTED:
            return ~figure
        inside: Cells = figure & (neighbours(figure) == 8)
        if self.style == SHADED:
            inside &= np.roll(inside, -1, 0) & np.roll(inside, -1, 1)
            if self.thing.cover().symmetric:
                inside = inside & inside[:, ::-1]
        return figure & ~inside

    def ink(self) -> Cells:
        styled = self.styled()
        ink: Cells = styled & (neighbours(styled) > 0)
        return ink

    def board(self) -> Board:
        return board_of(self.ink())


@lru_cache(maxsize=64)
def _percents(thing: Picture, size: Size, bleed: tuple[int, ...]) -> NDArray[np.int64]:
    return thing.cover().percents(size, bleed)


def board_of(ink: Cells) -> Board:
    return rules.from_picture(Size(*ink.shape[::-1]), ink.tobytes())


def neighbours(cells: Cells) -> NDArray[np.uint8]:
    """How many of the eight cells around each one are set."""
    height, width = cells.shape
    padded = np.zeros((height + 2, width + 2), np.uint8)
    padded[1:-1, 1:-1] = cells
    across = padded[:, :-2] + padded[:, 1:-1] + padded[:, 2:]
    counts: NDArray[np.uint8] = across[:-2] + across[1:-1] + across[2:] - padded[1:-1, 1:-1]
    return counts
