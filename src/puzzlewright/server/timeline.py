"""A game that can be taken back, however long it is, in little time and memory."""

from puzzlewright.library.positions import Position, step, touch
from puzzlewright.protocol import Touch

_SPAN = 8
"""A power of two. So many of the latest positions are all kept."""


class Timeline:
    """Moves, and some of the positions along them.

    A position may be a megabyte, so they thin out with age: the last 8 are all kept, then every
    second one back to 16 moves ago, every fourth back to 32, and so on. That is about 50 for 20,000
    moves, and going back replays only a fraction of the way gone.
    """

    def __init__(self, start: Position) -> None:
        self.moves: list[str] = []
        self._after = {0: start}
        """Positions, by how many moves led to them."""

    @property
    def here(self) -> Position:
        return self._after[len(self.moves)]

    @property
    def last_touch(self) -> Touch:
        if not self.moves:
            return Touch()
        return touch(self._after[len(self.moves) - 1], self.moves[-1])

    def play(self, move: str) -> None:
        """Raises `IllegalMove`."""
        count = len(self.moves) + 1
        self._after[count] = step(self.here, move)
        self.moves.append(move)
        lowest_bit = count & -count
        self._after.pop(count - _SPAN * lowest_bit, None)

    def rewind(self, keep: int) -> list[str]:
        """Go back to a kept position. Returns the moves to `play` so as to have `keep` again."""
        if keep == len(self.moves):
            return []
        # Short of `keep`, so that the position before the last move is there for `last_touch`.
        base = max((count for count in self._after if count < keep), default=0)
        again = self.moves[base:keep]
        del self.moves[base:]
        self._after = {count: kept for count, kept in self._after.items() if count <= base}
        return again

    def branch(self) -> "Timeline":
        """A copy to try moves on."""
        other = Timeline(self._after[0])
        other.moves, other._after = self.moves.copy(), self._after.copy()
        return other
