"""A worksheet or a book, from the first screen to the PDF."""

import pypdfium2

import puzzlewright as pw
from tests.support.tools import command

BOOK = "A worksheet or a book"


def words_of(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


def test_a_class_set_is_what_the_command_makes_of_its_work_file(arrive, tmp_path):
    maker = arrive().start(BOOK)
    maker.fill("Title", "<b>Room 12</b>").fill("Different copies", 3).choose("Hexagons")
    assert maker.hand.violations() == []
    pdf, work = maker.download(), maker.download("Save a work file")
    assert ["<b>Room 12</b>" in page and "Name" in page for page in words_of(pdf)][:3] == [True] * 3
    assert [":hex:" in puzzle.text for puzzle in pw.load_pack(work)] == [True] * 6
    assert command("print", work, "-o", tmp_path / "own.pdf").status == 0
    assert pdf.read_bytes() == (tmp_path / "own.pdf").read_bytes()
