import datetime
import itertools
import statistics

import pytest
from PIL import Image, ImageDraw

import puzzlewright as pw
from puzzlewright.core.budget import MEMORY_VARIABLE
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import LEVELS, Size
from puzzlewright.kinds import get_kind
from puzzlewright.kinds.squares import dailies, shapes
from puzzlewright.kinds.squares.strips import with_strips
from tests.kinds.squares import reference
from tests.support.kinds import made
from tests.support.tools import command, in_full

TREE = ["..##..", "..##..", ".####.", ".####.", "######", "######", "..##..", "..##.."]


def assert_fair(puzzle, level):
    sides = reference.read(puzzle.text)[1]
    assert 3 * sides.count(1) <= len(sides)
    assert sides.count(1) <= 2 * max(puzzle.size)
    assert level != "easy" or 6 <= len(sides) <= 12
    assert level in LEVELS[:2] or not reference.greedy_wins(puzzle.text)
    assert pw.rate(puzzle).level == level
    assert pw.check(puzzle, pw.solve(puzzle).moves).status == "solved"


def picture_of(puzzle):
    return [row.replace("o", "#").replace("x", ".") for row in puzzle.board.tray.rows()]


def test_effort_rises_and_success_falls_from_easy_to_expert():
    efforts, successes = [], []
    for level in LEVELS:
        puzzles = [made("squares", level, seed) for seed in range(6)]
        for puzzle in puzzles:
            assert_fair(puzzle, level)
            assert max(puzzle.size) <= 16
        figures = [pw.rate(puzzle).figures for puzzle in puzzles]
        efforts.append([figure["take_backs"] for figure in figures])
        successes.append(statistics.mean(figure["success_rate"] for figure in figures))
    assert all(max(lower) < min(higher) for lower, higher in itertools.pairwise(efforts))
    assert successes == sorted(successes, reverse=True)
    assert successes[-1] < 0.7 < successes[0]


def test_the_greedy_players_are_the_references():
    texts = [made("squares", "easy", seed).text for seed in range(40)]
    wins = [pw.rate(text).figures["greedy_wins"] for text in texts]
    assert wins == [reference.greedy_wins(text) for text in texts]
    assert len(set(wins)) == 2


@pytest.mark.parametrize(
    ("size", "level"),
    [("6x6", "easy"), ("8x8", "medium"), ("12x5", "medium"), ("1000x1000", "hard")],
)
def test_a_size_is_kept(size, level):
    puzzle = pw.new("squares", size=size, level=level, seed=1)
    assert (str(puzzle.size), pw.rate(puzzle).level) == (size, level)


@pytest.mark.parametrize(
    ("size", "level"),
    [
        ("101x101", "easy"),
        ("100x211", "medium"),
        pytest.param("101x101", "hard", marks=pytest.mark.full),
        pytest.param("103x101", "expert", marks=pytest.mark.full),
    ],
)
def test_a_large_size_with_no_common_factor(size, level):
    puzzle = pw.new("squares", size=size, level=level, seed=1)
    assert (str(puzzle.size), pw.rate(puzzle).level) == (size, level)
    assert 1 not in puzzle.board.sides
    assert pw.check(puzzle, pw.solve(puzzle).moves).status == "solved"


@pytest.mark.full
@pytest.mark.parametrize(
    ("size", "symmetric"), [(Size(61, 59), False), (Size(89, 23), False), (Size(60, 131), True)]
)
def test_strips_fill_their_tray_to_every_edge(size, symmetric):
    boards = with_strips(size, 10, symmetric, Rng(1))
    for board in (next(boards) for _ in range(3)):
        puzzle, tray = pw.Puzzle(get_kind("squares"), board), board.tray
        assert puzzle.size == size
        assert all("o" in line for line in tray.rows() + tray.columns())
        assert pw.check(puzzle, pw.solve(puzzle).moves).status == "solved"
        assert not symmetric or tray == tray.mirrored()


