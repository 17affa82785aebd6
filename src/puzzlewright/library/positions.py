"""A puzzle in play."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from puzzlewright.core.errors import IllegalMove, quoted
from puzzlewright.core.words import gettext
from puzzlewright.library.puzzle import Puzzle, as_puzzle, illustrated
from puzzlewright.media.scene import Scene
from puzzlewright.media.sketch import plain
from puzzlewright.protocol import Touch

Moves = Iterable[str] | str
"""A list of exact moves, or one string as a person would type them."""

_PADDED_NUMBER = re.compile(r"(?<!\d)0\d")
_LIST_MARK = re.compile(r"^ *(?:(\d+)[.)]|[-*•]) +(?=\S)", re.MULTILINE)


class _Trail(NamedTuple):
    """Positions share their past, so that a move costs the same however long the game is."""

    earlier: "_Trail | None"
    moves: tuple[str, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Position:
    """Immutable. Two are equal when they are one state of one puzzle, however it was reached."""

    puzzle: Puzzle
    _state: Any
    _trail: _Trail | None = None

    @cached_property
    def solved(self) -> bool:
        return self.puzzle.kind.solved(self.puzzle.board, self._state)

    @cached_property
    def moves(self) -> tuple[str, ...]:
        """The legal moves. There are none once it is solved."""
        return () if self.solved else tuple(self.puzzle.kind.moves(self.puzzle.board, self._state))

    @property
    def history(self) -> tuple[str, ...]:
        runs, trail = [], self._trail
        while trail:
            trail, moves = trail
            runs.append(moves)
        return tuple(move for moves in reversed(runs) for move in moves)

    @property
    def progress(self) -> float:
        """A quick estimate from 0 to 1 of how far along it is."""
        return self.puzzle.kind.progress(self.puzzle.board, self._state)

    def play(self, move: str) -> "Position":
        """The position after one of `moves`. Raises `IllegalMove` for any other."""
        if self.solved:
            raise IllegalMove(gettext("The puzzle is solved."))
        following = step(self, move)
        # Stored games may spell 7 as 07. Listing every move is slow, so look only for that.
        if _PADDED_NUMBER.search(move) and move not in self.moves:
            raise IllegalMove(gettext("{move} has a needless 0.", move=quoted(move)))
        return following

    def describe(self, move: str) -> str:
        """One of `moves` in words."""
        step(self, move)
        return self.puzzle.kind.describe(self.puzzle.board, self._state, move)

    def svg(self) -> str:
        from puzzlewright.media.svg import to_svg

        title = self.puzzle.credits.title if self.solved else self.puzzle.heading
        return to_svg(scene_of(self), title)

    _repr_svg_ = svg

    def __str__(self) -> str:
        return plain(self.puzzle.kind.sketch(self.puzzle.board, self._state))

    def __repr__(self) -> str:
        return f"<Position of {self.puzzle.text!r} after {list(self.history)}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __reduce__(self) -> tuple[Any, ...]:
        return Position, (self.puzzle, self._state, _Trail(None, self.history))

    def _identity(self) -> tuple[Puzzle, Any]:
        return self.puzzle, self._state


def start(puzzle: Puzzle | str) -> Position:
    """The position before any move."""
    puzzle = as_puzzle(puzzle)
    return Position(puzzle, puzzle.kind.start(puzzle.board))


def replay(puzzle: Puzzle | str, moves: Moves) -> Position:
    """The position after a recorded game, which may go on past a win.

    An `IllegalMove` carries the index of the culprit.
    """
    puzzle = as_puzzle(puzzle)
    played = tuple(meant_moves(puzzle, moves))
    return Position(puzzle, puzzle.kind.replay(puzzle.board, played), _Trail(None, played))


def step(position: Position, move: str) -> Position:
    """One more move of a recorded game."""
    puzzle = position.puzzle
    state = puzzle.kind.play(puzzle.board, position._state, move)
    return Position(puzzle, state, _Trail(position._trail, (move,)))


def state_of(position: Position) -> Any:
    """What the kind's own methods take."""
    return position._state


def touch(position: Position, move: str) -> Touch:
    return position.puzzle.kind.touch(position.puzzle.board, position._state, move)


def scene_of(position: Position) -> Scene:
    puzzle = position.puzzle
    return illustrated(puzzle, puzzle.kind.draw(puzzle.board, position._state))


def meant_moves(puzzle: Puzzle, moves: Moves) -> list[str]:
    """The moves in a typed answer: in either case, run together, or drawn as the finished board."""
    if not isinstance(moves, str):
        return list(moves)
    kind, board = puzzle.kind, puzzle.board
    if (drawn := kind.read_answer(board, moves)) is not None:
        return list(drawn)
    typed = split_moves(_unlisted(re.sub(r"#.*|`|\*\*|->|→", " ", moves)))
    sample = next(iter(kind.moves(board, kind.start(board))), "") if typed else ""
    recase = str.upper if sample.isupper() else str.lower if sample.islower() else str
    tidied = [recase(bare) for move in typed if (bare := move.rstrip("."))]
    readings = [tidied, typed]
    if len(sample) == 1 and sample.isalpha():
        readings.append(list("".join(tidied)))
    if all(reading == typed for reading in readings):
        return typed
    return max(readings, key=lambda reading: _legal_length(puzzle, reading))


def _unlisted(answer: str) -> str:
    """Without a list's bullets, or its numbers where they count from 1. A move may be a number."""
    numbers = [number for number in _LIST_MARK.findall(answer) if number]
    counts_up = all(number == str(place) for place, number in enumerate(numbers, 1))
    return _LIST_MARK.sub("", answer) if counts_up and numbers != ["1"] else answer


def _legal_length(puzzle: Puzzle, moves: list[str]) -> float:
    try:
        puzzle.kind.replay(puzzle.board, moves)
    except IllegalMove as error:
        return error.index or 0
    return math.inf


def split_moves(moves: str) -> list[str]:
    """Separate moves at spaces and commas, but not at the comma of `@x,y`."""
    return re.findall(r"[^\s,;\"'\[\]@]*@\d+,\d+[^\s,;\"'\]]*|[^\s,;\"'\[\]]+", moves)
