import pytest
from PIL import Image, ImageDraw, ImageOps

import puzzlewright as pw
from puzzlewright.library.converting import convert
from puzzlewright.media.sketch import plain

PLAIN = "maze:3x2:square:2ec291"
BLOCKS = "#######\n#S    #\n### # #\n#   #E#\n#######"
GAPS = "# #####\n#     #\n### # #\n#   # #\n##### #"


@pytest.fixture
def read(tmp_path):
    def load(content, kind=None):
        if isinstance(content, str):
            (tmp_path / "file").write_text(content, encoding="utf-8")
        else:
            content.save(tmp_path / "file", "PNG")
        [puzzle] = pw.load(tmp_path / "file", kind)
        return puzzle

    return load


@pytest.mark.parametrize(
    "drawing",
    [
        BLOCKS,
        GAPS,
        BLOCKS.replace(" ", ".").lower(),
        BLOCKS.replace("#", "█"),
        GAPS.replace(" ", "."),
        GAPS.replace("#", "██").replace(" ", "  "),
        "#S#####\n#     #\n### # #\n#   # E\n#######",
        "  #######\n        #\n  ### # #\n  #   #\n  #######\n",
        "+  +--+--+\n|        |\n+--+  +  +\n|     |\n+--+--+--+",
        "+-+-+-+\n|S    |\n+-+ + +\n|   |E|\n+-+-+-+",
        "o---o---o---o\n| S         |\no---o   o   o\n|       | G |\no---o---o---o",
    ],
)
def test_each_way_to_draw_one_maze(drawing, read):
    assert read(drawing).text == PLAIN


def test_a_title_above_is_kept(read):
    assert read(f"The hedge\n\n{BLOCKS}\n").credits.title == "The hedge"


def test_a_maze_has_its_own_start_and_any_goal_will_do(read):
    puzzle = read("o---o---o---o\n| G       G |\no---o   o---o\n| S         |\no---o---o---o")
    assert puzzle.text == "maze:3x2:square:2e82b8:3:0,2"
    assert [pw.check(puzzle, ["E", "N", last]).status for last in "EW"] == ["solved"] * 2
    assert pw.rate(puzzle).par == 3


def test_without_ends_it_takes_the_usual_ones_and_says_so(read):
    with pytest.warns(UserWarning, match="top left to the bottom right"):
        assert read(BLOCKS.replace("S", " ").replace("E", " ")).text == PLAIN
    rows = ["o---" * 4 + "o", *["|" + " " * 15 + "|", "o   " * 4 + "o"] * 4]
    with pytest.warns(UserWarning, match="bottom left to the centre"):
        assert read("\n".join(rows[:-1] + rows[:1])).text.endswith(":12:5,6,9,10")


def test_off_the_lattice_each_mark_is_a_cell(read):
    puzzle = read("######\n#S.#E#\n##.#.#\n##...#\n######")
    assert "".join(pw.solve(puzzle).moves) == "ESSEENN"


@pytest.mark.parametrize(
    ("drawing", "cause"),
    [(BLOCKS.replace("E", "S"), "2 starts"), (BLOCKS.replace("E", " "), "ends are unclear")],
)
def test_unclear_ends_are_refused(drawing, cause, read):
    with pytest.raises(pw.InvalidInput, match=cause):
        read(drawing)


@pytest.mark.parametrize(
    "picture", ["#####\n#.#.#\n#####\n#...#\n#####", "##.##\n#...#\n#...#\n#...#\n##.##"]
)
def test_a_picture_in_hashes_is_no_maze(picture):
    assert pw.parse(PLAIN).kind.read_document(picture) is None


@pytest.mark.parametrize("format_name", ["ascii", "grid"])
@pytest.mark.parametrize("options", [{"loops": 5}, {"shape": "ghost"}, {"ends": "centre"}])
def test_what_is_written_reads_back(format_name, options, read):
    puzzle = pw.new("maze", size="17x14", seed=1, **options)
    assert read(convert([puzzle], format_name).decode()) == puzzle


@pytest.mark.parametrize("format_name", ["ascii", "grid"])
def test_every_maze_of_a_file_is_read_with_its_title(format_name, tmp_path):
    puzzles = [pw.new("maze", word="Al", seed=1), *pw.new_many("maze", 2, seed=1)]
    (tmp_path / "file").write_bytes(convert(puzzles, format_name) + b"\nLast\n\n" + GAPS.encode())
    found = list(pw.load(tmp_path / "file"))
    assert [puzzle.text for puzzle in found] == [*(puzzle.text for puzzle in puzzles), PLAIN]
    assert [puzzle.credits.title for puzzle in found] == ["Al", "", "", "Last"]


def test_the_terminals_drawing_reads_back(read):
    puzzle = pw.parse(PLAIN)
    assert read(plain(puzzle.kind.sketch(puzzle.board, 0))) == puzzle


def test_only_squares_are_written():
    with pytest.raises(pw.InvalidInput, match="Only a maze of squares"):
        convert([pw.new("maze", grid="hex")], "ascii")


def pictured(drawing, wall, room):
    rows = drawing.split("\n")

    def edge(at):
        return at // 2 * (wall + room) + at % 2 * wall

    image = Image.new("RGB", (edge(len(rows[0])), edge(len(rows))))
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            colour = {"#": "black", " ": "white", "S": "lime", "E": "red"}[mark]
            box = edge(x), edge(y), edge(x + 1) - 1, edge(y + 1) - 1
            ImageDraw.Draw(image).rectangle(box, colour)
    return image


@pytest.mark.parametrize(("wall", "room", "margin"), [(1, 1, 0), (1, 9, 0), (5, 5, 0), (2, 14, 7)])
@pytest.mark.parametrize("drawing", [GAPS, BLOCKS])
def test_a_picture_of_a_maze(drawing, wall, room, margin, read):
    assert read(ImageOps.expand(pictured(drawing, wall, room), margin, "white")).text == PLAIN


@pytest.mark.parametrize("resampling", [Image.Resampling.NEAREST, Image.Resampling.BICUBIC])
@pytest.mark.parametrize(("wall", "room", "zoom"), [(1, 1, 12.2), (2, 14, 1.37), (4, 20, 0.71)])
def test_a_picture_that_was_resized(wall, room, zoom, resampling, read):
    puzzle = pw.new("maze", size="21x13", seed=2)
    drawn = pictured(convert([puzzle], "grid").decode().strip(), wall, room)
    image = ImageOps.expand(drawn, 3, "white")
    assert read(image.resize([round(side * zoom) for side in image.size], resampling)) == puzzle


def test_a_picture_of_something_else_is_no_maze(read):
    image = Image.new("L", (21, 21), 255)
    ImageDraw.Draw(image).ellipse((0, 0, 20, 20), 0)
    for other in (image, Image.new("L", (21, 21), 255)):
        with pytest.raises(pw.InvalidInput):
            read(other, "maze")
