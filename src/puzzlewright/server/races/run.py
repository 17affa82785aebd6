"""One racer's moves, as the server judges them."""

from collections.abc import Sequence
from typing import Any

from puzzlewright.core.errors import IllegalMove
from puzzlewright.library.puzzle import Puzzle
from puzzlewright.server.settings import MAX_RACE_MOVES


class Run:
    def __init__(
        self, puzzle: Puzzle, number: int, moves: Sequence[str] = (), seconds: float | None = None
    ) -> None:
        self.puzzle, self.number = puzzle, number
        self.moves: list[str] = []
        self._before = self._state = puzzle.kind.start(puzzle.board)
        """A state may be large, so only the last two are kept, and an undo replays."""
        self.seconds = None
        """The time at which it finished, by the server's clock."""
        self.progress = 0.0
        self.change(0, moves, 0)
        self.seconds = seconds

    def change(self, keep: int, add: Sequence[str], elapsed: float) -> None:
        """Keep so many of the moves, and add these. If one is illegal, nothing changes."""
        if self.seconds is not None:
            raise IllegalMove("You have already finished.")
        if keep > len(self.moves):
            raise IllegalMove(f"There are only {len(self.moves)} moves to keep.")
        if keep + len(add) > MAX_RACE_MOVES:
            raise IllegalMove(f"A race allows {MAX_RACE_MOVES:,} moves. Restart to go on.")
        kind, board = self.puzzle.kind, self.puzzle.board
        moves = [*self.moves[:keep], *add]
        is_one_more = keep == len(self.moves) and len(add) == 1
        before = self._state if is_one_more else kind.replay(board, moves[:-1])
        state = kind.play(board, before, moves[-1]) if moves else before
        self.moves, self._before, self._state = moves, before, state
        self.progress = round(kind.progress(board, state), 3)
        if add and kind.solved(board, state):
            self.seconds = round(elapsed, 3)

    def news(self, racer: int) -> list[Any]:
        """For rivals: who, how far along, how many moves, and the box around the last move."""
        ghost = None
        if self.moves:
            touch = self.puzzle.kind.touch(self.puzzle.board, self._before, self.moves[-1])
            if touch.cells and not touch.takes_back:
                columns, rows = zip(*touch.cells, strict=True)
                x, y = min(columns), min(rows)
                ghost = [x, y, max(columns) - x + 1, max(rows) - y + 1]
        return [racer, self.progress, len(self.moves), ghost]
