"""Standard output and error that fail in ways a command can report."""

import errno
import io
import os
import sys
from collections.abc import Callable
from typing import Any, TextIO

from puzzlewright.core.errors import InvalidInput


class ReaderLeft(Exception):
    """Whoever reads the output has all they want, as `head` does."""


class _Outlet(io.RawIOBase):
    """Reports its first failure. Later writes are dropped, so that the last flush succeeds."""

    def __init__(self, stream: TextIO | None, report: Callable[[OSError], None]) -> None:
        self._stream, self._report, self._failed = stream, report, False

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._stream.fileno() if self._stream else super().fileno()

    def write(self, content: Any) -> int:
        if not self._failed:
            try:
                self._pass_on(content)
            except OSError as error:
                self._failed = True
                self._report(error)
        return len(content)

    def _pass_on(self, content: bytes) -> None:
        if self._stream is None:
            raise OSError(errno.EBADF, "it is closed")
        # Past the stream's own buffer, which would keep what failed and try again at exit.
        raw = getattr(self._stream.buffer, "raw", self._stream.buffer)
        while content:
            content = content[raw.write(content) or 0 :]


def guard_streams() -> None:
    sys.stdout = _guarded(sys.stdout, _output_failed)
    sys.stderr = _guarded(sys.stderr, lambda error: None)


def _guarded(stream: TextIO | None, report: Callable[[OSError], None]) -> TextIO:
    if stream is not None and not isinstance(stream, io.TextIOWrapper):
        return stream
    if stream is not None and stream.isatty():
        stream.reconfigure(errors="replace")  # No terminal's locale may cause a crash.
        return stream
    # What is piped is read back as UTF-8.
    outlet = io.BufferedWriter(_Outlet(stream, report))
    return io.TextIOWrapper(outlet, "utf-8", "replace", line_buffering=True)


def _output_failed(error: OSError) -> None:
    # On Windows, a closed pipe is an invalid argument.
    if error.errno in (errno.EPIPE, errno.EINVAL):
        raise ReaderLeft from error
    raise InvalidInput(f"Can't write standard output: {error.strerror or error}.") from error


def restart_for_utf8() -> None:
    """Start again in Python's UTF-8 mode, if an ASCII locale has garbled an argument."""
    is_ascii = os.name == "posix" and sys.getfilesystemencoding() == "ascii"
    if is_ascii and not all(map(str.isascii, sys.argv)):
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
