"""A scene as SVG."""

import base64
from html import escape

from puzzlewright.media.scene import Circle, Image, Paint, Path, Rect, Scene, Shape, Text

_LONGER_SIDE_PIXELS = 480


def to_svg(scene: Scene, title: str = "", *, stretch: bool = False) -> str:
    """With `stretch` it has no size of its own, and fills whatever shows it."""
    scale = max(_LONGER_SIDE_PIXELS / max(scene.width, scene.height), 4)
    box = _numbers(scene.left, scene.top, scene.width, scene.height)
    size = f'width="{scene.width * scale:.0f}" height="{scene.height * scale:.0f}"'
    if stretch:
        size = 'preserveAspectRatio="none"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" {size} '
        'font-family="Roboto,Helvetica,Arial,sans-serif" text-rendering="geometricPrecision" '
        'stroke-linecap="round" stroke-linejoin="round">'
        + (f"<title>{escape(title)}</title>" if title else "")
        + "".join(map(_element, scene.shapes))
        + "</svg>"
    )


def path_data(path: Path) -> str:
    """The `d` attribute for a path."""
    steps = [
        ("L" if len(segment) == 1 else "C") + " ".join(_numbers(*point) for point in segment)
        for segment in path.segments
    ]
    return f"M{_numbers(*path.start)}{''.join(steps)}{'Z' if path.closed else ''}"


def _numbers(*values: float) -> str:
    return " ".join(f"{round(value, 3) + 0:.10g}" for value in values)


def _measures(**values: float) -> str:
    return " ".join(f'{name}="{_numbers(value)}"' for name, value in values.items())


def _paint(paint: Paint) -> str:
    fill = f'fill="{paint.fill or "none"}"'
    if paint.stroke is None:
        return fill
    return f'{fill} stroke="{paint.stroke}" stroke-width="{_numbers(paint.width)}"'


def _element(shape: Shape) -> str:
    match shape:
        case Rect(x, y, width, height, paint, radius):
            corner = f" {_measures(rx=radius)}" if radius else ""
            box = _measures(x=x, y=y, width=width, height=height)
            return f"<rect {box}{corner} {_paint(paint)}/>"
        case Circle(x, y, radius, paint):
            return f"<circle {_measures(cx=x, cy=y, r=radius)} {_paint(paint)}/>"
        case Path():
            return f'<path d="{path_data(shape)}" {_paint(shape.paint)}/>'
        case Text(x, _, text, size, colour, bold, anchor):
            weight = ' font-weight="bold"' if bold else ""
            return (
                f'<text {_measures(x=x, y=shape.baseline)} font-size="{_numbers(size)}" '
                f'text-anchor="{anchor}" fill="{colour}"{weight}>{escape(text)}</text>'
            )
        case Image(x, y, width, height, jpeg):
            return (
                f"<image {_measures(x=x, y=y, width=width, height=height)} "
                'preserveAspectRatio="none" '
                f'href="data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"/>'
            )
