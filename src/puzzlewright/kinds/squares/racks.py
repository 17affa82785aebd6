"""Racks made backwards: fill a tray at random, and keep the pieces."""

import math
from typing import NamedTuple

from puzzlewright.core.rng import Rng
from puzzlewright.kinds.squares.players import draw_side
from puzzlewright.kinds.squares.rules import Rack
from puzzlewright.kinds.squares.skyline import Gap, Skyline, Terrain
from puzzlewright.kinds.squares.tray import Tray

_STEPS_A_PIECE = 3
_USUAL_WEIGHT = 30
_FLUSH_BONUS = 5


class Quota(NamedTuple):
    """How many pieces a rack may have."""

    fewest: int
    most: int


class Cutter:
    """Cuts one tray into squares, with few unit squares, since those make any rack easy."""

    def __init__(self, tray: Tray, quota: Quota, symmetric: bool) -> None:
        self._tray = tray
        self._terrain = Terrain(tray, tray.width)
        self._quota = quota
        self._symmetric = symmetric
        self._most_units = min(quota.most // 3, 2 * max(tray.size))
        self._steps = self._largest = 0

    def cut(self, rng: Rng) -> Rack | None:
        """One short try. With `symmetric`, the cut is its own mirror image, left to right."""
        typical = math.isqrt(self._tray.area // rng.between(*self._quota))
        self._largest = max(2, rng.between(typical + 1, 2 * typical + 2))
        self._steps = _STEPS_A_PIECE * self._quota.most
        return self._extend(self._terrain.empty, (), self._tray.area, rng)

    def _extend(self, skyline: Skyline, rack: Rack, area: int, rng: Rng) -> Rack | None:
        self._steps -= 1
        spare, units = self._quota.most - len(rack), rack.count(1)
        if units > self._most_units or area > spare * self._largest**2:
            return None
        if not (gap := self._terrain.narrowest_gap(skyline)):
            fair = len(rack) >= self._quota.fewest and 3 * units <= len(rack)
            return tuple(sorted(rack, reverse=True)) if fair and len(set(rack)) > 1 else None
        sides, weights = self._choices(skyline, gap)
        while sides and self._steps > 0:
            side = draw_side(sides, weights, rng)
            following = self._terrain.place(skyline, side, gap.x, gap.y)
            added: Rack = (side,)
            if self._symmetric and (opposite := len(skyline) - gap.x - side) != gap.x:
                following = self._terrain.place(following, side, opposite, gap.y)
                added = (side, side)
            if found := self._extend(following, rack + added, area - len(added) * side**2, rng):
                return found
        return None

    def _choices(self, skyline: Skyline, gap: Gap) -> tuple[list[int], list[int]]:
        """The sides to try. One that ends flush is likelier; one that leaves a sliver is rare."""
        sides = list(range(min(gap.room, self._largest), 0, -1))
        if self._symmetric and 2 * gap.x + gap.width == len(skyline):
            sides = [side for side in sides if side == gap.width or 2 * side <= gap.width]
        depth = self._tray.height - gap.y
        flush = (gap.width, depth, ord(skyline[gap.x - 1]) - gap.y if gap.x else 0)
        slivers = (1, gap.width - 1, depth - 1)
        bonus = max(_FLUSH_BONUS, self._largest // 2)
        return sides, [
            side * (1 if side in slivers else _USUAL_WEIGHT * (bonus if side in flush else 1))
            for side in sides
        ]
