import pytest

import puzzlewright as pw
from tests.support.kinds import made
from tests.support.tools import DATA, command, needs_data

SMALL = "blocks:4x4:ooBoAABooooooooo"


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ("ooBoAAoooooooooo", "one cell"),
        ("oBBoAABooooooooo", "bent"),
        ("oooBAAooooooBooo", "bent or in pieces"),
        ("oooBBoooAAoooooo", "bent or in pieces"),
        ("AoooAooooooooooo", "upright"),
        ("BBoooooooooooooo", "no block A"),
        ("AAoo", "16 cells"),
        ("AAo?oooooooooooo", "Cell 3,0"),
    ],
)
def test_invalid_boards_name_the_cause(cells, cause):
    with pytest.raises(pw.InvalidInput, match=cause):
        pw.parse(f"blocks:4x4:{cells}")


@pytest.mark.parametrize(
    ("move", "cause"),
    [("A+1", "block B"), ("A-1", "the edge"), ("Z+1", "no block Z"), ("B+3", "the edge")],
)
def test_illegal_moves_name_the_cause(move, cause):
    assert cause in pw.check(SMALL, [move]).reason


def test_a_slide_never_jumps_a_wall():
    assert "a wall" in pw.check("blocks:5x4:AAxooooooooooooooooo", ["A+3"]).reason


@pytest.mark.parametrize("cells", ["ooooAAxooooooooo", "ooooAABBoooooooo", "ooBoAABoooBoooBo"])
def test_unsolvable_is_not_invalid(cells):
    assert pw.solve(f"blocks:4x4:{cells}").status == "unsolvable"


def test_rate_gives_both_pars():
    rating = pw.rate(SMALL)
    assert (rating.par, rating.figures) == (2, {"steps": 4, "states": 5})


@pytest.mark.parametrize(
    ("level", "pars"),
    [("easy", (4, 9)), ("medium", (10, 17)), ("hard", (18, 27)), ("expert", (28, 99))],
)
def test_levels_on_six_by_six(level, pars):
    assert pars[0] <= pw.rate(made("blocks", level)).par <= pars[1]


@needs_data
def test_published_moves_and_states():
    published = [line.split() for line in (DATA / "rush.txt").read_text().splitlines()]
    solved = command("solve", DATA / "rush.txt", "--json", "--jobs", 1).objects
    rated = command("rate", DATA / "rush.txt", "--json", "--jobs", 1).objects
    assert len(published) == 408
    for (moves, board, states), solution, rating in zip(published, solved, rated, strict=True):
        assert solution["puzzle"] == f"blocks:6x6:{board}"
        assert (len(solution["moves"]), rating["states"]) == (int(moves), int(states))
        assert pw.check(solution["puzzle"], solution["moves"]).status == "solved"
