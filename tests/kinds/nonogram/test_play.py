import pytest

import puzzlewright as pw
from puzzlewright.kinds.nonogram import KIND
from puzzlewright.library.levels import shipped_levels
from tests.kinds.nonogram import gestures
from tests.kinds.test_every_page import FOLLOW_HINTS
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
    assert len(hand.moves) == 3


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
