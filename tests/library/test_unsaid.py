"""What outside formats leave unsaid, lists in a row, links, and tables of puzzles."""

import re

import pytest

import puzzlewright as pw
from puzzlewright.library.converting import convert
from tests.support.tools import command

BOXED = "AA...O\nP..Q.O\nPXXQ.O\nP..Q..\nB...CC\nB.RRR."
LETTERS = BOXED.replace("\n", "").replace(".", "o")
SMALL = "blocks:4x4:ooBoAABooooooooo"
EIGHT = "sliding:3x3:1,2,3,4,0,6,7,5,8"


@pytest.fixture
def file(tmp_path):
    def holding(content):
        (tmp_path / "file").write_text(content, encoding="utf-8")
        return tmp_path / "file"

    return holding


@pytest.mark.parametrize(
    "typed", [BOXED, BOXED.lower(), LETTERS, f"https://example.org/rush/#{LETTERS}/8"]
)
def test_the_boxed_games_red_car_is_x(file, typed):
    done = command("solve", file(typed), "--json")
    [found] = done.objects
    assert (found["puzzle"], len(found["moves"])) == (f"blocks:6x6:{LETTERS}:X", 8)
    assert "X is taken as the red block" in done.err


@pytest.mark.parametrize(
    ("typed", "flags", "text"),
    [
        ("..B.\nRRB.\n....\n....", [], "blocks:4x4:ooBoRRBooooooooo:R"),
        ("..A.\nXXA.\n....\n....", [], "blocks:4x4:ooAoXXAooooooooo:X"),
        ("OOBOXXBOOOOOOOOO", [], "blocks:4x4:ooBoXXBooooooooo:X"),
        ("..B.\nQQB.\n....\n....", ["--red", "q"], "blocks:4x4:ooBoQQBooooooooo:Q"),
        (BOXED, ["--red", "A"], f"blocks:6x6:{LETTERS}"),
        (f"blocks:6x6:{LETTERS}", [], f"blocks:6x6:{LETTERS}"),
        ("011\n100", ["--dark"], "lights:3x2:011100:dark"),
        ("-xx\nx--", ["--kind", "lights"], "lights:3x2:011100"),
        ("o x x\nx o o", ["--dark"], "lights:3x2:011100:dark"),
        ("1 2\n3 0", ["--goal", "gap-first"], "sliding:2x2:1,2,3,0:0,1,2,3"),
        ("1 2\n3 0", ["--goal", "3 1 / 2 _"], "sliding:2x2:1,2,3,0:3,1,2,0"),
        ("1 2\n3 0", ["--goal", "gap-last"], "sliding:2x2:1,2,3,0"),
    ],
)
def test_what_is_unsaid_is_guessed_or_given(file, typed, flags, text):
    assert command("convert", file(typed), *flags, "--to", "text").lines == [text]


@pytest.mark.parametrize(
    ("typed", "flags", "cause"),
    [
        ("..B.\nQQB.\n....\n....", [], "give its letter as --red"),
        (BOXED, ["--red", "P"], "stands upright"),
        (BOXED, ["--red", "red"], "one letter"),
        (BOXED, ["--dark"], "--dark is no option"),
        (f"blocks:6x6:{LETTERS}", ["--red", "X"], f"Write it as blocks:6x6:{LETTERS}:X"),
        ("1 2\n3 0", ["--goal", "spirel"], "Did you mean 'spiral'"),
        ("1 2\n3 0", ["--goal", "1,2,2,0"], "The goal: Tile 2 is repeated"),
        ("x-\n#.", ["--kind", "lights"], "Use 1 for a lit cell"),
        ("1 2 3 4 5 5 7 8 0", [], "Tile 5 is repeated"),
        ("https://example.org/fifteen.html#4x4%23123456", [], "random seed"),
        ("1,squares:5x4:3,2,2,1,1,1", [], "No puzzle text"),
        ("lights:2x2:0110,dark", [], "4 cells"),
    ],
)
def test_a_doubt_is_refused(file, typed, flags, cause):
    done = command("solve", file(typed), *flags)
    assert (done.status, done.out) == (2, "")
    assert cause in done.err


@pytest.mark.filterwarnings("ignore:.*red block")
@pytest.mark.parametrize(
    ("text", "format_name"),
    [
        *(
            (f"blocks:6x6:{LETTERS}{red}", name)
            for red in ("", ":X", ":R")
            for name in ("rush", "grid")
        ),
        ("sliding:2x3:1,2,3,4,5,0:0,1,2,3,4,5", "grid"),
        ("lights:2x2:0110:dark", "grid"),
    ],
)
def test_what_is_written_says_enough(file, text, format_name):
    puzzles = [pw.parse(f"{text} # One"), pw.parse(text)]
    again = pw.load(file(convert(puzzles, format_name).decode()))
    assert [puzzle.line for puzzle in again] == [puzzle.line for puzzle in puzzles]


