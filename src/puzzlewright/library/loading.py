"""Finding the puzzles in a file, whatever its format."""

import itertools
import re
import warnings
from collections.abc import Iterator
from typing import Any, NamedTuple

from puzzlewright.core.errors import AmbiguousInput, InvalidInput, blaming, quoted
from puzzlewright.core.files import StrPath
from puzzlewright.core.grid import find_grid
from puzzlewright.core.reading import decode_lines, join_lines, open_bytes
from puzzlewright.core.values import Credits
from puzzlewright.core.words import either, gettext
from puzzlewright.kinds import BUILT_IN, all_kinds, get_kind
from puzzlewright.library.puzzle import Puzzle, looks_like_text, parse, split_credits
from puzzlewright.media.photo import Photo, is_picture, read_photo
from puzzlewright.protocol import AnyKind, Found

Entry = Puzzle | InvalidInput
"""A puzzle, or in its place the reason why that line couldn't be read."""

_HEAD_LINES = 40
_MAX_FILLER_LINES = 100_000


class Unread(NamedTuple):
    """A line that is yet to be parsed. That can be most of the work, so a worker may do it."""

    place: str
    line: str
    kind: AnyKind | None


Source = Entry | Unread


def load(path: StrPath, kind: str | None = None) -> list[Puzzle]:
    """Read every puzzle in a file. The format is found from the content; `kind` settles a doubt."""
    return [require(resolve(source)) for source in read_sources(path, kind)]


def require(entry: Entry) -> Puzzle:
    if isinstance(entry, InvalidInput):
        raise entry
    return entry


def resolve(source: Source) -> Entry:
    if not isinstance(source, Unread):
        return source
    entry = _entry(source.line, source.kind)
    if entry is None:
        entry = InvalidInput(gettext("{line} is not a puzzle.", line=quoted(source.line.strip())))
    return type(entry)(f"{source.place}: {entry}") if isinstance(entry, InvalidInput) else entry


def read_sources(path: StrPath, kind: str | None = None) -> Iterator[Source]:
    """Stream a file's puzzles. A file with one on each line is never held whole."""
    name = gettext("standard input") if path == "-" else str(path)
    chosen = get_kind(kind.lower()) if kind else None
    with open_bytes(path) as stream:
        photo = read_photo(stream, name) if is_picture(stream.peek()) else None
        with blaming(name, InvalidInput):
            if photo:
                yield _pictured(photo, name, chosen)
            else:
                yield from _entries(decode_lines(stream), name, chosen)


def read_line(line: str, kind: AnyKind | None = None) -> Puzzle | None:
    """A puzzle text, or a line of an outside format. None means that it is neither."""
    if looks_like_text(line):
        return parse(line)
    body, credits = split_credits(line)
    for candidate in _candidates(kind):
        board = candidate.read_line(body.strip(" \t\"'“”‘’"))
        if board is not None:
            return Puzzle(candidate, board, credits)
    return None


def _candidates(kind: AnyKind | None) -> Iterator[AnyKind]:
    if kind:
        yield kind
        return
    # One at a time, so that a file of the first kind doesn't pay for loading the others.
    yield from map(get_kind, BUILT_IN)
    yield from all_kinds()[len(BUILT_IN) :]


def _entries(lines: Iterator[str], name: str, kind: AnyKind | None) -> Iterator[Source]:
    head: list[str] = []
    meaningful = 0
    for line in lines:
        head.append(line)
        if not _is_filler(line):
            meaningful += 1
            if looks_like_text(line) or _entry(line, kind) is not None:
                yield from _line_entries(itertools.chain(head, lines), name, kind)
                return
        if meaningful >= _HEAD_LINES or len(head) >= _MAX_FILLER_LINES:
            break
    yield from _document_entries(join_lines(itertools.chain(head, lines)), name, kind)


def _is_filler(line: str) -> bool:
    text = line.strip(' \t,;"')
    return not text or text.startswith("#") or text == "sep="


