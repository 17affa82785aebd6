"""Simulated players, whose fortunes measure a puzzle. Dailies depend on every step they take."""

from collections.abc import Iterator

from puzzlewright.core.budget import Budget
from puzzlewright.core.rng import Rng
from puzzlewright.kinds.squares.rules import Board, Rack, take
from puzzlewright.kinds.squares.skyline import Gap, Skyline, Terrain
from puzzlewright.kinds.squares.tray import Piece, Tray

GAMES = 16
PATIENCE = 400
"""The sensible player gives up a game after taking back this many pieces."""

Position = tuple[Skyline, Rack]


def greedy_wins(board: Board, budget: Budget) -> bool:
    """Whether a player who never takes back can fill the tray, going by rows or by columns."""
    return any(
        play(tray, board.sides, budget)
        for tray in (board.tray, board.tray.transposed())
        for play in (_largest_first, _first_cell_first)
    )


def _largest_first(free: Tray, rack: Rack, budget: Budget) -> bool:
    """From largest to smallest, each piece goes in the first place where it fits."""
    for side in rack:
        budget.check()
        if side == 1:
            break
        if not (places := free.fits(side)):
            return False
        free = free.without([_on_first(free, places, side)])
    return True


def _first_cell_first(free: Tray, rack: Rack, budget: Budget) -> bool:
    """The first empty cell takes the largest piece that fits there."""
    while rack and rack[0] > 1:
        budget.check()
        first = free.cells & -free.cells
        side = next((side for side in dict.fromkeys(rack) if free.fits(side) & first), 0)
        if not side:
            return False
        free, rack = free.without([_on_first(free, first, side)]), take(rack, side)
    return True


def _on_first(tray: Tray, places: int, side: int) -> Piece:
    y, x = divmod((places & -places).bit_length() - 1, tray.width + 1)
    return Piece(side, x, y)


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
        positions = len(board.sides) + GAMES * PATIENCE
        budget.reserve(positions * (8 * len(board.sides) + 2 * board.tray.width))
        self._terrain = Terrain(board.tray)
        self._start = (self._terrain.empty, board.sides)
        self._budget = budget
        self._dead_ends: dict[Position, int] = {}

    def games(self) -> Iterator[int]:
        """How many pieces it takes back in each game. `PATIENCE` means that it gave up."""
        for game in range(GAMES):
            yield min(self._play(Rng("squares player", game)), PATIENCE)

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
            rack = take(position[1], side)
            if not rack or rack[0] == 1:
                return taken_back
            following = (self._terrain.place(position[0], side, gap.x, gap.y), rack)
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
        sides = [side for side in dict.fromkeys(position[1]) if side <= room]
        return gap, sides, [side * side for side in sides]
