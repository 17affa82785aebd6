import functools
import io
import re

import pypdfium2
import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

import puzzlewright as pw
from puzzlewright.publish.paper.press import breaches
from tests.support.kinds import KINDS, made
from tests.support.languages import pseudo_catalogue, unmarked_words
from tests.support.paper import ink_box, operands, texts
from tests.support.tools import command

pytestmark = pytest.mark.filterwarnings("ignore:.*on paper")

HEART = "nonogram:5x5:1,1/5/5/3/1:2/4/4/4/2"
DESIGNS = ("modern", "classic", "children")


def solid(side):
    clues = "/".join([str(side)] * side)
    return f"nonogram:{side}x{side}:{clues}:{clues}"


@functools.cache
def pack():
    mazes = pw.new_many("maze", 12, size=8, seed=1)
    chapters = [
        pw.Chapter("Hedges", mazes[:3], introduction="Mind the thorns."),
        pw.Chapter("Gallery", [f"{HEART} # Sweetheart | Zoë | CC BY 4.0"]),
        pw.Chapter("Caves", mazes[3:], settings={"per_page": 2}),
    ]
    settings = {"title": "Foxholes", "author": "Ann Other", "introduction": "Hello.\n\nBegin."}
    return pw.Pack(chapters, settings)


@pytest.mark.parametrize("design", DESIGNS)
def test_a_book_has_its_parts_and_its_references_are_true(design):
    pages = texts(pw.booklet(pack(), design=design, paper="8.5x11").pdf())
    assert re.search("Foxholes.*Ann Other", pages[0])
    assert re.search(r"© \d{4} Ann Other Puzzle 4: .*Zoë.*CC BY 4.0", pages[1])
    for title in ("Introduction", "How to solve", "Hedges", "Gallery", "Caves", "Answers"):
        number = int(re.search(rf"{title} (\d+)", pages[2])[1])
        assert re.match(rf"{number} (Chapter \d )?{title}", pages[number - 1])
        assert number % 2 or title == "How to solve"
    assert "creativecommons.org/licenses/by/4.0" in pages[1]
    assert sum("Sweetheart" in page for page in pages) == 1
    assert sum("Shade squares" in page for page in pages) == 1
    assert sum("Mind the thorns." in page for page in pages) == 1
    references = [
        (answer_page, puzzle, int(number))
        for answer_page, page in enumerate(pages, 1)
        for puzzle, number in re.findall(r"(\d+)\.? (?:Maze|Sweetheart) page (\d+)", page)
    ]
    assert [int(puzzle) for _, puzzle, _ in references] == list(range(1, 14))
    for answer_page, puzzle, number in references:
        assert re.search(rf"\b{puzzle}\.? (Maze|Nonogram)", pages[number - 1])
        assert re.search(rf"Answers?: page (\d+–)?{answer_page}\b", pages[number - 1])


def test_page_numbers_start_elsewhere_or_are_left_off():
    pages = texts(pw.booklet(pack(), first_page=101).pdf())
    number = int(re.search(r"Caves (\d+)", pages[2])[1])
    assert pages[number - 101].startswith(f"{number} Chapter 3 Caves")
    bare = texts(pw.booklet(pack(), page_numbers=False).pdf())
    assert bare[2].startswith("Contents Introduction How to solve Hedges Puzzles 1–3")
    assert not any(re.search(r"page \d", page) for page in bare)


def test_a_separate_key_refers_to_the_books_pages():
    book = pw.booklet(pack())
    number = int(re.search(r"4 Sweetheart page (\d+)", " ".join(texts(book.pdf("only"))))[1])
    assert "4 Nonogram" in texts(book.pdf("none"))[number - 1]


def test_a_preview_is_the_page_itself():
    book = pw.booklet(pack())
    whole = pypdfium2.PdfDocument(book.pdf())
    assert book.page_count() == len(whole)
    [page] = pypdfium2.PdfDocument(book.preview(7))
    assert page.render().to_pil().tobytes() == whole[7].render().to_pil().tobytes()
    with pytest.raises(pw.InvalidInput, match="runs from 0"):
        book.preview(len(whole))


