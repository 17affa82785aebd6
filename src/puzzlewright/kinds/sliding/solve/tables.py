"""Additive pattern databases: how they are laid out, built and cached.

The tiles are split into *groups*. A group's database holds the fewest moves of its own tiles that
bring them home, so the sum over the groups never overestimates.

An entry's row is a *footprint*: the cells that the group covers, and which of the regions between
them holds the gap. Its column is an *order*: which tile is on which of those cells. Both change by
table look-up when a tile slides, so the search never ranks a permutation. Telling regions apart
makes the estimate much sharper. The large tables would triple with them, so there the regions of a
covering share a row, which has the least of their entries.
"""

import functools
import itertools
import math
import os
from typing import NamedTuple

import numpy as np

from puzzlewright.core import cache
from puzzlewright.core.budget import Budget
from puzzlewright.core.compiled import run
from puzzlewright.core.notices import announce_wait
from puzzlewright.core.values import Size
from puzzlewright.kinds.sliding import rules
from puzzlewright.kinds.sliding.solve import kernels
from puzzlewright.kinds.sliding.solve.kernels import (
    NOWHERE,
    RANKS,
    UNSEEN,
    Bytes,
    Ints,
    Shorts,
    Words,
)

LARGE_VARIABLE = "PUZZLEWRIGHT_LARGE_TABLES"

Group = tuple[int, ...]

_VERSION = 2
_GROUPS_4X4 = ((4, 7, 8, 11, 12, 15), (5, 6, 9, 10, 13, 14), (1, 2, 3))
_LARGE_GROUPS_4X4 = ((1, 2, 3, 4, 5, 6, 7, 8), (9, 10, 11, 12, 13, 14, 15))
_LARGEST_GROUP = 6
_BRIEF_BYTES = 1 << 20
_FILE_BYTES = 1 << 25
"""A database is cached in files of this size, so that loading it can be interrupted."""


class Tables(NamedTuple):
    groups: tuple[Group, ...]
    shapes: Words
    """By group: where its entries start, less its first order, and the length of its rows."""
    rows: Shorts
    """By covered cells and the gap's cell."""
    reorders: Shorts
    """By change and order: the next order. Orders are numbered on from one group to the next."""
    entries: Bytes


class _Footprints:
    """The footprints of groups of each length, numbered by covered cells and the gap's cell."""

    def __init__(self, size: Size, groups: tuple[Group, ...], merged: bool) -> None:
        self.size = size
        self.ids: Shorts = np.full((1 << size.area, size.area), NOWHERE, np.uint16)
        self.rows = self.ids.copy() if merged else self.ids
        self.counts: dict[int, int] = {}
        self.heights: dict[int, int] = {}
        for length in set(map(len, groups)):
            coverings = _coverings(size, length)
            self.ids[coverings], count = _number_regions(size, coverings)
            self.counts[length], self.heights[length] = count, len(coverings) if merged else count
            if merged:
                self.rows[coverings] = np.arange(len(coverings))[:, None]


_loaded: dict[tuple[Size, int, bool], Tables] = {}


def tables_for(size: Size, budget: Budget, gap: int = -1) -> Tables:
    """For the numbered goal in which the gap's home is this cell."""
    gap %= size.area
    wants_large = os.environ.get(LARGE_VARIABLE, "").strip() not in ("", "0")
    large = wants_large and size == (4, 4) and gap == size.area - 1
    if (size, gap, large) not in _loaded:
        _loaded[size, gap, large] = _load(size, gap, large, budget)
    return _loaded[size, gap, large]


def first_order(groups: tuple[Group, ...], index: int) -> int:
    return sum(math.factorial(len(group)) for group in groups[:index])


@functools.cache
def exits(size: Size) -> Shorts:
    """Each cell's neighbours in reading order, padded to four."""
    return np.array([(row + [NOWHERE] * 4)[:4] for row in rules.neighbours(size)], np.uint16)


def _groups(size: Size, gap: int, large: bool) -> tuple[Group, ...]:
    if large:
        return _LARGE_GROUPS_4X4
    if size == (4, 4):
        # The tile of the last cell takes the place of the one that the gap stands for.
        return tuple(
            tuple(sorted(size.area if tile == gap + 1 else tile for tile in group))
            for group in _GROUPS_4X4
        )
    tiles = [tile for tile in rules.goal(size, gap) if tile]
    starts = range(0, len(tiles), _LARGEST_GROUP)
    return tuple(tuple(tiles[start : start + _LARGEST_GROUP]) for start in starts)


