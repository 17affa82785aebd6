"""Books and worksheets, as PDF.

`booklet` solves the puzzles, `plan.py` says what goes where on each page, and `pen.py` draws any of
those pages. `press.py` checks the result against a printer's rules.
"""

import itertools
import warnings
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.files import StrPath, write_whole
from puzzlewright.core.options import in_range
from puzzlewright.core.parallel import Workers, ordered_map
from puzzlewright.core.progress import counted
from puzzlewright.core.values import LEVELS, one_line
from puzzlewright.core.words import gettext, marked, speaking, spoken
from puzzlewright.library.copies import MAX_PUZZLES
from puzzlewright.library.packs import Pack, as_pack, titles_of
from puzzlewright.library.puzzle import Puzzle, Puzzles, common_title
from puzzlewright.library.vetting import vet
from puzzlewright.publish.paper import checked
from puzzlewright.publish.paper.designs import DESIGNS
from puzzlewright.publish.paper.form import Format, Imprint
from puzzlewright.publish.paper.items import Part, prepare
from puzzlewright.publish.paper.lettering import read_face
from puzzlewright.publish.paper.plan import Answers as Answers, Plan, plan
from puzzlewright.publish.paper.press import breaches, require_trim
from puzzlewright.publish.paper.trim import parse_trim
from puzzlewright.publish.settings import publisher

if TYPE_CHECKING:
    from puzzlewright.core.catalogue import Language

STARTER = Path(__file__).with_name("starter.toml")


@dataclass(frozen=True, repr=False)
class Booklet:
    """Each method takes the answers at the `back`, with `none`, or the answers `only`."""

    _parts: tuple[Part, ...]
    _format: Format
    _language: "Language | None" = None
    _plans: dict[Answers, Plan] = field(default_factory=dict, compare=False)

    def pdf(self, answers: Answers = "back") -> bytes:
        """What can't be read is a warning, and for a press an error."""
        from puzzlewright.publish.paper.pen import draw

        form, planned = self._format, self._plan(answers)
        with speaking(self._language):
            _refuse(planned.faults if form.press else [])
            for sentence in self.remarks(answers):
                warnings.warn(sentence, stacklevel=2)
            pdf = draw(form, planned.pages)
            if form.press:
                _refuse(breaches(pdf, form.smallest_type, bound=answers != "only"))
        return pdf

    def save(self, path: StrPath, answers: Answers = "back") -> Path:
        return write_whole(path, self.pdf(answers))

    def page_count(self, answers: Answers = "back") -> int:
        return len(self._plan(answers).pages)

    def preview(self, index: int, answers: Answers = "back") -> bytes:
        """A PDF of one page, counting from 0. No other is drawn, and nothing is refused."""
        from puzzlewright.publish.paper.pen import draw

        pages = self._plan(answers).pages
        with speaking(self._language):
            in_range("index", index, 0, len(pages) - 1)
            return draw(self._format, [pages[index]])

    def puzzles_by_page(self, answers: Answers = "back") -> list[dict[int, Puzzle]]:
        """For each page, the puzzles that it sets, by their printed numbers."""
        planned = self._plan(answers)
        pages: list[dict[int, Puzzle]] = [{} for _ in planned.pages]
        for item in (item for part in self._parts for item in part.items):
            if page := planned.places.get(("puzzle", item.number)):
                pages[page - self._format.first_page][item.number] = item.puzzle
        return pages

    def remarks(self, answers: Answers = "back") -> list[str]:
        """What `pdf` would warn of, or for a press refuse, told without drawing anything."""
        planned = self._plan(answers)
        return [*planned.faults, *planned.remarks]

    def _plan(self, answers: Answers) -> Plan:
        with speaking(self._language):
            if answers not in get_args(Answers):
                raise InvalidInput(
                    gettext(
                        "The answers are back, none or only, not {answers}.",
                        answers=quoted(answers),
                    )
                )
            if answers not in self._plans:
                self._plans[answers] = plan(self._format, self._parts, answers)
        return self._plans[answers]


