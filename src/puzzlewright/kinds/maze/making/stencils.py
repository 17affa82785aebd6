"""The outline of a new maze, from a picture's name, a typed mask, a word or an image."""

import functools
from dataclasses import dataclass

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps, ImageStat

from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.masks import read_mask
from puzzlewright.core.values import Mask, Size, one_line
from puzzlewright.core.words import gettext
from puzzlewright.kinds.maze.grids import OUTSIDE, Grid
from puzzlewright.media import pictures
from puzzlewright.media.fonts import font_file
from puzzlewright.media.photo import Photo

LONGEST_WORD = 40

_DETAIL = 400
"""Pixels along the longer side of a picture."""
_SAMPLES = 5
"""Pixels across a corridor. It is odd, so that one lies at the middle of a square."""
_TYPE_SIZE, _CAPITAL_HEIGHT, _FATTENING, _LETTER_GAP, _LINE_GAP = 140, 108, 4, 18, 20
_LEAST_CONTRAST = 24


@dataclass(frozen=True, eq=False)
class Stencil:
    ink: Image.Image
    """White where the maze goes."""
    typed: bool = False
    """Whether each pixel is a cell of a typed mask."""
    capital: int = 0
    """The height of a letter in pixels, if it is a word."""

    @functools.cached_property
    def area(self) -> float:
        return ImageStat.Stat(self.ink).sum[0] / 255

    @functools.cached_property
    def diameter(self) -> float:
        """Of the circle about its middle that holds all the ink."""
        import numpy as np

        rows, columns = np.nonzero(np.asarray(self.ink))
        across, down = abs(2 * columns + 1 - self.ink.width), abs(2 * rows + 1 - self.ink.height)
        return float(np.hypot(across + 1, down + 1).max())

    def reach(self, round_grid: bool) -> tuple[float, float]:
        """The width and height, in pixels, that a grid must cover."""
        return (self.diameter, self.diameter) if round_grid else self.ink.size

    def scale(self, grid: Grid) -> float:
        """Corridors to a pixel, at the largest that fits."""
        (width, height), (wide, high) = grid.extent, self.reach(grid.name == "round")
        return min(width / wide, height / high)

    def inked(self, grid: Grid) -> bytearray:
        """The cells that are mostly ink, when it is as large as fits in the middle of the grid."""
        room = [round(length * _SAMPLES) for length in grid.extent]
        scale = self.scale(grid) * _SAMPLES
        size = [max(1, round(length * scale)) for length in self.ink.size]
        canvas = Image.new("L", (room[0], room[1]))
        corner = (room[0] - size[0]) // 2, (room[1] - size[1]) // 2
        canvas.paste(self.ink.resize((size[0], size[1]), Image.Resampling.BOX), corner)
        cover = canvas.filter(ImageFilter.BoxBlur(_SAMPLES // 2)).tobytes()
        inked = bytearray(
            cover[int(y * _SAMPLES) * room[0] + int(x * _SAMPLES)] >= 120 for x, y in grid.centres
        )
        return inked if self.typed else _without_spurs(grid, inked)


def _without_spurs(grid: Grid, inked: bytearray) -> bytearray:
    """A cell that hangs on by one side makes an edge ragged, and a row of triangles a saw."""
    return bytearray(
        here and sum(other != OUTSIDE and inked[other] for other in neighbours) != 1
        for here, neighbours in zip(inked, grid.around, strict=True)
    )


def of_shape(shape: str, size: Size | None) -> Stencil:
    if pictures.spelled(shape) == "circle":
        return _circle()
    if not pictures.find(shape) and (rows := read_mask(shape, size)):
        return _of_mask(rows)
    return _of_picture(pictures.picture(shape, also=("circle",)))


@functools.cache
def _circle() -> Stencil:
    ink = Image.new("L", (_DETAIL, _DETAIL))
    ImageDraw.Draw(ink).ellipse((0, 0, _DETAIL - 1, _DETAIL - 1), 255)
    return Stencil(ink)


@functools.lru_cache(maxsize=4)
def _of_mask(rows: Mask) -> Stencil:
    return Stencil(_image(rows), typed=True)


@functools.lru_cache(maxsize=4)
def _of_picture(picture: pictures.Picture) -> Stencil:
    return Stencil(_image(picture.mask(picture.size_within(Size(_DETAIL, _DETAIL)))))


@functools.lru_cache(maxsize=4)
def of_word(typed: str) -> Stencil:
    """Heavy capitals, set a little apart, with a line for each word."""
    words = one_line(typed).upper().split()
    if not 0 < len("".join(words)) <= LONGEST_WORD:
        raise InvalidInput(gettext("`word` takes from 1 to {most} letters.", most=LONGEST_WORD))
    font = ImageFont.truetype(font_file(bold=True).with_name("Roboto-Black.ttf"), _TYPE_SIZE)
    lines = [_side_by_side([_letter(letter, font) for letter in word]) for word in words]
    height = sum(line.height + _LINE_GAP for line in lines) - _LINE_GAP
    ink, top = Image.new("L", (max(line.width for line in lines), height)), 0
    for line in lines:
        ink.paste(line, ((ink.width - line.width) // 2, top))
        top += line.height + _LINE_GAP
    return Stencil(ink, capital=_CAPITAL_HEIGHT)


def _letter(letter: str, font: ImageFont.FreeTypeFont) -> Image.Image:
    """Cropped at its sides only, so that letters keep their common baseline."""

    def drawn(text: str) -> Image.Image:
        ink = Image.new("L", (2 * _TYPE_SIZE, 2 * _TYPE_SIZE))
        place = _TYPE_SIZE, 1.4 * _TYPE_SIZE
        ImageDraw.Draw(ink).text(place, text, 255, font, "ms", stroke_width=_FATTENING)
        return ink

    ink = drawn(letter)
    if not (box := ink.getbbox()) or ink == drawn("\uffff"):
        raise InvalidInput(
            gettext(
                "`word` has {letter}, which the typeface lacks. It has Latin, Greek and Cyrillic.",
                letter=quoted(letter),
            )
        )
    return ink.crop((box[0], 0, box[2], ink.height))


def _side_by_side(letters: list[Image.Image]) -> Image.Image:
    width = sum(letter.width + _LETTER_GAP for letter in letters)
    ink, left = Image.new("L", (width, letters[0].height)), 0
    for letter in letters:
        ink.paste(letter, (left, 0))
        left += letter.width + _LETTER_GAP
    return ink.crop(ink.getbbox())


@functools.lru_cache(maxsize=2)
def of_photo(photo: Photo) -> Stencil:
    """What is opaque, or else what differs from the edge's colour. A line drawing is filled."""
    from_opacity = photo.opacity and ImageStat.Stat(photo.opacity).mean[0] < 240
    strength = _shrunk(photo.opacity) if photo.opacity and from_opacity else _contrast(photo.image)
    if (strongest := ImageStat.Stat(strength).extrema[0][1]) < _LEAST_CONTRAST:
        raise InvalidInput(
            gettext("The picture has no silhouette. Use a shape on a plain or clear background.")
        )
    ink = strength.point(lambda value: 255 * (4 * value > strongest))
    ink = ink.crop(ink.getbbox())
    flooded = ImageOps.expand(ink, 1)
    ImageDraw.floodfill(flooded, (0, 0), 128)
    filled = ImageOps.crop(flooded, 1).point(lambda value: 255 * (value != 128))
    drawn, solid = Stencil(ink), Stencil(filled)
    return solid if solid.area > 2.5 * drawn.area else drawn


def _contrast(image: Image.Image) -> Image.Image:
    image = _shrunk(image)
    edge = Image.new("L", image.size)
    ImageDraw.Draw(edge).rectangle((0, 0, image.width - 1, image.height - 1), outline=255)
    background = Image.new("RGB", image.size, tuple(ImageStat.Stat(image, edge).median))
    return functools.reduce(ImageChops.lighter, ImageChops.difference(image, background).split())


def _shrunk(image: Image.Image) -> Image.Image:
    return image.reduce(max(1, max(image.size) // (2 * _DETAIL)))


def _image(rows: Mask) -> Image.Image:
    pixels = bytes(255 * cell for row in rows for cell in row)
    return Image.frombytes("L", (len(rows[0]), len(rows)), pixels)
