"""One search for ways to fill a tray, which can be paused and taken up again."""

import itertools
import re
from collections import Counter

from puzzlewright.core.budget import Budget
from puzzlewright.kinds.squares import backtrack
from puzzlewright.kinds.squares.backtrack import FIELD, FRAME, SHUT, Numbers
from puzzlewright.kinds.squares.rules import Rack
from puzzlewright.kinds.squares.tray import OPEN, Piece, Tray

_WORD_BYTES = 8
_MEMO_ENTRIES = 1 << 16
_LARGEST_RACK_NUMBER = 1 << 62
_LONGEST_LISTS = 500_000
# Steps times their cost between looks at the clock: a few hundredths of a second.
_PLAIN_SLICE = 20_000
_COMPILED_SLICE = 2_000_000
_SHAFT = re.compile(f"{OPEN}+")


class Allowance:
    """Loading the compiled search takes half a second, so the plain one gets about that long."""

    work = 400_000
    """What plain searches may still do in this process, in steps times their cost."""


class Search:
    """The pieces' area must be the tray's. Plain or compiled, it takes the very same steps."""

    def __init__(self, tray: Tray, rack: Rack, wanted: int = 1, luck: int = 0) -> None:
        """With a seed for `luck` it skips choices at random, so it can find but never refute."""
        self._tray = tray
        self._turned = tray.width > tray.height
        """A narrow skyline has fewer shapes, so the search runs along the longer side."""
        ledges, shafts = _lay_out(tray, self._turned)
        stock, rack_number = _stock(rack)
        width = min(tray.width, tray.height)
        stride = min(width, len(ledges) + len(rack)) + 1
        registers = [0] * backtrack.REGISTERS
        registers[backtrack.RACK] = rack_number
        registers[backtrack.WANTED] = wanted
        registers[backtrack.STRIDE] = stride
        registers[backtrack.LUCK] = luck
        registers[backtrack.SYMMETRIC_WIDTH] = width if wanted == 1 and tray.is_rectangle else 0
        self._step_cost = stride + len(stock) // 3 + len(ledges) ** 2 // 16
        self._lengths = (0, (len(rack) + 1) * FRAME, (len(rack) + 1) * stride, 0, 0, 0)
        self._arrays: list[Numbers] = [registers, [len(ledges)], ledges, stock, shafts, []]
        self._compiled = False
        self._outcome = backtrack.PAUSED

    @property
    def over(self) -> bool:
        return self._outcome != backtrack.PAUSED

    @property
    def found(self) -> int:
        return int(self._arrays[0][backtrack.FOUND])

    @property
    def steps(self) -> int:
        return int(self._arrays[0][backtrack.STEPS])

    def run(self, steps: int, budget: Budget) -> None:
        """Go on until it is over, or for this many more steps."""
        last = self.steps + steps
        budget.reserve(sum(self._lengths) * _WORD_BYTES)
        while not self.over and self.steps < last:
            budget.check()
            if self._compiled or Allowance.work <= 0 or sum(self._lengths) > _LONGEST_LISTS:
                self._run_compiled(last, budget)
            else:
                self._run_plain(last)

    def remember(self) -> None:
        """Keep a memo from here on, which only a long search repays."""
        if self._arrays[0][backtrack.RACK]:
            self._lengths = (*self._lengths[:-1], _MEMO_ENTRIES * backtrack.ENTRY)
            self._compiled = False

    def _run_plain(self, last: int) -> None:
        for values, length in zip(self._arrays, self._lengths, strict=True):
            values += [0] * (length - len(values))
        before = self.steps
        pause = min(last, before + 1 + _PLAIN_SLICE // self._step_cost)
        registers, frames, skylines, stock, shafts, memo = self._arrays
        self._outcome = backtrack.advance(registers, frames, skylines, stock, shafts, memo, pause)
        Allowance.work -= (self.steps - before + 1) * self._step_cost

    def _run_compiled(self, last: int, budget: Budget) -> None:
        from puzzlewright.kinds.squares import kernels

        if not self._compiled:
            self._arrays = list(map(kernels.numbers, self._arrays, self._lengths))
            self._compiled, Allowance.work = True, 0
        pause = min(last, self.steps + 1 + _COMPILED_SLICE // self._step_cost)
        self._outcome = kernels.advance(self._arrays, pause, budget)

    def pieces(self) -> list[Piece]:
        """The picture at which a search for one has stopped."""
        registers, frames, _, stock = self._arrays[:4]
        frames = frames[: registers[backtrack.DEPTH] * FRAME]
        if not isinstance(frames, list):
            frames, stock = frames.tolist(), stock.tolist()
        sides = [stock[choice] for choice in frames[backtrack.CHOICE :: FRAME]]
        xs, ys = frames[backtrack.X :: FRAME], frames[backtrack.Y :: FRAME]
        pieces = list(map(Piece, sides, ys, xs) if self._turned else map(Piece, sides, xs, ys))
        if stock[-2]:
            rest = self._tray.without(pieces)
            pieces += [Piece(1, x, y) for x, y in rest.spots(rest.cells)]
        return pieces


def _lay_out(tray: Tray, turned: bool) -> tuple[list[int], list[int]]:
    """The first skyline and the shafts, as `backtrack` holds them."""
    shafts = [SHUT, SHUT]
    if tray.is_rectangle:
        width, height = sorted(tray.size)
        return [len(shafts) << 2 * FIELD | width], [*shafts, 0, height, SHUT, SHUT]
    ledges, right = [], 0
    for column, band in itertools.groupby(tray.rows() if turned else tray.columns()):
        right += len(list(band))
        ends = [row for shaft in _SHAFT.finditer(column) for row in shaft.span()]
        shaft, top = (len(shafts), ends[0]) if ends else (0, SHUT)
        ledges.append((shaft << FIELD | top) << FIELD | right)
        shafts += (*ends, SHUT, SHUT)
    return ledges, shafts


def _stock(rack: Rack) -> tuple[list[int], int]:
    """The rack as `backtrack` holds it, and its number, which is 0 if it would be too large."""
    stock: list[int] = []
    worth = 1
    for side, count in Counter(rack).items():
        stock += (side, count, worth)
        worth *= count + 1
    if worth > _LARGEST_RACK_NUMBER:
        stock[2::3], worth = [0] * (len(stock) // 3), 1
    return stock, worth - 1
