import pytest

import puzzlewright as pw
from puzzlewright.library.converting import convert

BOARD = "blocks:4x4:ooBoAABooooooxoo"


def read(tmp_path, typed):
    (tmp_path / "file").write_text(typed, encoding="utf-8")
    return pw.load(tmp_path / "file")[0].text


@pytest.mark.parametrize(
    "typed",
    [
        "02 ooBoAABooooooxoo 5",
        "..B.AAB......x..",
        "OOBOAABOOOOOOXOO",
        "..b.\naab.\n....\n.#..",
        "..b.\nAab.\n....\n.x..",
        "Morning\n,,B,.\nA,A,B,\n,,,\n,x,,",
    ],
)
def test_boards_are_read_as_people_type_them(tmp_path, typed):
    assert read(tmp_path, typed) == BOARD


def test_capital_o_and_x_stay_blocks_where_they_are_blocks(tmp_path):
    assert read(tmp_path, "..O.AAO.XX......") == "blocks:4x4:ooOoAAOoXXoooooo"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("ooBoAABooooooooooooo", "not square"), ("OOBOAABOXXOOOOOO", "block or walls")],
)
def test_doubtful_lines_are_refused(tmp_path, typed, cause):
    with pytest.raises(pw.InvalidInput, match=cause):
        read(tmp_path, typed)


def test_a_rush_hour_line_holds_only_a_square_board():
    with pytest.raises(pw.InvalidInput, match="square board, not 5x4"):
        convert([pw.parse("blocks:5x4:AAoooooooooooooooooo")], "rush")


def test_walls_are_drawn():
    walled, bare = pw.parse(BOARD), pw.parse(BOARD.replace("oxo", "ooo"))
    assert len(walled.scene().shapes) > len(bare.scene().shapes)
    assert walled.kind.sketch(walled.board, walled.board.start)[3][1].text == "###"
