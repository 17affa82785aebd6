import pytest

import puzzlewright as pw
from puzzlewright.kinds.nonogram import KIND
from puzzlewright.media.scene import Text
from puzzlewright.media.sketch import plain

SMALL = "nonogram:3x2:2/1,1:2/1/1"
ANSWER = ["fill@0,0", "fill@1,0", "fill@0,1", "fill@2,1"]
COLOUR = "nonogram:3x2:1a,2b/0:1a/1b/1b:a=000000,b=cc0000"


def test_one_puzzle_has_one_text():
    assert pw.parse("nonogram:3x2:1A,2B/:1a/1b/1b:B=#CC0000,a=000000").text == COLOUR
    assert pw.parse("nonogram: 3x2: 2 / 1 1 : 2/1/1").text == SMALL


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("3x2:2/1,1", "not 1 field"),
        ("3x2:2:2/1/1", "2 row clues, not 1"),
        ("3x2:2/1,1:2/1", "3 column clues, not 2"),
        ("3x2:2/1,0:2/1/1", "row 2: '0'"),
        ("3x2:2/1,1:2/-1/1", "column 2: '-1'"),
        ("1x1:1b:1b", "colour of '1b' is not listed"),
        ("1x1:1:1:a=000000", "needs a colour's letter"),
        ("1x1:1a:1a:a=black", "not a colour"),
        ("1x1:1a:1a:a=000000,a=111111", "listed twice"),
        ("1001x1:1:1", "1000x1000"),
        (f"1x1:{'1,' * 2000}1:1", "over 1,000 runs"),
    ],
)
def test_an_invalid_text_names_its_cause(fields, cause):
    with pytest.raises(pw.InvalidInput, match=cause):
        pw.parse(f"nonogram:{fields}")


def test_crosses_do_not_matter_and_any_mark_replaces_any_other():
    assert pw.check(SMALL, ANSWER).status == "solved"
    assert pw.check(SMALL, ["cross@0,0", *ANSWER, "fill@2,0", "cross@2,0"]).status == "solved"
    assert pw.check(SMALL, [*ANSWER, "clear@0,0"]).status == "unsolved"
    assert pw.check(SMALL, [*ANSWER, "fill@2,0"]).status == "unsolved"


def test_runs_of_different_colours_may_touch():
    assert pw.check(COLOUR, "a@0,0 b@1,0 b@2,0").status == "solved"
    assert pw.check(COLOUR, "b@0,0 b@1,0 b@2,0").status == "unsolved"


@pytest.mark.parametrize(
    ("text", "move"),
    [(SMALL, "a@0,0"), (SMALL, "fill@3,0"), (COLOUR, "fill@0,0"), (COLOUR, "c@0,0")],
)
def test_an_illegal_move_is_named_by_its_index(text, move):
    verdict = pw.check(text, ["cross@0,0", move])
    assert (verdict.status, verdict.index) == ("illegal", 1)


def test_twins_are_the_eight_turns_and_mirrors():
    board = pw.parse(SMALL).board
    twins = set(KIND.twins(board))
    assert len(twins) == 8
    assert {board, pw.parse("nonogram:3x2:2/1,1:1/1/2").board} <= twins


def test_changing_a_mark_takes_it_back():
    board = pw.parse(SMALL).board
    state = KIND.replay(board, ["fill@2,1"])
    assert KIND.touch(board, state, "clear@2,1") == (((2, 1),), None, True)
    assert not KIND.touch(board, state, "fill@0,0").takes_back


def test_the_terminal_shows_clues_and_marks():
    board = pw.parse(SMALL).board
    drawn = plain(KIND.sketch(board, KIND.replay(board, ["fill@0,0", "cross@2,0"])))
    assert drawn.split("\n") == ["     2 1 1", "  2 ## . x", "1 1  . . ."]


def test_colours_are_lettered_so_that_they_read_in_black_and_white():
    board = pw.parse(COLOUR).board
    state = KIND.replay(board, ["b@1,0", "cross@0,1"])
    words = {shape.text for shape in KIND.draw(board, state).shapes if isinstance(shape, Text)}
    assert words == {"1a", "2b", "1b", "0", "b", "×"}
    assert "bbb" in plain(KIND.sketch(board, state))
