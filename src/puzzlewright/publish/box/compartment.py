"""A stage in the cabinet: the tray that comes out of its door, and the keys that it offers.

One register holds a toggle for the door and a bit for each key. The tray is out while their sum is
odd, so the press of a key also puts the tray back.
"""

from collections.abc import Collection
from html import escape

from puzzlewright.core.words import gettext
from puzzlewright.media.gadgets import materials
from puzzlewright.media.gadgets.lengths import Condition, every, total
from puzzlewright.media.gadgets.machines import Names, Register, scenery
from puzzlewright.media.gadgets.markup import Area, div
from puzzlewright.media.gadgets.parts import brass
from puzzlewright.media.gadgets.pictures import lines_of
from puzzlewright.media.gadgets.stage import WIDTH, Step, key_slot
from puzzlewright.media.scene import Point
from puzzlewright.publish.box.case import SEAM, Case, Layer, shown
from puzzlewright.publish.box.doors import Door
from puzzlewright.publish.box.lid import name_plate
from puzzlewright.publish.box.stages import Built

_RIM, _HEADER = 16, 50
_TEXT_SIZE, _LINE = 13, 16
_ROOM_FOR_A_CLUE = 76
_GLIDE = ".3s ease-out"
_GREEN = "radial-gradient(circle at 40% 30%,#d4ffd9,#2ec866 45%,#127a3a)"


def tray_height(built: Built) -> float:
    return _stage_top(built) + key_slot(built.stage.height).bottom + _RIM


def _stage_top(built: Built) -> float:
    return _HEADER + len(lines_of(built.stage.instructions, WIDTH, _TEXT_SIZE - 1)) * _LINE + 8


