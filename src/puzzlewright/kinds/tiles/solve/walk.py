"""The backtracking loop, written once for two speeds.

It uses nothing but flat sequences of integers, so it runs as it stands on lists, and compiled on
arrays. All its state is in the `Walk`, so a search can pause, and change speed when it resumes.

A *symbol* is an edge letter as a number, such that `symbol ^ 1` is its other half. A *slot* is one
side of a cell, `4 * cell + side`.
"""

from typing import NamedTuple

NONE = -1
DEPTH, SPARE, TRIES, FOUND = range(4)
"""The places in `Walk.counters`."""


class Walk(NamedTuple):
    order: list[int]
    """The free cells, in the order of filling."""
    key_side: list[int]
    """By depth: the first of the two adjacent sides by which candidates are looked up."""
    across: list[int]
    """By slot: the slot that faces it, or NONE at the rim."""
    awaited: list[int]
    """By slot: 1 where the neighbour is filled later."""
    edges: list[int]
    """Four symbols for each face."""
    design: list[int]
    """By face: which set of equal tiles shows it."""
    first: list[int]
    """By `(side * symbols + one) * symbols + next`: where its faces start in `candidates`."""
    candidates: list[int]
    """Runs of faces, each ended by NONE."""

    needs: list[int]
    """By slot: the symbol that it must show. The last symbol stands for any."""
    stock: list[int]
    """By design: how many tiles are left."""
    surplus: list[int]
    """By symbol: how many more there are of it than of its other half, leaving out the rim."""
    cursor: list[int]
    """By depth: the next place to try in `candidates`, or NONE on arriving."""
    laid: list[int]
    """By depth: the face that lies there, or NONE."""
    counters: list[int]


def advance(walk: Walk, tries_until: int, found_until: int) -> None:
    """Search on until a counter reaches its bound, or the depth falls below 0 at the very end.

    Halves with no partner must end up on the rim. `spare` counts the matching pairs for which the
    rim has room besides, and a branch ends when it has put more than those there.
    """
    order, key_side, across, awaited = walk.order, walk.key_side, walk.across, walk.awaited
    edges, design, first, candidates = walk.edges, walk.design, walk.first, walk.candidates
    needs, stock, surplus = walk.needs, walk.stock, walk.surplus
    cursor, laid, counters = walk.cursor, walk.laid, walk.counters
    depth, spare, tries, found = counters[DEPTH], counters[SPARE], counters[TRIES], counters[FOUND]
    symbols = len(surplus)
    anything = symbols - 1
    while depth >= 0 and tries < tries_until and found < found_until:
        slots, side, face = 4 * order[depth], key_side[depth], laid[depth]
        if face != NONE:
            stock[design[face]] += 1
            for edge in range(4):
                if across[slots + edge] == NONE:
                    symbol = edges[4 * face + edge]
                    surplus[symbol] += 1
                    surplus[symbol ^ 1] -= 1
                    spare += surplus[symbol] <= 0

        place = cursor[depth]
        if place == NONE:
            key = (side * symbols + needs[slots + side]) * symbols + needs[slots + (side + 1) % 4]
            place = first[key]
        third, fourth = side ^ 2, (side + 3) % 4
        third_need, fourth_need = needs[slots + third], needs[slots + fourth]
        while True:
            face = candidates[place]
            if face == NONE or (
                stock[design[face]] > 0
                and (third_need == anything or third_need == edges[4 * face + third])
                and (fourth_need == anything or fourth_need == edges[4 * face + fourth])
            ):
                break
            place += 1
        laid[depth] = face
        if face == NONE:
            cursor[depth] = NONE
            depth -= 1
            continue

        cursor[depth] = place + 1
        tries += 1
        stock[design[face]] -= 1
        for edge in range(4):
            symbol = edges[4 * face + edge]
            if awaited[slots + edge]:
                needs[across[slots + edge]] = symbol ^ 1
            elif across[slots + edge] == NONE:
                spare -= surplus[symbol] <= 0
                surplus[symbol] -= 1
                surplus[symbol ^ 1] += 1
        if spare >= 0:
            if depth + 1 < len(order):
                depth += 1
            else:
                found += 1
    counters[DEPTH], counters[SPARE], counters[TRIES], counters[FOUND] = depth, spare, tries, found
