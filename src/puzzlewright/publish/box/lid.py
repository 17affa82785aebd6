"""The lid, which bears the title and opens on the reward."""

from html import escape

from puzzlewright.core.rng import Rng
from puzzlewright.media.gadgets import materials
from puzzlewright.media.gadgets.lengths import Condition
from puzzlewright.media.gadgets.machines import Names, Register, scenery
from puzzlewright.media.gadgets.markup import Area, div
from puzzlewright.media.gadgets.pictures import lines_of, tag
from puzzlewright.publish.box.case import SEAM, WIDTH, Case, Layer, shown
from puzzlewright.publish.box.doors import beacon
from puzzlewright.publish.box.finishes import Finish
from puzzlewright.publish.box.hardware import EDGED, METAL, at, fitted_out, jewel, knob, line, star

CLASP = Area(WIDTH / 2 - 24, SEAM - 22, 48, 48)
REWARD_TOP = SEAM + 44

_ABOVE = Area(0, 0, WIDTH, SEAM)
_DOME = Area(2, 30, WIDTH - 4, SEAM - 30)
_JEWELS = ("#f0355a", "#2ec866", "#3d9bff", "#b56bff", "#ffffff")


def name_plate(area: Area, text: str, largest: int) -> str:
    """Engraved as large as will fit."""
    fitting = (
        size
        for size in range(largest, 8, -1)
        if len(lines_of(text, area.width - 8, size)) * size * 1.1 <= area.height - 4
    )
    return area.div(
        div(escape(text), margin="auto", padding="0 8px"),
        display="flex",
        overflow="hidden",
        font_size=next(fitting, 9),
        line_height="1.1",
        color=materials.ENGRAVED,
        text_shadow="0 1px 0 #fff7",
        background=materials.BRASS,
        border_radius=8,
        box_shadow=f"{materials.RAISED},inset 0 0 0 2px #fff3,inset 0 0 0 3px #0004",
    )


def locked_clasp() -> str:
    """From an origin at the clasp's top left."""
    return CLASP._replace(x=0, y=0).div(
        background=f"var(--padlock) 50% 45%/29px 34px no-repeat,{materials.BRASS}",
        border_radius="50%",
        box_shadow="inset 0 0 0 1px #0009,inset 0 0 0 4px #fff4,inset 0 0 0 5px #0005",
    )


def lid(
    case: Case, title: str, reward: str, reward_area: Area, names: Names, *, raised: bool
) -> str:
    """Its clasp opens it, and a click on the open lid shuts it again."""
    register = Register(names)
    hinge = register.toggle()
    hinge.start = int(raised)
    is_open = hinge.is_in(1)
    hand = {"z_index": str(Layer.DOOR), "cursor": "pointer"}
    hinge.enter(1, CLASP, hinge.is_in(0), **hand)
    hinge.enter(1, _ABOVE._replace(height=CLASP.y), is_open, **hand)
    hinge.face(1, div(reward, position="absolute", left="0", top="0", z_index=str(Layer.REWARD)))
    # The outside rolls up and away, and the inside rises behind it.
    outside = _ABOVE.div(*_outside(case.finish, title), top="auto", bottom="0")
    register.show(
        _inside(case.finish, is_open),
        scenery(
            _ABOVE, outside, max_height=is_open.pick(0, SEAM), overflow="hidden", transition=".5s"
        ),
        shown(
            CLASP,
            beacon(Area(7, 7, 34, 34)),
            when=hinge.is_in(0),
            border_radius="50%",
            background="#ffb62e",
        ),
        layer=Layer.COVER,
    )
    register.show(_celebration(case, reward_area, is_open), layer=Layer.REWARD + 1)
    return register.html()


def _outside(finish: Finish, title: str) -> list[str]:
    curve = "linear-gradient(#0005,#fff4 16%,#fff1 34%,#0000 55%,#0006)"
    sides = "linear-gradient(90deg,#0007,#0000 9% 91%,#0008)"
    rivets = "radial-gradient(circle,#fff9 1px,#0008 2.5px,#0000 3px) 50% 4px/18px 18px"
    band = finish.ribbon or f"{rivets},{materials.BRASS}"
    straps = (
        Area(x, 0, 20, _DOME.height).div(background=f"{curve},{band}", box_shadow="0 0 3px #000")
        for x in (30, _DOME.width - 50)
    )
    lip = Area(0, _DOME.height - 11, _DOME.width, 11).div(
        background=f"linear-gradient(#fff6,#0000 40%,#0005),{finish.ribbon or materials.BRASS}",
        box_shadow="0 -1px 3px #0009",
    )
    dome = _DOME.div(
        *straps,
        lip,
        background=f"{curve},{sides},{finish.casing}",
        border_radius="64px 64px 4px 4px/58px 58px 4px 4px",
        overflow="hidden",
    )
    crest = _bow(finish.ribbon) if finish.ribbon else _handle()
    return [
        dome,
        Area(WIDTH / 2 - 70, 0, 140, 48).div(background=fitted_out(finish, 140, 48, crest)),
        name_plate(Area(64, 50, WIDTH - 128, 46), title, 21),
    ]


