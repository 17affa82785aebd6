"""What a running studio holds: its workers, its uploads and its page."""

import asyncio
import contextlib
import json
import logging
import os
from collections.abc import AsyncGenerator, AsyncIterator, Mapping
from pathlib import Path
from typing import Any

from puzzlewright.core.errors import PuzzleError
from puzzlewright.core.words import gettext, speaking
from puzzlewright.publish.page.document import Page
from puzzlewright.server.memo import Memo
from puzzlewright.server.pool import Overrun, Pool
from puzzlewright.server.refusals import Refusal
from puzzlewright.server.settings import StudioSettings
from puzzlewright.server.studio import limits
from puzzlewright.server.studio.page import studio_page
from puzzlewright.server.studio.tasks import Order, carry_out_as_json, load_tasks
from puzzlewright.server.studio.uploads import Uploads

_SWEEP_SECONDS = 60
_log = logging.getLogger(__name__)


class Workshop:
    def __init__(self, settings: StudioSettings) -> None:
        self.settings = settings
        self.uploads = Uploads()
        # Neither is a pool of the site's, so a large job delays no player, and no preview.
        workers = min(4, max(2, (os.cpu_count() or 1) // 2))
        self.previews = Pool(workers, limits.MOST_WAITING, limits.SEARCH_MB)
        self.downloads = Pool(workers, limits.MOST_WAITING, limits.SEARCH_MB)
        self._pages = Memo(8)
        self._chores: set[asyncio.Task[Any]] = set()

    @contextlib.asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        self._keep(asyncio.create_task(self._sweep_uploads()))
        try:
            yield
        finally:
            for chore in self._chores:
                chore.cancel()
            for held in (self._pages, self.previews, self.downloads, self.uploads):
                held.close()

    async def page(self, lang: str | None) -> Page:
        async def build() -> Page:
            job = (studio_page, lang, bool(self.settings.lang))
            built = await self.previews.run(limits.PREVIEW_SECONDS, *job)
            # So that the first download finds a worker ready.
            self._keep(asyncio.create_task(self.downloads.run(limits.PREVIEW_SECONDS, load_tasks)))
            return built

        page: Page = await self._pages.once(lang, build)
        return page

    def files(self, tickets: Mapping[str, str]) -> dict[str, Path]:
        uploads = {name: self.uploads.find(ticket) for name, ticket in tickets.items()}
        if len(uploads) > 1 and sum(one.size for one in uploads.values()) > limits.MOST_WORK_BYTES:
            most = limits.MOST_WORK_BYTES // 10**6
            raise Refusal(413, gettext("The files of one work are at most {most} MB.", most=most))
        return {name: upload.path for name, upload in uploads.items()}

    async def events(self, order: Order, *, patron: str, download: bool) -> AsyncGenerator[str]:
        """Reports of progress and then the outcome, as JSON. Leaving off stops the job."""
        pool = self.downloads if download else self.previews
        seconds = limits.DOWNLOAD_SECONDS if download else limits.PREVIEW_SECONDS
        reports: asyncio.Queue[tuple[str, int, int] | None] = asyncio.Queue()
        job = asyncio.create_task(
            pool.run(
                seconds,
                carry_out_as_json,
                order,
                patron=patron,
                listener=lambda *report: reports.put_nowait(report),
            )
        )
        job.add_done_callback(lambda _: reports.put_nowait(None))
        self._keep(job)
        try:
            while report := await reports.get():
                doing, done, total = report
                with speaking(order.lang):
                    progress = {"doing": doing and gettext(doing), "done": done, "total": total}
                yield json.dumps({"progress": progress})
            yield _outcome(job, order.lang)
        finally:
            job.cancel()

    def _keep(self, chore: asyncio.Task[Any]) -> None:
        self._chores.add(chore)
        chore.add_done_callback(self._chores.discard)

    async def _sweep_uploads(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            self.uploads.sweep()


def _outcome(job: asyncio.Task[str], lang: str | None) -> str:
    if not (error := job.exception()):
        return job.result()
    with speaking(lang):
        if isinstance(error, Overrun):
            message = gettext(
                "That takes too long or too much memory. Ask for fewer or smaller puzzles."
            )
            return json.dumps({"fault": {"message": message}})
        if isinstance(error, PuzzleError):
            # A pool's own refusals are only marked. Any other sentence is in the language already.
            message, setting, table = gettext(error.for_form), error.setting, error.table
            return json.dumps({"fault": {"message": message, "setting": setting, "table": table}})
        _log.error("A task of the studio failed.", exc_info=error)
        return json.dumps({"fault": {"message": gettext("The studio could not make that.")}})
