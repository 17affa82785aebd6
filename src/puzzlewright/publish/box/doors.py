"""A stage's place in the cabinet, in its three looks: locked, lit and done."""

from dataclasses import dataclass

from puzzlewright.media.gadgets import materials
from puzzlewright.media.gadgets.markup import Area
from puzzlewright.media.gadgets.pictures import artwork
from puzzlewright.publish.box import hardware
from puzzlewright.publish.box.finishes import Finish
from puzzlewright.publish.box.fronts import Front

_GAP = 3
_BEVEL = "inset 1px 2px 1px #fff5,inset -1px -2px 2px #0007"
_SHEEN = "linear-gradient(155deg,#fff3,#0000 40%,#0003)"
_CRACK = "#120a06"


def badges(finish: Finish) -> dict[str, str]:
    """Pictures that every door uses, for the box to declare once."""
    return {
        "__padlock": artwork(24, 28, hardware.padlock(12, 15)),
        "__key": artwork(32, 32, hardware.key(16, 15.5, materials.ENGRAVED, 0.9)),
        "__seal": hardware.fitted_out(finish, 48, 48, hardware.seal(24, 23, 20)),
    }


def beacon(area: Area) -> str:
    """The glowing key that says: here next."""
    return area.div(
        background=f"var(--key),{materials.GLOW}",
        border_radius="50%",
        box_shadow=f"0 0 0 2px #fff,0 0 10px 5px {materials.LAMP}",
    )


@dataclass(frozen=True)
class Door:
    """Each look fills the area, from an origin at its top left, and hides the looks under it."""

    number: int
    area: Area
    front: Front
    finish: Finish

    @property
    def _whole(self) -> Area:
        return self.area._replace(x=0, y=0)

    @property
    def timber(self) -> str:
        return materials.wood(self.finish.doors[self.number % len(self.finish.doors)])

    def declaration(self) -> dict[str, str]:
        face = self._whole.inset(_GAP)._replace(x=0, y=0)
        drawn = self.front.draw(face, self.finish)
        image = hardware.fitted_out(self.finish, face.width, face.height, drawn)
        return {f"__f{self.number}": f"{image},{_SHEEN},{self.timber}"}

    def _face(self, over: str, shadow: str) -> str:
        return self._whole.inset(_GAP).div(
            background=f"{over},var(--f{self.number})",
            border_radius=self.finish.corner,
            box_shadow=shadow,
        )

    def locked(self) -> str:
        padlock = "var(--padlock) right 3px bottom 3px/24px 28px no-repeat"
        face = self._face(f"{padlock},linear-gradient(#0002,#0002)", _BEVEL)
        return self._whole.div(face, background=_CRACK)

    def lit(self) -> str:
        """Light leaks out around it."""
        light = f"inset 0 0 12px 3px {materials.LAMP},0 0 0 2px #fffbe2,0 0 0 9px #ffb62e"
        face = self._face("radial-gradient(#fff3,#0000)", light)
        badge = beacon(Area(self.area.width - 38, self.area.height - 38, 28, 28))
        return self._whole.div(face, badge, overflow="hidden")

    def done(self) -> str:
        """It stands open, on a jewel."""
        hole = self._whole.inset(_GAP)
        side = min(56, hole.height * 0.62, hole.width * 0.62)
        if self.front.opens == "swinging":
            moved, seal_at = self._swung(hole), "62% 45%"
        elif self.front.opens == "sliding":
            moved, seal_at = self._pulled(hole), "50% 12%"
        else:
            moved, seal_at = "", "50% 45%"
        inside = hole.div(
            background=(
                f"var(--seal) {seal_at}/{side:.0f}px {side:.0f}px no-repeat,"
                f"radial-gradient(#fff3,#0000 60%),{materials.VELVET}"
            ),
            border_radius=self.finish.corner,
            box_shadow="inset 0 0 0 4px #0005,inset 3px 8px 14px 3px #000b",
        )
        return self._whole.div(inside, moved, background=_CRACK)

    def _swung(self, hole: Area) -> str:
        return hole.div(
            background=f"linear-gradient(90deg,#0006,#fff1),var(--f{self.number})",
            border_radius=self.finish.corner,
            box_shadow="7px 0 0 #e2bd84,26px 0 22px #000a",
            transform_origin="0",
            transform=f"perspective({hole.width * 9:.0f}px) rotateY(76deg)",
        )

    def _pulled(self, hole: Area) -> str:
        sides = "polygon(4% 0,96% 0,100% 100%,97% 100%,94% 4%,6% 4%,3% 100%,0 100%)"
        rim = hole._replace(height=hole.height * 0.62).div(
            background=materials.MAPLE, clip_path=sides
        )
        face = hole.div(
            background=f"var(--f{self.number})",
            border_radius=self.finish.corner,
            box_shadow="0 -7px 0 #e2bd84",
            transform_origin="50% 100%",
            scale="1.02 .42",
        )
        return rim + face
