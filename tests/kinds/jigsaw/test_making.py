import io

import pytest
from PIL import Image

import puzzlewright as pw
from puzzlewright.core.values import LEVELS, Size
from puzzlewright.kinds.jigsaw.generate import grid_for
from puzzlewright.media.scene import Path
from puzzlewright.media.sketch import plain
from tests.support.tools import command

BLANK = "jigsaw:4x3:classic:970541141:v1:blank3"


@pytest.fixture
def photo(tmp_path):
    Image.new("RGB", (900, 600), "teal").save(tmp_path / "photo.png")
    return tmp_path / "photo.png"


@pytest.mark.parametrize("picture", [(4, 3), (2, 3), (1, 1), (16, 9), (6, 1)])
@pytest.mark.parametrize("pieces", [50, 97, 300, 1000, 5000])
def test_the_grid_is_near_the_count_with_near_square_pieces(pieces, picture):
    grid = grid_for(pieces, Size(*picture))
    assert grid.area == pytest.approx(pieces, rel=0.06)
    assert grid.area <= 5000
    assert 0.8 < (picture[0] / grid.width) / (picture[1] / grid.height) < 1.25


def test_the_text_holds_the_photos_shape_and_digest(photo):
    puzzle = pw.new("jigsaw", image=photo, size="4x4", seed=1, style="wavy")
    assert puzzle.text.endswith(f":v1:photo-{puzzle.photo.digest}-667")
    assert pw.new("jigsaw", image=photo, pieces=4).size == (2, 2)


def test_a_count_wins_over_the_level_and_says_so(photo):
    made = command("new", "jigsaw", "--pieces", 300)
    assert made.out.startswith("jigsaw:20x15:")
    assert "it rates expert" in made.err
    assert "cropped" in command("new", "jigsaw", "--image", photo, "--size", "20x2").err


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("option", ["blank", "rotate"])
def test_blank_and_rotating_jigsaws_have_their_level(level, option):
    assert pw.rate(pw.new("jigsaw", level=level, seed=3, **{option: True})).level == level


@pytest.mark.parametrize("level", ["easy", "medium"])
@pytest.mark.parametrize("pieces", [4, 9, 48, 120])
def test_blanks_come_in_every_size(level, pieces):
    assert pw.rate(pw.new("jigsaw", blank=True, pieces=pieces, level=level, seed=1)).level == level


@pytest.mark.parametrize(
    ("flags", "status", "reason"),
    [
        ("--pieces 3", 2, "from 4 to 5,000"),
        ("--pieces 5001", 2, "from 4 to 5,000"),
        ("--pieces 121 --blank", 2, "120 with --blank"),
        ("--size 0x9", 2, "from 4 to 5,000"),
        ("--size 4x4 --pieces 16", 2, "not both"),
        ("--blank --image PHOTO", 2, "no --image"),
        ("--blank --size 2x2 --level hard", 3, "No hard blank jigsaw of size 2x2"),
    ],
)
def test_what_cannot_be_made_is_refused(flags, status, reason, photo):
    made = command("new", "jigsaw", *(photo if flag == "PHOTO" else flag for flag in flags.split()))
    assert made.status == status
    assert reason in made.err


def test_a_text_takes_its_photo_later_and_warns_of_another(photo, tmp_path):
    text, page = pw.new("jigsaw", image=photo, seed=1).text, tmp_path / "page.html"
    Image.new("RGB", (300, 300), "red").save(tmp_path / "other.png")
    for puzzle, image, warning in (
        (text, ["--image", photo], None),
        (text, ["--image", tmp_path / "other.png"], "another photo"),
        (text, [], "shows a drawing instead"),
        (BLANK, ["--image", photo], "shows no picture"),
    ):
        built = command("page", puzzle, *image, "-o", page)
        assert built.status == 0
        assert warning in built.err if warning else not built.err
        assert page.read_text(encoding="utf-8").count("data:image/jpeg") == bool(image)


def test_the_photo_is_drawn_under_the_cut(photo, tmp_path):
    picture = tmp_path / "drawn.png"
    command("convert", "jigsaw", "--image", photo, "--pieces", 6, "--to", "png", "-o", picture)
    with Image.open(io.BytesIO(picture.read_bytes())) as image:
        assert max(image.getcolors(10**6))[1] == pytest.approx((0, 128, 128), abs=3)


def test_a_blank_is_drawn_loose_and_then_assembled():
    puzzle = pw.parse(BLANK)
    kind, board, moves = puzzle.kind, puzzle.board, pw.solve(puzzle).moves

    def corners(scene):
        pieces = [shape for shape in scene.shapes if isinstance(shape, Path) and shape.paint.stroke]
        return sorted((round(x, 6), round(y, 6)) for x, y in (piece.start for piece in pieces))

    assert [y > 3 for _, y in corners(puzzle.scene())] == [True] * 12
    assert len(corners(kind.draw_pieces(board))) == 12
    assert corners(puzzle.scene(moves)) == [(x, y) for x in range(4) for y in range(3)]


def test_the_terminal_shows_tabs_beside_their_sockets():
    puzzle = pw.parse(BLANK)
    middle = plain(puzzle.kind.sketch_answer(puzzle.board, pw.solve(puzzle).moves)).split("\n")[1]
    assert [middle[7 * x + 5].swapcase() for x in range(3)] == [middle[7 * x + 8] for x in range(3)]
    assert "." in command("show", BLANK).out
    assert "0 of 5,000 pieces" in command("show", "jigsaw:100x50:classic:1:v1:drawn").out


def test_dailies_never_change():
    days = [pw.daily("jigsaw", "2027-02-14", level=level).text for level in ("easy", "expert")]
    assert days == [
        "jigsaw:4x3:classic:618401135:v1:drawn",
        "jigsaw:21x16:classic:504679440:v1:drawn",
    ]
