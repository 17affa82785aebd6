"""Mazes as pictures: dark walls and light rooms, on a lattice."""

from puzzlewright.kinds.maze.board import LARGEST, Board
from puzzlewright.kinds.maze.formats.plan import FLOOR, GOAL, START, WALL, Plan
from puzzlewright.media.photo import Photo
from puzzlewright.protocol import Found

_FEWEST_MARKS = 5
_MOST_CHANGES = 2 * LARGEST + 3
_TINT = 80
"""By how much green must lead to mark the start, and red to mark a goal."""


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
    plan = Plan([row.tobytes().decode() for row in marks[box]]).thinned()
    if (
        not _FEWEST_MARKS
        <= min(plan.width, plan.height)
        <= max(plan.width, plan.height)
        <= _MOST_CHANGES
    ):
        return None
    if len(plan.find(START)) > 1 or not (ends := plan.ends()):
        return None
    return Found(plan.board(*ends)) if plan.is_lattice() or plan.is_corridors() else None
