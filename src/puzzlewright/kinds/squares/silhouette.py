"""A tray from the silhouette in a picture."""

from PIL import Image, ImageChops, ImageOps, ImageStat

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.values import Size
from puzzlewright.core.words import gettext
from puzzlewright.kinds.squares.tray import CLOSED, OPEN, Tray
from puzzlewright.media.photo import Photo
from puzzlewright.media.pictures import Picture

_WORKING_SIDE = 256
_LEAST_CONTRAST = 16
_ENOUGH_COVER = 100
"""Out of 255. It is under half, so that thin points survive."""


class Silhouette:
    def __init__(self, figure: Image.Image, symmetric: bool) -> None:
        self._figure = figure.crop(figure.getbbox())
        self._symmetric = symmetric

    @classmethod
    def of_picture(cls, picture: Picture, symmetric: bool) -> "Silhouette":
        size = picture.size_within(Size(_WORKING_SIDE, _WORKING_SIDE), solid=True)
        cells = bytes(255 * cell for row in picture.mask(size, solid=True) for cell in row)
        return cls(Image.frombytes("L", size, cells), symmetric or picture.cover().symmetric)

    @classmethod
    def of_photo(cls, photo: Photo, symmetric: bool) -> "Silhouette":
        """What is opaque in it, or else what differs from the colour around its edge."""
        picture = (photo.opacity or photo.image).copy()
        picture.thumbnail((_WORKING_SIDE, _WORKING_SIDE), Image.Resampling.BOX)
        strength = picture if photo.opacity else _unlike_the_edge(picture)
        weakest, strongest = ImageStat.Stat(strength).extrema[0]
        if strongest - weakest < _LEAST_CONTRAST:
            raise InvalidInput(gettext("The picture is all one shade, so it has no silhouette."))
        threshold = _between_the_shades(strength.histogram())
        return cls(strength.point([255 * (value > threshold) for value in range(256)]), symmetric)

    def size_within(self, side: int) -> Size:
        longer = max(self._figure.size)
        return Size(*(max(1, (own * side + longer // 2) // longer) for own in self._figure.size))

    def tray(self, size: Size) -> Tray:
        """The cells that the figure mostly covers, less any empty margin."""
        cover = self._figure.resize(size, Image.Resampling.BOX)
        if self._symmetric:
            cover = ImageChops.add(cover, ImageOps.mirror(cover), scale=2)
        cover = cover.point([value >= _ENOUGH_COVER for value in range(256)])
        cover = cover.crop(cover.getbbox())
        cells = "".join(OPEN if value else CLOSED for value in cover.tobytes())
        starts = range(0, len(cells), cover.width)
        return Tray.from_rows([cells[start : start + cover.width] for start in starts])


def _unlike_the_edge(picture: Image.Image) -> Image.Image:
    edge = Image.new("L", picture.size, 255)
    edge.paste(0, (1, 1, max(1, picture.width - 1), max(1, picture.height - 1)))
    ground = tuple(ImageStat.Stat(picture, edge).median)
    red, green, blue = ImageChops.difference(
        picture, Image.new("RGB", picture.size, ground)
    ).split()
    return ImageChops.lighter(red, ImageChops.lighter(green, blue))


def _between_the_shades(histogram: list[int]) -> int:
    """Otsu's threshold: the cut that sets the two classes of pixel furthest apart."""
    pixels, total = sum(histogram), sum(value * count for value, count in enumerate(histogram))
    below = weight = 0
    spreads = []
    for value, count in enumerate(histogram):
        below, weight = below + count, weight + value * count
        spreads.append((total * below - weight * pixels) ** 2 // max(below * (pixels - below), 1))
    return spreads.index(max(spreads))
