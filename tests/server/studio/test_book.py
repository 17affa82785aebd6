"""A worksheet or a book, from the first screen to the PDF."""

import io

import pypdfium2
import pytest
from PIL import Image, ImageChops

import puzzlewright as pw
from puzzlewright.server.studio.tasks import Order, carry_out
from tests.support.paper import texts
from tests.support.tools import command

BOOK = "A worksheet or a book"


def test_a_class_set_is_what_the_command_makes_of_its_work_file(arrive, tmp_path):
    maker = arrive().start(BOOK)
    maker.fill("Title", "<b>Room 12</b>").fill("Different copies", 3).choose("Hexagons")
    assert maker.hand.violations() == []
    pdf, work = maker.download(), maker.download("Save a work file")
    assert ["<b>Room 12</b>" in page and "Name" in page for page in texts(pdf)][:3] == [True] * 3
    assert [":hex:" in puzzle.text for puzzle in pw.load_pack(work)] == [True] * 6
    assert command("print", work, "-o", tmp_path / "own.pdf").status == 0
    assert pdf.read_bytes() == (tmp_path / "own.pdf").read_bytes()


@pytest.mark.full
def test_what_is_swapped_and_pinned_in_the_preview_is_what_is_downloaded(arrive):
    maker = arrive().start(BOOK)

    def puzzles():
        return list(pw.load_pack(maker.previewed().download("Save a work file")))

    first = puzzles()
    maker.press("Swap puzzle 2 for another")
    swapped = puzzles()
    assert [swapped[0] == first[0], swapped[1] == first[1]] == [True, False]
    maker.press("Pin puzzle 2, so that it stays")
    maker.previewed().press("New puzzles")
    shuffled = puzzles()
    assert [shuffled[0] == first[0], shuffled[1] == swapped[1]] == [False, True]

    drawn = """async (image) => {
      const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
      canvas.getContext("2d").drawImage(image, 0, 0);
      const bytes = await (await canvas.convertToBlob()).arrayBuffer();
      return [...new Uint8Array(bytes)];
    }"""
    shown = Image.open(io.BytesIO(bytes(maker.page.locator(".desk img").evaluate(drawn))))
    page = pypdfium2.PdfDocument(maker.download())[0]
    printed = page.render(1000 / max(page.get_size())).to_pil()
    assert ImageChops.difference(shown.convert("L"), printed.convert("L")).getbbox() is None


@pytest.mark.full
def test_a_books_chapters_are_added_reordered_and_leafed_through(arrive):
    maker = arrive().start(BOOK).choose("Book").fill("Heading", "Hedges")
    maker.press("Add a chapter")
    maker.fill("Heading", "Whirlpools").choose("Rings")
    maker.page.get_by_role("button", name="Move earlier").last.click()
    assert maker.previewed().field("Heading").input_value() == "Whirlpools"
    maker.field("Page").press("Home")
    maker.sees("Page 1 of")
    maker.press("Next page")
    maker.sees("Pages 2–3 of")
    assert maker.previewed().hand.violations() == []
    maker.field("Answers").select_option("Left out")
    text = " ".join(texts(maker.download()))
    assert 0 < text.index("Whirlpools") < text.index("Hedges")
    assert "Answers" not in text


def test_a_draft_has_the_first_puzzles_of_the_whole_and_a_key_is_a_second_file():
    chapters = [{"puzzles": "maze", "size": 6, "level": "easy", "count": n} for n in (2, 8)]
    tables = {"title": "a/b", "copies": 3, "answers": "../key.pdf", "chapter": chapters}

    def run(task, **given):
        return carry_out(Order(task, tables, given, {}, None))[0]

    draft, whole = (run("book.preview", chapter=1, hurry=hurry) for hurry in (True, False))
    assert [draft["draft"], whole["draft"]] == [True, False]
    assert draft["puzzles"] == whole["puzzles"] != []
    assert draft["count"] < whole["count"]
    files = run("book.download")
    assert [file.name for file in files] == ["a-b.pdf", "key.pdf"]
    assert sum(len(texts(file.content)) for file in files) == whole["count"]
