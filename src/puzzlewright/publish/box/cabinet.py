"""The box itself: a column of compartments, each behind a door for every key that it waits for."""

from collections.abc import Sequence
from html import escape
from typing import Any

from puzzlewright.core.words import gettext
from puzzlewright.media.gadgets import materials
from puzzlewright.media.gadgets.markup import Area, div, with_attribute
from puzzlewright.media.gadgets.parts import Latch, brass, message
from puzzlewright.media.gadgets.pictures import lettering
from puzzlewright.media.gadgets.stage import WIDTH, Step, key_slot
from puzzlewright.media.scene import Point
from puzzlewright.publish.box.plan import Key, Plan
from puzzlewright.publish.box.reward import reward_card
from puzzlewright.publish.box.stages import Built

_RIM, _PADDING, _GAP = 14, 8, 18
_LEFT = _RIM + _PADDING
_PLATE_HEIGHT, _KEY_HEIGHT = 28, 44
_SETTLE_MS = 100

_SCREW_HEADS = ",".join(
    f"radial-gradient(circle at {x} {y},#fff0b8 1px,#b58a34 3.5px,#0008 4.5px,#0000 5.5px)"
    for x in ("8px", "calc(100% - 8px)")
    for y in ("8px", "calc(100% - 8px)")
)


