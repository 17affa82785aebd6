"""Pages of answers. Pictures go in rows, as many across as stay easy to read."""

import itertools
from collections.abc import Callable, Sequence

from puzzlewright.core.words import gettext
from puzzlewright.publish.paper import faults
from puzzlewright.publish.paper.binder import Binder
from puzzlewright.publish.paper.blocks import Block, Figure, lines
from puzzlewright.publish.paper.captions import answer_caption
from puzzlewright.publish.paper.form import GAP, Format
from puzzlewright.publish.paper.items import Item, Part, by_kind

_NARROWEST_COLUMN, _SMALLEST_CELL = 145, 6
_LARGE_PRINT_TIMES = 1.5
_TALLEST = 1.3
"""A picture's height, as a share of its column's width, unless it needs more."""
_SQUEEZE = 0.8
"""A row may shrink to this share of its height to fit one more on the page."""


def lay_out_answers(binder: Binder, parts: Sequence[Part]) -> None:
    """From where the binder stands."""
    form = binder.form
    items = tuple(item for part in parts for item in part.items)
    copies = {item.number: part.copy for part in parts for item in part.items}
    for first, *_ in by_kind(items):
        if key := (kind := first.puzzle.kind).answer_key:
            text = gettext("{kind}: {text}", kind=gettext(kind.title), text=gettext(key))
            binder.flow([*lines(text, form.small, binder.width), Block(GAP / 3)])
    binder.skip(GAP / 3)

    def caption(item: Item, width: float) -> Block:
        page = binder.page_of(("puzzle", item.number))
        return answer_caption(form, item, page, copies[item.number], width)

    for is_moves, group in itertools.groupby(items, lambda item: item.puzzle.kind.answer_is_moves):
        run = list(group)
        while run:
            columns = 1 if is_moves else _columns(binder, run)
            row, run = run[:columns], run[columns:]
            width = _column_width(binder, columns)
            if is_moves:
                _moves(binder, row[0], caption(row[0], width))
            else:
                _pictures(binder, row, caption, width)
            binder.skip(GAP)


def _moves(binder: Binder, item: Item, caption: Block) -> None:
    text = binder.form.text
    binder.need(caption.height + 2 * text.line)
    binder.mark(("answer", item.number))
    binder.flow([caption, *lines(item.listed_moves, text, binder.width)])


def _column_width(binder: Binder, columns: int) -> float:
    return (binder.width + GAP) / columns - GAP


def _columns(binder: Binder, run: Sequence[Item]) -> int:
    form = binder.form
    most = int((binder.width + GAP) / (_NARROWEST_COLUMN * _times(form) + GAP))
    for columns in range(most, 1, -1):
        width = _column_width(binder, columns)
        if all(_readable_scale(form, item) * item.answer.width <= width for item in run[:columns]):
            return columns
    return 1


def _times(form: Format) -> float:
    return _LARGE_PRINT_TIMES if form.large_print else 1


def _readable_scale(form: Format, item: Item) -> float:
    return max(_SMALLEST_CELL * _times(form), faults.safe_scale(form, [item.answer]))


def _pictures(
    binder: Binder, row: Sequence[Item], caption: Callable[[Item, float], Block], width: float
) -> None:
    form, head = binder.form, max(caption(item, width).height for item in row)
    tallest = min(width, binder.width / 2) * _TALLEST
    least = wanted = 0.0
    for item in row:
        across, answer = width / item.answer.width, item.answer
        least = max(least, min(_readable_scale(form, item), across) * answer.height)
        wanted = max(wanted, least, min(across * answer.height, tallest))
    least = max(least, wanted * _SQUEEZE)
    binder.need(head + least)
    # Share what is left of the page among as many such rows as it holds.
    room = binder.room
    rows = max(1, int((room.height + GAP) / (head + least + GAP)))
    height = min(wanted, (room.height + GAP) / rows - GAP - head)
    binder.require(1, height)
    placed = []
    for column, item in enumerate(row):
        scale = item.answer.scale_in(width, height)
        left, inset = column * (width + GAP), (width - item.answer.width * scale) / 2
        # A caption is as narrow as its picture, where that takes no more lines.
        narrow = caption(item, width - 2 * inset)
        is_fitted = narrow.height <= head and inset < width / 4
        placed.append(narrow.at(left + inset, 0) if is_fitted else caption(item, width).at(left, 0))
        placed.append(Block(0, (Figure(item.answer, inset, head, scale),)).at(left, 0))
        binder.mark(("answer", item.number))
        binder.faults.check(item.number, [item.answer], scale, faults.LARGER_PAPER)
    binder.put(Block(head + height, tuple(placed)))