@pytest.mark.parametrize(
    ("design", "paper"), [("modern", "8.5x11"), ("classic", "6x9"), ("children", "a4")]
)
@pytest.mark.filterwarnings("ignore:.*pages for notes")
def test_every_kind_keeps_a_printers_rules(design, paper):
    puzzles = [made(name) for name in KINDS]
    book = pw.booklet(puzzles, press=True, design=design, paper=paper, link="https://example.org/")
    pdf = book.pdf()
    assert min(operands(pdf, "Tf")) >= 7
    assert min(operands(pdf, "w")) >= 0.75
    assert operands(pdf, "rg") == operands(pdf, "RG") == []
    assert not re.search(rb"/Annots|/ExtGState|/SMask|/First ", pdf)
    assert all(b"+" in font for font in re.findall(rb"/BaseFont /(\S+)", pdf))
    pages = pypdfium2.PdfDocument(pdf)
    assert len(pages) >= 24
    assert len(pages) % 2 == 0
    for index, page in enumerate(pages):
        if box := ink_box(page):
            (left, top, right, bottom), (width, height) = box, page.get_size()
            inner, outer = (left, width - right)[:: -1 if index % 2 else 1]
            assert inner >= 27
            assert min(outer, top, height - bottom) >= 18


def test_a_short_book_is_padded_and_its_photo_is_grey(tmp_path):
    Image.new("RGB", (60, 40), "teal").save(tmp_path / "cat.png")
    out = tmp_path / "out.pdf"
    done = command("print", "jigsaw", "--image", tmp_path / "cat.png", "--press", "-o", out)
    assert "pages for notes were added" in done.err
    assert len(texts(out)) == 24
    assert b"DeviceGray" in out.read_bytes()
    assert b"DeviceRGB" not in out.read_bytes()


@pytest.mark.filterwarnings("ignore:.*is the same as")
def test_the_gutter_follows_the_page_count():
    def inner_margin(count):
        book = pw.booklet([HEART] * count, press=True)
        return book.page_count(), ink_box(pypdfium2.PdfDocument(book.preview(4))[0])[0]

    (thin, narrow), (middling, wider), (thick, widest) = map(inner_margin, (100, 150, 300))
    assert thin <= 150 < middling <= 300 < thick
    assert (wider - narrow, widest - wider) == (9, 9)


@pytest.mark.parametrize(
    ("puzzle", "flags", "cause"),
    [
        (solid(30), ["--per-page", 6], r"Puzzle 2 has type of [\d.]+ pt.* 7 pt. Set --per-page 1"),
        (solid(70), [], r"Puzzle 2 has type of .* larger --paper"),
        (solid(30), ["--large-print"], r"Puzzle 2 has type of .* 16 pt"),
        (f"{solid(5)} # 猫", [], r"lack 猫 \(U\+732B\), as in '猫'"),
    ],
    ids=["crowded", "large", "large print", "letters"],
)
def test_what_cannot_be_read_is_a_warning_and_for_a_press_a_refusal(puzzle, flags, cause, tmp_path):
    arguments = ["print", HEART, puzzle, *flags, "-o", tmp_path / "out.pdf"]
    refused = command(*arguments, "--press")
    assert (refused.status, list(tmp_path.iterdir())) == (2, [])
    assert re.search(f"Error: .*{cause}", refused.err)
    warned = command(*arguments)
    assert warned.status == 0
    assert re.search(f"Warning: .*{cause}", warned.err)


def test_a_maze_that_would_clog_is_refused():
    maze = pw.new("maze", size=100, level="easy", seed=1)
    with pytest.raises(pw.InvalidInput, match="Puzzle 1 is too fine"):
        pw.booklet(maze, paper="4x6", press=True).pdf()


@pytest.mark.parametrize("design", DESIGNS)
@pytest.mark.parametrize("book", [True, False])
def test_large_print_is_16_points_throughout(design, book):
    made_up = pw.booklet(
        pack(), large_print=True, design=design, paper="6x9", book=book, title="Long words " * 9
    )
    assert min(operands(made_up.pdf(), "Tf")) >= 16


def test_a_puzzle_that_needs_the_page_gets_it():
    pages = texts(pw.booklet([solid(40), HEART, solid(5)]).pdf("none"))
    assert [re.findall(r"(\d) Nonogram", page) for page in pages] == [["1"], ["2", "3"]]


def test_a_larger_answer_gets_more_room():
    def pages(side):
        mazes = pw.new_many("maze", 6, size=side, level="easy", seed=1)
        return pw.booklet(mazes).page_count("only")

    assert pages(10) == 1
    assert pages(60) >= 3


