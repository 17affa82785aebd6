"""Solving, checking, hinting and rating, for any kind."""

from dataclasses import dataclass, replace
from typing import Literal

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import GaveUp, IllegalMove, InvalidInput, Unsolvable
from puzzlewright.core.words import gettext
from puzzlewright.library.positions import Moves, replay, state_of
from puzzlewright.library.puzzle import Puzzle, as_puzzle
from puzzlewright.protocol import Hint, Rating, Solution
from puzzlewright.protocol.results import amended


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
        raise InvalidInput(gettext("The limit must be at least 1, not {limit}.", limit=limit))
    counting = count or limit is not None
    try:
        if not counting:
            return kind.solve(board, kind.start(board), budget)
        tally = kind.count(board, limit, budget)
    except Unsolvable as error:
        refuted = Solution(status="unsolvable", reason=str(error))
        return amended(refuted, solutions=0, unique=False) if counting else refuted
    except GaveUp as error:
        return Solution(status="timeout", reason=str(error))
    if tally.solutions is None:
        return amended(
            tally.first, reason=gettext("This kind can't tell how many solutions it has.")
        )
    fair = tally.alike or kind.fair_count(board)
    cut_short = limit is not None and tally.solutions == limit <= fair
    return amended(
        tally.first,
        solutions=tally.solutions,
        unique=None if cut_short else tally.solutions <= fair,
        evidence=tally.evidence,
    )


def check(puzzle: Puzzle | str, moves: Moves = ()) -> Verdict:
    """Replay moves from the start, and say whether they solve the puzzle."""
    try:
        end = replay(puzzle, moves)
    except IllegalMove as error:
        return Verdict("illegal", error.index, str(error))
    return Verdict("solved" if end.solved else "unsolved")


def hint(puzzle: Puzzle | str, moves: Moves = (), *, timeout: float | None = None) -> Hint:
    """The next move after these, and why. Raises `IllegalMove`, `Unsolvable` or `GaveUp`."""
    here = replay(puzzle, moves)
    if here.solved:
        return Hint(None, gettext("The puzzle is solved."))
    return here.puzzle.kind.hint(here.puzzle.board, state_of(here), Budget(timeout))


def rate(puzzle: Puzzle | str, *, timeout: float | None = None) -> Rating:
    """The level, and the figures behind it. Raises `Unsolvable` or `GaveUp`."""
    puzzle = as_puzzle(puzzle)
    rating = puzzle.kind.rate(puzzle.board, Budget(timeout))
    known = puzzle.kind.known_answer(puzzle.board)
    return rating if known is None else replace(rating, moves=tuple(known))


def answer(puzzle: Puzzle, timeout: float | None = None) -> tuple[str, ...]:
    """The moves of a solution, the maker's own if it is known. Raises `Unsolvable` or `GaveUp`."""
    kind = puzzle.kind
    if (known := kind.known_answer(puzzle.board)) is not None:
        return tuple(known)
    return kind.solve(puzzle.board, kind.start(puzzle.board), Budget(timeout)).moves
