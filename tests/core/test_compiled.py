"""Kernels still work when a release of Numba changes the private parts that we use."""

import os
import subprocess
import sys

import pytest

from puzzlewright.core.cache import CACHE_VARIABLE

PROGRAM = """
from numba.core import compiler, cpu
def broken(*arguments):
    raise TypeError("changed")
{change}
from puzzlewright.core.compiled import kernel_borrowing

@kernel_borrowing
def double(number):
    return 2 * number

print(double(21), len(double.stats.cache_hits))
"""


def twice(folder, change):
    """The answer and the number of hits in the cache, in a first process and in a second."""
    (folder / "program.py").write_text(PROGRAM.format(change=change))
    environment = {**os.environ, CACHE_VARIABLE: str(folder / "cache")}
    command = [sys.executable, folder / "program.py"]
    return [subprocess.check_output(command, env=environment, text=True).strip() for _ in "ab"]


def test_machine_code_is_kept_for_the_next_process(tmp_path):
    assert twice(tmp_path, "") == ["42 0", "42 1"]


@pytest.mark.full
@pytest.mark.parametrize(
    ("change", "second"),
    [
        ("compiler.CompileResult._rebuild = broken", "42 0"),
        ("del compiler.CompileResult._reduce", "42 0"),
        ("compiler.CompileResult.codegen = None", "42 0"),
        ("del cpu._options_mixin._nrt", "42 1"),
    ],
)
def test_a_change_in_numba_costs_only_time(tmp_path, change, second):
    assert twice(tmp_path, change) == ["42 0", second]
