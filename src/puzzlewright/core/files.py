"""Writing files whole or not at all, and never over what the same command reads."""

import os
import re
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import BinaryIO

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.words import gettext

StrPath = str | os.PathLike[str]

STANDARD_OUTPUT = 1

_DESCRIPTOR = re.compile(r"/(?:dev|proc/self)/fd/(\d{1,6})")
_STREAMS = {"/dev/stdout": STANDARD_OUTPUT, "/dev/stderr": 2}
_files_read: ContextVar[set[tuple[int, int]] | None] = ContextVar("files_read", default=None)


@contextmanager
def sparing_inputs() -> Iterator[None]:
    """Within this, `replacing` refuses any file that has been read, under whatever name."""
    token = _files_read.set(set())
    try:
        yield
    finally:
        _files_read.reset(token)


def note_reading(stream: BinaryIO) -> None:
    if (files := _files_read.get()) is not None:
        with suppress(OSError):  # A stream in memory has no file.
            found = os.fstat(stream.fileno())
            if stat.S_ISREG(found.st_mode):
                files.add((found.st_dev, found.st_ino))


def descriptor_of(path: StrPath) -> int | None:
    """The open stream that a name such as /dev/stdout stands for."""
    numbered = _DESCRIPTOR.fullmatch(str(path))
    return int(numbered[1]) if numbered else _STREAMS.get(str(path))


@contextmanager
def replacing(path: StrPath) -> Iterator[BinaryIO]:
    """Open a draft that takes the place of `path` only if the block ends without an error."""
    target = Path(path)
    try:
        if (descriptor := descriptor_of(target)) is not None:
            # Opened by name, a file that the shell is appending to would be emptied.
            with os.fdopen(os.dup(descriptor), "wb") as stream:
                yield stream
        elif target.exists() and not target.is_file():
            # A device or a pipe can't be replaced; for a folder, this raises the right error.
            with target.open("wb") as device:
                yield device
        else:
            with _draft_of(target) as stream:
                yield stream
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InvalidInput(
            gettext("Can't write {path}: {error}.", path=path, error=error.strerror or error)
        ) from error


def write_whole(path: StrPath, content: bytes | str) -> Path:
    with replacing(path) as stream:
        stream.write(content.encode("utf-8", "replace") if isinstance(content, str) else content)
    return Path(path)


@contextmanager
def _draft_of(path: Path) -> Iterator[BinaryIO]:
    _refuse_input(path)
    target = path.resolve()
    draft = target.with_name(f".{os.urandom(6).hex()}.draft")
    try:
        with draft.open("xb") as stream:
            yield stream
        _refuse_input(path)  # A batch reads while it writes.
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _refuse_input(path: Path) -> None:
    if (files := _files_read.get()) and path.exists():
        found = path.stat()
        if (found.st_dev, found.st_ino) in files:
            raise InvalidInput(
                gettext("{path} is also an input, so writing it would lose a file.", path=path)
            )
