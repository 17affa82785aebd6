"""Make a puzzle, prove it fair, and publish it anywhere.

The names in `__all__` are the public library. Everything else may change between releases.
"""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from puzzlewright.core.errors import AmbiguousInput as AmbiguousInput
    from puzzlewright.core.errors import GaveUp as GaveUp
    from puzzlewright.core.errors import IllegalMove as IllegalMove
    from puzzlewright.core.errors import InvalidInput as InvalidInput
    from puzzlewright.core.errors import PuzzleError as PuzzleError
    from puzzlewright.core.errors import Unsolvable as Unsolvable
    from puzzlewright.library.dailies import daily as daily
    from puzzlewright.library.loading import load as load
    from puzzlewright.library.making import new as new
    from puzzlewright.library.puzzle import Puzzle as Puzzle
    from puzzlewright.library.puzzle import parse as parse
    from puzzlewright.library.solving import check as check
    from puzzlewright.library.solving import hint as hint
    from puzzlewright.library.solving import rate as rate
    from puzzlewright.library.solving import solve as solve
    from puzzlewright.protocol import Kind as Kind
    from puzzlewright.publish.box import box as box
    from puzzlewright.publish.page import page as page
    from puzzlewright.publish.paper import booklet as booklet

# Each name is imported on first use, so that a command loads only what it needs.
_HOMES = {
    "AmbiguousInput": "core.errors",
    "GaveUp": "core.errors",
    "IllegalMove": "core.errors",
    "InvalidInput": "core.errors",
    "PuzzleError": "core.errors",
    "Unsolvable": "core.errors",
    "Kind": "protocol",
    "Puzzle": "library.puzzle",
    "parse": "library.puzzle",
    "load": "library.loading",
    "new": "library.making",
    "daily": "library.dailies",
    "solve": "library.solving",
    "check": "library.solving",
    "hint": "library.solving",
    "rate": "library.solving",
    "page": "publish.page",
    "box": "publish.box",
    "booklet": "publish.paper",
}

if not TYPE_CHECKING:
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
