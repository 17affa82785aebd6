"""Pictures and words as `data:` backgrounds."""

import base64
import functools
import unicodedata
from urllib.parse import quote

from puzzlewright.core.values import one_line, words_in
from puzzlewright.media.scene import INK, Scene, Text
from puzzlewright.media.svg import to_svg

_LINE_SPACING = 1.35


def picture(scene: Scene) -> str:
    """A CSS image that fills its element."""
    return _address(to_svg(scene, stretch=True))


def artwork(width: float, height: float, *elements: str) -> str:
    """The same from SVG elements, for the gradients and shadows that a scene doesn't have."""
    return _address(
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width:g} {height:g}' "
        f"preserveAspectRatio='none' stroke-linecap='round'>{''.join(elements)}</svg>"
    )


def tag(name: str, *children: str, **attributes: object) -> str:
    """An SVG element. `stroke_width` is `stroke-width`."""
    spelt = "".join(
        f" {key.replace('_', '-')}='{round(value, 1) if isinstance(value, float) else value}'"
        for key, value in attributes.items()
    )
    return f"<{name}{spelt}>{''.join(children)}</{name}>" if children else f"<{name}{spelt}/>"


def _address(svg: str) -> str:
    # Percent-escapes compress far better than Base64.
    escaped = quote(svg.replace('"', "'"), safe=" =',.-/")
    return f'url("data:image/svg+xml,{escaped}")'


def secret_picture(scene: Scene) -> str:
    """The same, with its words out of sight of anyone who only glances at the source."""
    encoded = base64.b64encode(to_svg(scene, stretch=True).encode()).decode()
    return f"url(data:image/svg+xml;base64,{encoded})"


def lettering(
    text: str, width: float, size: float, colour: str = INK, most_lines: int | None = None
) -> Scene:
    """Centred lines, as tall as they need to be, or cut short with an ellipsis."""
    lines = lines_of(text, width, size)
    if most_lines and len(lines) > most_lines:
        lines[most_lines - 1 :] = [lines[most_lines - 1][:-1] + "…"]
    shapes = [
        Text(width / 2, (row + 1) * size * _LINE_SPACING, line, size, colour)
        for row, line in enumerate(lines)
    ]
    return Scene(width, round((len(lines) + 1) * size * _LINE_SPACING), tuple(shapes))


def lines_of(text: str, width: float, size: float) -> list[str]:
    room = width / size - 1
    return [line for paragraph in text.splitlines() for line in _wrapped(paragraph, room)]


def size_to_fit(text: str, width: float, height: float, sizes: range) -> int:
    """The largest of these sizes at which the lettering is no taller, or else the smallest."""
    fitting = (size for size in sizes if lettering(text, width, size).height <= height)
    return max(fitting, default=min(sizes))


def _ems(text: str) -> float:
    """A generous guess at a text's width, since the reader's fonts are unknown."""
    return sum(map(_width_of, text))


@functools.cache
def _width_of(char: str) -> float:
    if unicodedata.east_asian_width(char) in "WF" or char in "MWmw@":
        return 1.1
    if char in " iljt.,'!:;":
        return 0.33
    return 0.74 if char.isupper() else 0.6


def _wrapped(paragraph: str, room: float) -> list[str]:
    lines = [""]
    for word in filter(None, map(one_line, words_in(paragraph))):
        if lines[-1] and _ems(f"{lines[-1]} {word}") > room:
            lines.append("")
        for char in f" {word}" if lines[-1] else word:
            if _ems(lines[-1] + char) > room:
                lines.append("")
            lines[-1] += char
    return lines
