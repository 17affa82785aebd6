import datetime

import pytest

import puzzlewright as pw
from puzzlewright.core.values import LEVELS
from puzzlewright.kinds import get_kind
from puzzlewright.library.levels import shipped_levels
from puzzlewright.library.making import make_request
from tests.kinds.maze import reference
from tests.kinds.maze.fairness import GRIDS, assert_misleads
from tests.support.tools import command, in_full

STYLES = ["backtracker", "prim", "kruskal"]


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("loops", [0, 6])
def test_a_maze_is_in_one_piece_with_the_level_and_loops_asked(grid, style, loops):
    for seed, level in enumerate(LEVELS * 2):
        options = {"grid": grid, "style": style, "loops": loops}
        text = pw.new("maze", size="16x14", level=level, seed=seed, **options).text
        maze, rating = reference.read(text), pw.rate(text)
        route = reference.route(maze)
        assert len(reference.paths_from(maze.start, maze.doors)) == len(text.split(":")[3])
        assert reference.loops(maze) == loops
        assert (rating.level, rating.par) == (level, len(route) - 1)
        assert rating.figures["decisions"] == reference.decisions(maze, route)
        assert len(pw.solve(text).moves) == rating.par
        assert_misleads(maze, level)


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("level", ["easy", "medium"])
def test_a_maze_of_the_usual_size_misleads(grid, level):
    for puzzle in pw.new_many("maze", 25, grid=grid, level=level, seed=1):
        assert_misleads(reference.read(puzzle.text), level)


@pytest.mark.parametrize(
    "level",
    [
        "medium",
        *in_full("easy", "hard", "expert"),
    ],
)
def test_a_year_of_the_second_edition_misleads_and_repeats_nothing(level):
    days = [datetime.date(2027, 2, 1) + datetime.timedelta(day) for day in range(366)]
    puzzles = {pw.daily("maze", day, level=level, edition=2) for day in days}
    assert len(puzzles - {shipped.puzzle for shipped in shipped_levels(get_kind("maze"))}) == 366
    for puzzle in puzzles:
        assert pw.rate(puzzle).level == level
        assert_misleads(reference.read(puzzle.text), level)


def test_a_maze_that_is_too_small_to_mislead_says_so():
    assert "too little room" in command("new", "maze", "--size", "2x2").err
    assert not command("new", "maze").err


@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("level", LEVELS)
def test_the_farthest_ends_are_the_longest_walk_between_cells_of_the_border(grid, level):
    puzzle = pw.new("maze", size=13, grid=grid, level=level, ends="farthest", seed=1)
    maze = reference.read(puzzle.text)
    most = max(map(len, maze.touching.values()))
    border = {cell for cell, others in maze.touching.items() if len(others) < most}
    walks = (reference.paths_from(cell, maze.doors) for cell in border)
    assert {maze.start, *maze.goals} <= border
    assert len(reference.route(maze)) == max(len(paths[end]) for paths in walks for end in border)
    assert pw.rate(puzzle).level == level
    assert_misleads(maze, level)


def test_other_ends():
    maze = reference.read(pw.new("maze", size=11, ends="centre").text)
    assert (maze.start, maze.goals) == ((5, 0), [(5, 5)])
    maze = reference.read(pw.new("maze", grid="round").text)
    assert (maze.start, maze.goals) == ((0, -6.5), [(0, 0)])
    maze = reference.read(pw.new("maze", grid="round", ends="corners").text)
    assert max(maze.start) < -4 < 4 < min(maze.goals[0])


def test_a_round_maze_takes_the_shorter_side_and_says_so():
    outcome = command("new", "maze", "--grid", "round", "--size", "20x12")
    assert outcome.lines[0].startswith("maze:12x12:round:")
    assert "12x12" in outcome.err


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("space", [(180, 215), (170, 60), (45, 45)])
def test_a_size_for_a_space_on_paper_has_its_shape_and_every_level(grid, space):
    kind = get_kind("maze")
    for level in LEVELS:
        request = make_request(kind, None, level, None, {"grid": grid})
        size = kind.size_for_space(request, *space, lettering=2.5)
        scene = pw.new("maze", size=size, grid=grid, level=level, seed=1).scene()
        aspect = 1 if grid == "round" else space[0] / space[1]
        assert scene.width / scene.height == pytest.approx(aspect, rel=0.3)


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
@pytest.mark.parametrize("grid", GRIDS)
def test_the_largest_maze_is_made_solved_and_checked(grid):
    puzzle = pw.parse(pw.new("maze", size=500, grid=grid, seed=1).text)
    assert pw.rate(puzzle).level == "medium"
    assert pw.check(puzzle, pw.solve(puzzle).moves).status == "solved"
