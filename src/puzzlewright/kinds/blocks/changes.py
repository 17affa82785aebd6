"""Random changes to a layout: the steps of the generator's climb."""

from string import ascii_uppercase

from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Size
from puzzlewright.kinds.blocks.layout import (
    COLUMN,
    ROW,
    STRIDE,
    Layout,
    bits,
    block_at,
    shape,
    tray,
)

_ODDS = ((2, 1), (3, 1))
"""The lengths of blocks, and how likely each is."""
_LARGE = 49
_ODDS_ON_LARGE_TRAYS = ((2, 1), (3, 2), (4, 4))
"""On a tray of more cells than that, short blocks make clusters of millions."""
_ROWS = [ROW << STRIDE * y for y in range(STRIDE)]
_COLUMNS = [COLUMN << x for x in range(STRIDE)]
_WALL_MOVES_ONCE_IN = 5


def opening(size: Size, walls: int, rng: Rng) -> Layout:
    """A crowded tray, with the red block at the exit."""
    goal = bits([(size.width - 1, (size.height - 1) // 2)])
    layout = Layout((goal | goal >> 1, 0, goal >> 1), tray(size), goal)
    for _ in range(walls):
        layout = _with_wall(layout, rng)
    for _ in range(size.area * 3 // 10):
        layout = _with_block(layout, size, rng)
    return layout


def changed(layout: Layout, size: Size, rng: Rng) -> Layout:
    """Take a block or two away and put one or two in. Now and then, move a wall."""
    for _ in range(rng.between(1, 2)):
        if heads := other_heads(layout):
            layout = without(layout, _nth_bit(heads, rng.below(heads.bit_count())))
    walls = tray(size) ^ layout.floor
    if walls and rng.below(_WALL_MOVES_ONCE_IN) == 0:
        opened = layout.floor | _nth_bit(walls, rng.below(walls.bit_count()))
        layout = _with_wall(layout._replace(floor=opened), rng)
    for _ in range(rng.between(1, 2)):
        layout = _with_block(layout, size, rng)
    return layout


def lanes(layout: Layout) -> list[int]:
    """The floor, and how full each lane is. Layouts that agree in this mostly share a cluster."""
    across, upright, _ = layout.start
    rows = [(across & row).bit_count() for row in _ROWS]
    return [layout.floor, *rows, *[(upright & column).bit_count() for column in _COLUMNS]]


def other_heads(layout: Layout) -> int:
    """The first cell of every block but the red one, which alone lies across in its row."""
    across, _, heads = layout.start
    return heads & ~(across & _exit_row(layout))


def without(layout: Layout, head: int) -> Layout:
    across, upright, heads = layout.start
    kept = ~block_at(layout.start, head)
    return Layout((across & kept, upright & kept, heads & kept), layout.floor, layout.goal)


def _with_block(layout: Layout, size: Size, rng: Rng) -> Layout:
    """Add a block anywhere that one fits, if there is a letter left for it."""
    across, upright, heads = layout.start
    free = layout.floor & ~(across | upright)
    lying, standing = free & ~_exit_row(layout), free
    fits = []
    for length, odds in _ODDS_ON_LARGE_TRAYS if size.area > _LARGE else _ODDS:
        lying &= lying >> 1 & ~_COLUMNS[-1]
        standing &= standing >> STRIDE
        fits += [(lying, length, 1), (standing, length, STRIDE)] * odds
    choice = rng.below(sum(spots.bit_count() for spots, _, _ in fits))
    for spots, length, step in fits if heads.bit_count() < len(ascii_uppercase) else ():
        if choice < spots.bit_count():
            head = _nth_bit(spots, choice)
            cells = head * shape(length, step)
            words = (across | cells, upright) if step == 1 else (across, upright | cells)
            return Layout((*words, heads | head), layout.floor, layout.goal)
        choice -= spots.bit_count()
    return layout


def _with_wall(layout: Layout, rng: Rng) -> Layout:
    across, upright, _ = layout.start
    spots = layout.floor & ~(across | upright | _exit_row(layout))
    return layout._replace(floor=layout.floor ^ _nth_bit(spots, rng.below(spots.bit_count())))


def _exit_row(layout: Layout) -> int:
    return _ROWS[(layout.goal.bit_length() - 1) // STRIDE]


def _nth_bit(word: int, index: int) -> int:
    for _ in range(index):
        word &= word - 1
    return word & -word
