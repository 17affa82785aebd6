"""Making a puzzle from a picture."""

import itertools
import re

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps

import puzzlewright as pw
from puzzlewright.core.rng import Rng
from tests.kinds.nonogram import reference
from tests.kinds.nonogram.boards import by_lines_alone
from tests.support.tools import command

CAT = bytes(
    mark == "#"
    for mark in "#...#.....##.##.....#####.....#.#.#....######....#.###.....#.#####...#"
    ".######.##.########..########."
)


def run(image, tmp_path, *options):
    image.save(tmp_path / "picture.png")
    return command("new", "nonogram", "--image", tmp_path / "picture.png", "--seed", 1, *options)


def cells_of(image, tmp_path, *options):
    """The puzzle, and its picture as an array."""
    puzzle = pw.parse(run(image, tmp_path, *options).out)
    assert by_lines_alone(puzzle)
    values = [min(values) for values in reference.settle(puzzle.board)]
    return puzzle, np.reshape(values, puzzle.size[::-1])


def regions(mask, corners_join=False):
    """How many connected parts a mask has."""
    left, count = set(zip(*np.nonzero(mask), strict=True)), 0
    steps = [s for s in itertools.product((-1, 0, 1), repeat=2) if corners_join or not all(s)]
    while left:
        count, front = count + 1, {left.pop()}
        while front:
            front = {(y + dy, x + dx) for y, x in front for dy, dx in steps} & left
            left -= front
    return count


def holes(cells):
    return regions(np.pad(cells, 1) == 0) - 1


def colours_of(puzzle):
    return {colour.rgb for colour in puzzle.board.palette}


def chick():
    image = Image.new("RGB", (801, 801), "white")
    draw = ImageDraw.Draw(image)
    draw.ellipse((20, 20, 780, 780), "#ffcc40")
    for x in (270, 500):
        draw.ellipse((x, 300, x + 22, 322), "#302010")
    return image.reduce(2)


def logo():
    image = Image.new("RGB", (400, 400), "white")
    ImageDraw.Draw(image).ellipse((10, 10, 390, 390), "#d02020")
    ImageDraw.Draw(image).polygon([(200, 70), (310, 290), (90, 290)], "#1050d0")
    return image.filter(ImageFilter.GaussianBlur(2))


def pen_house():
    """A hairline, on paper that is lit from one side."""
    image = Image.new("L", (900, 800), 255)
    roof = [(140, 380), (450, 60), (760, 380)]
    ImageDraw.Draw(image).line([*roof, (140, 380), (140, 740), (760, 740), (760, 380)], 50, 3)
    shades = np.asarray(image.filter(ImageFilter.GaussianBlur(1))) * np.linspace(0.7, 1, 900)
    return Image.fromarray(shades.astype(np.uint8))


