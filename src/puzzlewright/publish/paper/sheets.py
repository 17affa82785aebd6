"""Pages: their size and margins, the heading and the number."""

from dataclasses import dataclass

from puzzlewright.core.words import gettext
from puzzlewright.media.area import Area
from puzzlewright.publish.paper.pen import GREY, Pen

PAPERS = {"a4": (595.276, 841.89), "letter": (612.0, 792.0), "6x9": (432.0, 648.0)}
POINTS_A_MM = 72 / 25.4

_MARGIN = 40


@dataclass(frozen=True)
class Format:
    title: str
    paper: str
    per_page: int
    gutter: float
    """The points added to the margin at the binding."""
    large_print: bool
    name_line: bool
    cutouts: bool
    link: str | None

    @property
    def type_size(self) -> float:
        return 16 if self.large_print else 10


class Sheets:
    def __init__(self, form: Format) -> None:
        self.form = form
        self.pen = Pen(PAPERS[form.paper], form.title)
        self._number = 0

    def turn(self, heading: str, *, name_line: bool = False) -> Area:
        """Start a page, and return the room that is left on it."""
        if self._number:
            self.pen.end_page()
        self._number += 1
        pen, size, (width, height) = self.pen, self.form.type_size, PAPERS[self.form.paper]
        is_right_hand = self._number % 2 == 1
        left = _MARGIN + (self.form.gutter if is_right_hand else 0)
        room = width - 2 * _MARGIN - self.form.gutter
        right, baseline, foot = left + room, _MARGIN + size, height - _MARGIN
        pen.write(heading, left, baseline, size * 1.5, room * (0.5 if name_line else 1), bold=True)
        if name_line:
            pen.write(
                gettext("Name"), left + room * 0.66, baseline, size, room, anchor="end", colour=GREY
            )
            pen.rule(left + room * 0.67, right, baseline + 1)
        outer = right if is_right_hand else left
        pen.write(
            str(self._number), outer, foot, size, room, anchor="end" if is_right_hand else "start"
        )
        top = baseline + size
        return Area(left, top, room, foot - 2 * size - top)

    def paragraph(self, lines: list[str], area: Area, colour: str = GREY) -> Area:
        """Write lines at the top of an area, and return the rest of it."""
        size = self.form.type_size
        for line in lines:
            self.pen.write(line, area.x, area.y + size, size, area.width, colour=colour)
            area = below(area, size * 1.3)
        return area


def below(area: Area, height: float) -> Area:
    return Area(area.x, area.y + height, area.width, area.height - height)


def grid(area: Area, columns: int, rows: int, gap: float) -> list[Area]:
    width = (area.width - gap * (columns - 1)) / columns
    height = (area.height - gap * (rows - 1)) / rows
    return [
        Area(area.x + column * (width + gap), area.y + row * (height + gap), width, height)
        for row in range(rows)
        for column in range(columns)
    ]
