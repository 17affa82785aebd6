"""A cache on disk that can only save time: damage, races and read-only disks are harmless.

An entry is named `section/version/item`. Its file's date is that of its last use, so the entries of
a release that is gone grow old and are swept away, while those of a second install are not.
"""

import atexit
import contextlib
import functools
import hashlib
import os
import sys
import time
import zlib
from collections.abc import Callable
from pathlib import Path

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.files import replacing

CACHE_VARIABLE = "PUZZLEWRIGHT_CACHE"
_CHECKSUM_BYTES = 4
_DAY_SECONDS = 86_400
_KEPT_SECONDS = 30 * _DAY_SECONDS
_LARGEST_ENTRY = 1 << 26

_to_sweep: set[Path] = set()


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


def kernel_entry(module: str, function: str) -> str:
    """How the names of a kernel's entries begin. All the source of its kind goes into them."""
    kind = sys.modules[".".join(module.split(".")[:3])]
    shared = (Path(__file__).with_name(name) for name in ("compiled.py", "lanes.py"))
    return (
        f"kernels/{source_digest(Path(kind.__file__ or '').parent, *shared)}/{module}.{function}-"
    )


def has_any(beginning: str) -> bool:
    """Whether the name of some entry begins so."""
    with contextlib.suppress(OSError):
        return any(cache_folder().glob(f"{beginning}*"))
    return False


def fetch(name: str) -> memoryview | None:
    """The bytes stored under this relative path, unless they are missing or damaged."""
    path = cache_folder() / name
    if (content := _read(path, name)) is not None:
        with contextlib.suppress(OSError):
            if _idle_seconds(path) > _DAY_SECONDS:
                os.utime(path)
                _sweep_at_exit(name)
    return content


def store(name: str, content: bytes | memoryview) -> None:
    path = cache_folder() / name
    with contextlib.suppress(OSError, InvalidInput):
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as stream:
            stream.write(content)
            stream.write(_checksum(name, content))
        _sweep_at_exit(name)


def cached(name: str, build: Callable[[], bytes | memoryview]) -> bytes | memoryview:
    """Fetch the bytes, or build and store them."""
    content: bytes | memoryview | None = fetch(name)
    if content is None:
        content = build()
        store(name, content)
    return content


def sweep(section: Path) -> None:
    """Remove the entries of a section's folder that have long gone unused.

    A checksum covers the entry's name, so it tells our files from anyone else's.
    """
    with contextlib.suppress(OSError):
        for path in list(section.glob("*/*")):
            with contextlib.suppress(OSError):
                if _idle_seconds(path) > _KEPT_SECONDS and _is_entry(path, section.parent):
                    path.unlink()
                    path.parent.rmdir()  # Refused unless that was its last file.


def _sweep_at_exit(name: str) -> None:
    """Not before, or the first run after a long break would lose the entries that it needs."""
    if (section := cache_folder().absolute() / name.partition("/")[0]) not in _to_sweep:
        _to_sweep.add(section)
        atexit.register(sweep, section)


def _idle_seconds(path: Path) -> float:
    return time.time() - path.stat().st_mtime


def _is_entry(path: Path, folder: Path) -> bool:
    plausible = path.is_file() and path.stat().st_size <= _LARGEST_ENTRY
    return plausible and _read(path, path.relative_to(folder).as_posix()) is not None


def _read(path: Path, name: str) -> memoryview | None:
    try:
        stored = memoryview(path.read_bytes())
    except OSError:
        return None
    content = stored[:-_CHECKSUM_BYTES]
    return content if stored[-_CHECKSUM_BYTES:] == _checksum(name, content) else None


def _checksum(name: str, content: bytes | memoryview) -> bytes:
    return zlib.crc32(content, zlib.crc32(os.fsencode(name))).to_bytes(_CHECKSUM_BYTES, "big")
