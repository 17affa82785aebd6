"""A drawing in characters, for the terminal. It must still make sense with its colours removed."""

from typing import NamedTuple


class Glyph(NamedTuple):
    """A run of characters, with `#rrggbb` colours or else the terminal's own."""

    text: str
    colour: str | None = None
    background: str | None = None


Sketch = list[list[Glyph]]


def plain(sketch: Sketch) -> str:
    return "\n".join("".join(glyph.text for glyph in row).rstrip() for row in sketch)
