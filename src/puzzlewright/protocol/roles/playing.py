"""Following a game: replaying, hinting, counting, and telling what a move does."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import IllegalMove
from puzzlewright.core.words import gettext, ngettext
from puzzlewright.protocol.essentials import Board, Essentials, State
from puzzlewright.protocol.results import Hint, Tally, Touch


class Playing(Essentials[Board, State]):
    notation: ClassVar[str] = ""
    """How its texts and moves are written, for a program's author or a model."""
    has_par: ClassVar[bool] = True
    """Whether moves are counted, so that a rating may give the fewest."""
    needs_one_solution: ClassVar[bool] = False
    """Whether a second solution is a flaw, of which pages and paper warn."""

    def replay(self, board: Board, moves: Iterable[str]) -> State:
        """The state after these moves. An `IllegalMove` carries the index of the culprit."""
        state = self.start(board)
        for index, move in enumerate(moves):
            try:
                state = self.play(board, state, move)
            except IllegalMove as error:
                error.index = index
                raise
        return state

    def hint(self, board: Board, state: State, budget: Budget) -> Hint:
        """The next move from an unsolved state. Following hints must always reach the goal."""
        moves = self.solve(board, state, budget).moves
        step = self.describe(board, state, moves[0])
        return Hint(
            moves[0],
            ngettext(
                "{step}: it starts a solution of {count:,} move.",
                "{step}: it starts a solution of {count:,} moves.",
                len(moves),
                step=step,
            ),
        )

    def count(self, board: Board, limit: int | None, budget: Budget) -> Tally:
        """Count finished pictures, stopping at `limit`. Raises `Unsolvable` if there are none.

        By default it finds one, and can't tell whether there are more.
        """
        return Tally(1 if limit == 1 else None, self.solve(board, self.start(board), budget))

    def known_answer(self, board: Board) -> Sequence[str] | None:
        """The moves of the solution that the maker meant, where it came with the board."""
        return None

    def fair_count(self, board: Board) -> int:
        """How many solutions a puzzle with one answer has: 4 where the board can be turned."""
        return 1

    def describe(self, board: Board, state: State, move: str) -> str:
        """A legal move in words, without a full stop."""
        return gettext("Play {move}", move=move)

    def progress(self, board: Board, state: State) -> float:
        """A quick estimate from 0 to 1 of how far along a player is, for rivals to see."""
        return float(self.solved(board, state))

    def touch(self, board: Board, state: State, move: str) -> Touch:
        """What a legal move from this state does."""
        return Touch()
