"""Files as people save them."""

import pytest

import puzzlewright as pw
from tests.support.tools import DATA, needs_data

BLOCKS = "blocks:4x4:ooBoAABoooooCCoo"
SLIDING = "sliding:3x3:8,6,7,2,5,4,3,0,1"


@pytest.fixture
def load(tmp_path):
    def from_content(content, kind=None):
        (tmp_path / "file").write_bytes(content if isinstance(content, bytes) else content.encode())
        return pw.load(tmp_path / "file", kind)

    return from_content


@pytest.mark.parametrize(
    ("content", "text"),
    [
        ("..B.\nAAB.\n....\nCC..", BLOCKS),
        ("oobo\naabo\noooo\nccoo\n", BLOCKS),
        ("OOBO\nAABO\nOOOO\nCCOO\n", BLOCKS),
        ("Easy\nooBo\nAABo\noooo\nCCoo\n", BLOCKS),
        ("HARD\n..B.\nAAB.\n....\nCC..\n", BLOCKS),
        ("My board\n\n. . B .\n\nA A B .\n\n. . . .\n\nC C . .\n\n", BLOCKS),
        ("Level 1,,,\r\n,,B,\r\nA,A,B,\r\n,,,\r\nC,C,,\r\n", BLOCKS),
        (";;;;;\n;_;_;B;_;\n;A;A;B;_;\n;;;;;\n;_;_;_;_;\n;C;C;_;_;\n;;;;;\n", BLOCKS),
        ("# a note\n..B.\nAAB.\n....\nCC..\nDrawn by Ann\n", BLOCKS),
        (",,B,\nA,A,B,\n,,,\n,,,\n", "blocks:4x4:ooBoAABooooooooo"),
        (",,,B,,\nA,A,A,B,,\n,,,C,,\n,,,C,,", "blocks:6x4:oooBooAAABoooooCoooooCoo"),
        ("#####\n# Title\n#####\n8 6 7\n2 5 4\n3 0 1", SLIDING),
        (f"```\n{SLIDING}\n```\n", SLIDING),
        ("#.B.\nAAB.\n....\nCC..\n", "blocks:4x4:xoBoAABoooooCCoo"),
        ("02 ..B.AAB.....CC.. 15", BLOCKS),
        ('moves,board,states\n"2","ooBoAABoooooCCoo","15"\n', BLOCKS),
        ("8 6 7\n2 5 4\n3 _ 1", SLIDING),
        ("8\t6\t7\n2\t5\t4\n3\t\t1\n\t\t\n", SLIDING),
        ("sep=;\n2026;;\n8;6;7\n2;5;4\n3;;1\n", SLIDING),
        ("867\n254\n3.1\n", SLIDING),
        ("| 8 | 6 | 7 |\n| 2 | 5 | 4 |\n| 3 | 0 | 1 |\n", SLIDING),
        ("1,2,3\n4,5,6\n7,8,\n", "sliding:3x3:1,2,3,4,5,6,7,8,0"),
        ("3x3:8,6,7,2,5,4,3,0,1\r", SLIDING),
        (f'"{SLIDING}",,\n', SLIDING),
        ("Sliding:3X3:8;6;7;2;5;4;3;0;1", SLIDING),
    ],
)
@pytest.mark.filterwarnings("ignore:.*taken as a title", "ignore:.*no part of a grid")
def test_forms_of_one_puzzle(load, content, text):
    assert [puzzle.text for puzzle in load(content)] == [text]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings(load, encoding):
    [puzzle] = load(f"{BLOCKS} # Café “noir” | Zoë\r\n".encode(encoding))
    assert (puzzle.text, puzzle.line) == (BLOCKS, f"{BLOCKS} # Café “noir” | Zoë")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("..B.\nAAB.\n....\nCC..\n...\n", "Line 5 has 3 cells"),
        ("DD.\n..B.\nAAB.\n....\nCC..\n", "Line 1 has 3 cells"),
        ("..B.\nAAB.\n....\nCC..\n..?.\n", "Line 5 has '\\?'"),
        (",,,\n,,B,\nA,A,B,\n,,,\nC,C,,\n,,,\n", "Type a dot"),
        ("NaN,1,1,0\n0,1,0,1\n1,1,0,0\n", "Line 1 has 'NaN'"),
        ("0,1,0,1\n#DIV/0!,1,1,0\n1,1,0,0\n", "Line 2 has '#DIV/0!'"),
        ("1 2 3\n4 5 5\n7 8 0", "Tile 5 is repeated"),
        ("\n# only a note\n", "holds no puzzle"),
        (f"nonsense\n{SLIDING}", "line 1: 'nonsense' is not a puzzle"),
        ("Dear diary", "No puzzle text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "truncated or damaged"),
        (b"\x7fELF" + bytes(range(256)), "not a text file"),
        (b"PK\3\4...", "Save it as CSV"),
        ("x" * 2_000_001, "over the limit"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_faults_are_named(load, content, cause):
    with pytest.raises(pw.InvalidInput, match=cause):
        load(content)


@pytest.mark.parametrize(
    "pasted",
    [
        f"  {SLIDING}\n",
        f"“{SLIDING}”",
        f"<https://example.org/play.html#{SLIDING}>",
        "file:///C:/My%20games/a.html#sliding%3A3x3%3A8%2C6%2C7%2C2%2C5%2C4%2C3%2C0%2C1",
        "sliding: 3×3: 8, 6, 7, 2, 5, 4, 3, 0, 1",
        "sliding:3:8 6 7 2 5 4 3 0 1",
    ],
)
def test_pasted_texts(pasted):
    assert pw.parse(pasted).text == SLIDING


@needs_data
def test_fifteen_ids():
    lines = (DATA / "tatham-fifteen.txt").read_text().split()
    assert [puzzle.text for puzzle in pw.load(DATA / "tatham-fifteen.txt")] == [
        f"sliding:{line}" for line in lines
    ]
