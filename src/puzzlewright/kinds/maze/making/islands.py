"""Making one piece of an outline that has come out in several."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlewright.kinds.maze.grids import OUTSIDE

Neighbours = Sequence[Sequence[int]]

_SMALLEST_ISLAND = 4
_SPECKS_IN_THE_WHOLE = 400


class Mending(NamedTuple):
    joined: int = 0
    dropped: int = 0


class Groups:
    """Numbers in sets that can be merged."""

    def __init__(self, count: int) -> None:
        self._parents = list(range(count))

    def join(self, one: int, other: int) -> bool:
        """Whether they were apart."""
        one, other = self._leader(one), self._leader(other)
        self._parents[other] = one
        return one != other

    def _leader(self, member: int) -> int:
        parents = self._parents
        while (parent := parents[member]) != member:
            parents[member] = parents[parent]
            member = parents[parent]
        return member


def take_region(near: Neighbours, left: bytearray, first: int) -> list[int]:
    """The cells of `left` that can be reached from the first. They are taken out of it."""
    region, left[first] = [first], False
    for cell in region:
        for other in near[cell]:
            if other != OUTSIDE and left[other]:
                left[other] = False
                region.append(other)
    return region


def mend(around: Neighbours, inked: bytearray) -> tuple[bytes, Mending]:
    """Drop the specks, and join the other islands by the shortest bridges."""
    least = max(_SMALLEST_ISLAND, sum(inked) // _SPECKS_IN_THE_WHOLE)
    left = inked.copy()
    regions = [take_region(around, left, cell) for cell in range(len(left)) if left[cell]]
    islands = [region for region in regions if len(region) >= least]
    present = bytearray(len(inked))
    for cells in (*islands, *_bridges(around, islands)):
        for cell in cells:
            present[cell] = True
    dropped = sum(not present[region[0]] for region in regions)
    return bytes(present), Mending(max(len(islands) - 1, 0), dropped)


def _bridges(around: Neighbours, islands: list[list[int]]) -> Iterator[set[int]]:
    """All islands spread at one pace, and a bridge is built where two that are apart first meet."""
    if len(islands) < 2:
        return
    owner = {cell: number for number, island in enumerate(islands) for cell in island}
    ways: dict[int, tuple[int, int]] = {cell: (0, cell) for cell in owner}
    queue, meetings = list(owner), []
    for cell in queue:
        for other in around[cell]:
            if other != OUTSIDE and other not in owner:
                owner[other], ways[other] = owner[cell], (ways[cell][0] + 1, cell)
                queue.append(other)
            elif other != OUTSIDE and owner[other] > owner[cell]:
                # Of equal bridges the lowest is best: it joins letters at their feet.
                meetings.append((ways[cell][0] + ways[other][0], -cell, other))
    groups = Groups(len(islands))
    for _, negated, other in sorted(meetings):
        if groups.join(owner[-negated], owner[other]):
            bridge = set()
            for cell in (-negated, other):
                while ways[cell][0]:
                    bridge.add(cell)
                    cell = ways[cell][1]
            yield bridge
