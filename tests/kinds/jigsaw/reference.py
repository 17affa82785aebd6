"""Plain checks that share nothing with the solver: they look only at the outlines."""

import math
import pathlib
import re
from xml.etree import ElementTree

import shapely

from puzzlewright.kinds.jigsaw import cut
from puzzlewright.media.scene import Paint, Path

STORED = pathlib.Path(__file__).with_name("shaped.txt").read_text(encoding="utf-8").split()
"""Shaped jigsaws as they were first written. Their meaning never changes."""


def svg_paths(file):
    paths = []
    for element in ElementTree.parse(file).iterfind(".//{*}path"):
        steps = []
        for numbers in re.findall(r"[MLC]([^A-Z]+)", element.get("d")):
            values = list(map(float, numbers.split()))
            steps.append(tuple(zip(values[::2], values[1::2], strict=True)))
        paths.append(Path(steps[0][0], tuple(steps[1:]), Paint(), element.get("d").endswith("Z")))
    return paths


def polygon(path, steps=8):
    return shapely.Polygon(points_along(path, steps))


def points_along(path, steps=8):
    """Sums are exact, so a curve gives the very same points in either direction."""
    points = [path.start]
    for segment in path.segments:
        if len(segment) == 3:
            controls = (points[-1], *segment)
            for t in (step / steps for step in range(1, steps)):
                weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
                points.append(
                    tuple(
                        math.fsum(w * p[axis] for w, p in zip(weights, controls, strict=True))
                        for axis in (0, 1)
                    )
                )
        points.append(segment[-1])
    return points


def contours(board, piece):
    """A piece's four sides as curves from 0,0; None for a flat one."""
    sides = []
    for side in range(4):
        points = cut.edge_points(board, piece, side)
        left, top = points[0]
        curve = tuple((round(x - left, 6), round(y - top, 6)) for x, y in points)
        sides.append(curve if len(curve) > 2 else None)
    return tuple(sides)


def finished_pictures(board):
    """Try every piece on every cell, and gather the pictures that differ."""
    (width, height), found = board.size, set()
    shapes = [contours(board, piece) for piece in board.pieces]

    def extend(placed):
        y, x = divmod(len(placed), width)
        if y == height:
            found.add(tuple(shapes[piece] for piece in placed))
        for piece in set(board.pieces) - set(placed):
            north, east, south, west = shapes[piece]
            if (
                north == (shapes[placed[-width]][2] if y else None)
                and west == (shapes[placed[-1]][1] if x else None)
                and (east is None) == (x == width - 1)
                and (south is None) == (y == height - 1)
            ):
                extend([*placed, piece])

    extend([])
    return found
