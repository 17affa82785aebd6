"""What stands in a compartment once its stage is done. Each is drawn in a square of 60."""

from puzzlewright.media.gadgets.pictures import tag
from puzzlewright.publish.box.hardware import EDGED, at, jewel, line, star


def _shape(path: str, fill: str) -> str:
    return tag("path", d=path, fill=fill)


def _metal(path: str) -> str:
    return tag("path", d=path, **EDGED)


TRINKETS = {
    "crown": _metal("M11 54L5 22l14 14l11-22l11 22l14-14l-6 32z")
    + line("M11 47H49", "#0005", 1.5)
    + line("M5 21h0M30 13h0M55 21h0", "#fff", 6)
    + at(30, 38, jewel("#f0355a"), scale=0.7),
    "goblet": _metal("M14 8H46Q46 30 33 35V47Q42 50 43 55H17Q18 50 27 47V35Q14 30 14 8")
    + line("M15 14H45", "#0005", 1.5)
    + at(30, 23, jewel("#2ec866"), scale=0.65),
    "jewel": at(30, 33, jewel("#3d9bff"), scale=2.8) + at(45, 15, star(4, 9, 2, fill="#fff")),
    "hourglass": _shape("M18 11H42Q42 26 32 31Q42 36 42 51H18Q18 36 28 31Q18 26 18 11", "#dff6")
    + _shape("M22 21H38L30.5 30V42L40 51H20L29.5 42V30z", "#f6d58a")
    + _metal("M11 6H49v5H47V51h2v5H11V51h2V11H11zM16 11V51H44V11z"),
    "fan": _shape("M30 52L1 29Q30-4 59 29z", "#f8edd3")
    + line("M4 29Q30 0 56 29", "#c8372d", 6)
    + line("M30 52L2 29M30 52L14 18M30 52V13M30 52L46 18M30 52L58 29", "#96701f", 1.2)
    + tag("circle", cx=30, cy=52, r=3, **EDGED),
    "vase": _shape("M22 6H38Q32 16 40 22Q54 34 38 55H22Q6 34 20 22Q28 16 22 6", "#eef4fa")
    + line("M19 25H41M21 50H39M18 38q4-9 8 0t8 0t8 0M24 9H36", "#2457a8", 2.5),
    "balloons": line("M20 34Q24 46 30 56Q34 46 41 38", "#fff", 1)
    + tag("ellipse", cx=41, cy=24, rx=12, ry=15, fill="#ffdf4f")
    + tag("ellipse", cx=20, cy=19, rx=13, ry=16, fill="#ff5d8f")
    + line("M13 15Q14 9 19 8M37 17Q39 14 42 14", "#fffb", 2.5),
    "cake": _shape("M15 36H45L41 56H19z", "#4cc4ee")
    + line("M23 38l1 17M30 38V55M37 38l-1 17", "#fff8", 2)
    + _shape("M14 38Q6 30 17 26Q18 17 30 17T43 26Q54 30 46 38z", "#ffc2d9")
    + line("M30 20V11", "#fff", 3)
    + line("M30 6V4", "#ffb81f", 5)
    + line("M20 31h1M29 27h1M38 32h1", "#f5365c", 3),
    "present": _shape("M12 28H48V56H12z", "#2faa5a")
    + _shape("M9 21H51v10H9z", "#4fdc82")
    + line("M30 53V21C6 16 22 0 30 21C38 0 54 16 30 21", "#ffdf4f", 5),
    "star": at(30, 32, star(5, 27, 14, **EDGED))
    + line("M25 30h0M35 30h0", "#3a2608", 3.5)
    + line("M25 37q5 4 10 0", "#3a2608", 1.8),
}
