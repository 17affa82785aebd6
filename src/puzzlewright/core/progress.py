"""Telling whoever waits how far a long job has come."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

Listener = Callable[[str, int, int], None]
"""Takes a marked sentence about what is being done, how many are done, and of how many."""

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


@contextmanager
def reporting_to(listener: Listener) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def counted(items: Iterable[T], total: int, doing: str) -> Iterator[T]:
    """The items, with each one reported as it passes."""
    tell = _listener.get() or (lambda *_: None)
    tell(doing, 0, total)
    for done, item in enumerate(items, 1):
        tell(doing, done, total)
        yield item
