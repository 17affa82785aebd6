"""Changing a few cells of a picture, so that its clues give it back."""

from collections.abc import Container

from puzzlewright.core.budget import Budget
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Level, Size
from puzzlewright.kinds.nonogram import solve
from puzzlewright.kinds.nonogram.generate import Draft
from puzzlewright.kinds.nonogram.rules import BLANK, OPEN, Board, State
from puzzlewright.kinds.nonogram.tracing.cells import Tracing

_CELLS_TRIED, _CELLS_TRIED_IN_COLOUR = 600_000, 12_000
"""The changes that one step compares, times the area of the board."""
_SLOW_PROGRESS = 200
"""A change is slow if it settles fewer than one open cell in this many."""
_RING = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
_AREA_RETRIED, _MOST_RETRIES = 2400, 5


def make_fair(
    tracing: Tracing, level: Level, rng: Rng, budget: Budget, spared: Container[int] = ()
) -> Board:
    """Change few cells, so that line logic solves it; for an expert, probing may be needed too.

    `spared` cells stay as they are, as long as other changes will do.
    """

    def is_fair(candidate: Draft) -> bool:
        return OPEN not in candidate.marks or (
            level == "expert" and candidate.yields_to_probing(budget)
        )

    def changes(candidate: Draft) -> list[int]:
        return solve.mistakes(candidate.picture, tracing.picture)

    def repaired(draft: Draft) -> Draft:
        # Harmless changes can go round in circles, so in the end any will do.
        careful_steps = sum(tracing.size)
        while not is_fair(draft):
            draft = _improved(draft, tracing.picture, careful_steps > 0, spared, rng, budget)
            careful_steps -= 1
        # A later change often makes an earlier one needless.
        for cell in changes(draft):
            if is_fair(restored := draft.changed({cell: tracing.picture[cell]}, budget)):
                draft = restored
        return draft

    traced = Draft.of(tracing.size, tracing.picture, tracing.palette, budget)
    best = repaired(traced)
    # Greedy choices are a matter of luck, so a small picture gets several goes.
    retries = 0 if tracing.palette else min(_AREA_RETRIED // tracing.size.area, _MOST_RETRIES)
    for _ in range(retries):
        if len(changes(best)) > 1:
            best = min(best, repaired(traced), key=lambda draft: len(changes(draft)))
    return best.board


def _improved(
    draft: Draft, traced: State, is_careful: bool, spared: Container[int], rng: Rng, budget: Budget
) -> Draft:
    """Try changing each of many open cells, and keep the changes that settle the most."""

    def flipped(base: Draft, cell: int) -> Draft:
        return base.changed({cell: _other_value(draft, cell)}, budget)

    def gain(base: Draft, cell: int) -> int:
        if harmless and _spoils(base, traced, cell):
            return 0
        trial = flipped(base, cell)
        return base.marks.count(OPEN) - trial.marks.count(OPEN) if any(trial.picture) else 0

    stuck = draft.open_cells
    rng.shuffle(stuck)
    free = [cell for cell in stuck if not (is_careful and cell in spared)]
    harmless = [cell for cell in free if is_careful and not _spoils(draft, traced, cell)]
    choices = sorted(harmless or free or stuck, key=lambda cell: -_promise(draft, cell))
    effort = _CELLS_TRIED_IN_COLOUR if draft.board.palette else _CELLS_TRIED
    gains = {cell: gain(draft, cell) for cell in choices[: max(effort // len(draft.picture), 8)]}
    best = max(gains.values())
    if best * _SLOW_PROGRESS < len(stuck):
        # Single cells hardly help a thin drawing, so thicken it, closing its gaps first.
        blanks = [cell for cell in choices if draft.picture[cell] == BLANK] or choices
        chosen = [max(gains, key=gains.__getitem__)] if best > 0 else []
        chosen += blanks[: max(len(stuck) // _SLOW_PROGRESS, best <= 0)]
        return draft.changed({cell: _other_value(draft, cell) for cell in chosen}, budget)
    better = draft
    for cell in sorted(gains, key=gains.__getitem__, reverse=True):
        if 2 * gains[cell] > best and 2 * gain(better, cell) > best:
            better = flipped(better, cell)
    return better


def _spoils(draft: Draft, traced: State, cell: int) -> bool:
    """Whether a change would cut or shorten a line, close a gap, or stray from the trace."""
    size = draft.board.size
    ring = _ring(size, draft.picture, cell)
    if not draft.picture[cell]:
        closes_gap = all(ring[::4]) or all(ring[2::4])
        return closes_gap or not any(_ring(size, traced, cell)[::2])
    stretches = sum(ring[at] and not ring[at - 1] for at in range(len(ring)))
    return stretches != 1 or sum(ring) < 3


def _ring(size: Size, picture: State, cell: int) -> list[bool]:
    """Whether each of the eight cells around is inked, clockwise from the one above."""
    width, height = size
    y, x = divmod(cell, width)
    return [
        0 <= x + dx < width and 0 <= y + dy < height and picture[cell + dy * width + dx] > 0
        for dx, dy in _RING
    ]


def _promise(draft: Draft, cell: int) -> int:
    """How likely a change is to help. Joining two runs is best, and then lengthening one."""
    width, picture = draft.board.size.width, draft.picture
    if picture[cell]:
        return 1
    y, x = divmod(cell, width)
    across = picture[y * width : (y + 1) * width][max(x - 1, 0) : x + 2]
    down = picture[x::width][max(y - 1, 0) : y + 2]
    return sum((len(near) - near.count(BLANK)) ** 2 for near in (across, down))


def _other_value(draft: Draft, cell: int) -> int:
    """Blank for an inked cell, and for a blank one the ink that is nearest in reading order."""
    if draft.picture[cell]:
        return BLANK
    before, after = draft.picture[:cell].rstrip(b"\0"), draft.picture[cell:].lstrip(b"\0")
    after_is_nearer = len(draft.picture) - len(after) - cell <= cell - len(before)
    return after[0] if after and (after_is_nearer or not before) else before[-1]
