import datetime
from itertools import product

import pytest

import puzzlewright as pw
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import LEVELS
from tests.kinds.hanoi import reference


def assert_shortest(start, goal, pegs, fewest):
    puzzle = pw.parse(f"hanoi:{pegs}x{len(start)}:{start}:{goal}")
    solution = pw.solve(puzzle)
    assert solution.optimal
    assert len(solution.moves) == pw.rate(puzzle).par == fewest, puzzle
    assert reference.replay(start, solution.moves, pegs) == goal


@pytest.mark.parametrize(("pegs", "discs"), [(3, 1), (3, 2), (3, 4), (4, 1), (4, 3)])
def test_every_pair_of_positions_agrees_with_breadth_first_search(pegs, discs):
    for goal in map("".join, product("ABCD"[:pegs], repeat=discs)):
        for start, fewest in reference.distances(goal, pegs).items():
            assert_shortest(start, goal, pegs, fewest)


@pytest.mark.parametrize(("pegs", "discs"), [(3, 8), (4, 6), (4, 7)])
def test_larger_positions_agree_with_breadth_first_search(pegs, discs):
    rng = Rng(pegs, discs)
    for _ in range(2):
        goal = "".join(rng.choice("ABCD"[:pegs]) for _ in range(discs))
        found = list(reference.distances(goal, pegs).items())
        for start, fewest in [found[-1], *(rng.choice(found) for _ in range(30))]:
            assert_shortest(start, goal, pegs, fewest)


def test_the_largest_disc_moves_twice_where_that_is_shorter():
    assert pw.solve("hanoi:3x3:BBA:AAB").moves == ("AC", "BC", "BA", "CA", "CB")
    assert "by way of that peg" in pw.hint("hanoi:3x3:BBA:AAB").reason
    assert pw.rate(f"hanoi:3x20:{'B' * 19}A:{'A' * 19}B").par == 2**19 + 1


def test_four_peg_towers_take_the_published_numbers_of_moves():
    pars = [len(pw.solve(f"hanoi:4x{discs}:{'A' * discs}").moves) for discs in range(1, 11)]
    assert pars == [1, 3, 5, 9, 13, 17, 25, 33, 41, 49]


def test_a_million_moves_are_found_and_checked():
    puzzle = f"hanoi:3x20:{'A' * 20}"
    moves = pw.solve(puzzle).moves
    assert len(moves) == 2**20 - 1
    assert pw.check(puzzle, moves).status == "solved"


def test_a_search_on_four_pegs_stops_at_the_time_limit():
    assert pw.solve("hanoi:4x5:AAAAA", timeout=0).status == "timeout"


def test_hints_say_why_and_how_far():
    assert pw.hint("hanoi:3x2:AA").reason == (
        "Move disc 1 from A to B: it helps to clear the way for disc 2, the largest out of place. "
        "3 moves to go."
    )
    assert "its way is clear. 2 moves" in pw.hint("hanoi:3x2:AA", "AB").reason


@pytest.mark.parametrize(
    ("size", "levels"),
    [("3x1", 1), ("3x3", 2), ("3x4", 2), ("3x5", 3), ("3x20", 4), ("4x3", 2), ("4x8", 4)],
)
def test_a_size_gives_every_level_that_it_can_hold(size, levels):
    for level in LEVELS[:levels]:
        puzzle = pw.new("hanoi", size=size, level=level, seed=3)
        assert (str(puzzle.size), pw.rate(puzzle).level) == (size, level)
    for level in LEVELS[levels:]:
        with pytest.raises(pw.GaveUp, match="Try more discs"):
            pw.new("hanoi", size=size, level=level)


def test_the_classic_tower_follows_the_level_unless_it_has_a_size():
    for discs, level in enumerate(LEVELS, 3):
        puzzle = pw.new("hanoi", level=level, classic=True)
        assert (puzzle.text, pw.rate(puzzle).level) == (f"hanoi:3x{discs}:{'A' * discs}", level)
    assert pw.new("hanoi", size="4x9", classic=True).text == "hanoi:4x9:AAAAAAAAA"


def test_dailies_are_pinned_and_seldom_repeat():
    first = datetime.date(2027, 1, 1)
    days = [pw.daily("hanoi", first + datetime.timedelta(day)).text for day in range(100)]
    assert days[0] == "hanoi:4x6:CCADBA:DABCAC"
    assert len(set(days)) == 100
