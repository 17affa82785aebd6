"""The compiled parts of the exact search. `tables` explains what they look up."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlewright.core.compiled import (
    Stop,
    count_bits,
    kernel_borrowing,
    kernel_inner,
    lowest_bit,
    stopped,
)

Bytes = NDArray[np.uint8]
Shorts = NDArray[np.uint16]
Ints = NDArray[np.int64]
Word = np.uint64
Words = NDArray[np.uint64]

RANKS = 8
"""A change of order is `old rank * RANKS + new rank`."""
NOWHERE = 0xFFFF
UNSEEN = 0xFF

# A node of the search is a row of numbers. Each view has some for each group, and then their sum.
COVERED, ORDER, ENTRY = range(3)
GROUP_COLUMNS, VIEW_COLUMNS, COLUMNS = 4, 16, 32
ESTIMATE = 3 * GROUP_COLUMNS
GAP, LAST_GAP, PARENT = range(ESTIMATE + 1, VIEW_COLUMNS)

# A move on trial has its parent's row and the gap's new cell. For each view it has what would
# become of the tile's group, where that group's columns start, and the new estimate.
_FROM, _CELL = range(2)
_AT, _SUM = range(3, 5)

_BATCH = 256
_LONGEST_SOLUTION = 160
"""More than any board of 16 cells needs."""
_ONE, _GROUP = Word(1), Word(GROUP_COLUMNS)


@kernel_inner
def _moved(covered: Word, cell: Word, gap: Word) -> tuple[Word, Word]:
    """The cells that a group covers once its tile slides into the gap, and the change of order."""
    after = covered ^ _ONE << cell ^ _ONE << gap
    old = count_bits(covered & (_ONE << cell) - _ONE)
    new = count_bits(after & (_ONE << gap) - _ONE)
    return after, Word(old * RANKS + new)


@kernel_borrowing
def spread_layer(
    coverings: Ints,
    exits: Shorts,
    ids: Shorts,
    rows: Shorts,
    reorders: Shorts,
    seen: Words,
    pending: Words,
    entries: Bytes,
    orders: Shorts,
    depth: int,
    stop: Stop,
) -> int:
    """One layer of a breadth-first search from the goal. Returns how many positions it had.

    `seen` and `pending` have a bit for each order of each footprint. No slide leads from one of
    these coverings to another, so this layer and the next can share `pending`. `orders` is scratch.
    """
    total = 0
    for covered in coverings:
        numbered = -1
        for seed in range(len(exits)):
            footprint = ids[covered, seed]
            if footprint == NOWHERE or footprint <= numbered or stopped(stop):
                continue
            numbered, count = footprint, 0
            layer, row = pending[footprint], entries[rows[covered, seed]]
            for word in range(len(layer)):
                fresh = layer[word] = layer[word] & ~seen[footprint, word]
                seen[footprint, word] |= fresh
                while fresh:
                    order = orders[count] = Word(word * 64 + lowest_bit(fresh))
                    row[order] = min(row[order], depth)
                    fresh, count = fresh & fresh - _ONE, count + 1
            total += count
            for gap in range(len(exits) if count else 0):
                for cell in exits[gap]:
                    if ids[covered, gap] != footprint or cell == NOWHERE or not covered >> cell & 1:
                        continue
                    after, change = _moved(Word(covered), Word(cell), Word(gap))
                    following, reorder = pending[ids[after, cell]], reorders[change]
                    if change % Word(RANKS + 1) == 0:  # The tile keeps its rank.
                        for word in range(len(layer)):
                            following[word] |= layer[word]
                        continue
                    for index in range(count):
                        order = Word(reorder[orders[index]])
                        following[order >> Word(6)] |= _ONE << (order & Word(63))
            for word in range(len(layer)):
                layer[word] = 0
    return total


@kernel_inner
def _list_moves(
    layer: Shorts, first: int, last: int, exits: Shorts, moves: Shorts, alive: Shorts
) -> int:
    """List the moves from these nodes, but for the ones that undo the last."""
    count = 0
    for parent in range(Word(first), Word(last)):
        gap, last_gap = layer[parent, GAP], layer[parent, LAST_GAP]
        for way in range(4):
            cell = exits[gap, way]
            move = Word(count)
            moves[move, _FROM], moves[move, _CELL], alive[move] = parent, cell, move
            count += (cell != NOWHERE) & (cell != last_gap)
    return count


@kernel_inner
def _look_up(
    layer: Shorts,
    moves: Shorts,
    alive: Shorts,
    view: int,
    mirror: Shorts,
    shapes: Words,
    rows: Shorts,
    reorders: Shorts,
    updates: Shorts,
    addresses: Words,
) -> None:
    """Work out what each living move does in one view, and where its new entry is."""
    base = Word(view * VIEW_COLUMNS)
    for index in range(len(alive)):
        move = alive[index]
        parent = moves[move, _FROM]
        cell, gap = mirror[moves[move, _CELL]], mirror[layer[parent, GAP]]
        second, third = layer[parent, base + _GROUP], layer[parent, base + _GROUP + _GROUP]
        group = Word((second >> cell & 1) + 2 * (third >> cell & 1))
        at = base + group * _GROUP
        covered, change = _moved(Word(layer[parent, at + Word(COVERED)]), Word(cell), Word(gap))
        order = reorders[change, layer[parent, at + Word(ORDER)]]
        addresses[index] = shapes[group, 0] + rows[covered, cell] * shapes[group, 1] + order
        updates[move, COVERED], updates[move, ORDER], updates[move, _AT] = covered, order, at
        updates[move, _SUM] = layer[parent, base + Word(ESTIMATE)] - layer[parent, at + Word(ENTRY)]


@kernel_inner
def _sift(alive: Shorts, addresses: Words, entries: Bytes, updates: Shorts, allowed: int) -> int:
    """Fetch the entries, and keep the moves whose estimate is within what is allowed."""
    kept = 0
    for index in range(len(alive)):
        move = alive[index]
        entry = entries[addresses[index]]
        estimate = np.int64(updates[move, _SUM] + entry)
        updates[move, ENTRY], updates[move, _SUM], alive[Word(kept)] = entry, estimate, move
        kept += bool(estimate <= allowed)
    return kept


@kernel_inner
def _make_nodes(
    layer: Shorts, moves: Shorts, alive: Shorts, updates: Shorts, children: Shorts
) -> None:
    for index in range(len(alive)):
        move = alive[index]
        parent = moves[move, _FROM]
        for column in range(COLUMNS):
            children[index, column] = layer[parent, column]
        for view in range(len(updates)):
            for column in range(ENTRY + 1):
                children[index, updates[view, move, _AT] + column] = updates[view, move, column]
            children[index, view * VIEW_COLUMNS + ESTIMATE] = updates[view, move, _SUM]
        children[index, GAP], children[index, LAST_GAP] = moves[move, _CELL], layer[parent, GAP]
        children[index, PARENT] = parent


class Workspace(NamedTuple):
    """The search's memory. Kernels that make no arrays compile much sooner."""

    nodes: Shorts
    """By depth, a batch of nodes."""
    taken: Ints
    sizes: Ints
    moves: Shorts
    alive: Shorts
    updates: Shorts
    addresses: Words
    path: Shorts

    @classmethod
    def rooted(cls, root: Shorts, views: int) -> "Workspace":
        room = 4 * _BATCH
        nodes = np.empty((_LONGEST_SOLUTION, room, COLUMNS), np.uint16)
        nodes[0, 0] = root
        return cls(
            nodes,
            taken=np.zeros(_LONGEST_SOLUTION, np.int64),
            sizes=np.ones(_LONGEST_SOLUTION, np.int64),
            moves=np.empty((room, _CELL + 1), np.uint16),
            alive=np.empty(room, np.uint16),
            updates=np.empty((views, room, _SUM + 1), np.uint16),
            addresses=np.empty(room, np.uint64),
            path=np.empty(_LONGEST_SOLUTION, np.uint16),
        )


