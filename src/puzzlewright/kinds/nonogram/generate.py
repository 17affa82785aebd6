"""Random pictures, revised until they have one solution and the level asked for."""

from collections.abc import Iterator
from typing import NamedTuple

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import GaveUp
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Level, Size, level_name
from puzzlewright.core.words import gettext, marked
from puzzlewright.kinds.nonogram import rules, solve
from puzzlewright.kinds.nonogram.rate import passes_off
from puzzlewright.kinds.nonogram.rules import BLANK, OPEN, Board, Colour, Palette, State

LARGEST_SIDE = 100
DEFAULT_SIDES: dict[Level, int] = {"easy": 10, "medium": 10, "hard": 15, "expert": 15}
PALETTE = tuple(map(Colour, "abcde", ("26211c", "c8372d", "2a7ab8", "e8b020", "3d9148")))

_INK_PERCENT: dict[Level, int] = {"easy": 62, "medium": 54, "hard": 48, "expert": 48}
_ATTEMPTS = 12
_STEPS_AN_ATTEMPT = 150
_MOST_CELLS_TO_PROBE = 400


class Draft(NamedTuple):
    """A picture, and how far line logic gets with its clues."""

    picture: State
    board: Board
    marks: State
    passes: int

    @classmethod
    def of(cls, size: Size, picture: State, palette: Palette, budget: Budget) -> "Draft":
        board = rules.from_picture(size, picture, palette)
        return cls(picture, board, *solve.settle(board, budget))

    @property
    def open_cells(self) -> list[int]:
        return [cell for cell, mark in enumerate(self.marks) if mark == OPEN]

    def changed(self, changes: dict[int, int], budget: Budget) -> "Draft":
        """The draft with these cells given these values."""
        budget.check()
        picture, size, clues = bytearray(self.picture), self.board.size, list(self.board.clues)
        for cell, value in changes.items():
            picture[cell] = value
        for cell in changes:
            for line in (cell // size.width, size.height + cell % size.width):
                clues[line] = rules.runs_of(bytes(picture[rules.line_cells(size, line)]))
        board = Board(size, tuple(clues), self.board.palette)
        return Draft(bytes(picture), board, *solve.settle(board, budget))

    def yields_to_probing(self, budget: Budget) -> bool:
        if self.marks.count(OPEN) > _MOST_CELLS_TO_PROBE:
            return False
        return OPEN not in solve.probe(self.board, self.marks, budget)


def generate(size: Size, level: Level, colours: int, rng: Rng, budget: Budget) -> Board:
    size.require(2, LARGEST_SIDE, marked("A new nonogram"))
    palette = PALETTE[:colours] if colours > 1 else ()
    for attempt in range(_ATTEMPTS):
        # Ink makes a picture easier, and a large one needs more of it.
        percent = _INK_PERCENT[level] + max(min(size) - 20, 0) // 8
        percent += 2 * attempt if level == "easy" else 0
        picture = _blots(size, percent, colours, rng)
        for draft in _revisions(Draft.of(size, picture, palette, budget), level, rng, budget):
            if set(draft.picture) == {BLANK, *draft.board.inks}:
                return draft.board
    raise GaveUp(
        gettext(
            "No {level} nonogram of size {size} could be found. Try another size or level.",
            level=level_name(level),
            size=size,
        )
    )


def _blots(size: Size, percent: int, colours: int, rng: Rng) -> State:
    """Noise, blurred so that its ink gathers into shapes."""
    heights = _blurred_noise(size, rng)
    inked = sorted(range(size.area), key=heights.__getitem__)[: size.area * percent // 100]
    if colours > 1:
        inked.sort(key=_blurred_noise(size, rng).__getitem__)
    picture = bytearray(size.area)
    for rank, cell in enumerate(inked):
        picture[cell] = 1 + rank * colours // len(inked)
    return bytes(picture)


def _blurred_noise(size: Size, rng: Rng) -> list[int]:
    stride = size.width + 2
    noise = [rng.below(256) for _ in range(stride * (size.height + 2))]
    across = [sum(noise[place : place + 3]) for place in range(len(noise))]
    corners = (y * stride + x for y in range(size.height) for x in range(size.width))
    return [sum(across[at : at + 3 * stride : stride]) + noise[at + stride + 1] for at in corners]


def _revisions(draft: Draft, level: Level, rng: Rng, budget: Budget) -> Iterator[Draft]:
    """Change cells at random, keep the changes that do no harm, and yield drafts of that level."""
    size, inks = draft.board.size, draft.board.inks

    def miss(candidate: Draft) -> int:
        return passes_off(size, level, candidate.passes)

    for _ in range(_STEPS_AN_ATTEMPT):
        if stuck := draft.open_cells:
            # Ink where line logic stalled gives it more to hold on to.
            cells = [cell for cell in stuck if draft.picture[cell] == BLANK] or stuck
            changes = {rng.choice(cells): rng.choice(inks) for _ in range(1 + len(stuck) // 100)}
            draft = draft.changed(changes, budget)
            continue
        if level != "expert" and not miss(draft):
            yield draft
        cells = [rng.below(size.area) for _ in range(1 + rng.below(1 + size.area // 100))]
        changes = {cell: BLANK if draft.picture[cell] else rng.choice(inks) for cell in cells}
        trial = draft.changed(changes, budget)
        if OPEN not in trial.marks:
            if miss(trial) <= miss(draft):
                draft = trial
        elif level == "expert" and trial.yields_to_probing(budget):
            yield trial
