import io
from statistics import mean

import pytest
from PIL import Image

import puzzlewright as pw
from puzzlewright.core.budget import Budget
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import LEVELS, Size
from puzzlewright.kinds.sliding.generate import shuffled
from puzzlewright.kinds.sliding.rate import floors, measure
from puzzlewright.kinds.sliding.rules import Board
from puzzlewright.library.converting import convert
from puzzlewright.media.photo import decode_photo


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("size", ["2x2", "3x2", "2x6", "4x3", "6x3", "6x6"])
def test_a_shuffle_has_its_level_and_is_not_solved(size, level):
    puzzle = pw.new("sliding", size=size, level=level, seed=2)
    assert (pw.rate(puzzle).level, pw.check(puzzle).status) == (level, "unsolved")


@pytest.mark.parametrize(
    "size", [Size(2, 3), Size(2, 5), Size(2, 6), Size(3, 4), Size(5, 5)], ids=str
)
def test_expert_starts_at_the_mean_of_thorough_shuffles(size):
    boards = (Board(size, shuffled(size, Rng(seed))) for seed in range(300))
    measured = mean(measure(board, Budget()) for board in boards)
    assert floors(size)[-1] == pytest.approx(measured, abs=1.5)


def test_each_tile_carries_its_part_of_the_photo():
    colours = [(255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)]
    picture = Image.new("RGB", (400, 200), "yellow")  # Its sides are cropped away.
    for home, colour in enumerate(colours):
        left, top = 100 + home % 2 * 100, home // 2 * 100
        picture.paste(colour, (left, top, left + 100, top + 100))
    picture.save(encoded := io.BytesIO(), "PNG")
    plain = pw.parse("sliding:2x2:3,1,2,0")
    puzzle = pw.Puzzle(plain.kind, plain.board, photo=decode_photo(encoded.getvalue()))
    drawn = Image.open(io.BytesIO(convert([puzzle], "png")))
    for cell, colour in enumerate([colours[2], colours[0], colours[1], (255, 255, 255)]):
        seen = drawn.getpixel((350 + cell % 2 * 550, 350 + cell // 2 * 550))
        assert seen == pytest.approx(colour, abs=12)


@pytest.mark.parametrize(
    "typed", ["3x2:1,2,3,4,0,5", "1 2 3\n4 _ 5", "1;2;\uff13\n4;;5", "1 2 3\n4 6 5"]
)
def test_boards_are_read_as_people_type_them(tmp_path, typed):
    (tmp_path / "file").write_text(typed, encoding="utf-8")
    assert pw.load(tmp_path / "file")[0].text == "sliding:3x2:1,2,3,4,0,5"