def photo(subject):
    """Mottled all over, perhaps with a dark disc."""
    noise = np.random.default_rng(1).integers(0, 256, (200, 200, 3), np.uint8)
    image = Image.fromarray(noise // 3 + 160 if subject else noise)
    if subject:
        ImageDraw.Draw(image).ellipse((40, 40, 160, 160), "#302820")
    return image


def sprite():
    image = Image.new("RGBA", (15, 15))
    draw = ImageDraw.Draw(image)
    draw.ellipse((1, 1, 13, 9), "#cc2211")
    draw.rectangle((5, 9, 9, 13), "#e0b070")
    draw.point([(4, 4), (10, 5)], "#2040a0")
    return image


def test_a_pale_figure_keeps_its_small_eyes(tmp_path):
    assert holes(cells_of(chick(), tmp_path)[1]) == 2
    puzzle, cells = cells_of(chick(), tmp_path, "--colours", 3)
    assert (len(colours_of(puzzle)), regions(cells == 1)) == (2, 2)


def test_a_bright_figure_on_a_dark_ground_keeps_its_colour(tmp_path):
    image = Image.new("RGB", (401, 401), "#102060")
    ImageDraw.Draw(image).ellipse((40, 40, 360, 360), "#ffd030")
    ImageDraw.Draw(image).ellipse((150, 150, 250, 250), "#d02020")
    assert colours_of(cells_of(image, tmp_path, "--colours", 3)[0]) == {"ffd030", "d02020"}


def test_a_logo_keeps_its_inner_shape_and_spends_no_ink_on_blurred_edges(tmp_path):
    assert holes(cells_of(logo(), tmp_path)[1]) == 1
    assert colours_of(cells_of(logo(), tmp_path, "--colours", 5)[0]) == {"d02020", "1050d0"}


@pytest.mark.parametrize("colours", [1, 4])
def test_a_hairline_stays_whole_and_in_one_ink(tmp_path, colours):
    puzzle, cells = cells_of(pen_house(), tmp_path, "--colours", colours)
    assert (regions(cells, corners_join=True), holes(cells), colours_of(puzzle)) == (1, 2, set())
    assert cells.mean() < 0.3


def test_the_makers_settings(tmp_path):
    plain = cells_of(logo(), tmp_path)[1]
    assert (cells_of(logo(), tmp_path, "--invert")[1] == plain).mean() < 0.03
    outline = cells_of(logo(), tmp_path, "--outline")[1]
    assert (holes(outline), outline.mean() < 0.3) == (2, True)
    triangle = cells_of(logo(), tmp_path, "--threshold", 80)[1]
    assert (triangle[14, 12], triangle[12, 2]) == (1, 0)
    assert cells_of(logo(), tmp_path, "--crop", "0,0,100%,40")[0].size == (25, 10)


def test_wide_margins_are_trimmed_unless_the_maker_says_not(tmp_path):
    small = ImageOps.expand(logo(), 400, "white")
    assert cells_of(small, tmp_path)[1].mean() > 0.5
    assert cells_of(small, tmp_path, "--crop", "none")[1].mean() < 0.1


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--crop", "50,0,40,100"), "in percent"),
        (("--crop", "0,0,400,400"), "in percent"),
        (("--threshold", 0), "from 1 to 255"),
        (("--threshold", 2), "all ink or all blank"),
        (("--outline", "--colours", 2), "for black and white"),
    ],
)
def test_settings_that_cannot_work_are_refused(tmp_path, options, cause):
    outcome = run(logo(), tmp_path, *options)
    assert (outcome.status, cause in outcome.err) == (2, True)


def test_a_setting_needs_a_picture():
    with pytest.raises(pw.InvalidInput, match="`invert` goes with `image`"):
        pw.new("nonogram", invert=True)


@pytest.mark.parametrize("colours", [1, 2])
def test_a_lost_picture_is_reported_and_a_clear_one_is_not(tmp_path, colours):
    options = ("--size", 15, "--colours", colours)
    assert "probably lost" in run(photo(subject=False), tmp_path, *options).err
    assert "probably lost" not in run(photo(subject=True), tmp_path, *options).err
    assert "probably lost" not in run(logo(), tmp_path, *options).err


@pytest.mark.parametrize("scale", [1, 2, 20])
def test_pixel_art_gets_a_cell_for_each_pixel_in_its_own_colours(tmp_path, scale):
    art = sprite().resize((15 * scale,) * 2, Image.Resampling.NEAREST)
    puzzle, cells = cells_of(art, tmp_path)
    paints = [b"\0" * 4, *(bytes.fromhex(f"{rgb}ff") for _, rgb in puzzle.board.palette)]
    assert b"".join(paints[value] for value in cells.flat) == sprite().tobytes()
    assert [found.text for found in pw.load(tmp_path / "picture.png")] == [puzzle.text]
    assert cells_of(art, tmp_path, "--size", 20)[0].size == (20, 20)


@pytest.mark.parametrize("image", [logo, chick])
@pytest.mark.parametrize("colours", [1, 2])
def test_a_trace_written_as_pixel_art_reads_back(tmp_path, image, colours):
    text = run(image(), tmp_path, "--colours", colours).out.strip()
    assert command("convert", text, "--to", "pixels", "-o", tmp_path / "art.png").status == 0
    assert Image.open(tmp_path / "art.png").size == (25, 25)
    assert [found.text for found in pw.load(tmp_path / "art.png")] == [text]


