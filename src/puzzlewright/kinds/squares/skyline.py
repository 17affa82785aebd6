"""A tray that fills from the top, for the generator and the simulated player.

Dailies depend on this, and not on the exact search, which is free to change.
"""

from typing import NamedTuple

from puzzlewright.kinds.squares.tray import CLOSED, OPEN, Tray

Skyline = str
"""A character for each column, whose code is the first row still to cover. Strings are the
quickest thing in Python to slice, compare and hash."""

GAPS_KEPT = 16_000
"""Games meet the same skylines again and again, so a terrain keeps the gaps of this many."""

_FULL = chr(0xD000)


class Gap(NamedTuple):
    """A level stretch with a wall on each side. A piece must have its corner at the left end."""

    x: int
    y: int
    width: int
    room: int
    """The largest side that fits there."""


class Terrain:
    """The skylines of one tray. A gap's room is measured only up to the `largest` side."""

    def __init__(self, tray: Tray, largest: int) -> None:
        self._tray, self._largest = tray, largest
        self._columns = [column + CLOSED for column in tray.columns()]
        self._lines: dict[int, Skyline] = {}
        self._narrowest: dict[Skyline, Gap] = {}
        self._rooms: dict[tuple[int, int], int] = {}
        self.empty = self._line(0)

    def _line(self, y: int) -> Skyline:
        """The skyline when everything above this row is covered."""
        if y not in self._lines:
            rows = (column.find(OPEN, y) for column in self._columns)
            self._lines[y] = "".join(chr(row) if row >= 0 else _FULL for row in rows)
        return self._lines[y]

    def place(self, skyline: Skyline, side: int, x: int, y: int) -> Skyline:
        return skyline[:x] + self._line(y + side)[x : x + side] + skyline[x + side :]

    def narrowest_gap(self, skyline: Skyline) -> Gap | None:
        """The leftmost of the narrowest gaps, or None when the tray is full."""
        if gap := self._narrowest.get(skyline):
            return gap
        rest, wall = skyline, _FULL
        x, width = -1, len(skyline) + 1
        while rest:
            top = rest[0]
            beyond = rest.lstrip(top)
            if wall > top < (beyond or _FULL)[0] and len(rest) - len(beyond) < width:
                x, width = len(skyline) - len(rest), len(rest) - len(beyond)
            rest, wall = beyond, top
        if x < 0:
            return None
        gap = self._gap(skyline, x, width)
        if len(self._narrowest) < GAPS_KEPT:
            self._narrowest[skyline] = gap
        return gap

    def first_gap(self, skyline: Skyline) -> Gap:
        """The gap at the first empty cell, of which there must be one."""
        top = min(skyline)
        x = skyline.index(top)
        return self._gap(skyline, x, len(skyline) - x - len(skyline[x:].lstrip(top)))

    def _gap(self, skyline: Skyline, x: int, width: int) -> Gap:
        y = ord(skyline[x])
        return Gap(x, y, width, min(width, self._rooms.get((x, y)) or self._measure(x, y)))

    def _measure(self, x: int, y: int) -> int:
        """The largest square that the bare tray has room for on this cell."""
        side, depth = 0, self._largest
        for column in self._columns[x : x + self._largest]:
            depth = min(depth, column.index(CLOSED, y) - y)
            if depth <= side:
                break
            side += 1
        self._rooms[x, y] = side
        return side
