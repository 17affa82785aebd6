import os
import subprocess
import sys
import time

import pytest

from puzzlewright.core import cache


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv(cache.CACHE_VARIABLE, str(tmp_path))
    return tmp_path


def age(folder, days):
    then = time.time() - days * 86_400
    for path in folder.rglob("*"):
        os.utime(path, (then, then))


def files(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.glob("*/*/*"))


def in_a_process(statements):
    program = f"from puzzlewright.core.cache import *; {statements}"
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize("damage", [b"", b"conte", b"Content...."])
def test_a_damaged_entry_is_built_again(damage, folder):
    cache.store("entry", b"content")
    assert cache.cached("entry", lambda: b"other") == b"content"
    (folder / "entry").write_bytes(damage)
    assert cache.cached("entry", lambda: b"other") == b"other"


def test_an_old_release_loses_its_entries_and_a_second_install_keeps_its_own(folder):
    cache.store("kernels/gone/a", b"1")
    cache.store("kernels/second/a", b"2")
    age(folder, 31)
    assert cache.fetch("kernels/second/a") == b"2"
    in_a_process("store('kernels/new/a', b'3')")
    assert files(folder) == ["kernels/new/a", "kernels/second/a"]
    assert not (folder / "kernels" / "gone").exists()


def test_the_first_run_after_a_long_break_keeps_all_that_it_uses(folder):
    for name in ("now/a", "now/b", "gone/a"):
        cache.store(f"kernels/{name}", b"1")
    age(folder, 400)
    in_a_process("assert fetch('kernels/now/a') and fetch('kernels/now/b')")
    assert files(folder) == ["kernels/now/a", "kernels/now/b"]


def test_entries_of_the_last_month_stay(folder):
    cache.store("kernels/other/a", b"1")
    age(folder, 29)
    cache.sweep(folder / "kernels")
    assert files(folder) == ["kernels/other/a"]


def test_files_that_are_not_ours_stay(folder):
    cache.store("kernels/gone/a", b"1")
    gone = folder / "kernels" / "gone"
    (gone / "copy").write_bytes((gone / "a").read_bytes())
    (gone / "notes.txt").write_text("mine")
    (gone / "empty").touch()
    (gone / "inner").mkdir()
    (folder / "kernels" / "bare").mkdir()
    age(folder, 400)
    cache.sweep(folder / "kernels")
    assert {path.name for path in gone.iterdir()} == {"copy", "empty", "inner", "notes.txt"}
    assert (folder / "kernels" / "bare").is_dir()
