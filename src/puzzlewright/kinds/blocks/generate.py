"""Making boards by climbing.

Random boards are nearly all easy. So explore a board's whole cluster, and stand on the position
farthest from the exit: its par is the cluster's *depth*. Change a block or two, and keep the change
unless the depth falls. The longer nothing is gained, the greater the fall that is allowed, so the
climb never sticks. Once the cluster is deep enough, take a position with the wanted par, and take
away every block that makes no difference to it.

Every choice rests on the random stream, on pars and on counts of whole layers of positions. None
rests on the order in which a search visits them, so tuning the search changes no board.
"""

from collections.abc import Iterator
from string import ascii_uppercase

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import GaveUp
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import LEVELS, Level, Size, level_name
from puzzlewright.core.words import gettext
from puzzlewright.kinds.blocks import changes, rules
from puzzlewright.kinds.blocks.layout import (
    Layout,
    bits,
    block_at,
    each_bit,
    slides_along,
)
from puzzlewright.kinds.blocks.rate import floors
from puzzlewright.kinds.blocks.rules import EMPTY, WALL, Board
from puzzlewright.kinds.blocks.solve import search
from puzzlewright.kinds.blocks.solve.space import Space

_STEPS = 40_000
_LARGEST_CLIMBED = 8192
"""The climb passes over clusters of more positions than this."""
_LARGEST_MADE = 200_000
"""No board has a larger cluster, so rating it and hinting at it are quick."""
_STEPS_A_FALL = 10
"""After this many steps at one depth, a change may lose one more move."""
_STEPS_A_CONCESSION = 1000
"""After this many steps the aim drops by a move, though never out of the level."""
_AIMS_HIGH_ONCE_IN = 8
_SHALLOW = 6
"""Up to this depth, every change gets a full look."""


def generate(size: Size, level: Level, walls: int, rng: Rng, budget: Budget) -> Board:
    rules.require_size(size)
    if layout := next(layouts(size, level, walls, rng, budget), None):
        return board_of(size, layout)
    raise GaveUp(
        gettext(
            "No {level} {size} board turned up. Try a larger size or fewer walls.",
            level=level_name(level),
            size=size,
        )
    )


def layouts(size: Size, level: Level, walls: int, rng: Rng, budget: Budget) -> Iterator[Layout]:
    """The layouts of this level that one climb comes upon."""
    least, *harder = floors(size)[LEVELS.index(level) :]
    if harder:
        aim = rng.between(least, harder[0] - 1)
    else:
        # A climb overshoots by a few moves anyway. Now and then, go well beyond.
        aim = least * 5 // 4 if rng.below(_AIMS_HIGH_ONCE_IN) == 0 else least
    space = Space(_LARGEST_CLIMBED)
    for step, layout, depth in _climb(size, walls, space, rng, budget):
        wanted = max(least, aim - step // _STEPS_A_CONCESSION)
        if depth >= wanted:
            start = space.pick(depth if level == "expert" else wanted, rng.bits())
            if lean := _without_spares(layout._replace(start=start), budget):
                yield lean


def _climb(
    size: Size, walls: int, space: Space, rng: Rng, budget: Budget
) -> Iterator[tuple[int, Layout, int]]:
    """Each step that is kept, with its layout and depth. The space then holds its cluster."""
    layout = changes.opening(size, walls, rng)
    depth = idle = 0
    for step in range(_STEPS):
        budget.check()
        idle += 1
        bar = depth - idle // _STEPS_A_FALL
        trial = changes.changed(layout, size, rng)
        if changes.lanes(trial) == changes.lanes(layout):
            continue
        # A short search rules out most changes: they jam the board, or open a short cut.
        if bar > _SHALLOW and space.par(trial) * 10 < bar * 7:
            continue
        reached = space.fathom(trial)
        if reached is None or reached < bar:
            layout = layout if depth else changes.opening(size, walls, rng)
            continue
        layout = trial._replace(start=space.pick(reached, rng.bits()))
        depth, idle = reached, idle if reached == depth else 0
        yield step, layout, depth


def _without_spares(layout: Layout, budget: Budget) -> Layout | None:
    """Take away the blocks that add nothing to the par. None if the cluster grows too large.

    One pass is enough: a block whose removal shortens the par does so with fewer others too.
    """
    solved = search(layout, False, False, budget)
    assert solved is not None
    # A block that moves in a shortest solution is needed, so it is not worth a search.
    unmoved = changes.other_heads(layout)
    for source, _ in slides_along(solved.path):
        unmoved &= ~source
    for head in each_bit(unmoved):
        fewer = changes.without(layout, head)
        found = search(fewer, False, False, budget, _LARGEST_MADE)
        if found is None:
            return None
        if len(found.path) == len(solved.path):
            layout = fewer
    return layout if search(layout, True, True, budget, _LARGEST_MADE) else None


def board_of(size: Size, layout: Layout) -> Board:
    """The red block is A, and the others are lettered in reading order."""
    others = changes.other_heads(layout)
    heads = [layout.start[2] ^ others, *each_bit(others)]
    labels = dict.fromkeys(each_bit(layout.floor), EMPTY)
    for head, label in zip(heads, ascii_uppercase, strict=False):
        labels.update(dict.fromkeys(each_bit(block_at(layout.start, head)), label))
    cells = (bits([(x, y)]) for y in range(size.height) for x in range(size.width))
    return rules.parse(size, "".join(labels.get(cell, WALL) for cell in cells))