def test_a_rack_of_many_pieces_is_rated_in_little_memory(monkeypatch):
    monkeypatch.setenv(MEMORY_VARIABLE, "20")
    figures = pw.rate("squares:200x200:" + ",".join(["5"] * 1600)).figures
    assert (figures["greedy_wins"], figures["first_try_rate"]) == (True, 1)


def test_a_size_with_no_plain_puzzle_gets_notches_and_says_so():
    outcome = command("new", "squares", "--size", "7x7", "--level", "hard", "--seed", 1)
    assert_fair(pw.parse(outcome.lines[0]), "hard")
    assert "notches" in outcome.err


@pytest.mark.parametrize("size", ["1x1", "3x3", "5x4", "5x5"])
def test_a_tray_with_no_fair_rack_is_given_up(size):
    with pytest.raises(pw.GaveUp, match="unit squares"):
        pw.new("squares", size=size, level="easy")


@pytest.mark.parametrize("shape", shapes.NAMES)
@pytest.mark.parametrize("level", ["expert", *in_full(*LEVELS[:3])])
def test_every_shape_comes_at_every_level(shape, level):
    puzzle = pw.new("squares", shape=shape, level=level, seed=1)
    assert_fair(puzzle, level)
    assert max(puzzle.size) <= 18
    assert picture_of(puzzle) == [row[::-1] for row in picture_of(puzzle)]
    assert "." in "".join(picture_of(puzzle))


def test_a_shape_takes_a_size():
    assert pw.new("squares", shape="Heart", size="28x24", seed=1).size == (28, 24)


@pytest.mark.parametrize(
    "options", [{}, {"shape": "heart"}, {"shape": "######../########/########/######.."}]
)
def test_a_symmetric_puzzle_has_a_symmetric_solution(options):
    puzzle = pw.new("squares", symmetric=True, seed=2, **options)
    width, height = puzzle.size
    assert any(
        picture == {(side, width - x - side, y) for side, x, y in picture}
        or picture == {(side, x, height - y - side) for side, x, y in picture}
        for picture in reference.pictures(*reference.read(puzzle.text))
    )


@pytest.mark.parametrize(
    "typed",
    [
        "/".join(TREE),
        "\n".join(TREE) + "\n",
        ",".join(TREE).replace("#", "o").replace(".", "x"),
        " ".join(TREE).replace("#", "1").replace(".", "0"),
        "\\n".join(TREE).replace("#", "X"),
    ],
)
def test_a_mask_is_read_however_it_is_typed(typed, tmp_path):
    expected = shapes.drawings("tree")[1]
    assert shapes.read_mask(typed, None) == expected
    assert shapes.read_mask("".join(TREE), expected.size) == expected
    (tmp_path / "mask.csv").write_text("\r\n".join(["My tree", *map(";".join, TREE)]), "utf-16")
    assert shapes.read_mask(str(tmp_path / "mask.csv"), None) == expected


def test_a_mask_is_enlarged_only_if_it_must_be():
    roomy = ["..########"] * 2 + ["##########"] * 7
    assert picture_of(pw.new("squares", shape="/".join(roomy), seed=1)) == roomy
    outcome = command("new", "squares", "--shape", "#./##", "--level", "easy", "--seed", 1)
    scale = pw.parse(outcome.lines[0]).size.width // 2
    expected = ["#" * scale + "." * scale] * scale + ["##" * scale] * scale
    assert picture_of(pw.parse(outcome.lines[0])) == expected
    assert "enlarged" in outcome.err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"shape": "haert"}, "Did you mean 'heart'"),
        ({"shape": "##/###"}, "Row 2"),
        ({"shape": "../.."}, "no open cell"),
        ({"shape": "#o/##"}, "both"),
        ({"shape": "no/such.txt"}, "no file"),
        ({"shape": "##./.##", "symmetric": True}, "mirror image"),
        ({"size": "2000x2"}, "1000x1000"),
    ],
)
def test_a_bad_request_names_its_cause(options, cause):
    with pytest.raises(pw.InvalidInput, match=cause):
        pw.new("squares", **options)


