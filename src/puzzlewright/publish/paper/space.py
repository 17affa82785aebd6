"""The room that a puzzle will have, for making one that fills it."""

from collections.abc import Mapping
from typing import Any

from puzzlewright.media.area import Area
from puzzlewright.publish.paper import checked
from puzzlewright.publish.paper.form import LARGE_TYPE, SMALLEST_TYPE
from puzzlewright.publish.paper.puzzles import slots, usual_per_page
from puzzlewright.publish.paper.trim import MM, parse_trim

# Puzzles are made before pages are planned, and must not change with a design or a page count. So
# these are round figures of their own, in points, and tuning them changes what pack files make.
_BINDING = 12
_BOOK_FURNITURE, _SHEET_FURNITURE, _CAPTION = 48, 90, 32


def space_of(settings: Mapping[str, Any]) -> tuple[float, float, float] | None:
    """Its width, height and smallest type in millimetres, where a pack file gives the paper."""
    if "paper" not in settings:
        return None
    trim = parse_trim(settings["paper"])
    book = settings.get("book", not (settings.get("name_line") or settings.get("copies")))
    large_print = settings.get("large_print", False)
    usual = usual_per_page(book=book, large_print=large_print)
    width = trim.width - 2 * trim.margin - _BINDING
    height = trim.height - 2 * trim.margin - (_BOOK_FURNITURE if book else _SHEET_FURNITURE)
    per_page = checked.per_page(settings.get("per_page")) or min(usual, settings.get("count", 1))
    slot = slots(Area(0, 0, width, height), max(per_page, 1))[0]
    lettering = LARGE_TYPE if large_print else SMALLEST_TYPE
    return slot.width / MM, max(slot.height - _CAPTION, _CAPTION) / MM, lettering / MM