def _is_heading(line: str) -> bool:
    """Whether a line above the puzzles is a title, or the names of a spreadsheet's columns."""
    if re.search(r"\w:\w|\dx\d+[,;]|[^\s,;]{16}", line):
        return False
    cells = {cell.strip(' "') for cell in re.split(r"[,;\t]", line.lower())}
    if cells & {"puzzle", "puzzles", "board"} or line.split()[:2] == ["moves", "board"]:
        return True
    return not line.strip(' "')[0].islower()


def _entry(line: str, kind: AnyKind | None) -> Entry | None:
    try:
        return read_line(line, kind)
    except InvalidInput as error:
        return error


def _line_entries(lines: Iterator[str], name: str, kind: AnyKind | None) -> Iterator[Unread]:
    started = False
    for number, line in enumerate(lines, 1):
        if _is_filler(line):
            continue
        if not started and _is_heading(line) and _entry(line, kind) is None:
            warnings.warn(
                gettext("{name}, line {number}: taken as a title.", name=name, number=number),
                stacklevel=1,
            )
            continue
        started = True
        yield Unread(gettext("{name}, line {number}", name=name, number=number), line, kind)


def _document_entries(text: str, name: str, kind: AnyKind | None) -> Iterator[Puzzle]:
    kinds = list(_candidates(kind))
    for candidate in kinds:
        if found := candidate.read_document(text):
            yield from (_accepted(candidate, item, name) for item in found)
            return
    yield _typed_grid(text, kinds)


def _accepted(kind: AnyKind, found: Found[Any], name: str) -> Puzzle:
    if found.warning:
        warnings.warn(f"{name}: {found.warning}", stacklevel=1)
    return Puzzle(kind, found.board, found.credits)


def _pictured(photo: Photo, name: str, kind: AnyKind | None) -> Puzzle:
    readings, faults = [], []
    for candidate in _candidates(kind):
        try:
            if found := candidate.read_picture(photo):
                readings.append((candidate, found))
        except InvalidInput as error:
            faults.append(error)
    if readings:
        return _accepted(*min(readings, key=lambda reading: reading[1].loose), name)
    if faults:
        raise faults[0]
    raise InvalidInput(
        gettext(
            "This picture is no pixel art and no drawn maze. To make a puzzle from it, name a "
            "kind, such as jigsaw, and give the picture as `image`."
        )
    )


def _typed_grid(text: str, kinds: list[AnyKind]) -> Puzzle:
    """The one kind whose cells fit the grid. A kind that reads only a part of it loses."""
    readings: list[tuple[int, Puzzle]] = []
    faults: list[InvalidInput] = []
    for kind in kinds:
        try:
            grid = find_grid(text, kind.grid_syntax) if kind.grid_syntax else None
            if grid and (board := kind.read_grid(grid)) is not None:
                readings.append((grid.size.area, Puzzle(kind, board, Credits.parse(grid.title))))
        except InvalidInput as error:
            faults.append(
                type(error)(gettext("Read as a {kind} grid: {error}", kind=kind.name, error=error))
            )
    largest = max((area for area, _ in readings), default=0)
    puzzles = [puzzle for area, puzzle in readings if area == largest]
    if len(puzzles) > 1:
        names = [puzzle.kind.name for puzzle in puzzles]
        kinds_named, first_kind = either(names), names[0]
        raise AmbiguousInput(
            gettext(
                "This grid could be {kinds_named}. Say which, such as `kind={first_kind}`.",
                kinds_named=kinds_named,
                first_kind=first_kind,
            )
        )
    if puzzles:
        return puzzles[0]
    if faults:
        raise faults[0]
    first = next((line.strip() for line in text.split("\n") if not _is_filler(line)), None)
    if first is None:
        raise InvalidInput(gettext("It holds no puzzle."))
    raise InvalidInput(
        gettext(
            "No puzzle text, grid or known format in it. It starts {first}.", first=quoted(first)
        )
    )