class Cabinet:
    """Lays the stages out from the top down. All places are from the top left of the box."""

    def __init__(self, plan: Plan, built: Sequence[Built]) -> None:
        self._plan, self._built = plan, built
        self._fixed: list[str] = []
        self._latches: dict[Key, Latch] = {}
        self._origins: list[Point] = []
        self._y: float = _RIM + _PADDING
        self._write(plan.title, 22, background=materials.BRASS, box_shadow=materials.RAISED)
        compartments = [self._add_stage(index) for index in range(len(built))]
        for index, area in enumerate(compartments):
            self._add_doors(area, plan.waits[index], built[index].title)
        self._last_key, self._reward_point = self._add_reward()

    def _write(self, text: str, size: int, **looks: object) -> None:
        """Text that anyone may read, in as much room as it could need."""
        height = lettering(text, WIDTH, size).height - size // 2
        colour = materials.ENGRAVED if looks else materials.MAPLE
        self._fixed.append(
            Area(_LEFT, self._y, WIDTH, height).div(
                escape(text),
                display="grid",
                align_content="center",
                font_size=size,
                font_weight="bold" if looks else "normal",
                color=colour,
                border_radius=6,
                **looks,
            )
        )
        self._y += height

    def _begin_compartment(self) -> tuple[int, float]:
        self._y += _GAP + _PADDING
        self._fixed.append("")
        return len(self._fixed) - 1, self._y - _PADDING

    def _end_compartment(self, place: int, top: float) -> Area:
        self._y += _PADDING
        area = Area(_RIM, top, WIDTH + 2 * _PADDING, self._y - top)
        looks = {"background": materials.wood("#33200f"), "box_shadow": materials.SUNKEN}
        self._fixed[place] = area.div(border_radius=6, **looks)
        return area

    def _add_key(self, area: Area, label: str) -> Latch:
        self._fixed.append(
            brass(
                area.inset(3), label, background=materials.GLOW, border_radius=20, overflow="clip"
            )
        )
        latch = Latch(area)
        pressed = {"background": "linear-gradient(#3d6b35,#8fd07a)", "box_shadow": materials.SUNKEN}
        latch.reveal(
            area.inset(3).div(visibility="visible", border_radius=20, z_index="1", **pressed)
        )
        return latch

    def _add_stage(self, index: int) -> Area:
        wanted, (title, stage, _) = self._plan.stages[index], self._built[index]
        opening = self._begin_compartment()
        self._write(title, 16, background=materials.BRASS, box_shadow=materials.RAISED)
        self._write(stage.instructions, 13)
        top = self._y + 2
        self._origins.append((_LEFT, top))
        slots = [key_slot(stage.height, slot, stage.slots) for slot in range(stage.slots)]
        slots = [slot._replace(x=slot.x + _LEFT, y=slot.y + top) for slot in slots]
        if wanted.key_count == 1:
            slots = [slots[0]._replace(width=slots[0].width * len(slots))]
        self._y = slots[0].bottom
        # Above the keys, so that its shutters hide them; a click that hits nothing falls through.
        machinery = Area(_LEFT, top, WIDTH, self._y - top).div(
            div(stage.html, visibility="visible", cursor="pointer"),
            visibility="hidden",
            overflow="clip",
            z_index="1",
        )
        self._fixed.append(machinery)
        for code, slot in enumerate(slots):
            label = gettext("Open") if stage.slots == wanted.key_count else ""
            self._latches[Key(index, code)] = self._add_key(slot, label)
        for code, clue in enumerate(wanted.reveals):
            if clue:
                card, height = message(Area(_LEFT, self._y + _PADDING, WIDTH, 0), clue)
                self._latches[Key(index, code)].reveal(card)
                self._y += _PADDING + height
        return self._end_compartment(*opening)

    def _add_doors(self, area: Area, keys: Sequence[Key], title: str) -> None:
        for key in keys:
            plate = Area(68, min(area.height / 2, 120) - _PLATE_HEIGHT / 2, 192, _PLATE_HEIGHT)
            self._latches[key].cover(
                area,
                brass(plate, title, overflow="clip"),
                background=f"var(--screws),{materials.wood(materials.OAK)}",
                box_shadow="inset 0 0 0 1px #0007,inset 0 0 0 15px #0001,inset 0 0 0 16px #0003",
                border_radius=6,
            )

    def _add_reward(self) -> tuple[Latch | None, Point]:
        """The reward belongs to one key. Where it waits for several, that is a key of its own."""
        waits = self._plan.reward_waits
        opening = self._begin_compartment()
        own_key = None
        if len(waits) > 1:
            own_key = self._add_key(
                Area(_LEFT, self._y, WIDTH, _KEY_HEIGHT), gettext("Open the box")
            )
            self._y += _KEY_HEIGHT + _PADDING
        card, height = reward_card(self._plan, Area(_LEFT, self._y, WIDTH, 0))
        (own_key or self._latches[waits[0]]).reveal(card)
        point = Area(_LEFT, self._y, WIDTH, height).centre
        self._y += height
        self._add_doors(self._end_compartment(*opening), waits, gettext("Reward"))
        return own_key, point

    def html(self) -> str:
        latches = [*self._latches.values(), *filter(None, [self._last_key])]
        box = div(
            *self._fixed,
            *(latch.html() for latch in latches),
            **materials.DECLARATIONS,
            __screws=_SCREW_HEADS,
            position="relative",
            isolation="isolate",
            width=WIDTH + 2 * _LEFT,
            height=self._y + _GAP,
            margin="0 auto",
            overflow="clip",
            border_radius=12,
            background=f"var(--screws),{materials.wood(materials.WALNUT)}",
            box_shadow="inset 0 0 0 2px #b58a34,inset 0 0 12px #000,0 8px 24px #000a",
            font="bold 16px/1.2 Georgia,serif",
            text_align="center",
            direction="ltr",
            overflow_wrap="anywhere",
            touch_action="manipulation",
            _webkit_tap_highlight_color="#0000",
            _webkit_user_select="none",
            user_select="none",
        )
        return with_attribute("data-box", box)

    def walkthrough(self, route: Sequence[Key]) -> dict[str, Any]:
        steps = []
        for key in route:
            left, top = self._origins[key.stage]
            stage = self._built[key.stage].stage
            slot = key_slot(stage.height, key.code, stage.slots)
            for move, clicks in [
                *self._built[key.stage].steps(key.code),
                Step(None, (slot.centre,)),
            ]:
                points = [[round(x + left), round(y + top)] for x, y in clicks]
                steps.append({"stage": key.stage, "move": move, "clicks": points})
        if self._last_key:
            point = list(map(round, self._last_key.area.centre))
            steps.append({"stage": route[-1].stage, "move": None, "clicks": [point]})
        reward = list(map(round, self._reward_point))
        return {"steps": steps, "reward": reward, "settle_ms": _SETTLE_MS}
