"""Wood, brass and light. The box declares each once, and parts refer to them."""

GRAIN, BRASS, GLOW, PLATE = "var(--grain)", "var(--brass)", "var(--glow)", "var(--plate)"
RAISED, SUNKEN = "var(--raised)", "var(--sunken)"

WALNUT, OAK, MAPLE, PARCHMENT, NIGHT = "#5b3620", "#9a6238", "#ecd0a0", "#f8edd3", "#24160d"
ENGRAVED, LAMP = "#3a2608", "#ffd76a"

DECLARATIONS = {
    "__grain": (
        "repeating-linear-gradient(.7deg,#0000 0 3px,#2a10001c 4px,#0000 5px 11px),"
        "repeating-linear-gradient(-1.1deg,#0000 0 9px,#2a10001c 11px,#0000 12px 23px),"
        "repeating-radial-gradient(420px 21px at 24% 38%,#0000 0 14%,#2a10001a 25%,#0000 29% 37%)"
    ),
    "__brass": "linear-gradient(165deg,#f8e6a8,#d2a94e 35%,#b58a34 60%,#e6c672)",
    "__glow": "radial-gradient(#fffbe2,#ffd76a 45%,#e8962a)",
    "__plate": (
        "radial-gradient(circle,#120a05 5px,#8a6a2c 6px 7px,#0000 8px),"
        "linear-gradient(#1d120a,#38220f)"
    ),
    "__raised": "inset 0 1px 0 #fff8,inset 0 -2px 1px #0004,0 2px 4px #0008",
    "__sunken": "inset 0 3px 8px #000b,0 1px 0 #fff3",
}


def wood(colour: str) -> str:
    return f"{GRAIN},{colour}"
