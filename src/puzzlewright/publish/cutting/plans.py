"""The paths that a cutter follows, in millimetres and in order."""

import math
from dataclasses import dataclass, replace
from typing import Any

from puzzlewright.media.scene import Paint, Path, Point, Segment, polyline
from puzzlewright.protocol.cutting import CuttingPattern

TOLERANCE_MM = 0.01
"""How far straight lines may stray from the curve that they stand for."""
GAP_MM = 2.0
"""What is left of the sheet between spread pieces."""


@dataclass(frozen=True)
class Plan:
    width: float
    height: float
    paths: tuple[Path, ...]


def single_lines(pattern: CuttingPattern, scale: float) -> Plan:
    """Each line once. The border comes last, so that the sheet holds the pieces until the end."""
    width, height = pattern.width * scale, pattern.height * scale
    border = polyline([(0, 0), (width, 0), (width, height), (0, height)], Paint(), closed=True)
    return Plan(width, height, (*(_scaled(run, scale) for run in pattern.runs), border))


def outlines(pattern: CuttingPattern, scale: float) -> Plan:
    paths = tuple(_scaled(outline, scale) for outline in pattern.outlines.values())
    return Plan(pattern.width * scale, pattern.height * scale, paths)


def spread_outlines(pattern: CuttingPattern, scale: float, kerf: float) -> Plan:
    """Outlines grown by what the beam takes from each side, each in a box of its own."""
    import shapely

    grown = {
        cell: shapely.Polygon(flattened(_scaled(outline, scale))).buffer(kerf / 2, quad_segs=4)
        for cell, outline in pattern.outlines.items()
    }
    boxes = [shape.bounds for shape in grown.values()]
    across = max(right - left for left, _, right, _ in boxes) + kerf + GAP_MM
    down = max(bottom - top for _, top, _, bottom in boxes) + kerf + GAP_MM
    paths = []
    for (column, row), shape in grown.items():
        left, top, right, bottom = shape.bounds
        dx, dy = (
            (column + 0.5) * across - (left + right) / 2,
            (row + 0.5) * down - (top + bottom) / 2,
        )
        ring = shapely.get_coordinates(shape.exterior)[:-1].tolist()
        paths.append(polyline([(x + dx, y + dy) for x, y in ring], Paint(), closed=True))
    columns, rows = (max(indexes) + 1 for indexes in zip(*grown, strict=True))
    return Plan(columns * across, rows * down, tuple(paths))


def flattened(path: Path) -> list[Point]:
    points = [path.start]
    for segment in path.segments:
        points += segment if len(segment) == 1 else _along_curve(points[-1], *segment)
    return points


def _along_curve(*controls: Point) -> list[Point]:
    a, b, c, d = (complex(*point) for point in controls)
    # A chord strays by at most an eighth of the second derivative times the square of its step.
    bend = 6 * max(abs(a - 2 * b + c), abs(b - 2 * c + d))
    steps = max(1, math.ceil(math.sqrt(bend / (8 * TOLERANCE_MM))))
    shares = (step / steps for step in range(1, steps))
    inner = ((1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d for t in shares)
    return [*((point.real, point.imag) for point in inner), controls[-1]]


def _scaled(path: Path, scale: float) -> Path:
    def moved(segment: Segment) -> Any:
        return tuple((x * scale, y * scale) for x, y in segment)

    [start] = moved((path.start,))
    return replace(path, start=start, segments=tuple(map(moved, path.segments)))
