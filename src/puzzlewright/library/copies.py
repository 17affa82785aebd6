"""Copies of a worksheet that are alike in difficulty, and share no puzzle."""

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.options import in_range
from puzzlewright.core.progress import counted
from puzzlewright.core.words import gettext, marked
from puzzlewright.library.inputs import Inputs
from puzzlewright.library.puzzle import Puzzle

MAX_PUZZLES = 10_000
MOST_COPIES = 1000

Batch = list[Puzzle]
"""The puzzles of one kind and level."""


def dealt(inputs: Inputs, copies: int, room: int = MAX_PUZZLES) -> list[list[Batch]]:
    """Each copy's batches. They are made together, which is what keeps them all different.

    `room` is how many more puzzles the pack can hold.
    """
    in_range("copies", copies, 1, MOST_COPIES)
    if inputs.expected is None:
        puzzles = list(inputs.puzzles())
        if copies > 1:
            raise InvalidInput(
                gettext("`copies` makes new puzzles for each pupil, so it takes only kinds' names.")
            )
        return [[puzzles]]
    if inputs.expected * copies > room:
        raise InvalidInput(gettext("A pack holds at most {most:,} puzzles.", most=MAX_PUZZLES))
    count = inputs.flags.get("count", 1)
    if count > 0:  # Any other is refused as it was typed.
        inputs.flags["count"] = count * copies
    made = list(counted(inputs.puzzles(), inputs.expected, marked("Making puzzles")))
    batches = [made[start : start + count] for start in range(0, len(made), count)]
    return [batches[copy::copies] for copy in range(copies)]
