"""Laying puzzles and answers out on pages."""

import itertools
import warnings
from collections.abc import Iterator, Sequence

from puzzlewright.core.words import gettext
from puzzlewright.media.area import Area
from puzzlewright.media.scene import Scene
from puzzlewright.publish.paper.items import Item
from puzzlewright.publish.paper.pen import BLACK, GREY, text_width, wrapped
from puzzlewright.publish.paper.sheets import Sheets, below, grid

GRIDS = {1: (1, 1), 2: (1, 2), 3: (1, 3), 4: (2, 2), 5: (2, 3), 6: (2, 3)}

_GAP = 18
_LARGEST_UNIT = 100
_QR_MODULE, _SMALLEST_QR, _QUIET_ZONE = 1.1, 48, 6
"""In points. Phones read modules of 0.4 mm."""


def lay_out_puzzles(sheets: Sheets, items: Sequence[Item]) -> None:
    form = sheets.form
    for first, on_page in _pages(items, form.per_page):
        heading = " · ".join(filter(None, [form.title, on_page[0].chapter]))
        area = sheets.turn(heading, name_line=form.name_line)
        kinds = [item.puzzle.kind for item in on_page]
        rules = {gettext(kind.title): gettext(kind.rules) for kind in kinds}
        for title, text in rules.items():
            paragraph = f"{title}: {text}" if len(rules) > 1 else text
            area = below(sheets.paragraph(wrapped(paragraph, form.type_size, area.width), area), 2)
        slots = grid(below(area, _GAP / 2), *GRIDS[form.per_page], _GAP)
        for offset, (item, slot) in enumerate(zip(on_page, slots, strict=False)):
            _puzzle(sheets, first + offset + 1, item, slot)


def _pages(items: Sequence[Item], per_page: int) -> Iterator[tuple[int, list[Item]]]:
    """Each page's puzzles, after how many come before it. A chapter starts a new page."""
    before = 0
    for _, chapter in itertools.groupby(items, lambda item: item.chapter):
        while on_page := list(itertools.islice(chapter, per_page)):
            yield before, on_page
            before += len(on_page)


def _caption(sheets: Sheets, number: int, item: Item, area: Area) -> Area:
    pen, size = sheets.pen, sheets.form.type_size
    baseline, right = area.y + size * 1.3, area.x + area.width
    taken = min(text_width(item.grading, size), area.width * 0.45)
    pen.rule(area.x, right, area.y)
    pen.write(
        f"{number}. {item.name}", area.x, baseline, size * 1.1, area.width - taken - 6, bold=True
    )
    pen.write(item.grading, right, baseline, size, taken, anchor="end", colour=GREY)
    return below(area, size * 2)


def _puzzle(sheets: Sheets, number: int, item: Item, area: Area) -> None:
    puzzle, form = item.puzzle, sheets.form
    area = _caption(sheets, number, item, area)
    if item.byline:
        area = below(sheets.paragraph([item.byline], below(area, -form.type_size / 2)), 4)
    scenes = [puzzle.scene()]
    if form.cutouts and (pieces := puzzle.kind.draw_pieces(puzzle.board)):
        scenes.append(
            puzzle.kind.illustrate(puzzle.board, pieces, puzzle.photo) if puzzle.photo else pieces
        )
    if form.link:
        area = _qr_code(sheets, number, f"{form.link}#{puzzle.text}", area, scenes)
    _draw(sheets, scenes, area)


def _qr_code(sheets: Sheets, number: int, address: str, area: Area, scenes: list[Scene]) -> Area:
    """Put it in the bottom right corner, and return the better of the two areas that it leaves."""
    import segno

    try:
        matrix = segno.make_qr(address, error="l", mask=2).matrix
    except segno.DataOverflowError:
        matrix = ()
    side = max(_SMALLEST_QR, len(matrix) * _QR_MODULE)
    if not matrix or side > max(area.width, area.height) * 0.45:
        warnings.warn(
            gettext("Puzzle {number} is too long for a QR code that would scan.", number=number),
            stacklevel=1,
        )
        return area
    corner = Area(area.x + area.width - side, area.bottom - side, side, side)
    sheets.pen.qr_code(matrix, corner, address)
    taken = side + _QUIET_ZONE
    choices = [area._replace(width=area.width - taken), area._replace(height=area.height - taken)]
    return max(choices, key=lambda choice: _fit(scenes, choice)[0])


def _fit(scenes: list[Scene], area: Area) -> tuple[float, bool]:
    """The largest common scale, and whether it has the scenes side by side."""
    widths, heights = [scene.width for scene in scenes], [scene.height for scene in scenes]
    gaps = _GAP * (len(scenes) - 1)
    beside = min((area.width - gaps) / sum(widths), area.height / max(heights))
    stacked = min(area.width / max(widths), (area.height - gaps) / sum(heights))
    return min(max(beside, stacked), _LARGEST_UNIT), beside >= stacked


def _draw(sheets: Sheets, scenes: list[Scene], area: Area) -> None:
    """A board and its loose pieces share one scale, so that the pieces fit once cut out."""
    scale, beside = _fit(scenes, area)
    across = sum(scene.width * scale + _GAP for scene in scenes) - _GAP
    x, y = area.x + (area.width - across) / 2, area.y
    for scene in scenes:
        if beside:
            sheets.pen.scene(scene, x, y, scale)
            x += scene.width * scale + _GAP
        else:
            sheets.pen.scene(scene, area.x + (area.width - scene.width * scale) / 2, y, scale)
            y += scene.height * scale + _GAP


def lay_out_answers(sheets: Sheets, items: Sequence[Item]) -> None:
    """Pictures fill rows of a grid. A list of moves takes as many lines as it needs."""
    form = sheets.form
    heading = gettext("{title}: answers", title=form.title)
    area = sheets.turn(heading)
    columns, rows = (1, 2) if form.large_print else (2, 3)
    row_height = (area.height - _GAP * rows) / rows
    free_slots: list[Area] = []

    def room_for(height: float) -> Area:
        return area if area.height >= height else sheets.turn(heading)

    for number, item in enumerate(items, 1):
        if item.puzzle.kind.answer_is_moves:
            free_slots = []
            area = _caption(sheets, number, item, room_for(5 * form.type_size))
            for line in wrapped(item.listed_moves, form.type_size, area.width):
                area = sheets.paragraph([line], room_for(2 * form.type_size), BLACK)
            area = below(area, _GAP / 2)
            continue
        if not free_slots:
            area = room_for(row_height)
            free_slots = grid(area._replace(height=row_height), columns, 1, _GAP)
            area = below(area, row_height + _GAP)
        slot = _caption(sheets, number, item, free_slots.pop(0))
        _draw(sheets, [item.puzzle.scene(item.moves)], slot)
