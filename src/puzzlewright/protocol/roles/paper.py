"""Being printed in a book or on a worksheet."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from puzzlewright.core.values import Size
from puzzlewright.media.scene import Scene
from puzzlewright.protocol.essentials import Board, State
from puzzlewright.protocol.roles.showing import Showing
from puzzlewright.protocol.sources import Request


class OnPaper(Showing[Board, State]):
    played_with: ClassVar[Literal["pencil", "pieces", "screen"]] = "pencil"
    """What a reader needs. Printing warns of any but a pencil."""
    paper_rules: ClassVar[str] = ""
    """The rules for black ink on paper, so they name no colour. By default, `rules`."""
    answer_key: ClassVar[str] = ""
    """How to read its printed answers, where that isn't plain."""
    paper_example: ClassVar[str] = ""
    """The text of a small puzzle that a book solves beside the rules. By default, an easy one."""
    paper_emblem: ClassVar[str] = ""
    """The text of one whose answer decorates a title page. By default, the example."""

    def paper_note(self, board: Board) -> str:
        """What the rules must add for a board such as this."""
        return ""

    def draw_example(self, board: Board, moves: Sequence[str]) -> Scene:
        """A solved board that teaches the rules."""
        return self.draw_answer(board, moves)

    def size_for_space(
        self, request: Request, width: float, height: float, lettering: float
    ) -> Size | None:
        """The size of a new puzzle that suits so many millimetres. None keeps the usual one.

        `lettering` is the least size of type there, in millimetres too.
        """
        return None
