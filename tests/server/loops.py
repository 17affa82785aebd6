import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

from puzzlewright.core.progress import counted


def run_async(work):
    """In a thread of its own, because the browser tests may have an event loop in this one."""
    with ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, work).result()


def sleep_in_steps():
    """A job for a worker, which reports progress and takes an hour."""
    for _ in counted(range(360_000), 360_000, "Sleeping"):
        time.sleep(0.01)
