"""Being played on a page."""

import inspect
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

from puzzlewright.core.options import NoOptions
from puzzlewright.core.values import Level
from puzzlewright.media.photo import Photo
from puzzlewright.protocol.essentials import Board, Essentials, State


class OnPage(Essentials[Board, State]):
    page_options: ClassVar[type] = NoOptions
    """A dataclass of `option` fields. Each becomes a flag of `page` and `play`."""
    photo_side: ClassVar[int] = 0
    """The longer side, in pixels, of a photo on the page; 0 where the kind shows none."""
    daily_levels: ClassVar[tuple[Level, ...]] = ("medium",)
    """The levels of its dailies in the collection."""

    @property
    def folder(self) -> Path:
        """Where its lists of puzzles are, and any `web/` with `play.js` and `edit.js`."""
        return Path(inspect.getfile(type(self))).parent

    def page_extras(self, board: Board, options: Any, photo: Photo | None) -> Mapping[str, Any]:
        """JSON for the kind's view, from its `page_options`. Raises `InvalidInput`."""
        return {}

    def stock_sizes(self, level: Level) -> Sequence[str]:
        """The sizes that New draws from, where the usual one has too few boards or long texts."""
        return ()

    def abridge(self, board: Board) -> str:
        """A shorter spelling for the stock, with no colon or bar, that its `expand` reads."""
        return ""

    def pack_solution(self, board: Board, moves: Sequence[str]) -> str:
        """A shortest solution with no spaces in it, where a page's solver might not find one."""
        return ""
