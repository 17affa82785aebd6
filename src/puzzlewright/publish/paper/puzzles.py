"""Pages of puzzles."""

import functools
from collections import Counter, defaultdict
from collections.abc import Sequence

from puzzlewright.core.words import gettext, ngettext
from puzzlewright.media.area import Area
from puzzlewright.publish.paper import faults
from puzzlewright.publish.paper.binder import Binder
from puzzlewright.publish.paper.blocks import Block, Code, Drawing, Figure, lines, paragraphs, stack
from puzzlewright.publish.paper.captions import guess_line, puzzle_caption
from puzzlewright.publish.paper.form import GAP, Format
from puzzlewright.publish.paper.items import Item, Part, by_kind, ranges, rules_of

GRIDS = {1: (1, 1), 2: (1, 2), 3: (1, 3), 4: (2, 2), 5: (2, 3), 6: (2, 3)}

_LARGEST_UNIT = 100
_LEAST_ROOM = 20
_ABOVE = 0.42
"""The share of spare height that goes above a drawing. The exact middle would look low."""
_QR_MODULE, _SMALLEST_QR, _QUIET_ZONE = 1.1, 48, 6
"""In points. Phones read modules of 0.4 mm."""


def usual_per_page(*, book: bool, large_print: bool) -> int:
    return 1 if book or large_print else 2


def slots(area: Area, per_page: int) -> list[Area]:
    columns, rows = GRIDS[per_page]
    if area.width > area.height * 1.25:
        columns, rows = rows, columns
    width, height = (area.width + GAP) / columns, (area.height + GAP) / rows
    return [
        Area(area.x + column * width, area.y + row * height, width - GAP, height - GAP)
        for row in range(rows)
        for column in range(columns)
    ]


class Copies:
    """One part as each pupil has it. They all turn their pages at the same places."""

    def __init__(self) -> None:
        self.parts: list[Part] = []
        self._shares: dict[int, bool] = {}

    def can_share(self, binder: Binder, start: int, per_page: int) -> bool:
        if start not in self._shares:
            runs = ((part, part.items[start : start + per_page]) for part in self.parts)
            self._shares[start] = all(
                _can_share(binder, part, items, per_page) for part, items in runs if items
            )
        return self._shares[start]


def with_copies(parts: Sequence[Part]) -> list[tuple[Part, Copies]]:
    """Each part, with those that have its place in the other pupils' copies."""
    by_place: defaultdict[int, Copies] = defaultdict(Copies)
    seen: Counter[int] = Counter()
    paired = []
    for part in parts:
        seen[part.copy] += 1
        copies = by_place[seen[part.copy]]
        copies.parts.append(part)
        paired.append((part, copies))
    return paired


def lay_out_puzzles(binder: Binder, part: Part, copies: Copies) -> None:
    form, done = binder.form, 0
    usual = usual_per_page(book=bool(form.imprint), large_print=form.large_print)
    per_page = part.per_page or min(usual, len(part.items))
    while done < len(part.items):
        binder.turn(name_line=form.name_line)
        items, grid = part.items[done : done + per_page], per_page
        if not copies.can_share(binder, done, grid):
            items, grid = items[:1], 1
        binder.put(_instructions(binder, part, items, is_first=not done))
        for item, slot in zip(items, slots(binder.room, grid), strict=False):
            binder.mark(("puzzle", item.number))
            _puzzle(binder, item, slot, grid)
        _refer(binder, part, items)
        done += len(items)


def _can_share(binder: Binder, part: Part, items: tuple[Item, ...], per_page: int) -> bool:
    """Whether each can be read on a shared page or, where the maker chose that, can be drawn."""
    form = binder.form
    taken = _instructions(binder, part, items, is_first=items[0] is part.items[0]).height
    slot = slots(_below(binder.room, taken), per_page)[0]
    for item in items:
        area = _below(slot, puzzle_caption(form, item, slot.width).height)
        drawings = _drawings(form, item, per_page)
        is_small = _fit(drawings, area)[0] < faults.least_scale(form, drawings)
        if min(area.width, area.height) < _LEAST_ROOM or (is_small and not part.per_page):
            return False
    return True


def _instructions(binder: Binder, part: Part, items: tuple[Item, ...], *, is_first: bool) -> Block:
    """Every loose sheet has them. A book has them once, at the front."""
    form, width = binder.form, binder.width
    if form.imprint:
        return Block(0)
    blocks = paragraphs(part.introduction, form.text, width) if is_first else []
    if (own := part.instructions or form.instructions) is not None:
        return stack([*blocks, *paragraphs(own, form.text, width), Block(4)])
    groups = by_kind(items)
    for group in groups:
        rules, title = rules_of(group), gettext(group[0].puzzle.kind.title)
        type_ = form.small if groups[1:] else form.text
        text = gettext("{kind}: {text}", kind=title, text=rules) if groups[1:] else rules
        blocks += [*lines(text, type_, width), Block(3)]
    return stack([*blocks, Block(GAP / 2)])


