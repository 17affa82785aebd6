"""Dividing a shape into bare pieces, each being what lies nearest to its *site*.

Well inside the shape, sites stay at the middles of the grid's cells, and so the pieces are the
cells. Near the border and the whimsies they are *free*. Those move to the middles of their pieces a
few times (Lloyd's method), which evens out the sizes and turns the lines to meet curves squarely.
"""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from numpy.lib.stride_tricks import sliding_window_view
from shapely import Polygon

from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Size
from puzzlewright.kinds.jigsaw.shaped.layout import (
    COLUMN,
    Dot,
    Side,
    around,
    loop_of,
    plain_ring,
    without_twins,
)

Face = tuple[Dot, ...]
"""A piece before it has tabs, clockwise."""

# Lengths are in pieces, and so are areas.
_SETTLED_MARGIN = 0.45
_SHORTEST_SIDE, _SNAP = 0.36, 0.15
_SCRAP = 0.42
_SHAKE_REACH, _FIRST_SHAKE, _HARDEST_SHAKE = 1.2, 0.1, 0.3
_RELAXINGS, _MOST_SHAKES = 6, 16
_GRID_SLACK = 0.15


class Division(NamedTuple):
    """All but the plain pieces."""

    faces: list[Face]
    figures: list[Face]
    faults: list[Dot]
    """Where no proper face came out."""


