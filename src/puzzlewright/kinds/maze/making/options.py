"""What can be asked of a new maze."""

from dataclasses import dataclass

from puzzlewright.core.options import Field, option
from puzzlewright.core.words import marked
from puzzlewright.kinds.maze.grids import GRIDS

CELLS_A_LOOP = 8


@dataclass(frozen=True)
class Options:
    grid: str = option(
        "square",
        "The shape of the cells.",
        tuple(GRIDS),
        field=Field(
            marked("Cells"),
            names={
                "square": marked("Squares"),
                "tri": marked("Triangles"),
                "hex": marked("Hexagons"),
                "round": marked("Rings"),
            },
            takes="sample",
            common=True,
        ),
    )
    style: str = option(
        "backtracker",
        "How the passages are carved.",
        ("backtracker", "prim", "kruskal"),
        field=Field(
            marked("Passages"),
            names={
                "backtracker": marked("Long and winding"),
                "prim": marked("Many short branches"),
                "kruskal": marked("Evenly mixed"),
            },
        ),
    )
    loops: int = option(
        0,
        f"How many loops, up to one for every {CELLS_A_LOOP} cells.",
        field=Field(marked("Loops"), marked("With loops there is more than one way through.")),
    )
    shape: str = option(
        "",
        "The outline: circle; a name from 'pictures'; a mask such as .##./####; or its file.",
        field=Field(
            marked("Outline"), names={"circle": marked("Circle")}, takes="shape", common=True
        ),
    )
    word: str = option(
        "",
        "A word or a name, whose letters are the outline.",
        field=Field(marked("In the shape of a word"), marked("Such as a name or an age.")),
    )
    ends: str = option(
        "",
        "Where it starts and ends. By default, what suits the grid and outline.",
        ("corners", "farthest", "centre"),
        field=Field(
            marked("Start and finish"),
            names={
                "corners": marked("In opposite corners"),
                "farthest": marked("As far apart as can be"),
                "centre": marked("From the edge to the centre"),
            },
        ),
    )
