"""Hot loops, compiled by Numba. No kind imports Numba itself.

Importing this costs about half a second, so import it late, and see `allowance` for small jobs.
"""

import functools
import threading
from collections.abc import Callable
from types import FunctionType
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba import types
from numba.extending import intrinsic, register_jitable
from numpy.typing import NDArray

from puzzlewright.core import machine_cache
from puzzlewright.core.budget import Budget

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")

Stop = NDArray[np.uint8]
"""One byte that `run` sets to end a kernel early. Kernels poll it with `stopped`."""

_POLL_SECONDS = 0.05
_UNWIND_SECONDS = 0.5


def _options(**wishes: bool) -> dict[str, Any]:
    """The wishes only save time. Some are private, so any that Numba has dropped is left out."""
    wishes["no_cfunc_wrapper"] = True
    granted = {name: wish for name, wish in wishes.items() if hasattr(_known_options(), name)}
    return {"error_model": "numpy", **granted}


@functools.cache
def _known_options() -> object:
    return getattr(getattr(numba.njit(lambda: None), "targetdescr", None), "options", None)


def _kept(function: F, **wishes: bool) -> F:
    dispatcher = numba.njit(nogil=True, **_options(**wishes))(function)
    machine_cache.attach(dispatcher, function)
    return cast(F, dispatcher)


def kernel(function: F) -> F:
    """Compile a function on first use, and keep the machine code on disk."""
    return _kept(function)


def kernel_borrowing(function: F) -> F:
    """A kernel that makes no array of its own, and so can skip counting references to them."""
    return _kept(function, _nrt=False)


def kernel_inner(function: F) -> F:
    """A borrowing kernel that only kernels call. It compiles sooner, and is kept within them."""
    return cast(F, register_jitable(**_options(_nrt=False))(function))


def kernel_twin(plain: F) -> F:
    """A borrowing kernel from a function that also runs as it stands, with all that it calls."""
    return cast(F, _twin(cast(FunctionType, plain), inlined=False))


@functools.cache
def _twin(plain: FunctionType, *, inlined: bool) -> Any:
    scope = dict(plain.__globals__)
    for name in plain.__code__.co_names:
        if isinstance(callee := scope.get(name), FunctionType):
            scope[name] = _twin(callee, inlined=True)
    function = FunctionType(plain.__code__, scope, plain.__name__)
    if inlined:
        return numba.njit(**_options(_nrt=False, no_cpython_wrapper=True, forceinline=True))(
            function
        )
    return kernel_borrowing(function)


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


def instruction(define: Callable[..., Any]) -> Callable[..., Any]:
    return cast(Callable[..., Any], intrinsic(define))


@instruction
def stopped(typing_context: Any, stop: Any) -> Any:
    """Whether to end early. The load is atomic, or the optimiser would hoist it out of the loop."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        data = context.make_array(stop)(context, builder, arguments[0]).data
        flag = builder.load_atomic(data, "monotonic", 1)
        return builder.icmp_unsigned("!=", flag, flag.type(0))

    return types.boolean(stop), emit


@instruction
def count_bits(typing_context: Any, word: Any) -> Any:
    """How many bits of a 64-bit word are set."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.uint64), emit


@instruction
def lowest_bit(typing_context: Any, word: Any) -> Any:
    """The index of the lowest set bit of a 64-bit word, or 64 if there is none."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(types.boolean, False))

    return types.int64(types.uint64), emit
