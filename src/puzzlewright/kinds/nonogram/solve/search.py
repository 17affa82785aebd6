"""Depth-first search, compiled: probe, guess a cell, and probe again.

It guesses the cell whose two probes both settle the most, which keeps the tree small. Cells whose
guesses have failed come before all others, the latest first, or the same dead end would be met
again under every way to fill some other part of the board.

One wrong guess near the top can bury every solution. So until it has met one, the search starts
afresh after some dead ends, more each time, and from its second start it guesses the cells that
`beliefs` are surest of.
"""

import numpy as np

from puzzlewright.core.compiled import Stop, kernel, kernel_inner, lowest_bit
from puzzlewright.kinds.nonogram.solve.batch import ONE, ZERO, Clues, Words
from puzzlewright.kinds.nonogram.solve.beliefs import Beliefs, chance_of_ink, no_beliefs, update
from puzzlewright.kinds.nonogram.solve.kernels import PATIENCE, WORK, write_marks
from puzzlewright.kinds.nonogram.solve.probing import (
    BUSIER,
    SCORE,
    copy,
    corners,
    count_open,
    must_end,
    prepare,
    probe_all,
    replace,
    suppose,
)

UNFINISHED = -1
"""In place of a number of solutions: the search ran out of patience."""

_FIRST_DEAD_ENDS = 4
_ROUNDS_AT_THE_TOP, _ROUNDS = 20, 2


@kernel
def search(
    clues: Clues,
    marks: bytearray,
    limit: int,
    patience: tuple[int, int],
    found: bytearray,
    stop: Stop,
) -> int:
    """Count up to `limit` solutions from marks that line logic has settled.

    `marks` gains what holds without any guess, and `found` takes the first two solutions. The
    search is left `UNFINISHED` once it has done more work without meeting one than its `patience`
    allows. That has a second figure for the stretch after the first solution.
    """
    to_find, to_prove = patience
    width, height = clues[0], clues[1]
    grid, trial, probes, space = prepare(clues, marks, to_find)
    beliefs = no_beliefs(width, height)
    top, failed_at = np.zeros(len(grid), np.uint64), np.zeros(width * height, np.uint64)
    untried = np.empty((count_open(grid, height), len(grid)), np.uint64)
    guesses = np.zeros(len(untried), np.int64)
    depth = solutions = dead_ends = cell = 0
    restart_at, guided = _FIRST_DEAD_ENDS, False
    while True:
        sound = probe_all(clues, grid, trial, probes, space, False, stop)
        if must_end(space, stop):
            return UNFINISHED
        if sound and not depth and not solutions:
            copy(grid, top)
            write_marks(grid, width, height, marks, 0)
        if sound and count_open(grid, height):
            if guided:
                update(beliefs, clues, grid, _ROUNDS if depth else _ROUNDS_AT_THE_TOP, space)
            cell, value = _guess(clues, grid, probes, failed_at, beliefs, guided)
            y, x = divmod(cell, width)
            suppose(clues, grid, untried[depth], x, y, 1 - value, space)
            suppose(clues, grid, trial, x, y, value, space)
            replace(grid, trial, height, probes)
            guesses[depth] = cell
            depth += 1
            continue
        if sound:
            if solutions < 2:
                write_marks(grid, width, height, found, solutions * width * height)
            solutions, guided = solutions + 1, False
            space[WORK] = ZERO
            space[PATIENCE] = to_prove if solutions == 1 else to_find
        else:
            dead_ends += 1
            failed_at[cell] = dead_ends
        if solutions >= limit or not depth:
            return solutions
        if not solutions and dead_ends >= restart_at and depth > 1:
            depth, guided = 0, True
            restart_at = dead_ends + dead_ends // 4 + _FIRST_DEAD_ENDS
            replace(grid, top, height, probes)
        else:
            depth -= 1
            cell = guesses[depth]
            replace(grid, untried[depth], height, probes)


@kernel_inner
def _guess(
    clues: Clues, grid: Words, probes: Words, failed_at: Words, beliefs: Beliefs, guided: bool
) -> tuple[int, int]:
    """A probed cell, so that neither of its values breaks a line, and the value to try first."""
    width, height = clues[0], clues[1]
    guess, best = (0, 0), (ZERO, 0.0)
    for y in range(height):
        probed = corners(grid, y, height)
        while probed:
            x = lowest_bit(probed)
            probed &= probed - ONE
            cell = y * width + x
            score, inked = float(probes[SCORE, cell]), probes[BUSIER, cell] != ZERO
            if guided:
                chance = chance_of_ink(beliefs, height, x, y)
                score, inked = abs(chance - 0.5), chance > 0.5
            if (failed_at[cell], score) >= best:
                guess, best = (cell, int(inked)), (failed_at[cell], score)
    return guess
