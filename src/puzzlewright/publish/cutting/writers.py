"""A plan as SVG or DXF."""

import io
import math
from html import escape

from puzzlewright.media.svg import path_data
from puzzlewright.publish.cutting.plans import TOLERANCE_MM, Plan, flattened

_LAYER = "CUT"
_RED = 1


def to_svg(plan: Plan, title: str) -> str:
    """Thin red lines with no fill, which most cutters' software takes to mean a cut."""
    width, height = (f"{round(side, 3):.10g}" for side in (plan.width, plan.height))
    paths = "".join(
        f'<path d="{path_data(path)}" fill="none" stroke="#ff0000" stroke-width="0.1"/>\n'
        for path in plan.paths
    )
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" '
        f'viewBox="0 0 {width} {height}">\n<title>{escape(title)}</title>\n{paths}</svg>\n'
    )


def to_dxf(plan: Plan) -> str:
    """Polylines, since many cutters read no splines. In DXF, y grows upwards."""
    from ezdxf import units
    from ezdxf.filemanagement import new

    drawing = new("R2010", units=units.MM)
    drawing.layers.add(_LAYER, color=_RED)
    space = drawing.modelspace()
    for path in plan.paths:
        points = flattened(path)
        if path.closed and math.dist(points[0], points[-1]) < TOLERANCE_MM:
            points.pop()
        line = space.add_lwpolyline([], close=path.closed, dxfattribs={"layer": _LAYER})
        # Appending points one by one would copy the whole line each time.
        line.lwpoints.set([(round(x, 4), round(plan.height - y, 4), 0, 0, 0) for x, y in points])
    stream = io.StringIO()
    drawing.write(stream)
    return stream.getvalue()
