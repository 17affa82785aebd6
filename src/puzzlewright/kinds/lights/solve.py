"""The fewest presses: one solution, plus whichever quiet pattern makes it lightest.

Where there are too many quiet patterns to try, the search goes by *key sets*. A key set has a cell
for each quiet pattern of a basis, and what a solution presses there fixes all its other presses.
For each of many disjoint key sets, the search tries every solution with few presses in that set.
A short solution has few in at least one of them, so it can't be missed.

Either way, a solution that was tried would be tried again after one of its presses is made. So
what is left to press only ever shrinks, and hints never go round in a circle.
"""

import functools
from collections.abc import Sequence
from typing import NamedTuple

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import Unsolvable
from puzzlewright.core.values import Size
from puzzlewright.core.words import gettext, marked
from puzzlewright.kinds.lights import rules
from puzzlewright.kinds.lights.algebra import any_presses, equations
from puzzlewright.kinds.lights.rules import Board, Pattern, State

EXHAUSTIVE_NULLITY = 22
"""With a basis no larger than this, every quiet pattern is tried."""

_PRESSES_IN_A_KEY_SET = 3
_CELLS_NAMED = 12

KeySet = dict[Pattern, Pattern]
"""For each of its cells, the quiet pattern that holds that cell and no other of the set."""


class Presses(NamedTuple):
    pattern: Pattern
    optimal: bool


def fewest(board: Board, state: State, budget: Budget) -> Presses:
    presses = any_presses(board.size, state ^ board.goal)
    if presses is None:
        raise Unsolvable(_obstacle(board, state))
    return lightest(board.size, presses, budget)


def lightest(size: Size, presses: Pattern, budget: Budget) -> Presses:
    """The fewest presses that do the same as these."""
    quiet = equations(size).quiet
    if len(quiet) <= EXHAUSTIVE_NULLITY:
        return Presses(_lightest_of_all(presses, quiet, budget), optimal=True)
    found = []
    for key_set in _key_sets(size):
        budget.check()
        found.append(min(_sparse_in(key_set, presses), key=int.bit_count))
    best = min(found, key=int.bit_count)
    # A solution that went untried has more than the few in every key set.
    return Presses(best, best.bit_count() <= len(found) * (_PRESSES_IN_A_KEY_SET + 1))


def _lightest_of_all(presses: Pattern, quiet: Sequence[Pattern], budget: Budget) -> Pattern:
    half = len(quiet) // 2
    table = _sums(quiet[half:])
    best = presses
    for outer in _sums(quiet[:half]):
        budget.check()
        candidates = map((presses ^ outer).__xor__, table)
        best = min(best, min(candidates, key=int.bit_count), key=int.bit_count)
    return best


def _sums(patterns: Sequence[Pattern]) -> list[Pattern]:
    """The sum of each subset."""
    sums = [0]
    for pattern in patterns:
        sums += [pattern ^ earlier for earlier in sums]
    return sums


@functools.lru_cache(maxsize=8)
def _key_sets(size: Size) -> list[KeySet]:
    """Disjoint key sets, each by Gauss-Jordan elimination on the cells that are still unused."""
    basis = list(equations(size).quiet)
    unused = rules.everywhere(size)
    found: list[KeySet] = []
    while True:
        keys = []
        for index in range(len(basis)):
            pivot = basis[index]
            choices = pivot & unused
            if not choices:
                return found
            key = choices & -choices
            basis = [other ^ pivot if other & key else other for other in basis]
            basis[index] = pivot
            keys.append(key)
        found.append(dict(zip(keys, basis, strict=True)))
        unused ^= sum(keys)


def _sparse_in(key_set: KeySet, presses: Pattern) -> list[Pattern]:
    """Every equal of these presses that has few in the key set."""
    for key, quiet in key_set.items():
        if presses & key:
            presses ^= quiet
    by_count: list[list[Pattern]] = [[presses], *([] for _ in range(_PRESSES_IN_A_KEY_SET))]
    for quiet in key_set.values():
        for count in range(_PRESSES_IN_A_KEY_SET, 0, -1):
            by_count[count] += map(quiet.__xor__, by_count[count - 1])
    return [pattern for patterns in by_count for pattern in patterns]


def _obstacle(board: Board, state: State) -> str:
    """The equations are symmetric, so a quiet pattern is also a proof that there is no way."""
    wrong = state ^ board.goal
    proofs = [quiet for quiet in equations(board.size).quiet if (quiet & wrong).bit_count() % 2]
    cells = rules.cells(board.size, min(proofs, key=int.bit_count))
    named = " ".join(f"{x},{y}" for x, y in cells[:_CELLS_NAMED])
    if len(cells) > _CELLS_NAMED:
        named = gettext(
            "{named} and {length:,} more", named=named, length=len(cells) - _CELLS_NAMED
        )
    sentence = (
        marked(
            "An odd number of the cells {cells} are lit, and every press flips an even "
            "number of them."
        )
        if board.dark_goal
        else marked(
            "An odd number of the cells {cells} are dark, and every press flips an even "
            "number of them."
        )
    )
    return gettext(sentence, cells=named)
