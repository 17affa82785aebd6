"""The compiled breadth-first search. See `layout` for how a position is held.

A slide is named by its *way* (right, left, down or up) and its *target*, the cell where the block's
front ends up. So one word holds every slide of a way, and a few shifts find them all at once.

Most slides lead to a position that has been seen, and most of those can be told without looking.
Suppose that slide a was tried before slide b, and that they share no cell. Then a-then-b is queued
before anyone tries b-then-a, which is the same position. So each position inherits the slides that
its parent had already tried, and leaves them *asleep* unless its own slide disturbed them. These
are Godefroid's sleep sets. They spare most look-ups, and the search still visits everything.
"""

import numpy as np
from numpy.typing import NDArray

from puzzlewright.core.compiled import (
    count_bits,
    kernel,
    kernel_borrowing,
    kernel_inner,
    lowest_bit,
)

Word = np.uint64
Words = NDArray[np.uint64]
Indexes = NDArray[np.int32]

ACROSS, UPRIGHT, HEADS, SWEPT, TRIED = range(5)
"""The columns of the queue: a position, the cells that its slide touched, and a word a way."""
COLUMNS = 8
MOST_SLIDES = 256
"""The queue keeps this many rows spare: a cell is the target of at most four slides."""
UNBOUNDED = 1 << 30

_RIGHT, _LEFT, _DOWN, _UP = range(4)
_NONE, _ONE, _ALL = Word(0), Word(1), ~Word(0)
_FIRST_COLUMN, _LAST_COLUMN = Word(0x0101010101010101), Word(0x8080808080808080)
_MIX, _REMIX = Word(0x9E3779B97F4A7C15), Word(0xC2B2AE3D27D4EB4F)
_HALF = Word(32)
_LOTTERY = Word(0x9E3779B97F4A7C15), Word(32), Word(0xC2B2AE3D27D4EB4F)
"""Dailies are drawn by these, so they never change. The table's own mixer is free to."""


@kernel_inner
def _shifted(cells: Word, way: int, distance: int) -> Word:
    bits = Word(distance * (1 if way < _DOWN else 8) & 63)
    return cells >> bits if way & 1 else cells << bits


@kernel_inner
def _spread(cells: Word, through: Word, way: int) -> Word:
    """The cells, and all that they reach by going one way `through` others."""
    for distance in (1, 2, 4):
        cells |= _shifted(cells, way, distance) & through
        through &= _shifted(through, way, distance)
    return cells


@kernel_inner
def _targets(
    blocks: Word, free: Word, swept: Word, tried: Word, way: int, single_steps: bool
) -> tuple[Word, Word]:
    """The slides that these blocks can make one way, and which of them are asleep."""
    free &= ~_FIRST_COLUMN if way == _RIGHT else ~_LAST_COLUMN if way == _LEFT else _ALL
    targets = _shifted(blocks, way, 1) & free
    again = _shifted(blocks & swept, way, 1) & free
    if single_steps:
        return targets, targets & (again & swept | tried & ~swept)
    # The block that has just moved can only go where its parent could have sent it.
    targets, again = _spread(targets, free, way), _spread(again, free, way)
    return targets, targets & (again | tried & ~_spread(swept, free, way))


@kernel_inner
def _slide(
    across: Word, upright: Word, heads: Word, target: Word, way: int
) -> tuple[Word, Word, Word, Word]:
    """The position after a slide, and the cells that it touches."""
    back = way ^ 1
    tails = (across if way < _DOWN else upright) & ~heads
    run = _spread(target, ~(across | upright), back)
    front = _shifted(run, back, 1) & ~run
    block = _spread(front, tails if way & 1 else _shifted(tails, back, 1), back)
    moved = _shifted(block, way, count_bits(run))
    heads ^= (block & -block) ^ (moved & -moved)
    lying = _ALL if way < _DOWN else _NONE
    change = block ^ moved
    return across ^ change & lying, upright ^ change & ~lying, heads, block | run


@kernel_inner
def _scrambled(across: Word, upright: Word) -> Word:
    mixed = across * _MIX + upright
    return (mixed ^ mixed >> _HALF) * _REMIX


@kernel_inner
def _slot(queue: Words, table: Indexes, across: Word, upright: Word) -> Word:
    """Where the table holds this position's row, or else the empty slot where it would."""
    last = Word(len(table) - 1)
    slot = _scrambled(across, upright) >> _HALF & last
    while True:
        row = Word(max(table[slot], 0))
        differs = (queue[row, ACROSS] ^ across) | (queue[row, UPRIGHT] ^ upright)
        # One test, since the processor can't guess whether a position is new.
        if min(differs, Word(table[slot] + 1)) == _NONE:
            return slot
        slot = (slot + _ONE) & last


