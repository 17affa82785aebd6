"""What can be asked of a new maze."""

from dataclasses import dataclass

from puzzlewright.core.options import option
from puzzlewright.kinds.maze.grids import GRIDS

CELLS_A_LOOP = 8


@dataclass(frozen=True)
class Options:
    grid: str = option("square", "The shape of the cells.", tuple(GRIDS))
    style: str = option(
        "backtracker", "How the passages are carved.", ("backtracker", "prim", "kruskal")
    )
    loops: int = option(0, f"How many loops, up to one for every {CELLS_A_LOOP} cells.")
    shape: str = option(
        "", "The outline: circle; a name from 'pictures'; a mask such as .##./####; or its file."
    )
    word: str = option("", "A word or a name, whose letters are the outline.")
    ends: str = option(
        "",
        "Where it starts and ends. By default, what suits the grid and outline.",
        ("corners", "farthest", "centre"),
    )
