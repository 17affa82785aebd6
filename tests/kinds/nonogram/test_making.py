"""Generating, rating and hints."""

import pytest

import puzzlewright as pw
from puzzlewright.core.values import LEVELS
from puzzlewright.kinds.nonogram import KIND
from puzzlewright.library.levels import shipped_levels
from tests.kinds.nonogram import reference
from tests.kinds.nonogram.boards import by_lines_alone
from tests.support.kinds import random_game
from tests.support.tools import command, in_full

SHIPPED = {level.puzzle.credits.title: level.puzzle for level in shipped_levels(KIND)}
TWO_WAYS = "nonogram:2x2:1/1:1/1"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("size", "colours"), [("4x4", 1), ("5x5", 1), ("14x4", 1), ("12x12", 1), ("7x7", 2)]
)
@pytest.mark.filterwarnings("ignore:.*too small for pictures")
def test_a_new_puzzle_has_one_solution_and_its_level(size, colours, level):
    puzzle = pw.new("nonogram", size=size, level=level, seed=3, colours=colours)
    assert (str(puzzle.size), pw.rate(puzzle).level) == (size, level)
    [picture] = reference.pictures(puzzle.board)
    assert len(set(picture)) == colours + 1
    assert by_lines_alone(puzzle) == (level != "expert")


@pytest.mark.parametrize("size", ["2x2", "3x3", "50x40", *in_full("70x20")])
@pytest.mark.filterwarnings("ignore:.*too small for pictures")
def test_the_default_level_is_made_at_any_size(size):
    assert pw.rate(pw.new("nonogram", size=size, seed=1)).level == "medium"


def test_what_cannot_be_made_is_refused():
    with pytest.raises(pw.GaveUp, match="No expert nonogram of size 2x2"):
        pw.new("nonogram", size=2, level="expert")
    with pytest.raises(pw.InvalidInput, match="100x100"):
        pw.new("nonogram", size=101)
    with pytest.raises(pw.InvalidInput, match="`colours`"):
        pw.new("nonogram", colours=9)


@pytest.mark.usefixtures("either_twin")
def test_a_daily_never_changes():
    assert command("daily", "nonogram", "--date", "2027-01-01").lines == [
        "nonogram:10x10:2,3/1,4/3/3/6,2/6,2/5,2/3,3/2,2/1,3,1:3,1/3/2,4/1,7/7/4,1/2/3,1/2,5/2,6"
    ]


def test_shipped_levels_are_titled_and_fair():
    assert "" not in SHIPPED
    assert all(pw.solve(puzzle, limit=2).unique for puzzle in SHIPPED.values())


@pytest.mark.parametrize(
    ("puzzle", "hardest"),
    [
        (SHIPPED["Heart"], "overlap"),
        (SHIPPED["Butterfly"], "line logic"),
        (SHIPPED["Whale"], "probing"),
        (SHIPPED["Tulip"], "probing"),
        (TWO_WAYS, "search"),
    ],
    ids=str,
)
def test_a_rating_names_the_techniques(puzzle, hardest):
    figures = pw.rate(puzzle).figures
    assert (figures["techniques"][-1], figures["unique"]) == (hardest, hardest != "search")


@pytest.mark.parametrize(
    ("text", "moves", "reason"),
    [
        ("nonogram:3x2:2/1,1:2/1/1", "", "the clue 1 1 takes up the whole of row 2"),
        ("nonogram:3x3:2/2/0:0/2/2", "", "every way to fit 2 into row 1 covers it"),
        ("nonogram:3x3:1/0/0:1/0/0", "", "row 2 needs no more ink"),
        ("nonogram:3x2:2/1,1:2/1/1", "fill@0,0 fill@2,0", "Clear row 1, column 3"),
        ("nonogram:3x2:2/1,1:2/1/1", "cross@0,1", "Clear row 2, column 1"),
        (TWO_WAYS, "", "a search"),
        (TWO_WAYS, "fill@0,0", "Cross out"),
        (TWO_WAYS, "fill@1,0", "Cross out"),
        (SHIPPED["Smile"].text, "", "any other way and carry on"),
    ],
)
def test_a_hint_gives_its_reasoning(text, moves, reason):
    assert reason in pw.hint(text, moves).reason


@pytest.mark.parametrize("title", ["Toadstool", "Tulip", "Whale"])
def test_hints_finish_colour_and_expert_puzzles_after_random_play(title):
    moves = random_game(SHIPPED[title], 10)
    while move := pw.hint(SHIPPED[title], moves).move:
        assert len(moves) < 300
        moves.append(move)
    assert pw.check(SHIPPED[title], moves).status == "solved"