def enlarged(width, cells):
    small = Image.frombytes("L", (width, len(cells) // width), bytes(255 - 255 * c for c in cells))
    return small.resize((small.width * 8, small.height * 8), Image.Resampling.NEAREST)


def made_from(image, tmp_path, *options):
    """The puzzle, its picture, and how many cells the command says that it changed."""
    outcome = run(image, tmp_path, *options)
    puzzle = pw.parse(outcome.out)
    [picture] = reference.pictures(puzzle.board)
    return puzzle, picture, int(re.search(r"Changed (\d+)", outcome.err)[1])


def test_a_fair_picture_is_kept_as_it_is(tmp_path):
    assert made_from(enlarged(10, CAT), tmp_path, "--size", 10)[1:] == (CAT, 0)


def test_the_changed_cells_are_shown(tmp_path):
    cells = bytes(x == y for y, x in itertools.product(range(6), repeat=2))
    outcome = run(enlarged(6, cells), tmp_path)
    [picture] = reference.pictures(pw.parse(outcome.out).board)
    shown = "".join(re.findall(r"^(?:[-+#.] ){5}[-+#.]$", outcome.err, re.MULTILINE)).replace(
        " ", ""
    )
    assert shown == "".join(".+-#"[2 * was + now] for was, now in zip(cells, picture, strict=True))
    assert "+" in shown


@pytest.mark.parametrize("level", ["medium", "expert"])
def test_an_unfair_picture_is_changed_a_little_and_the_count_is_true(level, tmp_path):
    rng = Rng(5)
    cells = bytes(rng.below(100) < 35 for _ in range(100))
    puzzle, picture, changed = made_from(
        enlarged(10, cells), tmp_path, "--size", 10, "--level", level
    )
    assert 0 < changed == sum(a != b for a, b in zip(cells, picture, strict=True)) <= 6
    assert level == "expert" or by_lines_alone(puzzle)


def test_a_thin_diagonal_becomes_fair(tmp_path):
    cells = bytes(x == y for y, x in itertools.product(range(8), repeat=2))
    assert made_from(enlarged(8, cells), tmp_path, "--size", 8)[2] <= 8


@pytest.mark.full
def test_a_large_thin_drawing_is_thickened(tmp_path):
    image = Image.new("L", (40, 40), 255)
    ImageDraw.Draw(image).ellipse((1, 1, 38, 38), outline=0)
    image.save(tmp_path / "ring.png")
    assert by_lines_alone(pw.new("nonogram", image=tmp_path / "ring.png", size=40, seed=1))


def test_a_picture_keeps_its_shape_and_its_colours(tmp_path):
    image = Image.new("RGB", (200, 100), "white")
    ImageDraw.Draw(image).rectangle((0, 0, 99, 99), "#cc0000")
    ImageDraw.Draw(image).rectangle((100, 0, 199, 49), "#000080")
    assert made_from(image, tmp_path)[0].size == (25, 12)
    puzzle, _, _ = made_from(image, tmp_path, "--size", 4, "--colours", 2)
    assert puzzle.text == "nonogram:4x4:0/2b,2a/2b/0:2b/2b/1a/1a:a=000080,b=cc0000"


def test_a_white_shape_on_a_clear_ground_is_traced(tmp_path):
    image = Image.new("RGBA", (40, 40))
    ImageDraw.Draw(image).rectangle((0, 0, 19, 39), "white")
    assert made_from(image, tmp_path, "--size", 2)[1] == bytes([1, 0, 1, 0])


def test_a_plain_picture_is_refused(tmp_path):
    Image.new("RGB", (9, 9), "grey").save(tmp_path / "grey.png")
    with pytest.raises(pw.InvalidInput, match="one shade"):
        pw.new("nonogram", image=tmp_path / "grey.png")


def test_a_longer_side_keeps_the_shape_and_adds_no_margins(tmp_path):
    image = Image.new("RGB", (600, 300), "white")
    ImageDraw.Draw(image).ellipse((0, 0, 599, 299), "black")
    image.save(oval := tmp_path / "oval.png")
    assert pw.new("nonogram", image=oval, side=30).size == (30, 15)
    for wrong in ({"side": 1}, {"side": 101}, {"side": 30, "size": 30}):
        with pytest.raises(pw.InvalidInput, match="`side`"):
            pw.new("nonogram", image=oval, **wrong)
