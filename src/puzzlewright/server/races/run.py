"""One racer's moves, as the server judges them."""

from collections.abc import Sequence
from typing import Any

from puzzlewright.core.errors import IllegalMove
from puzzlewright.core.words import gettext
from puzzlewright.library.positions import replay, start, step, touch
from puzzlewright.library.puzzle import Puzzle
from puzzlewright.server.settings import MAX_RACE_MOVES


class Run:
    def __init__(
        self, puzzle: Puzzle, number: int, moves: Sequence[str] = (), seconds: float | None = None
    ) -> None:
        self.puzzle, self.number = puzzle, number
        self.moves: list[str] = []
        self._before = self._here = start(puzzle)
        """A position may be large, so only the last two are kept, and an undo replays."""
        self.seconds = None
        """The time at which it finished, by the server's clock."""
        self.progress = 0.0
        self.change(0, moves, 0)
        self.seconds = seconds

    def change(self, keep: int, add: Sequence[str], elapsed: float) -> None:
        """Keep so many of the moves, and add these. If one is illegal, nothing changes."""
        if self.seconds is not None:
            raise IllegalMove(gettext("You have already finished."))
        if keep > len(self.moves):
            raise IllegalMove(
                gettext("There are only {length} moves to keep.", length=len(self.moves))
            )
        if keep + len(add) > MAX_RACE_MOVES:
            raise IllegalMove(
                gettext("A race allows {most:,} moves. Restart to go on.", most=MAX_RACE_MOVES)
            )
        moves = [*self.moves[:keep], *add]
        is_one_more = keep == len(self.moves) and len(add) == 1
        before = self._here if is_one_more else replay(self.puzzle, moves[:-1])
        here = step(before, moves[-1]) if moves else before
        self.moves, self._before, self._here = moves, before, here
        self.progress = round(here.progress, 3)
        if add and here.solved:
            self.seconds = round(elapsed, 3)

    def news(self, racer: int) -> list[Any]:
        """For rivals: who, how far along, how many moves, and the box around the last move."""
        ghost = None
        if self.moves:
            last = touch(self._before, self.moves[-1])
            if last.cells and not last.takes_back:
                columns, rows = zip(*last.cells, strict=True)
                x, y = min(columns), min(rows)
                ghost = [x, y, max(columns) - x + 1, max(rows) - y + 1]
        return [racer, self.progress, len(self.moves), ghost]