def test_the_check_finds_each_breach_in_a_file_that_we_did_not_draw():
    file = io.BytesIO()
    canvas = Canvas(file, (432, 648))
    steps = [
        lambda: (canvas.setFontSize(14), canvas.scale(0.4, 0.4), canvas.drawString(300, 300, "a")),
        lambda: canvas.rect(420, 100, 5, 5),
        lambda: (canvas.setLineWidth(0.5), canvas.line(100, 100, 200, 200)),
        lambda: (canvas.setFillColor("red"), canvas.rect(100, 100, 5, 5, fill=1)),
        lambda: (canvas.setFillAlpha(0.5), canvas.rect(100, 100, 5, 5, fill=1)),
        lambda: canvas.linkURL("https://example.org/", (100, 100, 200, 200)),
        lambda: None,
        lambda: None,
    ]
    for step in steps:
        step()
        canvas.showPage()
    canvas.save()
    assert sorted(breaches(file.getvalue(), 7)) == [
        "Page 1 has a font that is not embedded.",
        "Page 1 has type that is too small.",
        "Page 2 has ink in its margin.",
        "Page 3 has a line that is too thin.",
        "Page 4 has colour.",
        "Page 5 has transparency.",
        "Page 6 has a link, a note or a bookmark.",
        "Page 8 is the last, and a book has an even 24 or more.",
        "Page 8 is the third blank one in a row.",
    ]


def test_the_starter_goes_to_press_and_is_never_overwritten(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert command("print", "--init").lines == ["book.toml"]
    assert command("print", "--init", "book.toml").status == 2
    done = command("print", "book.toml", "--paper", "8.5x11", "--press", "-o", "book.pdf")
    assert (done.status, done.err) == (0, "")


def test_a_maze_fills_the_files_own_paper_and_no_flag_changes_it():
    chapters = [{"puzzles": "maze"}, {"puzzles": "maze", "per_page": 2}]
    document = {"paper": "6x9", "chapter": chapters}
    tall, wide = filled = pw.load_pack(document)
    assert tall.size.height > tall.size.width * 1.3
    assert wide.size.height < wide.size.width
    assert list(pw.load_pack(document, paper="a4", per_page=6)) == [tall, wide]
    left, _, right, _ = ink_box(pypdfium2.PdfDocument(pw.booklet(filled).preview(5))[0])
    assert right - left > 432 * 0.75
    unfitted = {"chapter": chapters}
    assert list(pw.load_pack(unfitted, paper="6x9")) == list(pw.load_pack(unfitted))


@pytest.mark.filterwarnings("ignore:.*pages for notes")
def test_a_files_own_large_print_gets_nonograms_whose_clues_can_be_read():
    chapter = {"puzzles": "nonogram", "level": ["easy", "medium"], "count": 7}
    filled = pw.load_pack({"paper": "letter", "large_print": True, "chapter": [chapter]})
    assert all(puzzle.credits.title for puzzle in filled)
    assert not breaches(pw.booklet(filled, press=True).pdf(), 16, bound=True)


@pytest.mark.filterwarnings("ignore:.*pages for notes")
def test_even_numbers_on_the_right_are_warned_of():
    with pytest.warns(UserWarning, match="odd numbers on right-hand pages"):
        pw.booklet(pack(), press=True, first_page=2).pdf()


def test_two_kinds_rules_share_a_small_page():
    book = pw.booklet([made("maze"), made("blocks")], book=True, paper="a5", cutouts=False)
    assert len([page for page in texts(book.pdf()) if "Example" in page]) == 1


def test_the_emblem_has_one_picture():
    assert pw.rate(made("nonogram").kind.paper_emblem).figures["unique"]


def test_a_chapter_rises():
    levels = ["easy", "medium", "hard"]
    rising = pw.load_pack({"chapter": [{"puzzles": "maze", "level": levels, "count": 2}]})
    assert [pw.rate(puzzle).level for puzzle in rising] == [one for one in levels for _ in "12"]


@pytest.mark.filterwarnings("ignore:.*pages for notes")
def test_a_book_shows_no_unmarked_words(tmp_path):
    chapters = [pw.Chapter("", [made("maze", level) for level in ("easy", "hard")])]
    chapters.append(pw.Chapter("", f"{HEART} # 1 | 2 | 3"))
    book = pw.booklet(pw.Pack(chapters), press=True, isbn="4", lang=pseudo_catalogue(tmp_path))
    assert [unmarked_words(page) for page in texts(book.pdf()) if unmarked_words(page)] == []