def _load(size: Size, gap: int, large: bool, budget: Budget) -> Tables:
    groups = _groups(size, gap, large)
    footprints = _Footprints(size, groups, large)
    widths = [math.factorial(len(group)) for group in groups]
    areas = [footprints.heights[len(group)] * math.factorial(len(group)) for group in groups]
    held = sum(areas) + _FILE_BYTES
    budget.reserve(held)
    entries = np.empty(sum(areas), np.uint8)
    shapes, reorders = [], []
    for index, (group, width) in enumerate(zip(groups, widths, strict=True)):
        start, first = sum(areas[:index]), first_order(groups, index)
        database = entries[start : start + areas[index]].reshape(-1, width)
        name = f"sliding/v{_VERSION}/{size}-{'-'.join(map(str, group))}"
        name += "" if gap == size.area - 1 else f"-gap{gap}"
        if not _fetch(name, database, budget):
            sentence = f"Building the tables for {size} sliding boards, to keep in the cache."
            announce_wait(sentence, brief=len(entries) < _BRIEF_BYTES)
            # The search that fills it keeps two bits for each order of each footprint.
            budget.reserve(held + footprints.counts[len(group)] * width // 4)
            _fill(database, group, gap, footprints, budget)
            _store(name, database, budget)
        shapes.append((start - first, width))
        reorders.append(_reorders(len(group)) + np.uint16(first))
    return Tables(
        groups, np.array(shapes, np.uint64), footprints.rows, np.hstack(reorders), entries
    )


def _coverings(size: Size, length: int) -> Ints:
    cells = [1 << cell for cell in range(size.area)]
    return np.array(sorted(map(sum, itertools.combinations(cells, length))), np.int64)


def _number_regions(size: Size, coverings: Ints) -> tuple[Shorts, int]:
    """By covering and free cell, a number for its region, in reading order; and how many."""
    cells = np.arange(size.area, dtype=np.uint8)
    free = (coverings >> cells[:, None] & 1) == 0
    # A region's first cell spreads its number through it.
    firsts = np.where(free, cells[:, None], size.area)
    while True:
        before = firsts.copy()
        for cell, beside in enumerate(rules.neighbours(size)):
            np.minimum(firsts[cell], firsts[beside].min(axis=0), out=firsts[cell], where=free[cell])
        if np.array_equal(firsts, before):
            break
    counted = np.cumsum(cells == firsts.T).reshape(-1, size.area)
    numbers = np.take_along_axis(counted, firsts.T % size.area, axis=1) - 1
    return np.where(free.T, numbers, NOWHERE).astype(np.uint16), int(counted[-1, -1])


@functools.cache
def _reorders(length: int) -> Shorts:
    """For each change and order, the order after the tile at one rank moves to another."""
    orders = np.array(list(itertools.permutations(range(length))))
    weights = RANKS ** np.arange(length)[::-1]
    table = np.zeros((RANKS * RANKS, len(orders)), np.uint16)
    codes = orders @ weights
    for old, new in itertools.product(range(length), repeat=2):
        ranks = list(range(length))
        ranks.insert(new, ranks.pop(old))
        table[old * RANKS + new] = np.searchsorted(codes, orders[:, ranks] @ weights)
    return table


def _fill(database: Bytes, group: Group, gap: int, footprints: _Footprints, budget: Budget) -> None:
    for part in _parts(database):
        budget.check()
        part.fill(UNSEEN)
    size, words = footprints.size, math.ceil(database.shape[1] / 64)
    seen, pending = np.zeros((2, footprints.counts[len(group)], words), np.uint64)
    home = sum(1 << (tile - 1) for tile in group)
    pending[footprints.ids[home, gap], 0] = 1
    # Each slide takes a tile to the other colour of a chessboard, so the layers take turns.
    dark = sum(1 << cell for cell in range(size.area) if rules.apart(size, cell, 0) % 2)
    coverings = _coverings(size, len(group))
    turns = np.array([((covered ^ home) & dark).bit_count() % 2 for covered in coverings.tolist()])
    maps = exits(size), footprints.ids, footprints.rows, _reorders(len(group))
    arrays = *maps, seen, pending, database, np.empty(database.shape[1], np.uint16)
    for depth in itertools.count():
        layer = coverings[turns == depth % 2]
        if not run(kernels.spread_layer, layer, *arrays, depth, budget=budget):
            return


def _parts(database: Bytes) -> list[Bytes]:
    flat = database.reshape(-1)
    return [flat[start : start + _FILE_BYTES] for start in range(0, len(flat), _FILE_BYTES)]


def _fetch(name: str, database: Bytes, budget: Budget) -> bool:
    for number, part in enumerate(_parts(database)):
        budget.check()
        if (stored := cache.fetch(f"{name}.{number}")) is None:
            return False
        part[:] = np.frombuffer(stored, np.uint8)
    return True


def _store(name: str, database: Bytes, budget: Budget) -> None:
    for number, part in enumerate(_parts(database)):
        budget.check()
        cache.store(f"{name}.{number}", part.data)
