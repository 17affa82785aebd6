"""What a person said about how to read their input: its kind, and what its format leaves unsaid."""

import warnings
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.options import build_options, flags_of
from puzzlewright.core.words import gettext
from puzzlewright.kinds import BUILT_IN, all_kinds, get_kind
from puzzlewright.library.puzzle import Puzzle
from puzzlewright.protocol import AnyKind, Found


@dataclass(frozen=True)
class Asked:
    kind: AnyKind | None = None
    options: Mapping[str, Any] = field(default_factory=dict)
    """The `reading_options` of any kinds. Each takes its own."""

    @classmethod
    def by_name(cls, kind: str | None, options: Mapping[str, Any]) -> "Asked":
        return cls(get_kind(kind.lower()) if kind else None, options)

    def candidates(self) -> Iterator[AnyKind]:
        if self.kind:
            yield self.kind
            return
        # One at a time, so that a file of the first kind doesn't pay for loading the others.
        yield from map(get_kind, BUILT_IN)
        yield from all_kinds()[len(BUILT_IN) :]

    def own(self, kind: AnyKind) -> dict[str, Any]:
        names = reading_option_names(kind) if self.options else ()
        return {name: self.options[name] for name in names if name in self.options}

    def names(self, kind: AnyKind) -> bool:
        """Whether this kind was asked for, outright or by one of its options."""
        return self.kind is not None or bool(self.own(kind))

    def accept(self, kind: AnyKind, found: Found[Any], stated: Mapping[str, str] = {}) -> Puzzle:
        """A board from an outside format. Options win over what the file has `stated`."""
        given = {
            name: {"true": True, "false": False}.get(word, word) for name, word in stated.items()
        }
        options: object = build_options(kind.reading_options, given | self.own(kind), kind.name)
        completed = kind.complete(found.board, options)
        if completed.warning:
            warnings.warn(completed.warning, stacklevel=1)
        return Puzzle(kind, completed.board, found.credits)

    def agreeing(self, puzzle: Puzzle) -> Puzzle:
        """A puzzle text leaves nothing unsaid, so no option may change it."""
        if own := self.own(puzzle.kind):
            meant = self.accept(puzzle.kind, Found(puzzle.board))
            if meant != puzzle:
                raise InvalidInput(
                    gettext(
                        "`{name}` can't change a puzzle text. Write it as {text}",
                        name=min(own),
                        text=meant.text,
                    )
                )
        return puzzle


def reading_option_names(*kinds: AnyKind) -> set[str]:
    return {flag.name for kind in kinds for flag in flags_of(kind.reading_options)}
