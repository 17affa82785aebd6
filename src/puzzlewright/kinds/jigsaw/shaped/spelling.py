"""A layout as letters and digits. docs/kinds/jigsaw.md gives the format, which never changes."""

import re
import string
from collections.abc import Iterator
from itertools import groupby

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.values import Size
from puzzlewright.core.words import gettext
from puzzlewright.kinds.jigsaw.shaped.layout import (
    COLUMN,
    ROUND,
    Dot,
    Layout,
    Ring,
    Side,
    Vertex,
    arranged,
    from_a_corner,
    plain_ring,
)

MOST_CELLS = 100_000
MOST_LETTERS = 200_000

_LETTERS = string.digits + string.ascii_lowercase + string.ascii_uppercase
_BASE = 31
"""A number's last digit is one of the first 31 letters, and those before it are of the others."""
_NUMBER = "[v-zA-Z]{0,4}[0-9a-u]"
_MARKS = 4


def spell(layout: Layout, size: Size) -> str:
    plain, others = set(), []
    for (x, y), ring in zip(layout.homes, layout.rings, strict=True):
        if ring == plain_ring((x, y), size, layout.row):
            plain.add(y * size.width + x)
        else:
            others.append(ring)
    cells = groupby(range(max(plain, default=-1) + 1), plain.__contains__)
    runs = [0] * (0 in plain) + [len(list(run)) for _, run in cells]
    numbers = [layout.row, *layout.margins, len(runs) // 2, *runs, len(others)]
    last_x = last_y = 0
    curves: set[Side] = set()
    for ring in others:
        steps: list[int] = []
        for before, ((x, y), mark) in zip((ring[-1], *ring), ring, strict=False):
            if ((x, y), before.at) not in curves:
                steps += _folded(x - last_x) * _MARKS + mark, _folded(y - last_y)
            if before.mark == mark == ROUND:
                curves.add((before.at, (x, y)))
            last_x, last_y = x, y
        numbers += len(steps) // 2, *steps
    return "".join(map(_spell_number, numbers))


def parse(letters: str, size: Size, counts: range) -> Layout:
    """`counts` are the numbers of pieces that it may have."""
    words = re.findall(_NUMBER, letters[:MOST_LETTERS])
    numbers = map(_read_number, words)
    try:
        row, *margins = [next(numbers) for _ in range(5)]
        if "".join(words) != letters or size.area > MOST_CELLS or not 1 <= 2 * row / COLUMN <= 4:
            raise _damaged()
        rings = _plain_rings(numbers, size, row) + _other_rings(numbers)
    except StopIteration:
        raise InvalidInput(
            gettext("The pieces of this jigsaw end too soon. Was all of its text copied?")
        ) from None
    layout = arranged(row, margins, rings)
    if list(numbers) or len(rings) not in counts or not layout.is_sound(size):
        raise _damaged()
    return layout


def _plain_rings(numbers: Iterator[int], size: Size, row: int) -> list[Ring]:
    rings, end = [], 0
    for _ in range(next(numbers)):
        start = end + next(numbers)
        if (end := start + next(numbers)) > size.area:
            raise _damaged()
        cells = (divmod(cell, size.width)[::-1] for cell in range(start, end))
        rings += [plain_ring(cell, size, row) for cell in cells]
    return rings


def _other_rings(numbers: Iterator[int]) -> list[Ring]:
    """A curve that two rings share is written once. The second finds its way back along it."""
    rings, x, y = [], 0, 0
    behind: dict[Dot, Dot] = {}
    for _ in range(next(numbers)):
        ring: list[Vertex] = []
        for _ in range(next(numbers)):
            across, mark = divmod(next(numbers), _MARKS)
            x, y = written = x + _unfolded(across), y + _unfolded(next(numbers))
            before = ring[-1] if ring else None
            ring.append(Vertex(written, mark))
            while (x, y) in behind:
                x, y = behind.pop((x, y))
                ring.append(Vertex((x, y), ROUND))
            if before and before.mark == mark == ROUND:
                behind[written] = before.at
        if len(ring) < 3:
            raise _damaged()
        rings.append(from_a_corner(ring))
    return rings


def _damaged() -> InvalidInput:
    return InvalidInput(gettext("The pieces of this jigsaw don't fit together: it is mistyped."))


def _folded(step: int) -> int:
    """0, -1, 1, -2 and so on as 0, 1, 2, 3."""
    return 2 * step if step >= 0 else -2 * step - 1


def _unfolded(number: int) -> int:
    return ~(number >> 1) if number & 1 else number >> 1


def _spell_number(number: int) -> str:
    letters = _LETTERS[number % _BASE]
    while number := number // _BASE:
        letters = _LETTERS[_BASE + number % _BASE] + letters
    return letters


def _read_number(letters: str) -> int:
    number = 0
    for letter in letters:
        number = number * _BASE + _LETTERS.index(letter) % _BASE
    return number
