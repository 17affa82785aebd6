"""The protocol that every kind of puzzle implements, and all that a kind needs to do so.

These names are public. Kinds in other packages should import from here alone.
"""

from puzzlewright.core.budget import Budget
from puzzlewright.core.grid import Grid, GridSyntax
from puzzlewright.core.options import Field, option
from puzzlewright.core.rng import Rng
from puzzlewright.core.search import shortest_path
from puzzlewright.core.values import Cell, Credits, Level, Size
from puzzlewright.core.words import gettext, marked, ngettext
from puzzlewright.media.gadgets.graph import Control
from puzzlewright.media.gadgets.machines import Names
from puzzlewright.media.gadgets.markup import Area
from puzzlewright.media.gadgets.stage import Stage, Step
from puzzlewright.media.photo import Photo
from puzzlewright.media.scene import Circle, Image, Paint, Path, Rect, Scene, Text
from puzzlewright.media.sketch import Glyph, Sketch
from puzzlewright.protocol.cutting import CuttingPattern
from puzzlewright.protocol.kind import AnyKind, Kind
from puzzlewright.protocol.results import Hint, Rating, Solution, Stride, Tally, Touch
from puzzlewright.protocol.sources import DailyMaker, Edition, Found, Request

__all__ = [
    "AnyKind",
    "Area",
    "Budget",
    "Cell",
    "Circle",
    "Control",
    "Credits",
    "CuttingPattern",
    "DailyMaker",
    "Edition",
    "Field",
    "Found",
    "Glyph",
    "Grid",
    "GridSyntax",
    "Hint",
    "Image",
    "Kind",
    "Level",
    "Names",
    "Paint",
    "Path",
    "Photo",
    "Rating",
    "Rect",
    "Request",
    "Rng",
    "Scene",
    "Size",
    "Sketch",
    "Solution",
    "Stage",
    "Step",
    "Stride",
    "Tally",
    "Text",
    "Touch",
    "gettext",
    "marked",
    "ngettext",
    "option",
    "shortest_path",
]
