"""A nonogram from a picture, from the first screen to the sheet or the game."""

import io
import itertools

import pypdfium2
import pytest
from PIL import Image, ImageDraw

import puzzlewright as pw
from puzzlewright.server.studio.tasks import Order, carry_out
from tests.support.tools import command

NONOGRAM = "A nonogram from a picture"
CELLS = "Cells. Arrows move, and Space fills or clears."


def pixel_art(path, *rows):
    image = Image.new("RGB", (len(rows[0]), len(rows)))
    paints = {".": (255, 255, 255), "#": (0, 0, 0), "r": (200, 0, 0)}
    image.putdata([paints[mark] for mark in "".join(rows)])
    image.save(path)
    return path


def clues(lines):
    runs = (
        [len(list(run)) for mark, run in itertools.groupby(line) if mark != "."] for line in lines
    )
    return "/".join(",".join(map(str, own)) or "0" for own in runs)


def text_of(*rows):
    return f"nonogram:{len(rows[0])}x{len(rows)}:{clues(rows)}:{clues(zip(*rows, strict=True))}"


def saved_puzzle(maker):
    [puzzle] = pw.load_pack(maker.download("Save a work file"))
    return puzzle


def cell_at(maker, x, y, columns):
    box = maker.page.get_by_label(CELLS).bounding_box()
    side = box["width"] / columns
    return box["x"] + (x + 0.5) * side, box["y"] + (y + 0.5) * side


def brought(maker, path):
    maker.give("Choose a picture", path)
    maker.page.get_by_alt_text(path.name).wait_for()
    return maker.previewed()


@pytest.fixture
def sideways_photo(tmp_path):
    """Upright it is twice as high as wide, with a disc over a bar."""
    image = Image.new("RGB", (400, 800), "white")
    ImageDraw.Draw(image).ellipse((10, 10, 390, 390), "black")
    ImageDraw.Draw(image).rectangle((10, 600, 390, 790), "black")
    exif = Image.Exif()
    exif[0x0112] = 6
    image.rotate(90, expand=True).save(tmp_path / "phone.jpg", exif=exif)
    return tmp_path / "phone.jpg"


@pytest.mark.full
@pytest.mark.filterwarnings("ignore:Changed")
def test_a_cropped_photo_gives_the_sheet_that_the_command_does(arrive, sideways_photo, tmp_path):
    maker = arrive().start(NONOGRAM)
    maker.sees("Fair · ")
    assert maker.hand.violations() == []
    brought(maker, sideways_photo).fill("Size", 20).sees("10 × 20 cells")
    corner = maker.page.get_by_role("button", name="Bottom right corner")
    corner.hover()
    picture = maker.page.get_by_alt_text("phone.jpg").bounding_box()
    maker.page.mouse.down()
    maker.page.mouse.move(picture["x"] + 300, picture["y"] + picture["height"] / 2)
    maker.page.mouse.up()
    maker.sees("20 × 20 cells")
    pdf, work = maker.download(), maker.download("Save a work file")
    assert "Hidden picture" in pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()
    assert command("print", work, "-o", tmp_path / "own.pdf").status == 0
    assert pdf.read_bytes() == (tmp_path / "own.pdf").read_bytes()
    [disc] = pw.load_pack(work)
    assert max(map(len, disc.board.clues)) == 1


