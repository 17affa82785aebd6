"""Nonograms of things from the library: making them, their dailies, and the title as the prize."""

import datetime
import hashlib
import itertools

import numpy as np
import pytest

import puzzlewright as pw
from puzzlewright.core.values import LEVELS
from puzzlewright.kinds.nonogram import KIND
from puzzlewright.kinds.nonogram.pictures import dailies
from puzzlewright.kinds.nonogram.pictures.forms import Form
from puzzlewright.kinds.nonogram.pictures.paint import INKS
from puzzlewright.library.levels import shipped_levels
from puzzlewright.media import pictures
from tests.kinds.nonogram.boards import by_lines_alone
from tests.support.tools import command

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def answer(puzzle):
    cells = KIND.replay(puzzle.board, pw.solve(puzzle).moves)
    grid = np.frombuffer(cells, np.uint8).reshape(puzzle.size[::-1])
    return np.where(np.isin(grid, puzzle.board.inks), grid, 0)


def has_a_speck(grid):
    padded = np.pad(grid > 0, 1)
    return any(padded[y : y + 3, x : x + 3].sum() == 1 for y, x in np.argwhere(grid))


@pytest.mark.parametrize("level", LEVELS)
def test_a_batch_is_of_different_things_with_one_solution_at_the_level(level):
    puzzles = pw.new_many("nonogram", 4, level=level, seed=2)
    assert len({puzzle.credits.title for puzzle in puzzles}) == 4
    for puzzle in puzzles:
        thing, grid = pictures.picture(puzzle.credits.title), answer(puzzle)
        assert puzzle.credits == thing.credits
        assert (pw.rate(puzzle).level, pw.solve(puzzle, limit=2).unique) == (level, True)
        assert not has_a_speck(grid)
    assert by_lines_alone(puzzles[0]) == (level != "expert")


@pytest.mark.parametrize(
    ("level", "size"), [("easy", "15x15"), ("medium", "20x16"), ("hard", None), ("expert", None)]
)
def test_a_symmetric_thing_stays_symmetric(level, size):
    puzzle = pw.new("nonogram", subject="trophy", level=level, size=size, seed=1)
    grid = answer(puzzle)
    assert (puzzle.credits.title, size or str(puzzle.size)) == ("Trophy", str(puzzle.size))
    assert (grid == grid[:, ::-1]).all()


@pytest.mark.full
def test_workers_make_the_same_batch():
    asked = ("new", "nonogram", "--count", 12, "--seed", 5, "--jobs")
    assert command(*asked, 1).lines == command(*asked, 2).lines


def test_a_subject_is_a_topic_or_one_thing():
    space = pw.new_many("nonogram", 4, subject="Space", level="easy", seed=1)
    assert {pictures.spelled(one.credits.title) for one in space} < set(pictures.names("space"))
    line = command("new", "nonogram", "--subject", "Teddy bear", "--level", "easy").out
    assert line.endswith(" # Teddy bear | Pictogrammers | Apache-2.0\n")
    assert "Did you mean 'animals'?" in command("new", "nonogram", "--subject", "animal").err
    with pytest.raises(pw.InvalidInput, match="`pattern` has no `subject`"):
        pw.new("nonogram", subject="cat", pattern=True)


def test_patterns_fill_up_and_the_maker_is_told_once():
    with pytest.warns(UserWarning, match="ran out") as told:
        puzzles = pw.new_many("nonogram", 14, subject="heart", level="easy", seed=1)
    titles = [puzzle.credits.title for puzzle in puzzles]
    assert ([title for title, _ in itertools.groupby(titles)], len(told)) == (["Heart", ""], 1)
    with pytest.warns(UserWarning, match="too small"):
        small = pw.new("nonogram", size=6, seed=1)
    assert small == pw.new("nonogram", size=6, seed=1, pattern=True)


@pytest.mark.full
def test_a_long_board_gets_no_small_picture_among_blank_lines():
    with pytest.warns(UserWarning, match="ran out"):
        assert not pw.new("nonogram", size="100x8", level="easy", seed=1).credits.title
    named = pw.new("nonogram", size="100x8", level="easy", seed=1, subject="heart")
    assert named.credits.title == "Heart"


