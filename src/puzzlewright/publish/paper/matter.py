"""A book's pages that hold no puzzles."""

import itertools
import re
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from puzzlewright.core.values import LEVELS, level_name
from puzzlewright.core.words import gettext, ngettext
from puzzlewright.publish.paper import ornaments
from puzzlewright.publish.paper.binder import Binder
from puzzlewright.publish.paper.blocks import (
    CAPITALS,
    Align,
    Block,
    Mark,
    Placed,
    Words,
    lines,
    paragraphs,
    rule,
    stack,
)
from puzzlewright.publish.paper.examples import emblems
from puzzlewright.publish.paper.form import GAP, Format, Imprint
from puzzlewright.publish.paper.items import Item, Part, ranges
from puzzlewright.publish.paper.lettering import GREY

_RULED = "#aaaaaa"
_TICKS_A_ROW = 10
_EMS_A_LINE = 34


def title_page(binder: Binder, imprint: Imprint, items: Sequence[Item]) -> None:
    binder.turn_bare()
    form, width, height = binder.form, binder.width, binder.room.height
    align = ornaments.alignment(form)
    subtitle = replace(form.display(1.6), face=form.design.aside, colour=GREY)
    head = stack(
        [
            ornaments.title(form, form.title, 5, width),
            *lines(imprint.subtitle, subtitle, width, align),
        ]
    )
    foot = stack(
        [
            *lines(imprint.author, form.display(1.6), width, align),
            Block(GAP / 3),
            *lines(imprint.publisher, form.aside, width, align),
        ]
    )
    spare = height - head.height - foot.height
    art = emblems(form, items, width, min(height * 0.42, spare * 0.72))
    spare = max(0, spare - art.height)
    for share, block in ((0.33, head), (0.22, art), (0.33, foot)):
        binder.skip(spare * share)
        binder.put(block)


def copyright_page(binder: Binder, imprint: Imprint, items: Sequence[Item]) -> None:
    binder.turn_bare()
    form, width = binder.form, binder.width
    notices = [
        ": ".join(filter(None, [form.title, imprint.subtitle])),
        imprint.copyright,
        imprint.publisher and gettext("Published by {publisher}", publisher=imprint.publisher),
        imprint.isbn and gettext("ISBN {isbn}", isbn=imprint.isbn),
        *_credits(items),
        *_licence_addresses(items),
    ]
    blocks = paragraphs("\n\n".join(filter(None, notices)), form.small, width)
    # It stands at the foot of its page, unless it needs more than the page.
    binder.skip(binder.room.height - stack(blocks).height - 1)
    binder.flow(blocks)


def _credits(items: Sequence[Item]) -> list[str]:
    numbers: dict[str, list[int]] = {}
    for item in items:
        if item.byline:
            numbers.setdefault(item.byline, []).append(item.number)
    return [
        ngettext(
            "Puzzle {numbers}: {credit}",
            "Puzzles {numbers}: {credit}",
            len(own),
            numbers=ranges(own),
            credit=credit,
        )
        for credit, own in numbers.items()
    ]


def _licence_addresses(items: Sequence[Item]) -> Iterator[str]:
    """These licences ask that a reader can find their text."""
    for licence in dict.fromkeys(item.puzzle.credits.licence for item in items):
        if commons := re.fullmatch(r"CC[ -](BY(?:-NC)?(?:-SA|-ND)?)[ -](\d\.\d)", licence):
            yield f"{licence}: creativecommons.org/licenses/{commons[1].lower()}/{commons[2]}"
        elif licence == "Apache-2.0":
            yield f"{licence}: apache.org/licenses/LICENSE-2.0"


def open_section(binder: Binder, label: Hashable, title: str) -> None:
    binder.heading = title
    binder.turn(opening=True)
    binder.mark(label)
    binder.put(ornaments.title(binder.form, title, 2.6, binder.width))


