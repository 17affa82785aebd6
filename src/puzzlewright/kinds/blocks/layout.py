"""A board as bits, which is how the searches and the generator see it. Cell x,y is bit 8*y + x."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from puzzlewright.core.values import Cell, Size
from puzzlewright.kinds.blocks.rules import Board, State

STRIDE = 8
ROW, COLUMN = 0xFF, 0x0101010101010101

Position = tuple[int, int, int]
"""The cells under blocks that lie across, those under upright ones, and each block's first cell."""


class Layout(NamedTuple):
    start: Position
    floor: int
    """The cells that are not walls."""
    goal: int
    """The exit cell. A position is solved when a block that lies across covers it."""


class Survey(NamedTuple):
    """What a search found."""

    path: Sequence[Position]
    """A shortest way to the exit, from the start; empty if there is none.

    It ends at the least of the nearest goals, and comes to each position from the least that it
    can. So it doesn't depend on the order in which a search visits positions.
    """
    states: int
    """How many positions were seen."""
    goals: int
    """How many of them are solved."""


def layout_of(board: Board, state: State) -> Layout:
    across = upright = heads = 0
    for block, offset in zip(board.blocks, state, strict=True):
        if block.across:
            head = 1 << (STRIDE * block.lane + offset)
            across |= head * shape(block.length, 1)
        else:
            head = 1 << (STRIDE * offset + block.lane)
            upright |= head * shape(block.length, STRIDE)
        heads |= head
    goal = bits([(board.size.width - 1, board.blocks[0].lane)])
    return Layout((across, upright, heads), tray(board.size) & ~bits(board.walls), goal)


def bits(cells: Iterable[Cell]) -> int:
    return sum(1 << (STRIDE * y + x) for x, y in cells)


def each_bit(word: int) -> Iterator[int]:
    while word:
        yield (lowest := word & -word)
        word ^= lowest


def shape(length: int, step: int) -> int:
    """The cells of a block that starts at bit 0. `step` is 1 across, or `STRIDE` down."""
    return (ROW if step == 1 else COLUMN) & ((1 << length * step) - 1)


def tray(size: Size) -> int:
    return shape(size.width, 1) * shape(size.height, STRIDE)


def block_at(position: Position, head: int) -> int:
    """The cells of the block that starts on this one."""
    across, upright, heads = position
    tails, step = (across & ~heads, 1) if head & across else (upright & ~heads, STRIDE)
    cells = head
    while head := head << step & tails:
        cells |= head
    return cells


def slides_along(path: Sequence[Position]) -> Iterator[tuple[int, int]]:
    """For each move, where the block's first cell was and where it comes to."""
    for (_, _, before), (_, _, after) in pairwise(path):
        yield before & ~after, after & ~before


def moves_along(board: Board, state: State, path: Sequence[Position]) -> tuple[str, ...]:
    blocks = {
        1 << (STRIDE * block.lane + at if block.across else STRIDE * at + block.lane): block
        for block, at in zip(board.blocks, state, strict=True)
    }
    moves = []
    for source, target in slides_along(path):
        block = blocks[target] = blocks.pop(source)
        distance = target.bit_length() - source.bit_length()
        moves.append(f"{block.label}{distance if block.across else distance // STRIDE:+}")
    return tuple(moves)
