"""A scene as PNG."""

import functools
import io

from PIL import Image, ImageDraw, ImageFont

from puzzlewright.media import scene as shapes
from puzzlewright.media.fonts import font_file
from puzzlewright.media.scene import Paint, Point, Scene

_PIXELS_A_UNIT_AT_LEAST = 6
_LARGEST_CANVAS = 4800
_CURVE_STEPS = 12
_ANCHORS = {"start": "ls", "middle": "ms", "end": "rs"}


def to_png(scene: Scene, longer_side: int = 1200) -> bytes:
    units = max(scene.width, scene.height)
    longer_side = min(max(longer_side, round(units * _PIXELS_A_UNIT_AT_LEAST)), _LARGEST_CANVAS)
    # Pillow draws without anti-aliasing, so draw large and scale down.
    oversampling = min(3, _LARGEST_CANVAS // longer_side)
    painter = _Painter(scene, longer_side * oversampling / units)
    for shape in scene.shapes:
        painter.paint(shape)
    encoded = io.BytesIO()
    painter.canvas.reduce(oversampling).save(encoded, "PNG")
    return encoded.getvalue()


class _Painter:
    def __init__(self, scene: Scene, scale: float) -> None:
        self.scene, self.scale = scene, scale
        size = max(1, round(scene.width * scale)), max(1, round(scene.height * scale))
        self.canvas = Image.new("RGB", size, shapes.PAPER)
        self.draw = ImageDraw.Draw(self.canvas)

    def at(self, x: float, y: float) -> Point:
        return (x - self.scene.left) * self.scale, (y - self.scene.top) * self.scale

    def thickness(self, paint: Paint) -> int:
        return max(1, round(paint.width * self.scale)) if paint.stroke else 0

    def paint(self, shape: shapes.Shape) -> None:
        match shape:
            case shapes.Rect(x, y, width, height, paint, radius):
                self.rounded(x, y, width, height, radius, paint)
            case shapes.Circle(x, y, radius, paint):
                self.rounded(x - radius, y - radius, 2 * radius, 2 * radius, radius, paint)
            case shapes.Path():
                self.path(shape)
            case shapes.Text(x, _, text, size, colour, bold, anchor):
                font = _font(max(1, round(size * self.scale)), bold)
                self.draw.text(self.at(x, shape.baseline), text, colour, font, _ANCHORS[anchor])
            case shapes.Image(x, y, width, height, jpeg):
                size_in_pixels = round(width * self.scale), round(height * self.scale)
                left, top = self.at(x, y)
                picture = Image.open(io.BytesIO(jpeg)).resize(size_in_pixels)
                self.canvas.paste(picture, (round(left), round(top)))

    def rounded(
        self, x: float, y: float, width: float, height: float, radius: float, paint: Paint
    ) -> None:
        # Pillow strokes inside the box, where SVG and PDF straddle its edge.
        grow = paint.width / 2 if paint.stroke else 0
        box = self.at(x - grow, y - grow), self.at(x + width + grow, y + height + grow)
        corner = (radius + grow) * self.scale
        self.draw.rounded_rectangle(box, corner, paint.fill, paint.stroke, self.thickness(paint))

    def path(self, path: shapes.Path) -> None:
        points = [self.at(*point) for point in _flattened(path)]
        if path.paint.fill and len(points) > 2:
            self.draw.polygon(points, path.paint.fill)
        if thickness := self.thickness(path.paint):
            points += points[:1] if path.closed else []
            self.draw.line(points, path.paint.stroke, thickness, joint="curve")
            for end in (points[0], points[-1]):
                self.draw.circle(end, (thickness - 1) / 2, path.paint.stroke)


def _flattened(path: shapes.Path) -> list[Point]:
    points = [path.start]
    for segment in path.segments:
        if len(segment) == 1:
            points.append(segment[0])
        else:
            curve = (points[-1], *segment)
            points += [_on_curve(curve, step / _CURVE_STEPS) for step in range(1, _CURVE_STEPS + 1)]
    return points


def _on_curve(curve: tuple[Point, ...], t: float) -> Point:
    weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
    return (
        sum(weight * x for weight, (x, _) in zip(weights, curve, strict=True)),
        sum(weight * y for weight, (_, y) in zip(weights, curve, strict=True)),
    )


@functools.lru_cache(maxsize=32)
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(bold), size)
