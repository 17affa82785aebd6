"""Finding and counting the finished pictures that extend a partial one.

The search lays faces, not tiles, so equal tiles and a tile's own symmetry never give one picture
twice. It grows a square from a corner, where most cells meet two neighbours as they are filled.
"""

import functools
from collections import Counter, defaultdict
from collections.abc import Iterator

from puzzlewright.core.allowance import Allowance
from puzzlewright.core.budget import Budget
from puzzlewright.core.values import Size
from puzzlewright.kinds.tiles import rules
from puzzlewright.kinds.tiles.rules import Board, Picture
from puzzlewright.kinds.tiles.solve.walk import DEPTH, FOUND, NONE, TRIES, Walk, advance

UNLIMITED = 1 << 62

_PLAIN_TRIES = Allowance(150_000)
_PLAIN_BURST, _COMPILED_BURST = 10_000, 1_000_000


class Search:
    """A search that can be taken up again. `fixed` must leave a cell free, and have no clash."""

    def __init__(self, board: Board, fixed: Picture, budget: Budget) -> None:
        self._fixed, self._budget = fixed, budget
        self._faces, self._walk = _prepare(board, fixed)
        self._compiled = False

    @property
    def tries(self) -> int:
        """How many times it has laid a tile that matched."""
        return int(self._walk.counters[TRIES])

    @property
    def found(self) -> int:
        return int(self._walk.counters[FOUND])

    @property
    def exhausted(self) -> bool:
        return bool(self._walk.counters[DEPTH] < 0)

    def run(self, found: int = UNLIMITED, tries: int = UNLIMITED) -> None:
        """Go on until it has found or tried this many in all, or there is nothing left to try."""
        found = min(found, UNLIMITED)
        while not self.exhausted and self.found < found and self.tries < tries:
            self._budget.check()
            if not self._compiled and (burst := min(_PLAIN_TRIES.left, _PLAIN_BURST)):
                before = self.tries
                advance(self._walk, min(tries, before + burst), found)
                _PLAIN_TRIES.spend(self.tries - before)
                continue
            from puzzlewright.kinds.tiles.solve import kernels

            if not self._compiled:
                self._walk, self._compiled = kernels.as_arrays(self._walk), True
            kernels.advance(self._walk, min(tries, self.tries + _COMPILED_BURST), found)

    def pictures(self, tries: int = UNLIMITED) -> Iterator[Picture]:
        """Each further finished picture, until it has tried this many in all."""
        while True:
            wanted = self.found + 1
            self.run(wanted, tries)
            if self.found < wanted:
                return
            shown = list(self._fixed)
            for cell, face in zip(self._walk.order, self._walk.laid, strict=True):
                shown[cell] = self._faces[face]
            yield tuple(shown)


def unpaired(letters: str) -> int:
    """How many of these halves are left over when all that can be are paired."""
    counts = Counter(letters)
    return sum(max(0, count - counts[letter.swapcase()]) for letter, count in counts.items())


def _prepare(board: Board, fixed: Picture) -> tuple[list[str], Walk]:
    taken = frozenset(cell for cell, face in enumerate(fixed) if face)
    order, key_side, across, awaited = _itinerary(board.size, taken)
    alphabet = sorted(set("".join(board.tiles).upper()))
    letters = [half for letter in alphabet for half in (letter, letter.lower())]
    symbol_of = {letter: symbol for symbol, letter in enumerate(letters)}

    stock = Counter(rules.faces_of(tile)[0] for tile in board.tiles)
    stock.subtract(rules.faces_of(face)[0] for face in fixed if face)
    faces = [face for tile in stock for face in rules.faces_of(tile)]
    design = [number for number, tile in enumerate(stock) for _ in rules.faces_of(tile)]
    edges = [symbol_of[letter] for face in faces for letter in face]

    needs = [len(letters)] * len(across)
    unplaced = Counter("".join(board.tiles))
    rim = across.count(NONE)
    for cell, face in enumerate(fixed):
        for slot, letter in enumerate(face or "", 4 * cell):
            if across[slot] == NONE:
                unplaced[letter] -= 1
                rim -= 1
            else:
                needs[across[slot]] = symbol_of[letter] ^ 1
    spare = (rim - unpaired("".join(unplaced.elements()))) // 2

    first, candidates = _index(edges, len(letters) + 1, set(key_side))
    return faces, Walk(
        order=order,
        key_side=key_side,
        across=across,
        awaited=awaited,
        edges=edges,
        design=design,
        first=first,
        candidates=candidates,
        needs=needs,
        stock=list(stock.values()),
        surplus=[*(unplaced[letter] - unplaced[letter.swapcase()] for letter in letters), 0],
        cursor=[NONE] * len(order),
        laid=[NONE] * len(order),
        counters=[0, spare, 0, 0],
    )


@functools.lru_cache(maxsize=32)
def _itinerary(
    size: Size, taken: frozenset[int]
) -> tuple[list[int], list[int], list[int], list[int]]:
    """The parts of a `Walk` that depend only on which cells are free."""
    around = [rules.neighbours(size, cell) for cell in range(size.area)]
    anchor_x, anchor_y = rules.cell_at(size, min(taken, default=0))
    filled = set(taken)

    def urgency(cell: int) -> tuple[int, int, int]:
        x, y = rules.cell_at(size, cell)
        touching = sum(other in filled for other in around[cell])
        return -touching, max(abs(x - anchor_x), abs(y - anchor_y)), cell

    order, key_side, awaited = [], [], [0] * (4 * size.area)
    while len(filled) < size.area:
        cell = min(set(range(size.area)) - filled, key=urgency)
        known = [other in filled for other in around[cell]]
        pairs = [known[side] + known[(side + 1) % 4] for side in range(4)]
        order.append(cell)
        key_side.append(pairs.index(max(pairs)))
        for side, other in enumerate(around[cell]):
            awaited[4 * cell + side] = int(other is not None and other not in filled)
        filled.add(cell)
    across = [
        NONE if other is None else 4 * other + (side ^ 2)
        for others in around
        for side, other in enumerate(others)
    ]
    return order, key_side, across, awaited


def _index(edges: list[int], symbols: int, sides: set[int]) -> tuple[list[int], list[int]]:
    """`first` and `candidates`: the faces, by what they show on two adjacent sides."""
    anything = symbols - 1
    runs = defaultdict(list)
    for side in sides:
        for face in range(len(edges) // 4):
            for one in (edges[4 * face + side], anything):
                for following in (edges[4 * face + (side + 1) % 4], anything):
                    runs[(side * symbols + one) * symbols + following].append(face)
    first, candidates = [0] * (4 * symbols * symbols), [NONE]
    for key, run in runs.items():
        first[key] = len(candidates)
        candidates += [*run, NONE]
    return first, candidates