class Sites:
    def __init__(
        self, shape: Polygon, figures: list[Polygon], size: Size, row: int, pieces: int, rng: Rng
    ) -> None:
        self.figures, self.rng = figures, rng
        self.cell = np.array((COLUMN, row))
        self.piece = math.sqrt(COLUMN * row)
        self.region = Polygon(shape.exterior, [figure.exterior for figure in figures])
        shapely.prepare(self.region)
        self.reach = shapely.box(*-3 * self.cell, *(np.array(size) + 3) * self.cell)

        corners = np.stack(np.meshgrid(range(size.width), range(size.height)), axis=-1) * self.cell
        frame = self.cell * size
        margin = _SETTLED_MARGIN * self.cell
        roomy = _boxes((corners - margin).clip(0), np.minimum(corners + self.cell + margin, frame))
        settled = shapely.covers(self.region, roomy)
        if settled.all():
            # A plain rectangle needs one free site, or all of them if its grid misses the count.
            settled[:] = abs(size.area - pieces) <= _GRID_SLACK * pieces
            settled[0, 0] = False
        self.deep = _with_all_neighbours(settled)
        """The cells that no free site can reach."""
        self.plain = [plain_ring((x, y), size, row) for y, x in np.argwhere(self.deep).tolist()]
        middles = corners + self.cell / 2
        self.still = middles[settled & ~self.deep]
        self.guards = middles[self.deep & ~_with_all_neighbours(self.deep)]

        room = self.region.area / self.cell.prod() - settled.sum()
        # Free pieces stay near a cell's size, but a tiny jigsaw may need one more for its count.
        most = 1.3 * room + (not settled.any())
        count = np.clip(pieces - len(figures) - settled.sum(), 0.75 * room, most)
        cells = _boxes(corners[~settled], corners[~settled] + self.cell)
        self.free = self._scattered(cells[shapely.intersects(self.region, cells)], round(count))
        for _ in range(_RELAXINGS):
            self._relax()
        self.rests, self.shakes = self.free.copy(), np.zeros(len(self.free))

    @property
    def stuck(self) -> bool:
        """Whether some fault keeps coming back."""
        return bool(self.shakes.max() >= _MOST_SHAKES)

    def divide(self) -> Division:
        noded = shapely.union(
            shapely.MultiLineString(self._sides()), self.region.boundary, grid_size=1
        )
        parts = shapely.get_parts(shapely.polygonize([noded]))
        spots = shapely.get_coordinates(shapely.point_on_surface(parts))
        inside = shapely.contains_xy(self.region, spots)
        columns, rows = (spots[inside] // self.cell).astype(int).T
        faces, faults = self._without_scraps(parts[inside][~self.deep[rows, columns]])
        figures = []
        for figure in self.figures:
            within = parts[shapely.contains_xy(figure, spots)]
            figures.append(_united(list(map(_face, within))))
            if not figures[-1] or len(within) == 1:
                faults.append(_face(figure)[0])
        return Division(faces, figures, faults)

    def shake(self, faults: Sequence[Dot]) -> None:
        """Move some free sites near each fault, the harder the more often it comes back."""
        chosen = set()
        for fault in faults:
            distances = np.hypot(*(self.free - fault).T)
            near = np.argsort(distances)[: 1 + (distances < _SHAKE_REACH * self.piece).sum()]
            chosen |= {near[0], self.rng.choice(near.tolist())}
        for site in sorted(chosen):
            self.shakes[site] += 1
            reach = min(_HARDEST_SHAKE, _FIRST_SHAKE * math.sqrt(self.shakes[site]))
            self.free[site] = self.rests[site] + self._jolt(reach)

    def _jolt(self, reach: float) -> np.ndarray:
        return np.array([(2 * self.rng.fraction() - 1) * reach * self.piece for _ in "xy"])

    def _scattered(self, cells: np.ndarray, count: int) -> np.ndarray:
        """Sites in the cells that hold most of the region."""
        parts = shapely.intersection(cells, self.region)
        parts = parts[np.argsort(-shapely.area(parts), kind="stable")]
        spots = np.resize(shapely.get_coordinates(shapely.centroid(parts)), (max(1, count), 2))
        return np.array([spot + self._jolt(0.03) for spot in spots])

    def _territories(self) -> np.ndarray:
        """What lies nearest to each free site, and then to each still one."""
        sites = shapely.multipoints(np.concatenate((self.free, self.still, self.guards)))
        diagram = shapely.voronoi_polygons(sites, extend_to=self.reach, ordered=True)
        return shapely.get_parts(diagram)[: len(self.free) + len(self.still)]

    def _relax(self) -> None:
        boxes = self._territories()[: len(self.free)]
        parts = shapely.intersection(boxes, self.region)
        some = shapely.area(parts) > 0
        self.free[some] = shapely.get_coordinates(shapely.centroid(parts[some]))

    def _sides(self) -> list[Side]:
        """The lines between sites, with those too short for a tab shrunk to a crossing."""
        points, owners = shapely.get_coordinates(self._territories(), return_index=True)
        crossings = (points / self.cell).round() * self.cell
        inside = shapely.contains_xy(self.region, points)
        snapped = inside & (np.hypot(*(points - crossings).T) < _SNAP * self.piece)
        whole = np.where(snapped[:, None], crossings, points.round(3).round()).astype(int)
        dots: list[Dot] = list(map(tuple, whole.tolist()))
        inner = {dots[index] for index in np.flatnonzero(inside)}
        on_grid = {dots[index] for index in np.flatnonzero(snapped)}
        sides = {_ordered(dots[i], dots[i + 1]) for i in np.flatnonzero(np.diff(owners) == 0)}
        moved: dict[Dot, Dot] = {}
        for length, a, b in sorted((math.dist(a, b), a, b) for a, b in sides):
            if (
                0 < length < _SHORTEST_SIDE * self.piece
                and {a, b} <= inner
                and not moved.keys() & {a, b}
            ):
                middle = (a[0] + b[0]) // 2, (a[1] + b[1]) // 2
                moved[a] = moved[b] = a if a in on_grid else b if b in on_grid else middle
        sides = {_ordered(moved.get(a, a), moved.get(b, b)) for a, b in sides}
        return sorted((a, b) for a, b in sides if a != b)

    def _without_scraps(self, parts: np.ndarray) -> tuple[list[Face], list[Dot]]:
        """Each scrap joins the neighbour with which it shares the most. Also gives the faults."""
        faces = dict(enumerate(map(_face, parts)))
        areas = (shapely.area(parts) / self.piece**2).tolist()
        faults = [
            faces[int(index)][0] for index in np.flatnonzero(shapely.get_num_interior_rings(parts))
        ]
        owners = {side: index for index, face in faces.items() for side in around(face)}
        for index in sorted(faces, key=areas.__getitem__):
            if areas[index] >= _SCRAP:
                continue
            shared: Counter[int] = Counter()
            for start, end in around(faces[index]):
                if (other := owners.get((end, start))) is not None:
                    shared[other] += round(math.dist(start, end))
            for other, _ in shared.most_common():
                if union := _united([faces[index], faces[other]]):
                    owners |= dict.fromkeys(around(faces.pop(index)), other)
                    faces[other] = union
                    areas[other] += areas[index]
                    break
        return list(faces.values()), faults


def _boxes(starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    return np.asarray(shapely.box(starts[..., 0], starts[..., 1], ends[..., 0], ends[..., 1]))


def _with_all_neighbours(cells: np.ndarray) -> np.ndarray:
    windows = sliding_window_view(np.pad(cells, 1, constant_values=True), (3, 3))
    return np.asarray(windows.all(axis=(2, 3)))


def _face(part: Polygon) -> Face:
    dots = list(map(tuple, shapely.get_coordinates(part.exterior)[1:].astype(int).tolist()))
    return loop_of(list(around(dots if part.exterior.is_ccw else dots[::-1])))


def _united(faces: Sequence[Face]) -> Face:
    return loop_of(without_twins(side for face in faces for side in around(face)))


def _ordered(a: Dot, b: Dot) -> Side:
    return (a, b) if a < b else (b, a)
