"""The doors, drawers and panels of the cabinet, each drawn to whatever size it is given."""

import itertools
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from puzzlewright.media.gadgets.markup import Area
from puzzlewright.media.gadgets.pictures import tag
from puzzlewright.publish.box.finishes import Finish
from puzzlewright.publish.box.hardware import (
    EDGED,
    METAL,
    at,
    bail_pull,
    carved,
    cup_pull,
    hinge,
    knob,
    line,
    outline,
    rectangle,
    screw_head,
    star,
)
from puzzlewright.publish.box.layout import Shape


class Front(NamedTuple):
    draw: Callable[[Area, Finish], str]
    """SVG elements for a face whose top left corner is the origin."""
    shape: Shape
    opens: Literal["swinging", "sliding", "lifting"]


def choose_fronts(contents: Iterable[str]) -> list[Front]:
    """A front for each stage, as unlike the others as the supply allows."""
    supplies = {content: itertools.cycle(fronts) for content, fronts in _FRONTS.items()}
    return [next(supplies[content]) for content in contents]


def _hung(face: Area) -> str:
    scale = min(1.2, face.width / 110)
    hinges = "".join(hinge(2, face.height * part, scale) for part in (0.24, 0.76))
    return hinges + knob(face.width - 10, face.height / 2, 7 * scale)


def _radius(face: Area) -> float:
    return min(face.width, face.height) / 2


def _pull_scale(face: Area) -> float:
    return min(2, face.width / 120, face.height / 56)


def _cup_drawer(face: Area, finish: Finish) -> str:
    return carved(outline(face.inset(7)), "#fff1") + at(
        *face.centre, cup_pull(0, 0), scale=_pull_scale(face)
    )


def _bail_drawer(face: Area, finish: Finish) -> str:
    stringing = rectangle(face.inset(7), 9, fill="#0002", stroke=finish.inlay, stroke_width=1.4)
    return stringing + at(*face.centre, bail_pull(0, 0), scale=_pull_scale(face))


def _screwed_panel(face: Area, finish: Finish) -> str:
    x, y = face.centre
    plate = rectangle(face.inset(7), finish.corner, **EDGED)
    border = rectangle(face.inset(12), finish.corner, fill="#0002", stroke="#0005")
    return plate + border + screw_head(x, y, min(34, _radius(face) * 0.56), -35)


def _safe(face: Area, finish: Finish) -> str:
    x, y = face.centre
    door = rectangle(face.inset(6), 8, fill="#000a", stroke=METAL, stroke_width=2)
    rivets = rectangle(
        face.inset(12), 4, fill="none", stroke=METAL, stroke_width=3, stroke_dasharray="0 13"
    )
    wheels = [
        rectangle(Area(left, -17, 17, 34), 4, fill="#fff8e4", stroke="#000")
        + tag("path", d=f"M{left} -17h17v9h-17zm0 25h17v9h-17z", fill="#0006")
        + tag("text", "0", x=left + 8.5, y=5, font_size=14, text_anchor="middle", font_weight=700)
        for left in (-29, -8.5, 12)
    ]
    case = rectangle(Area(-36, -23, 72, 46), 8, **EDGED)
    scale = min(1.5, face.width / 108, face.height / 76)
    return door + rivets + at(x, y, case, *wheels, scale=scale)


def _arched_door(face: Area, finish: Finish) -> str:
    x, y, width, height = face.inset(13)
    rise = min(width / 2, height / 2)
    arch = f"M{x} {y + height}V{y + rise}a{width / 2} {rise} 0 0 1 {width} 0V{y + height}z"
    planks = "".join(
        f"M{x + width * part:.4g} {y + rise * drop:.4g}V{y + height}"
        for part, drop in ((0.25, 0.15), (0.5, 0), (0.75, 0.15))
    )
    return carved(arch, "#0003") + line(planks, "#0005", 1.4) + line(arch, METAL, 2) + _hung(face)


def _porthole(face: Area, finish: Finish) -> str:
    window = [
        tag("circle", cy=3, r=39, fill="#0005"),
        tag("circle", r=38, **EDGED),
        tag("circle", r=28, fill="#12305c", stroke="#000a", stroke_width=2),
        tag("circle", r=33, fill="none", stroke="#0008", stroke_width=3, stroke_dasharray="0 17.3"),
        tag("path", d="M2-16A16 16 0 1 0 15 9A14 14 0 0 1 2-16", fill="#ffeeb0"),
        at(11, -8, star(4, 6, 1.6, fill="#fff")),
        line("M-22-9A24 24 0 0 1-9-22", "#fff7", 2.5),
    ]
    return _hung(face) + at(*face.centre, *window, scale=(_radius(face) - 13) / 40)


def _marquetry(face: Area, finish: Finish) -> str:
    banding = rectangle(
        face.inset(8), fill="#0003", stroke=finish.inlay, stroke_width=3, stroke_dasharray="1 7"
    )
    shadows = (
        at(0, 0, tag("path", d="M0 0V-40l8 32z", fill="#0007"), turn=turn)
        for turn in range(0, 360, 90)
    )
    rose = [
        tag("circle", r=29, fill="#0003", stroke=finish.inlay, stroke_width=1.5),
        at(0, 0, star(4, 30, 9, **EDGED), turn=45),
        star(4, 40, 11.3, fill=finish.inlay),
        *shadows,
        knob(0, 0, 5),
    ]
    return banding + at(*face.centre, *rose, scale=(_radius(face) - 12) / 40)


def _louvres(face: Area, finish: Finish) -> str:
    x, y, width, height = panel = face.inset(12)
    slats = "".join(f"M{x + 2} {top}h{width - 4}" for top in range(int(y) + 7, int(y + height), 9))
    shaded = line(slats, "#0007", 3) + at(0, 2.2, line(slats, "#fff4", 1.2))
    return carved(outline(panel)) + shaded + _hung(face)


def _lattice(face: Area, finish: Finish) -> str:
    weave = line("M0 0l16 16M16 0L0 16", finish.inlay, 1.8) + tag(
        "circle", cx=8, cy=8, r=2.4, fill=METAL
    )
    pattern = tag("pattern", weave, id="p", width=16, height=16, patternUnits="userSpaceOnUse")
    panel = outline(face.inset(12))
    return pattern + carved(panel, "#0009") + carved(panel, "url(#p)") + _hung(face)


def _double_doors(face: Area, finish: Finish) -> str:
    x, y = face.centre
    leaves = (Area(left, 0, x, face.height).inset(9) for left in (0, x))
    panels = "".join(
        carved(outline(leaf)) + carved(outline(leaf.inset(5)), "#fff2") for leaf in leaves
    )
    return (
        panels + line(f"M{x} 0V{face.height}", "#000b", 2) + knob(x - 7, y, 5) + knob(x + 7, y, 5)
    )


_FRONTS = {
    "drawer": [
        Front(_cup_drawer, Shape(0.85, 3), "sliding"),
        Front(_bail_drawer, Shape(0.85, 3), "sliding"),
    ],
    "screw": [Front(_screwed_panel, Shape(0.8, 1), "lifting")],
    "lock": [Front(_safe, Shape(1.15, 1.4), "swinging")],
    "puzzle": [
        Front(_arched_door, Shape(1.4, 0.62), "swinging"),
        Front(_marquetry, Shape(1.05, 1.1), "lifting"),
        Front(_porthole, Shape(1.1, 1), "swinging"),
        Front(_lattice, Shape(0.9, 0.75), "swinging"),
        Front(_double_doors, Shape(1.2, 1.5), "swinging"),
        Front(_louvres, Shape(0.9, 0.8), "swinging"),
    ],
}
