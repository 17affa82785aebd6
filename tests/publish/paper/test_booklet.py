import re

import pypdfium2
import pytest

import puzzlewright as pw
from tests.support.kinds import KINDS, made
from tests.support.paper import ink_box, texts
from tests.support.tools import command

SMALL = "blocks:4x4:ooBoAABooooooooo"


@pytest.mark.parametrize(
    ("paper", "size"), [("a4", (595, 842)), ("Letter", (612, 792)), ("6×9", (432, 648))]
)
@pytest.mark.parametrize("per_page", [1, 3, 6])
@pytest.mark.filterwarnings("ignore:.*under the least")
@pytest.mark.filterwarnings("ignore:.*on paper")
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


@pytest.mark.filterwarnings("ignore:.*on paper")
def test_words_credits_and_embedded_fonts():
    pdf = pw.booklet(
        f"{SMALL} # Ёлка | Zoë | CC BY | notice=© 2020 Zoë", title="Třída 4", name_line=True
    ).pdf()
    first, answers = texts(pdf)
    for words in (
        "Třída 4",
        "1 Ёлка",
        "by Zoë · © 2020 Zoë · CC BY",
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


@pytest.mark.filterwarnings("ignore:.*on paper")
def test_a_qr_code_opens_the_puzzle():
    import zxingcpp

    page = pypdfium2.PdfDocument(pw.booklet(SMALL, link="https://example.org/play.html").pdf())[0]
    [code] = zxingcpp.read_barcodes(page.render(scale=3).to_pil())
    assert code.text == f"https://example.org/play.html#{SMALL}"
    assert pw.parse(code.text).text == SMALL


@pytest.mark.parametrize(
    ("flags", "status", "cause"),
    [
        (["--per-page", 7], 2, "--per-page runs from 1 to 6"),
        (["--paper", "a55"], 2, "no size of paper"),
        (["--paper", "148x210"], 2, "write 148x210mm"),
        (["--paper", "a3", "--press"], 2, "4x6 to 8.5x11.69"),
        (["--design", "clasic"], 2, "Did you mean 'classic'?"),
        (["--show-level", "stars"], 2, "--show-level can't be"),
        (["--first-page", 0], 2, "--first-page runs from 1"),
        (["--copies", 2], 2, "only kinds' names"),
        (["--instructions", "Go on. " * 2000], 2, "shorter --instructions"),
        (["--link", "javascript:x"], 2, "https://"),
        (["--answers", "maybe"], 2, "back, none"),
        (["sliding:2x2:2,1,3,0"], 1, "can't be solved"),
    ],
)
def test_refusals_write_nothing(flags, status, cause, tmp_path):
    done = command("print", SMALL, *flags, "-o", tmp_path / "out.pdf")
    assert (done.status, cause in done.err, list(tmp_path.iterdir())) == (status, True, [])


def test_a_page_holds_no_part_of_a_puzzle():
    with pytest.raises(pw.InvalidInput, match="`per_page` runs from 1 to 6"):
        pw.booklet(SMALL, per_page=2.5)


@pytest.mark.parametrize(
    ("paper", "size"),
    [
        ("A5", (420, 595)),
        ("8.5 x 11 in", (612, 792)),
        ('7"x10"', (504, 720)),
        ("17x24cm", (482, 680)),
        ("11x8,5", (792, 612)),
    ],
)
@pytest.mark.filterwarnings("ignore:.*on paper")
def test_any_trim(paper, size):
    page = pypdfium2.PdfDocument(pw.booklet(SMALL, paper=paper).pdf())[0]
    assert tuple(map(round, page.get_size())) == size


@pytest.mark.parametrize("name", ["sliding", "blocks", "nonogram", "lights", "tiles", "jigsaw"])
@pytest.mark.filterwarnings("ignore:.*on paper")
def test_a_solution_that_rating_found_is_not_searched_for_again(name, monkeypatch):
    puzzle = pw.new(name, blank=True, seed=1) if name == "jigsaw" else made(name, "medium")
    assert pw.check(puzzle, pw.rate(puzzle).moves).status == "solved"
    for search in ("solve", "count"):
        monkeypatch.setattr(type(puzzle.kind), search, None)
    assert pw.booklet(puzzle).page_count() == 2


@pytest.mark.parametrize("name", KINDS)
def test_rules_name_no_colour_and_only_pencil_puzzles_go_unwarned(name, tmp_path):
    done = command("print", made(name).text, "-o", tmp_path / "out.pdf")
    assert ("on paper" in done.err) == (name not in ("maze", "nonogram", "squares"))
    words = " ".join(texts(tmp_path / "out.pdf"))
    assert not re.search(r"\b(red|blue|green|marble|par|tap|click|drag)\b", words, re.IGNORECASE)
