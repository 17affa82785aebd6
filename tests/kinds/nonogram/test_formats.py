import contextlib

import pytest
from hypothesis import given, strategies as st

import puzzlewright as pw
from puzzlewright.core.values import Credits, Size
from puzzlewright.kinds.nonogram import KIND, formats, rules
from puzzlewright.kinds.nonogram.generate import PALETTE
from puzzlewright.library.converting import convert
from tests.support.tools import DATA, needs_data

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

# ##.
# ...
# #.#
PLAIN = "nonogram:3x3:2/0/1,1:1,1/1/1"
COLOUR = "nonogram:2x1:1a,1b:1a/1b:a=000000,b=cc0000"
SIZE, ROWS, COLUMNS = "width 3\nheight 3\n", "rows\n2\n0\n1,1\n", "columns\n1,1\n1\n1\n"
NON = SIZE + ROWS + COLUMNS


def clues(side, *lines):
    return f'<clues type="{side}">{"".join(f"<line>{line}</line>" for line in lines)}</clues>'


def xml(body, attributes="", head=""):
    return f"{head}<puzzleset><puzzle {attributes}>{body}</puzzle></puzzleset>"


def image(*rows):
    return f"<solution><image>\n{''.join(f'|{row}|' for row in rows)}\n</image></solution>"


ONE, RED_ONE = "<count>1</count>", '<count color="red">1</count>'
CLUES = clues("rows", "<count>2</count>", "", ONE * 2) + clues("columns", ONE * 2, ONE, ONE)
SPACED = '<color name="white" char=" ">FFFFFF</color><color name="black" char="#">000</color>'
RED = '<color name="red" char="b">c00</color>'


@pytest.fixture
def load(tmp_path):
    def read(text, encoding="utf-8", kind=None):
        (tmp_path / "file").write_bytes(text.encode(encoding))
        return pw.load(tmp_path / "file", kind)

    return read


@pytest.mark.parametrize(
    "text",
    [
        NON,
        NON.upper(),
        NON.replace("\n", "\r\n").rstrip(),
        NON.replace("\n", "\n\n"),
        NON.replace("\n", ",,\n"),
        NON.replace(",", " "),
        NON.replace(",", ";").replace(" ", ";"),
        NON.replace("1,1", '"1,1"'),
        NON.replace("\n0\n", "\n\n"),
        SIZE + COLUMNS + ROWS,
        ROWS.replace("rows", "rows 3") + COLUMNS.replace("columns", "columns 3"),
        f"My puzzle\n# a comment\nrating 5\n{NON}saved 1?0\n",
        NON + 'goal "110000101"',
        NON + "goal 110000101",
        NON + 'goal "110\n000\n101"\nnotes\n',
        NON + "goal\n110\n000\n101\n",
        SIZE + 'goal "110000101"',
        xml(CLUES),
        xml(CLUES.replace("<line></line>", "<line><count>0</count></line>")),
        xml(CLUES).upper(),
        xml(SPACED + CLUES + image("## ", "   ", "# #"), 'defaultcolor="white"'),
        xml(SPACED + image("## ", "   ", "# #"), 'defaultcolor="white"'),
        xml(image("XX.", "...", "X.X")),
        xml(CLUES + image("???").replace("<solution", '<solution type="saved"')),
        xml(CLUES, head='\n<?xml version="1.0" encoding="UTF-16"?>'),
        xml(CLUES, head='<!DOCTYPE pbn SYSTEM "https://example.invalid/pbn.dtd">'),
        xml(CLUES, 'xmlns="urn:example"'),
        "3x3:1.1/1/1/2//1.1",
        "##.\n...\n#.#",
        "A title\n\n#\t#\t.\n.\t.\t.\n#\t.\t#\n",
        "#,#,\n,,\n#,,#",
        "XX.\n...\nX.X",
        "⬛⬛⬜\n⬜⬜⬜\n⬛\ufe0f⬜⬛",
        "## \n   \n# #",
        "| a | b | c |\n|---|---|---|\n| # | # |   |\n|   |   |   |\n| # |   | # |",
        ROWS + COLUMNS,
        "ROWS\n[ 2 ]\n[ ]\n[ 1 1 ]\n\nCOLUMNS\n[ 1 1 ]\n[ 1 ]\n[ 1 ]\n",
        "Rows:\n2\n\n1 1\n\nCols:\n1 1\n1\n1\n",
        NON.replace("2\n", "2?\nmood happy\n-- a note\n").replace("width 3", "width 3px"),
        '{"rows": [[2], [], [1, 1]], "columns": [[1, 1], [1], [1]]}',
        '[{"clues": {"rowClues": [2, 0, "1 1"],\n"cols": [[1, 1], [1], [1]]}}]',
        "3 3\n2\n0\n1 1\n1 1\n1\n1\n",
        "3 3\n2\n\n1 1\n#\n1 1\n1\n1\n",
        "Bird\n: rows\n2\n\n1 1\n: columns\n1 1\n1\n1\n: end",
        "#d\n 0: white\n 1:* black\n:\n2\n0\n1 1\n:\n1 1\n1\n1\n",
    ],
)
def test_each_spelling_gives_the_same_puzzle(text, load):
    assert [puzzle.text for puzzle in load(text)] == [PLAIN]


