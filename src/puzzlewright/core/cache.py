"""A cache on disk that can only save time: damage, races and read-only disks are harmless."""

import contextlib
import functools
import hashlib
import os
import zlib
from collections.abc import Callable
from pathlib import Path

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.files import replacing

CACHE_VARIABLE = "PUZZLEWRIGHT_CACHE"
_CHECKSUM_BYTES = 4


def cache_folder() -> Path:
    if chosen := os.environ.get(CACHE_VARIABLE):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_cache_path("puzzlewright", appauthor=False)


@functools.cache
def source_digest(*sources: Path) -> str:
    """A short hash of Python files, or folders of them, to key what that code produces."""
    digest = hashlib.sha256()
    for source in sources:
        for file in sorted(source.rglob("*.py")) if source.is_dir() else [source]:
            digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


def fetch(name: str) -> memoryview | None:
    """The bytes stored under this relative path, unless they are missing or damaged."""
    try:
        stored = memoryview((cache_folder() / name).read_bytes())
    except OSError:
        return None
    content = stored[:-_CHECKSUM_BYTES]
    return content if stored[-_CHECKSUM_BYTES:] == _checksum(name, content) else None


def store(name: str, content: bytes | memoryview) -> None:
    path = cache_folder() / name
    with contextlib.suppress(OSError, InvalidInput):
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as stream:
            stream.write(content)
            stream.write(_checksum(name, content))


def cached(name: str, build: Callable[[], bytes | memoryview]) -> bytes | memoryview:
    """Fetch the bytes, or build and store them."""
    content: bytes | memoryview | None = fetch(name)
    if content is None:
        content = build()
        store(name, content)
    return content


def _checksum(name: str, content: bytes | memoryview) -> bytes:
    return zlib.crc32(content, zlib.crc32(name.encode())).to_bytes(_CHECKSUM_BYTES, "big")