@pytest.mark.full
@pytest.mark.filterwarnings("ignore:Changed")
def test_touch_ups_are_judged_mended_kept_and_sent(arrive, tmp_path):
    rows = ["###...", "###...", "###...", "......", "......", "......"]
    maker = brought(arrive().start(NONOGRAM), pixel_art(tmp_path / "block.png", *rows))
    maker.page.mouse.click(*cell_at(maker, 4, 4, 6))
    maker.page.get_by_label(CELLS).focus()
    for key in ("ArrowRight", "ArrowDown", "Space"):
        maker.page.keyboard.press(key)
    maker.sees("4 marked cells are in doubt.")
    assert saved_puzzle(maker).text == text_of(*rows[:4], "....#.", ".....#")
    maker.press("Download")
    maker.sees("isn't a fair puzzle")
    assert maker.hand.violations() == []

    maker.press("Make it fair")
    maker.sees("1 dotted cell was changed")
    maker.page.reload()
    maker.sees("1 dotted cell was changed")
    puzzle = saved_puzzle(maker)
    mended = [("....##", ".....#"), ("....#.", "....##")]
    assert puzzle.text in [text_of(*rows[:4], *last) for last in mended]

    maker.fill("What it shows", "<i>Boxes</i>").press("Send")
    maker.page.get_by_role("button", name="A worksheet or a book").click()
    maker.page.get_by_role("heading", name="A worksheet or a book").wait_for()
    sent = list(pw.load_pack(maker.download("Save a work file")))[-1]
    assert (sent, sent.credits.title) == (puzzle, "<i>Boxes</i>")


@pytest.mark.full
def test_colours_are_touched_up_on_a_tablet_and_played(arrive, visit, tmp_path):
    maker = arrive(viewport={"width": 768, "height": 1024}, has_touch=True).start(NONOGRAM)
    brought(maker, pixel_art(tmp_path / "flag.png", "#rr", "#..", "#.."))
    maker.press("Colour 2")
    maker.page.touchscreen.tap(*cell_at(maker, 1, 1, 3))
    maker.choose("A game to play").choose("What you get")
    assert maker.hand.violations() == []
    game = visit(maker.download().as_uri()).page.locator("[data-puzzle]")
    assert (
        game.get_attribute("data-puzzle")
        == "nonogram:3x3:1a,2b/1a,1b/1a:3a/2b/1b:a=000000,b=c80000"
    )


@pytest.mark.full
def test_a_broken_picture_leaves_the_example_which_survives_a_reload(arrive, sideways_photo):
    maker = arrive().start(NONOGRAM).fill("Size", 12)
    sideways_photo.write_bytes(sideways_photo.read_bytes()[:2000])
    maker.give("Choose a picture", sideways_photo)
    maker.sees("phone.jpg is truncated or damaged")
    maker.page.reload()
    maker.sees("12 × 12 cells")
    maker.unfold("Other files")
    assert Image.open(maker.download("Pixel art")).size == (12, 12)


def asked(task, picture, given=None, **studio):
    tables = {"chapter": [{"puzzles": "nonogram", "image": picture.name}], "studio": studio}
    return carry_out(Order(f"nonogram.{task}", tables, given or {}, {picture.name: picture}, None))


def test_the_rough_trace_comes_before_any_repair(tmp_path):
    picture = pixel_art(tmp_path / "two.png", "#.", ".#")
    assert asked("preview", picture, {"rough": True})[0]["cells"]["rows"] == ["a.", ".a"]
    shown, notes = asked("preview", picture)
    assert (shown["verdict"]["status"], len(shown["cells"]["changed"])) == ("fair", 1)
    assert not any("Below" in note for note in notes)
    answer = asked("export", picture, {"to": "pixels"})[0].content
    inked = [value == 0 for value in Image.open(io.BytesIO(answer)).convert("L").tobytes()]
    assert inked == [mark == "a" for mark in "".join(shown["cells"]["rows"])]


@pytest.mark.parametrize("free", range(4))
def test_mending_spares_what_the_maker_painted(tmp_path, free):
    painted = [cell for cell in range(4) if cell != free]
    cells = {"rows": ["a.", ".a"], "inks": [], "painted": painted}
    mended, _ = asked("repair", pixel_art(tmp_path / "any.png", "#."), {"cells": cells})
    assert mended["changed"] == [free]


@pytest.mark.parametrize("rows", [["aa", "a"], ["ab"], ["a?"], []])
def test_damaged_touch_ups_are_refused(tmp_path, rows):
    picture = pixel_art(tmp_path / "any.png", "#.", "##")
    with pytest.raises(pw.InvalidInput):
        asked("preview", picture, touch_ups={"rows": rows, "inks": []})
