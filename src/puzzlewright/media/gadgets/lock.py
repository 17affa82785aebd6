"""A combination lock, for digits or a word, with a key for each of its codes."""

from collections.abc import Sequence
from string import ascii_uppercase, digits

from puzzlewright.core.rng import Rng
from puzzlewright.core.words import ngettext
from puzzlewright.media.gadgets.machines import Names
from puzzlewright.media.gadgets.parts import DIAL_HEIGHT, Dial, shutter
from puzzlewright.media.gadgets.stage import WIDTH, Stage, Step, key_slot

MOST_DIALS, MOST_CODES = 18, 6

_DIALS_A_ROW, _DIAL_WIDTH, _ROW_GAP = 6, 52, 8
_LETTERS_A_WHEEL = 10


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
        self._height = rows * (DIAL_HEIGHT + _ROW_GAP) - _ROW_GAP
        self._dials = []
        for place, wheel in enumerate(wheels):
            row, column = divmod(place, columns)
            x, y = left + column * _DIAL_WIDTH, row * (DIAL_HEIGHT + _ROW_GAP)
            dial = Dial(names, x, y, _DIAL_WIDTH, wheel)
            for slot, code in enumerate(codes):
                area = key_slot(self._height, slot, len(codes))
                dial.register.show(shutter(area, dial.shows(code[place])))
            self._dials.append(dial)

    def stage(self) -> Stage:
        html = "".join(dial.html() for dial in self._dials)
        how = ngettext(
            "Turn the wheels to the code.",
            "Turn the wheels to a code. It has {count}.",
            len(self.codes),
        )
        return Stage(self._height, html, (), len(self.codes), how)

    def dial(self, code: str) -> list[Step]:
        turns = zip(self._dials, self._showing, code, strict=True)
        self._showing = code
        return [Step(None, dial.clicks(old, new)) for dial, old, new in turns if old != new]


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
