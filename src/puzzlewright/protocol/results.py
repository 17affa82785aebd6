"""What kinds answer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, cast

from puzzlewright.core.values import Cell, Level
from puzzlewright.media.sketch import Glyph


class _SpelledOnFirstUse:
    """Stands in for the moves of a solution from `spelled_later`, until they are read."""

    def __get__(self, solution: "Solution | None", owner: type) -> tuple[str, ...]:
        if solution is None:
            return ()
        fields = vars(solution)
        moves: tuple[str, ...] = fields.setdefault("moves", fields["_spell"]())
        return moves


@dataclass(frozen=True)
class Solution:
    """The outcome of a search. A kind returns only solved ones, and raises for the rest."""

    moves: tuple[str, ...] = cast("tuple[str, ...]", _SpelledOnFirstUse())
    optimal: bool = False
    """True only where no shorter solution exists."""
    status: Literal["solved", "unsolvable", "timeout"] = "solved"
    reason: str = ""
    """Why it is not solved, or not counted."""
    solutions: int | None = None
    """How many distinct finished pictures there are, where they were counted."""
    unique: bool | None = None
    """Whether it has exactly one answer, where they were counted."""
    evidence: Sequence[list[Glyph]] | None = field(default=None, repr=False, compare=False)
    """A drawing of how two of the solutions differ."""


def spelled_later(spell: Callable[[], tuple[str, ...]], optimal: bool) -> Solution:
    """A solution whose moves cost more to spell than to find. `spell` must survive pickling."""
    solution = object.__new__(Solution)
    vars(solution).update(_spell=spell, optimal=optimal)
    return solution


def amended(solution: Solution, **changes: Any) -> Solution:
    """As `dataclasses.replace`, which would read the moves."""
    copy = object.__new__(Solution)
    vars(copy).update(vars(solution), **changes)
    return copy


@dataclass(frozen=True)
class Tally:
    """A count of at least one finished picture, and a way to reach one of them."""

    solutions: int | None
    """None where the kind can't tell."""
    first: Solution
    evidence: Sequence[list[Glyph]] | None = None
    alike: int | None = None
    """How many of them are only the first one turned, where that is not `fair_count`."""


class Stride(NamedTuple):
    """Moves that are made for one reason: a step of a worked solution."""

    moves: tuple[str, ...]
    reason: str


@dataclass(frozen=True)
class Hint:
    move: str | None
    """None when the puzzle is already solved."""
    reason: str
    stride: Stride | None = field(default=None, repr=False, compare=False)
    """The move with all that follow from the same reason, where a kind can tell."""


@dataclass(frozen=True)
class Rating:
    level: Level
    par: int | None = None
    """The fewest moves, where moves are counted and that number is known."""
    figures: Mapping[str, int | float | str | bool | list[str]] = field(default_factory=dict)
    """The measurements behind the level, by their snake_case names."""
    moves: tuple[str, ...] | None = field(default=None, repr=False, compare=False)
    """A solution, where rating had to find one, so that nobody searches again."""


class Touch(NamedTuple):
    """What a move does, as a heatmap sees it."""

    cells: tuple[Cell, ...] = ()
    """Where it puts or changes something."""
    piece: str | None = None
    takes_back: bool = False
