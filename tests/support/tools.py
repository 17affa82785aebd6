"""Outside things that tests need, and running the command line."""

import contextlib
import io
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from puzzlewright import cli

ROOT = Path(__file__).parents[2]
DATA = ROOT.parent / "shared" / "data"

needs_data = pytest.mark.skipif(not DATA.is_dir(), reason="../shared/data is absent")


def in_full(*cases):
    """Cases of a parameter that are left to `make test-all`."""
    return [pytest.param(case, marks=pytest.mark.full) for case in cases]


def missing(what):
    """Skip for lack of a tool, except in CI, which must have them all."""
    if os.environ.get("CI"):
        pytest.fail(f"{what} is not installed")
    pytest.skip(f"*** {what} IS NOT INSTALLED; see scripts/prepare_tests.py ***")


def node_file(relative):
    path = ROOT / "node_modules" / relative
    if not path.exists():
        missing(f"The npm package {relative}")
    return path


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def lines(self):
        return self.out.splitlines()


def command(*arguments):
    """Run a command in this process."""
    out, err = io.TextIOWrapper(io.BytesIO(), "utf-8"), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        status = cli.run([str(argument) for argument in arguments])
    out.flush()
    return Outcome(status, out.buffer.getvalue().decode("utf-8", "replace"), err.getvalue())


def command_line(*arguments):
    return [sys.executable, "-m", "puzzlewright", *map(str, arguments)]


def process(*arguments, stdin=b"", **environment):
    """Run a command in a process of its own."""
    done = subprocess.run(
        command_line(*arguments),
        input=stdin,
        capture_output=True,
        env={**os.environ, **environment},
        timeout=300,
        check=False,
    )
    return Outcome(done.returncode, done.stdout.decode(), done.stderr.decode())