def test_blank_lines_at_the_end_of_a_section_are_empty_clues(load):
    [puzzle] = load("width 2\nheight 3\nrows\n\n1\n\n\ncolumns\n1\n\n")
    assert puzzle.text == "nonogram:2x3:0/1/0:1/0"


@pytest.mark.parametrize(
    "text",
    [
        'color a #000000\ncolor b #CC0000\nrows 1\n1a,1b\ncolumns 2\n1a\n1b\ngoal "ab"',
        'color b #cc0000\nrows 1\n1,1b\ncolumns 2\n1\n1b\ngoal "1b"',
        "rows 1\n1a,1b\ncolumns 2\n1a\n1b",
        "color a #000\ncolor b #c00\nwidth 2\nheight 1\ngoal ab",
        xml(RED + clues("rows", ONE + RED_ONE) + clues("columns", ONE, RED_ONE) + image("Xb")),
        xml(RED + image("Xb")),
        "#d\n 1:* black\n b:% #CC0000 red\n:\n1 1b\n:\n1\n1b\n:",
    ],
)
def test_each_spelling_of_colours_gives_the_same_puzzle(text, load):
    assert [puzzle.text for puzzle in load(text)] == [COLOUR]


def test_the_default_colour_may_name_any_background(load):
    sky = '<color name="sky" char="-">cef</color>'
    body = sky + RED + clues("rows", RED_ONE) + clues("columns", RED_ONE, "") + image("b-")
    assert load(xml(body, 'defaultcolor="sky"'))[0].text == "nonogram:2x1:1:1/0"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        f'title "Café &amp; co"\nby "Zoë"\ncopyright "&copy; 2020"\n{NON}',
        xml(
            f"<title>Café &amp; co</title><author>Zoë</author>"
            f"<copyright>&copy; 2020</copyright>{CLUES}"
        ),
    ],
)
def test_credits_come_in(text, encoding, load):
    assert load(text, encoding)[0].credits == Credits("Café & co", "Zoë", notice="© 2020")


@pytest.mark.parametrize(
    "text", [NON + "goal 111000101", NON + "goal 11", xml(CLUES + image("XXX", "...", "X.X"))]
)
def test_a_stored_goal_is_checked_and_never_trusted(text, load):
    with pytest.warns(UserWarning, match="stored goal"):
        assert load(text)[0].text == PLAIN


def test_zeros_and_ones_are_a_picture_when_the_kind_is_given(load):
    assert load("110\n000\n101", kind="nonogram")[0].text == PLAIN


