"""The lines that a cutter follows, in millimetres and in order."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

import shapely

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.words import gettext
from puzzlewright.media.curves import Curve, flatten_each
from puzzlewright.media.scene import Paint, Point, polyline
from puzzlewright.protocol.cutting import CuttingPattern

TOLERANCE_MM = 0.01
"""How far straight lines may stray from the curve that they stand for."""
GROWN_TOLERANCE_MM = 0.02
"""The same where a kerf is allowed for: still within a hairline, and a third fewer points."""
GAP_MM = 2.0
"""What is left of the sheet between spread parts."""
RIM_MM, PLAY_MM = 12.0, 0.25
"""The width of a tray's frame, and the room between it and the puzzle."""

Layer = Literal["cut", "border"]
Part = Sequence[tuple[Layer, Curve]]
"""Lines that stay together on a sheet. The last one surrounds the others."""


@dataclass(frozen=True)
class Plan:
    """One sheet."""

    width: float
    height: float
    layers: dict[Layer, list[Curve]]
    """In the order of cutting."""


def single_lines(pattern: CuttingPattern, scale: Point) -> Plan:
    """Each line once. The border comes last, so that the sheet holds the pieces until the end."""
    runs = [Curve.of(run).scaled(scale) for run in pattern.runs]
    return Plan(*_size(pattern, scale), {"cut": runs, "border": [_border(pattern, scale)]})


def outlines(pattern: CuttingPattern, scale: Point) -> Plan:
    pieces = [Curve.of(outline).scaled(scale) for outline in pattern.outlines.values()]
    return Plan(*_size(pattern, scale), {"cut": pieces})


def grown_pieces(pattern: CuttingPattern, scale: Point, kerf: float) -> Iterable[Part]:
    """Outlines grown by what the beam takes from each side."""
    curves = (Curve.of(outline).scaled(scale) for outline in pattern.outlines.values())
    for corners in flatten_each(curves, GROWN_TOLERANCE_MM):
        piece = shapely.Polygon(shapely.linearrings(corners))
        # A round join would double the points, and leave the piece no different.
        yield [("cut", _ring(piece.buffer(kerf / 2, join_style="mitre", mitre_limit=2)))]


def tray_parts(pattern: CuttingPattern, scale: Point, kerf: float) -> list[Part]:
    """A frame that the puzzle drops into, and a back of the same outline to glue it on."""
    puzzle = shapely.Polygon(_border(pattern, scale).flattened(TOLERANCE_MM))
    opening = _ring(puzzle.buffer(PLAY_MM - kerf / 2, join_style="mitre", mitre_limit=2))
    # Going out too far and coming back smooths over the puzzle's notches.
    smooth = puzzle.buffer(2 * RIM_MM + PLAY_MM, 32).buffer(kerf / 2 - RIM_MM, 32)
    edge = _ring(smooth.simplify(TOLERANCE_MM))
    return [[("cut", opening), ("border", edge)], [("border", edge)]]


def spread(
    parts: Iterable[Part], kerf: float, bed: Point | None, across: float, too_large: str
) -> list[Plan]:
    """Parts in rows, on as many beds as they need. With no bed, a row is about `across` long."""
    gap = GAP_MM + kerf
    most_wide, most_high = bed or (across, math.inf)
    sheets: list[list[Part]] = [[]]
    x = y = bottom = gap
    for part in parts:
        left, top, right, low = part[-1][1].bounds
        wide, high = right - left, low - top
        if bed:
            require_room((wide + 2 * gap, high + 2 * gap), bed, too_large)
        if x > gap and x + wide + gap > most_wide:
            x, y = gap, bottom
        if y + high + gap > most_high:
            sheets.append([])
            x = y = bottom = gap
        sheets[-1].append([(layer, line.moved((x - left, y - top))) for layer, line in part])
        x, bottom = x + wide + gap, max(bottom, y + high + gap)
    return [_sheet(placed, gap) for placed in sheets]


def require_room(size: Point, bed: Point, too_large: str) -> None:
    """`too_large` is the marked sentence that names what doesn't fit."""
    if any(round(side, 3) > room for side, room in zip(size, bed, strict=True)):
        raise InvalidInput(
            gettext(
                too_large,
                size=spell_size(*size),
                bed="x".join(f"{side:g}" for side in bed),
            )
        )


def spell_size(width: float, height: float) -> str:
    """In whole millimetres that are enough."""
    return "x".join(str(math.ceil(round(side, 3))) for side in (width, height))


def _sheet(parts: list[Part], margin: float) -> Plan:
    layers: dict[Layer, list[Curve]] = {}
    for part in parts:
        for layer, line in part:
            layers.setdefault(layer, []).append(line)
    _, _, rights, bottoms = zip(*(part[-1][1].bounds for part in parts), strict=True)
    return Plan(max(rights) + margin, max(bottoms) + margin, layers)


def _size(pattern: CuttingPattern, scale: Point) -> Point:
    return pattern.width * scale[0], pattern.height * scale[1]


def _border(pattern: CuttingPattern, scale: Point) -> Curve:
    corners = [(0, 0), (pattern.width, 0), (pattern.width, pattern.height), (0, pattern.height)]
    return Curve.of(pattern.border or polyline(corners, Paint(), closed=True)).scaled(scale)


def _ring(shape: shapely.Geometry) -> Curve:
    if not isinstance(shape, shapely.Polygon):
        return _ring(max(shapely.get_parts(shape), key=shapely.area))
    return Curve.polygon(shapely.get_coordinates(shape.exterior)[:-1])
