import re

import pypdfium2
import pytest

import puzzlewright as pw
from tests.support.kinds import KINDS, made
from tests.support.tools import command

SMALL = "blocks:4x4:ooBoAABooooooooo"


def texts(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


def ink_box(page):
    """Left, top, right and bottom of all that is printed, in points."""
    return page.render().to_pil().convert("L").point(lambda grey: grey < 250).getbbox()


@pytest.mark.parametrize(
    ("paper", "size"), [("a4", (595, 842)), ("Letter", (612, 792)), ("6×9", (432, 648))]
)
@pytest.mark.parametrize("per_page", [1, 3, 6])
def test_every_kind_stays_inside_mirrored_margins(paper, size, per_page):
    puzzles = [made(name, "medium") for name in KINDS]
    made_up = pw.booklet(puzzles, paper=paper, per_page=per_page, gutter=10, name_line=True)
    assert len(pypdfium2.PdfDocument(made_up.pdf("none"))) == -(-len(KINDS) // per_page)
    for index, page in enumerate(pypdfium2.PdfDocument(made_up.pdf())):
        assert tuple(map(round, page.get_size())) == size
        left, top, right, bottom = ink_box(page)
        inner, outer = (left, size[0] - right)[:: -1 if index % 2 else 1]
        assert inner >= 66
        assert min(outer, top, size[1] - bottom) >= 35


def test_words_credits_and_embedded_fonts():
    pdf = pw.booklet(f"{SMALL} # Ёлка | Zoë | CC BY", title="Třída 4", name_line=True).pdf()
    first, answers = texts(pdf)
    for words in (
        "Třída 4",
        "1 Ёлка",
        "by Zoë · CC BY",
        "Easy · in 2 moves",
        "Name",
        "Slide the dark block",
    ):
        assert words in first
    assert "B+2 (Slide B down 2), A+2" in answers
    assert all(b"+Roboto" in font for font in re.findall(rb"/BaseFont /(\S+)", pdf))
    assert b"/Subtype /Image" not in pdf


def test_sorting_and_answers_in_a_file_of_their_own(tmp_path):
    puzzles, key = tmp_path / "class.pdf", tmp_path / "key.pdf"
    inputs = [made("maze", level).text for level in ("hard", "easy", "expert")]
    assert (
        command("print", *inputs, "--sort", "--large-print", "--answers", key, "-o", puzzles).status
        == 0
    )
    assert [re.search("Easy|Hard|Expert", text)[0] for text in texts(puzzles)] == [
        "Easy",
        "Hard",
        "Expert",
    ]
    assert all("answers" in text for text in texts(key))
    assert not any("answers" in text for text in texts(puzzles))


def test_a_qr_code_opens_the_puzzle():
    import zxingcpp

    page = pypdfium2.PdfDocument(pw.booklet(SMALL, link="https://example.org/play.html").pdf())[0]
    [code] = zxingcpp.read_barcodes(page.render(scale=3).to_pil())
    assert code.text == f"https://example.org/play.html#{SMALL}"
    assert pw.parse(code.text).text == SMALL


@pytest.mark.parametrize(
    ("flags", "status", "cause"),
    [
        (["--per-page", 7], 2, "1 to 6"),
        (["--paper", "a55"], 2, "no size of paper"),
        (["--link", "javascript:x"], 2, "https://"),
        (["--answers", "maybe"], 2, "back, none"),
        (["sliding:2x2:2,1,3,0"], 1, "can't be solved"),
    ],
)
def test_refusals_write_nothing(flags, status, cause, tmp_path):
    done = command("print", SMALL, *flags, "-o", tmp_path / "out.pdf")
    assert (done.status, cause in done.err, list(tmp_path.iterdir())) == (status, True, [])
