import re

import pytest

import puzzlewright as pw
from puzzlewright.kinds.nonogram import KIND
from puzzlewright.library.levels import shipped_levels
from tests.kinds.nonogram import gestures
from tests.support.in_page import ADVISE, FOLLOW_HINTS
from tests.support.kinds import play_by_hints, random_game
from tests.support.tools import DATA, needs_data

SIZE = (4, 4)


def test_a_click_fills_and_a_second_clears(play):
    hand = play(gestures.SAMPLE)
    hand.click(hand.cell(SIZE, 2, 1))
    assert hand.sees("1/10 filled")
    hand.click(hand.cell(SIZE, 2, 1))
    assert hand.moves == ["fill@2,1", "clear@2,1"]


@pytest.mark.parametrize("touch", [False, True])
def test_a_drag_keeps_to_its_line_and_spares_other_marks(play, touch):
    hand = play(gestures.SAMPLE, touch=touch)
    gestures.point(hand, pw.parse(gestures.SAMPLE), "cross@1,1")
    hand.press("Fill")
    hand.drag(hand.cell(SIZE, 0, 1), hand.cell(SIZE, 3, 2))
    assert hand.moves == ["cross@1,1", "fill@0,1", "fill@2,1", "fill@3,1"]
    hand.press("Undo")
    assert hand.moves == ["cross@1,1"]


def test_a_right_click_crosses(play):
    hand = play(gestures.SAMPLE)
    hand.page.mouse.click(*hand.cell(SIZE, 1, 1), button="right")
    assert hand.moves == ["cross@1,1"]


def test_a_long_press_crosses_and_a_cancelled_touch_does_nothing(play):
    hand = play(gestures.SAMPLE, touch=True)
    hand.touch("touchStart", hand.cell(SIZE, 1, 1))
    hand.until("() => document.querySelector('.cross')")
    hand.touch("touchEnd")
    hand.touch("touchStart", hand.cell(SIZE, 0, 0))
    hand.touch("touchCancel")
    hand.until("() => !document.querySelector('.filled')")
    assert hand.moves == ["cross@1,1"]


def test_shift_carries_a_mark_on_and_finished_clues_tick_off(play):
    hand = play(gestures.SAMPLE)
    hand.key("Space", *["Shift+ArrowRight"] * 3, "ArrowDown")
    assert hand.moves == [f"fill@{x},0" for x in range(4)]
    done = "() => [...document.querySelectorAll('.beside .done')].map((node) => node.textContent)"
    assert hand.evaluate(done) == ["4"]
    voice = "() => document.querySelector('[data-board] [aria-live]').textContent"
    assert hand.evaluate(voice) == "row 2, column 4: empty. Row clue 1 1. Column clue 2."


def test_clues_stay_in_view_when_zoomed(play):
    hand = play(pw.new("nonogram", size=30, seed=1), touch=True)
    whole = hand.box("[data-board]")
    hand.press("Zoom")
    above, beside = hand.box(".above"), hand.box(".beside")
    hand.evaluate("() => document.querySelector('.window').scrollTo(9999, 9999)")
    assert hand.box("[data-board]").width > 2 * whole.width
    assert (hand.box(".above").y, hand.box(".beside").x) == (above.y, beside.x)
    hand.click(hand.cell((30, 30), 28, 28))
    assert hand.moves == ["fill@28,28"]


def test_a_colour_puzzle_is_played_to_the_end(play):
    puzzle = pw.parse("nonogram:3x2:1a,2b/1b:1a/2b/1b:a=000000,b=cc0000")
    hand = play(puzzle)
    assert hand.violations() == []
    play_by_hints(hand, puzzle, gestures.point)


@pytest.mark.full
def test_the_pages_hints_finish_every_shipped_level(play):
    hand = play(gestures.SAMPLE)
    ambiguous = pw.parse("nonogram:4x4:1/1/1/1:1/1/1/1")
    for puzzle in [ambiguous, *(level.puzzle for level in shipped_levels(KIND))]:
        moves = hand.evaluate(FOLLOW_HINTS, [puzzle.text, random_game(puzzle, 5)])
        assert pw.check(puzzle, moves).status == "solved", puzzle.credits


@pytest.mark.full
def test_the_editor_says_whether_a_drawing_is_fair(play, collection):
    hand = play(collection, "/edit/nonogram")
    hand.click(hand.cell((10, 10), 0, 0))
    hand.click(hand.cell((10, 10), 1, 1))
    assert hand.sees("4 cells in doubt")
    hand.click(hand.cell((10, 10), 1, 0))
    assert hand.sees("One solution")
    assert hand.violations() == []
    hand.press("Play")
    hand.until("() => document.querySelector('[data-puzzle]')")
    assert hand.hook("puzzle") == f"nonogram:10x10:2/1{'/0' * 8}:1/2{'/0' * 8}"


@needs_data
def test_a_puzzle_too_hard_for_the_page_still_has_hints(play):
    [puzzle] = pw.load(DATA / "nonogram" / "non" / "webpbn-06574-forever.non")
    assert play(puzzle).hint() in pw.solve(puzzle).moves


