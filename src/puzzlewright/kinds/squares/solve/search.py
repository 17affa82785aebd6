"""One search for ways to fill a tray, which can be paused and taken up again."""

import itertools
import operator
import re
from collections import Counter
from collections.abc import Callable

from puzzlewright.core.allowance import Allowance
from puzzlewright.core.budget import Budget
from puzzlewright.kinds.squares.rules import Rack
from puzzlewright.kinds.squares.solve.backtrack import Path, Progress, Workspace, advance
from puzzlewright.kinds.squares.solve.ledges import NO_SHAFT, SHUT, Shafts, Skylines, Stock
from puzzlewright.kinds.squares.solve.memo import ENTRY_LENGTH
from puzzlewright.kinds.squares.tray import OPEN, Piece, Tray

_WORD_BYTES = 8
_MEMO_ENTRIES = 1 << 16
_LARGEST_STOCK_NUMBER = 1 << 62
_LONGEST_LISTS = 500_000
# Work is steps times their cost. A slice of it, between looks at the clock, takes some 30 ms.
_PLAIN_WORK = Allowance(400_000)
_PLAIN_SLICE = 20_000
_COMPILED_SLICE = 2_000_000
_SHAFT = re.compile(f"{OPEN}+")

Pad = Callable[[list[int], int], list[int]]
"""Gives a list, or an array, of some numbers and then zeros up to a length."""


class Search:
    """The pieces' area must be the tray's. Plain or compiled, it takes the very same steps."""

    def __init__(self, tray: Tray, rack: Rack, wanted: int = 1, luck: int = 0) -> None:
        """With a seed for `luck` it skips choices at random, so it can find but never refute."""
        self._tray, self._wanted = tray, wanted
        self._turned = tray.width > tray.height
        """A narrow skyline has fewer shapes, so the search runs along the longer side."""
        skylines, shafts = _lay_out(tray, self._turned)
        counts = Counter(rack)
        stock = Stock(list(counts), list(counts.values()))
        worths = _worths(stock)
        stock_number = sum(map(operator.mul, stock.counts, worths))
        self._space = Workspace(stock, shafts, skylines, Path([], [], [], [], [], []), worths, [])
        self._progress = Progress(False, 0, 0, 0, stock_number, luck)
        width, ledges = min(tray.size), len(skylines.rights)
        most_ledges = min(width, ledges + len(rack)) + 1
        self._mirror_width = width if wanted == 1 and tray.is_rectangle else 0
        self._step_cost = most_ledges + len(counts) + ledges**2 // 16
        self._depths, self._ledges, self._memo = len(rack) + 2, (len(rack) + 1) * most_ledges, 0
        self._padded_by: Pad | None = None

    @property
    def over(self) -> bool:
        return self._progress.over

    @property
    def found(self) -> int:
        return self._progress.found

    @property
    def steps(self) -> int:
        return self._progress.steps

    def run(self, steps: int, budget: Budget) -> None:
        """Go on until it is over, or for this many more steps."""
        last = self.steps + steps
        words = len(Path._fields) * self._depths + 3 * self._ledges + self._memo
        budget.reserve(words * _WORD_BYTES)
        while not self.over and self.steps < last:
            budget.check()
            if _PLAIN_WORK.left and words <= _LONGEST_LISTS:
                self._run_plain(last)
            else:
                self._run_compiled(last, budget)

    def remember(self) -> None:
        """Keep a memo from here on, which only a long search repays."""
        if any(self._space.worths):
            self._memo, self._padded_by = _MEMO_ENTRIES * ENTRY_LENGTH, None

    def pieces(self) -> list[Piece]:
        """The picture at which a search for one has stopped."""
        stock, _, skylines, path, _, _ = self._space
        placed = range(self._progress.depth)
        sides = [int(stock.sides[path.choice[depth]]) for depth in placed]
        xs = [int(path.x[depth]) for depth in placed]
        ys = [int(skylines.rows[path.ledge[depth]]) for depth in placed]
        pieces = list(map(Piece, sides, ys, xs) if self._turned else map(Piece, sides, xs, ys))
        if stock.counts[-1]:
            rest = self._tray.without(pieces)
            pieces += [Piece(1, x, y) for x, y in rest.spots(rest.cells)]
        return pieces

    def _run_plain(self, last: int) -> None:
        self._make_room(_padded_list)
        before = self.steps
        pause = min(last, before + 1 + _PLAIN_SLICE // self._step_cost)
        self._progress = advance(
            self._space, self._progress, self._wanted, self._mirror_width, pause
        )
        _PLAIN_WORK.spend((self.steps - before + 1) * self._step_cost)

    def _run_compiled(self, last: int, budget: Budget) -> None:
        from puzzlewright.kinds.squares.solve import kernels

        _PLAIN_WORK.use_up()
        self._make_room(kernels.padded)
        pause = min(last, self.steps + 1 + _COMPILED_SLICE // self._step_cost)
        self._progress = kernels.advance(
            self._space, self._progress, self._wanted, self._mirror_width, pause, budget=budget
        )

    def _make_room(self, pad: Pad) -> None:
        """Bring the workspace to its full size, in the lists or arrays that the next slice uses."""
        if pad is self._padded_by:
            return
        stock, shafts, (starts, *ledges), path, worths, memo = self._space
        self._padded_by = pad
        self._space = Workspace(
            Stock(*(pad(numbers, 0) for numbers in stock)),
            Shafts(*(pad(numbers, 0) for numbers in shafts)),
            Skylines(pad(starts, self._depths), *(pad(part, self._ledges) for part in ledges)),
            Path(*(pad(numbers, self._depths) for numbers in path)),
            pad(worths, 0),
            pad(memo, self._memo),
        )


def _padded_list(values: list[int], length: int) -> list[int]:
    return values + [0] * (length - len(values))


def _lay_out(tray: Tray, turned: bool) -> tuple[Skylines, Shafts]:
    """The skyline of the empty tray, and its shafts."""
    if tray.is_rectangle:
        width, height = sorted(tray.size)
        return Skylines([0, 1], [width], [0], [1]), Shafts([SHUT, 0, SHUT], [SHUT, height, SHUT])
    skylines, shafts, right = Skylines([0], [], [], []), Shafts([SHUT], [SHUT]), 0
    for column, band in itertools.groupby(tray.rows() if turned else tray.columns()):
        right += len(list(band))
        spans = [shaft.span() for shaft in _SHAFT.finditer(column)]
        skylines.rights.append(right)
        skylines.rows.append(spans[0][0] if spans else SHUT)
        skylines.shafts.append(len(shafts.tops) if spans else NO_SHAFT)
        for top, floor in [*spans, (SHUT, SHUT)]:
            shafts.tops.append(top)
            shafts.floors.append(floor)
    skylines.starts.append(len(skylines.rights))
    return skylines, shafts


def _worths(stock: Stock) -> list[int]:
    """What a piece of each side adds to the stock number; nothing if that would be too large."""
    *worths, beyond = itertools.accumulate(
        (count + 1 for count in stock.counts), operator.mul, initial=1
    )
    return worths if beyond <= _LARGEST_STOCK_NUMBER else [0] * len(worths)
