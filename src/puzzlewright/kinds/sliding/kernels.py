"""The compiled parts of the exact search. `patterns` explains the tables."""

import numpy as np
from numpy.typing import NDArray

from puzzlewright.core.compiled import Stop, count_bits, kernel, stopped

Ints = NDArray[np.int32]

RANKS = 8
REORDERS = RANKS * RANKS
"""A slide is `footprint * REORDERS + old rank * RANKS + new rank`."""

_UNSEEN = 255
_LONGEST_SOLUTION = 200


@kernel
def map_footprints(ways: Ints, tiles: int) -> tuple[Ints, Ints]:
    """Number the footprints of a group of this many tiles, and find every slide between them."""
    cells = len(ways)
    ids = np.full((1 << cells, cells), -1, np.int32)
    stack = np.empty(cells, np.int32)
    count = 0
    for covered in range(1 << cells):
        for seed in range(cells if count_bits(np.uint64(covered)) == tiles else 0):
            if covered >> seed & 1 or ids[covered, seed] >= 0:
                continue
            ids[covered, seed], stack[0], height = count, seed, 1
            while height:
                height -= 1
                for cell in ways[stack[height]]:
                    if cell >= 0 and not covered >> cell & 1 and ids[covered, cell] < 0:
                        ids[covered, cell], stack[height] = count, cell
                        height += 1
            count += 1
    slides = np.full((count, cells, 4), -1, np.int32)
    for covered in range(1 << cells):
        for gap in range(cells):
            for direction in range(4 if ids[covered, gap] >= 0 else 0):
                cell = ways[gap, direction]
                if cell >= 0 and covered >> cell & 1:
                    after = covered ^ (1 << cell) ^ (1 << gap)
                    old = count_bits(np.uint64(covered & ((1 << cell) - 1)))
                    new = count_bits(np.uint64(after & ((1 << gap) - 1)))
                    slide = ids[after, cell] * REORDERS + old * RANKS + new
                    slides[ids[covered, gap], gap, direction] = slide
    return ids, slides


@kernel
def fill_database(slides: Ints, reorders: NDArray[np.uint16], home: int) -> NDArray[np.uint8]:
    """Breadth-first search from the goal, a footprint at a time to stay within the CPU's cache."""
    entries = np.full((len(slides), len(reorders)), _UNSEEN, np.uint8)
    entries[home, 0] = 0
    frontier = np.empty(len(reorders), np.int32)
    depth, growing = 0, True
    while growing:
        growing = False
        for footprint in range(len(slides)):
            count = 0
            for order in range(len(reorders)):
                frontier[count] = order
                count += entries[footprint, order] == depth
                if count == len(reorders):
                    break
            growing |= count > 0
            for slide in slides[footprint].ravel():
                for index in range(count if slide >= 0 else 0):
                    row, order = slide // REORDERS, reorders[frontier[index], slide % REORDERS]
                    entries[row, order] = min(entries[row, order], depth + 1)
        depth += 1
    return entries


@kernel
def iterative_deepening(
    tiles: Ints,
    ways: Ints,
    places: Ints,
    lookups: Ints,
    slides: Ints,
    reorders: NDArray[np.uint16],
    rows: Ints,
    entries: NDArray[np.uint8],
    stop: Stop,
) -> Ints:
    """The tiles of a shortest solution.

    `places` has each group's footprint and order, for the board and perhaps for its mirror image.
    `lookups` has each tile's group, its group in the mirror, and each cell's mirror image.
    """
    mirrored = len(places) == 2
    # What each depth must put back: for either view, a footprint, an order and the estimate.
    saved = np.zeros((_LONGEST_SOLUTION, 2, 3), np.int32)
    gaps = np.zeros(_LONGEST_SOLUTION, np.int32)
    directions = np.zeros(_LONGEST_SOLUTION, np.int32)
    path = np.zeros(_LONGEST_SOLUTION, np.int32)
    for view in range(len(places)):
        for group in range(places.shape[1]):
            saved[0, view, 2] += entries[rows[places[view, group, 0]] + places[view, group, 1]]
    for cell in range(len(tiles)):
        if tiles[cell] == 0:
            gaps[0] = cell
    bound = max(saved[0, 0, 2], saved[0, 1, 2])
    depth = 0
    while not stopped(stop):
        gap, direction = gaps[depth], directions[depth]
        if direction == 4:
            if depth == 0:
                bound, directions[0] = bound + 2, 0
                continue
            depth -= 1
            tile = path[depth]
            tiles[gap] = tile
            for view in range(len(places)):
                group = lookups[view, tile]
                places[view, group, 0] = saved[depth, view, 0]
                places[view, group, 1] = saved[depth, view, 1]
            continue
        directions[depth] += 1
        cell = ways[gap, direction]
        if cell < 0 or (depth > 0 and cell == gaps[depth - 1]):
            continue
        tile = tiles[cell]
        group = lookups[0, tile]
        footprint, order = places[0, group, 0], places[0, group, 1]
        slide = slides[footprint, gap, direction]
        next_footprint, next_order = slide >> 6, reorders[order, slide & 63]
        estimate = saved[depth, 0, 2] - entries[rows[footprint] + order]
        estimate += entries[rows[next_footprint] + next_order]
        if depth + 1 + estimate > bound:
            continue
        if mirrored:
            twin = lookups[1, tile]
            twin_footprint, twin_order = places[1, twin, 0], places[1, twin, 1]
            slide = slides[twin_footprint, lookups[2, gap], direction ^ 1]
            twin_estimate = saved[depth, 1, 2] - entries[rows[twin_footprint] + twin_order]
            twin_estimate += entries[rows[slide >> 6] + reorders[twin_order, slide & 63]]
            if depth + 1 + twin_estimate > bound:
                continue
            saved[depth, 1, 0], saved[depth, 1, 1] = twin_footprint, twin_order
            saved[depth + 1, 1, 2] = twin_estimate
            places[1, twin, 0], places[1, twin, 1] = slide >> 6, reorders[twin_order, slide & 63]
        saved[depth, 0, 0], saved[depth, 0, 1], saved[depth + 1, 0, 2] = footprint, order, estimate
        places[0, group, 0], places[0, group, 1] = next_footprint, next_order
        tiles[gap], path[depth] = tile, tile
        depth += 1
        gaps[depth], directions[depth] = cell, 0
        if estimate == 0:
            break
    return path[:depth]
