"""The box itself: a case of the right size, with a compartment for each stage, under a lid."""

from collections.abc import Sequence
from html import escape
from typing import Any, NamedTuple

from puzzlewright.core.words import gettext
from puzzlewright.media.gadgets import materials
from puzzlewright.media.gadgets.machines import Names
from puzzlewright.media.gadgets.markup import Area, div, with_attribute
from puzzlewright.media.gadgets.parts import age_check
from puzzlewright.media.gadgets.stage import Step
from puzzlewright.publish.box import reward
from puzzlewright.publish.box.case import TALLEST, WIDTH, Case
from puzzlewright.publish.box.clues import Rack, rack_height
from puzzlewright.publish.box.compartment import Compartment, tray_height
from puzzlewright.publish.box.doors import Door, door_fittings
from puzzlewright.publish.box.fronts import choose_fronts
from puzzlewright.publish.box.layout import lay_out
from puzzlewright.publish.box.lid import CLASP, REWARD_TOP, lid, locked_clasp
from puzzlewright.publish.box.plan import Key, Plan
from puzzlewright.publish.box.stages import Built

_SETTLE_MS = 100
_LEAST_DOORS_HEIGHT, _HEIGHT_A_STAGE, _LEAST_HEIGHT_A_STAGE = 220, 20, 30


class Moment(NamedTuple):
    """How far a box has been played when it is first seen. By default, not at all."""

    pressed: Sequence[Key] = ()
    tray: int | None = None
    """The stage that is out."""
    lid_raised: bool = False


class Cabinet:
    def __init__(self, plan: Plan, built: Sequence[Built], names: Names) -> None:
        self._plan, self._names = plan, names
        self._reward = reward.Reward(plan)
        clues = [
            (key, text) for key in plan.every_key() for text in built[key.stage].clues[key.code]
        ]
        self._case = case = self._size_case(built, len(clues))
        fronts = choose_fronts(stage.content for stage in plan.stages)
        areas = lay_out([front.shape for front in fronts], case.doors)
        self._doors = [
            Door(number, area, front, plan.finish)
            for number, (area, front) in enumerate(zip(areas, fronts, strict=True))
        ]
        self._compartments = [
            Compartment(stage, door, case, case.lamp(door.number, len(built)), names)
            for stage, door in zip(built, self._doors, strict=True)
        ]
        for door, keys in zip(self._doors, plan.waits, strict=True):
            self._lock(door.area, door.locked(), keys)
        self._lock(CLASP, locked_clasp(), plan.reward_waits)
        self._rack = Rack(case, len(clues), names.fresh())
        for number, (key, text) in enumerate(clues):
            self._compartments[key.stage].reveal(key.code, self._rack.clue(number, text))

    def _size_case(self, built: Sequence[Built], clues: int) -> Case:
        """Roomy enough to keep trays off the clues, if that can be had on one screen."""
        finish, rack, tallest_tray = (
            self._plan.finish,
            rack_height(clues),
            max(map(tray_height, built)),
        )
        roomy = max(_LEAST_DOORS_HEIGHT + _HEIGHT_A_STAGE * len(built), tallest_tray - 190)
        height = max(
            min(TALLEST, Case.around(finish, roomy, rack).height),
            Case.around(finish, _LEAST_HEIGHT_A_STAGE * len(built), rack).height,
            tallest_tray,
            self._reward_area.bottom + reward.ROD + 16,
        )
        return Case(finish, height, rack)

    def _lock(self, area: Area, look: str, keys: Sequence[Key]) -> None:
        for key in keys:
            self._compartments[key.stage].cover(key.code, area, look)

    @property
    def _reward_area(self) -> Area:
        return Area((WIDTH - reward.WIDTH) / 2, REWARD_TOP, reward.WIDTH, self._reward.height)

    @property
    def height(self) -> float:
        return self._case.height

    def html(self, moment: Moment) -> str:
        for index, compartment in enumerate(self._compartments):
            codes = {key.code for key in moment.pressed if key.stage == index}
            compartment.set_up(codes, out=index == moment.tray)
        case, finish, scroll = self._case, self._plan.finish, self._reward_area
        faces = {name: face for door in self._doors for name, face in door.declaration().items()}
        box = div(
            case.html(len(self._doors)),
            self._rack.html(),
            lid(
                case,
                self._plan.title,
                self._reward.html(scroll),
                scroll,
                self._names,
                raised=moment.lid_raised,
            ),
            *(compartment.html() for compartment in self._compartments),
            age_check(self._names, case.whole, _too_old()),
            **finish.declarations(),
            **door_fittings(finish),
            **faces,
            position="relative",
            isolation="isolate",
            width=WIDTH,
            height=case.height,
            margin="0 auto",
            overflow="clip",
            font=f"bold 16px/1.2 {finish.font}",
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
        steps = [
            (key.stage, step)
            for key in route
            for step in self._compartments[key.stage].steps(key.code)
        ]
        steps.append((route[-1].stage, Step(None, (CLASP.centre,))))
        return {
            "steps": [
                {"stage": stage, "move": move, "clicks": [[round(x), round(y)] for x, y in clicks]}
                for stage, (move, clicks) in steps
            ],
            "reward": list(map(round, self._reward_area.centre)),
            "settle_ms": _SETTLE_MS,
        }


def _too_old() -> str:
    """Its sizes are shares of the check's own, so they are nothing in a browser that passes."""
    words = gettext("This browser is too old to open the box. Please update it, or try another.")
    return div(
        escape(words),
        margin="60% 10% 0",
        padding="6%",
        overflow="hidden",
        color=materials.NIGHT,
        background=materials.PARCHMENT,
        border_radius=6,
    )
