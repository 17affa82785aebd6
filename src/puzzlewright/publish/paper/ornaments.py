"""The parts in which the designs differ: numbers, levels, headings and dividers."""

import math

from puzzlewright.core.values import LEVELS, Level, words_in
from puzzlewright.media.scene import Circle, Paint, Path, Rect, polyline
from puzzlewright.publish.paper.blocks import CAPITALS, Align, Block, Words, lines, rule, stack
from puzzlewright.publish.paper.form import THINNEST_LINE, Format
from puzzlewright.publish.paper.lettering import BLACK, GREY, WHITE, Type

_PIPS = {
    "square": (math.tau / 8, (1.1,) * 4),
    "diamond": (0, (1.1, 0.8) * 2),
    "star": (0, (1.3, 0.62) * 5),
}
"""The angle of the first corner, and how far out each corner is."""
_PIP_PITCH = 2.9


def alignment(form: Format) -> Align:
    return "middle" if form.design.centred else "start"


def pip(form: Format, x: float, y: float, radius: float, *, filled: bool = True) -> Path:
    first, reaches = _PIPS[form.design.pip]
    angles = [first + math.tau * corner / len(reaches) for corner in range(len(reaches))]
    corners = [
        (x + radius * reach * math.sin(angle), y - radius * reach * math.cos(angle))
        for angle, reach in zip(angles, reaches, strict=True)
    ]
    return polyline(corners, Paint(BLACK if filled else None, BLACK, THINNEST_LINE), closed=True)


def level_pips(form: Format, level: Level) -> tuple[float, Block]:
    """Their width, and a block around the line y = 0. As a bare symbol, none is hollow."""
    rank, radius = LEVELS.index(level), form.aside.size * 0.33
    count = len(LEVELS) if form.show_level == "word" else rank + 1
    pips = [
        pip(form, (place + 0.5) * radius * _PIP_PITCH, 0, radius, filled=place <= rank)
        for place in range(count)
    ]
    return count * radius * _PIP_PITCH, Block(0, tuple(pips))


def badge(form: Format, number: int, type_: Type) -> tuple[float, Block]:
    """A number in its badge, and their width."""
    label, height = str(number), type_.size * 1.6
    baseline = (height + type_.size * CAPITALS) / 2
    if not form.design.badge:
        return type_.width(f"{label}."), Block(height, (Words(f"{label}.", type_, 0, baseline),))
    width = max(height, type_.width(label) + type_.size * 0.6)
    radius = height / 2 if form.design.badge == "circle" else 0
    digits = Words(label, Type(type_.face, type_.size, WHITE), width / 2, baseline, "middle")
    return width, Block(height, (Rect(0, 0, width, height, Paint(BLACK), radius), digits))


def tick_box(form: Format, x: float, y: float, side: float) -> Rect | Circle:
    paint = Paint(None, GREY, THINNEST_LINE)
    if form.design.badge == "circle":
        return Circle(x + side / 2, y + side / 2, side / 2, paint)
    return Rect(x, y, side, side, paint)


def divider(form: Format, width: float, size: float) -> Block:
    """What stands under a title whose type is of this size."""
    y, middle, radius = size * 0.6, width / 2, 2 + size / 12
    marks: list[Rect | Path]
    if form.design.pip == "square":
        marks = [Rect(0, y - size / 14, size * 2, size / 7, Paint(BLACK))]
    elif form.design.pip == "diamond":
        reach = min(size * 3, middle)
        arms = [rule(middle + side * radius * 2.5, middle + side * reach, y) for side in (-1, 1)]
        marks = [*arms, pip(form, middle, y, radius * 0.8)]
    else:
        marks = [
            pip(form, middle + step * radius * 4, y, radius * (1.5 - abs(step) * 0.35))
            for step in range(-2, 3)
        ]
    return Block(size * 1.3, tuple(marks))


def title(form: Format, text: str, times: float, width: float) -> Block:
    """A title over its divider. A long one is set smaller, down to the size of a subheading."""
    while times > 1.3 and not _suits(form.display(times), text, width):
        times *= 0.9
    type_ = form.display(times)
    return stack([*lines(text, type_, width, alignment(form)), divider(form, width, type_.size)])


def _suits(type_: Type, text: str, width: float) -> bool:
    widest = max(map(type_.width, words_in(text)), default=0)
    return widest <= width and len(type_.wrap(text, width)) <= 3
