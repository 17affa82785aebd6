"""The tidy player, by whose effort new boards are accepted.

Dailies depend on this count, so it never changes. The solver is free to.

The player grows a square from the top left, and tries every tile that matches, in every turn. It
backs out early only when the halves that have no partner could no longer all fit on the rim.
"""

import functools
from collections import Counter

from puzzlewright.core.budget import Budget
from puzzlewright.core.values import Size
from puzzlewright.kinds.tiles import rules
from puzzlewright.kinds.tiles.rules import Board


class _TooMuch(Exception):
    pass


def effort(board: Board, most_tries: int, most_pictures: int, budget: Budget) -> int | None:
    """How many tiles it lays in trying everything, unless that passes either limit.

    No two faces of the tiles may be alike.
    """
    budget.check()
    player = _Player(board, most_tries, most_pictures)
    unpaired = sum(max(0, surplus) for surplus in player.surplus.values())
    try:
        player.lay(0, (2 * sum(board.size) - unpaired) // 2)
    except _TooMuch:
        return None
    return player.tries


class _Player:
    def __init__(self, board: Board, most_tries: int, most_pictures: int) -> None:
        self.most_tries, self.most_pictures = most_tries, most_pictures
        self.tries = self.pictures = 0
        self.route = _route(board.size)
        self.shown = [""] * board.size.area
        self.loose = [True] * len(board.tiles)
        edges = "".join(board.tiles)
        self.surplus = Counter(edges)
        """How many more there are of each half than of its partner, leaving out the rim."""
        self.surplus.subtract(edges.swapcase())
        self.faces = [
            (tile, face) for tile, edges in enumerate(board.tiles) for face in rules.faces_of(edges)
        ]
        self.matching = functools.cache(self._matching)

    def lay(self, depth: int, spare: int) -> None:
        """Try all ways on. The rim has room for `spare` more pairs of halves that match."""
        if depth == len(self.route):
            self.pictures += 1
            if self.pictures > self.most_pictures:
                raise _TooMuch
            return
        cell, laid_beside, rim = self.route[depth]
        met = tuple([(side, self.shown[other][side ^ 2]) for side, other in laid_beside])
        for tile, face in self.matching(met):
            if self.loose[tile]:
                self.tries += 1
                if self.tries > self.most_tries:
                    raise _TooMuch
                left = spare
                for side in rim:
                    left -= self.surplus[face[side]] <= 0
                    self._shift(face[side], -1)
                if left >= 0:
                    self.shown[cell], self.loose[tile] = face, False
                    self.lay(depth + 1, left)
                    self.loose[tile] = True
                for side in rim:
                    self._shift(face[side], 1)

    def _shift(self, half: str, change: int) -> None:
        self.surplus[half] += change
        self.surplus[half.swapcase()] -= change

    def _matching(self, met: tuple[tuple[int, str], ...]) -> list[tuple[int, str]]:
        """The tiles and faces that match these halves on these sides."""
        found = self.faces
        for side, half in met:
            partner = half.swapcase()
            found = [(tile, face) for tile, face in found if face[side] == partner]
        return found


@functools.cache
def _route(size: Size) -> list[tuple[int, list[tuple[int, int]], list[int]]]:
    """Each cell in its turn, with the sides where earlier cells are, and those on the rim."""
    filled: set[int] = set()

    def urgency(cell: int) -> tuple[int, int, int]:
        touching = len(filled.intersection(rules.neighbours(size, cell)))
        return -touching, max(rules.cell_at(size, cell)), cell

    route = []
    while len(filled) < size.area:
        cell = min(set(range(size.area)) - filled, key=urgency)
        around = list(enumerate(rules.neighbours(size, cell)))
        laid = [(side, other) for side, other in around if other is not None and other in filled]
        route.append((cell, laid, [side for side, other in around if other is None]))
        filled.add(cell)
    return route
