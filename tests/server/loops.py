import asyncio
from concurrent.futures import ThreadPoolExecutor


def run_async(work):
    """In a thread of its own, because the browser tests may have an event loop in this one."""
    with ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, work).result()
