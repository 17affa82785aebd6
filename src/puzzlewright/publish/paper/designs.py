"""The typographic designs."""

from dataclasses import dataclass
from typing import Literal

from puzzlewright.publish.paper.lettering import (
    ROUNDED,
    SANS,
    SANS_BLACK,
    SERIF,
    SERIF_BOLD,
    SERIF_ITALIC,
    Face,
)


@dataclass(frozen=True)
class Design:
    display: Face
    """For titles and numbers."""
    text: Face
    aside: Face
    """For running heads, levels and references."""
    size: float
    """Of the text, in points. The other sizes follow from it."""
    centred: bool
    badge: Literal["square", "circle"] | None
    """What a puzzle's number stands in."""
    pip: Literal["square", "diamond", "star"]
    """What levels are counted in, and ornaments are made of."""


DESIGNS = {
    "modern": Design(SANS_BLACK, SANS, SANS, 11.5, centred=False, badge="square", pip="square"),
    "classic": Design(
        SERIF_BOLD, SERIF, SERIF_ITALIC, 12.5, centred=True, badge=None, pip="diamond"
    ),
    "children": Design(ROUNDED, SANS, ROUNDED, 13.5, centred=True, badge="circle", pip="star"),
}
