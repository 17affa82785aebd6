"""The breadth-first search in plain Python, a whole depth at a time.

A *key* is a position's three words in one integer. The slides in a lane depend only on that lane's
cells, so they are worked out once for each way that it is filled, as changes to XOR into a key.
"""

from collections.abc import Iterable, Iterator

from puzzlewright.kinds.blocks.layout import (
    COLUMN,
    ROW,
    STRIDE,
    Layout,
    Position,
    Survey,
    block_at,
    each_bit,
)

_WORD = 64
_ALL = (1 << _WORD) - 1


def _key(across: int, upright: int, heads: int) -> int:
    return across << 2 * _WORD | upright << _WORD | heads


def _position(key: int) -> Position:
    return key >> 2 * _WORD, key >> _WORD & _ALL, key & _ALL


class _Lane(dict[int, list[int]]):
    """The changes that slides make, by the lane's part of a key."""

    def __init__(self, cells: int, step: int, single_steps: bool) -> None:
        self.cells, self.step = cells, step
        self.farthest = 1 if single_steps else STRIDE

    def __missing__(self, part: int) -> list[int]:
        changes = self[part] = list(self._changes(_position(part)))
        return changes

    def _changes(self, position: Position) -> Iterator[int]:
        across, upright, heads = position
        for head in each_bit(heads & (across if self.step == 1 else upright)):
            block = block_at(position, head)
            barred = ~self.cells | (across | upright) ^ block
            for forwards in (False, True):
                moved = block
                for _ in range(self.farthest):
                    moved = moved << self.step if forwards else moved >> self.step
                    if moved & barred or moved.bit_count() < block.bit_count():
                        break
                    words = (block ^ moved, 0) if self.step == 1 else (0, block ^ moved)
                    yield _key(*words, head ^ moved & -moved)


def search(layout: Layout, whole: bool, single_steps: bool, limit: int) -> Survey | None:
    """Search to the nearest goal or through the `whole` cluster; None if past `limit` positions."""
    across, upright, _ = layout.start
    rows = [(ROW << STRIDE * y & layout.floor, 1, across) for y in range(STRIDE)]
    columns = [(COLUMN << x & layout.floor, STRIDE, upright) for x in range(STRIDE)]
    lanes = [
        (_key(cells, cells, cells), _Lane(cells, step, single_steps))
        for cells, step, blocks in rows + columns
        if cells & blocks
    ]

    def beside(keys: Iterable[int]) -> set[int]:
        return {key ^ change for mask, lane in lanes for key in keys for change in lane[key & mask]}

    goal = _key(layout.goal, 0, 0)
    layers: list[set[int]] = []
    layer = {_key(*layout.start)}
    trail: list[int] = []
    states = goals = 0
    while layer:
        if (states := states + len(layer)) > limit:
            return None
        solved = [key for key in layer if key & goal]
        goals += len(solved)
        if solved and not trail:
            trail = [min(solved)]
            for earlier in reversed(layers):
                trail.append(min(beside(trail[-1:]) & earlier))
            if not whole:
                break
        layers.append(layer)
        # Every slide can be undone, so a neighbour is at most one layer back.
        layer = beside(layer).difference(*layers[-2:])
    return Survey([_position(key) for key in reversed(trail)], states, goals)
