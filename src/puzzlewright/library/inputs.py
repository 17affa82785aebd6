"""From INPUT arguments to puzzles."""

import re
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.options import Flag, flags_of, suggestion
from puzzlewright.core.parallel import Workers
from puzzlewright.core.reading import files_named, is_file, tidy
from puzzlewright.core.words import either, gettext
from puzzlewright.kinds import all_kinds, get_kind, is_kind, kind_names
from puzzlewright.library.asking import Asked, reading_option_names
from puzzlewright.library.levels import levels_named
from puzzlewright.library.listings import read_line
from puzzlewright.library.loading import (
    Entry,
    Source,
    no_use_for,
    read_sources,
    require,
    resolve,
    sources_in,
)
from puzzlewright.library.making import generate, make_request
from puzzlewright.library.puzzle import Puzzle
from puzzlewright.media.photo import Photo, load_photo
from puzzlewright.protocol import AnyKind, Request

_FOR_NEW_PUZZLES = ("size", "level", "seed", "count", "exclude")
_LOOKED_AHEAD = 1000
SHARED_FLAGS = (*_FOR_NEW_PUZZLES, "kind", "image", "jobs", "cluster")


class Inputs:
    """Texts, files, `-` and kinds' names, with the flags that say how to read or make them.

    `level` and `image` may be tuples. A kind's name then stands for `count` puzzles of each.
    """

    def __init__(
        self,
        arguments: Sequence[str],
        flags: Mapping[str, Any],
        folder: Path = Path(),
        taken: Iterable[Puzzle] = (),
        space: tuple[float, float, float] | None = None,
    ) -> None:
        """Files are looked for in `folder`. No new puzzle repeats one that is `taken`.

        One with no size suits the `space` that it will have on paper: see `size_for_space`.
        """
        self.arguments, self.folder, self._taken, self._space = arguments, folder, taken, space
        self.flags = {
            name: value
            for name, value in flags.items()
            if value is not None and value is not False and value != ()
        }
        self.workers = Workers(self.flags.get("jobs"), self.flags.get("cluster"))

    def take_page_options(self) -> dict[str, Any]:
        """Set aside the flags that are for the page, and not for making puzzles."""
        if not set(self.flags) - set(SHARED_FLAGS):
            return {}
        names = {flag.name for kind in all_kinds() for flag in flags_of(kind.page_options)}
        return {name: self.flags.pop(name) for name in names & set(self.flags)}

    @cached_property
    def photos(self) -> list[Photo]:
        return [load_photo(self.folder / name) for name in each(self.flags.get("image"))]

    @property
    def levels(self) -> tuple[str, ...]:
        return each(self.flags.get("level", "medium"))

    @property
    def expected(self) -> int | None:
        """How many puzzles there will be, where that is known without reading."""
        if all(map(_names_kind, self.arguments)):
            batches = len(self.levels) * max(len(each(self.flags.get("image"))), 1)
            return len(self.arguments) * batches * int(self.flags.get("count", 1))
        return None

    @property
    def usable_flags(self) -> set[str]:
        """The names of those that bear on these arguments."""
        makers = self._makers()
        usable = {flag.name for kind in makers for flag in flags_of(kind.options)}
        if len(makers) < len(self.arguments):
            usable |= reading_option_names(*all_kinds())
        return usable | set(SHARED_FLAGS) - set(() if makers else _FOR_NEW_PUZZLES)

    def refuse_unused_flags(self) -> None:
        always_usable = set(SHARED_FLAGS) - set(_FOR_NEW_PUZZLES)  # Telling more loads every kind.
        if set(self.flags) - always_usable and (
            unused := sorted(set(self.flags) - self.usable_flags)
        ):
            for argument in self.arguments:
                # A mistyped name is the likelier cause, and reading it says so.
                if not (_names_kind(argument) or files_named(argument, self.folder)):
                    next(self._sources_of(argument), None)
            names = [kind.name for kind in self._makers()]
            raise InvalidInput(
                gettext("`{name}` is no option for {kind}.", name=unused[0], kind=either(names))
                if names
                else gettext(
                    "`{name}` is no option for puzzles that already exist.", name=unused[0]
                )
            )

    def tell(self, remark: str) -> None:
        """Pass on what the maker should know about a new puzzle."""
        warnings.warn(remark, stacklevel=1)

    def _makers(self) -> list[AnyKind]:
        return [get_kind(name.lower()) for name in self.arguments if _names_kind(name)]

    def entries(self) -> Iterator[Entry]:
        """Every puzzle, with the reason in place of each that can't be read."""
        return map(resolve, self.sources())

    def sources(self) -> Iterator[Source]:
        self.refuse_unused_flags()
        sources, ahead = self._each_source(), list[Source]()
        # An option that no puzzle takes is a mistake, to be told before any answer is.
        unused = set(self._asked.options)
        while unused and len(ahead) < _LOOKED_AHEAD:
            if (source := next(sources, None)) is None:
                raise no_use_for(min(unused))
            ahead.append(entry := resolve(source))
            unused = (
                unused - reading_option_names(entry.kind) if isinstance(entry, Puzzle) else set()
            )
        yield from chain(ahead, sources)

    @cached_property
    def _asked(self) -> Asked:
        own = set(self.flags) - set(SHARED_FLAGS)
        names = own and own & reading_option_names(*all_kinds())
        return Asked.by_name(self.flags.get("kind"), {name: self.flags[name] for name in names})

    def _each_source(self) -> Iterator[Source]:
        for argument in self.arguments:
            try:
                yield from self._sources_of(argument)
            except InvalidInput as error:
                yield error

    def puzzles(self) -> Iterator[Puzzle]:
        return map(require, self.entries())

    def another(self, batch: int, salt: str, taken: Iterable[Puzzle]) -> Puzzle:
        """One more like those of a batch, where batches come by kind and then by level."""
        kind, level = divmod(batch, len(self.levels))
        seed = f"{self.flags.get('seed')}/{salt}"
        flags = self.flags | {"level": self.levels[level], "count": 1, "seed": seed}
        return next(
            Inputs([self.arguments[kind]], flags, self.folder, taken, self._space).puzzles()
        )

    def _sources_of(self, argument: str) -> Iterator[Source]:
        if _names_kind(argument):
            yield from self._made(get_kind(argument.lower()))
        elif files := files_named(argument, self.folder):
            for file in files:
                yield from map(self._with_photo, read_sources(file, self._asked))
        elif argument.lower().partition(":")[0] == "levels":
            yield from map(self._with_photo, levels_named(*argument.split(":", 2)[1:]))
        elif "\n" in argument.strip() or argument.startswith(("[", "{")):
            typed = sources_in(iter(tidy(argument).splitlines()), quoted(argument), self._asked)
            yield from map(self._with_photo, typed)
        elif puzzle := read_line(argument, self._asked):
            yield self._with_photo(puzzle)
        elif re.fullmatch(r"[A-Za-z]+\.?", argument):
            raise InvalidInput(
                gettext(
                    "{argument} is no file and no kind of puzzle. {offer}",
                    argument=quoted(argument),
                    offer=suggestion(argument, kind_names()),
                )
            )
        else:
            raise InvalidInput(
                gettext("{argument} is no file and no puzzle text.", argument=quoted(argument, 200))
            )

    def _with_photo(self, source: Source) -> Source:
        if not self.photos:
            return source
        refuse_several(self.flags, "image")
        if isinstance(entry := resolve(source), Puzzle):
            if not entry.kind.photo_side:
                raise InvalidInput(
                    gettext("A {kind} puzzle has no place for a picture.", kind=entry.kind.name)
                )
            return replace(entry, photo=self.photos[0])
        return entry

    def _fitted(self, kind: AnyKind, request: Request) -> Request:
        if request.size or not self._space:
            return request
        return replace(request, size=kind.size_for_space(request, *self._space))

    def _made(self, kind: AnyKind) -> Iterator[Puzzle]:
        flags = self.flags
        own = making_options(kind, flags, self.folder)
        photos: Sequence[Photo | None] = self.photos or [None]
        requests = [
            self._fitted(kind, make_request(kind, flags.get("size"), level, photo, own))
            for level in self.levels
            for photo in photos
        ]
        earlier = [*self._taken, *Inputs(flags.get("exclude", ()), {}, self.folder).puzzles()]
        seed, count = flags.get("seed"), flags.get("count", 1)
        for request in requests:
            for puzzle in generate(kind, request, seed, count, self.workers, earlier):
                if remark := kind.remark(puzzle.board, request):
                    self.tell(remark)
                if request is not requests[-1]:
                    earlier.append(puzzle)
                yield puzzle


def making_options(kind: AnyKind, given: Mapping[str, Any], folder: Path) -> dict[str, Any]:
    """Those of a kind's own. A shape may name a file, which is looked for in `folder`."""

    def located(flag: Flag) -> Any:
        value = given[flag.name]
        if flag.field.takes == "shape" and folder != Path() and is_file(folder / str(value)):
            return str(folder / str(value))
        return value

    return {flag.name: located(flag) for flag in flags_of(kind.options) if flag.name in given}


def each(value: Any) -> tuple[Any, ...]:
    """The values of a flag that may be repeated."""
    return () if value is None else tuple(value) if isinstance(value, tuple | list) else (value,)


def refuse_several(flags: Mapping[str, Any], *names: str) -> None:
    for name in names:
        if each(flags.get(name))[1:]:
            raise InvalidInput(
                gettext(
                    "`{name}` takes one value here. Several go with a kind's name as INPUT.",
                    name=name,
                )
            )


def _names_kind(argument: str) -> bool:
    return argument.isidentifier() and is_kind(argument.lower())
