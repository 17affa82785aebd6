"""Reading and writing other people's formats."""

from collections.abc import Sequence
from typing import Any, ClassVar

from puzzlewright.core.grid import Grid, GridSyntax
from puzzlewright.core.options import NoOptions
from puzzlewright.core.values import Credits
from puzzlewright.media.photo import Photo
from puzzlewright.protocol.essentials import Board, Essentials, State
from puzzlewright.protocol.sources import Found


class Formats(Essentials[Board, State]):
    grid_syntax: ClassVar[GridSyntax | None] = None
    """Set it, with `read_grid`, to read typed grids."""
    formats: ClassVar[tuple[str, ...]] = ()
    """The names that `write` takes."""
    typed_format: ClassVar[str] = "grid"
    """The one in which a person would copy out an unsolved puzzle, if it is among them."""

    reading_options: ClassVar[type] = NoOptions
    """A dataclass of `option` fields, for what outside formats leave unsaid. See `complete`."""

    def complete(self, board: Board, options: Any) -> Found[Board]:
        """A board from an outside format, with what the `reading_options` say or else a guess."""
        return Found(board)

    def read_line(self, line: str) -> Board | None:
        """Read a format with a puzzle on each line. None means that the line is not in it."""
        return None

    def read_document(self, text: str) -> Sequence[Found[Board]] | None:
        """Read a whole file in a format of this kind's own. None means that it is not in one."""
        return None

    def read_grid(self, grid: Grid) -> Board | None:
        """Read a typed grid whose cells fit `grid_syntax`. None means that it is not this kind."""
        return None

    def read_picture(self, photo: Photo) -> Found[Board] | None:
        """Read a picture that is a puzzle as it stands. None means that it is not this kind."""
        return None

    def read_answer(self, board: Board, typed: str) -> Sequence[str] | None:
        """The moves that make a finished board as it was typed. None means that it is not one."""
        return None

    def write(self, puzzles: Sequence[tuple[Board, Credits]], format_name: str) -> str | bytes:
        """One file in one of `formats`. Raises `InvalidInput` if it can't hold these puzzles."""
        raise NotImplementedError(format_name)

    def write_answered(
        self, puzzles: Sequence[tuple[Board, Credits]], answers: Sequence[Sequence[str]], name: str
    ) -> str | bytes | None:
        """As `write`, with each puzzle's answer. None means that the format has no place for it."""
        return None
