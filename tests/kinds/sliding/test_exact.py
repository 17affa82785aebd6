import pytest

import puzzlewright as pw
from puzzlewright import cli
from puzzlewright.core.budget import MEMORY_VARIABLE, Budget
from puzzlewright.core.cache import CACHE_VARIABLE
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Size
from puzzlewright.kinds import get_kind
from puzzlewright.kinds.sliding import rules
from puzzlewright.kinds.sliding.generate import shuffled, wandered
from puzzlewright.kinds.sliding.solve import tables
from tests.kinds.sliding import reference
from tests.support.tools import in_full

SHAPES = [Size(w, h) for w in range(2, 9) for h in range(2, 9) if w * h <= 16]
FIFTEEN = Size(4, 4)
SOME = [Size(2, 3), Size(3, 3), Size(2, 5), Size(4, 3), FIFTEEN]


def puzzle_of(size, state):
    return pw.Puzzle(get_kind("sliding"), rules.Board(size, state))


@pytest.fixture
def no_tables_yet(monkeypatch):
    monkeypatch.setattr(tables, "_loaded", {})


@pytest.mark.parametrize("size", [*SOME, *in_full(*sorted({*SHAPES} - {*SOME}))], ids=str)
def test_every_shape_agrees_with_the_reference(size):
    for steps in range(1, 33, 2):
        state = wandered(size, steps, Rng(steps))
        found = pw.solve(puzzle_of(size, state))
        assert (len(found.moves), found.optimal) == (reference.par(state, size.width), True)
        assert pw.check(puzzle_of(size, state), found.moves).status == "solved"


@pytest.mark.full
@pytest.mark.parametrize("size", [size for size in SHAPES if 9 < size.area <= 14], ids=str)
def test_beyond_the_reference_a_move_changes_the_par_by_one(size):
    state = shuffled(size, Rng(1))
    gap, par = state.index(0), len(pw.solve(puzzle_of(size, state)).moves)
    beside = [rules.swapped(state, cell, gap) for cell in rules.neighbours(size)[gap]]
    changes = {len(pw.solve(puzzle_of(size, other)).moves) - par for other in beside}
    assert {-1} <= changes <= {-1, 1}


@pytest.mark.full
@pytest.mark.parametrize("size", [FIFTEEN, Size(2, 8), Size(3, 5)], ids=str)
def test_the_usual_tables_fit_in_32_megabytes(size):
    assert sum(table.nbytes for table in tables.tables_for(size, Budget())[1:]) <= 32_000_000


def test_tables_with_merged_regions_give_the_same_moves(monkeypatch, no_tables_yet):
    puzzles = [puzzle_of(FIFTEEN, wandered(FIFTEEN, 60, Rng(seed))) for seed in range(5)]
    usual = [pw.solve(puzzle).moves for puzzle in puzzles]
    groups = ((1, 2, 3, 4, 7), (5, 6, 9, 10, 13), (8, 11, 12, 14, 15))
    monkeypatch.setattr(tables, "_LARGE_GROUPS_4X4", groups)
    monkeypatch.setenv(tables.LARGE_VARIABLE, "1")
    assert [pw.solve(puzzle).moves for puzzle in puzzles] == usual
    assert tables.tables_for(FIFTEEN, Budget()).groups == groups


def test_large_tables_keep_to_the_limits(monkeypatch, tmp_path, no_tables_yet):
    puzzle = puzzle_of(FIFTEEN, shuffled(FIFTEEN, Rng(1)))
    monkeypatch.setenv(tables.LARGE_VARIABLE, "1")
    monkeypatch.setenv(MEMORY_VARIABLE, "500")
    assert "memory limit" in pw.solve(puzzle).reason
    monkeypatch.delenv(MEMORY_VARIABLE)
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path))
    assert "time limit" in pw.solve(puzzle, timeout=0.3).reason
    assert not (tmp_path / "sliding").exists()


def test_tables_are_built_once_and_then_fetched(monkeypatch, tmp_path, no_tables_yet):
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path))
    monkeypatch.setattr(tables, "_FILE_BYTES", 100_000)
    built = tables.tables_for(Size(2, 5), Budget())
    tables._loaded.clear()
    monkeypatch.delattr(tables, "_fill")
    assert tables.tables_for(Size(2, 5), Budget()).entries.tobytes() == built.entries.tobytes()


def test_a_command_says_once_that_it_builds_tables(monkeypatch, tmp_path, capsys, no_tables_yet):
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path))
    for said in ("Building the tables for 3x5 sliding boards, to keep in the cache.\n", ""):
        assert cli.run(["new", "sliding", "--size", "3x5", "--level", "easy"]) == 0
        assert capsys.readouterr().err == said
        tables._loaded.clear()
