"""A booklet's settings once they are checked, and the measures that follow from them."""

from dataclasses import dataclass, replace
from functools import cached_property

from puzzlewright.media.area import Area
from puzzlewright.publish.paper.designs import Design
from puzzlewright.publish.paper.lettering import GREY, Face, Type
from puzzlewright.publish.paper.trim import INCH, MM, Trim, least_inner_margin

SMALLEST_TYPE, LARGE_TYPE, THINNEST_LINE = 7, 16, 0.75
GAP = 18

_USUAL_GUTTER = 6 * MM
_THUMB_ROOM = 0.3 * INCH
"""Added to the least inner margin, so that a pencil can reach the edge of a puzzle."""


@dataclass(frozen=True)
class Imprint:
    """The words of a book's first pages."""

    subtitle: str
    author: str
    publisher: str
    copyright: str
    isbn: str
    introduction: str


@dataclass(frozen=True)
class Format:
    title: str
    imprint: Imprint | None
    """None for loose sheets."""
    design: Design
    trim: Trim
    gutter: float | None
    """The points added to the margin at the binding."""
    press: bool
    large_print: bool
    name_line: bool
    cutouts: bool | None
    show_level: str
    instructions: str | None
    """The maker's own. None leaves them to the kinds."""
    first_page: int
    page_numbers: bool
    link: str | None
    font: Face | None = None
    """The maker's own, for what the design's faces lack."""

    @property
    def smallest_type(self) -> float:
        return LARGE_TYPE if self.large_print else SMALLEST_TYPE

    def inner_margin(self, pages: int) -> float:
        chosen = self.trim.margin + (_USUAL_GUTTER if self.gutter is None else self.gutter)
        if not self.press:
            return chosen
        least = least_inner_margin(pages)
        return least + _THUMB_ROOM if self.gutter is None else max(chosen, least + 1)

    def frame(self, inner_margin: float, *, right_hand: bool) -> Area:
        """All that may be printed on."""
        (width, height), margin = self.trim, self.trim.margin
        left = inner_margin if right_hand else margin
        return Area(left, margin, width - margin - inner_margin, height - 2 * margin)

    @cached_property
    def text(self) -> Type:
        return replace(self._type(self.design.text, 1), leading=1.45)

    @cached_property
    def small(self) -> Type:
        return self._type(self.design.text, 0.8)

    @cached_property
    def aside(self) -> Type:
        return replace(self._type(self.design.aside, 0.85), colour=GREY)

    def display(self, times: float) -> Type:
        """Headings, at so many times the size of the text."""
        return replace(self._type(self.design.display, times), leading=1.2)

    def _type(self, face: Face, times: float) -> Type:
        for_trim = min(1, 0.55 + 0.45 * min(self.trim) / (8.25 * INCH))
        size = self.design.size * for_trim * times * (for_trim if times > 2 else 1)
        # Under large print, headings must still stand out from the text.
        least = self.smallest_type * max(1, times) ** 0.5
        return Type(face, round(max(size, least), 1), spare=self.font)
