"""What would print too small. A plan collects it, to be refused or warned of all at once."""

from collections.abc import Sequence

from puzzlewright.core.words import decimal, gettext, marked, ngettext
from puzzlewright.publish.paper.blocks import Drawing
from puzzlewright.publish.paper.form import THINNEST_LINE, Format
from puzzlewright.publish.paper.items import ranges

FEWER_A_PAGE = marked("Set `per_page=1`.")
NO_CUTOUTS = marked("Turn `cutouts` off, or choose larger `paper`.")
LARGER_PAPER = marked("Choose larger `paper`, or puzzles of a smaller `size`.")

_FINEST_LINE = THINNEST_LINE * 0.7
"""Where even a drawing's boldest line is thinner, raising them all would clog it."""


def least_scale(form: Format, drawings: Sequence[Drawing]) -> float:
    """The smallest at which these can be printed."""
    for_lines = (_FINEST_LINE / one.boldest_line for one in drawings if one.boldest_line)
    return max([*for_lines, *(one.scale_for_type(form.smallest_type) for one in drawings)])


def safe_scale(form: Format, drawings: Sequence[Drawing]) -> float:
    """The smallest to draw them at. A hair more than the least keeps rounding from going under."""
    return least_scale(form, drawings) * 1.001


class Faults:
    def __init__(self, form: Format) -> None:
        self._form = form
        self._small_type: dict[str, list[tuple[int, float]]] = {}
        self._fine_lines: dict[str, list[int]] = {}
        self.without_code: list[int] = []
        """The puzzles that are too long for a QR code."""

    def check(self, number: int, drawings: Sequence[Drawing], scale: float, cure: str) -> None:
        sizes = [one.smallest_text * scale for one in drawings if one.smallest_text]
        if sizes and min(sizes) < self._form.smallest_type:
            self._small_type.setdefault(cure, []).append((number, min(sizes)))
        elif scale < least_scale(self._form, drawings):
            self._fine_lines.setdefault(cure, []).append(number)

    def sentences(self) -> list[str]:
        small = [
            ngettext(
                "Puzzle {numbers} has type of {size} pt, under the least of {least} pt. {cure}",
                "Puzzles {numbers} have type down to {size} pt, under the least of {least} pt. "
                "{cure}",
                len(dict(found)),
                numbers=ranges(list(dict(found))),
                size=decimal(int(min(size for _, size in found) * 10) / 10, ".1f"),
                least=self._form.smallest_type,
                cure=gettext(cure),
            )
            for cure, found in self._small_type.items()
        ]
        fine = [
            ngettext(
                "Puzzle {numbers} is too fine to draw with lines of {least} pt. {cure}",
                "Puzzles {numbers} are too fine to draw with lines of {least} pt. {cure}",
                len(set(numbers)),
                numbers=ranges(numbers),
                least=decimal(THINNEST_LINE),
                cure=gettext(cure),
            )
            for cure, numbers in self._fine_lines.items()
        ]
        return small + fine
