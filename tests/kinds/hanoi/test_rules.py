import pytest

import puzzlewright as pw
from puzzlewright.media.sketch import plain
from tests.kinds.hanoi import reference
from tests.support.tools import command


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hanoi:5x2:AA", "3 or 4 pegs, not 5"),
        ("hanoi:3x0:", "1 to 20 discs, not 0"),
        (f"hanoi:3x21:{'A' * 21}", "1 to 20 discs, not 21"),
        (f"hanoi:4x11:{'A' * 11}", "1 to 10 discs, not 11"),
        ("hanoi:3x3:AA", "start: It has 2 letters"),
        ("hanoi:3x2:AA:C", "goal: It has 1 letter"),
        ("hanoi:3x2:AD", "Disc 2 is on 'D'"),
        ("hanoi:3x2:AA:ßA", "goal: Disc 1"),
        ("hanoi:3x2:AA:BB:CC", "not 3 fields"),
    ],
)
def test_a_bad_text_names_its_fault(text, cause):
    with pytest.raises(pw.InvalidInput, match=cause):
        pw.parse(text)


def test_one_puzzle_has_one_text():
    assert pw.parse("hanoi:3x2:ab:CC").text == "hanoi:3x2:AB"
    assert pw.parse("hanoi:4x2:AB:CC").text == "hanoi:4x2:AB:CC"


@pytest.mark.parametrize(
    ("moves", "index", "cause"),
    [
        ("BC", 0, "Peg B is empty"),
        ("AB AB", 1, "Disc 2 can't go on the smaller disc 1 of peg B"),
        ("AB AA", 1, "two different pegs"),
        ("AD", 0, "from A to C"),
    ],
)
def test_an_illegal_move_names_its_fault(moves, index, cause):
    verdict = pw.check("hanoi:3x3:AAA", moves)
    assert (verdict.status, verdict.index) == ("illegal", index)
    assert cause in verdict.reason


@pytest.mark.parametrize("pegs", [3, 4])
def test_legal_moves_agree_with_the_reference(pegs):
    for position in reference.distances("AAA", pegs):
        puzzle = pw.parse(f"hanoi:{pegs}x3:{position}")
        legal = puzzle.kind.moves(puzzle.board, puzzle.board.start)
        assert set(legal) == set(dict(reference.successors(position, pegs)))


def test_a_board_may_start_solved():
    assert pw.solve("hanoi:4x2:DD").moves == ()
    assert pw.rate("hanoi:4x2:DD").par == 0


def test_twins_swap_the_pegs():
    puzzle = pw.parse("hanoi:3x2:AA")
    twins = {pw.Puzzle(puzzle.kind, twin).text for twin in puzzle.kind.twins(puzzle.board)}
    assert len(twins) == 6
    assert "hanoi:3x2:CC:AA" in twins


@pytest.mark.parametrize("text", [f"hanoi:3x20:{'ABC' * 6}AA", f"hanoi:4x10:{'A' * 10}:{'B' * 10}"])
def test_the_largest_boards_fit_a_terminal_and_show_their_goal(text):
    puzzle = pw.parse(text)
    drawn = plain(puzzle.kind.sketch(puzzle.board, puzzle.board.start))
    assert max(map(len, drawn.splitlines())) <= 80
    assert "Goal:" in drawn


def test_pieces_to_cut_out_lie_apart_on_their_sheet():
    puzzle = pw.parse(f"hanoi:3x9:{'A' * 9}")
    sheet = puzzle.kind.draw_pieces(puzzle.board)
    discs = [shape for shape in sheet.shapes if hasattr(shape, "radius")]
    assert len(discs) == 9
    for index, one in enumerate(discs):
        assert one.x + one.radius < sheet.width
        assert one.y + one.radius < sheet.height
        for other in discs[:index]:
            assert abs(complex(one.x - other.x, one.y - other.y)) > one.radius + other.radius


def test_the_command_says_when_a_classic_tower_is_of_another_level():
    made = command("new", "hanoi", "--classic", "--size", "3x8")
    assert made.lines == ["hanoi:3x8:AAAAAAAA"]
    assert "is expert" in made.err
    assert not command("new", "hanoi").err
