import pytest

import puzzlewright as pw
from puzzlewright.media.scene import Text
from puzzlewright.media.sketch import plain

SMALL = "squares:5x4:3,2,2,1,1,1"
NOTCHED = "squares:3x3:2,1,1,1,1:xoooooooo"


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("squares:5x4:1,2,1,3,2,1", SMALL),
        (f"{SMALL}:{'o' * 20}", SMALL),
        ("squares:3x3:1,1,2,1,1:XOOOOOOOO", NOTCHED),
    ],
)
def test_one_puzzle_has_one_text(typed, text):
    assert pw.parse(typed).text == text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("squares:1001x5:1", "1000x1000"),
        ("squares:2x2:2,0", "number 2 is 0"),
        ("squares:2x2:2,-1", "number 2"),
        ("squares:2x2:", "Side number 1"),
        ("squares:2x2:2:ooo", "3 cells"),
        ("squares:2x2:2:ooqo", "Cell 0,1"),
        ("squares:2x2:2:xxxx", "no open cell"),
        ("squares:2x2:2:oooo:o", "3 fields"),
        ("squares:200x200:" + "1," * 10_000 + "1", "limit"),
    ],
    ids=lambda value: value[:24],
)
def test_a_text_that_describes_no_board_is_invalid(text, cause):
    with pytest.raises(pw.InvalidInput, match=cause):
        pw.parse(text)


@pytest.mark.parametrize(
    ("text", "moves", "cause"),
    [
        (SMALL, "4@0,0", "no 4 in the rack"),
        (SMALL, "3@0,0 3@0,0", "no 3 in the rack"),
        (SMALL, "3@3,0", "stick out"),
        (SMALL, "3@0,0 2@2,2", "overlap the 3 at 0,0"),
        (SMALL, "3@0,0 lift@3,0", "no piece to lift"),
        (SMALL, "drop@0,0", "not a move"),
        (NOTCHED, "2@0,0", "0,0, which is not part of the tray"),
    ],
)
def test_an_illegal_move_says_why(text, moves, cause):
    verdict = pw.check(text, moves)
    assert (verdict.status, verdict.index) == ("illegal", moves.count(" "))
    assert cause in verdict.reason


def test_a_piece_is_lifted_by_any_of_its_cells():
    moves = "2@1,0 lift@2,1 2@1,1 1@1,0 1@2,0 1@0,1 1@0,2"
    assert pw.check(NOTCHED, moves).status == "solved"


def test_solved_needs_every_piece_and_every_cell():
    assert pw.check("squares:2x2:2,1", "2@0,0").status == "unsolved"
    assert pw.check("squares:3x2:2", "2@0,0").status == "unsolved"


def test_the_twins_are_the_tray_in_every_orientation():
    puzzle = pw.parse("squares:3x2:1,1,1,1,1:xooooo")
    twins = {puzzle.board, *puzzle.kind.twins(puzzle.board)}
    assert len(twins) == 8


def test_the_sketch_shows_the_tray_the_pieces_and_the_rack():
    puzzle = pw.parse(NOTCHED)
    state = puzzle.kind.replay(puzzle.board, ["2@1,1", "1@1,0"])
    lines = plain(puzzle.kind.sketch(puzzle.board, state)).splitlines()
    assert lines == ["   [1] .", " . [ 2  ]", " . [____]", "Rack: 1 (x3)"]


def test_the_largest_tray_is_drawn_in_little_room():
    puzzle = pw.parse("squares:1000x1000:" + "500," * 3 + "250,250,250,250")
    moves = pw.solve(puzzle).moves
    assert len(puzzle.kind.sketch_answer(puzzle.board, moves)) < 40
    shapes = puzzle.kind.draw_answer(puzzle.board, moves).shapes
    assert sum(isinstance(shape, Text) for shape in shapes) == 7
    assert len(shapes) < 30
    assert repr(puzzle.board)
