"""Finding the puzzles in a file, whatever its format."""

import itertools
import re
import warnings
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from puzzlewright.core.errors import AmbiguousInput, InvalidInput, blaming, quoted
from puzzlewright.core.files import StrPath
from puzzlewright.core.grid import Grid, GridReader, Reading, read_grids
from puzzlewright.core.reading import decode_lines, join_lines, open_bytes
from puzzlewright.core.values import Credits
from puzzlewright.core.words import either, gettext, ngettext
from puzzlewright.kinds import get_kind
from puzzlewright.library import listings
from puzzlewright.library.asking import Asked, reading_option_names
from puzzlewright.library.listings import Entry as Entry, Unread, may_hold_entry
from puzzlewright.library.puzzle import Puzzle, parse
from puzzlewright.media.photo import Photo, is_picture, read_photo
from puzzlewright.protocol import AnyKind, Found

Source = Entry | Unread

_HEAD_LINES = 40
_MAX_FILLER_LINES = 100_000
_GOAL_TITLE = re.compile(r"(?:goal|target|final)(?: (?:state|position|board))? ?:?", re.IGNORECASE)


def load(path: StrPath, kind: str | None = None, **options: Any) -> list[Puzzle]:
    """Read every puzzle in a file. The format is found from the content; `kind` settles a doubt.

    `options` give what a format leaves unsaid: `red`, `goal` or `dark`.
    """
    asked = Asked.by_name(kind, options)
    puzzles = [require(resolve(source)) for source in read_sources(path, asked)]
    if unused := set(options) - reading_option_names(*{puzzle.kind for puzzle in puzzles}):
        raise no_use_for(min(unused))
    return puzzles


def no_use_for(name: str) -> InvalidInput:
    return InvalidInput(gettext("`{name}` is no option for these puzzles.", name=name))


def require(entry: Entry) -> Puzzle:
    if isinstance(entry, InvalidInput):
        raise entry
    return entry


def resolve(source: Source) -> Entry:
    return source.read() if isinstance(source, Unread) else source


def read_sources(path: StrPath, asked: Asked) -> Iterator[Source]:
    """Stream a file's puzzles. A file with one on each line is never held whole."""
    name = gettext("standard input") if path == "-" else str(path)
    with open_bytes(path) as stream:
        photo = read_photo(stream, name) if is_picture(stream.peek()) else None
        with blaming(name, InvalidInput):
            if photo:
                yield _pictured(photo, name, asked)
            else:
                yield from sources_in(decode_lines(stream), name, asked)


def sources_in(lines: Iterator[str], name: str, asked: Asked) -> Iterator[Source]:
    head: list[str] = []
    meaningful = 0
    for line in lines:
        head.append(line)
        if may_hold_entry(line):
            meaningful += 1
            if listings.entry_in(line, asked) is not None:
                yield from listings.unread_lines(itertools.chain(head, lines), name, asked)
                return
        if meaningful >= _HEAD_LINES or len(head) >= _MAX_FILLER_LINES:
            break
    yield from _document(join_lines(itertools.chain(head, lines)), name, asked)


def _document(text: str, name: str, asked: Asked) -> list[Puzzle]:
    for kind in asked.candidates():
        if found := kind.read_document(text):
            return [_accepted(kind, item, name, asked) for item in found]
    readers = [
        GridReader(kind.name, kind.grid_syntax, partial(_read_grid, kind, asked.names(kind)))
        for kind in asked.candidates()
        if kind.grid_syntax
    ]
    readings, passed_over = read_grids(text, readers)
    if not readings:
        raise _unknown_format(text, asked)
    if passed_over:
        remark = ngettext(
            "Line {first} is no part of a grid, and was passed over.",
            "{count:,} lines from line {first} on are no part of a grid, and were passed over.",
            len(passed_over),
            first=passed_over[0],
        )
        warnings.warn(f"{name}: {remark}", stacklevel=1)
    return _with_drawn_goals([_typed(reading, asked) for reading in readings], asked)


def _with_drawn_goals(grids: list[Puzzle], asked: Asked) -> list[Puzzle]:
    """Textbooks draw a puzzle's goal as a second grid, which is no puzzle of its own."""
    puzzles = grids[:1]
    for grid in grids[1:]:
        kind, start = grid.kind, puzzles[-1]
        is_goal = _GOAL_TITLE.fullmatch(grid.credits.title) and "goal" in reading_option_names(kind)
        if is_goal and (start.kind, start.size) == (kind, grid.size):
            cells = kind.spell(grid.board)[1][0]
            puzzles[-1] = asked.accept(kind, Found(start.board, start.credits), {"goal": cells})
            warnings.warn(
                gettext(
                    "The grid under {title} is taken as the goal of the one before it.",
                    title=quoted(grid.credits.title),
                ),
                stacklevel=1,
            )
        else:
            puzzles.append(grid)
    return puzzles


def _accepted(kind: AnyKind, found: Found[Any], name: str, asked: Asked) -> Puzzle:
    if found.warning:
        warnings.warn(f"{name}: {found.warning}", stacklevel=1)
    return asked.accept(kind, found)


def _pictured(photo: Photo, name: str, asked: Asked) -> Puzzle:
    readings, faults = [], []
    for kind in asked.candidates():
        try:
            if found := kind.read_picture(photo):
                readings.append((kind, found))
        except InvalidInput as error:
            faults.append(error)
    if readings:
        return _accepted(*min(readings, key=lambda reading: reading[1].loose), name, asked)
    if faults:
        raise faults[0]
    raise InvalidInput(
        gettext(
            "This picture is no pixel art and no drawn maze. To make a puzzle from it, name a "
            "kind, such as jigsaw, and give the picture as `image`."
        )
    )


def _read_grid(kind: AnyKind, is_named: bool, grid: Grid) -> Any:
    try:
        return kind.read_grid(replace(grid, named=is_named))
    except InvalidInput as error:
        raise type(error)(
            gettext("Read as a {kind} grid: {error}", kind=kind.name, error=error)
        ) from None


def _typed(reading: Reading, asked: Asked) -> Puzzle:
    """The puzzle of the one kind that fits a grid, or that an option or a setting points to."""
    fitting = list(map(get_kind, reading.results))
    said = {*asked.options, *reading.settings}
    kind, *others = [kind for kind in fitting if said & reading_option_names(kind)] or fitting
    if others:
        raise AmbiguousInput(
            gettext(
                "This grid could be {kinds_named}. Say which, such as `kind={first_kind}`.",
                kinds_named=either([one.name for one in (kind, *others)]),
                first_kind=kind.name,
            )
        )
    found = Found(reading.results[kind.name], Credits.parse(reading.title))
    return asked.accept(kind, found, reading.settings)


def _unknown_format(text: str, asked: Asked) -> InvalidInput:
    first = next((line.strip() for line in text.split("\n") if may_hold_entry(line)), None)
    if first is None:
        return InvalidInput(gettext("It holds no puzzle."))
    sentences = [
        gettext(
            "No puzzle text, grid or known format in it. It starts {first}.", first=quoted(first)
        )
    ]
    kind = next(asked.candidates())
    if kind.paper_example:
        sentences.append(gettext("A puzzle text looks like {text}.", text=kind.paper_example))
        if "grid" in kind.formats:
            grid = kind.write([(parse(kind.paper_example).board, Credits())], "grid")
            assert isinstance(grid, str)
            grid = grid.rstrip()
            sentences.append(gettext("A grid has a row on each line:") + f"\n{grid}")
    return InvalidInput(" ".join(sentences))