@publisher
def booklet(
    puzzles: Puzzles,
    *,
    title: str = "",
    paper: str = "a4",
    per_page: int | None = None,
    gutter: float | None = None,
    design: str = "modern",
    font: StrPath | None = None,
    press: bool = False,
    large_print: bool = False,
    first_page: int = 1,
    page_numbers: bool = True,
    show_level: str = "word",
    instructions: str | None = None,
    name_line: bool = False,
    cutouts: bool | None = None,
    sort: bool = False,
    link: str | None = None,
    book: bool | None = None,
    subtitle: str = "",
    author: str = "",
    publisher: str = "",
    copyright: str = "",
    isbn: str = "",
    introduction: str = "",
    lang: str | None = None,
    jobs: int | None = 1,
) -> Booklet:
    """Solve and rate puzzles, ready to print. docs/books.md has the settings.

    With `book` it has front matter and chapters, and without, it is loose sheets.
    """
    pack = as_pack(puzzles, MAX_PUZZLES)
    title, author = checked.line("title", title), checked.line("author", author)
    imprint = Imprint(
        checked.line("subtitle", subtitle),
        author,
        checked.line("publisher", publisher),
        checked.prose("copyright", copyright) or _usual_copyright(author or publisher),
        checked.line("isbn", isbn),
        checked.prose("introduction", introduction),
    )
    if book is None:
        has_front = any([subtitle, author, publisher, copyright, isbn, introduction])
        book = press or has_front or (_is_planned_out(pack) and not name_line)
    form = Format(
        title=title or common_title(pack),
        imprint=imprint if book else None,
        design=DESIGNS[checked.choice("design", design, list(DESIGNS))],
        trim=parse_trim(paper),
        gutter=checked.gutter(gutter),
        press=press,
        large_print=large_print,
        name_line=name_line,
        cutouts=cutouts,
        show_level=checked.choice("show_level", show_level, ["word", "symbol", "none"]),
        instructions=None if instructions is None else checked.prose("instructions", instructions),
        first_page=in_range("first_page", first_page, 1, 9999),
        page_numbers=page_numbers,
        link=checked.link(link),
        font=read_face(font) if font else None,
    )
    if press:
        require_trim(form.trim)
    parts = _parts(pack, checked.per_page(per_page), jobs, titled=book, sort=sort)
    _warn_of_kinds(pack, cutouts)
    items = [item for part in parts for item in part.items]
    vet((item.puzzle for item in items), {item.puzzle for item in items if item.unique})
    return Booklet(parts, form, spoken())


def _is_planned_out(pack: Pack) -> bool:
    """Whether it has settings or titles, as a bare list doesn't, and is not for a class."""
    if any(chapter.copy for chapter in pack.chapters):
        return False
    return bool(pack.settings) or any(chapter.title for chapter in pack.chapters)


def _parts(
    pack: Pack, per_page: int | None, jobs: int | None, *, titled: bool, sort: bool
) -> tuple[Part, ...]:
    """Solve the puzzles, and number them through. Only in a book does a chapter need a title."""
    chapters = [chapter for chapter in pack.chapters if chapter.puzzles]
    titles = titles_of(chapters) if titled else [chapter.title for chapter in chapters]
    solving = ordered_map(prepare, pack, Workers(jobs))
    prepared = iter(list(counted(solving, len(list(pack)), marked("Checking puzzles"))))
    numbers = itertools.count(1)
    parts = []
    for chapter, title in zip(chapters, titles, strict=True):
        items = list(itertools.islice(prepared, len(chapter.puzzles)))
        if sort:
            items.sort(key=lambda item: LEVELS.index(item.level or "expert"))
        parts.append(
            Part(
                one_line(title),
                tuple(replace(item, number=next(numbers)) for item in items),
                checked.per_page(chapter.settings.get("per_page", per_page)),
                checked.prose("introduction", chapter.introduction),
                checked.prose("instructions", chapter.settings.get("instructions", "")),
                chapter.copy,
            )
        )
    return tuple(parts)


def _usual_copyright(holder: str) -> str:
    year = date.today().year
    if not holder:
        return gettext("Copyright © {year}", year=year)
    return gettext("Copyright © {year} {holder}", year=year, holder=holder)


def _warn_of_kinds(pack: Pack, cutouts: bool | None) -> None:
    for kind in dict.fromkeys(puzzle.kind for puzzle in pack):
        if kind.played_with == "screen":
            doubt = gettext(
                "{kind} makes little sense on paper, where a move can't change the board.",
                kind=gettext(kind.title),
            )
        elif kind.played_with == "pieces" and cutouts is None:
            doubt = gettext(
                "{kind} can't be played on paper with a pencil: it needs pieces to move. "
                "Turn `cutouts` on or off, to say whether readers may cut them out.",
                kind=gettext(kind.title),
            )
        else:
            continue
        warnings.warn(doubt, stacklevel=4)


def _refuse(faults: list[str]) -> None:
    if faults:
        raise InvalidInput(gettext("This can't go to `press`. {faults}", faults=" ".join(faults)))
