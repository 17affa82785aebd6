"""The protocol that every kind of puzzle implements, and all that a kind needs to do so.

These names are public. Kinds in other packages should import from here alone.
"""

from puzzlewright.core.budget import Budget
from puzzlewright.core.options import option
from puzzlewright.core.rng import Rng
from puzzlewright.core.search import shortest_path
from puzzlewright.core.values import Size
from puzzlewright.media.scene import Circle, Paint, Path, Rect, Scene, Text
from puzzlewright.media.sketch import Glyph
from puzzlewright.protocol.kind import AnyKind, Kind
from puzzlewright.protocol.results import Hint, Rating, Solution, Tally, Touch
from puzzlewright.protocol.sources import DailyMaker, Found, Request

__all__ = [
    "AnyKind",
    "Budget",
    "Circle",
    "DailyMaker",
    "Found",
    "Glyph",
    "Hint",
    "Kind",
    "Paint",
    "Path",
    "Rating",
    "Rect",
    "Request",
    "Rng",
    "Scene",
    "Size",
    "Solution",
    "Tally",
    "Text",
    "Touch",
    "option",
    "shortest_path",
]