@pytest.mark.parametrize("colours", [2, 3, 4, 5])
def test_colour_has_just_so_many_inks(colours):
    for puzzle in pw.new_many("nonogram", 3, level="easy", colours=colours, seed=1):
        assert puzzle.credits.title
        assert len(set(answer(puzzle).flat) - {0}) == colours
        assert pw.rate(puzzle).level == "easy"


def test_colours_suit_the_thing_and_lie_far_apart():
    apple = pw.new("nonogram", subject="apple", colours=2, level="easy", seed=1)
    assert [colour.rgb for colour in apple.board.palette] == [INKS["red"], INKS["green"]]
    grid = answer(apple)
    assert np.argwhere(grid == 2)[:, 0].max() < np.argwhere(grid == 1)[:, 0].mean()
    points = [np.array(list(bytes.fromhex(rgb))) for rgb in (*INKS.values(), "ffffff")]
    assert min(np.linalg.norm(a - b) for a, b in itertools.combinations(points, 2)) > 90
    for name in pictures.names():
        assert {paint.split(":")[0] for paint in pictures.picture(name).paints} <= set(INKS)


@pytest.mark.parametrize("level", LEVELS)
def test_a_year_of_dailies_has_no_thing_twice(level):
    names = [recipes[0].split()[0] for recipes in dailies.listed(level)]
    assert len(set(names)) == len(names) >= 366
    assert set(names) <= set(pictures.names())
    for year in range(2027, 2031):
        puzzle = pw.daily("nonogram", datetime.date(year, 3, 1), level=level, edition=2)
        assert (pw.rate(puzzle).level, pw.solve(puzzle, limit=2).unique) == (level, True)
    printed = command("daily", "nonogram", "--edition", 2, "--days", 5, "--level", level).lines
    assert len({pw.parse(line).credits.title for line in printed} - {""}) == 5


@pytest.mark.full
def test_every_daily_is_drawn_as_it_always_was_and_a_sample_has_its_level():
    shipped = {twin for level in shipped_levels(KIND) for twin in KIND.twins(level.puzzle.board)}
    recipes = [(one, level) for level in LEVELS for thing in dailies.listed(level) for one in thing]
    digest = hashlib.sha256()
    for index, (recipe, level) in enumerate(sorted(recipes)):
        form = Form.parse(recipe)
        puzzle = pw.Puzzle(KIND, form.board())
        assert (str(form), puzzle.board in shipped) == (recipe, False)
        if index % 10 == 0:
            rating = pw.rate(puzzle)
            assert (rating.level, rating.figures["unique"]) == (level, True), recipe
        digest.update(puzzle.text.encode())
    assert digest.hexdigest()[:16] == "0f401c26308f56e9"


def test_shipped_levels_are_input_by_name():
    def texts(name):
        return command("convert", name, "--to", "text").lines

    every = [level.puzzle.line for level in shipped_levels(KIND)]
    assert texts("levels:nonogram") == every
    assert texts("levels:nonogram:2") == texts("levels:Nonogram:cottage") == every[1:2]
    assert {pw.rate(line).level for line in texts("levels:nonogram:hard")} == {"hard"}
    assert "No shipped level is called '99'" in command("solve", "levels:nonogram:99").err


def test_a_page_keeps_the_title_for_the_win(play):
    puzzle = pw.parse("nonogram:2x1:1:1/0 # Pebble | Ann")
    assert "Pebble" not in pw.start(puzzle).svg()
    hand = play(pw.page(puzzle))
    assert "Pebble" not in hand.text + hand.evaluate("() => document.title")
    assert hand.sees("by Ann")
    hand.click(hand.cell((2, 1), 0, 0))
    assert hand.sees("Pebble")
    hand.press("Undo")
    assert "Pebble" not in hand.text


def test_a_daily_on_a_page_has_its_credit_and_hides_its_title(play):
    today = pw.daily("nonogram", edition=2)
    hand = play(pw.page(daily="nonogram", edition=2, days=2))
    assert hand.hook("puzzle") == today.text
    assert hand.sees(today.credits.licence)
    assert today.credits.title not in hand.text
