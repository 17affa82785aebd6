"""Remembering costly results between one request and the next, for whoever asks for that."""

import functools
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, ParamSpec, TypeVar

from puzzlewright.core.words import language_name

P = ParamSpec("P")
R = TypeVar("R")

Memory = dict[Callable[..., Any], dict[Hashable, Any]]
"""Each function's results by their arguments, with the latest to be used last."""

_memory: ContextVar[Memory | None] = ContextVar("memory", default=None)


@contextmanager
def recalling(memory: Memory) -> Iterator[None]:
    """Use a memory only while the enclosed files stay the same."""
    token = _memory.set(memory)
    try:
        yield
    finally:
        _memory.reset(token)


def recalled(most: int) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """For a function whose result follows from its arguments. It acts only within `recalling`."""

    def decorate(function: Callable[P, R]) -> Callable[P, R]:
        @functools.wraps(function)
        def remembering(*arguments: P.args, **named: P.kwargs) -> R:
            if (memory := _memory.get()) is None:
                return function(*arguments, **named)
            results = memory.setdefault(function, {})
            key = (language_name(), arguments, *named.items())
            result: R = results.pop(key) if key in results else function(*arguments, **named)
            results[key] = result
            if len(results) > most:
                del results[next(iter(results))]
            return result

        return remembering

    return decorate
