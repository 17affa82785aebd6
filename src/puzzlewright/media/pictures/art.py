"""The icon sets that hold the art, and an icon's contours as whole numbers.

Dailies and shipped levels are drawn from these contours, so the sets' versions are pinned and the
arithmetic here never changes.
"""

import logging
import threading
from functools import cache
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

Point = tuple[int, int]
Contour = tuple[Point, ...]

_PARTS_OF_A_UNIT = 64
_STEPS_A_CURVE = 8
_reading = threading.Lock()
"""fontTools unpacks a font as it is read, so threads take turns."""


class IconSet(NamedTuple):
    package: str
    font: str
    author: str
    licence: str


SETS = {
    "fa": IconSet("fonticon_fa6", "Font Awesome 6 Free-Solid-900.otf", "Font Awesome", "CC BY 4.0"),
    "mdi": IconSet(
        "fonticon_mdi7", "materialdesignicons-webfont.ttf", "Pictogrammers", "Apache-2.0"
    ),
}


def icon_set(icon: str) -> IconSet:
    """The set of an icon such as `fa:cat`."""
    return SETS[icon.partition(":")[0]]


@cache
def contours(icon: str) -> tuple[Contour, ...]:
    """Closed polygons, with y down and the box around them at 0,0. Ink is what they wind around."""
    from fontTools.pens.recordingPen import RecordingPen

    pen = RecordingPen()
    with _reading:
        _glyphs(icon_set(icon))[icon.partition(":")[2]].draw(pen)
    drawn: list[list[Point]] = []
    for verb, given in pen.value:
        points = [(round(x * _PARTS_OF_A_UNIT), round(-y * _PARTS_OF_A_UNIT)) for x, y in given]
        if verb == "moveTo":
            drawn.append(points)
        elif verb == "lineTo":
            drawn[-1] += points
        elif points:
            for curve in _quadratics(points) if verb == "qCurveTo" else [points]:
                drawn[-1] += _flattened([drawn[-1][-1], *curve])
    drawn = [contour for contour in drawn if len(set(contour)) > 2]
    left, top = (min(point[axis] for contour in drawn for point in contour) for axis in (0, 1))
    return tuple(tuple((x - left, y - top) for x, y in contour) for contour in drawn)


def font_file(icons: IconSet) -> Path:
    package = find_spec(icons.package)
    if not package or not package.origin:
        raise ModuleNotFoundError(f"No module named '{icons.package}'", name=icons.package)
    return Path(package.origin).parent / "fonts" / icons.font


@cache
def _glyphs(icons: IconSet) -> Any:
    from fontTools.ttLib import TTFont

    # One of the fonts has odd timestamps, which are nothing for a user to be warned of.
    log = logging.getLogger("fontTools.ttLib")
    level = log.level
    log.setLevel(logging.ERROR)
    try:
        return TTFont(font_file(icons)).getGlyphSet()
    finally:
        log.setLevel(level)


def _quadratics(points: list[Point]) -> list[list[Point]]:
    """TrueType leaves out the end of a curve where it is midway between two control points."""
    *controls, last = points
    ends = [((x + u) // 2, (y + v) // 2) for (x, y), (u, v) in pairwise(controls)]
    return [list(curve) for curve in zip(controls, [*ends, last], strict=True)]


def _flattened(curve: list[Point]) -> list[Point]:
    """Points along a Bézier curve after its start, by de Casteljau's rule."""
    along = []
    for step in range(1, _STEPS_A_CURVE + 1):
        points = curve
        while len(points) > 1:
            points = [
                (x + (u - x) * step // _STEPS_A_CURVE, y + (v - y) * step // _STEPS_A_CURVE)
                for (x, y), (u, v) in pairwise(points)
            ]
        along += points
    return along