@pytest.mark.parametrize("line", ["2x2:1,2,3,0", "3x3:a0f,1b", "1x1:0", "12/25"])
def test_other_lines_are_not_taken_for_pattern_ids(line):
    assert KIND.read_line(line) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SIZE + ROWS, "columns are missing"),
        (ROWS, "No puzzle text"),
        ("height 3\n" + ROWS, "width is missing"),
        (ROWS.replace("2\n0", "\n2") + COLUMNS, "may be a clue"),
        ('{"rows": [[1]]', "JSON is damaged"),
        ('[{"rows": [[1]]}]', 'Puzzle 1: .*"columns"'),
        ("3 3\n2\n0\n1 1\n#\n1 1\n1", "3 column clues"),
        (":\n1q\n:\n1q\n:", "never declared"),
        (NON.replace("rows", "rows 4"), "two numbers"),
        (NON.replace("width 3", "width 3.5"), "Line 1 has '3.5'"),
        (NON.replace("width 3", "width 99999999"), "1000x1000"),
        (NON.replace("2\n", "2\n2\n"), "4 clues, not 3"),
        (NON.replace("2\n0\n", ""), "1 clue, not 3"),
        (NON.replace("2\n", "\n"), "zeros and blank lines"),
        (NON.replace("2\n", "2?1\n"), "row 1: '2\\?1'"),
        (NON + NON, "gives width again"),
        (f"{NON}====\n{SIZE}{ROWS}", "Puzzle 2"),
        (NON + "color a red", "Line 11"),
        (NON + "\n" * 30_000, "20,000 lines"),
        (SIZE + "goal 11", "2 cells"),
        ("color a #000\nwidth 1\nheight 1\ngoal z", "no listed colour"),
        (xml(CLUES, 'type="triddler"'), "triddler"),
        (xml(CLUES)[:-20], "damaged"),
        ("<puzzleset/>", "no <puzzle>"),
        (xml(""), "neither clues nor"),
        (xml(clues("rows", ONE)), 'type="columns"'),
        (xml(CLUES.replace(">2<", ">2b<")), "Line 1 of the rows"),
        (xml(CLUES.replace("<count>2", '<count color="mauve">2')), "never declared"),
        (xml(CLUES.replace("<count>2", '<count color="white">2')), "background"),
        (xml(RED.replace("c00", "red")), "hex digits"),
        (xml(image("X.", "X")), "Row 2"),
        (xml(image("X?")), "no colour"),
        (xml("<a>" * 50_000), "nested"),
        (xml("<a/>" * 200_000).replace("<a/>" * 1000, "<a/>" * 1000 + "\n"), "limit"),
        (xml("&b;", head='<!DOCTYPE p [<!ENTITY a "x"><!ENTITY b "&a;&a;">]>'), "entities"),
        (xml(CLUES, head='<!DOCTYPE p [<!ATTLIST count a CDATA "x">]>'), "attributes"),
        ("3x3:1/1/1", "6 clues, not 3"),
        ("2x2:1/1/1/1,aB", "gives some cells away"),
        ("#1.\n.#.", "one mark"),
    ],
    ids=lambda value: value[:30],
)
def test_a_faulty_file_names_its_cause(text, cause, load):
    with pytest.raises(pw.InvalidInput, match=cause):
        load(text)


@st.composite
def puzzles(draw):
    size, inks = Size(draw(st.integers(1, 5)), draw(st.integers(1, 5))), draw(st.integers(0, 3))
    cells = draw(st.lists(st.integers(0, inks or 1), min_size=size.area, max_size=size.area))
    credits = draw(st.builds(Credits, *[st.text("a é<>&\"'|,;=#\\", max_size=6)] * 4))
    return rules.from_picture(size, bytes(cells), PALETTE[:inks]), credits


@given(st.lists(puzzles(), min_size=1, max_size=3), st.sampled_from(["non", "xml"]))
def test_what_is_written_reads_back(written, format_name):
    found = KIND.read_document(KIND.write(written, format_name))
    assert [(item.board, item.credits) for item in found] == written


def test_a_pattern_id_lists_columns_first_and_has_no_colours():
    assert formats.write_pattern(pw.parse(PLAIN).board) == "3x3:1.1/1/1/2//1.1"
    with pytest.raises(pw.InvalidInput, match="colours"):
        formats.write_pattern(pw.parse(COLOUR).board)


