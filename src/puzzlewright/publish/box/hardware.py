"""Small fittings, as SVG elements. Each is drawn around the point that it is given."""

import math

from puzzlewright.media.gadgets.markup import Area
from puzzlewright.media.gadgets.pictures import artwork, tag
from puzzlewright.publish.box.finishes import Finish

METAL = "url(#m)"
EDGED = {"fill": METAL, "stroke": "#0008", "stroke_width": 0.8}


def fitted_out(finish: Finish, width: float, height: float, *elements: str) -> str:
    """A CSS image, in which `METAL` is the finish's."""
    stops = (
        tag("stop", offset=index / 2, stop_color=shade) for index, shade in enumerate(finish.metal)
    )
    return artwork(width, height, tag("linearGradient", *stops, id="m", x2=0.6, y2=1), *elements)


def at(x: float, y: float, *elements: str, scale: float = 1, turn: int = 0) -> str:
    steps = f"translate({x:.4g} {y:.4g})"
    steps += f"scale({scale:.2g})" * (scale != 1) + f"rotate({turn})" * (turn != 0)
    return tag("g", *elements, transform=steps)


def rectangle(area: Area, radius: float = 0, **paint: object) -> str:
    return tag("rect", x=area.x, y=area.y, width=area.width, height=area.height, rx=radius, **paint)


def line(path: str, colour: str, width: float = 1) -> str:
    return tag("path", d=path, fill="none", stroke=colour, stroke_width=width)


def carved(path: str, fill: str = "#0002") -> str:
    """A sunken panel, whose lower edge catches the light."""
    lit = at(0.8, 1.2, line(path, "#fff5", 1.5))
    return lit + tag("path", d=path, fill=fill, stroke="#0007", stroke_width=1.5)


def outline(area: Area) -> str:
    return f"M{area.x:.4g} {area.y:.4g}h{area.width:.4g}v{area.height:.4g}h{-area.width:.4g}z"


def star(points: int, outer: float, inner: float, **paint: object) -> str:
    corners = (
        (inner if step % 2 else outer, math.pi * step / points) for step in range(2 * points)
    )
    spelt = " ".join(f"{r * math.sin(a):.1f},{-r * math.cos(a):.1f}" for r, a in corners)
    return tag("polygon", points=spelt, **paint)


def knob(x: float, y: float, radius: float = 6) -> str:
    shadow = tag("circle", cx=x + 1, cy=y + 3, r=radius, fill="#0006")
    return shadow + tag("circle", cx=x, cy=y, r=radius, **EDGED)


def screw_head(x: float, y: float, radius: float, turn: int) -> str:
    return at(
        x,
        y,
        tag("circle", r=11.5, fill="#0006"),
        tag("circle", r=10, **EDGED),
        tag("path", d="M-9.8-1.6h19.6v3.2H-9.8z", fill="#2a1a04"),
        line("M-9 2H9", "#fffa", 0.7),
        scale=radius / 10,
        turn=turn,
    )


def hinge(x: float, y: float, scale: float = 1) -> str:
    """A strap that reaches right from its pin."""
    strap = tag("path", d="M0-5l20 2l4-3l8 6l-8 6l-4-3L0 5z", **EDGED)
    pin = rectangle(Area(-2, -9, 5, 18), 2, **EDGED)
    return at(x, y, strap, pin, line("M9 0h0M24 0h0", "#0009", 2.5), scale=scale)


def cup_pull(x: float, y: float) -> str:
    shadow = tag("ellipse", cy=9, rx=21, ry=5, fill="#0007")
    cup = tag("path", d="M-27 8v-5h5C-20-16 20-16 22 3h5v5H18Q0 1-18 8z", **EDGED)
    return at(x, y, shadow, cup, line("M-13-3Q-6-9 3-8", "#fffb", 1.6))


def bail_pull(x: float, y: float) -> str:
    bail = "M-19-5C-24 16 24 16 19-5"
    handle = at(1, 3, line(bail, "#0006", 4)) + line(bail, "#0008", 5.4) + line(bail, METAL, 4)
    return at(x, y, knob(-19, -5), knob(19, -5), handle)


def padlock(x: float, y: float) -> str:
    shackle = "M-5-2v-4a5 5 0 0 1 10 0v4"
    body = rectangle(Area(-8, -3, 16, 13), 2.5, fill="#4a5058", stroke="#000b")
    hole = line("M0 2v3", "#000", 2.6) + line("M-6-1.5H6", "#fff5")
    return at(x, y, line(shackle, "#000b", 4.4), line(shackle, "#c5cbd2", 2.6), body, hole)


def key(x: float, y: float, colour: str, scale: float = 1) -> str:
    shape = "M-3 0a4.5 4.5 0 1 0 0 .1H12v4.5M7.5 0v3.5"
    return at(x, y, line(shape, colour, 2.6), scale=scale)


def jewel(colour: str) -> str:
    stone = tag("path", d="M-8-2l4-5h8l4 5L0 8z", fill=colour, stroke="#0005", stroke_width=0.5)
    return stone + tag("path", d="M-8-2l4-5h4l-3 5L0 8zM0-7l3 5h5L4-7z", fill="#fff6")


def seal(x: float, y: float, radius: float) -> str:
    """A green rosette with a tick, which marks what is done."""
    return at(
        x,
        y,
        tag("circle", cy=3, r=20, fill="#0006"),
        star(14, 21, 17.5, **EDGED),
        tag("circle", r=14, fill="#1c9a4f", stroke="#0007"),
        tag("path", d="M-12-3a12.4 12.4 0 0 1 24 0Q0-8-12-3", fill="#fff4"),
        line("M-6 1l4 4l8-9", "#fff", 3.4),
        scale=radius / 20,
    )
