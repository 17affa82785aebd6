"""Giving bare pieces their tabs and curves, and finding the pieces that would disappoint."""

import cmath
import math
import statistics
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

import shapely

from puzzlewright.kinds.jigsaw import tabs
from puzzlewright.kinds.jigsaw.carving.sites import Division, Face
from puzzlewright.kinds.jigsaw.shaped.curves import Saw
from puzzlewright.kinds.jigsaw.shaped.layout import (
    COLUMN,
    CORNER,
    FLIPPED,
    ROUND,
    TAB,
    Dot,
    Ring,
    Side,
    Vertex,
    around,
    from_a_corner,
    without_twins,
)
from puzzlewright.kinds.jigsaw.shaped.pattern import polygon, snaps

# Lengths are in the shorter side of a cell.
_SHORTEST_TABBED = 0.46
_TAB_CLEARANCE = 0.135
_BARE_NECK, _TAB_NECK = 0.115, 0.092
_LONGEST_PIECE = 2.7
_SHARPEST_TIP = 3
"""How many half necks a tip may reach past where it is a neck wide: a point of 39 degrees."""
_SMALLEST, _LARGEST = 0.36, 2.2
"""Of the median area."""
_GENTLEST_CORNER, _MOST_ROUNDING = math.radians(65), 16

Marks = dict[Side, int]
"""The sides that have a tab, each with its twin."""


