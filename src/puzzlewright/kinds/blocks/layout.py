"""A board as bits, which is how the searches see it.

Cell x,y is bit `8*y + x`. A *position* is two such words: the cells under blocks that lie across,
and the cells under upright ones. Blocks in one lane can't pass each other, so those two words fix
every block: taking a lane's blocks in order, each starts at the lowest bit that is left.
"""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from puzzlewright.core.values import Cell
from puzzlewright.kinds.blocks.rules import Block, Board, State, last_offset

Position = tuple[int, int]

STRIDE = 8


class Slider(NamedTuple):
    """One block, as masks."""

    lane: int
    """The cells of its lane that are not walls."""
    shape: int
    """Its cells if it started at bit 0."""
    step: int
    """How many bits one cell of travel is: 1 across, or 8."""
    reach: int
    """How many bits its last cell is from its first."""


def bits(cells: Iterable[Cell]) -> int:
    return sum(1 << (STRIDE * y + x) for x, y in cells)


class Layout:
    """A board's blocks in search order: across before upright, then by lane and offset."""

    def __init__(self, board: Board, state: State) -> None:
        self.board = board
        placed = sorted(
            zip(board.blocks, state, strict=True),
            key=lambda pair: (not pair[0].across, pair[0].lane, pair[1]),
        )
        self.blocks = [block for block, _ in placed]
        self.sliders = [self._slider(block) for block in self.blocks]
        words = [0, 0]
        for block, offset in placed:
            words[not block.across] |= bits(block.cells(offset))
        self.start: Position = (words[0], words[1])
        red = board.blocks[0]
        self.goal = bits([(board.size.width - 1, red.lane)])
        """The exit cell. Only the red block can cover it, unless `hopeless` says otherwise."""
        self.hopeless = any(
            block.across and block.lane == red.lane and offset > state[0]
            for block, offset in placed
        )
        """Whether another block lies across between the red one and the exit."""

    def _slider(self, block: Block) -> Slider:
        whole_lane = block._replace(length=last_offset(self.board, block) + block.length)
        step = 1 if block.across else STRIDE
        shape = bits(block._replace(lane=0).cells(0))
        lane = bits(whole_lane.cells(0)) & ~bits(self.board.walls)
        return Slider(lane, shape, step, step * (block.length - 1))

    def offsets(self, position: Position) -> list[int]:
        """Each block's offset, in search order."""
        words = list(position)
        offsets = []
        for block, slider in zip(self.blocks, self.sliders, strict=True):
            left = words[not block.across] & slider.lane
            first = left & -left
            words[not block.across] ^= first * slider.shape
            y, x = divmod(first.bit_length() - 1, STRIDE)
            offsets.append(x if block.across else y)
        return offsets

    def moves_along(self, path: list[Position]) -> tuple[str, ...]:
        return tuple(
            f"{block.label}{after - before:+}"
            for earlier, later in pairwise(map(self.offsets, path))
            for block, before, after in zip(self.blocks, earlier, later, strict=True)
            if before != after
        )
