"""A scene as PNG."""

import functools
import io

from PIL import Image, ImageDraw, ImageFont

from puzzlewright.media import scene as shapes
from puzzlewright.media.curves import Curve, Points, flatten_each
from puzzlewright.media.fonts import font_file
from puzzlewright.media.scene import Paint, Point, Scene

_PIXELS_A_UNIT_AT_LEAST = 6
_LARGEST_CANVAS = 4800
_STRAY_PIXELS = 0.15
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
        curves = (Curve.of(shape) for shape in scene.shapes if isinstance(shape, shapes.Path))
        self.corners = (
            (corners - (scene.left, scene.top)) * scale
            for corners in flatten_each(curves, _STRAY_PIXELS / scale)
        )
        """Of each path in turn. They are worked out in batches."""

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
                self.path(shape, next(self.corners))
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

    def path(self, path: shapes.Path, corners: Points) -> None:
        """The corners are on the canvas."""
        points = corners.ravel().tolist()
        if path.paint.fill and len(corners) > 2:
            self.draw.polygon(points, path.paint.fill)
        if thickness := self.thickness(path.paint):
            points += points[:2] if path.closed else []
            self.draw.line(points, path.paint.stroke, thickness, joint="curve")
            for end in (points[:2], points[-2:]):
                self.draw.circle(end, (thickness - 1) / 2, path.paint.stroke)


@functools.lru_cache(maxsize=32)
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(bold), size)