@kernel_borrowing
def enter(queue: Words, table: Indexes, first: int, size: int) -> None:
    """Enter these rows of the queue in the table."""
    for row in range(first, size):
        table[_slot(queue, table, queue[row, ACROSS], queue[row, UPRIGHT])] = row


@kernel_borrowing
def explore(
    queue: Words,
    depths: Indexes,
    table: Indexes,
    awake: Words,
    floor: Word,
    goal: Word,
    single_steps: bool,
    head: int,
    size: int,
    deepest: int,
    pause_at: int,
) -> tuple[int, int, int]:
    """Carry a search on, and return its new `head`, `size` and `deepest`.

    It queues nothing deeper than `deepest`, which falls to the depth of the first goal. It also
    returns once the queue has grown past `pause_at`. `awake` is scratch, a word for each way.
    """
    while head < size <= pause_at and depths[head] < deepest:
        here, depth = Word(head), depths[head] + 1
        across, upright, heads = queue[here, ACROSS], queue[here, UPRIGHT], queue[here, HEADS]
        free = floor & ~(across | upright)
        ways = _NONE
        for way in range(4):
            blocks, tried = across if way < _DOWN else upright, queue[here, TRIED + way]
            targets, asleep = _targets(blocks, free, queue[here, SWEPT], tried, way, single_steps)
            queue[here, TRIED + way], awake[way] = asleep, targets ^ asleep
            ways |= Word(targets != asleep) << Word(way)
        while ways:
            way = lowest_bit(ways)
            target = awake[way] & -awake[way]
            awake[way] ^= target
            ways ^= Word(awake[way] == _NONE) << Word(way)
            # Write the row whether or not it is new: only `size` decides that it is kept.
            row, after = Word(size), _slide(across, upright, heads, target, way)
            for column in range(4):
                queue[row, column] = after[column]
                queue[row, TRIED + column] = queue[here, TRIED + column]
            queue[here, TRIED + way] |= target
            slot = _slot(queue, table, after[ACROSS], after[UPRIGHT])
            is_new = table[slot] < 0
            depths[row], table[slot] = depth, max(table[slot], size * is_new)
            size += is_new
            if after[ACROSS] & goal:
                deepest = depth
        head += 1
    return head, size, deepest


@kernel
def retrace(
    queue: Words,
    depths: Indexes,
    table: Indexes,
    floor: Word,
    goal: Word,
    single_steps: bool,
    size: int,
) -> tuple[Words, int]:
    """The path that `layout.Survey` describes, and how many goals there are."""
    best, goals = -1, 0
    for row in range(size):
        if queue[row, ACROSS] & goal:
            goals += 1
            if best < 0 or (depths[row] == depths[best] and _precedes(queue, row, best)):
                best = row
    path = np.empty((depths[best] + 1 if goals else 0, 3), np.uint64)
    for depth in range(len(path) - 1, -1, -1):
        across, upright, heads = queue[best, ACROSS], queue[best, UPRIGHT], queue[best, HEADS]
        path[depth, ACROSS], path[depth, UPRIGHT], path[depth, HEADS] = across, upright, heads
        best, free = -1, floor & ~(across | upright)
        for way in range(4):
            blocks = across if way < _DOWN else upright
            targets, _ = _targets(blocks, free, _NONE, _NONE, way, single_steps)
            while targets:
                before = _slide(across, upright, heads, targets & -targets, way)
                targets &= targets - _ONE
                row = table[_slot(queue, table, before[ACROSS], before[UPRIGHT])]
                if row >= 0 and depths[row] < depth and (best < 0 or _precedes(queue, row, best)):
                    best = row
    return path, goals


@kernel_inner
def _precedes(queue: Words, row: int, other: int) -> bool:
    ours = queue[row, ACROSS], queue[row, UPRIGHT]
    return ours < (queue[other, ACROSS], queue[other, UPRIGHT])


@kernel_borrowing
def keep_goals(queue: Words, depths: Indexes, goal: Word, size: int) -> int:
    """Make the solved positions the start of a new search, and return how many there are."""
    kept = 0
    for row in range(size):
        if queue[row, ACROSS] & goal:
            for column in range(COLUMNS):
                queue[kept, column] = queue[row, column] if column < SWEPT else _NONE
            depths[kept] = 0
            kept += 1
    return kept


@kernel_borrowing
def pick(
    queue: Words, depths: Indexes, size: int, depth: int, salt: Word
) -> tuple[Word, Word, Word]:
    """A position at this depth. The salt chooses it, whatever the order of the queue."""
    first_factor, shift, second_factor = _LOTTERY
    best, least = 0, _ALL
    for row in range(size):
        if depths[row] == depth:
            mixed = (queue[row, ACROSS] ^ salt) * first_factor + queue[row, UPRIGHT]
            ticket = (mixed ^ mixed >> shift) * second_factor
            if ticket <= least:
                best, least = row, ticket
    return queue[best, ACROSS], queue[best, UPRIGHT], queue[best, HEADS]
