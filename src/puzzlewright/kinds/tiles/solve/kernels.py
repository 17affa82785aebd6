"""The backtracking loop in machine code."""

from typing import Any

import numpy as np

from puzzlewright.core.compiled import kernel_twin
from puzzlewright.kinds.tiles.solve import walk
from puzzlewright.kinds.tiles.solve.walk import Walk

advance = kernel_twin(walk.advance)


def as_arrays(plain: Walk) -> Walk:
    arrays: list[Any] = [np.array(numbers, np.int64) for numbers in plain]
    return Walk(*arrays)
