"""Saying why there is a wait, to whoever listens. The command line does."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple


class Notice(NamedTuple):
    sentence: str
    brief: bool = False
    """A wait of a few seconds, which matters only to someone who is watching."""


_listeners: list[Callable[[Notice], None]] = []
"""Not a context variable, since kernels compile in threads of their own."""


@contextmanager
def listening(listener: Callable[[Notice], None]) -> Iterator[None]:
    _listeners.append(listener)
    try:
        yield
    finally:
        _listeners.remove(listener)


def announce_wait(sentence: str, *, brief: bool = False) -> None:
    for listener in _listeners:
        listener(Notice(sentence, brief))
