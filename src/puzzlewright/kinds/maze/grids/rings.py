"""A round grid: rings around a *hub*. Its size is its diameter, in corridors.

Cells are numbered from the outermost ring inwards, each ring clockwise, so the first is at the top
of the rim and the last is the hub. Rings are counted outwards from the hub, which is ring 0.
Angles are *turns*, clockwise from the top.
"""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.values import Cell, Size
from puzzlewright.core.words import gettext
from puzzlewright.kinds.maze.grids.grid import OUTSIDE, Grid
from puzzlewright.media.scene import Paint, Path, Point, Segment

_FIRST_RING = 6
_HUB_MOVES = tuple(f"OUT{door + 1}" for door in range(_FIRST_RING))
_UNSPLIT_MOVES = ("CW", "IN", "CCW", "OUT")
_SMALLEST = 4


class _Ring(NamedTuple):
    first: int
    cells: int
    radius: float
    """Of its outer wall."""


class Rings(Grid):
    name = "round"
    compass = ("CW", "IN", "CCW", "OUT1", "OUT2")
    written = 0b11

    def __init__(self, size: Size) -> None:
        super().__init__(size)
        if size.width != size.height or size.width < _SMALLEST:
            raise InvalidInput(
                gettext(
                    "A round maze is as wide as it is high, and at least 4x4, not {size}.",
                    size=size,
                )
            )
        self.middle = size.width / 2
        hub_radius = 1 + self.middle % 1
        counts = [1, _FIRST_RING]
        for ring in range(2, size.width // 2):
            # Cells split in two once each half would be about as wide as a corridor.
            splits = counts[-1] <= 4 * (hub_radius + ring - 1)
            counts.append(counts[-1] * (2 if splits else 1))
        self.count = sum(counts)
        self.rings = [
            _Ring(self.count - within, counts[ring], hub_radius + ring)
            for ring, within in enumerate(itertools.accumulate(counts))
        ]
        self._ring_of = b"".join(
            bytes([ring]) * counts[ring] for ring in reversed(range(len(counts)))
        )
        self._tilt = 0.5 / counts[-1]

    @property
    def extent(self) -> Point:
        return self.size

    @classmethod
    def covering(cls, width: float, height: float) -> Size:
        diameter = max(_SMALLEST, round(min(width, height)))
        return Size(diameter, diameter)

    def neighbours(self, cell: int) -> Sequence[int]:
        ring, seat = self._seat(cell)
        outward: Sequence[int] = [OUTSIDE]
        if ring + 1 < len(self.rings):
            first = self.rings[ring + 1].first + seat * self._split(ring)
            outward = range(first, first + self._split(ring))
        if not ring:
            return tuple(outward)
        first, cells, _ = self.rings[ring]
        inward = self.rings[ring - 1].first + seat // self._split(ring - 1)
        return first + (seat + 1) % cells, inward, first + (seat - 1) % cells, *outward

    def moves(self, cell: int) -> Sequence[str]:
        return {1: _UNSPLIT_MOVES, 2: self.compass}.get(
            self._split(self._ring_of[cell]), _HUB_MOVES
        )

    def written_sides(self, cell: int) -> int:
        return self.written if self._ring_of[cell] else 0

    def centre(self, cell: int) -> Point:
        return self._point(self._lane(cell), self._turn(cell))

    def corners(self, cell: int) -> Sequence[Point]:
        ring, seat = self._seat(cell)
        _, cells, radius = self.rings[ring]
        split = self._split(ring)
        outer = [self._point(radius, (seat + part / split) / cells) for part in range(split + 1)]
        if not ring:
            return outer[:-1]
        inner = [self._point(radius - 1, (seat + edge) / cells) for edge in (1, 0)]
        return outer[-1], *inner, *outer[:-1]

    def place(self, cell: int) -> Cell:
        x, y = self.centre(cell)
        return int(x), int(y)

    def cell_at(self, x: int, y: int) -> int:
        radius, turn = self._polar((x + 0.5, y + 0.5))
        for first, cells, outer in self.rings:
            if radius < outer:
                return first + math.floor(turn * cells) % cells
        return OUTSIDE

    def thread(self, cells: Sequence[int]) -> list[Point]:
        points = [self.centre(cells[0])]
        for one, other in itertools.pairwise(cells):
            if self._ring_of[one] == self._ring_of[other]:
                clockwise = other == self.neighbours(one)[0]
                points.append(self._point(self._lane(one), self._turn(one, clockwise)))
            else:
                turn = self._turn(min(one, other))
                points += [self._point(self._lane(cell), turn) for cell in (one, other)]
        return [*points, self.centre(cells[-1])]

    def path(self, points: list[Point], paint: Paint, *, closed: bool = False) -> Path:
        """Points that are equally far from the middle are joined by an arc."""
        segments: list[Segment] = []
        steps = itertools.pairwise(map(self._polar, points))
        for radius, run in itertools.groupby(steps, lambda step: _shared_radius(*step)):
            stretch = list(run)
            if radius:
                sweep = sum((end[1] - start[1] + 0.5) % 1 - 0.5 for start, end in stretch)
                segments += self._arc(radius, stretch[0][0][1], sweep)
            else:
                segments += [(self._point(*end),) for _, end in stretch]
        return Path(points[0], tuple(segments), paint, closed)

    def _arc(self, radius: float, turn: float, sweep: float) -> Iterator[Segment]:
        """A Bézier curve for each eighth of a turn is true to five parts in a million."""
        parts = math.ceil(abs(sweep) * 8 - 1e-6)
        for part in range(parts):
            start, end = turn + sweep * part / parts, turn + sweep * (part + 1) / parts
            handle = 4 / 3 * math.tan((end - start) * math.tau / 4)
            reach, lead = radius * math.hypot(1, handle), math.atan(handle) / math.tau
            controls = self._point(reach, start + lead), self._point(reach, end - lead)
            yield (*controls, self._point(radius, end))

    def _seat(self, cell: int) -> tuple[int, int]:
        ring = self._ring_of[cell]
        return ring, cell - self.rings[ring].first

    def _split(self, ring: int) -> int:
        """How many cells of the next ring out lie against each of this one."""
        return self.rings[min(ring + 1, len(self.rings) - 1)].cells // self.rings[ring].cells

    def _lane(self, cell: int) -> float:
        ring = self._ring_of[cell]
        return self.rings[ring].radius - 0.5 if ring else 0

    def _turn(self, cell: int, share: float = 0.5) -> float:
        """The angle at some share of the way through a cell."""
        ring, seat = self._seat(cell)
        return (seat + share) / self.rings[ring].cells

    def _point(self, radius: float, turn: float) -> Point:
        """The grid is tilted so that its first cell, and not a wall, is at the top."""
        angle = (turn % 1 - self._tilt) * math.tau
        return self.middle + radius * math.sin(angle), self.middle - radius * math.cos(angle)

    def _polar(self, point: Point) -> Point:
        across, up = point[0] - self.middle, self.middle - point[1]
        return round(math.hypot(across, up), 6), math.atan2(across, up) / math.tau + self._tilt


def _shared_radius(start: Point, end: Point) -> float:
    return start[0] if start[0] == end[0] else 0
