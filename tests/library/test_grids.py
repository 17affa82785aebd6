"""Typed grids read back the same, or are refused with a true cause."""

import re
import warnings

import pytest
from hypothesis import given, settings, strategies as st

import puzzlewright as pw
from puzzlewright.core.values import Size
from puzzlewright.kinds import get_kind
from puzzlewright.kinds.nonogram.rules import from_picture
from tests.support.kinds import made

EIGHT = "sliding:3x3:1,8,2,0,4,3,7,6,5"


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    file = tmp_path_factory.mktemp("grids") / "file"

    def from_content(content, kind=None, **options):
        file.write_text(content, encoding="utf-8")
        return pw.load(file, kind, **options)

    return from_content


def picture(*rows):
    cells = bytes(cell == "#" for cell in "".join(rows))
    return pw.Puzzle(get_kind("nonogram"), from_picture(Size(len(rows[0]), len(rows)), cells)).text


HEART, CORNER = picture(".#.#.", "#####", ".###."), picture("##", "#.")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("content", "lines"),
    [
        ("x\t\tx\n\t\t\nx\tx\tx", [picture("#.#", "...", "###")]),
        ("#####\n#   #\n#   #\n#####", [picture("#####", "#...#", "#...#", "#####")]),
        ("### \n# # \n", [picture("###", "#.#")]),
        ("   #\n  ###\n   #\n", [picture(".#.", "###", ".#.")]),
        ("Heart\n-----\n.#.#.\n#####\n.###.", [f"{HEART} # Heart"]),
        ("My heart\n========\n.#.#.\n#####\n.###.", [f"{HEART} # My heart"]),
        ("Bar\n-----\n-###-", [picture(".....", ".###.") + " # Bar"]),
        ("3\n1 8 2\n0 4 3\n7 6 5", [EIGHT]),
        ("Hard\n3 3\n1 8 2\n0 4 3\n7 6 5", [f"{EIGHT} # Hard"]),
        ("[[1, 8, 2],\n [0, 4, 3],\n [7, 6, 5]]", [EIGHT]),
        ("start = [\n  [1, 8, 2],\n  [0, 4, 3],\n  [7, 6, 5],\n]", [EIGHT]),
        ("| 1 | 8 | 2 |\n|:-:|:-:|:-:|\n|   | 4 | 3 |\n| 7 | 6 | 5 |", [EIGHT]),
        ("|1|2|3|\n|-|-|-|\n|1|8|2|\n|0|4|3|\n|7|6|5|", [EIGHT]),
        ("+-+-+-+\n|1|8|2|\n+-+-+-+\n| |4|3|\n+-+-+-+\n|7|6|5|\n+-+-+-+", [EIGHT]),
        ("##\n#.\n\n##\n#.", [CORNER, CORNER]),
        ("##\n#.\n# the second\n##\n#.", [CORNER, CORNER]),
        ("One\n##\n#.\nTwo\n.#.#.\n#####\n.###.", [f"{CORNER} # One", f"{HEART} # Two"]),
        ("3\n1 8 2\n0 4 3\n7 6 5\n\nA corner\n##\n#.", [EIGHT, f"{CORNER} # A corner"]),
        (
            "Easy\n..B.\nAAB.\n....\n....\nHard\n...B\nAA.B\n....\n....",
            ["blocks:4x4:ooBoAABooooooooo # Easy", "blocks:4x4:oooBAAoBoooooooo # Hard"],
        ),
    ],
)
def test_what_is_read(load, content, lines):
    assert [puzzle.line for puzzle in load(content)] == lines


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (".##.\n####\n#o##\n.##.", "Line 3 has 'o'"),
        (".##.\n####\n.##.\n#q##", "Line 4 has 'q'"),
        (".##.\n####\n#ok#\n.##.", "Line 3 has 'o'"),
        (".##.\n####\n#oo\n.##.\n####", "Line 3 has 'o'"),
        ("###\n#o#\n###", "Line 2 has 'o'"),
        (".#.\n.?.\n###", "Line 2 has '\\?'"),
        (".##.\n####\n????\n####\n.##.", "Line 3 has '\\?'"),
        ("###\n#.#\n####\n#..#", "Line 1 has 3 cells, but other rows have 4"),
        ("##\n#.\n\n##\n#.\n\n.#", "Line 7 looks like a row"),
        ("Heart\n-----\n-#-#-\n#####", "could be a row, or the title's underline"),
        ("# # #\n#   #\n# # #", "may be empty cells"),
        ("# ##\n##\n\n###\n#", "may be an empty row"),
        ("name,x,y,length,way\nA,0,2,2,H\nB,2,0,3,V", "a row on each line:\n..B.\nAAB."),
        ("0,2,2,0\n1,3,2,1\n2,0,3,1", "No puzzle text, grid or known format"),
    ],
)
def test_what_is_refused(load, content, cause):
    with pytest.raises(pw.InvalidInput, match=cause):
        load(content)


