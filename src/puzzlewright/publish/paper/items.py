"""Puzzles made ready for paper."""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from puzzlewright.core.budget import CpuSeconds
from puzzlewright.core.errors import GaveUp, blaming, quoted
from puzzlewright.core.values import Level
from puzzlewright.core.words import gettext, ngettext
from puzzlewright.library.levels import naming_unsolvable, proves_unique, rating_in_time
from puzzlewright.library.puzzle import Puzzle, illustrated
from puzzlewright.library.solving import answer
from puzzlewright.media.scene import Scene
from puzzlewright.publish.paper.blocks import Drawing

_SOLVING_SECONDS = CpuSeconds(120)
_MOST_MOVES_LISTED = 1100


@dataclass(frozen=True)
class Item:
    puzzle: Puzzle
    moves: tuple[str, ...]
    level: Level | None = None
    par: int | None = None
    unique: bool = False
    """Whether rating proved that it has one solution."""
    number: int = 0

    @property
    def name(self) -> str:
        return self.puzzle.heading or gettext(self.puzzle.kind.title)

    @property
    def byline(self) -> str:
        credits = self.puzzle.credits
        author = credits.author and gettext("by {author}", author=credits.author)
        return " · ".join(filter(None, [author, credits.terms]))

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

    @cached_property
    def board(self) -> Drawing:
        return Drawing.of(self.puzzle.scene)

    @cached_property
    def answer(self) -> Drawing:
        return Drawing.of(partial(self.puzzle.scene, self.moves))

    @cached_property
    def pieces(self) -> Drawing | None:
        has_pieces = self.puzzle.kind.draw_pieces(self.puzzle.board)
        return Drawing.of(self._draw_pieces) if has_pieces else None

    def _draw_pieces(self) -> Scene:
        pieces = self.puzzle.kind.draw_pieces(self.puzzle.board)
        assert pieces
        return illustrated(self.puzzle, pieces)


class Part(NamedTuple):
    """A chapter of a book, or a run of sheets."""

    title: str
    items: tuple[Item, ...]
    per_page: int | None
    introduction: str
    instructions: str
    copy: int
    """Which pupil's it is, or 0."""


def prepare(puzzle: Puzzle) -> Item:
    """Raises `Unsolvable` or `GaveUp`: nothing goes to print without its answer."""
    with naming_unsolvable(puzzle), blaming(quoted(puzzle.text, 60), GaveUp):
        if not (rating := rating_in_time(puzzle)):
            return Item(puzzle, answer(puzzle, _SOLVING_SECONDS))
        moves = answer(puzzle, _SOLVING_SECONDS) if rating.moves is None else rating.moves
    return Item(puzzle, moves, rating.level, rating.par, proves_unique(rating))


def rules_of(items: tuple[Item, ...]) -> str:
    """For puzzles of one kind: its rules, with what any of these boards adds to them."""
    kind = items[0].puzzle.kind
    notes = dict.fromkeys(kind.paper_note(item.puzzle.board) for item in items)
    return " ".join(filter(None, [gettext(kind.paper_rules or kind.rules), *notes]))


def by_kind(items: tuple[Item, ...]) -> list[tuple[Item, ...]]:
    groups: dict[str, list[Item]] = {}
    for item in items:
        groups.setdefault(item.puzzle.kind.name, []).append(item)
    return list(map(tuple, groups.values()))


def ranges(numbers: list[int]) -> str:
    """Such as "1–3, 7"."""
    runs: list[list[int]] = []
    for number in sorted(set(numbers)):
        if runs and runs[-1][-1] == number - 1:
            runs[-1][1:] = [number]
        else:
            runs.append([number])
    return ", ".join("–".join(map(str, run)) for run in runs)