@pytest.mark.parametrize(
    "typed",
    [
        "1 2 3 4 0 6 7 5 8",
        "123406758",
        "1, 2, 3, 4, _, 6, 7, 5, 8",
        "1 2 3 / 4 0 6 / 7 5 8",
        "123/406/758",
        "[[1,2,3],[4,0,6],[7,5,8]]",
        "(1, 2, 3, 4, 0, 6, 7, 5, 8)",
        "1 2 3\n4 0 6\n7 5 8",
        "1 2 3\n4   6\n7 5 8",
        " 1  2  3\n 4     6\n 7  5  8",
        "https://example.org/js/fifteen.html#3x3:1,2,3,4,0,6,7,5,8",
        "https://example.org/js/fifteen.html#3x3%3A1%2C2%2C3%2C4%2C0%2C6%2C7%2C5%2C8",
    ],
)
def test_tiles_as_courses_write_them(file, typed):
    assert command("convert", typed, file(typed), "--to", "text").lines == [EIGHT, EIGHT]


@pytest.mark.parametrize(
    ("typed", "titles"),
    [
        (f'id,Title,puzzle\n1,"One, two","{EIGHT}"\n2,,{SMALL}', ["One, two", ""]),
        (f"text\tname\tpar\n{EIGHT}\tOne\t2\n{SMALL}\tTwo\t2", ["One", "Two"]),
        (f"| puzzle | title |\n|---|---|\n| `{EIGHT}` | One |\n| {SMALL} | Two |", ["One", "Two"]),
        (f'1,"{EIGHT}",easy\n2,{SMALL},easy', ["", ""]),
    ],
)
def test_a_table_with_a_column_of_puzzles(file, typed, titles):
    puzzles = pw.load(file(typed))
    assert [puzzle.text for puzzle in puzzles] == [EIGHT, SMALL]
    assert [puzzle.credits.title for puzzle in puzzles] == titles


def test_a_column_after_a_tab_is_no_part_of_a_list(file):
    assert pw.load(file("squares:2x2:1,1,1,1\t4")) == [pw.parse("squares:2x2:1,1,1,1")]


def test_json_lines_read_back_with_their_credits(file):
    credited = f"{SMALL} # One | Ann | CC0"
    puzzles = pw.load(file(command("solve", credited, EIGHT, "--json").out))
    assert [puzzle.line for puzzle in puzzles] == [credited, EIGHT]


def test_a_gap_of_spaces_among_tiles_of_two_digits(file):
    [puzzle] = pw.load(file("    2  3  4\n 5 11  7  8\n 9 10  6 12\n13 14 15  1"))
    assert puzzle.text == "sliding:4x4:0,2,3,4,5,11,7,8,9,10,6,12,13,14,15,1"


def test_a_textbooks_second_grid_is_the_goal(file):
    typed = "Start state\n2 8 3\n1 6 4\n7   5\n\nGoal state:\n1 2 3\n8   4\n7 6 5"
    done = command("solve", file(typed), "--json")
    assert [len(found["moves"]) for found in done.objects] == [5]
    assert "taken as the goal" in done.err


@pytest.mark.parametrize(
    ("puzzle", "answer"),
    [
        (SMALL, "1. B+2\n2. A+2"),
        (SMALL, "- `B+2`\n- **A+2**"),
        (SMALL, "B+2 -> A+2"),
        (EIGHT, "1) 5\n2) 8"),
        (EIGHT, "5. 8."),
        ("sliding:2x2:0,1,3,2", "1. 2."),
    ],
)
def test_an_answer_may_be_a_list(puzzle, answer):
    assert pw.check(puzzle, answer).status == "solved"


def test_the_next_level_is_never_a_repeat(play):
    first, last = "sliding:2x2:1,2,0,3", "sliding:3x2:1,2,3,4,0,5"
    with pytest.warns(UserWarning, match="the same"):
        hand = play(pw.page([first, first, last]))
    hand.page.get_by_role("link", name="Play", exact=True).click()
    assert hand.hook("puzzle") == first
    hand.key("ArrowLeft")
    hand.press("Next level")
    hand.page.wait_for_selector(f'[data-puzzle="{last}"]')


def test_the_library_takes_the_same_options(file):
    assert pw.load(file("01\n10"), dark=True) == [pw.parse("lights:2x2:0110:dark")]
    with pytest.raises(pw.InvalidInput, match="`drak` is no option"):
        pw.load(file(SMALL), drak=True)


@pytest.mark.parametrize(
    ("puzzles", "flaw"),
    [
        ([SMALL, EIGHT, SMALL], "Puzzle 3 is the same as puzzle 1"),
        (["sliding:2x2:1,2,3,0 # Done"], "Puzzle 1 \\(Done\\) is already solved"),
        (["nonogram:2x2:1/1:1/1"], "more than one solution"),
    ],
)
@pytest.mark.parametrize("publish", [pw.page, pw.booklet])
def test_flaws_are_told_before_puzzles_are_handed_out(publish, puzzles, flaw):
    with pytest.warns(UserWarning) as heard:  # noqa: PT030
        publish(puzzles)
    assert sum(bool(re.search(flaw, str(warning.message))) for warning in heard) == 1
