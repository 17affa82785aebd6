import re

import pytest
from PIL import Image

import puzzlewright as pw
from tests.support.paper import texts
from tests.support.tools import command

BOOK = """
version = 1
title = "Mazes for Foxes"
seed = 7
per-page = 4
theme = "seaside"

[[chapter]]
title = "Warm-up"
puzzles = "maze"
level = "easy"
count = 3

[[chapter]]
title = “Own <b>ones</b>”
puzzles = ["sliding:2x2:1,2,0,3", "more.txt"]
"""


@pytest.fixture
def book(tmp_path):
    (tmp_path / "more.txt").write_text("blocks:4x4:ooBoAABooooooooo # Tiny\n")
    (tmp_path / "book.toml").write_text(BOOK, encoding="utf-8")
    return tmp_path / "book.toml"


def test_a_pack_file_gives_chapters_and_settings(book):
    pack = pw.load_pack(book)
    assert [(chapter.title, len(chapter.puzzles)) for chapter in pack.chapters] == [
        ("Warm-up", 3),
        ("Own <b>ones</b>", 2),
    ]
    assert list(pack)[:3] == pw.new_many("maze", 3, level="easy", seed=7)
    assert pack.settings == {"title": "Mazes for Foxes", "per_page": 4, "theme": "seaside"}
    assert command("convert", book, "--to", "text").lines == [puzzle.line for puzzle in pack]


@pytest.mark.parametrize("seed", ["seed = 7", ""])
def test_paper_and_page_hold_the_same_puzzles(book, seed, tmp_path):
    book.write_text(BOOK.replace("seed = 7", seed), encoding="utf-8")
    link = "https://example.org/"
    assert command("print", book, "--link", link, "-o", tmp_path / "book.pdf").status == 0
    assert command("page", book, "-o", tmp_path / "book.html").status == 0
    linked = re.findall(rb"example.org/#([^)]+)\)", (tmp_path / "book.pdf").read_bytes())
    held = re.findall(r'"text":"([^"]+)"', (tmp_path / "book.html").read_text("utf-8"))
    assert [text.decode() for text in linked] == held
    assert len(held) == 5


def test_a_chapter_starts_a_page_and_a_flag_wins(book, tmp_path):
    command("print", book, "--no-book", "--answers", "none", "-o", tmp_path / "a.pdf")
    first, second = texts(tmp_path / "a.pdf")
    assert "Mazes for Foxes · Warm-up" in first
    assert "5 Tiny" in second
    command(
        "print",
        book,
        "--answers",
        "none",
        "--no-book",
        "--per-page",
        1,
        "--title",
        "Cubs",
        "-o",
        tmp_path / "b.pdf",
    )
    assert [page.split()[0] for page in texts(tmp_path / "b.pdf")] == ["Cubs"] * 5
    assert '"theme":"auto"' in pw.page(pw.load_pack(book), theme="auto").html
    reseeded = command("convert", book, "--seed", 8, "--to", "text").lines
    assert reseeded[0] == pw.new("maze", level="easy", seed=8).text


def test_the_picker_shows_the_chapters(book, play):
    pack = pw.load_pack(book)
    hand = play(pw.page(pack), touch=True)
    assert hand.page.locator("h2").all_inner_texts() == ["Warm-up", "Own <b>ones</b>"]
    assert hand.violations() == []
    hand.press("4")
    hand.box("[data-board]")
    hand.key("ArrowLeft")
    hand.press("Next level")
    assert hand.sees("Tiny")
    hand.press("Back")
    assert hand.sees("1 of 5 solved")


def test_chapters_share_defaults_and_never_repeat_a_puzzle(tmp_path):
    chapters = [{"puzzles": "sliding"}, {"puzzles": "sliding"}, {"puzzles": "maze", "size": 5}]
    pack = pw.load_pack({"size": "3x2", "count": 6, "grid": "tri", "chapter": chapters})
    assert len(set(pack)) == 18
    assert [str(chapter.puzzles[0].size) for chapter in pack.chapters] == ["3x2", "3x2", "5x5"]
    assert ":tri:" in pack.chapters[2].puzzles[0].text
    assert '["Chapter 1","Chapter 2","Chapter 3"]' in pw.page(pack).html