def test_a_line_that_is_passed_over_is_named(load):
    with pytest.warns(UserWarning, match="Line 3 is no part of a grid"):
        load("##\n#.\nDrawn by Ann")


@st.composite
def boards(draw):
    """A puzzle's text, and its rows with None for an empty cell."""
    name = draw(st.sampled_from(["nonogram", "nonogram", "sliding", "blocks"]))
    width, height = draw(st.integers(2, 5)), draw(st.integers(2, 5))
    if name == "nonogram":
        area, ink = width * height, draw(st.sampled_from("#xX*■"))
        inked = draw(st.lists(st.booleans(), min_size=area, max_size=area).filter(any))
        marks = "".join(".#"[cell] for cell in inked)
        text = picture(*re.findall("." * width, marks))
        cells = [ink if cell else None for cell in inked]
    elif name == "sliding":
        tiles = draw(st.permutations(range(width * height)))
        text = f"sliding:{width}x{height}:{','.join(map(str, tiles))}"
        cells = [str(tile) if tile else None for tile in tiles]
    else:
        puzzle = made("blocks", draw(st.sampled_from(["easy", "medium"])))
        text, width = puzzle.text, puzzle.size.width
        cells = [None if cell == "o" else cell for cell in text.split(":")[2]]
    return text, [cells[first : first + width] for first in range(0, len(cells), width)]


@st.composite
def typed_boards(draw):
    """A puzzle's line, and its grid in some manner."""
    text, rows = draw(boards())
    is_narrow = all(len(cell or "") < 2 for row in rows for cell in row)
    between = draw(st.sampled_from([",", ";", "\t", " | ", " ", *[""] * is_narrow]))
    empty = draw(st.sampled_from([".", "_", "-", *[""] * bool(between.strip(" "))]))
    lines = [between.join(cell or empty for cell in row) for row in rows]
    if "|" in between:
        lines = [f"| {line} |" for line in lines]
        lines[1:1] = ["|" + "---|" * len(rows[0])] * draw(st.booleans())
    title = draw(st.sampled_from(["", "Heart", "Level 2", "My best one"]))
    underline = draw(st.sampled_from(["", "=", "-"])) * len(title)
    comment = draw(st.sampled_from(["", "# a comment"]))
    heading = list(filter(None, [comment, title, underline]))
    return f"{text} # {title}".removesuffix(" # "), "\n".join(heading + lines)


@settings(max_examples=300)
@given(st.lists(typed_boards(), min_size=1, max_size=3), st.sampled_from(["\n\n", "\n\n\n"]))
def test_any_mix_of_manners_reads_back_or_is_in_doubt(load, typed, gap):
    content = gap.join(grid for _, grid in typed)
    try:
        with warnings.catch_warnings(action="ignore"):
            assert [puzzle.line for puzzle in load(content)] == [line for line, _ in typed]
    except pw.AmbiguousInput as error:
        assert re.search("blank rows around|title's underline", str(error))  # noqa: PT017


@settings(max_examples=150)
@given(boards(), st.sampled_from(["", " ", ","]), st.sampled_from("?o§"), st.integers(0, 999))
def test_a_stray_cell_never_gives_another_puzzle(load, board, between, stray, place):
    text, rows = board
    if not text.startswith("nonogram") or min(len(rows), len(rows[0])) < 3:
        return
    y, x = divmod(place % (len(rows) * len(rows[0])), len(rows[0]))
    rows[y][x] = stray
    with pytest.raises(pw.InvalidInput):
        load("\n".join(between.join(cell or "." for cell in row) for row in rows))
