"""The grids that a maze can lie on. All else in this kind is written once, for any of them."""

import functools

from puzzlewright.core.values import Size
from puzzlewright.kinds.maze.grids.grid import OUTSIDE, SIDES_IN, Grid
from puzzlewright.kinds.maze.grids.rings import Rings
from puzzlewright.kinds.maze.grids.rows import Hexagons, Squares, Triangles

__all__ = ["GRIDS", "OUTSIDE", "SIDES_IN", "Grid", "grid_of"]

GRIDS: dict[str, type[Grid]] = {grid.name: grid for grid in (Squares, Triangles, Hexagons, Rings)}


@functools.lru_cache(maxsize=4)
def grid_of(name: str, size: Size) -> Grid:
    """Kept, so that mazes of one size share their tables."""
    return GRIDS[name](size)
