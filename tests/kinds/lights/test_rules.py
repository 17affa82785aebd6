import pytest

import puzzlewright as pw
from puzzlewright.library.converting import convert
from puzzlewright.media.sketch import plain
from tests.support.tools import DATA, command, needs_data

FLIP_2X2 = "2x2:edb7,8"


def read(tmp_path, content, kind=None):
    (tmp_path / "file").write_text(content, encoding="utf-8")
    return [puzzle.text for puzzle in pw.load(tmp_path / "file", kind)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("lights:3x3:0000", "9 cells, but this has 4"),
        ("lights:3x2:000020", "Cell 1,1 is '2'"),
        ("lights:2x2:0_01", "Cell 1,0"),
        ("lights:2x2:0000:blue", "lit or dark"),
        ("lights:2x2:0000:dark:dark", "not 3 fields"),
        ("lights:51x1:" + "0" * 51, "1x1 to 50x50"),
        ("lights:0x0:", "1x1 to 50x50"),
    ],
)
def test_a_bad_text_names_its_fault(text, cause):
    with pytest.raises(pw.InvalidInput, match=cause):
        pw.parse(text)


def test_the_usual_goal_is_left_out():
    assert pw.parse("lights:2x2:01 10:LIT").text == "lights:2x2:0110"


def test_all_dark_can_be_the_goal():
    assert pw.check("lights:3x3:010111010:dark", ["press@1,1"]).status == "solved"
    assert pw.check("lights:3x3:010111010", ["press@1,1"]).status == "unsolved"
    [text] = command("new", "lights", "--dark", "--seed", 1).lines
    assert text.endswith(":dark")
    assert pw.check(text, pw.solve(text).moves).status == "solved"
    assert "Goal: all dark" in command("show", text).out
    assert "Goal: all dark" in command("convert", text, "--to", "svg").out


@pytest.mark.parametrize("move", ["fill@0,0", "press@3,0", "press@0,-1"])
def test_only_a_light_on_the_board_can_be_pressed(move):
    assert pw.check("lights:3x3:000010000", [move]).status == "illegal"


def test_the_answer_marks_the_presses_on_the_starting_board():
    puzzle = pw.parse("lights:3x3:101000101")
    answer = puzzle.kind.sketch_answer(puzzle.board, ["press@0,0", "press@1,1", "press@0,0"])
    assert plain(answer).splitlines() == [" O  .  O", " . [.] .", " O  .  O"]


def test_twins_are_the_eight_positions_of_the_board():
    puzzle = pw.parse("lights:3x2:100000")
    twins = {pw.Puzzle(puzzle.kind, twin).text for twin in puzzle.kind.twins(puzzle.board)}
    wide = {f"lights:3x2:{cells}" for cells in ("100000", "001000", "000100", "000001")}
    tall = {f"lights:2x3:{cells}" for cells in ("100000", "010000", "000010", "000001")}
    assert twins == wide | tall


def test_a_set_bit_of_a_flip_id_is_dark(tmp_path):
    assert read(tmp_path, FLIP_2X2) == ["lights:2x2:0111"]
    assert read(tmp_path, "2X2c:EDB7, 8") == ["lights:2x2:0111"]


@needs_data
def test_real_flip_ids_are_solved_and_written_back_or_refused_by_name(tmp_path):
    lines = (DATA / "tatham-flip.txt").read_text(encoding="utf-8").split()
    for line in lines[:-2]:
        [text] = read(tmp_path, line)
        assert pw.solve(text).status == "solved"
        assert convert([pw.parse(text)], "flip").decode().strip() == line
    for line in lines[-2:]:
        with pytest.raises(pw.InvalidInput, match="random matrix"):
            read(tmp_path, line)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("2x2:edb3,8", "random matrix: cell 1,1"),
        ("2x2:edb,8", "matrix of a 2x2 Flip ID: It needs 4 hex digits, but has 3"),
        ("2x2:edb7,80", "grid of a 2x2 Flip ID: It needs 1 hex digit, but has 2"),
        ("900x900:edb7,8", "1x1 to 50x50"),
    ],
)
def test_a_bad_flip_id_names_its_fault(line, cause, tmp_path):
    with pytest.raises(pw.InvalidInput, match=cause):
        read(tmp_path, line)


@pytest.mark.parametrize("line", ["2x2:1,2,3,0", "2x2:1,2", "2x2:1/1/1/1", "2x2:1/1/1/1,ab"])
def test_other_game_ids_are_left_alone(line):
    assert pw.parse("lights:1x1:0").kind.read_line(line) is None


@pytest.mark.parametrize("text", ["lights:1x1:0", "lights:1x2:01", "lights:50x50:" + "01" * 1250])
def test_flip_ids_of_the_extreme_sizes_read_back(text, tmp_path):
    assert read(tmp_path, convert([pw.parse(text)], "flip").decode()) == [text]


@pytest.mark.parametrize("typed", ["Tea\n011\n100", "0;1;1\n1;0;0", "0.0,1.0,1.0\n1.0,0.0,0.0"])
def test_a_typed_grid(typed, tmp_path):
    assert read(tmp_path, typed, "lights") == ["lights:3x2:011100"]


@pytest.mark.parametrize(
    ("text", "format_name"),
    [
        ("lights:2x2:0110:dark", "flip"),
        ("lights:3x1:010", "grid"),
    ],
)
def test_a_format_refuses_what_it_would_lose(text, format_name):
    with pytest.raises(pw.InvalidInput, match="`to=text`"):
        convert([pw.parse(text)], format_name)