class Compartment:
    def __init__(self, built: Built, door: Door, case: Case, lamp: Area, names: Names) -> None:
        self._built, self._door, self._case = built, door, case
        self._tray = self._place_tray()
        self._origin = self._tray.x + _RIM, self._tray.y + _stage_top(built)
        self._register = Register(names)
        self._toggle = self._register.toggle()
        self._keys = [self._register.toggle() for _ in range(built.key_count)]
        flips = total([0.5, self._toggle.value, *(key.value for key in self._keys)])
        self._is_out = Condition(1 - (flips % 2).floor())
        self._add_targets()
        self._add_tray()
        self._mark_progress(lamp)

    def reveal(self, code: int, html: str) -> None:
        """Something that isn't even rendered until a key is pressed. It must hold no text."""
        self._keys[code].face(1, html)

    def cover(self, code: int, area: Area, look: str) -> None:
        """Hide the area, and block its clicks, until a key is pressed."""
        width = self._keys[code].is_in(1).otherwise(area.width)
        # The block goes at once, while the picture waits for the tray and then takes its time.
        self._register.show(
            area.div(max_width=width, visibility="visible", cursor="not-allowed"),
            scenery(area, look, max_width=width, overflow="hidden", transition=".5s .3s"),
            layer=Layer.COVER,
        )

    def set_up(self, codes: Collection[int], *, out: bool) -> None:
        """Start with these keys pressed, and with the tray out or in."""
        for code, key in enumerate(self._keys):
            key.start = int(code in codes)
        self._toggle.start = (len(codes) + out) % 2

    def steps(self, code: int) -> list[Step]:
        """From taking the tray out to pressing a key, in the box's own places."""
        key = key_slot(self._built.stage.height, code, self._built.stage.slots)
        inside = [*self._built.steps(code), Step(None, (key.centre,))]
        return [
            Step(None, (self._door.area.centre,)),
            *(Step(move, tuple(map(self._in_box, clicks))) for move, clicks in inside),
        ]

    def html(self) -> str:
        return self._door.lit() + self._register.html()

    def _in_box(self, point: Point) -> Point:
        return point[0] + self._origin[0], point[1] + self._origin[1]

    def _place_tray(self) -> Area:
        """Over its own door. Where there is room, it leaves the title and the clues in view."""
        case, height = self._case, tray_height(self._built)
        floor = case.plinth.y - (_ROOM_FOR_A_CLUE if case.rack_height else 0)
        top = max(SEAM + 4, min(self._door.area.centre[1] - height / 2, floor - height))
        top = max(0, min(top, case.plinth.y - height))
        width = WIDTH + 2 * _RIM
        return Area((case.whole.width - width) / 2, round(top), width, height)

    def _key_area(self, code: int) -> Area:
        """In the tray. A single key spans all of the stage's slots."""
        stage = self._built.stage
        slot = key_slot(stage.height, code, stage.slots)
        width = slot.width * stage.slots / len(self._keys)
        return Area(slot.x + _RIM, slot.y + _stage_top(self._built), width, slot.height).inset(3)

    def _on_tray(self, area: Area) -> Area:
        return area._replace(x=area.x + self._tray.x, y=area.y + self._tray.y)

    @property
    def _cross(self) -> Area:
        return Area(self._tray.width - 54, 4, 46, 44)

    def _add_targets(self) -> None:
        def hand(layer: Layer) -> dict[str, str]:
            return {"z_index": str(layer), "cursor": "pointer"}

        around = self._case.whole._replace(height=self._case.plinth.y)
        self._toggle.enter(1, self._door.area, None, **hand(Layer.DOOR))
        self._toggle.enter(1, around, self._is_out, z_index=str(Layer.SHADE))
        self._toggle.enter(1, self._on_tray(self._cross), self._is_out, **hand(Layer.PUT_BACK))
        for code, key in enumerate(self._keys):
            area = self._on_tray(self._key_area(code))
            key.enter(1, area, self._is_out & key.is_in(0), **hand(Layer.KEY))

    def _add_tray(self) -> None:
        """Its targets are all there at once. Only its picture grows out of the door."""
        out = Condition(self._register.define(self._is_out.objection))
        tray, (x, y) = self._tray, self._door.area.centre
        moving = {
            "left": out.pick(tray.x, x),
            "top": out.pick(tray.y, y),
            "width": out.pick(tray.width, 0),
            "height": out.pick(tray.height, 0),
        }
        floor = div(
            position="absolute",
            inset=7,
            background=f"radial-gradient(#fff2,#0000 75%),{materials.LINING}",
            border_radius=7,
            box_shadow=f"inset 0 2px 9px #000c,0 0 0 1px {self._case.finish.metal[1]}",
        )
        timber = f"linear-gradient(#fff3,#0003),{self._door.timber}"
        body = self._case.body
        shade = shown(body, when=out, background="#000a")
        picture = scenery(
            tray,
            floor,
            **moving,
            overflow="clip",
            background=timber,
            border_radius=12,
            transition=_GLIDE,
        )
        block = tray.div(width=out.then(tray.width), visibility="visible")
        growing = (
            f"linear-gradient(#000,#000) {out.pick(0, x - tray.x)} {out.pick(0, y - tray.y)}"
            f"/{moving['width']} {moving['height']} no-repeat"
        )
        masked = {"mask": growing, "transition": f"mask {_GLIDE}"}
        self._register.show(
            shade,
            block,
            picture,
            shown(tray, *self._fittings(), when=out, **masked),
            layer=Layer.TRAY,
        )
        machinery = Area(_RIM, _stage_top(self._built), WIDTH, 0).div(
            self._built.stage.html, pointer_events="auto", cursor="pointer", isolation="isolate"
        )
        used = (self._used_key(code) for code in range(len(self._keys)))
        self._register.show(
            shown(tray, machinery, *used, when=out, **masked), layer=Layer.MACHINERY
        )

    def _fittings(self) -> list[str]:
        stage = self._built.stage
        label = gettext("Open") if stage.slots == len(self._keys) and stage.slots < 4 else ""
        icon = f"var(--key) {'8px' if label else '50%'} 50%/32px 32px no-repeat"
        keys = (
            brass(
                self._key_area(code),
                label,
                background=f"{icon},{materials.GLOW}",
                box_shadow="inset 0 0 0 2px #fffbe2",
                border_radius=19,
                overflow="clip",
            )
            for code in range(len(self._keys))
        )
        instructions = Area(_RIM, _HEADER, WIDTH, _stage_top(self._built) - _HEADER - 8).div(
            escape(stage.instructions),
            display="grid",
            align_content="center",
            font_size=_TEXT_SIZE,
            font_weight="normal",
            line_height=_LINE,
            white_space="pre-line",
            text_wrap="balance",
            color=materials.PARCHMENT,
        )
        return [
            name_plate(Area(56, 13, self._tray.width - 112, 30), self._built.title, 17),
            brass(Area(self._cross.x + 8, 13, 30, 30), "×", border_radius="50%", font_size=24),
            instructions,
            *keys,
        ]

    def _used_key(self, code: int) -> str:
        return shown(
            self._key_area(code),
            when=self._keys[code].is_in(1),
            background="var(--seal) 50%/34px 34px no-repeat,#17592f",
            border_radius=19,
        )

    def _mark_progress(self, lamp: Area) -> None:
        door = self._door.area
        done = every(key.is_in(1) for key in self._keys)
        self._register.show(
            shown(door, self._door.done(), when=done, transition="min-width .2s"),
            shown(lamp, when=done, background=_GREEN, border_radius="50%"),
            layer=Layer.COVER,
        )
        if len(self._keys) > 1:
            # A lock stays lit until its last code, so it counts those that have been found.
            for code, key in enumerate(self._keys):
                pip = Area(door.x + 8 + 11 * code, door.y + 7, 22, 22)
                tick = shown(pip, when=key.is_in(1), background="var(--seal)")
                self._register.show(tick, layer=Layer.COVER)
