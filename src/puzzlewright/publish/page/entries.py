"""Puzzles as a page's data holds them. `player/types.js` has the shapes."""

import contextlib
from collections.abc import Mapping, Sequence
from typing import Any

from puzzlewright.core.errors import GaveUp, InvalidInput, Unsolvable, quoted
from puzzlewright.core.options import build_options, dashed, flags_of
from puzzlewright.library.levels import Graded
from puzzlewright.library.puzzle import Puzzle
from puzzlewright.library.solving import answer, rate
from puzzlewright.protocol import AnyKind

_RATING_SECONDS = 30
_PHOTO_BYTES = 1_000_000


def grade(puzzle: Puzzle) -> Graded:
    """Prove that a puzzle can be solved, and rate it. One that takes too long goes unrated."""
    try:
        with contextlib.suppress(GaveUp):
            rating = rate(puzzle, timeout=_RATING_SECONDS)
            return Graded(puzzle, rating.level, rating.par)
        with contextlib.suppress(GaveUp):
            answer(puzzle, _RATING_SECONDS)
    except Unsolvable as error:
        raise Unsolvable(f"{quoted(puzzle.text, 60)} can't be solved. {error}") from None
    return Graded(puzzle)


class EntryWriter:
    """Turns puzzles into entries, holding each photo once."""

    def __init__(self, kinds: Sequence[AnyKind], options: Mapping[str, Any]) -> None:
        self.photos: list[str] = []
        self._photo_indexes: dict[tuple[str, int], int] = {}
        self._options: dict[str, Any] = {}
        unused = set(options)
        for kind in kinds:
            names = {flag.name for flag in flags_of(kind.page_options)} & set(options)
            own = {name: options[name] for name in names}
            self._options[kind.name] = build_options(kind.page_options, own, kind.name)
            unused -= names
        if unused:
            raise InvalidInput(f"No kind on this page has the option {dashed(min(unused))}.")

    def entry(self, graded: Graded) -> dict[str, Any]:
        puzzle, kind = graded.puzzle, graded.puzzle.kind
        entry: dict[str, Any] = {
            "text": puzzle.text,
            "level": graded.level,
            "par": graded.par,
            **vars(puzzle.credits),
            "extras": kind.page_extras(puzzle.board, self._options[kind.name], puzzle.photo),
        }
        entry = {key: value for key, value in entry.items() if value}
        if puzzle.photo and kind.photo_side:
            key = (puzzle.photo.digest, kind.photo_side)
            if key not in self._photo_indexes:
                self._photo_indexes[key] = len(self.photos)
                self.photos.append(puzzle.photo.data_url(kind.photo_side, _PHOTO_BYTES))
            entry["photo"] = self._photo_indexes[key]
        return entry
