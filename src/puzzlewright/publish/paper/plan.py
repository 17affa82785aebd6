"""Planning a booklet: what goes where on each page. Nothing is drawn here."""

from collections.abc import Hashable, Sequence
from typing import Literal, NamedTuple

from puzzlewright.core.errors import quoted
from puzzlewright.core.words import gettext, ngettext
from puzzlewright.publish.paper import matter
from puzzlewright.publish.paper.answers import lay_out_answers
from puzzlewright.publish.paper.binder import Binder, Places
from puzzlewright.publish.paper.blocks import Block, Words, marks_of
from puzzlewright.publish.paper.examples import lay_out_rules
from puzzlewright.publish.paper.form import GAP, Format, Imprint
from puzzlewright.publish.paper.items import Part, ranges
from puzzlewright.publish.paper.lettering import has_letters
from puzzlewright.publish.paper.press import FEWEST_PAGES
from puzzlewright.publish.paper.puzzles import Copies, lay_out_puzzles, with_copies

Answers = Literal["back", "none", "only"]

_MOST_LETTERS_NAMED = 20


class Plan(NamedTuple):
    pages: tuple[Block, ...]
    places: Places
    faults: list[str]
    """What a printer would refuse, or a reader couldn't read."""
    remarks: list[str]


def plan(form: Format, parts: Sequence[Part], answers: Answers) -> Plan:
    """Page numbers and the gutter depend on the layout, and it on them, so go round until still."""
    puzzle_pages = plan(form, parts, "none").places if answers == "only" else {}
    known, inner_margin = puzzle_pages, form.inner_margin(0)
    while True:
        binder = Binder(form, inner_margin, known)
        _lay_out(binder, parts, answers)
        padding = _pad(binder) if form.press and answers != "only" else 0
        # The margin never narrows again, or a book at a threshold might never settle.
        needed = max(inner_margin, form.inner_margin(len(binder.pages)))
        found = {**puzzle_pages, **binder.places}
        if needed == inner_margin and (found == known or not form.imprint):
            break
        known, inner_margin = found, needed
    pages = tuple(Block(form.trim.height, tuple(page)) for page in binder.pages)
    faults = [*binder.faults.sentences(), *_missing_letters(pages)]
    return Plan(pages, binder.places, faults, _remarks(form, binder.faults.without_code, padding))


def _lay_out(binder: Binder, parts: Sequence[Part], answers: Answers) -> None:
    form = binder.form
    if answers != "only":
        if form.imprint:
            _front(binder, form.imprint, parts, with_answers=answers == "back")
        for number, (part, copies) in enumerate(with_copies(parts), 1):
            _part(binder, number, part, copies)
    if answers == "none":
        return
    if form.imprint:
        binder.finish_spread()
        matter.open_section(binder, "answers", gettext("Answers"))
    else:
        binder.heading = gettext("{title}: answers", title=form.title)
        binder.turn()
    lay_out_answers(binder, parts)


def _front(binder: Binder, imprint: Imprint, parts: Sequence[Part], *, with_answers: bool) -> None:
    form, items = binder.form, tuple(item for part in parts for item in part.items)
    introduction, rules = gettext("Introduction"), gettext("How to solve")
    entries: list[tuple[Hashable, str, str]] = [
        *([("introduction", introduction, "")] if imprint.introduction else []),
        ("rules", rules, ""),
        *(
            (("chapter", n), part.title or gettext("Puzzles"), matter.summary(form, part.items))
            for n, part in enumerate(parts, 1)
        ),
        *([("answers", gettext("Answers"), "")] if with_answers else []),
    ]
    matter.title_page(binder, imprint, items)
    matter.copyright_page(binder, imprint, items)
    matter.contents(binder, entries)
    if imprint.introduction:
        binder.finish_spread()
        matter.open_section(binder, "introduction", introduction)
        binder.skip(GAP)
        matter.prose(binder, imprint.introduction)
    matter.open_section(binder, "rules", rules)
    lay_out_rules(binder, items)


def _part(binder: Binder, number: int, part: Part, copies: Copies) -> None:
    form = binder.form
    if not form.imprint:
        binder.heading = " · ".join(filter(None, [form.title, part.title]))
    else:
        binder.finish_spread()
        binder.heading = part.title
        if part.title or part.introduction or part.instructions:
            matter.chapter_page(binder, number, part)
        else:
            binder.places["chapter", number] = binder.number + 1
    lay_out_puzzles(binder, part, copies)


def _pad(binder: Binder) -> int:
    """Bring the pages to an even number that can be bound, and say how many that took."""
    short = max(0, FEWEST_PAGES - len(binder.pages))
    for _ in range(short):
        matter.notes_page(binder)
    binder.finish_spread()
    return short


def _missing_letters(pages: Sequence[Block]) -> list[str]:
    texts = {
        mark.text: mark.type
        for page in pages
        for mark, _, _ in marks_of(page)
        if isinstance(mark, Words)
    }
    lacking = {
        letter: text
        for text, type_ in texts.items()
        for face, run in type_.runs(text)
        if not has_letters(face, run)
        for letter in run
        if not has_letters(face, letter)
    }
    if not lacking:
        return []
    letters = list(lacking)
    named = [f"{letter} (U+{ord(letter):04X})" for letter in letters[:_MOST_LETTERS_NAMED]]
    return [
        gettext(
            "The fonts lack {letters}, as in {text}. Give a `font` that has every character.",
            letters=", ".join(named + ["…"] * (len(letters) > len(named))),
            text=quoted(lacking[letters[0]]),
        )
    ]


def _remarks(form: Format, without_code: list[int], padding: int) -> list[str]:
    remarks = []
    if form.press and form.page_numbers and form.first_page % 2 == 0:
        remarks.append(
            gettext("A printer expects odd numbers on right-hand pages. Make `first_page` odd.")
        )
    if without_code:
        remarks.append(
            ngettext(
                "Puzzle {numbers} is too long for a QR code that would scan.",
                "Puzzles {numbers} are too long for QR codes that would scan.",
                len(without_code),
                numbers=ranges(without_code),
            )
        )
    if padding:
        remarks.append(
            ngettext(
                "A printer binds at least {fewest} pages, so {count} page for notes was added.",
                "A printer binds at least {fewest} pages, so {count} pages for notes were added.",
                padding,
                fewest=FEWEST_PAGES,
            )
        )
    return remarks
