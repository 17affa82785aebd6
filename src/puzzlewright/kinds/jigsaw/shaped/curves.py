"""The curves of a shaped jigsaw. `cut.js` grows the same ones, and neither may ever change.

Both neighbours of a side draw it from the same numbers, so the pieces tile exactly.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from puzzlewright.kinds.jigsaw import tabs
from puzzlewright.kinds.jigsaw.board import chance
from puzzlewright.kinds.jigsaw.shaped.layout import (
    COLUMN,
    FLIPPED,
    ROUND,
    TAB,
    Dot,
    Layout,
    Ring,
    Side,
    around,
)
from puzzlewright.media.scene import Paint, Path, Point, Segment

_SPREADS_EDGES = 65537
_LEAST_TAB = 0.35
"""A tab shrinks with its side, but only towards this share of its size."""
_WAVE_HEIGHT = 0.05
_BARE = Paint()


class Saw(NamedTuple):
    """All that the curves depend on, besides their rings. They are measured in columns."""

    style: str
    seed: int
    row: int

    def tab(self, side: Side, mark: int) -> list[Point]:
        """A side with a tab, as a chain of cubic curves."""
        start, end = side
        return _tab(self, start, end, mark) if start < end else _tab(self, end, start, mark)[::-1]

    def outline(self, ring: Ring, paint: Paint = _BARE) -> Path:
        segments = tuple(segment for arc in _arcs(ring) for segment in self._along(arc))
        return Path(_in_columns(ring[0].at), segments, paint, closed=True)

    def runs(self, layout: Layout, paint: Paint = _BARE) -> Iterator[Path]:
        """Each inner line once: of each piece, the stretches that it shares with later ones."""

        def is_uncut(arc: Ring) -> bool:
            side = arc[0].at, arc[1].at
            return layout.owners.get(side[::-1], (-1,))[0] > layout.owners[side][0]

        for ring in layout.rings:
            for uncut, stretch in groupby(_arcs(ring), is_uncut):
                if uncut:
                    arcs = list(stretch)
                    segments = tuple(segment for arc in arcs for segment in self._along(arc))
                    yield Path(_in_columns(arcs[0][0].at), segments, paint)

    def _along(self, arc: Ring) -> list[Segment]:
        if arc[0].mark >= TAB:
            return tabs.segments(self.tab((arc[0].at, arc[1].at), arc[0].mark))
        # A round vertex is the control of a parabola between the middles of its two sides.
        points = [_in_columns(vertex.at) for vertex in arc]
        segments: list[Segment] = [(_towards(points[0], points[1], 1 / 2),)] * (len(arc) > 2)
        for before, at, after in zip(points, points[1:], points[2:], strict=False):
            end = _towards(at, after, 1 / 2)
            segments.append((_towards(at, before, 1 / 6), _towards(at, after, 1 / 6), end))
        return [*segments, (points[-1],)]


def _arcs(ring: Ring) -> list[Ring]:
    """The ring from each sharp vertex to the next."""
    sharp = [index for index, vertex in enumerate(ring) if vertex.mark != ROUND]
    return [(*ring, ring[0])[start : (end or len(ring)) + 1] for start, end in around(sharp)]


@lru_cache(maxsize=1 << 14)
def _tab(saw: Saw, start: Dot, end: Dot, mark: int) -> list[Point]:
    edge = (start[0] + end[0]) * _SPREADS_EDGES + start[1] + end[1]
    way = 1 if (chance(saw.seed, edge, 0) < 0.5) != (mark == FLIPPED) else -1
    length, unit = math.dist(start, end), min(COLUMN, saw.row)
    size = min(unit, _LEAST_TAB * unit + (1 - _LEAST_TAB) * length)
    dx, dy = ((to - at) * size / length / COLUMN for at, to in zip(start, end, strict=True))
    wave, pace = _WAVE_HEIGHT * (saw.style == "wavy"), math.tau * size / length
    (x, y), points = _in_columns(start), []
    for along, up in tabs.profile(tabs.by_chance(saw.seed, edge), saw.style, length / size)[:-1]:
        rise = up * way + wave * math.sin(pace * along)
        points.append((x + along * dx - rise * dy, y + along * dy + rise * dx))
    return [*points, _in_columns(end)]


def _in_columns(dot: Dot) -> Point:
    return dot[0] / COLUMN, dot[1] / COLUMN


def _towards(start: Point, end: Point, share: float) -> Point:
    return (1 - share) * start[0] + share * end[0], (1 - share) * start[1] + share * end[1]
