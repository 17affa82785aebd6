"""The puzzles behind New: a stock that each kind ships, and more of the same for a site."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace

from puzzlewright.core.budget import Budget
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Level
from puzzlewright.library.levels import Graded, shipped_rows
from puzzlewright.library.making import make_request
from puzzlewright.library.puzzle import made_puzzle
from puzzlewright.protocol import AnyKind

STOCK = "stock.txt"


def stock_of(kind: AnyKind) -> list[Graded]:
    return [Graded.from_row(kind, row) for row in shipped_rows(kind, STOCK)]


def more_stock(kind: AnyKind, level: Level, seed: str) -> Iterator[tuple[Graded, str]]:
    """Puzzles that are rated at this level, without end, each with its recipe if it has one."""
    sizes: Sequence[str | None] = kind.stock_sizes(level) or [None]
    for turn in itertools.count():
        rng = Rng("stock", kind.name, level, seed, turn)
        request = make_request(kind, rng.choice(sizes), level, None, {})
        if found := kind.make(replace(request, batch=seed, turn=turn), rng, Budget()):
            rating = kind.rate(found.board, Budget())
            if rating.level == level:
                yield Graded.of(made_puzzle(kind, found), rating), found.recipe
