"""Hot loops, compiled by Numba. No other module imports Numba.

Importing this costs about half a second, so import it late, and answer small jobs without it.
"""

import hashlib
import inspect
import pickle
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import llvmlite
import numba
import numpy as np
from numba.core import compiler, serialize, types
from numba.core.caching import NullCache
from numba.extending import intrinsic
from numpy.typing import NDArray

from puzzlewright.core import cache
from puzzlewright.core.budget import Budget

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")

Stop = NDArray[np.uint8]
"""One byte that `run` sets to end a kernel early. Kernels poll it with `stopped`."""

_POLL_SECONDS = 0.05
_UNWIND_SECONDS = 0.5


class _CheckedCache(NullCache):  # type: ignore[misc]
    """Machine code in our own cache.

    Numba's raises when a file is truncated or unwritable, and serves stale code when a callee in
    another file changes. This one has checksums, and is keyed by all the source nearby.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        self._name = f"{function.__module__}.{function.__qualname__}"
        self._sources = (Path(inspect.getfile(function)).parent, Path(__file__))

    def _entry(self, signature: Any, codegen: Any) -> str:
        tools = (sys.version, numba.__version__, llvmlite.__version__, np.__version__)
        variant = repr((str(signature), codegen.magic_tuple(), tools)).encode()
        folder = cache.source_digest(*self._sources)
        return f"kernels/{folder}/{self._name}-{hashlib.sha256(variant).hexdigest()[:16]}"

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        stored = cache.fetch(self._entry(signature, context.codegen()))
        if stored is None:
            return None
        return compiler.CompileResult._rebuild(context, *pickle.loads(stored))

    def save_overload(self, signature: Any, result: Any) -> None:
        if not result.library.has_dynamic_globals:
            cache.store(self._entry(signature, result.codegen), serialize.dumps(result._reduce()))


def _compiled(function: F, **options: bool) -> F:
    dispatcher = numba.njit(nogil=True, error_model="numpy", **options)(function)
    dispatcher._cache = _CheckedCache(function)
    return cast(F, dispatcher)


def kernel(function: F) -> F:
    """Compile a function on first use, and keep the machine code on disk."""
    return _compiled(function)


def kernel_borrowing(function: F) -> F:
    """A kernel that makes no array of its own, and so can skip counting references to them."""
    return _compiled(function, _nrt=False)


def kernel_inline(function: F) -> F:
    """Compile a small function into each kernel that calls it. Its arrays then cost no counting."""
    return cast(F, numba.njit(inline="always", error_model="numpy")(function))


def run(search: Callable[..., T], *arguments: Any, budget: Budget) -> T:
    """Call `search(*arguments, stop)` so that Ctrl-C and the budget can end it.

    Python handles neither while it is inside machine code, so the call gets a thread of its own.
    That costs some 0.1 ms: call a kernel that is sure to be brief directly.
    """
    stop = np.zeros(1, np.uint8)
    results: list[T] = []
    errors: list[Exception] = []
    finished = threading.Event()

    def work() -> None:
        try:
            results.append(search(*arguments, stop))
        except Exception as error:
            errors.append(error)
        finally:
            finished.set()

    budget.check()
    threading.Thread(target=work, daemon=True).start()
    try:
        while not finished.wait(_POLL_SECONDS):
            budget.check()
    finally:
        stop[0] = 1
        finished.wait(_UNWIND_SECONDS)
    if errors:
        raise errors[0]
    return results[0]


def _instruction(define: Callable[..., Any]) -> Callable[..., Any]:
    return cast(Callable[..., Any], intrinsic(define))


@_instruction
def stopped(typing_context: Any, stop: Any) -> Any:
    """Whether to end early. The load is atomic, or the optimiser would hoist it out of the loop."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        data = context.make_array(stop)(context, builder, arguments[0]).data
        flag = builder.load_atomic(data, "monotonic", 1)
        return builder.icmp_unsigned("!=", flag, flag.type(0))

    return types.boolean(stop), emit


@_instruction
def count_bits(typing_context: Any, word: Any) -> Any:
    """How many bits of a 64-bit word are set."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.uint64), emit


@_instruction
def lowest_bit(typing_context: Any, word: Any) -> Any:
    """The index of the lowest set bit of a 64-bit word, or 64 if there is none."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(types.boolean, False))

    return types.int64(types.uint64), emit
