"""INPUT arguments and move lists, as the commands take them."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice

from puzzlewright.cli.terminal import echo
from puzzlewright.core.errors import InvalidInput, with_flags
from puzzlewright.core.reading import open_lines
from puzzlewright.library import inputs
from puzzlewright.library.loading import Source
from puzzlewright.library.packs import Pack
from puzzlewright.library.puzzle import Puzzle

_PACK_LINE = re.compile(r"\s*\[+\s*chapter\s*\]", re.IGNORECASE)
_LINES_SEARCHED = 300


class Inputs(inputs.Inputs):
    """A pack file is an INPUT too, where it stands alone."""

    def tell(self, remark: str) -> None:
        echo(with_flags(remark), err=True)

    def sources(self) -> Iterator[Source]:
        return iter(self.gathered()) if self.is_pack else super().sources()

    def gathered(self, lang: str | None = None) -> Pack | Iterator[Puzzle]:
        """The pack, with its pictures titled in `lang`, or else the puzzles."""
        if not self.is_pack:
            return self.puzzles()
        from puzzlewright.publish.pack_file import load_pack

        inputs.refuse_several(self.flags, "image")
        settings = {"jobs": None, **({"lang": lang} if lang else {}), **self.flags}
        return load_pack(self.arguments[0], **settings)

    @cached_property
    def is_pack(self) -> bool:
        packs = list(filter(_is_pack_file, self.arguments))
        if packs and len(self.arguments) > 1:
            raise InvalidInput(f"{packs[0]} is a pack file, so it must be the only INPUT.")
        return bool(packs)


def _is_pack_file(argument: str) -> bool:
    # A pipe can be read only once, so only true files are looked into.
    if not os.path.isfile(argument):  # noqa: PTH113 (it never raises)
        return False
    with suppress(InvalidInput), open_lines(argument) as lines:
        return argument.lower().endswith(".toml") or any(
            map(_PACK_LINE.match, islice(lines, _LINES_SEARCHED))
        )
    return False


def read_moves(file: str | None, typed: Sequence[str] = ()) -> str:
    """All that was given as an answer. Only the puzzle can tell what it means."""
    if not file:
        return "\n".join(typed)
    with open_lines(file) as lines:
        return "\n".join([*lines, *typed])
