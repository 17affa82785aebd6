from string import ascii_letters, ascii_uppercase

import pytest

import puzzlewright as pw
from puzzlewright.kinds.tiles import draw, emblems
from puzzlewright.kinds.tiles.rules import Laid
from puzzlewright.media.scene import PAPER, Path
from puzzlewright.media.sketch import plain

SMALL = "tiles:2x2:ABCD,EFGb,cHAE,gDFh"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("tiles:1x2:ABCD,ABCD", "2x2 to 6x6"),
        ("tiles:7x2:ABCD", "2x2 to 6x6"),
        ("tiles:2x2:ABCD,EFGb,cHAE", "4 tiles, but this has 3"),
        ("tiles:2x2:ABCD,EFG,cHAE,gDFh", "Tile 1 is 'EFG'"),
        ("tiles:2x2:ABCD,EFGb,cHAE,gDFé", "Tile 3"),
        (f"{SMALL}:more", "one field"),
    ],
)
def test_a_bad_text_names_its_fault(text, cause):
    with pytest.raises(pw.InvalidInput, match=cause):
        pw.parse(text)


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("lift@0,0", "no tile on cell 0,0"),
        ("0r0@1,0 1r0@1,0", "Cell 1,0 already holds tile 0"),
        ("0r0@1,0 0r1@0,0", "Tile 0 is already on the board"),
        ("4r0@0,0", "no tile 4"),
        ("0r4@0,0", "a turn from 0 to 3"),
        ("0r0@2,0", "outside"),
    ],
)
def test_an_illegal_move_names_its_fault(moves, cause):
    verdict = pw.check(SMALL, moves)
    assert (verdict.status, verdict.index) == ("illegal", moves.count(" "))
    assert cause in verdict.reason


def test_a_turn_is_clockwise_and_a_mismatch_is_legal():
    assert pw.check(SMALL, "0r0@0,0 1r0@1,0 2r0@0,1 3r0@1,1").status == "solved"
    assert pw.check(SMALL, "0r1@1,0 1r1@1,1 2r1@0,0 3r1@0,1").status == "solved"
    assert pw.check(SMALL, "0r3@1,0 1r3@1,1 2r3@0,0 3r3@0,1").status == "unsolved"


def test_each_letter_has_its_own_outline():
    assert len({emblems.outline(letter) for letter in ascii_uppercase}) == 26
    for letter in ascii_letters:
        assert all(abs(x) < 0.25 and 0 <= y < 0.25 for x, y in emblems.outline(letter))


def test_a_tile_is_drawn_at_its_place_and_turn():
    shapes = draw.tile_shapes(pw.parse(SMALL).board, Laid(1, 1), 10, 20, 2)
    north, east, *_ = (shape for shape in shapes if isinstance(shape, Path))
    assert (north.paint.fill, north.paint.stroke) == (PAPER, emblems.colour("b"))
    assert east.paint.fill == emblems.colour("E")
    assert (north.start[1], east.start[0]) == (20, 12)


def test_the_terminal_shows_the_board_and_the_loose_tiles():
    puzzle = pw.parse(SMALL)
    drawn = plain(puzzle.kind.sketch(puzzle.board, puzzle.kind.replay(puzzle.board, ["0r1@1,0"])))
    assert drawn.splitlines()[1:4] == [
        "|        |    D   |",
        "|        |C   0  A|",
        "|        |    B   |",
    ]
    assert "|b   1  F|E   2  H|" in drawn
