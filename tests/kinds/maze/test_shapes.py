import hashlib

import pytest
from PIL import Image, ImageDraw

import puzzlewright as pw
from puzzlewright.kinds import get_kind
from puzzlewright.library.levels import shipped_levels
from tests.kinds.maze import reference
from tests.kinds.maze.fairness import GRIDS, assert_misleads
from tests.support.tools import command


def mask_of(puzzle):
    digits, width = puzzle.text.split(":")[3], puzzle.size.width
    marks = "".join("." if digit == "x" else "#" for digit in digits)
    return [marks[at : at + width] for at in range(0, len(marks), width)]


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("outline", [{"shape": "cat"}, {"shape": "circle"}, {"word": "Zoë"}])
def test_an_outline_is_one_piece_of_its_level_that_misleads(grid, outline):
    puzzle = pw.new("maze", grid=grid, seed=1, **outline)
    maze = reference.read(puzzle.text)
    assert len(reference.paths_from(maze.start, maze.doors)) == len(maze.doors)
    assert pw.parse(puzzle.text).board == puzzle.board
    assert pw.rate(puzzle.text).level == "medium"
    assert_misleads(maze, "medium")


def test_a_picture_brings_its_credit_and_a_word_is_the_title():
    assert pw.new("maze", shape="Heart").credits.licence
    assert pw.new("maze", word="Mia").credits.title == "Mia"


def test_a_typed_mask_is_kept_cell_for_cell_if_it_has_room(tmp_path):
    rows = ["############"] * 4 + ["####....####"] * 3 + ["############"] * 4
    (tmp_path / "mask.txt").write_text("\n".join(rows))
    for shape in ("/".join(rows), str(tmp_path / "mask.txt")):
        assert mask_of(pw.new("maze", shape=shape, seed=1)) == rows


def test_a_small_mask_is_enlarged_and_a_size_is_kept():
    assert pw.new("maze", shape="#./##", seed=1).size.width > 10
    rows = mask_of(pw.new("maze", shape="#./##", size="14x10", seed=1))
    assert rows == ["..#####......."] * 5 + ["..##########.."] * 5


def test_islands_are_joined_or_dropped_and_the_maker_is_told():
    rows = ["########..########..."] * 7 + ["########..########..#"]
    outcome = command("new", "maze", "--shape", "/".join(rows), "--size", "21x8", "--seed", 1)
    assert "1 island of the outline is joined" in outcome.err
    assert "1 island of the outline is dropped" in outcome.err
    assert mask_of(pw.parse(outcome.lines[0]))[-1] == "##################..."


def test_a_word_is_walked_from_its_first_letter_to_its_last():
    puzzle = pw.new("maze", word="Hi there", seed=1)
    maze = reference.read(puzzle.text)
    assert maze.start[1] == 0
    assert maze.goals[0][0] > 0.9 * puzzle.size.width


def test_a_long_name_has_fewer_cells_to_a_letter():
    short, long = (pw.new("maze", word=name, seed=1) for name in ("Eli", "Elizabeth"))
    assert (short.size.height, long.size.height) == (15, 10)
    assert_misleads(reference.read(long.text), "medium")


def test_words_end_on_their_last_line_however_short():
    puzzle = pw.new("maze", word="Happy birthday Jo", level="easy", seed=1)
    assert reference.read(puzzle.text).goals[0][1] > 0.7 * puzzle.size.height


@pytest.mark.parametrize(
    ("mode", "background", "paint"),
    [
        ("RGB", "white", {"fill": "black"}),
        ("RGB", "navy", {"fill": "yellow"}),
        ("RGB", "white", {"outline": "black", "width": 4}),
        ("RGBA", (0, 0, 0, 0), {"fill": "white"}),
    ],
)
def test_an_image_gives_its_silhouette(mode, background, paint, tmp_path):
    image = Image.new(mode, (300, 240), background)
    corners = [(50, 20), (150, 20), (150, 120), (250, 120), (250, 220), (50, 220)]
    ImageDraw.Draw(image).polygon(corners, **paint)
    image.save(tmp_path / "ell.png")
    rows = mask_of(pw.new("maze", image=tmp_path / "ell.png", size=12, seed=1))
    assert rows == ["######......"] * 6 + ["############"] * 6


def test_a_blank_image_is_refused(tmp_path):
    Image.new("RGB", (50, 50), "white").save(tmp_path / "blank.png")
    with pytest.raises(pw.InvalidInput, match="no silhouette"):
        pw.new("maze", image=tmp_path / "blank.png")


@pytest.mark.parametrize(
    ("flags", "status", "cause"),
    [
        (["--shape", "haert"], 2, "Did you mean 'heart'"),
        (["--shape", "##/#"], 2, "Row 2 of the mask"),
        (["--shape", "cat", "--word", "Tom"], 2, "one outline"),
        (["--word", "猫"], 2, "the typeface lacks"),
        (["--word", "x" * 41], 2, "1 to 40 letters"),
        (["--word", "Maximilian", "--size", "8x8"], 2, "too small for this outline"),
    ],
)
def test_a_bad_outline_says_why(flags, status, cause):
    outcome = command("new", "maze", *flags)
    assert (outcome.status, cause in outcome.err) == (status, True), outcome.err


def test_levels_made_from_recipes_keep_the_texts_that_saves_know_them_by():
    texts = "\n".join(level.puzzle.text for level in shipped_levels(get_kind("maze")))
    assert hashlib.sha256(texts.encode()).hexdigest()[:16] == "b4827663e15712ec"
