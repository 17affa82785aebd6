"""Where python-sat is not installed, our own search finishes the job."""

import math
import sys

import pytest

import puzzlewright as pw
from puzzlewright.kinds.nonogram.solve import engine


@pytest.fixture(autouse=True)
def no_python_sat(monkeypatch):
    monkeypatch.setitem(sys.modules, "pysat.solvers", None)
    monkeypatch.delitem(sys.modules, "puzzlewright.kinds.nonogram.solve.sat", raising=False)
    monkeypatch.setattr(engine, "PATIENCE", 1)


@pytest.mark.parametrize(("run", "colours"), [("1", ""), ("1a", ":a=cc0000")])
def test_rooks_have_a_solution_for_each_permutation(run, colours):
    clues = "/".join([run] * 4)
    puzzle = f"nonogram:4x4:{clues}:{clues}{colours}"
    found = pw.solve(puzzle, count=True)
    assert found.solutions == math.factorial(4)
    assert pw.check(puzzle, found.moves).status == "solved"


def test_a_board_wider_than_a_word():
    columns = "/".join(["1", *["0"] * 68, "1"])
    assert pw.solve(f"nonogram:70x2:1/1:{columns}", count=True).solutions == 2


def test_untried_guesses_count_against_the_memory_limit(monkeypatch):
    monkeypatch.setenv("PUZZLEWRIGHT_MEMORY_MB", "0")
    assert "memory limit" in pw.solve("nonogram:2x2:1a/1a:1a/1a:a=cc0000").reason
