"""The case that holds the doors: its measurements, its layers, and how it is drawn."""

from dataclasses import dataclass
from enum import IntEnum

from puzzlewright.media.gadgets import materials
from puzzlewright.media.gadgets.lengths import Condition
from puzzlewright.media.gadgets.machines import scenery
from puzzlewright.media.gadgets.markup import Area
from puzzlewright.publish.box.finishes import Finish

WIDTH, TALLEST = 356, 720
SEAM = 122
"""Where the lid meets the body."""

_RAIL, _SILL, _FEET = 30, 10, 16
_PLAIN_PLINTH = 22
_LAMPS_A_SIDE = 10


class Layer(IntEnum):
    """From the back to the front."""

    DOOR = 1
    COVER = 2
    CLUES = 10
    """And upwards, in the order of finding."""
    REWARD = 400
    SHADE = 500
    TRAY = 501
    KEY = 502
    MACHINERY = 503
    PUT_BACK = 504
    CLUE_IN_HAND = 600


@dataclass(frozen=True)
class Case:
    """All places are from the top left of the box."""

    finish: Finish
    height: float
    rack_height: float
    """The room for clues in the plinth, which is none in a box that has none."""

    @classmethod
    def around(cls, finish: Finish, doors_height: float, rack_height: float) -> "Case":
        bare = cls(finish, 0, rack_height)
        return cls(finish, doors_height - bare.doors.height, rack_height)

    @property
    def whole(self) -> Area:
        return Area(0, 0, WIDTH, self.height)

    @property
    def plinth(self) -> Area:
        height = self.rack_height or _PLAIN_PLINTH
        return Area(2, self.height - _FEET - height, WIDTH - 4, height)

    @property
    def body(self) -> Area:
        return Area(8, SEAM, WIDTH - 16, self.plinth.y - SEAM)

    @property
    def doors(self) -> Area:
        return Area(22, SEAM + _RAIL, WIDTH - 44, self.body.height - _RAIL - _SILL)

    def lamp(self, index: int, count: int) -> Area:
        """A stage's lamp on the rail. They stand in two groups, either side of the clasp."""
        on_left = (count + 1) // 2
        pitch = 12 * _LAMPS_A_SIDE / max(on_left, 6)
        along = index - on_left + 0.5
        x = WIDTH / 2 + along * pitch + (32 if along > 0 else -32)
        side = min(10, pitch - 2)
        return Area(x - side / 2, SEAM + 15 - side / 2, side, side)

    def html(self, stages: int) -> str:
        casing, corner, metal = self.finish.casing, self.finish.corner, self.finish.metal[1]
        rounded = "linear-gradient(90deg,#0007,#fff3 5px,#0000 14px calc(100% - 14px),#0008)"
        moulding = "linear-gradient(#fff5,#fff1 4px,#0006 6px,#0000 8px calc(100% - 7px),#0007)"
        shadow = Area(0, self.height - 16, WIDTH, 16).div(
            background="radial-gradient(closest-side,#000d 60%,#0000)"
        )
        feet = (
            Area(x, self.plinth.bottom - 6, 46, _FEET + 2).div(
                background=f"linear-gradient(#000a 30%,#0000 70%),{materials.BRASS}",
                border_radius="0 0 22px 22px/0 0 14px 14px",
            )
            for x in (16, WIDTH - 62)
        )
        lamps = (
            self.lamp(index, stages).div(
                background="#1a120c", border_radius="50%", box_shadow=f"0 0 0 1.5px {metal}"
            )
            for index in range(stages)
        )
        return "".join(
            [
                shadow,
                *feet,
                self.body.div(background=f"linear-gradient(#0009,#0000 12px),{rounded},{casing}"),
                self.doors.div(box_shadow=f"0 0 0 1px #000,0 0 0 3px {metal}"),
                *lamps,
                self.plinth.div(
                    background=f"{moulding},{rounded},{casing}",
                    border_radius=corner + 2,
                    box_shadow="0 -2px 4px #0007",
                ),
            ]
        )


def shown(area: Area, *children: str, when: Condition, **properties: object) -> str:
    """Scenery that is there only while something holds, and never in a browser that can't tell."""
    return scenery(
        area,
        *children,
        width="0",
        min_width=when.then(area.width),
        overflow="clip",
        clip_path="inset(0)",
        **properties,
    )
