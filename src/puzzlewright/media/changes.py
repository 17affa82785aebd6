"""Pointing out what differs between two drawings."""

from dataclasses import replace

from puzzlewright.media.scene import Circle, Paint, Path, Rect, Scene

RING = "#0f8fe0"

_RINGS_TO_A_SIDE = 70


def with_changes_ringed(before: Scene, after: Scene) -> Scene:
    """The later scene, with a bright outline on each filled shape that the earlier one lacks."""
    old = set(before.shapes)
    ring = Paint(None, RING, max(after.width, after.height) / _RINGS_TO_A_SIDE)
    rings = [
        replace(shape, paint=ring)
        for shape in after.shapes
        if isinstance(shape, Rect | Circle | Path) and shape.paint.fill and shape not in old
    ]
    return replace(after, shapes=(*after.shapes, *rings))
