"""Worker processes, so that no solver ever runs on the event loop."""

import asyncio
import contextlib
import multiprocessing
import os
import signal
import sys
from collections.abc import AsyncIterator, Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing.sharedctypes import RawValue
from typing import Any, TypeVar

from puzzlewright.core.budget import MEMORY_VARIABLE, memory_limit_mb
from puzzlewright.core.errors import GaveUp
from puzzlewright.core.parallel import serve_parent
from puzzlewright.core.progress import Listener
from puzzlewright.core.words import language_name, marked
from puzzlewright.server.refusals import Refusal
from puzzlewright.server.slate import Slate, attended, take_up

T = TypeVar("T")

_START_SECONDS = 60
_REPORT_SECONDS = 0.25
_STOP_SECONDS = 20
"""Long enough to finish compiling a kernel."""
_LOYAL_SECONDS = 0.2
"""How long a patron waits for its usual worker, which may be stopping its last job."""
_OVERHEAD_MB = 512
"""What a worker may hold beside a search: Python, Numba, a puzzle and some positions."""


class Overrun(GaveUp):
    """A job that was killed."""


def _prepare_worker(search_mb: int, slate: Slate) -> None:
    """Searches give up by themselves. On Linux, the kernel stops anything else that grows."""
    serve_parent()
    take_up(slate)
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
        self._slate = RawValue(Slate)
        self._pid = 0
        self.patron = ""
        """Whose job it had last."""
        self.is_free = asyncio.Event()

    async def run(
        self, seconds: float, listener: Listener | None, job: Callable[..., T], *arguments: Any
    ) -> T:
        self._slate.stop = False
        self._slate.write("", 0, 0)
        running = asyncio.create_task(self._finish(seconds, job, *arguments))
        try:
            while not (await asyncio.wait([running], timeout=_REPORT_SECONDS))[0]:
                if listener:
                    listener(*self._slate.read())
        except asyncio.CancelledError:
            self._slate.stop = True
            with contextlib.suppress(Exception):
                await asyncio.wait_for(running, _STOP_SECONDS)
            raise
        return running.result()

    async def _finish(self, seconds: float, job: Callable[..., T], *arguments: Any) -> T:
        try:
            if self._executor is None:
                spawn, given = multiprocessing.get_context("spawn"), (self._search_mb, self._slate)
                self._executor = ProcessPoolExecutor(1, spawn, _prepare_worker, given)
                starting = asyncio.wrap_future(self._executor.submit(os.getpid))
                self._pid = await asyncio.wait_for(starting, _START_SECONDS)
            running = asyncio.wrap_future(
                self._executor.submit(attended, language_name(), job, *arguments)
            )
            return await asyncio.wait_for(running, seconds)
        except (TimeoutError, BrokenExecutor):
            self.kill()
            raise Overrun(marked("It is too hard to check in time.")) from None
        except MemoryError:
            self.kill()
            raise Overrun(marked("It takes too much memory to check.")) from None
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
    """A fixed number of workers and a bounded line of jobs.

    A job that overruns is killed. One that is cancelled is asked to stop first. Each speaks
    the language of its caller.
    """

    def __init__(self, workers: int, most_waiting: int, search_mb: int) -> None:
        self._workers = [_Worker(min(search_mb, memory_limit_mb())) for _ in range(workers)]
        # Last in, first out: a quiet site keeps using one warm process.
        self._idle = list(self._workers)
        self._turns = asyncio.Semaphore(workers)
        self._room = workers + most_waiting

    async def run(
        self,
        seconds: float,
        job: Callable[..., T],
        *arguments: Any,
        patron: str = "",
        listener: Listener | None = None,
    ) -> T:
        """The jobs of one `patron` go to one worker where they can, for what it remembers."""
        if not self._room:
            raise Refusal(
                429, marked("The site is busy checking other puzzles. Try again shortly.")
            )
        self._room -= 1
        try:
            async with self._worker_for(patron) as worker:
                return await worker.run(seconds, listener, job, *arguments)
        finally:
            self._room += 1

    @contextlib.asynccontextmanager
    async def _worker_for(self, patron: str) -> AsyncIterator[_Worker]:
        usual = next((one for one in self._workers if patron and one.patron == patron), None)
        if usual:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(usual.is_free.wait(), _LOYAL_SECONDS)
        async with self._turns:
            worker = usual if usual and usual in self._idle else self._idle[-1]
            if usual:
                usual.patron = ""
            worker.patron = patron or worker.patron
            self._idle.remove(worker)
            worker.is_free.clear()
            try:
                yield worker
            finally:
                self._idle.append(worker)
                worker.is_free.set()

    def close(self) -> None:
        for worker in self._workers:
            worker.kill()
