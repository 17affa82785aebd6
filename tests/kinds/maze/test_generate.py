import pytest

import puzzlewright as pw
from puzzlewright.core.values import LEVELS
from tests.kinds.maze import reference
from tests.support.tools import command

STYLES = ["backtracker", "prim", "kruskal"]


@pytest.mark.parametrize("grid", ["square", "tri"])
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("loops", [0, 6])
def test_a_maze_is_in_one_piece_with_the_level_and_loops_asked(grid, style, loops):
    for seed, level in enumerate(LEVELS * 2):
        options = {"grid": grid, "style": style, "loops": loops}
        text = pw.new("maze", size="16x13", level=level, seed=seed, **options).text
        maze, rating = reference.graph(text), pw.rate(text)
        paths = reference.paths_from_start(maze)
        assert len(paths) == 16 * 13
        assert reference.loops(maze) == loops
        assert (rating.level, rating.par) == (level, len(paths[15, 12]) - 1)
        assert rating.figures["decisions"] == reference.decisions(maze, paths[15, 12])
        assert len(pw.solve(text).moves) == rating.par


def test_the_styles_differ_in_their_dead_ends():
    dead_ends = {
        style: pw.rate(pw.new("maze", size=50, style=style, seed=1)).figures["dead_ends"]
        for style in STYLES
    }
    assert 2 * dead_ends["backtracker"] < dead_ends["kruskal"] < dead_ends["prim"]


@pytest.mark.parametrize("grid", ["square", "tri"])
@pytest.mark.parametrize("size", ["2x2", "3x3", "3x2", "4x4", "5x5", "40x2"])
def test_small_sizes_have_the_default_level(size, grid):
    assert pw.rate(pw.new("maze", size=size, grid=grid, seed=1)).level == "medium"


@pytest.mark.parametrize(
    ("flags", "status", "cause"),
    [
        ("--size 3x3 --level expert", 3, "No expert 3x3 maze turned up"),
        ("--size 4x2 --loops 1 --level hard", 3, "with 1 loop"),
        ("--size 501x5", 2, "2x2 to 500x500"),
        ("--size 4x4 --loops 3", 2, "--loops runs from 0 to 2"),
        ("--style primm", 2, "Did you mean 'prim'"),
    ],
)
def test_a_request_that_cannot_be_met_says_why(flags, status, cause):
    outcome = command("new", "maze", "--seed", 1, *flags.split())
    assert outcome.status == status
    assert cause in outcome.err


def test_loops_cannot_be_negative():
    with pytest.raises(pw.InvalidInput, match="`loops` runs from 0"):
        pw.new("maze", loops=-1)


def test_the_dailies_never_change():
    assert pw.daily("maze", "2027-01-01").text == (
        "maze:10x10:square:446e86aaac3bd1692e856c7ad6c3a95396d53c6c3a"
        "853d2b956aab83c6c1546c6ad53c53939693c516c6c3ea9129393abaa8"
    )


@pytest.mark.full
@pytest.mark.parametrize("grid", ["square", "tri"])
def test_the_largest_maze_is_made_solved_and_checked(grid):
    puzzle = pw.parse(pw.new("maze", size=500, grid=grid, seed=1).text)
    assert pw.rate(puzzle).level == "medium"
    assert pw.check(puzzle, pw.solve(puzzle).moves).status == "solved"
