"""A plan as SVG or DXF."""

import io
import math
from collections.abc import Iterator
from html import escape

from puzzlewright.media.curves import Curve
from puzzlewright.publish.cutting.plans import TOLERANCE_MM, Layer, Plan

HAIRLINE_MM = 0.025

_SVG_COLOURS: dict[Layer, str] = {"cut": "#ff0000", "border": "#0000ff"}
_DXF_COLOURS: dict[Layer, int] = {"cut": 1, "border": 5}
_SVG_STEPS = {1: "L%.3f %.3f", 3: "C%.3f %.3f %.3f %.3f %.3f %.3f"}
_DXF_ENTITIES = "  2\nENTITIES\n"


def to_svg(plan: Plan, title: str) -> Iterator[str]:
    """Hairlines with no fill, which cutters' software takes to mean a cut."""
    width, height = (f"{round(side, 3):.10g}" for side in (plan.width, plan.height))
    yield (
        '<?xml version="1.0" encoding="UTF-8"?>\n<svg xmlns="http://www.w3.org/2000/svg" '
        'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" '
        f'width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}">\n'
        f"<title>{escape(title)}</title>\n"
    )
    for layer, lines in plan.layers.items():
        paint = f'fill="none" stroke="{_SVG_COLOURS[layer]}" stroke-width="{HAIRLINE_MM}"'
        paths = (f'<path d="{_path_data(line)}" {paint}/>\n' for line in lines)
        if len(plan.layers) == 1:
            yield from paths
        else:
            yield f'<g id="{layer}" inkscape:groupmode="layer" inkscape:label="{layer}">\n'
            yield from paths
            yield "</g>\n"
    yield "</svg>\n"


def _path_data(line: Curve) -> str:
    template = "M%.3f %.3f" + line.orders.decode().translate(_SVG_STEPS) + "Z" * line.closed
    return template % tuple(line.points.ravel().tolist())


def to_dxf(plan: Plan, credit: str) -> Iterator[str]:
    """Polylines, since many cutters read no splines.

    ezdxf writes all but their vertices, on each of which it would spend ten times as long.
    """
    from ezdxf import units
    from ezdxf.filemanagement import new

    drawing = new("R2010", units=units.MM)
    if credit:
        drawing.header.custom_vars.append("Credit", credit)
    space = drawing.modelspace()
    space.reset_extents((0, 0, 0), (plan.width, plan.height, 0))
    space.reset_limits((0, 0), (plan.width, plan.height))
    # ezdxf copies those to the header only where no corner is the origin.
    drawing.header["$EXTMIN"], drawing.header["$EXTMAX"] = space.dxf.extmin, space.dxf.extmax
    drawing.set_modelspace_vport(1.1 * plan.height, (plan.width / 2, plan.height / 2))
    entities = []
    for layer, lines in plan.layers.items():
        drawing.layers.add(layer.upper(), color=_DXF_COLOURS[layer], lineweight=0)
        entities += [(drawing.entitydb.next_handle(), layer, line) for line in lines]
    stream = io.StringIO()
    drawing.write(stream)
    head, tail = stream.getvalue().split(_DXF_ENTITIES)
    yield head + _DXF_ENTITIES
    for handle, layer, line in entities:
        # In DXF, y grows upwards.
        points = line.flattened(TOLERANCE_MM) * (1, -1) + (0, plan.height)
        if line.closed and math.dist(points[0], points[-1]) < TOLERANCE_MM:
            points = points[:-1]
        yield (
            f"  0\nLWPOLYLINE\n  5\n{handle}\n330\n{space.layout_key}\n100\nAcDbEntity\n"
            f"  8\n{layer.upper()}\n 62\n{_DXF_COLOURS[layer]}\n"
            f"100\nAcDbPolyline\n 90\n{len(points)}\n 70\n{line.closed:d}\n"
        )
        yield " 10\n%.4f\n 20\n%.4f\n" * len(points) % tuple(points.ravel().tolist())
    yield tail
