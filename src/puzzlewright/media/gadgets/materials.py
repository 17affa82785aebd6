"""Wood, metal, cloth and light. A box declares each once, and parts refer to them."""

GRAIN, BRASS, GLOW, PLATE = "var(--grain)", "var(--brass)", "var(--glow)", "var(--plate)"
RAISED, SUNKEN = "var(--raised)", "var(--sunken)"
TIMBER, LINING, VELVET = "var(--timber)", "var(--lining)", "var(--velvet)"
"""Colours: of moving parts, of the floor under a stage, and of the inside of a drawer."""

OAK, MAPLE, PARCHMENT, NIGHT = "#9a6238", "#ecd0a0", "#f8edd3", "#24160d"
ENGRAVED, LAMP = "#3a2608", "#ffd76a"
"""The same in every finish, so a drawing can use them too."""

DECLARATIONS = {
    "__glow": "radial-gradient(#fffbe2,#ffd76a 45%,#e8962a)",
    "__raised": "inset 0 1px 0 #fff8,inset 0 -2px 1px #0004,0 2px 4px #0008",
    "__sunken": "inset 0 3px 8px #000b,0 1px 0 #fff3",
}


def wood(colour: str) -> str:
    return f"{GRAIN},{colour}"
