"""A plain solver that shares no reasoning with the product: an oracle for tests and benchmarks.

A clue is a tuple of (length, ink). A cell is the set of the values that it can take, 0 for blank.
"""

import functools
import itertools
from collections.abc import Iterable

from puzzlewright.kinds.nonogram.rules import Board

Clue = tuple[tuple[int, int], ...]
Cells = tuple[frozenset[int], ...]


def runs(cells: Iterable[int]) -> Clue:
    return tuple((len(list(group)), ink) for ink, group in itertools.groupby(cells) if ink)


def clues_of(width: int, picture: bytes) -> tuple[Clue, ...]:
    rows = [picture[start : start + width] for start in range(0, len(picture), width)]
    return tuple(map(runs, [*rows, *zip(*rows, strict=True)]))


@functools.lru_cache(maxsize=100_000)
def narrow(clue: Clue, cells: Cells) -> Cells:
    """The values that each cell takes in some placing of the runs; all empty if there is none."""
    pattern, optional = [0], {0}
    for (length, ink), following in zip(clue, [*clue[1:], (0, 0)], strict=False):
        pattern += [ink] * length + [0] * (following[1] == ink) + [0]
        optional.add(len(pattern) - 1)

    def onward(step: int) -> set[int]:
        """The steps of the pattern that the next cell can be."""
        steps = {step, step + 1} if step in optional else {step + 1}
        return {*steps, step + 2} if step + 1 in optional else steps

    reached = [{0}]
    for cell in cells:
        steps = {after for step in reached[-1] for after in onward(step) if after < len(pattern)}
        reached.append({step for step in steps if pattern[step] in cell})
    live = {step for step in reached[-1] if len(pattern) in onward(step)}
    narrowed = []
    for earlier in reversed(reached[:-1]):
        narrowed.append(frozenset(pattern[step] for step in live))
        live = {step for step in earlier if onward(step) & live}
    return tuple(reversed(narrowed))


def settle(board: Board, known: Cells = ()) -> Cells | None:
    """The grid after line logic, or None if a line breaks."""
    width, height = board.size
    grid = list(known or [frozenset({0, *board.inks})] * (width * height))
    lines = [slice(y * width, (y + 1) * width) for y in range(height)]
    lines += [slice(x, None, width) for x in range(width)]
    before = None
    while before != grid:
        before = list(grid)
        for clue, line in zip(board.clues, lines, strict=True):
            grid[line] = narrow(clue, tuple(grid[line]))
            if not all(grid[line]):
                return None
    return tuple(grid)


def pictures(board: Board, known: Cells = ()) -> list[bytes]:
    """Every solution, by guessing the first cell that line logic leaves open."""
    if (grid := settle(board, known)) is None:
        return []
    cell = next((cell for cell, values in enumerate(grid) if len(values) > 1), None)
    if cell is None:
        return [bytes(min(values) for values in grid)]
    guesses = [(*grid[:cell], frozenset({value}), *grid[cell + 1 :]) for value in grid[cell]]
    return [picture for guess in guesses for picture in pictures(board, guess)]
