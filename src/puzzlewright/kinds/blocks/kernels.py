"""The compiled search. See `layout` for how a position is held."""

import threading

import numpy as np
from numpy.typing import NDArray

from puzzlewright.core.budget import Budget
from puzzlewright.core.compiled import kernel, kernel_inline
from puzzlewright.kinds.blocks.layout import Layout, Position

Words = NDArray[np.uint64]
Indexes = NDArray[np.int32]

MOST_SLIDES = 256
"""More than any position has."""

_BYTES_A_POSITION = 48
_FIRST_CAPACITY = 1 << 14
_POSITIONS_A_CALL = 100_000
"""The kernel returns this often, which lets Python see Ctrl-C and the clock."""

_ZERO, _ONE = np.uint64(0), np.uint64(1)
_MIX_ACROSS, _MIX_UPRIGHT = np.uint64(0x9E3779B97F4A7C15), np.uint64(0xC2B2AE3D27D4EB4F)

_workspace = threading.local()


class Space:
    """Room for a search: the queue of positions, each one's parent, and a hash table of them."""

    def __init__(self, capacity: int) -> None:
        self.positions: Words = np.empty((capacity + MOST_SLIDES, 2), np.uint64)
        self.parents: Indexes = np.empty(capacity + MOST_SLIDES, np.int32)
        self.table: Indexes = np.empty(capacity * 4, np.int32)
        self.capacity = capacity

    def grown(self, budget: Budget) -> "Space":
        budget.reserve(self.capacity * 3 * _BYTES_A_POSITION)
        larger = Space(self.capacity * 2)
        larger.positions[: len(self.positions)] = self.positions
        larger.parents[: len(self.parents)] = self.parents
        return larger


def compiled_search(
    layout: Layout, whole: bool, single_steps: bool, budget: Budget
) -> tuple[list[Position], int, int]:
    """What `solve.plain_search` gives."""
    if not hasattr(_workspace, "space"):
        _workspace.space = Space(_FIRST_CAPACITY)
    space: Space = _workspace.space
    sliders, goal = np.array(layout.sliders, np.uint64), np.uint64(layout.goal)
    space.positions[0] = layout.start
    head, size = 0, 1
    index_positions(space.positions, space.table, size)
    done = bool(layout.start[0] & layout.goal) and not whole
    while not done and head < size:
        budget.check()
        if size >= space.capacity:
            space = space.grown(budget)
            index_positions(space.positions, space.table, size)
        head, size, done = explore(
            sliders,
            _ZERO if whole else goal,
            single_steps,
            space.positions,
            space.parents,
            space.table,
            head,
            size,
            head + _POSITIONS_A_CALL,
        )
    goals = np.flatnonzero(space.positions[:size, 0] & goal)
    trail = goals[:1].tolist()
    while trail and trail[-1]:
        trail.append(space.parents[trail[-1]])
    path = [(across, upright) for across, upright in space.positions[trail[::-1]].tolist()]
    return path, size, len(goals)


@kernel_inline
def find_slot(positions: Words, table: Indexes, across: np.uint64, upright: np.uint64) -> int:
    """The slot of the table that holds this position's index, or the empty one where it would."""
    last = len(table) - 1
    slot = int((across * _MIX_ACROSS + upright * _MIX_UPRIGHT) >> np.uint64(34)) & last
    while True:
        index = table[slot]
        if index < 0 or (positions[index, 0] == across and positions[index, 1] == upright):
            return slot
        slot = (slot + 1) & last


@kernel
def index_positions(positions: Words, table: Indexes, size: int) -> None:
    """Empty the table, and enter the first `size` positions."""
    table[:] = -1
    for index in range(size):
        table[find_slot(positions, table, positions[index, 0], positions[index, 1])] = index


@kernel_inline
def slides(
    sliders: Words, across: np.uint64, upright: np.uint64, single_steps: bool, found: Words
) -> int:
    """Write the positions one slide away into `found`, and return how many there are."""
    free = ~(across | upright)
    unclaimed_across, unclaimed_upright = across, upright
    count = 0
    for block in range(len(sliders)):
        lane, shape = sliders[block, 0], sliders[block, 1]
        step, reach = sliders[block, 2], sliders[block, 3]
        is_across = ~_ZERO if step == _ONE else _ZERO
        left = (unclaimed_across if step == _ONE else unclaimed_upright) & lane
        first = left & (~left + _ONE)
        mask = first * shape
        unclaimed_across ^= mask & is_across
        unclaimed_upright ^= mask & ~is_across
        room = free & lane
        edge, moved = first >> step, mask >> step
        while edge & room:
            found[count, 0] = across ^ ((mask ^ moved) & is_across)
            found[count, 1] = upright ^ ((mask ^ moved) & ~is_across)
            count += 1
            edge, moved = _ZERO if single_steps else edge >> step, moved >> step
        edge, moved = first << reach << step, mask << step
        while edge & room:
            found[count, 0] = across ^ ((mask ^ moved) & is_across)
            found[count, 1] = upright ^ ((mask ^ moved) & ~is_across)
            count += 1
            edge, moved = _ZERO if single_steps else edge << step, moved << step
    return count


@kernel
def explore(
    sliders: Words,
    goal: np.uint64,
    single_steps: bool,
    positions: Words,
    parents: Indexes,
    table: Indexes,
    head: int,
    size: int,
    pause_at: int,
) -> tuple[int, int, bool]:
    """Carry the search on until it meets the goal, ends, fills its space or is due to pause."""
    found = np.empty((MOST_SLIDES, 2), np.uint64)
    done = False
    while head < min(size, pause_at) and size < len(positions) - MOST_SLIDES and not done:
        count = slides(sliders, positions[head, 0], positions[head, 1], single_steps, found)
        for slide in range(count):
            across, upright = found[slide, 0], found[slide, 1]
            slot = find_slot(positions, table, across, upright)
            if table[slot] < 0:
                table[slot] = size
                positions[size, 0], positions[size, 1], parents[size] = across, upright, head
                size += 1
                done |= bool(across & goal)
        head += 1
    return head, size, done


@kernel
def distances_to_goal(
    sliders: Words, goal: np.uint64, positions: Words, table: Indexes, size: int
) -> Indexes:
    """The par of each position in a cluster that has been explored whole; -1 if it has no goal."""
    distances = np.full(size, -1, np.int32)
    queue = np.empty(size, np.int32)
    found = np.empty((MOST_SLIDES, 2), np.uint64)
    head = queued = 0
    for index in range(size):
        if positions[index, 0] & goal:
            distances[index], queue[queued] = 0, index
            queued += 1
    while head < queued < size:
        here = queue[head]
        head += 1
        for slide in range(slides(sliders, positions[here, 0], positions[here, 1], False, found)):
            there = table[find_slot(positions, table, found[slide, 0], found[slide, 1])]
            if distances[there] < 0:
                distances[there], queue[queued] = distances[here] + 1, there
                queued += 1
    return distances