@kernel_borrowing
def iterative_deepening(
    space: Workspace,
    bound: int,
    exits: Shorts,
    mirrors: Shorts,
    shapes: Words,
    rows: Shorts,
    reorders: Shorts,
    entries: Bytes,
    stop: Stop,
) -> int:
    """The par, which is at least `bound`. `space.path` gets the cells that the gap visits, in the
    shortest solution that comes first in reading order.

    The search is depth first, but over batches of nodes. The look-ups of a batch don't depend on
    each other, so their cache misses overlap, and it is sifted without a branch to mispredict.
    """
    nodes, taken, sizes, moves, alive, updates, addresses, path = space
    depth = 0
    while depth < bound and not stopped(stop):
        if taken[depth] == sizes[depth]:
            if depth:
                depth -= 1
            else:
                bound, taken[0] = bound + 2, 0
            continue
        layer, first = nodes[depth], taken[depth]
        taken[depth] = min(first + _BATCH, sizes[depth])
        count = _list_moves(layer, first, taken[depth], exits, moves, alive)
        for view in range(len(mirrors)):
            living, update = alive[:count], updates[view]
            _look_up(
                layer, moves, living, view, mirrors[view], shapes, rows, reorders, update, addresses
            )
            count = _sift(living, addresses, entries, update, bound - depth - 1)
        if count:
            depth += 1
            _make_nodes(layer, moves, alive[:count], updates, nodes[depth])
            taken[depth], sizes[depth] = 0, count
    row = 0
    for step in range(depth, 0, -1):
        path[step - 1], row = nodes[step, row, GAP], nodes[step, row, PARENT]
    return depth
