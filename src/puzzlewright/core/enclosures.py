"""Files that come with a pack or a box, and shutting out all others.

Every file that a person names is found and opened by `core/reading.py`, which asks here first. So
confinement needs no list of the keys that may name one.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import PureWindowsPath
from typing import NamedTuple

from puzzlewright.core.files import StrPath


class _Reach(NamedTuple):
    files: Mapping[str, bytes]
    confined: bool


_EVERYWHERE = _Reach({}, confined=False)
_reach: ContextVar[_Reach] = ContextVar("reach", default=_EVERYWHERE)


@contextmanager
def enclosing(files: Mapping[str, bytes], *, alone: bool = False) -> Iterator[None]:
    """Within this, these files stand for any of their names, in whatever folder.

    If they come `alone`, neither the disk nor standard input can be read, or even asked about.
    """
    outer = _reach.get()
    named = {_bare(name): content for name, content in files.items()}
    token = _reach.set(_Reach({**outer.files, **named}, alone or outer.confined))
    try:
        yield
    finally:
        _reach.reset(token)


def enclosed(path: StrPath) -> bytes | None:
    files = _reach.get().files
    return files.get(_bare(path)) if files else None


def is_confined() -> bool:
    return _reach.get().confined


def binds_to_this_process() -> bool:
    """Another process would lack the files, and be free of the confinement."""
    return _reach.get() != _EVERYWHERE


def _bare(path: StrPath) -> str:
    return PureWindowsPath(path).name  # It splits at either slash.
