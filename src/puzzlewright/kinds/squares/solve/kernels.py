"""The search of `backtrack`, compiled from the same source."""

from typing import Any

import numpy as np

from puzzlewright.core.budget import Budget
from puzzlewright.core.compiled import kernel_twin, run
from puzzlewright.kinds.squares.solve import backtrack
from puzzlewright.kinds.squares.solve.backtrack import Progress

_advance: Any = kernel_twin(backtrack.advance)


def advance(*arguments: Any, budget: Budget) -> Progress:
    """A slice of search is brief. Only the first, which may compile, has to be interruptible."""
    progress: Progress = (
        _advance(*arguments)
        if _advance.signatures
        else run(lambda _stop: _advance(*arguments), budget=budget)
    )
    return progress


def padded(values: list[int], length: int) -> Any:
    """An array of these values, with zeros after them up to a length."""
    array = np.zeros(max(length, len(values)), np.int64)
    array[: len(values)] = values
    return array
