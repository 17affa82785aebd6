"""What a box is made of: its woods, metal, cloth and lettering, and the room that it stands in."""

from dataclasses import dataclass

from puzzlewright.core.rng import Rng
from puzzlewright.media.gadgets import materials
from puzzlewright.media.gadgets.pictures import artwork, tag


@dataclass(frozen=True)
class Finish:
    case: str
    doors: tuple[str, ...]
    """Taken in turn."""
    inlay: str
    metal: tuple[str, str, str]
    """In the light, in between, and in shadow."""
    velvet: str
    lining: str
    """Dark, because stages glow and their instructions are pale."""
    grain: float
    """How strongly the wood shows through, from 0 to 1."""
    pattern: str
    """A background layer, painted on the case."""
    font: str
    corner: int
    trinkets: tuple[str, ...]
    wall: str
    table: str
    ribbon: str = ""
    """The colour of a ribbon and bow, in place of metal straps and a handle."""

    def declarations(self) -> dict[str, str]:
        light, middle, dark = self.metal
        return {
            **materials.DECLARATIONS,
            "__grain": f"{_grain(self.grain)} 0 0/360px 150px",
            "__brass": f"linear-gradient(165deg,{light},{middle} 35%,{dark} 70%,{middle})",
            "__plate": f"{_keyhole(dark)} 50%/18px 26px no-repeat,linear-gradient(#0d0907,#241c18)",
            "__timber": self.doors[0],
            "__velvet": self.velvet,
            "__lining": self.lining,
        }

    @property
    def casing(self) -> str:
        """Background layers for the outside of the case."""
        return ",".join(filter(None, [self.pattern, materials.wood(self.case)]))


def _grain(strength: float) -> str:
    """Wandering lines that end at the height where they began, so that the picture tiles."""
    rng = Rng("grain")
    pens = [("#200", 0.5), ("#200", 0.8), ("#200", 1.3), ("#200", 5), ("#fd9", 1), ("#fd9", 4)]
    strokes = []
    for colour, width in pens * 2:
        lines = (f"M0 {4 + rng.below(142)}q90 {rng.below(15) - 7} 180 0t180 0" for _ in range(5))
        opacity = f"{strength * (5 + rng.below(12)) / 100:.2f}"
        strokes.append(
            tag("path", d="".join(lines), stroke=colour, stroke_width=width, opacity=opacity)
        )
    return artwork(360, 150, tag("g", *strokes, fill="none"))


def _keyhole(rim: str) -> str:
    outline = "M6 13a6 6 0 1 1 6 0l2 11H4z"
    return artwork(18, 26, tag("path", d=outline, stroke=rim, stroke_width=1.5))


def _spots(colour: str, radius: float, pitch: int, shift: int = 0) -> str:
    spot = f"radial-gradient(circle,{colour} {radius}px,#0000 {radius + 0.7}px)"
    return f"{spot} {shift}px {shift}px/{pitch}px {pitch}px"


_LAMPLIGHT = "radial-gradient(60vmax 50vmax at 50% 42%,#ffe9b055,#0000 55%,#0007)"
_STRIPES = "repeating-linear-gradient(90deg,#0002 0 2px,#0000 0 10px,#0001 0 56px)"
_WAVES = ",".join(
    f"radial-gradient(circle at 50% 100%,#0000 4px,#d9b45a38 5px,#0000 6px 8px,"
    f"#d9b45a38 9px,#0000 10px 12px,#d9b45a38 13px,#0000 14px) {shift}/28px 28px"
    for shift in ("0 0", "14px 14px")
)
_FLAGS = (
    tag(
        "path",
        d=f"M{x} {y}L{x + 46} {end}L{x + 23 - (end - y) // 2} {(y + end) // 2 + 52}z",
        fill=colour,
    )
    for x, y, end, colour in [
        (10, 5, 24, "#ff5d8f"),
        (66, 26, 35, "#19a7dd"),
        (122, 36, 36, "#ffc933"),
        (178, 35, 26, "#3cc46c"),
        (234, 24, 5, "#9a6cf7"),
    ]
)
_STRING = tag("path", d="M0 0Q145 72 290 0", fill="none", stroke="#a0765a", stroke_width=2)
_BUNTING = f"{artwork(290, 100, *_FLAGS, _STRING)} 50% 0/290px 100px repeat-x"

FINISHES = {
    "walnut": Finish(
        case="#5a301a",
        doors=("#a8642f", "#7d3520", "#c48d4c", "#8c5229", "#b5763a"),
        inlay="#f1d9a6",
        metal=("#fbebb0", "#d6ad50", "#96701f"),
        velvet="#7c1626",
        lining="#14302a",
        grain=1,
        pattern="",
        font="Georgia,'Times New Roman',serif",
        corner=3,
        trinkets=("crown", "jewel", "goblet", "hourglass"),
        wall=f"{_LAMPLIGHT},{_STRIPES},#1d3a35",
        table="#3a2113",
    ),
    "lacquer": Finish(
        case="#17131a",
        doors=("#b3231c", "#221c26", "#8e1717", "#17524a", "#c23a1e"),
        inlay="#f0cf7c",
        metal=("#fff2c0", "#e3bb5c", "#a67a24"),
        velvet="#1d2f66",
        lining="#1a1420",
        grain=0.2,
        pattern=_WAVES,
        font="Palatino,'Palatino Linotype',Georgia,serif",
        corner=8,
        trinkets=("fan", "vase", "jewel", "goblet"),
        wall=(
            f"{_LAMPLIGHT},repeating-linear-gradient(90deg,#2a160c 0 5px,#0000 0 132px) 50% 0,"
            "repeating-linear-gradient(#2a160c 0 5px,#0000 0 168px),#9c7f58"
        ),
        table="#4a1712",
    ),
    "party": Finish(
        case="#19a7dd",
        doors=("#ff5d8f", "#3fd678", "#a678ff", "#ff8a3d", "#2fd6cd"),
        inlay="#ffffff",
        metal=("#fffbd6", "#ffdf4f", "#f0a81a"),
        velvet="#5a2bb0",
        lining="#2c2170",
        grain=0.15,
        pattern=f"{_spots('#fffc', 3, 30)},{_spots('#ffe45c', 2, 30, 15)}",
        font="'Arial Rounded MT Bold','Chalkboard SE','Comic Sans MS',sans-serif",
        corner=13,
        trinkets=("balloons", "cake", "present", "star"),
        wall=(
            f"{_BUNTING},{_spots('#ff7aa5', 6, 130)},{_spots('#4cc4ee', 5, 170, 60)},"
            f"{_spots('#7ed492', 4, 110, 35)},{_spots('#a688f2', 7, 230, 95)},#fff3c9"
        ),
        table="#f58fb0",
        ribbon="#f5365c",
    ),
}
