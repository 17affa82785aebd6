"""The pieces of a shaped jigsaw, as polygons of whole numbers. `layout.js` is its twin.

A *ring* is a piece's vertices, clockwise. A *side* runs from one vertex to the next, and its *twin*
is the same side in the neighbour's ring, running the other way. The sides with no twin are the
*border*. A *plain* piece is one cell of the grid, with a tab on each side that is not the frame's.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeVar

from puzzlewright.core.values import Cell, Size

COLUMN = 250
"""The width of a cell."""

CORNER, ROUND, TAB, FLIPPED = range(4)
"""A vertex is sharp or rounded off, or starts a side whose tab goes by chance or against it."""

T = TypeVar("T")
Dot = tuple[int, int]
Side = tuple[Dot, Dot]


class Vertex(NamedTuple):
    at: Dot
    mark: int


Ring = tuple[Vertex, ...]


@dataclass(frozen=True)
class Layout:
    row: int
    """The height of a cell."""
    margins: tuple[int, int, int, int]
    """How far the picture runs past the frame: left, top, right and bottom."""
    rings: tuple[Ring, ...]
    """In reading order."""

    @cached_property
    def homes(self) -> tuple[Cell, ...]:
        """The cell under the middle of each piece. Two pieces may have the same."""
        return tuple((x // (2 * COLUMN), y // (2 * self.row)) for x, y in map(_sums, self.rings))

    @cached_property
    def owners(self) -> dict[Side, tuple[int, int]]:
        """Each side's piece and mark."""
        return {
            (start.at, end.at): (piece, start.mark)
            for piece, ring in enumerate(self.rings)
            for start, end in around(ring)
        }

    @cached_property
    def neighbours(self) -> tuple[frozenset[int], ...]:
        found: list[set[int]] = [set() for _ in self.rings]
        for (start, end), (piece, _) in self.owners.items():
            if twin := self.owners.get((end, start)):
                found[piece].add(twin[0])
        return tuple(map(frozenset, found))

    @cached_property
    def edge_pieces(self) -> frozenset[int]:
        return frozenset(self.owners[side][0] for side in without_twins(self.owners))

    @cached_property
    def border(self) -> Ring:
        """Empty unless the sides with no twin make one loop."""
        dots = loop_of(without_twins(self.owners))
        ring = [Vertex(side[0], self.owners[side][1]) for side in around(dots)]
        return from_a_corner(ring) if ring else ()

    def is_sound(self, size: Size) -> bool:
        """Whether the rings tile one shape within the frame, and agree on what they share."""
        import shapely

        if len(self.owners) != sum(map(len, self.rings)) or not self.border:
            return False
        joined: defaultdict[Dot, set[Dot]] = defaultdict(set)
        rounded = {start for (start, _), (_, mark) in self.owners.items() if mark == ROUND}
        for (start, end), (_, mark) in self.owners.items():
            _, twin_mark = self.owners.get((end, start), (None, CORNER))
            tabs = max(mark, ROUND), max(twin_mark, ROUND)
            if mark >= TAB and end in rounded:
                return False
            inside = (
                0 <= start[0] <= size.width * COLUMN and 0 <= start[1] <= size.height * self.row
            )
            if not inside or tabs[0] != tabs[1] or (start in rounded) != (mark == ROUND):
                return False
            joined[start].add(end)
            joined[end].add(start)
        if any(len(joined[dot]) != 2 for dot in rounded):
            return False
        if any(ring[0].mark == ROUND for ring in (*self.rings, self.border)):
            return False
        rings = [*self.rings, self.border]
        dots = [vertex.at for ring in rings for vertex in ring]
        indices = [index for index, ring in enumerate(rings) for _ in ring]
        loops = shapely.linearrings(dots, indices=indices)
        return bool((shapely.is_simple(loops) & shapely.is_ccw(loops)).all())


def arranged(row: int, margins: Sequence[int], rings: Iterable[Ring]) -> Layout:
    """Pieces are numbered by the row of their home, and then from left to right."""

    def order(ring: Ring) -> tuple[int, int, int]:
        x, y = _sums(ring)
        return y // (2 * row), x, y

    left, top, right, bottom = margins
    return Layout(row, (left, top, right, bottom), tuple(sorted(rings, key=order)))


def plain_ring(cell: Cell, size: Size, row: int) -> Ring:
    x, y = cell
    corners = (x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)
    framed = y == 0, x + 1 == size.width, y + 1 == size.height, x == 0
    return tuple(
        Vertex((across * COLUMN, down * row), CORNER if flat else TAB)
        for (across, down), flat in zip(corners, framed, strict=True)
    )


def around(items: Sequence[T]) -> Iterator[tuple[T, T]]:
    """Each item with the next, and the last with the first."""
    return zip(items, (*items[1:], *items[:1]), strict=True)


def from_a_corner(ring: Sequence[Vertex]) -> Ring:
    """The ring as it is always listed: from the first of its sharp vertices in reading order."""
    first = min(range(len(ring)), key=lambda i: (ring[i].mark == ROUND, ring[i].at[::-1]))
    return (*ring[first:], *ring[:first])


def without_twins(sides: Iterable[Side]) -> list[Side]:
    known = dict.fromkeys(sides)
    return [side for side in known if side[::-1] not in known]


def loop_of(sides: Sequence[Side]) -> tuple[Dot, ...]:
    """Their dots in order from the least, or none unless they make just one loop."""
    onward = dict(sides)
    dots, dot = [], min(onward, default=None)
    while dot in onward:
        dots.append(dot)
        dot = onward.pop(dot)
    return tuple(dots) if len(dots) == len(sides) > 2 and dot == dots[0] else ()


def _sums(ring: Ring) -> Dot:
    """Twice the middle of the box around it."""
    xs, ys = zip(*(vertex.at for vertex in ring), strict=True)
    return min(xs) + max(xs), min(ys) + max(ys)
