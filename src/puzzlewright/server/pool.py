"""Worker processes, so that no solver ever runs on the event loop."""

import asyncio
import contextlib
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any, TypeVar

from puzzlewright.core.budget import MEMORY_VARIABLE, memory_limit_mb
from puzzlewright.core.errors import GaveUp
from puzzlewright.core.parallel import serve_parent
from puzzlewright.core.words import marked
from puzzlewright.server.store import Refusal

T = TypeVar("T")

_START_SECONDS = 60
_OVERHEAD_MB = 512
"""What a worker may hold beside a search: Python, Numba, a puzzle and some positions."""


def _prepare_worker(search_mb: int) -> None:
    """Searches give up by themselves. On Linux, the kernel stops anything else that grows."""
    serve_parent()
    if hasattr(os, "nice"):
        os.nice(5)
    os.environ[MEMORY_VARIABLE] = str(search_mb)
    # NumPy would set memory aside for every core.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if sys.platform == "linux":
        import resource

        # It can't be raised, should the operator have set a lower limit.
        with contextlib.suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, ((search_mb + _OVERHEAD_MB) << 20,) * 2)


class _Worker:
    """One process, started when it is first needed."""

    def __init__(self, search_mb: int) -> None:
        self._search_mb = search_mb
        self._executor: ProcessPoolExecutor | None = None
        self._pid = 0

    async def run(self, seconds: float, job: Callable[..., T], *arguments: Any) -> T:
        try:
            if self._executor is None:
                spawn = multiprocessing.get_context("spawn")
                self._executor = ProcessPoolExecutor(1, spawn, _prepare_worker, (self._search_mb,))
                starting = asyncio.wrap_future(self._executor.submit(os.getpid))
                self._pid = await asyncio.wait_for(starting, _START_SECONDS)
            running = asyncio.wrap_future(self._executor.submit(job, *arguments))
            return await asyncio.wait_for(running, seconds)
        except (TimeoutError, BrokenExecutor):
            self.kill()
            raise GaveUp(marked("It is too hard to check in time.")) from None
        except MemoryError:
            self.kill()
            raise GaveUp(marked("It takes too much memory to check.")) from None
        except asyncio.CancelledError:
            self.kill()
            raise

    def kill(self) -> None:
        if self._executor:
            if self._pid in {child.pid for child in multiprocessing.active_children()}:
                with contextlib.suppress(OSError):
                    os.kill(self._pid, signal.SIGTERM)
            self._executor.shutdown(wait=False, cancel_futures=True)
            self._executor = None


class Pool:
    """A fixed number of workers and a bounded line of jobs. A job that overruns is killed."""

    def __init__(self, workers: int, most_waiting: int, search_mb: int) -> None:
        self._workers = [_Worker(min(search_mb, memory_limit_mb())) for _ in range(workers)]
        # Last in, first out: a quiet site keeps using one warm process.
        self._idle: asyncio.LifoQueue[_Worker] = asyncio.LifoQueue()
        for worker in self._workers:
            self._idle.put_nowait(worker)
        self._room = workers + most_waiting

    async def run(self, seconds: float, job: Callable[..., T], *arguments: Any) -> T:
        if not self._room:
            raise Refusal(
                429, marked("The site is busy checking other puzzles. Try again shortly.")
            )
        self._room -= 1
        try:
            worker = await self._idle.get()
            try:
                return await worker.run(seconds, job, *arguments)
            finally:
                self._idle.put_nowait(worker)
        finally:
            self._room += 1

    def close(self) -> None:
        for worker in self._workers:
            worker.kill()
