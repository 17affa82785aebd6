"""Booklets of puzzles, as PDF."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from puzzlewright.core.errors import InvalidInput, quoted
from puzzlewright.core.files import StrPath, write_whole
from puzzlewright.core.options import suggestion
from puzzlewright.core.parallel import Workers, ordered_map
from puzzlewright.core.values import LEVELS, one_line
from puzzlewright.core.words import gettext, speaking, spoken
from puzzlewright.library.packs import as_pack, titles_of
from puzzlewright.library.puzzle import Puzzles, common_title
from puzzlewright.publish.paper.items import Item, prepare
from puzzlewright.publish.paper.layout import GRIDS, lay_out_answers, lay_out_puzzles
from puzzlewright.publish.paper.sheets import PAPERS, POINTS_A_MM, Format, Sheets
from puzzlewright.publish.settings import publisher

if TYPE_CHECKING:
    from puzzlewright.core.catalogue import Language

MAX_PUZZLES = 10_000

Answers = Literal["back", "none", "only"]

_WIDEST_GUTTER_MM = 40
_LONGEST_TITLE = 200


@dataclass(frozen=True, repr=False)
class Booklet:
    _items: tuple[Item, ...]
    _format: Format
    _language: "Language | None" = None

    def pdf(self, answers: Answers = "back") -> bytes:
        """With the answers at the `back`, with `none`, or the answers `only`."""
        if answers not in ("back", "none", "only"):
            raise InvalidInput(
                gettext(
                    "The answers are back, none or only, not {answers}.", answers=quoted(answers)
                )
            )
        sheets = Sheets(self._format)
        with speaking(self._language):
            if answers != "only":
                lay_out_puzzles(sheets, self._items)
            if answers != "none":
                lay_out_answers(sheets, self._items)
        return sheets.pen.pdf()

    def save(self, path: StrPath, answers: Answers = "back") -> Path:
        return write_whole(path, self.pdf(answers))


@publisher
def booklet(
    puzzles: Puzzles,
    *,
    title: str = "",
    paper: str = "a4",
    per_page: int | None = None,
    gutter: float = 6,
    large_print: bool = False,
    name_line: bool = False,
    cutouts: bool | None = None,
    sort: bool = False,
    link: str | None = None,
    lang: str | None = None,
    jobs: int | None = 1,
) -> Booklet:
    """Solve and rate puzzles, ready to print.

    `gutter` is the millimetres added to the inner margin. `cutouts` adds loose pieces, by default
    with one or two puzzles a page. `sort` goes from easy to expert in each chapter. With `link`,
    the address of a page or site, each puzzle has a QR code that opens it there.
    """
    paper = re.sub(r"\s|in(ches)?$", "", paper.lower().replace("×", "x"))
    per_page = (1 if large_print else 2) if per_page is None else per_page
    if paper not in PAPERS:
        raise InvalidInput(
            gettext(
                "{paper} is no size of paper. {offer}",
                paper=quoted(paper),
                offer=suggestion(paper, list(PAPERS)),
            )
        )
    if per_page not in GRIDS:
        raise InvalidInput(
            gettext(
                "A page holds 1 to {grids} puzzles, not {per_page}.",
                grids=max(GRIDS),
                per_page=per_page,
            )
        )
    if not 0 <= gutter <= _WIDEST_GUTTER_MM:
        raise InvalidInput(
            gettext(
                "The gutter is 0 to {widest_gutter_mm} mm, not {gutter}.",
                widest_gutter_mm=_WIDEST_GUTTER_MM,
                gutter=f"{gutter:g}",
            )
        )
    if len(title) > _LONGEST_TITLE:
        raise InvalidInput(
            gettext(
                "The title is over the limit of {longest_title} characters.",
                longest_title=_LONGEST_TITLE,
            )
        )
    if link and not re.fullmatch(r"https?://\S+", link):
        raise InvalidInput(
            gettext(
                "The link must start with https:// or http://, unlike {link}.", link=quoted(link)
            )
        )
    pack = as_pack(puzzles, MAX_PUZZLES)
    prepared = iter(list(ordered_map(prepare, pack, Workers(jobs))))
    items: list[Item] = []
    for chapter, heading in zip(pack.chapters, titles_of(pack.chapters), strict=True):
        own = [next(prepared)._replace(chapter=heading) for _ in chapter.puzzles]
        items += sorted(own, key=lambda item: LEVELS.index(item.level or "expert")) if sort else own
    form = Format(
        one_line(title) or common_title(pack),
        paper,
        per_page,
        gutter * POINTS_A_MM,
        large_print,
        name_line,
        per_page <= 2 if cutouts is None else cutouts,
        link.partition("#")[0] if link else None,
    )
    return Booklet(tuple(items), form, spoken())
