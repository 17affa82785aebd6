"""A combination lock, for digits or a word, with a key for each of its codes."""

from collections.abc import Sequence
from html import escape
from string import ascii_uppercase, digits

from puzzlewright.core.rng import Rng
from puzzlewright.core.words import ngettext
from puzzlewright.media.gadgets import materials
from puzzlewright.media.gadgets.lengths import Condition
from puzzlewright.media.gadgets.machines import Names, Register, scenery
from puzzlewright.media.gadgets.markup import Area, div, px
from puzzlewright.media.gadgets.parts import brass, shutter
from puzzlewright.media.gadgets.stage import WIDTH, Stage, Step, key_slot
from puzzlewright.media.scene import Point

MOST_DIALS, MOST_CODES = 18, 6

_DIALS_A_ROW, _DIAL_WIDTH, _ROW_GAP = 6, 48, 8
_SYMBOL_HEIGHT = 40
_DIAL_HEIGHT = 3 * _SYMBOL_HEIGHT
_SHACKLE, _RIM = 50, 12
_LETTERS_A_WHEEL = 10
_KNURLS = "repeating-linear-gradient(#0007 0 2px,#fff5 0 4px)"


class Dial:
    """A wheel that shows three symbols. A click on the top or bottom one brings it to the middle.

    It starts on the first symbol. Add shutters to its `register`.
    """

    def __init__(self, names: Names, area: Area, symbols: Sequence[str]) -> None:
        self.symbols = symbols
        self.register = Register(names)
        self.machine = machine = self.register.machine(len(symbols))
        self._back = area._replace(height=_SYMBOL_HEIGHT)
        self._on = self._back._replace(y=area.bottom - _SYMBOL_HEIGHT)
        for state in range(len(symbols)):
            machine.step(state, (state + 1) % len(symbols), self._on)
            machine.step(state, (state - 1) % len(symbols), self._back)
        rim = div(
            "\n".join(map(escape, [symbols[-1], *symbols, symbols[0]])),
            margin_top=machine.value * -_SYMBOL_HEIGHT,
            background=f"{_KNURLS} 0/5px no-repeat,{_KNURLS} 100%/5px no-repeat,#fff8e4",
            transition=".2s",
        )
        curve = "linear-gradient(#000d,#0005 14%,#0002 33%,#0000 0 67%,#0002 0,#0005 86%,#000d)"
        self.register.show(
            scenery(
                area._replace(x=area.x + 3, width=area.width - 6),
                rim,
                div(position="absolute", inset="0", background=curve),
                overflow="clip",
                white_space="pre",
                font_size=27,
                line_height=px(_SYMBOL_HEIGHT),
                font_variant_numeric="lining-nums",
                color=materials.NIGHT,
                border_radius="7px/16px",
                box_shadow="0 0 0 2px #000a,0 3px 0 #fff7",
            )
        )

    def shows(self, symbol: str) -> Condition:
        return self.machine.is_in(self.symbols.index(symbol))

    def clicks(self, old: str, new: str) -> tuple[Point, ...]:
        """The fewest that turn it from one symbol to another."""
        count = len(self.symbols)
        forward = (self.symbols.index(new) - self.symbols.index(old)) % count
        if forward <= count // 2:
            return (self._on.centre,) * forward
        return (self._back.centre,) * (count - forward)


class Lock:
    """Its codes are of one length. It remembers where `dial` left its wheels."""

    def __init__(self, codes: Sequence[str], names: Names) -> None:
        self.codes = codes
        wheels = [_wheel(codes, place) for place in range(len(codes[0]))]
        # No code may stand at the start, so the first wheel begins on a symbol that none has.
        while any(code[0] == wheels[0][0] for code in codes):
            wheels[0].append(wheels[0].pop(0))
        self._showing = "".join(wheel[0] for wheel in wheels)
        rows = -(-len(wheels) // _DIALS_A_ROW)
        columns = -(-len(wheels) // rows)
        left = (WIDTH - columns * _DIAL_WIDTH) // 2
        wheels_height = rows * (_DIAL_HEIGHT + _ROW_GAP) - _ROW_GAP
        self._case = Area(left, _SHACKLE + _RIM, columns * _DIAL_WIDTH, wheels_height).inset(-_RIM)
        self._height = self._case.bottom
        self._dials = []
        for place, wheel in enumerate(wheels):
            row, column = divmod(place, columns)
            x, y = left + column * _DIAL_WIDTH, _SHACKLE + _RIM + row * (_DIAL_HEIGHT + _ROW_GAP)
            dial = Dial(names, Area(x, y, _DIAL_WIDTH, _DIAL_HEIGHT), wheel)
            for slot, code in enumerate(codes):
                area = key_slot(self._height, slot, len(codes))
                dial.register.show(shutter(area, dial.shows(code[place])))
            self._dials.append(dial)

    def stage(self) -> Stage:
        html = _padlock(self._case) + "".join(dial.register.html() for dial in self._dials)
        how = ngettext(
            "Tap the top or bottom of a wheel to turn it. Line up the code.",
            "Tap the top or bottom of a wheel to turn it. The lock has {count} codes.",
            len(self.codes),
        )
        return Stage(self._height, html, (), len(self.codes), how)

    def dial(self, code: str) -> list[Step]:
        turns = zip(self._dials, self._showing, code, strict=True)
        self._showing = code
        return [Step(None, dial.clicks(old, new)) for dial, old, new in turns if old != new]


def _padlock(case: Area) -> str:
    span = min(132, case.width - 16)
    shackle = Area((WIDTH - span) / 2, 0, span, case.y + 4).div(
        box_sizing="border-box",
        border="solid #b9bfc6",
        border_width="15px 15px 0",
        border_radius="60px 60px 0 0",
        box_shadow="inset 0 2px 3px #000,inset 0 0 0 2px #6b727a,0 -1px 0 1px #eef2f5",
    )
    # A groove across each row of wheels marks the line on which the code is read.
    line = f"#0000 {px(_RIM + _DIAL_HEIGHT / 2 - 2)},#000a 0 {px(_RIM + _DIAL_HEIGHT / 2 + 2)}"
    groove = f"linear-gradient({line},#0000 0) 0 0/100% {px(_DIAL_HEIGHT + _ROW_GAP)}"
    return shackle + brass(case, background=f"{groove},{materials.BRASS}", border_radius=16)


def _wheel(codes: Sequence[str], place: int) -> list[str]:
    """All ten digits, or the codes' letters among decoys from the same alphabet."""
    symbols = {code[place] for code in codes}
    if symbols <= set(digits):
        return list(digits)
    if symbols <= set(ascii_uppercase + digits):
        decoys = list(ascii_uppercase)
    else:
        nearby = map(chr, range(ord(max(symbols)) - 24, ord(max(symbols)) + 24))
        decoys = [char for char in nearby if char.isprintable() and char == char.upper().strip()]
    Rng("wheel", place, *codes).shuffle(decoys)
    while len(symbols) < _LETTERS_A_WHEEL and decoys:
        symbols.add(decoys.pop())
    return sorted(symbols)
