import pytest

import puzzlewright as pw
from tests.kinds.blocks import gestures
from tests.support.tools import DATA, needs_data

SMALL = "blocks:4x4:ooBoAABooooooooo"
SIZE = (4, 4)


@needs_data
@pytest.mark.full
@pytest.mark.parametrize("way", ["keyboard", "mouse", "finger"])
def test_the_sixty_move_board_is_played_at_par(play, way):
    puzzle = pw.load(DATA / "rush.txt")[0]
    hand = play(puzzle, touch=way == "finger")
    solution = list(pw.solve(puzzle).moves)
    for move in solution:
        (gestures.type_in if way == "keyboard" else gestures.point)(hand, puzzle, move)
    assert (hand.solved, hand.moves) == (True, solution)
    assert hand.sees("★★★")


def test_a_flick_never_passes_through_a_block(play):
    hand = play(SMALL)
    hand.drag(hand.cell(SIZE, 0, 1), hand.cell(SIZE, 9, 1))
    assert hand.moves == []


def test_a_block_stays_under_the_spot_that_was_grabbed(play):
    hand = play(SMALL)
    before, (x, y) = hand.box('[data-piece="B"]'), hand.cell(SIZE, 2, 0)
    hand.page.mouse.move(x, y)
    hand.page.mouse.down()
    hand.page.mouse.move(x + 20, y + 37)
    held = hand.box('[data-piece="B"]')
    assert (held.x, held.y) == pytest.approx((before.x, before.y + 37), abs=1)


def test_tap_a_block_and_then_its_place(play):
    hand = play(SMALL, touch=True)
    hand.click(hand.cell(SIZE, 2, 0))
    hand.click(hand.cell(SIZE, 2, 3))
    assert hand.moves == ["B+2"]


def test_a_cancelled_or_second_touch_loses_nothing(play):
    hand = play(SMALL, touch=True)
    start, end, other = (hand.cell(SIZE, *cell) for cell in [(2, 0), (2, 2), (0, 1)])
    hand.touch("touchStart", start)
    hand.touch("touchMove", end)
    hand.touch("touchCancel")
    assert hand.moves == []
    assert hand.box('[data-piece="B"]').y < start[1]
    hand.touch("touchStart", start)
    hand.touch("touchStart", start, other)
    hand.touch("touchMove", end, other)
    hand.touch("touchEnd")
    assert hand.moves == ["B+2"]


def test_the_editor_gives_the_par_as_blocks_are_drawn(play, collection):
    hand = play(collection, "/edit/blocks")
    size = (6, 6)
    assert hand.sees("par is 1 move.")
    hand.drag(hand.cell(size, 3, 1), hand.cell(size, 3, 2))
    assert hand.sees("par is 2 moves")
    hand.click(hand.cell(size, 5, 2))
    assert hand.sees("can't get out")
    hand.page.focus("[data-board]")
    hand.key("Enter", "Enter")
    assert hand.sees("par is 2 moves")
    assert hand.violations() == []
    hand.press("Play")
    hand.box("[data-puzzle]")
    assert hand.hook("puzzle") == "blocks:6x6:oooooooooBooAAoBoooooooooooooooooooo"


def test_the_red_block_may_have_any_letter(play):
    hand = play("blocks:4x4:ooAoXXAooooooooo:X")
    assert hand.page.locator(".piece.red").get_attribute("data-piece") == "X"
    for key in ("a", "ArrowDown", "ArrowDown", "x", "ArrowRight", "ArrowRight"):
        hand.key(key)
    assert (hand.moves, hand.hook("solved")) == (["A+2", "X+2"], "true")
