"""Lights by brute force, on sets of cells."""

import functools
import itertools
from collections import defaultdict


def flipped_by(width, height, presses):
    cells = set()
    for x, y in presses:
        cross = {(x, y), (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
        cells ^= {(x, y) for x, y in cross if 0 <= x < width and 0 <= y < height}
    return cells


def text(width, height, dark):
    cells = ("0" if (x, y) in dark else "1" for y in range(height) for x in range(width))
    return f"lights:{width}x{height}:{''.join(cells)}"


def subsets(width, height):
    cells = list(itertools.product(range(width), range(height)))
    for count in range(len(cells) + 1):
        yield from itertools.combinations(cells, count)


@functools.cache
def solution_lengths(width, height):
    """For the text of each solvable board, the length of each of its solutions."""
    lengths = defaultdict(list)
    for presses in subsets(width, height):
        lengths[text(width, height, flipped_by(width, height, presses))].append(len(presses))
    return dict(lengths)
