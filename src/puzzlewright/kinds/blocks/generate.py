"""Making boards by climbing.

Random boards are nearly all easy. So take a board, explore its whole cluster, and see how far its
farthest position is from the exit. Change a block, and keep the change unless that distance falls.
Once the cluster is deep enough, take a position at the wanted depth, and then take away every
block that makes no difference to the par.
"""

from dataclasses import replace
from string import ascii_uppercase

import numpy as np

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import GaveUp
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import LEVELS, Cell, Level, Size
from puzzlewright.kinds.blocks import kernels, rules
from puzzlewright.kinds.blocks.layout import Layout
from puzzlewright.kinds.blocks.rate import floors
from puzzlewright.kinds.blocks.rules import Block, Board
from puzzlewright.kinds.blocks.solve import shortest

_LARGEST_CLUSTER = 4096
_CLIMBS = 400
_PATIENCE = 300
"""A climb starts afresh after this many changes that gain nothing."""


def generate(size: Size, level: Level, walls: int, rng: Rng, budget: Budget) -> Board:
    size.require(rules.SMALLEST, rules.LARGEST, "A blocks board")
    rank = LEVELS.index(level)
    least = floors(size)[rank]
    wanted = least if level == "expert" else rng.between(least, floors(size)[rank + 1] - 1)
    space = kernels.Space(_LARGEST_CLUSTER)
    for _ in range(_CLIMBS):
        if board := _climb(_opening(size, walls, rng), wanted, level, space, rng, budget):
            return rules.relabelled(_without_spares(board, budget))
    raise GaveUp(f"No {level} {size} board turned up. Try a larger size or fewer walls.")


def _opening(size: Size, walls: int, rng: Rng) -> Board:
    red = Block(rules.RED, True, (size.height - 1) // 2, 2)
    spots = [(x, y) for y in range(size.height) for x in range(size.width) if y != red.lane]
    rng.shuffle(spots)
    board = Board(size, (red,), (size.width - 2,), frozenset(spots[:walls]))
    for _ in range(size.area // 3):
        board = _with_block(board, rng)
    return board


def _with_block(board: Board, rng: Rng) -> Board:
    taken: dict[Cell, str] = rules.occupants(board, board.start)
    label = next((letter for letter in ascii_uppercase if letter not in taken.values()), None)
    for _ in range(20 if label else 0):
        across = rng.below(2) == 0
        lane = rng.below(board.size.height if across else board.size.width)
        block = Block(label or "", across, lane, 3 if rng.below(4) == 0 else 2)
        offset = rng.between(0, rules.last_offset(board, block))
        in_red_lane = across and lane == board.blocks[0].lane
        if not in_red_lane and taken.keys().isdisjoint(block.cells(offset)):
            return replace(board, blocks=(*board.blocks, block), start=(*board.start, offset))
    return board


def _without(board: Board, index: int) -> Board:
    return replace(
        board,
        blocks=board.blocks[:index] + board.blocks[index + 1 :],
        start=board.start[:index] + board.start[index + 1 :],
    )


def _changed(board: Board, rng: Rng) -> Board:
    for _ in range(rng.below(3)):
        if len(board.blocks) > 1:
            board = _without(board, rng.between(1, len(board.blocks) - 1))
    for _ in range(rng.between(1, 2)):
        board = _with_block(board, rng)
    return board


def _climb(
    board: Board, wanted: int, level: Level, space: kernels.Space, rng: Rng, budget: Budget
) -> Board | None:
    depth = idle = 0
    while idle < _PATIENCE:
        budget.check()
        idle += 1
        layout = Layout(changed := _changed(board, rng), changed.start)
        distances = _distances(layout, space)
        farthest = -1 if distances is None else int(distances.max())
        if distances is None or farthest < depth:
            board = board if depth else changed
            continue
        if farthest >= wanted:
            par = farthest if level == "expert" else wanted
            return _at(layout, space, np.flatnonzero(distances == par), rng)
        idle = 0 if farthest > depth else idle
        depth, board = farthest, _at(layout, space, np.arange(len(distances)), rng)
    return None


def _distances(layout: Layout, space: kernels.Space) -> kernels.Indexes | None:
    """The par of every position in the cluster, unless the cluster is too large."""
    sliders = np.array(layout.sliders, np.uint64)
    space.positions[0] = layout.start
    kernels.index_positions(space.positions, space.table, 1)
    head, size, _ = kernels.explore(
        sliders, np.uint64(0), False, space.positions, space.parents, space.table, 0, 1, 1 << 30
    )
    if head < size:
        return None
    goal = np.uint64(layout.goal)
    return kernels.distances_to_goal(sliders, goal, space.positions, space.table, size)


def _at(layout: Layout, space: kernels.Space, choices: np.ndarray, rng: Rng) -> Board:
    """The board with its blocks in one of these positions of the cluster."""
    across, upright = space.positions[choices[rng.below(len(choices))]].tolist()
    offsets = dict(zip(layout.blocks, layout.offsets((across, upright)), strict=True))
    return replace(layout.board, start=tuple(offsets[block] for block in layout.board.blocks))


def _without_spares(board: Board, budget: Budget) -> Board:
    """One pass is enough: a block whose removal shortens the par does so with fewer others too."""
    par = len(shortest(board, board.start, budget))
    for index in range(len(board.blocks) - 1, 0, -1):
        fewer = _without(board, index)
        if len(shortest(fewer, fewer.start, budget)) == par:
            board = fewer
    return board
