"""From INPUT arguments to puzzles."""

import glob
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import click

from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.options import dashed, flags_of, suggestion
from puzzlewright.core.parallel import Workers
from puzzlewright.kinds import all_kinds, get_kind, is_kind, kind_names
from puzzlewright.library.loading import Entry, Source, read_line, read_sources, require, resolve
from puzzlewright.library.making import generate, make_request
from puzzlewright.library.puzzle import Puzzle
from puzzlewright.media.photo import Photo, load_photo
from puzzlewright.protocol import AnyKind

_FOR_NEW_PUZZLES = ("size", "level", "seed", "count", "exclude")
_SHARED = (*_FOR_NEW_PUZZLES, "kind", "image", "jobs", "cluster")


class Inputs:
    """Texts, files, `-` and kinds' names, with the flags that say how to read or make them."""

    def __init__(self, arguments: Sequence[str], flags: dict[str, Any]) -> None:
        self.arguments = arguments
        self.flags = {
            name: value
            for name, value in flags.items()
            if value is not None and value is not False and value != ()
        }
        self.workers = Workers(self.flags.get("jobs"), self.flags.get("cluster"))

    def take_page_options(self) -> dict[str, Any]:
        """Set aside the flags that are for the page, and not for making puzzles."""
        if not set(self.flags) - set(_SHARED):
            return {}
        names = {flag.name for kind in all_kinds() for flag in flags_of(kind.page_options)}
        return {name: self.flags.pop(name) for name in names & set(self.flags)}

    @cached_property
    def photo(self) -> Photo | None:
        return load_photo(self.flags["image"]) if "image" in self.flags else None

    @property
    def expected(self) -> int | None:
        """How many puzzles there will be, where that is known without reading."""
        if all(map(_names_kind, self.arguments)):
            return len(self.arguments) * int(self.flags.get("count", 1))
        return None

    def refuse_unused_flags(self) -> None:
        makers = [get_kind(name.lower()) for name in self.arguments if _names_kind(name)]
        usable = {flag.name for kind in makers for flag in flags_of(kind.options)}
        usable |= set(_SHARED) if makers else set(_SHARED) - set(_FOR_NEW_PUZZLES)
        if unused := sorted(set(self.flags) - usable):
            where = " or ".join(kind.name for kind in makers) or "puzzles that already exist"
            raise InvalidInput(f"{dashed(unused[0])} is no option for {where}.")

    def entries(self) -> Iterator[Entry]:
        """Every puzzle, with the reason in place of each that can't be read."""
        return map(resolve, self.sources())

    def sources(self) -> Iterator[Source]:
        self.refuse_unused_flags()
        for argument in self.arguments:
            try:
                yield from self._sources_of(argument)
            except InvalidInput as error:
                yield error

    def puzzles(self) -> Iterator[Puzzle]:
        return map(require, self.entries())

    def _sources_of(self, argument: str) -> Iterator[Source]:
        kind = self.flags.get("kind")
        if _names_kind(argument):
            yield from self._made(get_kind(argument.lower()))
        elif files := files_named(argument):
            for file in files:
                yield from map(self._with_photo, read_sources(file, kind))
        elif puzzle := read_line(argument, get_kind(kind.lower()) if kind else None):
            yield self._with_photo(puzzle)
        elif re.fullmatch(r"[A-Za-z]+", argument):
            offer = suggestion(argument, kind_names())
            raise InvalidInput(f"{quoted(argument)} is no file and no kind of puzzle. {offer}")
        else:
            raise InvalidInput(f"{quoted(argument, 200)} is no file and no puzzle text.")

    def _with_photo(self, source: Source) -> Source:
        if not self.photo:
            return source
        if isinstance(entry := resolve(source), Puzzle):
            if not entry.kind.photo_side:
                raise InvalidInput(f"A {entry.kind.name} puzzle has no place for a picture.")
            return replace(entry, photo=self.photo)
        return entry

    def _made(self, kind: AnyKind) -> Iterator[Puzzle]:
        flags = self.flags
        own = {flag.name: flags[flag.name] for flag in flags_of(kind.options) if flag.name in flags}
        request = make_request(
            kind, flags.get("size"), flags.get("level", "medium"), self.photo, own
        )
        earlier = Inputs(flags.get("exclude", ()), {}).puzzles()
        count = flags.get("count", 1)
        for puzzle in generate(kind, request, flags.get("seed"), count, self.workers, earlier):
            if remark := kind.remark(puzzle.board, request):
                click.echo(remark, err=True)
            yield puzzle


def _names_kind(argument: str) -> bool:
    return argument.isidentifier() and is_kind(argument.lower())


def files_named(argument: str) -> list[str]:
    """The files that an argument names. Wildcards are expanded here, since some shells don't."""
    if argument == "-" or os.path.exists(argument):  # noqa: PTH110 (Path.exists raises on long names)
        return [argument]
    if len(argument) < 1000 and re.search(r"[*?]", argument):
        return sorted(glob.glob(argument))  # noqa: PTH207
    return []
