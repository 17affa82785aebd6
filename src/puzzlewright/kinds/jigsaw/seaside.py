"""The picture of a box's jigsaw that has no photo. Every part of it has something to go by."""

from puzzlewright.media.gadgets.pictures import artwork, tag

_WIDTH, _HEIGHT = 120, 90
_RAINBOW = ("#f0524f", "#ffa03c", "#ffe066", "#5fcf80", "#7a6ff0")
_SEA = ("#3aa7e0", "#2385c9", "#1765a8")


def seaside() -> str:
    """A boat under a rainbow, as a CSS image."""
    rainbow = (
        tag("circle", cx=78, cy=62, r=54 - 4 * band, fill="none", stroke=colour, stroke_width=4.2)
        for band, colour in enumerate(_RAINBOW)
    )
    waves = (
        _shape(f"M{-6 * row} {57 + 11 * row}q6-4 12 0{'t12 0' * 10}V{_HEIGHT}H0z", colour)
        for row, colour in enumerate(_SEA)
    )
    return artwork(
        _WIDTH,
        _HEIGHT,
        tag("rect", width=_WIDTH, height=_HEIGHT, fill="#bfe8ff"),
        tag("circle", cx=16, cy=15, r=14, fill="#fff3b0"),
        tag("circle", cx=16, cy=15, r=9.5, fill="#ffc933"),
        *rainbow,
        _cloud(8, 44),
        _cloud(92, 19),
        _shape("M88 60q16-22 32-10v10z", "#43b061"),
        *waves,
        _shape("M60 22v38H38z", "#fff"),
        _shape("M63 28l18 32H63z", "#f0355a"),
        _shape("M60.5 19h2v44H84l-9 11H46l-9-11h23.5z", "#8a4f24"),
        _fish(12, 77, "#ffa03c"),
        _fish(47, 84, "#ffe066"),
        _fish(95, 74, "#ff8fb8"),
    )


def _shape(path: str, colour: str) -> str:
    return tag("path", d=path, fill=colour)


def _cloud(x: int, y: int) -> str:
    return _shape(f"M{x} {y}a4 4 0 0 1 1-8a7 7 0 0 1 13-1a4.5 4.5 0 0 1 3 9z", "#fff")


def _fish(x: int, y: int, colour: str) -> str:
    body = _shape(f"M{x} {y}q6-7 12-1l4-3v8l-4-3q-6 6-12-1", colour)
    return body + tag("circle", cx=x + 3.5, cy=y - 0.6, r=0.8)