WIDE = "nonogram:10x2:2,2/10:2/2/1/1/1/1/1/1/2/2"
COLOURED = "nonogram:3x2:1a,2b/1b:1a/2b/1b:a=000000,b=cc0000"
MISTAKES = [
    (WIDE, [f"fill@{x},0" for x in range(10)], "row 1 has more filled cells than its clue 2 2"),
    (WIDE, ["fill@0,0", "fill@1,0", "fill@2,0"], "row 1 has a longer run than any"),
    (
        WIDE,
        ["fill@0,0", "fill@4,0", "fill@9,0"],
        "the clue 2 2 can't be fitted to the marks in row 1",
    ),
    (WIDE, ["cross@4,1"], "the crosses in row 2 leave no room for its clue 10"),
    (WIDE, ["fill@4,0"], "no line is broken yet"),
    (COLOURED, ["b@0,0"], "only its colour is wrong"),
]


@pytest.mark.parametrize(("text", "moves", "reason"), MISTAKES)
def test_a_mistakes_hint_says_what_is_wrong(text, moves, reason):
    assert reason in pw.hint(text, moves).reason


def test_the_page_tells_of_mistakes_as_python_does(play):
    hand = play(gestures.SAMPLE)
    games = [(text, moves) for text, moves, _ in MISTAKES]
    for level in shipped_levels(KIND):
        games += [(level.puzzle.text, random_game(level.puzzle, n, n)) for n in (2, 6, 30)]
    for text, moves in games:
        hint, [advice] = pw.hint(text, moves), hand.evaluate(ADVISE, [text, [moves]])
        if hint.move.startswith("clear"):
            assert (advice["move"], advice["reason"]) == (hint.move, hint.reason)


def test_a_hint_lights_just_the_line_that_it_names(play):
    puzzle = pw.new("nonogram", size=8, level="expert", seed=1, pattern=True)
    moves = []
    while "carry on" not in (hint := pw.hint(puzzle, moves)).reason:
        moves.append(hint.move)
    hand = play(puzzle)
    for move in moves:
        gestures.point(hand, puzzle, move)
    assert hand.hint() == hint.move
    assert hand.sees(hint.reason)
    side, number = re.search(r"and (row|column) (\d+) will", hint.reason).groups()
    clues = f".{'beside' if side == 'row' else 'above'} .clue"
    lit = "(clues) => [...document.querySelectorAll(clues)].map((one) => one.matches('.lit'))"
    assert hand.evaluate(lit, clues) == [line == int(number) - 1 for line in range(8)]
    assert sum(hand.evaluate(lit, ".clue")) == 1


def test_it_offers_to_cross_out_the_rest_of_a_finished_line(play):
    hand = play(gestures.SAMPLE, touch=True)
    hand.press("× the rest")
    assert hand.sees("No finished line")
    hand.click(hand.cell(SIZE, 2, 3))
    assert hand.sees("Tap its clue")
    clue = hand.box(".beside .offer")
    hand.click((clue.x + clue.width / 2, clue.y + clue.height / 2))
    assert hand.moves[1:] == ["cross@0,3", "cross@1,3", "cross@3,3"]
    hand.click(hand.cell(SIZE, 3, 0))
    hand.click(hand.cell(SIZE, 3, 1))
    hand.press("× the rest")
    assert hand.moves[6:] == ["cross@3,2"]


def test_a_solved_level_shows_its_picture_in_the_picker(play):
    puzzle = pw.parse(COLOURED)
    hand = play(pw.page([puzzle, gestures.SAMPLE]))
    assert not hand.evaluate("() => document.querySelector('.level svg')")
    hand.press("1")
    for move in pw.solve(puzzle).moves:
        gestures.point(hand, puzzle, move)
    hand.press("Restart")
    hand.page.go_back()
    hand.until("() => document.querySelector('.level svg')")
    areas = """() => [...document.querySelectorAll('.level path')].map(
      (path) => [path.getAttribute('fill'), path.getBBox().width, path.getBBox().height])"""
    assert hand.evaluate(areas) == [["#000000", 1, 1], ["#cc0000", 2, 2]]
    assert hand.violations() == []


@pytest.mark.full
def test_the_editor_finds_every_cell_in_doubt(play, collection):
    hand = play(collection, "/edit/nonogram")
    for at in range(0, 10, 2):
        hand.click(hand.cell((10, 10), at, at))
    assert hand.sees(": 25 cells in doubt")


@pytest.mark.full
def test_the_editor_draws_in_colour_and_zooms_on_a_phone(play, collection):
    hand = play(collection, "/edit/nonogram", touch=True)
    for side in ("wide", "high"):
        hand.page.get_by_label(f"Cells {side}").select_option("30")
    hand.press("Zoom")
    assert hand.box("[data-board]").width / 30 >= 24
    hand.click(hand.cell((30, 30), 0, 0))
    hand.press("c")
    hand.click(hand.cell((30, 30), 1, 0))
    hand.page.reload()
    assert hand.sees("One solution")
    hand.press("Play")
    hand.until("() => document.querySelector('[data-puzzle]')")
    clues = f"1a,1c{'/0' * 29}:1a/1c{'/0' * 28}"
    assert hand.hook("puzzle") == f"nonogram:30x30:{clues}:a=26211c,c=2a7ab8"
