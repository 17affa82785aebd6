"""Solving, checking, hinting and rating, for any kind."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import GaveUp, IllegalMove, InvalidInput, Unsolvable
from puzzlewright.library.puzzle import Puzzle, as_puzzle
from puzzlewright.protocol import Hint, Rating, Solution

Moves = Iterable[str] | str
"""A list of moves, or one string with spaces between them."""


@dataclass(frozen=True)
class Verdict:
    status: Literal["solved", "unsolved", "illegal"]
    index: int | None = None
    """Which move is illegal, counting from 0."""
    reason: str = ""


def solve(
    puzzle: Puzzle | str,
    *,
    count: bool = False,
    limit: int | None = None,
    timeout: float | None = None,
) -> Solution:
    """Solve a puzzle. With `count` or a `limit`, count its solutions too."""
    puzzle = as_puzzle(puzzle)
    kind, board, budget = puzzle.kind, puzzle.board, Budget(timeout)
    if limit is not None and limit < 1:
        raise InvalidInput(f"The limit must be at least 1, not {limit}.")
    counting = count or limit is not None
    try:
        if not counting:
            return kind.solve(board, kind.start(board), budget)
        tally = kind.count(board, limit, budget)
    except Unsolvable as error:
        refuted = Solution(status="unsolvable", reason=str(error))
        return replace(refuted, solutions=0, unique=False) if counting else refuted
    except GaveUp as error:
        return Solution(status="timeout", reason=str(error))
    fair = kind.fair_count(board)
    cut_short = limit is not None and tally.solutions == limit <= fair
    return replace(
        tally.first,
        solutions=tally.solutions,
        unique=None if cut_short else tally.solutions <= fair,
        evidence=tally.evidence,
    )


def check(puzzle: Puzzle | str, moves: Moves = ()) -> Verdict:
    """Replay moves from the start, and say whether they solve the puzzle."""
    puzzle = as_puzzle(puzzle)
    try:
        state = puzzle.kind.replay(puzzle.board, split_moves(moves))
    except IllegalMove as error:
        return Verdict("illegal", error.index, str(error))
    return Verdict("solved" if puzzle.kind.solved(puzzle.board, state) else "unsolved")


def hint(puzzle: Puzzle | str, moves: Moves = (), *, timeout: float | None = None) -> Hint:
    """The next move after these, and why. Raises `IllegalMove`, `Unsolvable` or `GaveUp`."""
    puzzle = as_puzzle(puzzle)
    state = puzzle.kind.replay(puzzle.board, split_moves(moves))
    if puzzle.kind.solved(puzzle.board, state):
        return Hint(None, "The puzzle is solved.")
    return puzzle.kind.hint(puzzle.board, state, Budget(timeout))


def rate(puzzle: Puzzle | str, *, timeout: float | None = None) -> Rating:
    """The level, and the figures behind it. Raises `Unsolvable` or `GaveUp`."""
    puzzle = as_puzzle(puzzle)
    return puzzle.kind.rate(puzzle.board, Budget(timeout))


def answer(puzzle: Puzzle, timeout: float | None = None) -> tuple[str, ...]:
    """The moves of a solution. Raises `Unsolvable` or `GaveUp`."""
    kind = puzzle.kind
    return kind.solve(puzzle.board, kind.start(puzzle.board), Budget(timeout)).moves


def split_moves(moves: Moves) -> list[str]:
    """Separate moves at spaces and commas, but not at the comma of `@x,y`."""
    if not isinstance(moves, str):
        return list(moves)
    return re.findall(r"[^\s,;\"'\[\]@]*@\d+,\d+[^\s,;\"'\]]*|[^\s,;\"'\[\]]+", moves)