class Finisher:
    """Most pieces outlast a shake, so what is found about each is remembered."""

    def __init__(self, saw: Saw, plain: Sequence[Ring]) -> None:
        self.saw, self.plain = saw, plain
        self.unit = min(COLUMN, saw.row)
        tabbed = ((a.at, b.at) for ring in plain for a, b in around(ring) if a.mark == TAB)
        self.promised = {side[::-1] for side in without_twins(tabbed)}
        """The sides that face a plain piece, and so must have its tab."""
        self.is_sturdy = cache(self._is_sturdy)
        self.knob = cache(self._knob)
        self.area = cache(self._area)

    def finish(self, division: Division) -> tuple[list[Ring], list[Dot]]:
        """Every piece's ring, which is of use only if there are no faults, and the faults."""
        faces, figures, faults = division
        if faults or not faces or not all(faces):
            return [], faults or [(0, 0)]
        owners = {side: face for face in faces for side in around(face)}
        marks = self._tabs(owners)
        rings = _rings([*faces, *figures], marks, self.promised)
        areas = list(map(self.area, rings))
        median = statistics.median(areas + [self.saw.row / COLUMN] * len(self.plain))
        faulty = {
            face
            for face, area in zip([*faces, *figures], areas, strict=True)
            if area < _SMALLEST * median
            or (face not in figures and (area > _LARGEST * median or not self.is_sturdy(face)))
        }
        faulty.update(self._loose(faces, owners, marks))
        unmet = [side[0] for side in self.promised if side not in owners]
        return [*self.plain, *rings], sorted([*map(_middle, faulty), *unmet])

    def _tabs(self, owners: dict[Side, Face]) -> Marks:
        """A tab on each side with room for one, turned about if that keeps it clear of all else."""
        sides = [side for side in owners if side[0] < side[1] or side[::-1] not in owners]
        sides.sort(key=lambda side: (side not in self.promised, -math.dist(*side), side))
        offers = [
            (index, mark)
            for index, side in enumerate(sides)
            for mark in (TAB, FLIPPED)
            if side in self.promised
            or (side[::-1] in owners and math.dist(*side) >= _SHORTEST_TABBED * self.unit)
        ]
        if not offers:
            return {}
        knobs = [self.knob(sides[index], mark) for index, mark in offers]
        lines = shapely.linestrings(sides)
        clearance = _TAB_CLEARANCE * self.unit
        near_lines = shapely.STRtree(lines).query(knobs, "dwithin", clearance).T.tolist()
        barred = {offer for offer, line in near_lines if line != offers[offer][0]}
        rivals = defaultdict(list)
        for offer, rival in shapely.STRtree(knobs).query(knobs, "dwithin", clearance).T.tolist():
            rivals[offer].append(rival)
        marks: Marks = {}
        for offer, (index, mark) in enumerate(offers):
            side, usable = sides[index], offer not in barred and not knobs[offer].is_empty
            if side not in marks and (usable or side in self.promised):
                marks[side] = marks[side[::-1]] = mark
                barred.update(rivals[offer])
        return marks

    def _knob(self, side: Side, mark: int) -> shapely.LineString:
        """A tab from neck to neck, or nothing if that is too thin."""
        points = self.saw.tab(side, mark)
        if tabs.neck(points) * COLUMN < 1.06 * _TAB_NECK * self.unit:
            return shapely.LineString()
        return shapely.LineString([(x * COLUMN, y * COLUMN) for x, y in tabs.knob(points)])

    def _is_sturdy(self, face: Face) -> bool:
        """Whether it is compact, with no thin neck and no spike."""
        shape, radius = shapely.Polygon(face), _BARE_NECK * self.unit / 2
        left, top, right, bottom = shape.bounds
        return (
            max(right - left, bottom - top) <= _LONGEST_PIECE * max(COLUMN, self.saw.row)
            and not snaps(shape, 2 * radius)
            and shape.buffer(-radius, 4).buffer(_SHARPEST_TIP * radius, 4).contains(shape)
        )

    def _area(self, ring: Ring) -> float:
        """With its tabs; 0 if they cross a line or leave a thin neck."""
        shape = polygon(self.saw.outline(ring))
        sound = shape.is_valid and not snaps(shape, _TAB_NECK * self.unit / COLUMN)
        return shape.area if sound else 0

    def _loose(self, faces: list[Face], owners: dict[Side, Face], marks: Marks) -> Iterator[Face]:
        """Those held by one tab where they could have two, and those not locked to the rest."""
        plain: Face = ()
        locks: defaultdict[Face, set[Face]] = defaultdict(set)
        for face in faces:
            twins = [side[::-1] for side in around(face)]
            held = [owners.get(twin, plain) for twin in twins if twin in marks]
            if len(held) < min(2, len({owners[twin] for twin in twins if twin in owners})):
                yield face
            for other in held:
                locks[face].add(other)
                locks[other].add(face)
        groups, left = [], {*faces, plain}
        for first in faces:
            if first in left:
                groups.append(reached := [first])
                left.remove(first)
                for face in reached:
                    reached += locks[face] & left
                    left -= locks[face]
        for group in sorted(groups, key=len)[:-1]:
            yield from (face for face in group if face != plain)


def _rings(faces: list[Face], marks: Marks, promised: set[Side]) -> list[Ring]:
    """The faces with their tabs, and rounded off where they follow a curve."""
    joined: defaultdict[Dot, set[Dot]] = defaultdict(set)
    for face in faces:
        for start, end in around(face):
            joined[start].add(end)
            joined[end].add(start)
    sharp = {dot for side in (*marks, *promised) for dot in side}
    rounded = {dot for dot, ends in joined.items() if dot not in sharp and _is_gentle(dot, ends)}

    def vertex(side: Side) -> Vertex:
        return Vertex(side[0], marks.get(side, ROUND if side[0] in rounded else CORNER))

    return [from_a_corner(list(map(vertex, around(face)))) for face in faces]


def _is_gentle(dot: Dot, ends: set[Dot]) -> bool:
    """Whether it is a slight bend in one line, which rounding off would hardly move."""
    if len(ends) != 2:
        return False
    before, after = (complex(*end) - complex(*dot) for end in sorted(ends))
    turn = abs(cmath.phase(-after / before))
    return turn < _GENTLEST_CORNER and turn * min(abs(before), abs(after)) < _MOST_ROUNDING


def _middle(face: Face) -> Dot:
    middle = shapely.Polygon(face).centroid
    return round(middle.x), round(middle.y)
