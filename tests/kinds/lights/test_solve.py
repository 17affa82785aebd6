import itertools
import re

import pytest

import puzzlewright as pw
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import LEVELS
from puzzlewright.media.sketch import plain
from tests.kinds.lights import reference

SOLUTIONS = [1, 1, 1, 16, 4, 1, 1, 1, 256, 1, 64, 1, 1, 16, 1, 256, 4, 1, 65536, 1]
FEWEST = [1, 4, 5, 4, 15, 28, 33, 40, 25, 44, 55, 72, 105, 56, 117, 104, 147, 188, 141, 224]


def all_dark(width, height):
    return f"lights:{width}x{height}:{'0' * width * height}"


def test_the_published_figures_for_all_dark_squares():
    found = [pw.solve(all_dark(side, side), count=True) for side in range(1, 21)]
    assert [solution.solutions for solution in found] == SOLUTIONS
    assert [len(solution.moves) for solution in found] == FEWEST
    assert all(solution.optimal for solution in found)


@pytest.mark.parametrize("size", [(1, 1), (2, 1), (1, 5), (3, 2), (2, 3), (3, 3), (5, 2)])
def test_every_small_board_against_brute_force(size):
    lengths = reference.solution_lengths(*size)
    for dark in reference.subsets(*size):
        text = reference.text(*size, set(dark))
        found = pw.solve(text, count=True)
        assert found.solutions == len(lengths.get(text, []))
        if text in lengths:
            assert len(found.moves) == min(lengths[text])
            assert pw.check(text, found.moves).status == "solved"
        else:
            assert found.status == "unsolvable"


def test_the_reason_for_no_solution_is_a_proof():
    reason = pw.solve(reference.text(5, 5, {(0, 0)})).reason
    named = {(int(x), int(y)) for x, y in re.findall(r"(\d),(\d)", reason)}
    assert (0, 0) in named
    for cell in itertools.product(range(5), repeat=2):
        assert len(reference.flipped_by(5, 5, [cell]) & named) % 2 == 0
    assert "more are dark" in pw.solve(reference.text(9, 9, {(0, 0)})).reason


def test_a_count_stops_at_its_limit_and_shows_a_quiet_pattern():
    found = pw.solve(all_dark(4, 4), limit=3)
    assert (found.solutions, found.unique) == (3, False)
    assert "changes nothing" in plain(found.evidence)


def test_a_vast_null_space_is_counted_exactly_and_claims_no_optimum():
    found = pw.solve(all_dark(39, 39), count=True)
    assert (found.solutions, found.optimal) == (2**32, False)
    assert pw.check(all_dark(39, 39), found.moves).status == "solved"
    assert pw.rate(all_dark(39, 39)).par is None


def test_a_short_solution_is_proved_even_in_a_vast_null_space():
    cells = list(itertools.product(range(39), repeat=2))
    Rng(1).shuffle(cells)
    presses = {*cells[:30], *((x, 0) for x in range(0, 39, 3))}
    found = pw.solve(reference.text(39, 39, reference.flipped_by(39, 39, presses)))
    assert set(found.moves) == {f"press@{x},{y}" for x, y in presses}
    assert found.optimal


def test_each_hint_shortens_a_solution_that_is_not_optimal():
    puzzle, moves, lengths = pw.parse(all_dark(27, 35)), [], []
    for _ in range(6):
        hint = pw.hint(puzzle, moves)
        moves.append(hint.move)
        lengths.append(int(re.search(r"This way takes (\d+)", hint.reason)[1]))
    assert lengths == sorted(set(lengths), reverse=True)


def test_a_hint_below_the_top_row_names_the_light_it_mends():
    hint = pw.hint("lights:3x3:101000101")
    assert hint.move == "press@1,1"
    assert "mends the light above it" in hint.reason


def test_a_long_search_stops_at_its_time_limit():
    assert pw.solve(all_dark(23, 47), timeout=1e-6).status == "timeout"


@pytest.mark.parametrize("size", ["2x2", "3x3", "4x4", "2x9", "9x9", "19x19", "50x50"])
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_at_many_sizes(size, level):
    assert pw.rate(pw.new("lights", size=size, level=level, seed=1)).level == level


def test_a_level_that_does_not_fit_is_given_up():
    with pytest.raises(pw.GaveUp, match="No expert 3x2"):
        pw.new("lights", size="3x2", level="expert")


def test_the_dailies_never_change():
    assert pw.daily("lights", "2027-01-01").text == "lights:5x5:1111011000100110111000111"
