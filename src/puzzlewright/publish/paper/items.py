"""A puzzle made ready for paper."""

from typing import NamedTuple

from puzzlewright.core.errors import GaveUp, blaming, quoted
from puzzlewright.core.values import Level, level_name
from puzzlewright.core.words import gettext, ngettext
from puzzlewright.library.levels import grade
from puzzlewright.library.puzzle import Puzzle
from puzzlewright.library.solving import answer

_SOLVING_SECONDS = 120
_MOST_MOVES_LISTED = 1100


class Item(NamedTuple):
    puzzle: Puzzle
    level: Level | None
    par: int | None
    moves: tuple[str, ...]
    chapter: str = ""

    @property
    def name(self) -> str:
        return self.puzzle.credits.title or gettext(self.puzzle.kind.title)

    @property
    def grading(self) -> str:
        parts = [
            level_name(self.level or "").capitalize(),
            gettext("par {par}", par=self.par) if self.par else "",
        ]
        return " · ".join(filter(None, parts))

    @property
    def byline(self) -> str:
        credits = self.puzzle.credits
        return " · ".join(
            filter(
                None,
                [credits.author and gettext("by {author}", author=credits.author), credits.licence],
            )
        )

    @property
    def listed_moves(self) -> str:
        """With the first move in words, as a key to the notation."""
        if not self.moves:
            return gettext("It is already solved.")
        kind, board, first = self.puzzle.kind, self.puzzle.board, self.moves[0]
        key = f"{first} ({kind.describe(board, kind.start(board), first)})"
        listed = ", ".join([key, *self.moves[1:_MOST_MOVES_LISTED]])
        more = len(self.moves) - _MOST_MOVES_LISTED
        return (
            ngettext(
                "{listed}, and {count:,} more move.",
                "{listed}, and {count:,} more moves.",
                more,
                listed=listed,
            )
            if more > 0
            else listed
        )


def prepare(puzzle: Puzzle) -> Item:
    """Raises `Unsolvable` or `GaveUp`: nothing goes to print without its answer."""
    _, level, par = grade(puzzle)
    with blaming(quoted(puzzle.text, 60), GaveUp):
        return Item(puzzle, level, par, answer(puzzle, _SOLVING_SECONDS))
