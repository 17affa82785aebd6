"""A shaped jigsaw for the cutter, and the measuring of its necks."""

import math

import shapely

from puzzlewright.kinds.jigsaw import tabs
from puzzlewright.kinds.jigsaw.board import Board
from puzzlewright.kinds.jigsaw.shaped.curves import Saw
from puzzlewright.kinds.jigsaw.shaped.layout import COLUMN, TAB, Layout, plain_ring
from puzzlewright.media.curves import Curve
from puzzlewright.media.scene import Path
from puzzlewright.protocol.cutting import CuttingPattern

_TOLERANCE = 0.002
_NECK_STEP = 0.97


def pattern(board: Board, layout: Layout) -> CuttingPattern:
    saw = Saw(board.style, board.seed, layout.row)
    outlines = dict(enumerate(map(saw.outline, layout.rings)))
    tabbed = (saw.tab(side, mark) for side, (_, mark) in layout.owners.items() if mark >= TAB)
    neck = min(map(tabs.neck, tabbed), default=1)
    for piece, ring in enumerate(layout.rings):
        if ring != plain_ring(layout.homes[piece], board.size, layout.row):
            shape = polygon(outlines[piece])
            while neck > _TOLERANCE and snaps(shape, neck):
                neck *= _NECK_STEP
    return CuttingPattern(
        board.size.width,
        board.size.height * layout.row / COLUMN,
        tuple(saw.runs(layout)),
        outlines,
        neck,
        saw.outline(layout.border),
        board.margins,
    )


def polygon(outline: Path) -> shapely.Polygon:
    return shapely.Polygon(shapely.linearrings(Curve.of(outline).flattened(_TOLERANCE)))


def snaps(shape: shapely.Polygon, neck: float) -> bool:
    """Whether it has a neck thinner than this."""
    return math.isclose(shape.area, 0) or not _is_whole(shape.buffer(-neck / 2, quad_segs=4))


def _is_whole(shape: shapely.Geometry) -> bool:
    return isinstance(shape, shapely.Polygon) and not shape.is_empty
