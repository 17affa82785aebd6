"""The protocol that every kind of puzzle implements, and the values that pass through it."""

from puzzlewright.protocol.kind import AnyKind, Kind
from puzzlewright.protocol.results import Hint, Rating, Solution, Tally, Touch
from puzzlewright.protocol.sources import DailyMaker, Found, Request

__all__ = [
    "AnyKind",
    "DailyMaker",
    "Found",
    "Hint",
    "Kind",
    "Rating",
    "Request",
    "Solution",
    "Tally",
    "Touch",
]