def _handle() -> str:
    bail = "M30 36C22 4 52 14 70 7C88 14 118 4 110 36"
    return (
        line(bail, "#0009", 8)
        + line(bail, METAL, 6)
        + knob(30, 36, 8)
        + knob(110, 36, 8)
        + knob(70, 8, 6)
    )


def _bow(colour: str) -> str:
    paint = {"fill": colour, "stroke": "#0005"}
    half = (
        tag("path", d="M0 0L44 6l-6 4l3 7z", **paint)
        + tag("path", d="M0 0C14-30 54-38 54-14C54 6 20 6 0 0", **paint)
        + tag("path", d="M4-1C20-14 40-16 42-9C40-2 20 0 4-1", fill="#0004")
        + line("M18-17Q32-28 44-24", "#fff8", 2.5)
    )
    mirrored = tag("g", half, transform="scale(-1 1)")
    return at(70, 31, half, mirrored, tag("rect", x=-9, y=-10, width=18, height=18, rx=6, **paint))


def _inside(finish: Finish, is_open: Condition) -> str:
    """The raised lid's quilted lining, behind a heap of treasure."""
    quilting = ",".join(
        f"repeating-linear-gradient({angle}deg,#0003 0 1px,#fff1 2px,#0000 8px 22px)"
        for angle in (45, -45)
    )
    rays = "repeating-conic-gradient(at 50% 110%,#fff3b055 0 5deg,#0000 7deg 13deg,#fff3b055 15deg)"
    light = "radial-gradient(60% 95% at 50% 100%,#fffbe2,#ffd76aaa 35%,#0000)"
    lining = div(
        position="absolute",
        inset="11px 12px 0",
        background=f"{light},{rays},{quilting},{materials.VELVET}",
        border_radius="44px 44px 0 0",
        box_shadow=f"0 0 0 2px {finish.metal[1]},inset 0 4px 12px #000a",
    )
    raised = scenery(
        Area(14, 0, WIDTH - 28, 0),
        lining,
        top=is_open.pick(4, SEAM),
        height=is_open.pick(SEAM - 4, 0),
        background=f"linear-gradient(#fff3,#0004),{finish.casing}",
        border_radius="54px 54px 0 0",
        overflow="hidden",
        transform_origin="50% 100%",
        transform="perspective(500px) rotateX(-14deg)",
        transition=".6s .15s",
    )
    heap = Area(8, SEAM - 64, WIDTH - 16, 68)
    treasure = fitted_out(finish, heap.width, heap.height, *_treasure(heap))
    return raised + shown(heap, when=is_open, background=treasure)


def _treasure(heap: Area) -> list[str]:
    rng, middle = Rng("treasure"), heap.width / 2
    mound = f"M14 62Q{middle} -4 {heap.width - 14} 62z"
    pieces = [
        tag("path", d=mound, fill="#b07d1c"),
        tag("defs", tag("ellipse", id="c", rx=10, ry=5.5, **EDGED)),
    ]
    for number in range(72):
        x = 24 + rng.below(int(heap.width) - 48)
        y = 60 - rng.below(4 + round(34 * (1 - ((x - middle) / (middle - 14)) ** 2)))
        if number < 65:
            pieces.append(tag("use", href="#c", x=x, y=y))
        else:
            pieces.append(at(x, y, jewel(_JEWELS[number % 5]), turn=rng.below(50) - 25))
    return [*pieces, tag("rect", y=59, width=heap.width, height=9, rx=2, **EDGED)]


def _celebration(case: Case, reward: Area, is_open: Condition) -> str:
    """Sparks fall around the reward, while a blank sheet draws back from its words."""
    rng, sparks = Rng("sparks"), []
    for number in range(44):
        x, y, size = (
            8 + rng.below(WIDTH - 16),
            8 + rng.below(int(case.plinth.y)),
            5 + 3 * rng.below(3),
        )
        if not (reward.x - 6 < x < reward.x + reward.width + 6 and reward.y < y < reward.bottom):
            colour = _JEWELS[number % 5] if case.finish.ribbon else "#fff3b0"
            sparks.append(tag("use", href=f"#s{size}", x=x, y=y, fill=colour))
    points, waist = (5, 0.45) if case.finish.ribbon else (4, 0.22)
    spark = tag("defs", *(star(points, size, size * waist, id=f"s{size}") for size in (5, 8, 11)))
    falling = case.whole.div(
        background=fitted_out(case.finish, WIDTH, case.height, spark, *sparks),
        translate=f"0 {is_open.pick(0, -case.height)}",
        transition="1.4s ease-out",
    )
    blank = reward.div(
        background=materials.PARCHMENT,
        clip_path=f"inset({is_open.pick(reward.height + 1, 0)} 0 0)",
        transition=".6s",
    )
    return shown(case.whole, blank, falling, when=is_open)
