"""Dailies that don't repeat, though each day is made without the others.

A hash deals every board that there could be into one of 420 *hands*. Days take the hands in turn,
and a day's puzzle is the first that turns up in its own hand. The hands that hold shipped levels
are *withheld*, and at least 366 are left, so no stretch of a year meets a hand twice.

Editions of dailies depend on all of this, so none of it may ever change.
"""

from collections.abc import Collection
from datetime import date

from puzzlewright.core.rng import Rng

HANDS = 420

Key = tuple[int | str, ...]


def hand_of(key: Key) -> int:
    """The hand of a board, from a key that it shares with its mirror images."""
    return Rng("hand", *key).below(HANDS)


def hand_on(day: date, withheld: Collection[int], *labels: str) -> int:
    """The hand whose turn it is. Each set of labels takes them in an order of its own."""
    order = [hand for hand in range(HANDS) if hand not in withheld]
    Rng("hands", *labels).shuffle(order)
    return order[day.toordinal() % len(order)]
