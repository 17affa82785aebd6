"""Simulated players, whose fortunes measure a puzzle. Dailies depend on every step they take."""

from collections import Counter
from collections.abc import Iterator
from itertools import compress

from puzzlewright.core.budget import Budget
from puzzlewright.core.rng import Rng
from puzzlewright.kinds.squares.rules import Board, Rack
from puzzlewright.kinds.squares.skyline import GAPS_KEPT, Gap, Skyline, Terrain
from puzzlewright.kinds.squares.tray import Tray

GAMES = 16
PATIENCE = 400
"""The sensible player gives up a game after taking back this many pieces."""

Position = tuple[Skyline, tuple[int, ...]]
"""With how many pieces are left of each distinct side."""


def greedy_wins(board: Board, budget: Budget) -> bool:
    """Whether a player who never takes back can fill the tray, going by rows or by columns."""
    return any(
        play(tray, board.sides, budget)
        for tray in (board.tray, board.tray.transposed())
        for play in (_largest_first, _first_cell_first)
    )


def _largest_first(free: Tray, rack: Rack, budget: Budget) -> bool:
    """From largest to smallest, each piece goes in the first place where it fits."""
    for side, count in Counter(rack).items():
        while count and side > 1:
            budget.check()
            if not (places := free.fits(side)):
                return False
            corners = _along_first_row(places, free.width + 1, side, count)
            free, count = free.without_row(corners, side), count - corners.bit_count()
    return True


def _along_first_row(places: int, stride: int, side: int, count: int) -> int:
    """The corners of up to so many pieces, from the left. A large tray is slow to change."""
    start = ((places & -places).bit_length() - 1) // stride * stride
    row, corners = places >> start & (1 << stride) - 1, 0
    while row and corners.bit_count() < count:
        first = row & -row
        corners |= first
        row &= -(first << side)
    return corners << start


def _first_cell_first(tray: Tray, rack: Rack, budget: Budget) -> bool:
    """The first empty cell takes the largest piece that fits there."""
    terrain, left = Terrain(tray, rack[0]), Counter(rack)
    skyline = terrain.empty
    while max(left, default=1) > 1:
        budget.check()
        gap = terrain.first_gap(skyline)
        if not (side := next((side for side in left if side <= gap.room), 0)):
            return False
        skyline = terrain.place(skyline, side, gap.x, gap.y)
        left[side] -= 1
        if not left[side]:
            del left[side]
    return True


def draw_side(sides: list[int], weights: list[int], rng: Rng) -> int:
    """Take one of the sides out of both lists, with a chance in proportion to its weight."""
    index = 0
    if len(sides) > 1:
        ticket = rng.below(sum(weights))
        while (ticket := ticket - weights[index]) >= 0:
            index += 1
    del weights[index]
    return sides.pop(index)


class SensiblePlayer:
    """Works on the narrowest gap, and tries the sides that fit it, favouring them by area.

    When none is left to try, it takes back the last piece. Leaving a dead end costs the same in
    whatever order it is searched, so that cost is worked out once for all games.
    """

    def __init__(self, board: Board, budget: Budget) -> None:
        counts = Counter(board.sides)
        positions = len(board.sides) + GAMES * PATIENCE + GAPS_KEPT
        budget.reserve(positions * (24 * len(counts) + 2 * board.tray.width))
        self._terrain = Terrain(board.tray, board.sides[0])
        self._start = (self._terrain.empty, tuple(counts.values()))
        self._sides = list(counts)
        self._larger_than_units = len(counts) - (1 in counts)
        self._budget = budget
        self._had_a_choice = False
        self._dead_ends: dict[Position, int] = {}

    def games(self) -> Iterator[int]:
        """How many pieces it takes back in each game. `PATIENCE` means that it gave up."""
        for game in range(GAMES):
            taken_back = min(self._play(Rng("squares player", game)), PATIENCE)
            yield taken_back
            if not self._had_a_choice:  # Then every game goes the same way.
                yield from [taken_back] * (GAMES - 1)
                return

    def _play(self, rng: Rng) -> int:
        taken_back = 0
        path = [(self._start, taken_back, *self._choices(self._start))]
        while path and taken_back < PATIENCE:
            position, before, gap, sides, weights = path[-1]
            if not sides:
                self._dead_ends[position] = taken_back - before
                taken_back += 1
                path.pop()
                self._budget.check()
                continue
            side = draw_side(sides, weights, rng)
            skyline, counts = position[0], list(position[1])
            counts[self._sides.index(side)] -= 1
            if not any(counts[: self._larger_than_units]):
                return taken_back
            following = (self._terrain.place(skyline, side, gap.x, gap.y), tuple(counts))
            if (cost := self._dead_ends.get(following)) is None:
                path.append((following, taken_back, *self._choices(following)))
                if len(path) % 64 == 0:
                    self._budget.check()
            else:
                taken_back += cost + 1
        return PATIENCE

    def _choices(self, position: Position) -> tuple[Gap, list[int], list[int]]:
        gap = self._terrain.narrowest_gap(position[0])
        assert gap, "The tray is full before the rack is empty, so the areas differ."
        room = gap.room
        sides = [side for side in compress(self._sides, position[1]) if side <= room]
        self._had_a_choice |= len(sides) > 1
        return gap, sides, [side * side for side in sides]