@given(
    st.sampled_from([f'color a #000\n{NON}goal "110000101"', xml(RED + CLUES + image("XX."))]),
    st.lists(
        st.tuples(st.integers(0, 400), st.integers(0, 9), st.text('\n "<>&/0٣²a,|é', max_size=3))
    ),
)
def test_no_damage_ends_in_a_traceback(text, edits):
    for place, length, inserted in edits[:4]:
        text = text[: place % len(text)] + inserted + text[place % len(text) + length :]
    with contextlib.suppress(pw.InvalidInput):
        for found in KIND.read_document(text) or ():
            assert rules.parse(found.board.size, rules.spell(found.board)) == found.board


@needs_data
def test_tathams_ids_have_one_solution_and_are_written_as_he_does():
    file = DATA / "tatham-pattern.txt"
    loaded = pw.load(file)
    assert [formats.write_pattern(puzzle.board) for puzzle in loaded] == file.read_text().split()
    assert all(pw.solve(puzzle, limit=2).unique for puzzle in loaded)


def test_nin_gives_the_width_first_and_mk_the_height(load):
    wide = [pw.parse("nonogram:3x2:3/1:2/1/1")]
    assert load("3 2\n3\n1\n2\n1\n1") == load("2 3\n3\n1\n#\n2\n1\n1") == wide


def test_a_key_with_a_suffix_is_another_key(load):
    assert load(f'title "A"\ntitle.fr "B"\n{NON}')[0].credits.title == "A"


def test_a_page_shows_the_notice(play):
    assert play(f"{PLAIN} # | Ann | CC0 | notice=© 2020").sees("© 2020 · CC0")


def test_emoji_keep_their_colours(load):
    [puzzle] = load("🟥⬛\n⬜🟥")
    assert puzzle.text == "nonogram:2x2:1b,1a/1b:1b/1a,1b:a=000000,b=dd2e44"


def test_white_ink_on_a_black_background_becomes_black_ink(load):
    body = RED + clues("rows", ONE + RED_ONE) + clues("columns", ONE, RED_ONE)
    for attributes in ('backgroundcolor="black"', 'backgroundcolor="black" defaultcolor="white"'):
        assert load(xml(body, attributes))[0].text == COLOUR


@pytest.mark.parametrize("format_name", ["text", "non", "xml", "grid"])
def test_a_notice_and_a_licence_both_travel(format_name, load):
    puzzles = load(f'copyright "© 2020 Ann"\nlicense CC-BY-3.0\n{NON}')
    written = convert(puzzles, format_name).decode()
    assert load(written)[0].credits == Credits(licence="CC-BY-3.0", notice="© 2020 Ann")
    assert format_name != "non" or "license CC-BY-3.0\n" in written


@pytest.mark.parametrize("rows", ["#.\n.#\n", ".#\n#.\n"])
@pytest.mark.parametrize("format_name", ["non", "xml", "grid"])
def test_the_makers_picture_is_the_answer_and_is_written_on_request(rows, format_name, load):
    again = load(convert(load(rows), format_name, answered=True).decode())
    assert convert(again, "grid").decode() == rows
    assert b"goal" not in convert(again, format_name)
    with pytest.warns(UserWarning, match="more than one solution"):
        pw.page(again)
    assert pw.rate(again[0]).moves == tuple(KIND.read_answer(again[0].board, rows))


@pytest.mark.parametrize(
    ("puzzle", "typed", "status"),
    [
        (PLAIN, "##.\n...\n#.#", "solved"),
        (PLAIN, "110/000/101", "solved"),
        (PLAIN, "My answer\n##x\nxxx\n#x#", "solved"),
        (PLAIN, "x,x,\n,,\nx,,x", "solved"),
        (PLAIN, "##.\n...\n##.", "unsolved"),
        (PLAIN, "##.\n#.#", "illegal"),
        (PLAIN, "##.\n.?.\n#.#", "illegal"),
        (PLAIN, "# no moves yet", "unsolved"),
        (COLOUR, "ab", "solved"),
        (COLOUR, "#B", "solved"),
        (COLOUR, "ba", "unsolved"),
        (COLOUR, "🟩b", "illegal"),
    ],
)
def test_a_finished_grid_is_an_answer(puzzle, typed, status):
    assert pw.check(puzzle, typed).status == status
