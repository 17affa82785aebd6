"""Make a puzzle, prove it fair, and publish it anywhere.

The names in `__all__` are the public library. Everything else may change between releases.
"""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from puzzlewright.core.errors import (
        AmbiguousInput as AmbiguousInput,
        GaveUp as GaveUp,
        IllegalMove as IllegalMove,
        InvalidInput as InvalidInput,
        PuzzleError as PuzzleError,
        Unsolvable as Unsolvable,
    )
    from puzzlewright.library.dailies import daily as daily
    from puzzlewright.library.loading import load as load
    from puzzlewright.library.making import new as new, new_many as new_many
    from puzzlewright.library.packs import Chapter as Chapter, Pack as Pack
    from puzzlewright.library.positions import Position as Position, start as start
    from puzzlewright.library.puzzle import Puzzle as Puzzle, parse as parse
    from puzzlewright.library.solving import (
        Verdict as Verdict,
        check as check,
        hint as hint,
        rate as rate,
        solve as solve,
    )
    from puzzlewright.protocol import (
        Hint as Hint,
        Kind as Kind,
        Rating as Rating,
        Solution as Solution,
    )
    from puzzlewright.publish.box import Box as Box, box as box
    from puzzlewright.publish.pack_file import load_pack as load_pack
    from puzzlewright.publish.page import page as page
    from puzzlewright.publish.page.document import Page as Page
    from puzzlewright.publish.paper import Booklet as Booklet, booklet as booklet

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
    "start": "library.positions",
    "Position": "library.positions",
    "new_many": "library.making",
    "Pack": "library.packs",
    "Chapter": "library.packs",
    "load_pack": "publish.pack_file",
    "Verdict": "library.solving",
    "Page": "publish.page.document",
    "Box": "publish.box",
    "Booklet": "publish.paper",
    "Solution": "protocol",
    "Hint": "protocol",
    "Rating": "protocol",
}

if not TYPE_CHECKING:
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return __all__
