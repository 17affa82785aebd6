"""Pictures and words as `data:` backgrounds."""

import base64
import unicodedata
from urllib.parse import quote

from puzzlewright.core.values import one_line
from puzzlewright.media.scene import INK, Scene, Text
from puzzlewright.media.svg import to_svg

_LINE_SPACING = 1.35


def picture(scene: Scene) -> str:
    """A CSS image that fills its element."""
    # Percent-escapes compress far better than Base64.
    escaped = quote(to_svg(scene, stretch=True).replace('"', "'"), safe=" =',.-")
    return f'url("data:image/svg+xml,{escaped}")'


def secret_picture(scene: Scene) -> str:
    """The same, with its words out of sight of anyone who only glances at the source."""
    encoded = base64.b64encode(to_svg(scene, stretch=True).encode()).decode()
    return f"url(data:image/svg+xml;base64,{encoded})"


def lettering(text: str, width: float, size: float, colour: str = INK) -> Scene:
    """Centred lines, as tall as they need to be."""
    lines = [
        line for paragraph in text.splitlines() for line in _wrapped(paragraph, width / size - 1)
    ]
    shapes = [
        Text(width / 2, (row + 1) * size * _LINE_SPACING, line, size, colour)
        for row, line in enumerate(lines)
    ]
    return Scene(width, round((len(lines) + 1) * size * _LINE_SPACING), tuple(shapes))


def _ems(text: str) -> float:
    """A generous guess at a text's width, since the reader's fonts are unknown."""
    return sum(
        1.1
        if unicodedata.east_asian_width(char) in "WF" or char in "MWmw@"
        else 0.33
        if char in " iljt.,'!:;"
        else 0.74
        if char.isupper()
        else 0.6
        for char in text
    )


def _wrapped(paragraph: str, room: float) -> list[str]:
    lines = [""]
    for word in one_line(paragraph).split():
        if lines[-1] and _ems(f"{lines[-1]} {word}") > room:
            lines.append("")
        for char in f" {word}" if lines[-1] else word:
            if _ems(lines[-1] + char) > room:
                lines.append("")
            lines[-1] += char
    return lines
