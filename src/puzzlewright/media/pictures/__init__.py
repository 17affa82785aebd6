"""A library of named pictures of everyday things, for nonograms, trays, mazes and jigsaws.

The art is in icon sets that are installed as dependencies. `things.py` has our choice of it.
"""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.values import Credits, Mask, Size
from puzzlewright.core.words import gettext
from puzzlewright.media.pictures import art, things

if TYPE_CHECKING:
    from shapely import MultiPolygon, Polygon

    from puzzlewright.media.pictures.raster import Cover

TOPICS = tuple({**things.BY_TOPIC, **things.ALSO})

_ENOUGH_COVER = 50
_ALIKE_IN_SPELLING = 0.75


@dataclass(frozen=True)
class Picture:
    name: str
    title: str
    """In English, and marked for `gettext`."""
    topic: str
    icon: str
    paints: tuple[str, ...] = ()
    """The colours that suit it, as `things.py` describes."""

    @property
    def credits(self) -> Credits:
        """The title, with the author and licence that must go wherever the art does."""
        icons = art.icon_set(self.icon)
        return Credits(self.title, icons.author, icons.licence)

    def outline(self) -> "MultiPolygon":
        """As drawn, in parts and with holes. It starts at 0,0, y is down, the longer side is 1."""
        from puzzlewright.media.pictures import geometry

        return geometry.outline(art.contours(self.icon))

    def silhouette(self) -> "Polygon":
        """One piece with no holes, placed as the outline is."""
        from puzzlewright.media.pictures import geometry

        return geometry.silhouette(self.outline())

    def cover(self) -> "Cover":
        """How much of each cell it covers, on any grid."""
        return _cover(self, False)

    def size_within(self, room: Size, *, solid: bool = False) -> Size:
        """The largest grid in this room that keeps the picture's proportions."""
        width, height = _cover(self, solid).size
        if width * room.height > height * room.width:
            return Size(room.width, max(1, (height * room.width + width // 2) // width))
        return Size(max(1, (width * room.height + height // 2) // height), room.height)

    def mask(self, size: Size, *, solid: bool = False, percent: int = _ENOUGH_COVER) -> Mask:
        """The cells with this much ink, when the outline or `solid` silhouette fills the grid.

        A symmetric picture gives a symmetric mask. Thin parts may come adrift on a coarse grid.
        """
        percents = _cover(self, solid).percents(size)
        return tuple(map(tuple, (percents >= percent).tolist()))


@lru_cache(maxsize=8)
def _cover(of: Picture, solid: bool) -> "Cover":
    from puzzlewright.media.pictures import geometry, raster

    ink = (
        geometry.polygon_pixels(of.silhouette()) if solid else raster.pixels(art.contours(of.icon))
    )
    return raster.Cover(ink)


def spelled(typed: str) -> str:
    """A name as the library spells it: `Teddy bear` is `teddy-bear`."""
    return re.sub(r"[\s_-]+", "-", typed.strip().lower().replace("'", ""))


def _meant(typed: str) -> str:
    name = spelled(typed)
    return things.OTHER_NAMES.get(name, name)


@cache
def _library() -> dict[str, Picture]:
    library = {}
    for topic, members in things.BY_TOPIC.items():
        for title, choices in members.items():
            icon, *paints = choices.split()
            library[spelled(title)] = Picture(spelled(title), title, topic, icon, tuple(paints))
    return library


def names(topic: str | None = None) -> tuple[str, ...]:
    """Every picture's name, or those of one topic."""
    if topic is None:
        return tuple(_library())
    if (key := _meant(topic)) not in TOPICS:
        raise InvalidInput(
            gettext(
                "There is no topic {topic}. Choose from {choices}.",
                topic=quoted(topic),
                choices=", ".join(TOPICS),
            )
        )
    return (*map(spelled, things.BY_TOPIC.get(key, ())), *things.ALSO.get(key, "").split())


def subject(typed: str) -> tuple[str, ...]:
    """The names of a topic, or of one thing."""
    return names(typed) if _meant(typed) in TOPICS else (picture(typed, "subject", TOPICS).name,)


def find(name: str) -> Picture | None:
    return _library().get(_meant(name))


def picture(name: str, setting: str = "shape", also: tuple[str, ...] = ()) -> Picture:
    """The picture of this name. The error blames a setting, which may `also` take other names."""
    if found := find(name):
        return found
    raise unknown(name, setting, also)


def unknown(name: str, setting: str, also: tuple[str, ...] = ()) -> InvalidInput:
    import difflib

    values = {"setting": setting, "name": quoted(name)}
    known = [*also, *_library()]
    if nearest := difflib.get_close_matches(spelled(name)[:50], known, 1, _ALIKE_IN_SPELLING):
        return InvalidInput(
            gettext(
                "`{setting}` can't be {name}. Did you mean '{word}'?", word=nearest[0], **values
            )
        )
    return InvalidInput(
        gettext("`{setting}` can't be {name}. The command 'pictures' lists the names.", **values)
    )
