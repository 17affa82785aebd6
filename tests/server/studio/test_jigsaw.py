"""A jigsaw, from the first screen to the gift or the cutting files."""

import base64
import io
import re
import zipfile

import pypdfium2
import pytest
from PIL import Image, ImageDraw

import puzzlewright as pw
from puzzlewright.server.studio.tasks import Order, carry_out
from tests.support.tools import command

JIGSAW = "A jigsaw"


@pytest.fixture
def photo(tmp_path):
    """Red on the left, and blue on the right."""
    image = Image.new("RGB", (1200, 600), "red")
    image.paste("blue", (600, 0, 1200, 600))
    image.save(tmp_path / "flag.png")
    return tmp_path / "flag.png"


@pytest.mark.full
def test_a_gift_plays_the_cropped_photo_as_the_command_makes_it(arrive, visit, photo, tmp_path):
    maker = arrive().start(JIGSAW)
    assert maker.hand.violations() == []
    maker.fill("Whimsies", 0).choose("Plain").choose("12").give("Choose a picture", photo)
    maker.page.get_by_alt_text("flag.png").wait_for()
    maker.page.get_by_role("button", name="Top left corner").focus()
    for _ in range(26):
        maker.page.keyboard.press("ArrowRight")
    # The part is higher than it is wide.
    maker.page.wait_for_function(
        "() => { const whole = document.querySelector('.jigsaw-whole');"
        " return whole.offsetHeight > whole.offsetWidth }"
    )
    maker.fill("Title", "For <b>Sam</b>")
    gift, work = maker.download(), maker.download("Save a work file")
    assert command("page", work, "-o", tmp_path / "own.html").status == 0
    assert gift.read_bytes() == (tmp_path / "own.html").read_bytes()
    jpeg = re.search(r"data:image/jpeg;base64,([\w+/=]+)", gift.read_text())[1]
    red, _, blue = Image.open(io.BytesIO(base64.b64decode(jpeg))).getextrema()
    assert red[1] < 10 < 245 < blue[0]
    page = visit(gift.as_uri()).page
    assert page.locator("[data-puzzle]").get_attribute("data-puzzle").startswith("jigsaw:3x4:")
    assert page.title() == "For <b>Sam</b>"


@pytest.mark.full
def test_cutting_files_are_those_of_the_command(arrive, tmp_path):
    maker = arrive(viewport={"width": 1024, "height": 768}, has_touch=True).start(JIGSAW)
    maker.choose("Files for a laser cutter").fill("Width, mm", 0)
    assert "runs from 1" in maker.mistake_at("Width, mm")
    maker.fill("Width, mm", 254).field("A tray to hold it").check()
    maker.choose("What you get").sees("254 × ")
    assert maker.hand.violations() == []
    files, work = zipfile.ZipFile(maker.download()), maker.download("Save a work file")
    assert files.namelist() == ["Pieces.svg", "Tray.svg", "Picture.pdf"]
    assert command("cut", work, "--width", "254", "-o", tmp_path / "own.svg").status == 0
    assert files.read("Pieces.svg") == (tmp_path / "own.svg").read_bytes()
    points = pypdfium2.PdfDocument(files.read("Picture.pdf"))[0].get_width()
    assert points / 72 * 25.4 == pytest.approx(254 + 2 * 3, abs=0.2)


@pytest.mark.full
def test_a_mistake_goes_to_the_field_that_shows_the_value(arrive):
    maker, label = arrive().start(JIGSAW), "Any other number of pieces"
    maker.unfold("More shapes and cuts")
    assert maker.fill(label, 9999).mistake_at(label).startswith(f"“{label}” runs from 4")


def asked(task, picture, given=None, chapter=None, **studio):
    chapter = {"puzzles": "jigsaw", "image": picture.name, "pieces": 12, **(chapter or {})}
    tables = {"chapter": [chapter], "studio": studio}
    return carry_out(Order(task, tables, given or {}, {picture.name: picture}, None))


def test_spread_pieces_take_several_sheets_and_no_picture(photo):
    measures = {"make": "cutting", "format": "dxf", "kerf": 0.2, "bed": "100x100"}
    [archive], _ = asked("jigsaw.download", photo, **measures)
    names = zipfile.ZipFile(io.BytesIO(archive.content)).namelist()
    assert len(names) > 1
    assert names == [f"Pieces-{number}.dxf" for number in range(1, len(names) + 1)]
    shown, _ = asked("jigsaw.preview", photo, {"finished": True}, **measures)
    assert shown["finished"]["count"] == len(names)


def test_only_what_could_spoil_it_is_noted(photo):
    assert asked("jigsaw.preview", photo, make="game")[1] == []
    [note] = asked("jigsaw.preview", photo, make="cutting", width=600)[1]
    assert "51 dots an inch" in note
    with pytest.raises(pw.InvalidInput, match="`bleed`"):
        asked("jigsaw.preview", photo, make="cutting", bleed=99)


def test_a_cropped_sticker_keeps_its_outline(tmp_path):
    image = Image.new("RGBA", (400, 200))
    ImageDraw.Draw(image).ellipse((10, 10, 190, 190), "green")
    image.save(sticker := tmp_path / "sticker.png")
    part, _ = asked("single.cropped", sticker, {"name": sticker.name, "crop": "0,0,50,100"})
    (cropped := tmp_path / "part.png").write_bytes(part.content)
    shown, _ = asked("jigsaw.preview", cropped, chapter={"shape": "image"})
    assert shown["hasOutline"]
    assert shown["width"] == pytest.approx(shown["height"], rel=0.05)
