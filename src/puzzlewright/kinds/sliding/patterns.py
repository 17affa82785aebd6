"""Shortest solutions up to 16 cells: IDA* with additive pattern databases.

The tiles are split into *groups*. A group's database holds the fewest moves of its own tiles that
bring them home, so the sum over the groups never overestimates.

An entry is found by a *footprint* (the cells that the group covers, and which of the regions
between them holds the gap) and an *order* (which tile is on which of those cells). Telling regions
apart makes the estimate much sharper. Both change by table look-up when a tile slides, so the
search never ranks a permutation. A square board is also looked up through its diagonal mirror.
"""

import functools
import io
import itertools
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlewright.core import cache
from puzzlewright.core.budget import Budget
from puzzlewright.core.compiled import run
from puzzlewright.core.values import Size
from puzzlewright.kinds.sliding import kernels, rules
from puzzlewright.kinds.sliding.rules import GAP, State

_TABLES_VERSION = 1
_GROUPS_4X4 = ((4, 7, 8, 11, 12, 15), (5, 6, 9, 10, 13, 14), (1, 2, 3))
_LARGEST_GROUP = 6


class Tables(NamedTuple):
    """The groups' tables, end to end."""

    footprint_ids: NDArray[np.int32]
    """By group, covered cells and the gap's cell."""
    slides: NDArray[np.int32]
    """By footprint, the gap's cell and direction: the next footprint, and how the order changes."""
    reorders: NDArray[np.uint16]
    """By order and that change: the next order."""
    rows: NDArray[np.int32]
    """By footprint: where its entries start, less the number of its group's first order."""
    entries: NDArray[np.uint8]


def shortest(size: Size, state: State, budget: Budget) -> list[int]:
    if size.width > size.height:
        turned, renamed = Size(size.height, size.width), rules.mirror(size)[1]
        tiles = shortest(turned, rules.mirrored(size, state), budget)
        return [renamed.index(tile) for tile in tiles]
    groups, tables = _groups(size), _tables(size)
    views = [state, rules.mirrored(size, state)] if size.width == size.height else [state]
    places = np.array(
        [[_place(view, groups, index, tables) for index in range(len(groups))] for view in views],
        np.int32,
    )
    group_of = [0] * size.area
    for index, group in enumerate(groups):
        for tile in group:
            group_of[tile] = index
    mirror_cells, mirror_tiles = rules.mirror(size)
    lookups = np.array(
        [group_of, [group_of[tile] for tile in mirror_tiles], mirror_cells], np.int32
    )
    path = run(
        kernels.iterative_deepening,
        np.array(state, np.int32),
        _ways(size),
        places,
        lookups,
        tables.slides,
        tables.reorders,
        tables.rows,
        tables.entries,
        budget=budget,
    )
    return [int(tile) for tile in path]


def _groups(size: Size) -> tuple[tuple[int, ...], ...]:
    if size == (4, 4):
        return _GROUPS_4X4
    tiles = range(1, size.area)
    starts = range(0, len(tiles), _LARGEST_GROUP)
    return tuple(tuple(tiles[start : start + _LARGEST_GROUP]) for start in starts)


@functools.cache
def _ways(size: Size) -> NDArray[np.int32]:
    """Each cell's neighbour to the north, west, east and south, or -1."""
    steps = (-size.width, -1, 1, size.width)
    neighbours = rules.neighbours(size)
    ways = [
        [cell + step if cell + step in neighbours[cell] else -1 for step in steps]
        for cell in range(size.area)
    ]
    return np.array(ways, np.int32)


@functools.cache
def _orders(length: int) -> dict[tuple[int, ...], int]:
    return {order: rank for rank, order in enumerate(itertools.permutations(range(length)))}


def _first_order(groups: tuple[tuple[int, ...], ...], index: int) -> int:
    return sum(len(_orders(len(group))) for group in groups[:index])


def _place(
    state: State, groups: tuple[tuple[int, ...], ...], index: int, tables: Tables
) -> tuple[int, int]:
    """The footprint and the order of one group."""
    group = groups[index]
    covered = sum(1 << cell for cell, tile in enumerate(state) if tile in group)
    order = tuple(group.index(tile) for tile in state if tile in group)
    footprint = int(tables.footprint_ids[index, covered, state.index(GAP)])
    return footprint, _first_order(groups, index) + _orders(len(group))[order]


@functools.cache
def _tables(size: Size) -> Tables:
    stored = cache.cached(f"sliding/{size}-v{_TABLES_VERSION}", lambda: _packed(_build(size)))
    stream = io.BytesIO(stored)
    return Tables(*(np.load(stream) for _ in Tables._fields))


def _packed(tables: Tables) -> memoryview:
    stream = io.BytesIO()
    for table in tables:
        np.save(stream, table)
    return stream.getbuffer()


def _reorders(length: int, first_order: int) -> NDArray[np.uint16]:
    """For each order, the order after its tile at one rank moves to another."""
    ranks = _orders(length)
    table = np.zeros((len(ranks), kernels.REORDERS), np.uint16)
    for order, rank in ranks.items():
        for old in range(length):
            rest = order[:old] + order[old + 1 :]
            for new in range(length):
                moved = (*rest[:new], order[old], *rest[new:])
                table[rank, old * kernels.RANKS + new] = first_order + ranks[moved]
    return table


def _build(size: Size) -> Tables:
    groups, ways = _groups(size), _ways(size)
    parts: list[Tables] = []
    first_footprint = first_entry = 0
    for index, group in enumerate(groups):
        ids, slides = kernels.map_footprints(ways, len(group))
        home = ids[sum(1 << (tile - 1) for tile in group), size.area - 1]
        entries = kernels.fill_database(slides, _reorders(len(group), 0), home)
        first_order = _first_order(groups, index)
        rows = first_entry - first_order + np.arange(len(slides)) * entries.shape[1]
        parts.append(
            Tables(
                (ids + first_footprint)[None],
                slides + first_footprint * kernels.REORDERS,
                _reorders(len(group), first_order),
                rows.astype(np.int32),
                entries.ravel(),
            )
        )
        first_footprint, first_entry = first_footprint + len(slides), first_entry + entries.size
    return Tables(*(np.concatenate(tables) for tables in zip(*parts, strict=True)))
