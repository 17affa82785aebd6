"""How to solve: each kind's rules, with a small puzzle beside its solution."""

import functools
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from puzzlewright.core.words import gettext
from puzzlewright.library.making import generate, make_request
from puzzlewright.library.puzzle import parse
from puzzlewright.media.scene import Paint, polyline
from puzzlewright.protocol import AnyKind
from puzzlewright.publish.paper.binder import Binder
from puzzlewright.publish.paper.blocks import Block, Drawing, Figure, lines, paragraphs, stack
from puzzlewright.publish.paper.faults import safe_scale
from puzzlewright.publish.paper.form import GAP, Format
from puzzlewright.publish.paper.items import Item, by_kind, prepare, rules_of
from puzzlewright.publish.paper.lettering import BLACK
from puzzlewright.publish.paper.ornaments import alignment

_SMALLEST_EMBLEM, _EXAMPLE_EMBLEM = 60, 140
"""Their sides, in points. An example has few cells, and would be a slab of ink any larger."""
_SQUEEZE = 0.65
"""An example shrinks to this share of its height where that saves turning the page."""
_ARROW = 44
"""The room between a puzzle and its solution."""


class Example(NamedTuple):
    item: Item
    board: Drawing
    solved: Drawing


@functools.cache
def _solved_example(kind: AnyKind) -> Item:
    if kind.paper_example:
        return prepare(parse(kind.paper_example))
    return prepare(next(generate(kind, make_request(kind, None, "easy", None, {}), "example")))


@functools.cache
def _solved_emblem(kind: AnyKind) -> Item:
    return prepare(parse(kind.paper_emblem))


def example_of(kind: AnyKind) -> Example:
    item = _solved_example(kind)
    solved = partial(kind.draw_example, item.puzzle.board, item.moves)
    return Example(item, Drawing.of(item.puzzle.scene), Drawing.of(solved))


def lay_out_rules(binder: Binder, items: tuple[Item, ...]) -> None:
    """The maker's own instructions take the place of every kind's rules."""
    form, width, instructions = binder.form, binder.width, binder.form.instructions
    groups = by_kind(items)
    binder.flow(paragraphs(instructions or "", form.text, width))
    tallest = binder.room.height * (0.2 if groups[1:] else 0.4)
    for group in groups:
        kind = group[0].puzzle.kind
        blocks = [Block(GAP / 2)]
        if groups[1:]:
            blocks += [*lines(gettext(kind.title), form.display(1.5), width, alignment(form))]
            blocks.append(Block(GAP / 3))
        if instructions is None:
            blocks += paragraphs(rules_of(group), form.text, width)
        example = example_of(kind)
        usual, small = (_worked(form, example, width, tallest * share) for share in (1, _SQUEEZE))
        room = binder.room.height - stack(blocks).height
        blocks += small if stack(small).height <= room < stack(usual).height else usual
        if binder.room.height < binder.form.trim.height * 0.6:
            binder.need(stack(blocks).height)
        binder.flow([*blocks, Block(GAP)])


def _worked(form: Format, example: Example, width: float, tallest: float) -> list[Block]:
    """Side by side where both can be read so, and else just one of them."""
    pair, kind = (example.board, example.solved), example.item.puzzle.kind
    labels = gettext("Example"), gettext("Solved")
    least, half = safe_scale(form, pair), (width - _ARROW) / 2
    scale = max(least, min(one.scale_in(half, tallest) for one in pair))
    blocks = [Block(GAP / 2)]
    if (column := max(one.width for one in pair) * scale) <= half + 1e-6:
        column = min(half, max(column, *map(form.aside.width, labels)))
        left, right = (
            _labelled(form, one, label, scale, column)
            for one, label in zip(pair, labels, strict=True)
        )
        arrow = _arrow(width / 2, form.aside.line + example.solved.height * scale / 2)
        marks = left.at(half - column, 0), right.at(half + _ARROW, 0), arrow.at(0, 0)
        blocks.append(Block(max(left.height, right.height), marks))
    else:
        # A list of moves is read against the start, and any other solution shows its puzzle too.
        alone = example.board if kind.answer_is_moves else example.solved
        if alone.scale_in(width, form.trim.height * 0.6) >= scale:
            blocks.append(_labelled(form, alone, labels[0], scale, width))
    if kind.answer_is_moves:
        blocks += lines(example.item.listed_moves, form.small, width, "middle")
    if kind.answer_key:
        blocks += lines(gettext(kind.answer_key), form.small, width, "middle")
    return blocks


def _labelled(form: Format, drawing: Drawing, label: str, scale: float, width: float) -> Block:
    figure = Figure(drawing, (width - drawing.width * scale) / 2, 4, scale)
    picture = Block(drawing.height * scale + GAP * 0.7, (figure,))
    return stack([*lines(label, form.aside, width, "middle"), picture])


def _arrow(x: float, y: float) -> Block:
    pen = Paint(None, BLACK, 1.5)
    head = polyline([(x + 4, y - 5), (x + 9, y), (x + 4, y + 5)], pen)
    return Block(0, (polyline([(x - 9, y), (x + 9, y)], pen), head))


def emblems(form: Format, items: Sequence[Item], width: float, height: float) -> Block:
    """A row of pictures to decorate a page, one for each of the first few kinds."""
    groups, gap = by_kind(tuple(items))[:3], GAP * 1.5
    side = min(height, (width * 0.9 + gap) / len(groups) - gap)
    figures, x = [], 0.0
    for group in groups if side >= _SMALLEST_EMBLEM else []:
        item = group[(len(group) - 1) // 2]
        kind = item.puzzle.kind
        # A puzzle's own board gives nothing away, and is a picture where it has no lettering.
        choices = [(item.board, side)] if not item.board.smallest_text else []
        if kind.paper_emblem:
            choices.append((_solved_emblem(kind).answer, side))
        choices.append((_solved_example(kind).answer, min(side, _EXAMPLE_EMBLEM)))
        for drawing, most in choices:
            if (scale := drawing.scale_in(most, most)) >= safe_scale(form, [drawing]):
                figures.append(Figure(drawing, x, (side - drawing.height * scale) / 2, scale))
                x += drawing.width * scale + gap
                break
    left = (width - x + gap) / 2 if form.design.centred else 0
    return Block(side, (Block(side, tuple(figures)).at(left, 0),)) if figures else Block(0)