def contents(binder: Binder, entries: Sequence[tuple[Hashable, str, str]]) -> None:
    """Each entry has the label of its page, a title and a note."""
    form, width = binder.form, binder.width
    binder.finish_spread()
    open_section(binder, "contents", gettext("Contents"))
    binder.skip(GAP)
    type_ = form.display(1.2)
    for label, title, note in entries:
        room = width - type_.width("0000") - GAP
        *earlier, last = lines(title, type_, room)
        marks: list[Mark | Placed] = [last.at(0, 0)]
        if page := binder.page_of(label):
            [words] = last.marks
            assert isinstance(words, Words)
            start, end = words.type.width(words.text) + 8, width - type_.width(str(page)) - 8
            marks += [Words(str(page), type_, width, words.baseline, "end")]
            marks += [rule(start, end, words.baseline, _RULED)]
        entry = [*earlier, Block(last.height, tuple(marks)), *lines(note, form.aside, room)]
        binder.flow([stack(entry), Block(type_.size * 1.1)])


def summary(form: Format, items: Sequence[Item]) -> str:
    """Such as "Puzzles 1–20 · Easy to Hard"."""
    numbers = ranges([item.number for item in items])
    span = ngettext("Puzzle {numbers}", "Puzzles {numbers}", len(items), numbers=numbers)
    met = {item.level for item in items}
    levels = [level_name(level) for level in LEVELS if level in met]
    if form.show_level != "word" or not levels:
        return span
    rising = gettext("{easiest} to {hardest}", easiest=levels[0], hardest=levels[-1])
    return f"{span} · {(rising if levels[1:] else levels[0]).capitalize()}"


def chapter_page(binder: Binder, number: int, part: Part) -> None:
    form, width, align = binder.form, binder.width, ornaments.alignment(binder.form)
    binder.heading = part.title
    binder.turn(opening=True)
    binder.mark(("chapter", number))
    binder.skip(binder.room.height * 0.07)
    label = gettext("Chapter {number}", number=number)
    over = replace(form.display(1.4), face=form.design.aside, colour=GREY)
    binder.flow([*lines("" if label == part.title else label, over, width, align), Block(GAP / 3)])
    binder.flow([ornaments.title(form, part.title, 3.8, width)])
    binder.flow([*lines(summary(form, part.items), form.aside, width, align), Block(GAP * 1.3)])
    own = [part.introduction, part.instructions]
    prose(binder, "\n\n".join(filter(None, own)), align)
    checklist = _checklist(form, part.items, width)
    if not part.items[1:] or checklist.height + GAP > binder.room.height:
        checklist = Block(0)
    spare = binder.room.height - checklist.height
    art = emblems(form, part.items, width, min(spare * 0.7, width * 0.5))
    for share, block in ((0.3, art), (0.45, checklist)):
        binder.skip((spare - art.height) * share)
        binder.put(block)


def prose(binder: Binder, text: str, align: Align = "start") -> None:
    """In lines that are short enough to read."""
    form = binder.form
    measure = min(binder.width, form.text.size * _EMS_A_LINE)
    indent = (binder.width - measure) / 2 if form.design.centred else 0
    binder.flow(
        Block(block.height, (block.at(indent, 0),)) if block.marks else block
        for block in paragraphs(text, form.text, measure, align)
    )


def _checklist(form: Format, items: Sequence[Item], width: float) -> Block:
    """The puzzles' numbers, to tick off."""
    aside = form.aside
    side = max(aside.size * 2.7, aside.width(str(items[-1].number)) + 10)
    pitch, numbers = side * 1.25, iter(item.number for item in items)
    columns = max(1, min(_TICKS_A_ROW, int(width / pitch)))
    rows = lines(gettext("Mark each one as you solve it"), aside, width, ornaments.alignment(form))
    rows.append(Block(GAP / 2))
    while row := list(itertools.islice(numbers, columns)):
        left = (width - len(row) * pitch + pitch - side) / 2 if form.design.centred else 0
        marks: list[Mark] = []
        for column, number in enumerate(row):
            x, baseline = left + column * pitch, (side + aside.size * CAPITALS) / 2
            marks += [ornaments.tick_box(form, x, 0, side)]
            marks += [Words(str(number), aside, x + side / 2, baseline, "middle")]
        rows.append(Block(pitch, tuple(marks)))
    return stack(rows)


def notes_page(binder: Binder) -> None:
    open_section(binder, "notes", gettext("Notes"))
    pitch = binder.form.text.size * 2.4
    while binder.room.height >= pitch:
        binder.put(Block(pitch, (rule(0, binder.width, pitch - 1, _RULED),)))
