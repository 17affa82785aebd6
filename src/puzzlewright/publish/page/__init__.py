"""Building the one-file game."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.files import StrPath
from puzzlewright.core.parallel import Workers
from puzzlewright.core.progress import counted
from puzzlewright.core.values import parse_level
from puzzlewright.core.words import gettext, marked, spoken
from puzzlewright.kinds import get_kind
from puzzlewright.library.dailies import MAX_DAYS, DateLike, as_date
from puzzlewright.library.inputs import each
from puzzlewright.library.levels import grade
from puzzlewright.library.packs import Pack, as_pack
from puzzlewright.library.puzzle import Puzzle, Puzzles, common_title
from puzzlewright.library.vetting import vet
from puzzlewright.media.photo import load_photo
from puzzlewright.publish.page.brand import Brand
from puzzlewright.publish.page.collection import add_showcase_languages, collection
from puzzlewright.publish.page.contents import Contents, page_id
from puzzlewright.publish.page.document import Page
from puzzlewright.publish.page.looks import Looks
from puzzlewright.publish.page.series import (
    DAYS_AHEAD,
    Span,
    Wanted,
    generated_series,
    scheduled_series,
)
from puzzlewright.publish.settings import publisher

MAX_PUZZLES = 5000


@publisher
def page(
    puzzles: Puzzles | None = None,
    *,
    title: str = "",
    message: str = "",
    theme: str = "auto",
    accent: str | None = None,
    logo: StrPath | None = None,
    home: str | None = None,
    description: str = "",
    preview_image: str | None = None,
    image: StrPath | None = None,
    daily: str | Sequence[str] | None = None,
    daily_from: DateLike | None = None,
    days: int | None = None,
    level: str | Sequence[str] | None = None,
    seed: int | str | None = None,
    edition: int | None = None,
    lang: str | None = None,
    jobs: int | None = 1,
    **options: Any,
) -> Page:
    """A page of one puzzle, a pack of several, or with none the whole collection.

    `message` is shown on a win. With `daily_from`, the puzzles open one a day from that date.
    `daily` names the kinds whose own dailies the page holds, at each `level`, for so many `days`;
    `seed` gives them a series of their own, and `edition` picks their generator. `jobs` processes
    make dailies (None: as many as help). `options` are the kinds' own flags for pages.
    A `logo` and a link to the address `home` stand above every screen. The preview of a link to the
    page has the `description`, and the picture at the address `preview_image`.
    Without `lang`, the collection follows the browser, and any other page is in English.
    """
    looks = Looks(title, message, theme, accent)
    brand = Brand.read(logo, home, description, preview_image)
    if puzzles is not None and not (daily and isinstance(puzzles, Pack) and not puzzles.chapters):
        if any(value is not None for value in (daily, days, level, seed, edition)):
            raise InvalidInput(
                gettext(
                    "`daily` and `days` make their own puzzles. To schedule yours, use "
                    "`daily_from`."
                )
            )
        pack = as_pack(puzzles, MAX_PUZZLES)
        return brand.mark(_of_pack(pack, image, looks, options, daily_from)).build()
    if image:
        raise InvalidInput(gettext("A picture needs a puzzle to carry it, such as a jigsaw."))
    span, name, workers = _span(daily_from, days), "" if seed is None else str(seed), Workers(jobs)
    if daily is None or not each(daily):
        if level:
            raise InvalidInput(gettext("`level` needs a kind of puzzle, such as blocks."))
        if edition is not None:
            raise InvalidInput(gettext("`edition` goes with `daily`."))
        contents = brand.mark(collection(looks, options, span, name, workers))
        if spoken():
            return contents.build()
        add_showcase_languages(contents)
        return contents.build_in_every_language()
    kinds = [get_kind(typed) for typed in dict.fromkeys(map(str.lower, each(daily)))]
    levels = dict.fromkeys(map(parse_level, each(level or "medium")))
    subject = gettext("Puzzles") if kinds[1:] else gettext(kinds[0].title)
    contents = Contents(kinds, looks.data(_daily_title(subject)), options)
    editions = {1 if edition is None else edition: datetime.date.min}
    wanted = [Wanted(kind, one, editions) for kind in kinds for one in levels]
    contents.add_dailies(generated_series(wanted, span, name, workers))
    return brand.mark(contents).build()


def _span(first: DateLike | None, days: int | None) -> Span:
    """So many days from the first; or from today, with a week behind for the archive."""
    days = DAYS_AHEAD + 1 if days is None else days
    if not 1 <= days <= MAX_DAYS - 10:
        raise InvalidInput(
            gettext("A page holds 1 to {most:,} days, not {days}.", most=MAX_DAYS - 10, days=days)
        )
    return Span(as_date(first), days) if first else Span.around(datetime.date.today(), days - 1)


def _daily_title(title: str) -> str:
    return gettext("Daily {title}", title=title)


def _of_pack(
    pack: Pack,
    image: StrPath | None,
    looks: Looks,
    options: Mapping[str, Any],
    daily_from: DateLike | None,
) -> Contents:
    puzzles = _illustrated(list(pack), image)
    kinds = [puzzle.kind for puzzle in puzzles]
    title = common_title(puzzles)
    checked = list(counted(map(grade, puzzles), len(puzzles), marked("Checking puzzles")))
    graded = [one for one, _ in checked]
    vet(puzzles, {one.puzzle for one, unique in checked if unique})
    if daily_from:
        first = as_date(daily_from)
        contents = Contents(kinds, looks.data(_daily_title(title)), options)
        entries = list(map(contents.entry, graded))
        # An untitled page's name follows its kinds. Its streaks go by the first puzzle's alone,
        # and by any name that it may have had.
        subjects = (kinds[0].title, *(kind.title for kind in contents.kinds), "Puzzles")
        names = [f"{page_id(looks.data(f'Daily {subject}'))}:{first}" for subject in subjects]
        contents.add_dailies([scheduled_series(entries, first, list(dict.fromkeys(names)))])
    else:
        own_title = puzzles[0].heading if len(puzzles) == 1 else ""
        contents = Contents(kinds, looks.data(own_title or title), options)
        contents.add_puzzles(graded)
        contents.divide(pack.chapters)
    return contents


def _illustrated(chosen: list[Puzzle], image: StrPath | None) -> list[Puzzle]:
    if not image:
        return chosen
    if not any(puzzle.kind.photo_side for puzzle in chosen):
        raise InvalidInput(
            gettext("A {kind} page has no place for a picture.", kind=chosen[0].kind.name)
        )
    photo = load_photo(image)
    return [replace(puzzle, photo=photo) if puzzle.kind.photo_side else puzzle for puzzle in chosen]
