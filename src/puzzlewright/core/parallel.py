"""Mapping a function over a stream on many cores, with results in input order."""

import itertools
import os
import sys
import time
import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from puzzlewright.core.enclosures import binds_to_this_process
from puzzlewright.core.errors import GaveUp, InvalidInput, missing_extra, with_flags
from puzzlewright.core.words import gettext

T = TypeVar("T")
R = TypeVar("R")

_ALONE_SECONDS = 0.4
"""About what starting workers costs. A batch stays in this process until it has run that long."""
_CHUNK_SECONDS = 0.1
_LARGEST_CHUNK = 500
_CHUNKS_A_WORKER = 8
_MOST_WINDOWS_WORKERS = 61


@dataclass(frozen=True)
class Workers:
    """Where a batch runs: in `jobs` processes, on a Dask cluster, or by default as it needs."""

    jobs: int | None = None
    cluster: str | None = None


class _Future(Protocol):
    def result(self) -> Any: ...


_Pool = tuple[Callable[..., _Future], int]
"""A function that submits work, and how many workers take it."""


def ordered_map(
    function: Callable[[T], R], items: Iterable[T], workers: Workers
) -> Generator[R, None, None]:
    """Like `map`, holding only a bounded window of items. All of it must be picklable."""
    remaining = iter(items)
    jobs = workers.jobs or _cores()
    if binds_to_this_process() or (jobs == 1 and not workers.cluster):
        yield from map(function, remaining)
    elif workers.cluster:
        yield from _spread(function, remaining, _cluster(workers.cluster))
    else:
        if workers.jobs is None:
            yield from _while_brief(function, remaining)
        ahead = list(itertools.islice(remaining, 2))
        if len(ahead) < 2:
            yield from map(function, ahead)
        else:
            yield from _spread(function, itertools.chain(ahead, remaining), _processes(jobs))


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _while_brief(function: Callable[[T], R], items: Iterator[T]) -> Iterator[R]:
    started = previous = time.process_time()
    longest = 0.0
    for item in items:
        yield function(item)
        now = time.process_time()
        # The longest item doesn't count: it probably loaded or compiled a kernel.
        longest, previous = max(longest, now - previous), now
        if now - started - longest > _ALONE_SECONDS:
            return


def _map_chunk(function: Callable[[T], R], chunk: list[T]) -> tuple[list[R], float]:
    started = time.perf_counter()
    return [function(item) for item in chunk], time.perf_counter() - started


def _spread(
    function: Callable[[T], R], items: Iterator[T], pool: AbstractContextManager[_Pool]
) -> Iterator[R]:
    with pool as (submit, worker_count):
        pending: deque[_Future] = deque()
        chunk_size = 1
        while True:
            while len(pending) < worker_count * _CHUNKS_A_WORKER and (
                chunk := list(itertools.islice(items, chunk_size))
            ):
                pending.append(submit(_map_chunk, function, chunk))
            if not pending:
                return
            results, seconds = pending.popleft().result()
            fitting = int(len(results) * _CHUNK_SECONDS / max(seconds, 1e-6))
            chunk_size = max(1, min(fitting, chunk_size * 2, _LARGEST_CHUNK))
            yield from results


def serve_parent() -> None:
    """Prepare a worker process: leave Ctrl-C to the parent, and never outlive it."""
    import multiprocessing
    import signal
    import threading

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    warnings.formatwarning = lambda message, *place, **more: f"Warning: {with_flags(message)}\n"
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()


@contextmanager
def _processes(jobs: int) -> Iterator[_Pool]:
    import multiprocessing
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    if sys.platform == "win32":
        jobs = min(jobs, _MOST_WINDOWS_WORKERS)
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), serve_parent)
    try:
        yield pool.submit, jobs
    except BrokenExecutor as error:
        raise GaveUp(gettext("A worker process was killed, perhaps for lack of memory.")) from error
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown()


@contextmanager
def _cluster(address: str) -> Iterator[_Pool]:
    import functools

    try:
        from distributed import Client
    except ImportError:
        raise missing_extra("cluster", "`cluster`") from None
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InvalidInput(
            gettext("No Dask scheduler answers at {address}.", address=address)
        ) from error
    with client:
        threads = sum(client.nthreads().values())
        yield functools.partial(client.submit, pure=False), max(threads, 2)
