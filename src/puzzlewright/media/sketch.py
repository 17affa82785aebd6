"""A drawing in characters, for the terminal. It must still make sense with its colours removed."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, NamedTuple


class Glyph(NamedTuple):
    """A run of characters, with `#rrggbb` colours or else the terminal's own."""

    text: str
    colour: str | None = None
    background: str | None = None


Sketch = list[list[Glyph]]


class Deferred(Sequence[list[Glyph]]):
    """A costly sketch, which is drawn only if someone looks at it."""

    def __init__(self, draw: Callable[[], Sketch]) -> None:
        self._draw = draw

    @cached_property
    def _rows(self) -> Sketch:
        return self._draw()

    def __getitem__(self, index: Any) -> Any:
        return self._rows[index]

    def __len__(self) -> int:
        return len(self._rows)


def plain(sketch: Sequence[list[Glyph]]) -> str:
    return "\n".join("".join(glyph.text for glyph in row).rstrip() for row in sketch)
