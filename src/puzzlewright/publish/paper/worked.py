"""A worked solution on paper: the puzzle beside its answer, and then a picture for each step."""

from functools import partial

from puzzlewright.core.progress import counted
from puzzlewright.core.words import gettext, marked
from puzzlewright.library.working import Working
from puzzlewright.publish.paper.binder import Binder
from puzzlewright.publish.paper.blocks import Block, Drawing, Figure, lines, stack
from puzzlewright.publish.paper.designs import DESIGNS
from puzzlewright.publish.paper.form import GAP, SMALLEST_TYPE, Format
from puzzlewright.publish.paper.pen import draw
from puzzlewright.publish.paper.trim import parse_trim

_MOST_COLUMNS = 4
_LEAST_UNIT = 9
"""Points for a cell of a step's picture."""


def worked_pdf(working: Working, title: str, paper: str = "a4") -> bytes:
    form = _loose_sheets(title, paper)
    binder = Binder(form, form.inner_margin(1), {})
    binder.turn()
    _lay_out_summary(binder, working)
    _lay_out_steps(binder, working)
    return draw(form, [Block(0, tuple(page)) for page in binder.pages])


def _loose_sheets(title: str, paper: str) -> Format:
    return Format(
        title=title,
        imprint=None,
        design=DESIGNS["modern"],
        trim=parse_trim(paper),
        gutter=0,
        press=False,
        large_print=False,
        name_line=False,
        cutouts=False,
        show_level="none",
        instructions=None,
        first_page=1,
        page_numbers=True,
        link=None,
    )


def _lay_out_summary(binder: Binder, working: Working) -> None:
    form, width, puzzle = binder.form, binder.width, working.puzzle
    credit = " · ".join(filter(None, (puzzle.credits.author, puzzle.credits.terms)))
    rules = gettext(puzzle.kind.paper_rules or puzzle.kind.rules)
    binder.flow([*lines(credit, form.aside, width), *lines(rules, form.text, width), Block(GAP)])
    pictures = {gettext("The puzzle"): Drawing.of(puzzle.scene)}
    if moves := tuple(move for step in working.steps for move in step.moves):
        pictures[gettext("Solved")] = Drawing.of(partial(puzzle.scene, moves))
    column = (width - GAP) / 2
    cells = [
        stack([*lines(label, form.aside, column), Block(4), _fitted(drawing, column, column)])
        for label, drawing in pictures.items()
    ]
    binder.flow([_row(cells, column), Block(GAP)])
    binder.flow(lines(working.verdict, form.display(1.25), width))
    binder.flow([*lines(" ".join(working.remarks), form.text, width), Block(GAP)])


def _lay_out_steps(binder: Binder, working: Working) -> None:
    form, start = binder.form, Drawing.of(working.puzzle.scene)
    least = start.width * max(_LEAST_UNIT, start.scale_for_type(SMALLEST_TYPE))
    columns = max(1, min(_MOST_COLUMNS, int((binder.width + GAP) / (least + GAP))))
    column = (binder.width + GAP) / columns - GAP
    tallest, cells = min(column * 1.4, form.trim.height / 2), []
    steps = counted(working.steps, len(working.steps), marked("Drawing steps"))
    for number, step in enumerate(steps, 1):
        picture = _fitted(Drawing.of(partial(working.scene, number)), column, tallest)
        heading = lines(gettext("Step {number}", number=number), form.display(0.95), column)
        reason = lines(step.reason, form.small, column)
        cells.append(stack([*heading, Block(3), picture, Block(4), *reason]))
    for first in range(0, len(cells), columns):
        binder.flow([_row(cells[first : first + columns], column), Block(GAP * 0.8)])


def _fitted(drawing: Drawing, width: float, height: float) -> Block:
    scale = drawing.scale_in(width, height)
    return Block(drawing.height * scale, (Figure(drawing, 0, 0, scale),))


def _row(cells: list[Block], column: float) -> Block:
    placed = tuple(cell.at(index * (column + GAP), 0) for index, cell in enumerate(cells))
    return Block(max(cell.height for cell in cells), placed)
