"""Gadgets: buttons, shutters, covers, messages, dials and things that slide."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from puzzlewright.media.gadgets import materials
from puzzlewright.media.gadgets.lengths import Condition, Length, least
from puzzlewright.media.gadgets.machines import (
    UNIT,
    Machine,
    Names,
    Register,
    container,
    details,
    fitted,
    scenery,
    target,
)
from puzzlewright.media.gadgets.markup import Area, div, px
from puzzlewright.media.gadgets.pictures import lettering, secret_picture
from puzzlewright.media.scene import Point

GRIP = 18
"""The side of the corner by which a browser lets `resize` drag an element."""

_DIAL_BUTTON, _DIAL_WINDOW = 40, 48
DIAL_HEIGHT = 2 * _DIAL_BUTTON + _DIAL_WINDOW


def shutter(area: Area, opens_when: Condition) -> str:
    """A plate that hides the area and blocks its clicks. Give it to a register's `show`."""
    return area.div(
        width=opens_when.otherwise(area.width), visibility="visible", background=materials.PLATE
    )


def cycle_button(register: Register, area: Area, count: int, start: int = 0) -> Machine:
    """A button with any number of states, which each click steps through."""
    machine = register.machine(count, start)
    for state in range(count):
        machine.enter((state + 1) % count, area, machine.is_in(state))
    return machine


def brass(area: Area, label: str = "", **properties: object) -> str:
    """A brass plate or button, to look at. Its clicks come from a target over it."""
    looks = {
        "background": materials.BRASS,
        "box_shadow": materials.RAISED,
        "border_radius": 6,
        "color": materials.ENGRAVED,
        "line_height": area.height,
    }
    return area.div(escape(label), **{**looks, **properties})


def message(area: Area, text: str, size: float = 16) -> tuple[str, float]:
    """A card as wide as the area, and its height. No search finds its words: they are drawn."""
    words = lettering(text, area.width, size)
    card = scenery(
        area._replace(height=words.height),
        background=f"{secret_picture(words)},{materials.PARCHMENT}",
        border_radius=4,
        box_shadow=materials.RAISED,
    )
    return card, words.height


class Latch:
    """A button that vanishes once pressed, with covers that then slide away for good."""

    def __init__(self, area: Area) -> None:
        self.area = area
        self._contents: list[str] = []
        self._covers: list[str] = []

    def reveal(self, html: str) -> None:
        """Something that isn't even rendered before the press. It must hold no text."""
        self._contents.append(html)

    def cover(self, area: Area, *children: str, **looks: object) -> None:
        """Hide the area, and block its clicks, until the press."""
        pressed = Length("100cqw").near(UNIT, UNIT / 2 - 0.5)
        width = pressed.otherwise(area.width)
        # The block goes at once, while the door that is seen takes its time.
        self._covers.append(area.div(width=width, visibility="visible", cursor="default"))
        door = Area(0, 0, area.width, area.height).div(*children, left="auto", right="0", **looks)
        self._covers.append(
            scenery(area, door, width=width, overflow="clip", transition="width .7s")
        )

    def html(self) -> str:
        unpressed = Length("100%").near(0, UNIT / 2 - 0.5)
        content = div(width=UNIT) + "".join(self._contents)
        covers = div(container(*self._covers), position="absolute", inset="0", z_index="2")
        return fitted(
            details(target(self.area, unpressed, cursor="pointer"), content),
            covers if self._covers else "",
        )


class Dial:
    """A wheel of symbols with a button above and below. Add shutters to its `register`."""

    def __init__(
        self, names: Names, x: float, y: float, width: float, symbols: Sequence[str]
    ) -> None:
        """It starts on the first symbol."""
        self.symbols = symbols
        self.register = Register(names)
        self.machine = machine = self.register.machine(len(symbols))
        self._up = Area(x, y, width, _DIAL_BUTTON)
        window = Area(x, self._up.bottom, width, _DIAL_WINDOW)
        self._down = self._up._replace(y=window.bottom)
        for state in range(len(symbols)):
            machine.enter((state + 1) % len(symbols), self._up, machine.is_in(state))
            machine.enter((state - 1) % len(symbols), self._down, machine.is_in(state))
        wheel = div(
            "\n".join(map(escape, symbols)),
            margin_top=machine.value * -_DIAL_WINDOW,
            transition=".2s",
        )
        self.register.show(
            scenery(
                window.inset(2),
                wheel,
                overflow="clip",
                white_space="pre",
                font=f"bold 28px/{px(_DIAL_WINDOW)} Georgia,serif",
                font_variant_numeric="lining-nums",
                color=materials.NIGHT,
                background="linear-gradient(#8d7a58,#fff8e4 30% 70%,#8d7a58)",
            )
        )

    def shows(self, symbol: str) -> Condition:
        return self.machine.is_in(self.symbols.index(symbol))

    def clicks(self, old: str, new: str) -> tuple[Point, ...]:
        """The fewest that turn it from one symbol to another."""
        count = len(self.symbols)
        forward = (self.symbols.index(new) - self.symbols.index(old)) % count
        if forward <= count // 2:
            return (self._up.centre,) * forward
        return (self._down.centre,) * (count - forward)

    def html(self) -> str:
        buttons = brass(self._up.inset(3), "▲") + brass(self._down.inset(3), "▼")
        return buttons + self.register.html()


def resizable(width: float, height: float, **limits: object) -> str:
    """An unseen box whose bottom right corner can be dragged. Only that takes the pointer."""
    corner = f"calc(100% - {px(GRIP)})"
    return div(
        width=width,
        height=height,
        overflow="hidden",
        visibility="visible",
        opacity="0",
        position="relative",
        z_index="3",
        clip_path=f"inset({corner} 0 0 {corner})",
        **limits,
    )


def grip(right: Length, bottom: Length | float) -> str:
    """The knurled corner that shows where a `resizable` can be dragged."""
    return scenery(
        Area(0, 0, GRIP, GRIP),
        left=right - GRIP,
        top=bottom - GRIP,
        background=f"repeating-linear-gradient(135deg,#0000 0 2px,#0008 0 3px),{materials.BRASS}",
        clip_path="polygon(100% 0,100% 100%,0 100%)",
    )


class Slider(NamedTuple):
    """Something that moves to the right, by dragging its grip or by taps on its track."""

    track: Area
    knob: float
    """How far from the track's left the grip starts."""
    taps: int

    @property
    def travel(self) -> float:
        return self.track.width - self.knob

    @property
    def moved(self) -> Length:
        """How far it has gone, for what `html` is given."""
        return least(Length("100cqw") - (self.track.x + self.knob), self.travel)

    @property
    def is_home(self) -> Condition:
        """Whether it has reached the far end."""
        return self.moved.at_least(self.travel - 2 * UNIT)

    @property
    def clicks(self) -> tuple[Point, ...]:
        return ((self.track.x + self.knob / 2, self.track.y + GRIP),) * self.taps

    def html(self, *readers: str) -> str:
        start, end = self.track.x + self.knob, self.track.x + self.track.width
        stride = self.travel / self.taps
        # Each tap opens a latch that adds to the width, and bares the next tap's target.
        taps = ""
        for _ in range(self.taps):
            content = div(div(width=stride), taps, display="flex")
            taps = details(target(self.track, Length("100%").near(0, end - 2 * UNIT)), content)
        handle = resizable(
            start, self.track.bottom, resize="horizontal", min_width=start, max_width=end
        )
        pictures = container(*readers, grip(self.moved + start, self.track.bottom))
        return fitted(taps, handle, pictures, display="flex")
