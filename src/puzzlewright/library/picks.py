"""A maker's choices among a chapter's new puzzles: another in place of one, or one that stays."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.words import gettext
from puzzlewright.library.inputs import Inputs
from puzzlewright.library.puzzle import Puzzle, parse

PICK_KEYS = ("pin", "swap")


class Picks(NamedTuple):
    """Places count from 1, through one copy of the chapter after another."""

    pins: Mapping[int, Puzzle]
    swaps: Mapping[int, str]
    """Each is added to the seed of the puzzle in that place."""

    @classmethod
    def at(cls, table: Mapping[str, Any]) -> "Picks":
        pins, swaps = (_by_place(table, key) for key in PICK_KEYS)
        return cls({place: parse(text) for place, text in pins.items()}, swaps)

    def among(self, copies: list[list[Puzzle]], inputs: Inputs, taken: Sequence[Puzzle]) -> None:
        """Change the copies that `inputs` made. No puzzle that is drawn afresh is `taken`."""
        if not (self.pins or self.swaps):
            return
        if inputs.expected is None:
            raise InvalidInput(gettext("Only new puzzles can be pinned or swapped."))
        pinned = set(self.pins.values())
        avoided = [*taken, *pinned]
        per_batch = len(copies[0]) // (len(inputs.arguments) * len(inputs.levels))
        places = [(copy, index) for copy in copies for index in range(len(copy))]
        for place, (copy, index) in enumerate(places, 1):
            if pin := self.pins.get(place):
                has_photo = inputs.photos and pin.kind.photo_side
                copy[index] = replace(pin, photo=inputs.photos[0]) if has_photo else pin
            elif place in self.swaps or copy[index] in pinned:
                salt = f"{place}/{self.swaps.get(place, '')}"
                copy[index] = inputs.another(index // per_batch, salt, avoided)
                avoided.append(copy[index])


def _by_place(table: Mapping[str, Any], key: str) -> dict[int, str]:
    picks = table.get(key, {})
    if not isinstance(picks, dict) or not all(p.isdecimal() and len(p) < 9 for p in picks):
        raise InvalidInput(
            gettext("`{name}` gives a value for each puzzle's number, from 1.", name=key)
        )
    return {int(place): str(value) for place, value in picks.items()}