@pytest.mark.parametrize(
    ("mode", "ground", "figure"),
    [("RGB", "white", "navy"), ("RGB", "black", "yellow"), ("RGBA", (0, 0, 0, 0), "white")],
)
def test_a_picture_gives_its_silhouette(tmp_path, mode, ground, figure):
    image = Image.new(mode, (400, 300), ground)
    ImageDraw.Draw(image).polygon(
        [(50, 30), (170, 30), (170, 150), (290, 150), (290, 270), (50, 270)], figure
    )
    image.save(tmp_path / "ell.png")
    puzzle = pw.new("squares", image=tmp_path / "ell.png", seed=1)
    assert_fair(puzzle, "medium")
    side, rows = puzzle.size.width, picture_of(puzzle)
    stem, foot = rows[0].count("#"), rows.count("#" * side)
    assert rows == ["#" * stem + "." * (side - stem)] * (side - foot) + ["#" * side] * foot
    assert {stem, foot} <= {side // 2, (side + 1) // 2}


def test_a_round_picture_at_a_size_and_symmetric(tmp_path):
    image = Image.new("L", (300, 300), 255)
    ImageDraw.Draw(image).ellipse((20, 30, 270, 280), 0)
    image.save(tmp_path / "disc.jpg")
    puzzle = pw.new("squares", image=tmp_path / "disc.jpg", size=14, symmetric=True, seed=1)
    assert puzzle.size == (14, 14)
    assert picture_of(puzzle)[0][0] + picture_of(puzzle)[7][7] == ".#"


def test_a_picture_must_have_a_figure_and_no_rival_shape(tmp_path):
    Image.new("RGB", (50, 50), "red").save(tmp_path / "flat.png")
    with pytest.raises(pw.InvalidInput, match="one shade"):
        pw.new("squares", image=tmp_path / "flat.png")
    with pytest.raises(pw.InvalidInput, match="Choose one"):
        pw.new("squares", image=tmp_path / "flat.png", shape="tree")


@pytest.mark.parametrize("level", LEVELS)
def test_no_two_daily_trays_are_alike(level):
    trays = [shapes.notched(*outline) for outline in dailies.outlines(level)]
    assert len({min(tray.variants()) for tray in trays}) == len(trays) > 366 * 5


@pytest.mark.full
def test_a_leap_year_of_dailies_has_no_repeat():
    days = [datetime.date(2028, 1, 1) + datetime.timedelta(offset) for offset in range(366)]
    year = {pw.daily("squares", day, level="easy", seed="a blog") for day in days}
    assert len({puzzle.board.tray for puzzle in year}) == 366


@pytest.mark.parametrize("level", LEVELS)
def test_dailies_are_fair_and_some_have_a_theme(level):
    for day, shape in (("2027-03-09", None), ("2027-02-14", "heart"), ("2027-12-25", "tree")):
        puzzle = pw.daily("squares", day, level=level)
        assert_fair(puzzle, level)
        drawings = shapes.drawings(shape) if shape else []
        themed = [drawing.stretched(*puzzle.size) for drawing in drawings]
        assert (puzzle.board.tray in themed) == bool(shape)
    assert pw.daily("squares", "2027-03-09", level=level, seed="mine") != pw.daily(
        "squares", "2027-03-09", level=level
    )


def test_a_picture_from_the_library_is_a_shape_and_brings_its_credit():
    rocket = pw.new("squares", shape="Rocket", level="easy", seed=1)
    assert str(rocket.credits) == "Rocket | Pictogrammers | Apache-2.0"
    rows = picture_of(rocket)
    assert rows == [row[::-1] for row in rows]
    assert rows[0].count("#") < rows[-2].count("#")
    assert str(pw.new("squares", shape="cat", level="easy", seed=1).credits) == ""
