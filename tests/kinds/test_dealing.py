"""Edition 2 of the dailies has no repeat in a year, and no shipped level."""

import datetime
import importlib

import pytest

import puzzlewright as pw
from puzzlewright.core.dealing import hand_on
from puzzlewright.core.values import LEVELS
from puzzlewright.kinds import get_kind
from puzzlewright.library.levels import shipped_levels

SIZES = {
    "blocks": "6x6",
    "hanoi": "3x4 3x5 3x6 3x7 4x4 4x6 4x7 4x9",
    "lights": "5x5 6x5 6x6 7x7",
    "sliding": "3x3 4x4",
}
DEALT = list(SIZES)
FIRST = datetime.date(2027, 7, 1)
A_YEAR = [FIRST + datetime.timedelta(n) for n in range(366)]


def dailies_of(name):
    return importlib.import_module(f"puzzlewright.kinds.{name}.dailies")


def with_twins(puzzle):
    return [puzzle.board, *puzzle.kind.twins(puzzle.board)]


@pytest.mark.parametrize("name", DEALT)
def test_a_year_meets_no_hand_twice_and_none_that_is_withheld(name):
    withheld = dailies_of(name).WITHHELD
    assert len({hand_on(day, withheld, name) for day in A_YEAR} - set(withheld)) == 366


@pytest.mark.parametrize("name", DEALT)
def test_shipped_levels_lie_in_withheld_hands(name):
    """A new level of a daily's size must be chosen from those hands."""
    dailies = dailies_of(name)
    for level in shipped_levels(get_kind(name)):
        if str(level.puzzle.size) in SIZES[name].split():
            assert dailies.hand_holding(level.puzzle.board) in dailies.WITHHELD, level.puzzle


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", DEALT)
def test_a_daily_is_of_its_level_and_from_its_days_hand(name, level):
    dailies, puzzle = dailies_of(name), pw.daily(name, FIRST, level=level, edition=2)
    assert pw.rate(puzzle).level == level
    assert str(puzzle.size) in SIZES[name].split()
    boards = [puzzle.board] if name == "blocks" else with_twins(puzzle)
    hands = set(map(dailies.hand_holding, boards))
    assert hands == {hand_on(FIRST, dailies.WITHHELD, name, level, "")}


@pytest.mark.full
def test_a_year_of_the_scarcest_has_no_repeat_even_with_its_pegs_reordered():
    seen = {level.puzzle.board for level in shipped_levels(get_kind("hanoi"))}
    for day in A_YEAR:
        puzzle = pw.daily("hanoi", day, level="easy", edition=2)
        assert seen.isdisjoint(with_twins(puzzle))
        seen.add(puzzle.board)


def test_themed_squares_differ_from_year_to_year_and_from_shipped_levels():
    shipped = {level.puzzle.board.sides for level in shipped_levels(get_kind("squares"))}
    assert shipped <= dailies_of("squares").SHIPPED_RACKS
    stars = [pw.daily("squares", f"{year}-01-01", edition=2).board for year in range(2027, 2031)]
    assert len({star.tray for star in stars if star.sides not in shipped}) == 4
    assert all(star.tray.area < 0.7 * star.tray.size.area for star in stars)