def _refer(binder: Binder, part: Part, items: tuple[Item, ...]) -> None:
    pages = [page for item in items if (page := binder.page_of(("answer", item.number)))]
    if part.copy:
        binder.footnote(gettext("Copy {number}", number=part.copy))
    elif pages and binder.form.imprint:
        binder.footnote(
            ngettext(
                "Answer: page {pages}", "Answers: page {pages}", len(items), pages=ranges(pages)
            )
        )


def _drawings(form: Format, item: Item, per_page: int) -> list[Drawing]:
    # Nobody cuts up a book for a puzzle that a pencil can solve.
    is_useful = not form.imprint or item.puzzle.kind.played_with == "pieces"
    cutouts = is_useful and per_page <= 2 if form.cutouts is None else form.cutouts
    return [item.board, item.pieces] if cutouts and item.pieces else [item.board]


def _puzzle(binder: Binder, item: Item, slot: Area, per_page: int) -> None:
    form = binder.form
    caption, drawings = puzzle_caption(form, item, slot.width), _drawings(form, item, per_page)
    binder.require(caption.height + _LEAST_ROOM, slot.height)
    binder.place(caption, slot.x, slot.y)
    area = _below(slot, caption.height)
    if form.link:
        area = _with_qr_code(binder, item, area, drawings)
    scale, beside = _fit(drawings, area)
    binder.require(0, scale)
    drawn = _arranged(drawings, area, scale, beside)
    guess = guess_line(form, area.width)
    # The line takes only room that the puzzle has no use for.
    if item.puzzle.prize and drawn.height + guess.height <= area.height:
        drawn = stack([drawn, guess])
    binder.place(drawn, area.x, area.y + (area.height - drawn.height) * _ABOVE)
    whole = _below(binder.room, caption.height)
    if per_page > 1 and _fit(drawings, whole)[0] >= faults.least_scale(form, drawings):
        cure = faults.FEWER_A_PAGE
    else:
        cure = faults.NO_CUTOUTS if drawings[1:] else faults.LARGER_PAPER
    binder.faults.check(item.number, drawings, scale, cure)


@functools.lru_cache(maxsize=1024)
def _qr_matrix(address: str) -> tuple[bytearray, ...]:
    import segno

    try:
        return tuple(segno.make_qr(address, error="l", mask=2).matrix)
    except segno.DataOverflowError:
        return ()


def _with_qr_code(binder: Binder, item: Item, area: Area, drawings: Sequence[Drawing]) -> Area:
    """Put it in the bottom right corner, and return the better of the two areas that it leaves."""
    address = f"{binder.form.link}#{item.puzzle.text}"
    matrix = _qr_matrix(address)
    side = max(_SMALLEST_QR, len(matrix) * _QR_MODULE)
    if not matrix or side > min(max(area.width, area.height) * 0.45, area.width, area.height):
        binder.faults.without_code.append(item.number)
        return area
    code = Code(matrix, address, area.width - side, area.height - side, side)
    binder.place(Block(0, (code,)), area.x, area.y)
    taken = side + _QUIET_ZONE
    choices = [area._replace(width=area.width - taken), area._replace(height=area.height - taken)]
    return max(choices, key=lambda choice: _fit(drawings, choice)[0])


def _fit(drawings: Sequence[Drawing], area: Area) -> tuple[float, bool]:
    """The largest common scale, and whether it has the drawings side by side."""
    widths, heights = [one.width for one in drawings], [one.height for one in drawings]
    gaps = GAP * (len(drawings) - 1)
    beside = min((area.width - gaps) / sum(widths), area.height / max(heights))
    stacked = min(area.width / max(widths), (area.height - gaps) / sum(heights))
    return min(max(beside, stacked), _LARGEST_UNIT), beside >= stacked


def _arranged(drawings: Sequence[Drawing], area: Area, scale: float, beside: bool) -> Block:
    """A board and its loose pieces share one scale, so that the pieces fit once cut out."""
    rows = [drawings] if beside else [[one] for one in drawings]
    figures, y = [], 0.0
    for row in rows:
        x = (area.width - sum(one.width * scale + GAP for one in row) + GAP) / 2
        for one in row:
            figures.append(Figure(one, x, y, scale))
            x += one.width * scale + GAP
        y += max(one.height for one in row) * scale + GAP
    return Block(y - GAP, tuple(figures))


def _below(area: Area, height: float) -> Area:
    return Area(area.x, area.y + height, area.width, area.height - height)
