"""Pages in order: their sides, running heads and numbers, and the room left on the last."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.words import gettext
from puzzlewright.media.area import Area
from puzzlewright.publish.paper.blocks import Align, Block, Placed, Words, lines, rule, stack
from puzzlewright.publish.paper.faults import Faults
from puzzlewright.publish.paper.form import GAP, Format
from puzzlewright.publish.paper.lettering import BLACK, GREY

Places = Mapping[Hashable, int]
"""The number of the page that each chapter, puzzle and answer is on."""


class Binder:
    """One pass over a booklet. Pages that lie ahead are known from the pass before."""

    def __init__(self, form: Format, inner_margin: float, known: Places) -> None:
        self.form, self._inner_margin, self._known = form, inner_margin, known
        self.pages: list[list[Placed]] = []
        self.places: dict[Hashable, int] = {}
        self.faults = Faults(form)
        self.heading = ""
        """What the pages to come have at their top."""
        self.room = self._frame = form.frame(inner_margin, right_hand=True)

    @property
    def width(self) -> float:
        return self._frame.width

    @property
    def number(self) -> int:
        return self.form.first_page + len(self.pages) - 1

    @property
    def is_right_hand(self) -> bool:
        # A book's first page is on the right, whatever its number. Sheets may join other pages.
        is_bound = self.form.imprint or self.form.press
        return (len(self.pages) if is_bound else self.number) % 2 == 1

    def mark(self, label: Hashable) -> None:
        self.places[label] = self.number

    def page_of(self, label: Hashable) -> int | None:
        """None where there is no such page, or it shows no number."""
        return self.places.get(label, self._known.get(label)) if self.form.page_numbers else None

    def turn_bare(self) -> None:
        """Start a page with no head and no number."""
        self.pages.append([])
        self.room = self._frame = self.form.frame(self._inner_margin, right_hand=self.is_right_hand)

    def turn(self, *, opening: bool = False, name_line: bool = False) -> None:
        """Start a page. One that opens a part of a book has no running head."""
        self.turn_bare()
        if name_line or not self.form.imprint:
            self.put(self._sheet_head(name_line))
        else:
            self.put(Block(GAP) if opening else self._running_head())
        self.room = self.room._replace(height=self.room.height - self.form.aside.line - GAP * 0.6)
        if self.form.page_numbers:
            folio = replace(self.form.aside, face=self.form.design.display, colour=BLACK)
            self._at_foot(Words(str(self.number), folio, 0, 0), right=self.is_right_hand)

    def finish_spread(self) -> None:
        """Leave a blank page if need be, so that the next is a right-hand one."""
        if len(self.pages) % 2:
            self.turn_bare()

    def footnote(self, text: str) -> None:
        """A few words across from the page's number."""
        aside = self.form.aside
        words = Words(aside.shortened(text, self.width - aside.width("00000")), aside, 0, 0)
        self._at_foot(words, right=not self.is_right_hand)

    def place(self, block: Block, x: float, y: float) -> None:
        self.pages[-1].append(block.at(x, y))

    def put(self, block: Block) -> None:
        """At the top of the room that is left."""
        x, y, width, height = self.room
        self.require(block.height, height)
        self.place(block, x, y)
        self.room = Area(x, y + block.height, width, height - block.height)

    def skip(self, height: float) -> None:
        self.put(Block(max(0, min(height, self.room.height))))

    def need(self, height: float) -> None:
        if height > self.room.height:
            self.turn()

    def flow(self, blocks: Iterable[Block]) -> None:
        """Put each, on as many pages as it takes."""
        for block in blocks:
            if block.marks:
                self.need(block.height)
                self.put(block)
            else:
                self.skip(block.height)

    def require(self, needed: float, room: float) -> None:
        if needed > room + 1e-6:
            raise InvalidInput(
                gettext(
                    "Page {number} has no room for all that goes on it. Choose larger `paper`, a "
                    "smaller `per_page` or `gutter`, or shorter `instructions`.",
                    number=self.number,
                )
            )

    def _at_foot(self, words: Words, *, right: bool) -> None:
        words = replace(words, x=self.width * right, align="end" if right else "start")
        self.place(Block(0, (words,)), self._frame.x, self._frame.bottom - words.type.size / 4)

    def _running_head(self) -> Block:
        form, aside = self.form, self.form.aside
        text = (self.is_right_hand and self.heading) or form.title
        outer: Align = "end" if self.is_right_hand else "start"
        align: Align = "middle" if form.design.centred else outer
        head = lines(aside.shortened(text, self.width), aside, self.width, align)
        return stack([*head, Block(GAP * 0.7)])

    def _sheet_head(self, name_line: bool) -> Block:
        form, width = self.form, self.width
        text, type_ = self.heading or form.title, form.display(1.6)
        shares_line = name_line and type_.width(text) < width * 0.48
        head = stack(lines(text, type_, width))
        if name_line:
            label, left = gettext("Name"), width * 0.52 * shares_line
            baseline = type_.size if shares_line else head.height + form.text.size * 2
            blank = rule(left + form.text.width(label) + 6, width, baseline + 1, GREY)
            marks = head.at(0, 0), Words(label, form.text, left, baseline), blank
            head = Block(max(head.height, baseline + 4), marks)
        return stack([head, Block(GAP / 2)])
