"""Gadgets: buttons, shutters, messages and grips."""

from collections.abc import Sequence
from html import escape

from puzzlewright.media.gadgets import materials
from puzzlewright.media.gadgets.lengths import Condition, Length
from puzzlewright.media.gadgets.machines import (
    UNIT,
    Machine,
    Names,
    Register,
    container,
    details,
    fitted,
    scenery,
)
from puzzlewright.media.gadgets.markup import Area, div, px
from puzzlewright.media.gadgets.pictures import lettering, secret_picture

GRIP = 18
"""The side of the corner by which a browser lets `resize` drag an element."""


def shutter(area: Area, opens_when: Condition) -> str:
    """A plate that hides the area and blocks its clicks. Give it to a register's `show`."""
    return area.div(
        max_width=opens_when.otherwise(area.width),
        visibility="visible",
        background=materials.PLATE,
        border_radius=6,
        cursor="default",
    )


def cycle_button(
    register: Register, area: Area, count: int, start: int = 0, looks: Sequence[str] = ()
) -> Machine:
    """A button that each click steps through its states. `looks` has a background for each."""
    machine = register.machine(count, start)
    for state in range(count):
        look = {"background": looks[state]} if looks and looks[state] else {}
        # The last state's target is its own, so a click closes it and leaves state 0.
        machine.step(state, min(state + 1, count - 1), area, **look)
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


def age_check(names: Names, area: Area, *notice: str) -> str:
    """Blocks the area and shows the notice, unless the browser has all that machines need."""
    name = names.fresh()
    # Of two open `details` with one name, a browser that knows names closes one.
    twins = [details("", div(width=UNIT), name, is_open=True)] * 2
    surplus = (((Length("100cqw") + UNIT / 2) / UNIT) % 9999).floor() - 1
    # A browser drops a declaration that it can't read, which leaves the full width.
    gone = Condition(surplus).otherwise(area.width)
    cover = area.div(*notice, max_width=gone, overflow="hidden", visibility="visible")
    return fitted(*twins, container(cover), display="flex", z_index="9999")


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


def grip(right: Length | float, bottom: Length | float) -> str:
    """The knurled corner that shows where a `resizable` can be dragged."""
    return scenery(
        Area(0, 0, GRIP, GRIP),
        left=right - GRIP,
        top=bottom - GRIP,
        background=f"repeating-linear-gradient(135deg,#0000 0 2px,#0008 0 3px),{materials.BRASS}",
        clip_path="polygon(100% 0,100% 100%,0 100%)",
    )
