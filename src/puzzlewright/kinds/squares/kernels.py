"""The search of `backtrack`, compiled from the same source."""

from types import FunctionType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzlewright.core.budget import Budget
from puzzlewright.core.compiled import kernel, run
from puzzlewright.kinds.squares import backtrack


def _compiled_twins() -> dict[str, Any]:
    """The module's names, with each function replaced by a kernel that calls the other kernels."""
    scope = dict(vars(backtrack))
    for name, value in vars(backtrack).items():
        if isinstance(value, FunctionType):
            scope[name] = kernel(FunctionType(value.__code__, scope, name))
    return scope


_advance = _compiled_twins()["advance"]


def advance(arrays: list[NDArray[np.int64]], last_step: int, budget: Budget) -> int:
    """A slice of search is brief. Only the first, which may compile, has to be interruptible."""
    if _advance.signatures:
        return int(_advance(*arrays, last_step))
    return int(run(lambda _stop: _advance(*arrays, last_step), budget=budget))


def numbers(values: list[int], length: int = 0) -> NDArray[np.int64]:
    """An array of these values, with zeros after them up to a length."""
    array = np.zeros(max(length, len(values)), np.int64)
    array[: len(values)] = values
    return array
