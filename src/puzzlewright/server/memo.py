"""Work that is done once for all who ask."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


class Memo:
    """Remembers the results that were last asked for. A failure is not remembered."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._tasks: OrderedDict[Hashable, asyncio.Task[Any]] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        task = self._tasks.get(key)
        return task is not None and not (task.done() and (task.cancelled() or task.exception()))

    def once(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, T]]) -> asyncio.Future[T]:
        if key not in self:
            self._tasks[key] = asyncio.create_task(work())
        self._tasks.move_to_end(key)
        task = self._tasks[key]
        if len(self._tasks) > self._most:
            self._tasks.popitem(last=False)
        return task if task.done() else asyncio.shield(task)

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
