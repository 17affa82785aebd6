"""Drawing planned pages as PDF.

Everything is written in the page's own points, with no transforms, so the sizes of type and lines
in the file are those on the paper.
"""

import io
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from puzzlewright.core.progress import counted
from puzzlewright.core.words import language_code, marked
from puzzlewright.media.scene import INK, Image, Paint, Rect, Shape, Text
from puzzlewright.publish.paper.blocks import SHIFTS, Block, Code, Figure, Words, marks_of
from puzzlewright.publish.paper.form import THINNEST_LINE, Format
from puzzlewright.publish.paper.lettering import BLACK, SANS, SANS_BOLD, Type, font_of
from puzzlewright.publish.paper.outlines import View, operators


def draw(form: Format, pages: Sequence[Block]) -> bytes:
    file = io.BytesIO()
    # The usual first font is Helvetica, which printers reject because it isn't embedded.
    canvas = Canvas(
        file,
        form.trim,
        pageCompression=1,
        invariant=True,
        initialFontName=font_of(SANS).fontName,  # type: ignore[arg-type]
        lang=language_code(),
    )
    canvas.setTitle(form.title)
    canvas.setAuthor(form.imprint.author if form.imprint else "")
    canvas.setCreator("puzzlewright")
    canvas.setSubject("")
    pen = _Pen(canvas, form)
    for page in counted(pages, len(pages), marked("Drawing pages")):
        pen.page(page)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


class _Pen:
    def __init__(self, canvas: Canvas, form: Format) -> None:
        self._canvas, self._form = canvas, form

    def page(self, page: Block) -> None:
        self._canvas.setLineCap(1)
        self._canvas.setLineJoin(1)
        for mark, x, y in marks_of(page):
            view = View(x, self._form.trim.height - y, 1)
            match mark:
                case Words():
                    self._words(mark, view)
                case Figure():
                    self._figure(mark, view)
                case Code():
                    self._code(mark, view)
                case _:
                    self._shapes([mark], view)

    def _colour(self, colour: str, *, stroke: bool = False) -> None:
        """Greys take black ink alone, which keeps fine lines sharp. For a press, all is grey."""
        red, green, blue = (part / 255 for part in bytes.fromhex(colour.replace(INK, BLACK)[1:]))
        if self._form.press or red == green == blue:
            parts, operator = [0.299 * red + 0.587 * green + 0.114 * blue], "g"
        else:
            parts, operator = [red, green, blue], "rg"
        numbers = " ".join(f"{part:.3f}" for part in parts)
        self._canvas.addLiteral(f"{numbers} {operator.upper() if stroke else operator}")

    def _words(self, words: Words, view: View) -> None:
        type_ = words.type
        x, y = view.point(words.x, words.baseline)
        x -= type_.width(words.text) * SHIFTS[words.align]
        self._colour(type_.colour)
        for face, run in type_.runs(words.text):
            self._canvas.setFont(font_of(face).fontName, type_.size)
            self._canvas.drawString(x, y, run)
            x += font_of(face).stringWidth(run, type_.size)

    def _figure(self, figure: Figure, view: View) -> None:
        scene, scale = figure.drawing.make(), figure.scale
        origin = view.point(figure.x - scene.left * scale, figure.y - scene.top * scale)
        self._shapes(scene.shapes, View(*origin, scale))

    def _shapes(self, shapes: Sequence[Shape], view: View) -> None:
        for paint, run in groupby(shapes, lambda shape: getattr(shape, "paint", None)):
            outlines = []
            for shape in run:
                if isinstance(shape, Text):
                    face, size = SANS_BOLD if shape.bold else SANS, shape.size * view.scale
                    type_ = Type(face, size, shape.colour, spare=self._form.font)
                    words = Words(shape.text, type_, shape.x, shape.baseline, shape.anchor)
                    self._words(words, view)
                elif isinstance(shape, Image):
                    self._image(shape, view)
                else:
                    outlines.append(operators(shape, view))
            if paint:
                self._paint(outlines, replace(paint, width=paint.width * view.scale))

    def _paint(self, outlines: list[str], paint: Paint) -> None:
        if paint.stroke:
            self._colour(paint.stroke, stroke=True)
            self._canvas.setLineWidth(round(max(paint.width, THINNEST_LINE), 2))
        if paint.fill:
            self._colour(paint.fill)
            operator = "B" if paint.stroke else "f"
            self._canvas.addLiteral("\n".join(f"{outline} {operator}" for outline in outlines))
        elif paint.stroke:
            self._canvas.addLiteral("\n".join([*outlines, "S"]))

    def _image(self, image: Image, view: View) -> None:
        jpeg = _in_greys(image.jpeg) if self._form.press else image.jpeg
        corner = view.point(image.x, image.y + image.height)
        size = image.width * view.scale, image.height * view.scale
        self._canvas.drawImage(ImageReader(io.BytesIO(jpeg)), *corner, *size)

    def _code(self, code: Code, view: View) -> None:
        left, top = view.point(code.x, code.y)
        modules, paint, bars = View(left, top, code.side / len(code.matrix)), Paint(BLACK), []
        for row, cells in enumerate(code.matrix):
            column = 0
            for dark, run in groupby(cells):
                length = len(list(run))
                if dark:
                    bars.append(operators(Rect(column, row, length, 1, paint), modules))
                column += length
        self._paint([" ".join(bars)], paint)
        if not self._form.press:
            self._canvas.linkURL(code.address, (left, top - code.side, left + code.side, top))


def _in_greys(jpeg: bytes) -> bytes:
    from PIL import Image as Pictures

    file = io.BytesIO()
    Pictures.open(io.BytesIO(jpeg)).convert("L").save(file, "JPEG", quality=92)
    return file.getvalue()
