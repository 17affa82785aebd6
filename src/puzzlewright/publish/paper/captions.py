"""The lines over a puzzle and over its answer."""

from puzzlewright.core.values import Level, level_name
from puzzlewright.core.words import gettext, ngettext
from puzzlewright.publish.paper.blocks import (
    CAPITALS,
    Block,
    Mark,
    Placed,
    Words,
    lines,
    rule,
    stack,
)
from puzzlewright.publish.paper.form import Format
from puzzlewright.publish.paper.items import Item
from puzzlewright.publish.paper.lettering import GREY, Type
from puzzlewright.publish.paper.ornaments import badge, level_pips

_SPACE = 7


def puzzle_caption(form: Format, item: Item, width: float) -> Block:
    notes = [_level_word(item) if form.show_level == "word" else ""]
    if item.par and item.puzzle.kind.played_with != "pencil" and form.show_level == "word":
        notes.append(ngettext("in {count:,} move", "in {count:,} moves", item.par))
    level = None if form.show_level == "none" else item.level
    type_ = form.display(1.35 if width > 300 else 1.1)
    head = _caption(form, item.number, item.name, type_, _joined(notes), level, width)
    # A book has its credits on the copyright page.
    byline = [] if form.imprint else lines(item.byline, form.small, width)
    return stack([head, *byline, Block(type_.size * 0.6)])


def answer_caption(form: Format, item: Item, page: int | None, copy: int, width: float) -> Block:
    """A teacher's key tells the level, even where the sheets hide it."""
    notes = [
        "" if form.imprint else _level_word(item),
        gettext("copy {number}", number=copy) if copy else "",
        gettext("page {number}", number=page) if page and not copy else "",
    ]
    name, type_ = item.puzzle.prize or item.name, form.display(0.9)
    head = _caption(form, item.number, name, type_, _joined(notes), None, width)
    return stack([head, Block(5)])


def guess_line(form: Format, width: float) -> Block:
    """Where a reader writes what the picture shows."""
    label, aside = gettext("It shows:"), form.aside
    start, baseline = aside.width(label) + _SPACE, aside.size * 2.8
    whole = min(width, start + aside.size * 18)
    left = (width - whole) / 2
    blank = rule(left + start, left + whole, baseline + 1, GREY)
    return Block(baseline + aside.size / 2, (Words(label, aside, left, baseline), blank))


def _level_word(item: Item) -> str:
    return level_name(item.level or "").capitalize()


def _joined(notes: list[str]) -> str:
    return " · ".join(filter(None, notes))


def _caption(
    form: Format, number: int, name: str, type_: Type, note: str, level: Level | None, width: float
) -> Block:
    """The number and name, then the note and pips at the right, or below if there is no room."""
    indent, numeral = badge(form, number, type_)
    indent += type_.size * 0.45
    pips_width, pips = level_pips(form, level) if level else (0, Block(0))
    room, middle = width - indent - pips_width, numeral.height / 2
    named = lines(name, type_, room)
    beside = type_.width(name) + form.aside.width(note) + 2 * _SPACE <= room
    text = stack(named if beside else [*named, *lines(note, form.aside, width - indent)])
    top = middle - type_.line / 2
    marks: list[Mark | Placed] = [numeral.at(0, 0), text.at(indent, top)]
    if beside and note:
        right = width - pips_width - (_SPACE if level else 0)
        marks.append(Words(note, form.aside, right, middle + form.aside.size * CAPITALS / 2, "end"))
    marks.append(pips.at(width - pips_width, middle))
    return Block(max(numeral.height, top + text.height), tuple(marks))
