"""A stage's place in the cabinet, in its three looks: locked, lit and done."""

from dataclasses import dataclass

from puzzlewright.media.gadgets import materials
from puzzlewright.media.gadgets.markup import Area
from puzzlewright.media.gadgets.pictures import artwork, tag
from puzzlewright.publish.box import hardware
from puzzlewright.publish.box.finishes import Finish
from puzzlewright.publish.box.fronts import Front
from puzzlewright.publish.box.trinkets import TRINKETS

_GAP = 3
_SHEEN = "linear-gradient(155deg,#fff3,#0000 40%,#3023)"
_DIMMED = "linear-gradient(#3032,#3032)"
_CRACK = "0 0 0 12px #120a06"
"""Fills the gap around a door, up to where its area is clipped."""


def door_fittings(finish: Finish) -> dict[str, str]:
    """What every door uses, for the box to declare once."""
    walls = artwork(
        100,
        100,
        tag("path", d="M0 0H100L88 10H12z", fill="#0008"),
        tag("path", d="M0 0L12 10V70L0 100zM100 0L88 10V70L100 100z", fill="#0004"),
        tag("path", d="M0 100L12 70H88L100 100z", fill="#fff2"),
    )
    shadow = tag("ellipse", cx=30, cy=56, rx=20, ry=3.5, fill="#0007")
    return {
        **{
            f"__{name}": hardware.fitted_out(finish, 60, 60, shadow, TRINKETS[name])
            for name in finish.trinkets
        },
        "__niche": f"radial-gradient(#fff4,#0000 62%),{walls} 0 0/100% 100%,{materials.VELVET}",
        "__locked": f"var(--padlock) right 3px bottom 3px/24px 28px no-repeat,{_DIMMED}",
        "__shut": f"inset 1px 2px 1px #fff5,inset -1px -2px 2px #0007,{_CRACK}",
        "__lit": f"inset 0 0 14px 4px {materials.LAMP},0 0 0 2px #fff,0 0 0 9px #ffc83d",
        "__open": f"inset 0 0 0 2px #0006,inset 0 6px 12px #000a,{_CRACK}",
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
    """`lit` lies in the box. The other looks go over it, in something that clips them."""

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
        return self._face("var(--locked)", "var(--shut)")

    def lit(self) -> str:
        """Light leaks out around it."""
        badge = beacon(Area(self.area.width - 38, self.area.height - 38, 28, 28))
        face = self._face("radial-gradient(#fff3,#0000)", "var(--lit)")
        return self.area.div(face, badge, overflow="hidden")

    def done(self) -> str:
        """It stands open, on a trinket."""
        hole = self._whole.inset(_GAP)
        side = round(min(110, hole.height * 0.72, hole.width * 0.66))
        moved, spot = "", "50% 62%"
        if self.front.opens == "swinging":
            moved, spot = self._swung(hole), "72% 62%"
        elif self.front.opens == "sliding":
            moved, spot = self._pulled(hole), "50% 8%"
        trinket = self.finish.trinkets[self.number % len(self.finish.trinkets)]
        inside = hole.div(
            background=f"var(--{trinket}) {spot}/{side}px {side}px no-repeat,var(--niche)",
            border_radius=self.finish.corner,
            box_shadow="var(--open)",
        )
        seal = Area(self.area.width - 34, self.area.height - 34, 30, 30)
        return inside + moved + seal.div(background="var(--seal)")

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
