"""Machine code in our own cache.

Numba's cache raises when a file is truncated or unwritable, and serves stale code when a callee in
another file changes. This one has checksums, and is keyed by all the source of the kernel's kind.

It rests on private parts of Numba, which any release may change. So every use of them is guarded,
and the worst that a change can do is to make each process compile afresh.
"""

import contextlib
import hashlib
import pickle
import sys
from collections.abc import Callable
from typing import Any

import llvmlite
import numba
import numpy as np

from puzzlewright.core import cache
from puzzlewright.core.notices import announce_wait


def attach(dispatcher: Any, function: Callable[..., Any]) -> None:
    """Have a function's dispatcher keep its machine code on disk."""
    with contextlib.suppress(AttributeError):
        dispatcher._cache = _CheckedCache(function, dispatcher._cache)


class _CheckedCache:
    def __init__(self, function: Callable[..., Any], idle: Any) -> None:
        self._name = function.__module__, function.__qualname__
        self._kind = function.__module__.split(".")[:3][-1]
        self._idle = idle

    def __getattr__(self, name: str) -> Any:
        """All else is left to the cache that does nothing, which the dispatcher came with."""
        return getattr(self._idle, name)

    def load_overload(self, signature: Any, context: Any, *_: Any) -> Any:
        with contextlib.suppress(Exception):
            from numba.core.compiler import CompileResult

            context.refresh()
            if stored := cache.fetch(self._entry(signature, context.codegen())):
                return CompileResult._rebuild(context, *pickle.loads(stored))
        announce_wait(f"Compiling the {self._kind} solver, to keep in the cache.", brief=True)
        return None

    def save_overload(self, signature: Any, result: Any, *_: Any) -> None:
        with contextlib.suppress(Exception):
            from numba.core.serialize import dumps

            if not result.library.has_dynamic_globals:
                cache.store(self._entry(signature, result.codegen), dumps(result._reduce()))

    def _entry(self, signature: Any, codegen: Any) -> str:
        tools = (sys.version, numba.__version__, llvmlite.__version__, np.__version__)
        variant = repr((str(signature), codegen.magic_tuple(), tools)).encode()
        return cache.kernel_entry(*self._name) + hashlib.sha256(variant).hexdigest()[:16]
