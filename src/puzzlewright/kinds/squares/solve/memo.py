"""How many pictures each recent position led to.

A position is a skyline and the *stock number*, which has a digit for each distinct side: how many
are left. The memo is a hash table in which a newer entry simply replaces an older one. An entry is
one run of numbers, so that a look-up costs one miss of the processor's cache.
"""

from puzzlewright.kinds.squares.solve.ledges import SHUT, Skylines

UNKNOWN = -1
ENTRY_LENGTH = 16

_PICTURES, _STOCK_NUMBER, _LEDGES = range(3)
"""Where an entry's parts start."""
_MOST_LEDGES = ENTRY_LENGTH - _LEDGES
_LOW_31 = (1 << 31) - 1
_MIXER = 1_540_483_477


def remember(
    memo: list[int], skylines: Skylines, depth: int, stock_number: int, pictures: int
) -> None:
    first, end = skylines.starts[depth], skylines.starts[depth + 1]
    if len(memo) and end - first <= _MOST_LEDGES:
        entry = _entry(memo, skylines, first, end, stock_number)
        memo[entry + _PICTURES], memo[entry + _STOCK_NUMBER] = pictures, stock_number
        for ledge in range(first, end):
            memo[entry + _LEDGES + ledge - first] = _as_number(skylines, ledge)


def recall(memo: list[int], skylines: Skylines, depth: int, stock_number: int) -> int:
    """How many pictures this very position led to, or UNKNOWN."""
    first, end = skylines.starts[depth], skylines.starts[depth + 1]
    if not len(memo) or end - first > _MOST_LEDGES:
        return UNKNOWN
    entry = _entry(memo, skylines, first, end, stock_number)
    if memo[entry + _STOCK_NUMBER] != stock_number:
        return UNKNOWN
    for ledge in range(first, end):
        if memo[entry + _LEDGES + ledge - first] != _as_number(skylines, ledge):
            return UNKNOWN
    return memo[entry + _PICTURES]


def _entry(memo: list[int], skylines: Skylines, first: int, end: int, stock_number: int) -> int:
    digest = stock_number % _LOW_31
    for ledge in range(first, end):
        digest = (digest ^ digest >> 15 ^ _as_number(skylines, ledge) & _LOW_31) * _MIXER & _LOW_31
    return (digest * (len(memo) // ENTRY_LENGTH) >> 31) * ENTRY_LENGTH


def _as_number(skylines: Skylines, ledge: int) -> int:
    _, rights, rows, shafts = skylines
    return (shafts[ledge] * (SHUT + 1) + rows[ledge]) * (SHUT + 1) + rights[ledge]
