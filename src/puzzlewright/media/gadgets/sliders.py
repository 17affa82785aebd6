"""A drawer to pull and a screw to undo."""

from puzzlewright.core.words import gettext
from puzzlewright.media.gadgets import materials
from puzzlewright.media.gadgets.machines import scenery
from puzzlewright.media.gadgets.markup import Area
from puzzlewright.media.gadgets.parts import Slider, brass, message, shutter
from puzzlewright.media.gadgets.stage import WIDTH, Stage, Step, key_slot

_GLIDE = ".25s"


def _stage(slider: Slider, behind: str, moving: list[str], instructions: str) -> Stage:
    height = slider.track.bottom
    html = behind + slider.html(*moving, shutter(key_slot(height), slider.is_home))
    return Stage(height, html, (Step(None, slider.clicks),), instructions=instructions)


def drawer(note: str = "") -> Stage:
    """It slides out to the right, with a note lying in it."""
    front = 44
    card, card_height = message(Area(8, 8, WIDTH - front - 16, 0), note, 15)
    track = Area(0, 0, WIDTH, max(card_height + 16, 72))
    slider = Slider(track, front, taps=2)
    tray = scenery(
        track,
        card if note else "",
        Area(WIDTH - front, 0, front, track.height).div(
            brass(Area(12, track.height / 2 - 16, 16, 32), border_radius=8),
            background=materials.wood(materials.OAK),
            box_shadow=materials.RAISED,
        ),
        left=slider.moved - slider.travel,
        background="#6d1f22",
        box_shadow=f"inset 0 0 0 4px {materials.OAK},inset 0 6px 12px #000",
        transition=_GLIDE,
    )
    slot = track.div(background=materials.NIGHT, box_shadow=materials.SUNKEN)
    return _stage(slider, slot, [tray], gettext("Pull the drawer by its brass corner, or tap it."))


def screw() -> Stage:
    """Seen from the side, it winds out of a block."""
    block, head = 60, 26
    track = Area(0, 0, WIDTH, 72)
    slider = Slider(track, block + head, taps=4)
    shine = "linear-gradient(#0007,#fff6 35%,#0000 60%,#0008)"
    thread = scenery(
        Area(block, 22, 0, 28),
        width=slider.moved,
        background=f"{shine},repeating-linear-gradient(105deg,#6b4c14 0 2px,#e6c672 5px 8px)",
        transition=_GLIDE,
    )
    knurls = "linear-gradient(#0000 7px,#0007 0)"
    cap = scenery(
        Area(0, 0, head, track.height),
        left=slider.moved + block,
        border_radius="3px 10px 0 3px",
        background=f"{shine},{knurls} 0 0/9px 9px,#d9b45a",
        background_position_y=f"0,{slider.moved * 0.7}",
        transition=_GLIDE,
    )
    behind = Area(0, 0, block, track.height).div(
        background=materials.wood(materials.MAPLE), box_shadow=materials.RAISED, border_radius=4
    )
    return _stage(
        slider, behind, [thread, cap], gettext("Draw the screw out by its corner, or tap it.")
    )
