"""The files that makers have sent, kept for a while under names that can't be guessed.

A page keeps its own copies, and sends again any that have gone.
"""

import contextlib
import hmac
import os
import secrets
import shutil
import tempfile
import time
from collections.abc import AsyncIterable
from pathlib import Path
from typing import NamedTuple

from puzzlewright.core.words import gettext
from puzzlewright.server.refusals import Refusal
from puzzlewright.server.studio.limits import KEPT_BYTES, KEPT_SECONDS, MOST_UPLOAD_BYTES

_PREFIX = "puzzlewright-studio-"


class Upload(NamedTuple):
    path: Path
    size: int
    used: float


class Uploads:
    def __init__(self) -> None:
        _clear_abandoned()
        self._folder = tempfile.TemporaryDirectory(prefix=_PREFIX, ignore_cleanup_errors=True)
        self._secret = secrets.token_bytes()
        self._kept: dict[str, Upload] = {}
        """By ticket, with the latest to be used last."""

    async def receive(self, body: AsyncIterable[bytes], announced: int = 0) -> str:
        """Store a file, and return its ticket. Only whoever has the file can learn that."""
        _require_size(announced)
        path = Path(self._folder.name) / secrets.token_hex()
        digest = hmac.new(self._secret, digestmod="sha256")
        try:
            with path.open("xb") as file:
                async for chunk in body:
                    _require_size(file.tell() + len(chunk))
                    digest.update(chunk)
                    file.write(chunk)
            if (ticket := digest.hexdigest()) not in self._kept:
                stored = path.rename(path.with_name(ticket))
                self._kept[ticket] = Upload(stored, stored.stat().st_size, 0)
        except OSError:
            raise Refusal(503, gettext("The studio has no room to keep the file.")) from None
        finally:
            path.unlink(missing_ok=True)
        self.find(ticket)
        self.sweep()
        return ticket

    def find(self, ticket: str) -> Upload:
        if ticket not in self._kept:
            raise Refusal(410, gettext("A file of this work has expired. Send it again."))
        self._kept[ticket] = self._kept.pop(ticket)._replace(used=time.monotonic())
        return self._kept[ticket]

    def sweep(self) -> None:
        """Called every so often, which also shows other studios that the folder is in use."""
        with contextlib.suppress(OSError):
            os.utime(self._folder.name)
        total = sum(upload.size for upload in self._kept.values())
        for ticket, upload in list(self._kept.items()):
            if total <= KEPT_BYTES and time.monotonic() - upload.used < KEPT_SECONDS:
                return
            total -= self._kept.pop(ticket).size
            upload.path.unlink(missing_ok=True)

    def close(self) -> None:
        self._folder.cleanup()


def _clear_abandoned() -> None:
    """A studio whose window was simply closed has left its uploads behind."""
    for folder in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        with contextlib.suppress(OSError):
            if time.time() - folder.stat().st_mtime > KEPT_SECONDS:
                shutil.rmtree(folder)


def _require_size(size: int) -> None:
    if size > MOST_UPLOAD_BYTES:
        raise Refusal(413, gettext("A file is at most {most} MB.", most=MOST_UPLOAD_BYTES // 10**6))
