"""What a worker and its pool share while a job runs: how far it is, and whether to stop.

Killing a worker would lose all that it has loaded, so a job is first stopped as Ctrl-C stops it.
"""

import _thread
import ctypes
import signal
import threading
import traceback
from collections.abc import Callable
from types import FrameType
from typing import Any, TypeVar

from puzzlewright.core.errors import GaveUp
from puzzlewright.core.progress import reporting_to
from puzzlewright.core.words import marked, speaking

T = TypeVar("T")

_GLANCE_SECONDS = 0.02
_UNSAFE_TO_STOP = ("importlib", "numba", "llvmlite")
"""A module that is half imported, or a kernel half compiled, would spoil later jobs."""


class Slate(ctypes.Structure):
    _fields_ = (
        ("stop", ctypes.c_bool),
        ("doing", ctypes.c_char * 200),
        ("done", ctypes.c_int64),
        ("total", ctypes.c_int64),
    )

    def write(self, doing: str, done: int, total: int) -> None:
        self.doing, self.done, self.total = doing.encode(), done, total

    def read(self) -> tuple[str, int, int]:
        return self.doing.decode(errors="ignore"), self.done, self.total


_slate = Slate()
_over = threading.Event()
_over.set()


def take_up(slate: Slate) -> None:
    """Called once, in the worker."""
    global _slate
    _slate = slate
    signal.signal(signal.SIGINT, _interrupt)


def attended(lang: str | None, job: Callable[..., T], *arguments: Any) -> T:
    global _over
    _over = threading.Event()
    try:
        threading.Thread(target=_watch, args=[_over], daemon=True).start()
        with speaking(lang), reporting_to(_slate.write):
            return job(*arguments)
    except KeyboardInterrupt:
        raise GaveUp(marked("It was stopped.")) from None
    finally:
        _over.set()


def _watch(over: threading.Event) -> None:
    while not over.wait(_GLANCE_SECONDS):
        if _slate.stop:
            _thread.interrupt_main()


def _interrupt(_signal: int, frame: FrameType | None) -> None:
    """A real Ctrl-C is left to the parent."""
    modules = (caller.f_globals.get("__name__", "") for caller, _ in traceback.walk_stack(frame))
    if (
        _slate.stop
        and not _over.is_set()
        and not any(m.startswith(_UNSAFE_TO_STOP) for m in modules)
    ):
        _slate.stop = False  # Once only, so that the job can clear up.
        raise KeyboardInterrupt