def test_paths_start_from_the_files_folder(tmp_path):
    Image.new("RGB", (60, 40), "teal").save(tmp_path / "cat.png")
    pack_file = tmp_path / "gift"
    pack_file.write_text('answers = "key.pdf"\n[[chapter]]\npuzzles = "jigsaw"\nimage = "cat.png"')
    assert next(iter(pw.load_pack(pack_file))).photo.size == (60, 40)
    printed = command("print", pack_file, "-o", tmp_path / "gift.pdf")
    assert printed.lines == [str(tmp_path / name) for name in ("gift.pdf", "key.pdf")]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('title = "Mazes', 'titel = "Mazes', "There is no key 'titel'. Did you mean 'title'?"),
        ("version = 1", "version = 2", "version 1 only"),
        ("per-page = 4", 'per-page = "many"', "'per_page' takes a whole number, not 'many'."),
        ("per-page = 4", "walls = 2", "No chapter has a use for 'walls'."),
        ("[[chapter]]", "[chapter]", "This is not TOML"),
        ("count = 3", "cuont = 3", "Chapter 1: There is no key 'cuont'. Did you mean 'count'?"),
        ("count = 3", "count = [3]", "Chapter 1: 'count' takes one value"),
        ("count = 3", "count = 99999", "Chapter 1: A pack holds at most 10,000 puzzles."),
        ("count = 3", "walls = 3", "Chapter 1: 'walls' is no option for maze."),
        ("count = 3", "loops = -1", "Chapter 1: 'loops' runs from 0"),
        ('puzzles = "maze"', "", "Chapter 1: It needs the key puzzles"),
        ('"maze"', '"maez"', "Did you mean 'maze'?"),
        ('"maze"', '"mazes.txt"', "Chapter 1: 'mazes.txt' is no file"),
        ("more.txt", "less.txt", "Chapter 2: 'less.txt' is no file"),
    ],
)
def test_a_fault_is_named_with_its_place(book, old, new, cause, tmp_path):
    book.write_text(BOOK.replace(old, new), encoding="utf-8")
    done = command("page", book, "-o", tmp_path / "out.html")
    assert (done.status, (tmp_path / "out.html").exists()) == (2, False)
    assert cause in done.err


def test_a_pack_file_stands_alone(book, tmp_path):
    assert "must be the only INPUT" in command("page", book, "maze", "-o", tmp_path / "o").err


def test_a_script_starts_no_process_unless_it_asks(monkeypatch):
    asked = []

    def in_this_process(function, items, workers):
        asked.append(workers.jobs)
        yield from map(function, items)

    monkeypatch.setattr("puzzlewright.library.making.ordered_map", in_this_process)
    document = {"chapter": [{"puzzles": "maze", "count": 2}]}
    assert list(pw.load_pack(document)) == list(pw.load_pack(document, jobs=None))
    assert asked == [1, None]


def test_a_shapes_file_is_found_beside_a_pack_or_a_box(tmp_path):
    (mask := tmp_path / "mask.txt").write_text(".####.\n######\n######\n.####.\n")
    table = 'shape = "mask.txt"\nseed = 1\nlevel = "easy"'
    (pack := tmp_path / "pack.toml").write_text(f'[[chapter]]\npuzzles = "maze"\n{table}')
    assert list(pw.load_pack(pack)) == [pw.new("maze", shape=str(mask), seed=1, level="easy")]
    (box := tmp_path / "box.toml").write_text(
        f'reward = "x"\n[[stage]]\npuzzle = "maze"\nsize = "6x4"\n{table}'
    )
    assert pw.box(box).walkthrough["steps"]
