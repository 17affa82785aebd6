"""New puzzles, one or many."""

import hashlib
import itertools
import os
import warnings
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import Any

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import GaveUp, InvalidInput
from puzzlewright.core.files import StrPath
from puzzlewright.core.options import build_options, in_range
from puzzlewright.core.parallel import Workers, ordered_map
from puzzlewright.core.recall import recalled
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Size, level_name, parse_level, parse_size
from puzzlewright.core.words import gettext, ngettext
from puzzlewright.kinds import get_kind
from puzzlewright.library.puzzle import Puzzle, Puzzles, each_puzzle, made_puzzle
from puzzlewright.media.photo import Photo, load_photo
from puzzlewright.protocol import AnyKind, Found, Request

MAX_COUNT = 10_000_000

SizeLike = str | int | tuple[int, int]
Seed = int | str

_REPEATS_ALLOWED = 150
"""This many repeats in a row mean that the supply of puzzles has run dry."""


def new(
    kind: str,
    *,
    size: SizeLike | None = None,
    level: str = "medium",
    seed: Seed | None = None,
    image: StrPath | None = None,
    **options: Any,
) -> Puzzle:
    """Make a puzzle. The same seed gives the same one. `options` are the kind's own flags."""
    return new_many(kind, 1, size=size, level=level, seed=seed, image=image, **options)[0]


def new_many(
    kind: str,
    count: int,
    *,
    size: SizeLike | None = None,
    level: str = "medium",
    seed: Seed | None = None,
    image: StrPath | None = None,
    exclude: Puzzles = (),
    jobs: int | None = 1,
    **options: Any,
) -> list[Puzzle]:
    """So many different puzzles, none of them one of `exclude` or its mirror image.

    `jobs` processes make them (None: as many as help), and give the same puzzles as one does.
    """
    maker = get_kind(kind.lower())
    request = make_request(maker, size, level, load_photo(image) if image else None, options)
    return list(generate(maker, request, seed, count, Workers(jobs), each_puzzle(exclude)))


def make_request(
    kind: AnyKind, size: SizeLike | None, level: str, photo: Photo | None, options: dict[str, Any]
) -> Request:
    if photo and not (kind.makes_from_photo or kind.photo_side):
        raise InvalidInput(gettext("A {kind} puzzle has no use for a picture.", kind=kind.name))
    if isinstance(size, tuple):
        size = str(Size(*size))
    return Request(
        parse_level(level),
        None if size is None else parse_size(str(size)),
        build_options(kind.options, options, kind.name),
        photo,
    )


def generate(
    kind: AnyKind,
    request: Request,
    seed: Seed | None,
    count: int = 1,
    workers: Workers = Workers(jobs=1),  # noqa: B008
    exclude: Iterable[Puzzle] = (),
) -> Iterator[Puzzle]:
    """Stream `count` different puzzles, none of them a twin of one in `exclude`.

    Each candidate has a random stream of its own, so the output doesn't depend on the workers.
    """
    in_range("count", count, 1, MAX_COUNT)
    seed = os.urandom(8).hex() if seed is None else seed
    seen = {_digest(twin) for puzzle in exclude for twin in _with_twins(puzzle)}
    told: set[str] = set()
    candidates = ordered_map(
        partial(_candidate, kind, replace(request, batch=str(seed)), seed),
        itertools.count(),
        Workers(jobs=1) if count == 1 else workers,
    )
    made = repeats = 0
    with closing(candidates):
        for found in filter(None, candidates):
            if isinstance(found, GaveUp):
                raise _after_making(found, made, count)
            photo = request.photo if kind.photo_side else None
            puzzle = made_puzzle(kind, found, photo)
            if (digest := _digest(puzzle)) not in seen:
                seen.add(digest)
                if found.warning and found.warning not in told:
                    told.add(found.warning)
                    warnings.warn(gettext(found.warning), stacklevel=1)
                yield puzzle
                made, repeats = made + 1, 0
                if made == count:
                    return
            elif (repeats := repeats + 1) > _REPEATS_ALLOWED:
                raise GaveUp(
                    ngettext(
                        "Only {count:,} different {level} {kind} puzzle of size {size} could be "
                        "had, not {wanted:,}. Try another size or level.",
                        "Only {count:,} different {level} {kind} puzzles of size {size} could be "
                        "had, not {wanted:,}. Try another size or level.",
                        made,
                        level=level_name(request.level),
                        kind=gettext(kind.title),
                        size=puzzle.size,
                        wanted=count,
                    )
                )


def _after_making(error: GaveUp, made: int, count: int) -> GaveUp:
    if not made:
        return error
    return GaveUp(
        gettext("{board} Made {made:,} of {count:,}.", board=error, made=made, count=count)
    )


@recalled(most=2000)
def _candidate(
    kind: AnyKind, request: Request, seed: Seed, index: int
) -> Found[Any] | GaveUp | None:
    try:
        return kind.make(replace(request, turn=index), Rng("new", kind.name, seed, index), Budget())
    except GaveUp as error:
        return error  # As a value, so that it arrives in its place and not with its chunk.


def _with_twins(puzzle: Puzzle) -> list[Puzzle]:
    return [puzzle, *(Puzzle(puzzle.kind, twin) for twin in puzzle.kind.twins(puzzle.board))]


def _digest(puzzle: Puzzle) -> bytes:
    return hashlib.blake2b(puzzle.text.encode(), digest_size=12).digest()
