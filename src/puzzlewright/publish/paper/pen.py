"""Drawing on PDF pages. Lengths are points, from the top left of the page."""

import functools
import io
import warnings
from itertools import groupby
from typing import Literal

from reportlab.lib.utils import ImageReader, simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from puzzlewright.core.errors import quoted
from puzzlewright.core.words import gettext
from puzzlewright.media import scene as shapes
from puzzlewright.media.area import Area
from puzzlewright.media.fonts import font_file
from puzzlewright.media.scene import Paint, Scene

BLACK, GREY = "#000000", "#555555"

Anchor = Literal["start", "middle", "end"]

_SHIFTS = {"start": 0, "middle": 0.5, "end": 1}


@functools.cache
def _font(bold: bool) -> TTFont:
    font = TTFont(font_file(bold).stem, str(font_file(bold)))
    pdfmetrics.registerFont(font)
    return font


def text_width(text: str, size: float, bold: bool = False) -> float:
    return _font(bold).stringWidth(text, size)


def wrapped(text: str, size: float, width: float) -> list[str]:
    return list(simpleSplit(text, _font(False).fontName, size, width))


class Pen:
    def __init__(self, page_size: tuple[float, float], title: str) -> None:
        self._file = io.BytesIO()
        self._height = page_size[1]
        # The usual first font is Helvetica, which printers reject because it isn't embedded.
        self._canvas = Canvas(
            self._file,
            page_size,
            pageCompression=1,
            invariant=True,
            initialFontName=_font(False).fontName,  # type: ignore[arg-type]
        )
        self._canvas.setTitle(title)
        self._canvas.setCreator("puzzlewright")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")

    def end_page(self) -> None:
        self._canvas.showPage()

    def pdf(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def write(
        self,
        text: str,
        x: float,
        baseline: float,
        size: float,
        room: float,
        *,
        bold: bool = False,
        colour: str = BLACK,
        anchor: Anchor = "start",
    ) -> None:
        """One line, made smaller if it would not fit its room."""
        if any(ord(char) not in _font(bold).face.charToGlyph for char in text):
            warnings.warn(
                gettext("The booklet's font lacks some letters of {text}.", text=quoted(text)),
                stacklevel=1,
            )
        size *= min(1, room / max(text_width(text, size, bold), 1))
        self._canvas.setFont(_font(bold).fontName, size)
        self._canvas.setFillColor(colour)
        left = x - text_width(text, size, bold) * _SHIFTS[anchor]
        self._canvas.drawString(left, self._height - baseline, text)

    def rule(self, left: float, right: float, y: float) -> None:
        self._canvas.setLineWidth(0.5)
        self._canvas.setStrokeColor(GREY)
        self._canvas.line(left, self._height - y, right, self._height - y)

    def qr_code(self, matrix: tuple[bytearray, ...], area: Area, address: str) -> None:
        module, top = area.width / len(matrix), self._height - area.y
        path = self._canvas.beginPath()
        for row, modules in enumerate(matrix):
            column = 0
            for dark, run in groupby(modules):
                length = len(list(run))
                if dark:
                    path.rect(
                        area.x + column * module, top - row * module, length * module, -module
                    )
                column += length
        self._canvas.setFillColor(BLACK)
        self._canvas.drawPath(path, stroke=0, fill=1)
        self._canvas.linkURL(address, (area.x, top - area.height, area.x + area.width, top))

    def scene(self, scene: Scene, x: float, y: float, scale: float) -> None:
        canvas = self._canvas
        canvas.saveState()
        canvas.transform(scale, 0, 0, -scale, x, self._height - y)
        canvas.translate(-scene.left, -scene.top)
        canvas.setLineCap(1)
        canvas.setLineJoin(1)
        inked = Paint()
        for shape in scene.shapes:
            if isinstance(shape, shapes.Text | shapes.Image):
                self._upright(shape)
                continue
            if shape.paint != inked:
                self._ink(inked := shape.paint)
            self._outline(shape)
        canvas.restoreState()

    def _ink(self, paint: Paint) -> None:
        if paint.fill:
            self._canvas.setFillColor(paint.fill)
        if paint.stroke:
            self._canvas.setStrokeColor(paint.stroke)
            self._canvas.setLineWidth(paint.width)

    def _outline(self, shape: shapes.Rect | shapes.Circle | shapes.Path) -> None:
        path = self._canvas.beginPath()
        match shape:
            case shapes.Rect(x, y, width, height, _, 0):
                path.rect(x, y, width, height)
            case shapes.Rect(x, y, width, height, _, radius):
                path.roundRect(x, y, width, height, radius)
            case shapes.Circle(x, y, radius):
                path.circle(x, y, radius)
            case shapes.Path(start, segments, _, closed):
                path.moveTo(*start)
                for segment in segments:
                    if len(segment) == 1:
                        path.lineTo(*segment[0])
                    else:
                        path.curveTo(*segment[0], *segment[1], *segment[2])
                if closed:
                    path.close()
        self._canvas.drawPath(path, stroke=bool(shape.paint.stroke), fill=bool(shape.paint.fill))

    def _upright(self, shape: shapes.Text | shapes.Image) -> None:
        """The scene is drawn upside down, so these are turned back."""
        canvas = self._canvas
        canvas.saveState()
        canvas.scale(1, -1)
        if isinstance(shape, shapes.Image):
            image = ImageReader(io.BytesIO(shape.jpeg))
            canvas.drawImage(image, shape.x, -shape.y - shape.height, shape.width, shape.height)
        else:
            width = text_width(shape.text, shape.size, shape.bold)
            canvas.setFont(_font(shape.bold).fontName, shape.size)
            canvas.setFillColor(shape.colour)
            canvas.drawString(shape.x - width * _SHIFTS[shape.anchor], -shape.baseline, shape.text)
        canvas.restoreState()
