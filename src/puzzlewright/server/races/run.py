"""One racer's moves, as the server judges them."""

import asyncio
from collections.abc import Sequence
from typing import Any

from puzzlewright.core.errors import IllegalMove
from puzzlewright.core.words import gettext
from puzzlewright.library.positions import start
from puzzlewright.library.puzzle import Puzzle
from puzzlewright.server.settings import MAX_RACE_MOVES
from puzzlewright.server.timeline import Timeline

_MOVES_A_TURN = 16


class Run:
    def __init__(self, puzzle: Puzzle, number: int, long_turn: asyncio.Lock) -> None:
        """Runs that share a `long_turn` judge their long messages one at a time."""
        self.puzzle, self.number = puzzle, number
        self.progress = 0.0
        self.seconds: float | None = None
        """The time at which it finished."""
        self.uncertain = False
        """Whether that time is not by the server's clock."""
        self._line = Timeline(start(puzzle))
        self._long_turn = long_turn

    @property
    def moves(self) -> list[str]:
        return self._line.moves

    @property
    def solved(self) -> bool:
        return self._line.here.solved

    async def change(self, keep: int, add: Sequence[str]) -> None:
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
        # One more move is made whole or not at all. Anything else is tried on a copy.
        is_one_more = (keep, len(add)) == (len(self.moves), 1)
        line = self._line if is_one_more else self._line.branch()
        moves = [*line.rewind(keep), *add]
        if len(moves) <= _MOVES_A_TURN:
            for move in moves:
                line.play(move)
        else:
            async with self._long_turn:
                for count, move in enumerate(moves, 1):
                    line.play(move)
                    if count % _MOVES_A_TURN == 0:
                        await asyncio.sleep(0)
        self._line, self.progress = line, round(line.here.progress, 3)

    def news(self, racer: int) -> list[Any]:
        """For rivals: who, how far along, how many moves, and the box around the last move."""
        ghost, last = None, self._line.last_touch
        if last.cells and not last.takes_back:
            columns, rows = zip(*last.cells, strict=True)
            x, y = min(columns), min(rows)
            ghost = [x, y, max(columns) - x + 1, max(rows) - y + 1]
        return [racer, self.progress, len(self.moves), ghost]
