"""Filling the frame of a blank jigsaw from the shapes of its pieces alone.

The search fills the first empty cell, whose top and left sides are always known, so it looks up
the few groups that can start there. Groups of equal shape are tried once, and in the order of their
shapes: a piece's number, which says where it was cut, plays no part.
"""

from collections.abc import Iterator
from typing import NamedTuple

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import GaveUp
from puzzlewright.core.words import gettext
from puzzlewright.kinds.jigsaw.board import EAST, FLAT, NORTH, SOUTH, STEPS, WEST, Board, Sides
from puzzlewright.kinds.jigsaw.moves import FRAME, State
from puzzlewright.kinds.jigsaw.rules import Assembly

Filling = tuple[int, ...]
"""The piece on each cell, row by row."""

_EMPTY = -1
_CHECK_EVERY = 4096


class OutOfSteps(GaveUp):
    """The search reached its number of steps, which unlike a clock is the same everywhere."""


class _Stock(NamedTuple):
    shape: tuple[tuple[int, int, Sides], ...]
    """Each piece's rows and columns from the group's first piece, and its sides."""
    groups: list[list[int]]
    """The unused groups of this shape."""


class Search:
    def __init__(self, board: Board, state: State, most_steps: int, budget: Budget) -> None:
        self.board, self.most_steps, self.budget = board, most_steps, budget
        self.steps = 0
        self._grid = [_EMPTY] * board.size.area
        self._stocks: dict[tuple[int, int], list[_Stock]] = {}
        groups = Assembly(board, state).groups
        for (x, y), piece in groups.pop(FRAME).items():
            self._grid[y * board.size.width + x] = piece
        by_shape: dict[tuple[tuple[int, int, Sides], ...], list[list[int]]] = {}
        for group in groups.values():
            members = sorted((y, x, piece) for (x, y), piece in group.items())
            top, left, _ = members[0]
            shape = tuple((y - top, x - left, board.sides[piece]) for y, x, piece in members)
            by_shape.setdefault(shape, []).append([piece for _, _, piece in members])
        for shape, alike in sorted(by_shape.items()):
            _, _, first = shape[0]
            self._stocks.setdefault((first[NORTH], first[WEST]), []).append(_Stock(shape, alike))

    def fillings(self, cell: int = 0) -> Iterator[Filling]:
        """Every distinct finished picture that keeps the state's joins. Raises `OutOfSteps`."""
        grid, width = self._grid, self.board.size.width
        while cell < len(grid) and grid[cell] != _EMPTY:
            cell += 1
        if cell == len(grid):
            yield tuple(grid)
            return
        self._step()
        for stock in self.fitting(cell):
            cells = [cell + dy * width + dx for dy, dx, _ in stock.shape]
            group = stock.groups.pop()
            for covered, piece in zip(cells, group, strict=True):
                grid[covered] = piece
            yield from self.fillings(cell + 1)
            for covered in cells:
                grid[covered] = _EMPTY
            stock.groups.append(group)

    def fitting(self, cell: int) -> list[_Stock]:
        """The shapes that can go on the first empty cell."""
        grid, sides, (x, y) = self._grid, self.board.sides, self.board.home(cell)
        above = sides[grid[cell - self.board.size.width]][SOUTH] if y else FLAT
        before = sides[grid[cell - 1]][EAST] if x else FLAT
        return [
            stock
            for stock in self._stocks.get((above, before), ())
            if stock.groups and all(self._fits(x + dx, y + dy, own) for dy, dx, own in stock.shape)
        ]

    def _fits(self, x: int, y: int, own: Sides) -> bool:
        grid, (width, height) = self._grid, self.board.size
        if not (0 <= x < width and y < height) or grid[y * width + x] != _EMPTY:
            return False
        for side, (dx, dy) in enumerate(STEPS):
            inside = 0 <= x + dx < width and 0 <= y + dy < height
            if inside == (own[side] == FLAT):
                return False
            other = grid[(y + dy) * width + x + dx] if inside else _EMPTY
            if other != _EMPTY and self.board.sides[other][side ^ 2] != own[side]:
                return False
        return True

    def _step(self) -> None:
        self.steps += 1
        if self.steps > self.most_steps:
            raise OutOfSteps(
                gettext(
                    "The search stopped at its limit of {most_steps:,} steps.",
                    most_steps=self.most_steps,
                )
            )
        if self.steps % _CHECK_EVERY == 0:
            self.budget.check()
