"""Writing files whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.words import gettext

StrPath = str | os.PathLike[str]


@contextmanager
def replacing(path: StrPath) -> Iterator[BinaryIO]:
    """Open a draft that takes the place of `path` only if the block ends without an error."""
    target = Path(path)
    try:
        if target.exists() and not target.is_file():
            # A device or a pipe can't be replaced; for a folder, this raises the right error.
            with target.open("wb") as device:
                yield device
            return
        target = target.resolve()
        draft = target.with_name(f".{os.urandom(6).hex()}.draft")
        try:
            with draft.open("xb") as stream:
                yield stream
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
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
