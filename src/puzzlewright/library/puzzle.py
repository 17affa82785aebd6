"""A puzzle, and its one line of text."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.reading import MAX_LINE_CHARACTERS, tidy
from puzzlewright.core.values import Credits, Size, parse_size
from puzzlewright.core.words import TITLES, gettext, pgettext
from puzzlewright.kinds import get_kind
from puzzlewright.media.photo import Photo
from puzzlewright.media.scene import Scene
from puzzlewright.protocol import AnyKind, Found

_WRAPPERS = "\"'“”‘’„«»`<>()[] \t,;"
_TEXT = re.compile(r"([A-Za-z_]\w{0,30}) ?: ?(\d{1,6}(?: ?[xX×*] ?\d{1,6})?) ?:(.*)")
_LINK = re.compile(r"(?:https?|file)://[^#]*#(.*)|[^#\s]*\.html?#(.*)", re.IGNORECASE)


@dataclass(frozen=True, eq=False, repr=False)
class Puzzle:
    """A board of some kind. Two puzzles are equal when their texts are."""

    kind: AnyKind
    board: Any
    credits: Credits = field(default_factory=Credits)
    photo: Photo | None = None
    """The picture that travels beside the text, if any."""

    @cached_property
    def text(self) -> str:
        """Its name, share code and save key: `kind:WxH:fields`."""
        size, fields = self.kind.spell(self.board)
        return ":".join((self.kind.name, str(size), *fields))

    @property
    def size(self) -> Size:
        return self.kind.spell(self.board)[0]

    @property
    def line(self) -> str:
        """The text and its credits, as a file holds them."""
        return self.credits.after(self.text)

    @property
    def heading(self) -> str:
        """The title, if it may stand above the unsolved puzzle."""
        return "" if self.kind.title_is_prize else self.credits.title

    @property
    def prize(self) -> str:
        """The title, if it is kept for a win and for the answer."""
        return self.credits.title if self.kind.title_is_prize else ""

    def scene(self, answer: tuple[str, ...] | None = None) -> Scene:
        """A drawing of the start, or of the answer that these moves give."""
        if answer is None:
            scene = self.kind.draw(self.board, self.kind.start(self.board))
        else:
            scene = self.kind.draw_answer(self.board, answer)
        return illustrated(self, scene)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Puzzle({self.text!r})"

    def _repr_svg_(self) -> str:
        from puzzlewright.media.svg import to_svg

        return to_svg(self.scene(), self.heading)


def illustrated(puzzle: Puzzle, scene: Scene) -> Scene:
    """One of its scenes, with its photo worked in if it has one."""
    return puzzle.kind.illustrate(puzzle.board, scene, puzzle.photo) if puzzle.photo else scene


def made_puzzle(kind: AnyKind, made: Any, photo: Photo | None = None) -> Puzzle:
    """From a board or a `Found`, whose title is in English because workers know no other."""
    found = made if isinstance(made, Found) else Found(made)
    return retitled(Puzzle(kind, found.board, found.credits, photo))


def retitled(puzzle: Puzzle) -> Puzzle:
    """One whose title is ours, with that title in the language in use."""
    title = pgettext(TITLES, puzzle.credits.title)
    if title == puzzle.credits.title:
        return puzzle
    return replace(puzzle, credits=replace(puzzle.credits, title=title))


def parse(text: str) -> Puzzle:
    """Read one puzzle text. It may have credits after it, and quotes or a whole link around it."""
    if len(text) > MAX_LINE_CHARACTERS:
        raise InvalidInput(
            gettext("A puzzle text is at most {most:,} characters.", most=MAX_LINE_CHARACTERS)
        )
    body, credits = split_credits(text)
    match = _TEXT.fullmatch(_unwrapped(body))
    if not match:
        raise InvalidInput(
            gettext(
                "{text} is not a puzzle text, which looks like blocks:4x4:ooBoAABooooooooo.",
                text=quoted(text.strip()),
            )
        )
    kind = get_kind(match[1].lower())
    return Puzzle(kind, _parse_fields(kind, parse_size(match[2]), match[3]), credits)


def as_puzzle(puzzle: Puzzle | str) -> Puzzle:
    return parse(puzzle) if isinstance(puzzle, str) else puzzle


Puzzles = Puzzle | str | Iterable[Puzzle | str]


def each_puzzle(puzzles: Puzzles) -> Iterator[Puzzle]:
    return map(as_puzzle, [puzzles] if isinstance(puzzles, Puzzle | str) else puzzles)


def common_title(puzzles: Iterable[Puzzle]) -> str:
    title, *others = {puzzle.kind.title for puzzle in puzzles}
    return gettext("Puzzles") if others else gettext(title)


def looks_like_text(line: str) -> bool:
    """Whether a line sets out to be a puzzle text, valid or not."""
    return _TEXT.fullmatch(_unwrapped(split_credits(line)[0])) is not None


def split_credits(line: str) -> tuple[str, Credits]:
    """Split `text # title | author | licence`, undoing a spreadsheet's quotes and padding."""
    line = tidy(line).strip().rstrip("\t,;")
    if len(line) > 1 and line[0] == line[-1] == '"':
        line = line[1:-1].replace('""', '"')
    mark = re.search(r"#(?<=[\s,;]#)", line)
    if not mark:
        return line, Credits()
    return line[: mark.start() - 1], Credits.parse(line[mark.end() :])


def link_fragment(body: str) -> str | None:
    """What follows the `#` of a link. None means that it is no link."""
    link = _LINK.fullmatch(body.strip(_WRAPPERS))
    if not link:
        return None
    from urllib.parse import unquote

    return unquote(link[1] or link[2] or "").strip(_WRAPPERS)


def _unwrapped(body: str) -> str:
    body = " ".join(body.strip(_WRAPPERS).split())
    return link_fragment(body) or body


def _parse_fields(kind: AnyKind, size: Size, typed: str) -> Any:
    typed = typed.strip().replace(";", ",")
    for mark in ",:/=":
        typed = typed.replace(f" {mark}", mark).replace(f"{mark} ", mark)
    try:
        return kind.parse(size, typed.replace(" ", ",").split(":"))
    except InvalidInput:
        # Spaces stand for commas in a list, and for nothing between the rows of a picture.
        if " " not in typed or re.search(r"\d,\d", typed):
            raise
    return kind.parse(size, typed.replace(" ", "").split(":"))
