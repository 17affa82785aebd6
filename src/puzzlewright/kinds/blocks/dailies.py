"""Edition 2 of the dailies, dealt as `core/dealing.py` tells. It must never change.

A climb is too slow to throw away hundreds of them. So each layout that it finds offers all the
positions of its cluster that are of the level, those nearest to its own par first.
"""

from datetime import date

from puzzlewright.core.budget import Budget
from puzzlewright.core.dealing import hand_of, hand_on
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Level, Size
from puzzlewright.kinds.blocks.generate import board_of, layouts
from puzzlewright.kinds.blocks.layout import layout_of
from puzzlewright.kinds.blocks.rules import Board
from puzzlewright.kinds.blocks.solve.space import Space

WITHHELD = (
    43, 67, 81, 94, 98, 106, 122, 132, 136, 155, 156, 167, 169, 170, 177, 186, 230, 240, 248,
    250, 263, 280, 286, 295, 306, 318, 361, 365, 366, 376, 378, 382, 386, 388, 391, 398, 404,
)  # fmt: skip

_SIZE = Size(6, 6)
_PARS: dict[Level, range] = {
    "easy": range(5, 10),
    "medium": range(10, 18),
    "hard": range(18, 28),
    "expert": range(28, 100),
}
_LARGEST_CLUSTER = 32_768


def second(day: date, level: Level, series: str, budget: Budget) -> Board:
    rng = Rng("daily", "blocks", 2, day.isoformat(), level, series)
    hand = hand_on(day, WITHHELD, "blocks", level, series)
    space = Space(_LARGEST_CLUSTER)
    while True:
        for layout in layouts(_SIZE, level, 0, rng, budget):
            own = space.par(layout)
            if not space.fathom(layout):
                continue
            for par in sorted(_PARS[level], key=lambda par: abs(par - own)):
                for position in space.layer(par):
                    if hand_of(position) == hand:
                        return board_of(_SIZE, layout._replace(start=position))


def hand_holding(board: Board) -> int:
    """The red block of a daily is always in the third row, so no mirror image is a daily too."""
    return hand_of(layout_of(board, board.start).start)
