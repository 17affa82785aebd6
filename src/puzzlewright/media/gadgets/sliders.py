"""A drawer to pull and a screw to undo."""

import math
from typing import NamedTuple

from puzzlewright.core.words import gettext
from puzzlewright.media.gadgets import materials
from puzzlewright.media.gadgets.lengths import Condition, Length, least
from puzzlewright.media.gadgets.machines import UNIT, container, details, fitted, scenery, target
from puzzlewright.media.gadgets.markup import Area, div
from puzzlewright.media.gadgets.parts import brass, grip, message, resizable, shutter
from puzzlewright.media.gadgets.pictures import size_to_fit
from puzzlewright.media.gadgets.stage import WIDTH, Stage, Step, key_slot

_GLIDE = ".35s"
_ROUNDED = "linear-gradient(#0008,#fff7 30%,#0000 55%,#0009)"
_SCREW_TURNS = 2.4


class Slider(NamedTuple):
    """Something that moves right or down, by dragging its grip or by taps on its track."""

    track: Area
    start: float
    """Where the grip begins, along the way that it moves."""
    taps: int
    downwards: bool = False

    @property
    def end(self) -> float:
        return self.track.bottom if self.downwards else self.track.x + self.track.width

    @property
    def travel(self) -> float:
        return self.end - self.start

    @property
    def moved(self) -> Length:
        """How far it has gone, for what `stage` is given."""
        return least(Length("100cqh" if self.downwards else "100cqw") - self.start, self.travel)

    @property
    def is_home(self) -> Condition:
        return self.moved.at_least(self.travel - 2 * UNIT)

    def stage(self, moving: list[str], instructions: str) -> Stage:
        track, reached = self.track, self.moved + self.start
        axis, flow = ("height", "block") if self.downwards else ("width", "flex")
        on_its_way = Length("100%").near(0, self.end - 2 * UNIT)
        tap = target(track, None, **{axis: on_its_way.then(getattr(track, axis))})
        # Each tap opens a `details` that adds to the size, and bares the next tap's target.
        taps = ""
        for _ in range(self.taps):
            taps = details(tap, div(div(**{axis: self.travel / self.taps}), taps, display=flow))
        limits = {f"min_{axis}": self.start, f"max_{axis}": self.end}
        if self.downwards:
            handle = resizable(track.x + track.width, self.start, resize="vertical", **limits)
            corner = grip(track.x + track.width, reached)
        else:
            handle = resizable(self.start, track.bottom, resize="horizontal", **limits)
            corner = grip(reached, track.bottom)
        pictures = container(*moving, corner, shutter(key_slot(track.bottom), self.is_home))
        html = fitted(taps, handle, pictures, display=flow)
        point = (track.x + track.width / 4, track.y + 50)
        return Stage(track.bottom, html, (Step(None, (point,) * self.taps),), 1, instructions)


def drawer(note: str = "") -> Stage:
    """Seen from above, it slides out towards the player, with a note lying in it."""
    ledge, front, width = 22, 60, WIDTH - 24
    size = size_to_fit(note, width - 48, 320, range(11, 17))
    card, card_height = message(Area(24, 20, width - 48, 0), note, size)
    depth = max(card_height + 40, 110)
    slider = Slider(Area(12, 0, width, ledge + depth + front), ledge + front, 2, downwards=True)
    inside = Area(0, 0, width, depth).div(
        card if note else "",
        background=materials.VELVET,
        box_shadow=f"inset 0 0 0 7px {materials.MAPLE},inset 0 0 22px 9px #000c",
    )
    pull = brass(
        Area(width / 2 - 40, 16, 80, 28),
        border_radius="40px 40px 5px 5px/28px 28px 5px 5px",
        box_shadow="inset 0 2px 1px #fffa,inset 0 -7px 3px -1px #000b,0 4px 5px #0009",
    )
    face = Area(0, depth, width, front).div(
        pull,
        background=materials.wood(materials.TIMBER),
        border_radius=3,
        box_shadow="inset 0 5px 0 #fff4,inset 0 0 0 6px #0002,0 5px 8px #000a",
    )
    tray = scenery(
        slider.track, inside, face, top=slider.moved + (ledge - depth), transition=_GLIDE
    )
    top = scenery(
        Area(0, 0, WIDTH, ledge),
        background=f"linear-gradient(#fff2,#0005),{materials.wood(materials.TIMBER)}",
        box_shadow="0 4px 6px #000a",
    )
    window = scenery(Area(0, 0, WIDTH, slider.end + 10), tray, top, overflow="clip")
    return slider.stage([window], gettext("Tap the drawer to pull it out, or drag its corner."))


def screw() -> Stage:
    """Seen from one side and a little in front, it winds out of a block."""
    block, middle, head = 78, 64, 96
    slider = Slider(Area(0, 0, WIDTH - 8, 128), block + 44, taps=4)
    out = slider.moved
    timber = scenery(
        Area(0, 0, block + 26, 128),
        background=(
            "radial-gradient(19px 38px at 74px 50%,#140a04 55%,#0007 62% 96%,#0000),"
            "linear-gradient(90deg,#0005 44px,#fff4 0 46px,#0000 0),"
            + materials.wood(materials.MAPLE)
        ),
        border_radius=5,
        box_shadow=materials.RAISED,
    )
    thread = "repeating-linear-gradient(104deg,#4a3208 0 2px,#fff0b8 4px,#c79a3c 6px 9.7px)"
    teeth = "linear-gradient(90deg,#0000 4px,#000 0 8px,#0000 0) 100% 0/10px"
    shank = scenery(
        Area(block - 12, middle - 22, 0, 44),
        width=out + 8,
        background=f"{_ROUNDED},{thread} 100% 0/{WIDTH}px",
        mask=f"linear-gradient(#0000 4px,#000 0 40px,#0000 0),{teeth}",
        border_radius="10px 0 0 10px/22px",
        transition=_GLIDE,
    )
    cone = Area(-26, 0, 52, head).div(
        background=f"{_ROUNDED},#c79a3c", clip_path="polygon(0 31%,90% 0,90% 100%,0 69%)"
    )
    face = Area(-24, 0, head, head).div(
        _turning_slot(head, out * (1 / slider.travel)),
        background="radial-gradient(circle at 36% 30%,#fff6d0,#e0b955 45%,#9a7224)",
        border_radius="50%",
        box_shadow="inset 0 0 0 3px #fff5,-5px 0 0 #7a5816",
        overflow="clip",
        scale=".6 1",
    )
    cap = scenery(
        Area(0, middle - head / 2, 0, head), cone, face, left=out + (block - 8), transition=_GLIDE
    )
    return slider.stage(
        [timber, shank, cap], gettext("Tap the screw to turn it out, or drag the corner under it.")
    )


def _turning_slot(side: int, progress: Length) -> str:
    """CSS can't make an angle of a length. But what travels round a circle turns with it."""
    radius = side // 2
    arc = f"a{radius} {radius} 0 0 0 0"
    slot = "#0000 42%,#2a1a04 0 53%,#6b4c14 0 57%,#fff8 0 59%,#0000 0"
    return Area(0, 0, side, side).div(
        background=f"linear-gradient(20deg,{slot})",
        offset_path=f"path('M{radius} 0{arc} {side}{arc} -{side}Z')",
        offset_anchor="50% 100%",
        offset_distance=progress * (_SCREW_TURNS * math.pi * side),
        transition=_GLIDE,
    )
