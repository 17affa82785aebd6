"""The memory of the compiled search, and the loop that lets it grow and be interrupted."""

import threading

import numpy as np

from puzzlewright.core.budget import Budget
from puzzlewright.kinds.blocks.layout import Layout, Position, Survey
from puzzlewright.kinds.blocks.solve import kernels
from puzzlewright.kinds.blocks.solve.kernels import COLUMNS, MOST_SLIDES, UNBOUNDED, Word

_FIRST_CAPACITY = 1 << 16
_SLOTS_A_POSITION = 4
_BYTES_A_POSITION = 8 * COLUMNS + 4 + 4 * _SLOTS_A_POSITION
_POSITIONS_A_CALL = 1 << 18
"""The kernel returns this often, which lets Python see Ctrl-C and the clock."""

_NO_GOAL = 0

_kept = threading.local()


class Space:
    """The queue of positions, the depth of each, and a hash table of their rows."""

    def __init__(self, capacity: int) -> None:
        self.capacity, self.size = capacity, 0
        self.queue = np.empty((capacity + MOST_SLIDES, COLUMNS), np.uint64)
        self.depths = np.empty(capacity + MOST_SLIDES, np.int32)
        self.table = np.empty(capacity * _SLOTS_A_POSITION, np.int32)
        self._awake = np.empty(4, np.uint64)

    def begin(self, start: Position) -> None:
        self.queue[0], self.depths[0], self.size = (*start, 0, 0, 0, 0, 0), 0, 1
        self._index()

    def par(self, layout: Layout) -> int:
        """The par of the start, or 0 if no goal is within the layers that this space holds."""
        if layout.start[0] & layout.goal:
            return 0
        self.begin(layout.start)
        par = self._fill(layout.floor, layout.goal, single_steps=False)
        return 0 if self.size > self.capacity or par == UNBOUNDED else par

    def fathom(self, layout: Layout) -> int | None:
        """Find the par of every position in a cluster, and return the greatest.

        None means that the cluster has no goal, or more positions than this space holds.
        """
        self.begin(layout.start)
        self._fill(layout.floor, _NO_GOAL, single_steps=True)
        if self.size > self.capacity:
            return None
        self.size = kernels.keep_goals(self.queue, self.depths, Word(layout.goal), self.size)
        if not self.size:
            return None
        self._index()
        self._fill(layout.floor, _NO_GOAL, single_steps=False)
        return int(self.depths[self.size - 1])

    def pick(self, par: int, salt: int) -> Position:
        """One of the positions with this par, in the cluster that was last fathomed."""
        across, upright, heads = kernels.pick(self.queue, self.depths, self.size, par, Word(salt))
        return int(across), int(upright), int(heads)

    def layer(self, par: int) -> list[Position]:
        """All the positions with this par, sorted, in the cluster that was last fathomed."""
        rows = self.queue[: self.size][self.depths[: self.size] == par]
        return sorted((across, upright, heads) for across, upright, heads, *_ in rows.tolist())

    def grown(self, budget: Budget) -> "Space":
        """The same search, with twice the room."""
        budget.reserve(self.capacity * 3 * _BYTES_A_POSITION)
        larger = Space(self.capacity * 2)
        larger._index()
        for first in range(0, self.size, _POSITIONS_A_CALL):
            budget.check()
            larger.size = min(first + _POSITIONS_A_CALL, self.size)
            rows = slice(first, larger.size)
            larger.queue[rows], larger.depths[rows] = self.queue[rows], self.depths[rows]
            kernels.enter(larger.queue, larger.table, first, larger.size)
        return larger

    def explore(
        self, floor: int, goal: int, single_steps: bool, head: int, deepest: int, pause_at: int
    ) -> tuple[int, int]:
        """Carry the search on from the row `head`, and return the new `head` and `deepest`."""
        arrays = self.queue, self.depths, self.table, self._awake
        head, self.size, deepest = kernels.explore(
            *arrays, Word(floor), Word(goal), single_steps, head, self.size, deepest, pause_at
        )
        return head, deepest

    def survey(self, layout: Layout, single_steps: bool) -> Survey:
        arrays, words = (
            (self.queue, self.depths, self.table),
            (Word(layout.floor), Word(layout.goal)),
        )
        path, goals = kernels.retrace(*arrays, *words, single_steps, self.size)
        return Survey(list(map(tuple, path.tolist())), self.size, goals)

    def _fill(self, floor: int, goal: int, *, single_steps: bool) -> int:
        return self.explore(floor, goal, single_steps, 0, UNBOUNDED, self.capacity)[1]

    def _index(self) -> None:
        self.table.fill(-1)
        kernels.enter(self.queue, self.table, 0, self.size)


def compiled_search(
    layout: Layout, whole: bool, single_steps: bool, budget: Budget, limit: int = UNBOUNDED
) -> Survey | None:
    """What `plain.search` gives, and likewise None if the search is past `limit` positions."""
    if not hasattr(_kept, "space"):
        _kept.space = Space(_FIRST_CAPACITY)
    space: Space = _kept.space
    space.begin(layout.start)
    goal = _NO_GOAL if whole else layout.goal
    head, deepest = 0, 0 if layout.start[0] & goal else UNBOUNDED
    while head < space.size and space.depths[head] < deepest:
        budget.check()
        if space.size > space.capacity:
            space = space.grown(budget)
        pause_at = min(space.size + _POSITIONS_A_CALL, space.capacity, limit)
        head, deepest = space.explore(layout.floor, goal, single_steps, head, deepest, pause_at)
        if space.size > limit:
            return None
    return space.survey(layout, single_steps)
