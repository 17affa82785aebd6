import re

import pypdfium2
import pytest

import puzzlewright as pw
from tests.support.kinds import made
from tests.support.paper import texts
from tests.support.tools import command

LEVEL = "Easy|Medium|Hard|Expert"


@pytest.fixture
def printed(tmp_path):
    """Run `print`, and give the sheets' words, the key's, and the puzzles that were linked."""

    def run(*arguments):
        sheets, key = tmp_path / "sheets.pdf", tmp_path / "key.pdf"
        flags = ["--link", "https://example.org/", "--answers", key, "-o", sheets]
        assert command("print", *arguments, *flags).status == 0
        linked = re.findall(rb"example.org/#([^)]+)\)", sheets.read_bytes())
        return texts(sheets), " ".join(texts(key)), [text.decode() for text in linked]

    return run


def test_each_level_starts_a_sheet_unless_they_are_to_share_one(printed):
    levels = ["maze", "--level", "easy", "--level", "hard", "--size", 9]
    sheets, _, _ = printed(*levels, "--count", 3)
    assert [set(re.findall(LEVEL, sheet)) for sheet in sheets] == [{"Easy"}] * 2 + [{"Hard"}] * 2
    [sheet], _, _ = printed(*levels, "--per-page", 2)
    assert re.findall(LEVEL, sheet) == ["Easy", "Hard"]


def test_copies_differ_at_one_level_and_share_a_key_that_tells_it(printed):
    flags = ["--level", "hard", "--count", 2, "--copies", 30, "--show-level", "none"]
    sheets, key, puzzles = printed("maze", "--size", 9, "--name-line", *flags)
    assert [re.search(r"Copy (\d+)", sheet)[1] for sheet in sheets] == [*map(str, range(1, 31))]
    assert len(set(puzzles)) == 60
    assert {pw.rate(puzzle).level for puzzle in puzzles} == {"hard"}
    assert not re.search(LEVEL, " ".join(sheets))
    listed = re.findall(r"(\d+) Maze Hard · copy (\d+)", key)
    assert len(listed) == 60
    assert all(f"{number} Maze" in sheets[int(copy) - 1] for number, copy in listed)


def test_a_pack_file_takes_copies_and_a_chapters_own_instructions(printed, tmp_path):
    (tmp_path / "class.toml").write_text(
        'copies = 3\nsize = 6\ninstructions = "Find the cheese."\n'
        '[[chapter]]\npuzzles = "maze"\n'
        '[[chapter]]\npuzzles = "maze"\ninstructions = "Now the cat."'
    )
    sheets, _, puzzles = printed(tmp_path / "class.toml")
    assert [re.search("cheese|cat", sheet)[0] for sheet in sheets] == ["cheese", "cat"] * 3
    assert len(set(puzzles)) == 6
    sheets, _, _ = printed(tmp_path / "class.toml", "--instructions", "Go!", "--copies", 2)
    assert ["Go!" in sheet for sheet in sheets] == [True] * 4


def test_a_teachers_instructions_replace_ours():
    ours, own, none = (
        texts(pw.booklet(made("nonogram"), instructions=words).pdf("none"))[0]
        for words in (None, "Färbe die <Kästchen>.", "")
    )
    assert "Shade squares" in ours
    assert "Färbe die <Kästchen>." in own
    assert "Shade" not in own + none


def test_a_symbol_is_small_and_tells_the_levels_apart():
    def ink(level, show_level):
        pdf = pw.booklet(made("maze", level), show_level=show_level).pdf("none")
        assert not re.search(LEVEL, texts(pdf)[0])
        return sum(pypdfium2.PdfDocument(pdf)[0].render().to_pil().convert("L").histogram()[:128])

    easy, hard = (ink(level, "symbol") - ink(level, "none") for level in ("easy", "hard"))
    assert 0 < easy * 2 < hard < 200


def test_every_copy_has_as_many_sheets_though_one_puzzle_needs_a_page():
    clues = "/".join(["40"] * 40)
    small, large = (
        pw.new("nonogram", size=10, level="easy", seed=1),
        f"nonogram:40x40:{clues}:{clues}",
    )
    hands = [[made("maze"), small], [made("maze", "hard"), large]]
    pack = pw.Pack([pw.Chapter("", hand, copy=copy) for copy, hand in enumerate(hands, 1)])
    sheets = texts(pw.booklet(pack).pdf("none"))
    assert [re.search(r"Copy (\d)", sheet)[1] for sheet in sheets] == ["1", "1", "2", "2"]
