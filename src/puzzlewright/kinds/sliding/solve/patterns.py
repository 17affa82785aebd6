"""Shortest solutions up to 16 cells: IDA* over the pattern databases of `tables`.

A square board is seen in two *views*, as it is and through its diagonal mirror, and the greater
estimate counts. That needs the gap's home to be on the diagonal.
"""

import math

import numpy as np

from puzzlewright.core.budget import Budget
from puzzlewright.core.compiled import run
from puzzlewright.core.values import Size
from puzzlewright.kinds.sliding import rules
from puzzlewright.kinds.sliding.rules import GAP, State
from puzzlewright.kinds.sliding.solve import kernels
from puzzlewright.kinds.sliding.solve.tables import Tables, exits, first_order, tables_for


def shortest(size: Size, state: State, gap: int, budget: Budget) -> list[int]:
    """The tiles to slide, from a solvable numbered state that is not the goal."""
    tables = tables_for(size, budget, gap)
    views = [(state, list(range(size.area)))]
    if size.width == size.height and rules.mirror(size)[0][gap] == gap:
        views.append((rules.mirrored(size, state), rules.mirror(size)[0]))
    root = np.zeros((2, kernels.VIEW_COLUMNS), np.uint16)
    for columns, (view, _) in zip(root, views, strict=False):
        _describe(view, tables, columns)
    root[0, [kernels.GAP, kernels.LAST_GAP]] = state.index(GAP)
    mirrors = np.array([cells for _, cells in views], np.uint16)
    space = kernels.Workspace.rooted(root.ravel(), len(views))
    estimate = int(root[:, kernels.ESTIMATE].max())
    maps = exits(size), mirrors, *tables[1:]
    par = run(kernels.iterative_deepening, space, estimate, *maps, budget=budget)
    tiles = []
    for cell in space.path[:par].tolist():
        tiles.append(state[cell])
        state = rules.swapped(state, cell, state.index(GAP))
    return tiles


def _describe(state: State, tables: Tables, columns: kernels.Shorts) -> None:
    """Fill in one view of a node."""
    for index, group in enumerate(tables.groups):
        covered = sum(1 << cell for cell, tile in enumerate(state) if tile in group)
        order = first_order(tables.groups, index) + _rank([tile for tile in state if tile in group])
        start, width = tables.shapes[index].tolist()
        entry = tables.entries[start + int(tables.rows[covered, state.index(GAP)]) * width + order]
        columns[index * kernels.GROUP_COLUMNS :][:3] = covered, order, entry
        columns[kernels.ESTIMATE] += entry


def _rank(tiles: list[int]) -> int:
    """How many orders of these tiles come before this one."""
    return sum(
        sum(later < tile for later in tiles[at:]) * math.factorial(len(tiles) - at - 1)
        for at, tile in enumerate(tiles)
    )
