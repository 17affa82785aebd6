"""Mazes as pictures: dark walls and light rooms, on a lattice."""

from typing import TYPE_CHECKING

from puzzlewright.kinds.maze.board import LARGEST, Board
from puzzlewright.kinds.maze.formats.plan import FLOOR, GOAL, START, WALL, Plan
from puzzlewright.media.photo import Photo
from puzzlewright.protocol import Found

if TYPE_CHECKING:
    from numpy import ndarray

_FEWEST_MARKS = 5
_MOST_CHANGES = 2 * LARGEST + 3
_TINT = 80
"""By how much green must lead to mark the start, and red to mark a goal."""
_SLIP, _LEAST_PITCH, _EDGES_IN_PLACE = 1.1, 7, 0.8
"""In a resized picture: the pixels by which an edge may be out, and the share that are no more."""


def read(photo: Photo) -> Found[Board] | None:
    import numpy as np

    pixels = np.asarray(photo.image)
    red, green, blue = (pixels[..., band].astype(np.int16) for band in range(3))
    starts, goals = green - np.maximum(red, blue) > _TINT, red - np.maximum(green, blue) > _TINT
    walls = (np.asarray(photo.image.convert("L")) < 128) & ~starts & ~goals
    if not walls.any():
        return None
    ys, xs = np.flatnonzero(walls.any(axis=1)), np.flatnonzero(walls.any(axis=0))
    box = slice(ys[0], ys[-1] + 1), slice(xs[0], xs[-1] + 1)
    if (walls[1:] != walls[:-1]).any(axis=1).sum() > _MOST_CHANGES:
        return None
    marks = np.select(
        [walls, starts, goals],
        [np.uint8(ord(mark)) for mark in (WALL, START, GOAL)],
        np.uint8(ord(FLOOR)),
    )
    if found := _found(_plan(marks[box]).thinned()):
        return found
    rows, columns = _middles(walls[box]), _middles(walls[box].T)
    if rows and columns and (plan := _plan(marks[box][np.ix_(rows, columns)])).is_lattice():
        return _found(plan)
    return None


def _plan(marks: "ndarray") -> Plan:
    return Plan([row.tobytes().decode() for row in marks])


def _middles(walls: "ndarray") -> list[int]:
    """The middle row of each wall and room, where resizing has left no whole pixels to a pitch."""
    import numpy as np

    solid = walls.mean(axis=1) >= 0.5
    first, last = int(np.argmax(solid)), len(solid) - int(np.argmax(solid[::-1]))
    walls, thickness = walls[first:last], int(np.argmin(solid[first:]))
    edges = (walls[1:] != walls[:-1]).sum(axis=1)
    span, places = len(walls) - thickness, np.arange(1, len(walls))
    for rooms in range(2, min(span // _LEAST_PITCH, LARGEST) + 1 if thickness else 0):
        pitch = span / rooms
        # Smoothing rounds the corners, and more so the larger they are.
        slip = max(_SLIP, pitch / 10)
        in_place = (places + slip) % pitch <= 2 * slip
        in_place |= (places - thickness + slip) % pitch <= 2 * slip
        if edges[in_place].sum() >= _EDGES_IN_PLACE * edges.sum():
            return [first + int((thickness + band * pitch) / 2) for band in range(2 * rooms + 1)]
    return []


def _found(plan: Plan) -> Found[Board] | None:
    if not all(_FEWEST_MARKS <= side <= _MOST_CHANGES for side in (plan.width, plan.height)):
        return None
    if len(plan.find(START)) > 1 or not (ends := plan.ends()):
        return None
    return Found(plan.board(*ends)) if plan.is_lattice() or plan.is_corridors() else None
