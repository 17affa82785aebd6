import pytest

import puzzlewright as pw
from tests.kinds.maze.gestures import ARROWS, SAMPLE
from tests.support.kinds import play_by_hints

SIZE = (4, 3)

FLOOR_AT = """([x, y]) => document.querySelector(".floor").isPointInFill(new DOMPoint(x, y))"""

REFUSED = """(texts) => texts.filter((text) => {
  try { player_registry.parse(text); } catch { return true; }
})"""


def test_an_arrow_key_is_one_step_and_a_wall_is_none(play):
    hand = play(SAMPLE)
    hand.key("ArrowUp", "ArrowRight", "ArrowDown")
    assert hand.moves == ["E"]


@pytest.mark.parametrize("touch", [False, True])
def test_a_path_is_drawn_from_the_marble(play, touch):
    hand = play(SAMPLE, touch=touch)
    hand.drag(*(hand.cell(SIZE, x, y) for x, y in [(0, 0), (3, 0), (3, 2)]))
    assert (hand.moves, hand.solved) == (list("EEESS"), True)


def test_a_flick_stops_at_a_wall(play):
    hand = play(SAMPLE, touch=True)
    hand.drag(hand.cell(SIZE, 0, 0), hand.cell(SIZE, 0, 2))
    assert hand.moves == ["S"]


def test_a_cancelled_touch_keeps_the_steps_made(play):
    hand = play(SAMPLE, touch=True)
    hand.touch("touchStart", hand.cell(SIZE, 0, 0))
    hand.touch("touchMove", hand.cell(SIZE, 1, 0))
    hand.sees("1 move")
    hand.touch("touchCancel")
    hand.drag(hand.cell(SIZE, 1, 0), hand.cell(SIZE, 2, 0))
    assert hand.moves == ["E", "E"]


def test_a_swipe_rolls_to_the_next_fork(play):
    hand = play(SAMPLE, touch=True)
    hand.drag(hand.cell(SIZE, 1, 2), hand.cell(SIZE, 3, 2))
    assert hand.moves == ["E", "E"]


def test_a_tap_follows_a_corridor_or_a_line_but_solves_no_fork(play):
    hand = play(SAMPLE)
    for x, y, moves in [(3, 2, ""), (3, 0, "EEE"), (2, 0, "EEEW"), (3, 1, "EEEWES")]:
        hand.click(hand.cell(SIZE, x, y))
        assert hand.moves == list(moves)


def test_triangles_are_walked_by_keys_and_by_taps(play):
    puzzle = pw.new("maze", size="7x4", grid="tri", seed=1)

    def tap(hand, puzzle, move):
        x, y = puzzle.board.cell(puzzle.kind.replay(puzzle.board, [*hand.moves, move]))
        hand.click(hand.cell((8, 4), x + 0.5, y))

    play_by_hints(play(puzzle), puzzle, tap)
    hand = play(puzzle)
    hand.key(*(ARROWS[move] for move in pw.solve(puzzle).moves))
    assert hand.solved


def test_check_knows_a_wrong_turn(play):
    hand = play(SAMPLE)
    hand.key("ArrowDown")
    hand.press("Check")
    assert hand.sees("has to be taken back")


def test_a_note_stops_a_roll_and_is_shown_as_text(play):
    hand = play(pw.page(SAMPLE, note=["1,0=<b>Warm</b> = close"]))
    assert "Warm" not in hand.text
    hand.drag(hand.cell(SIZE, 1, 2), hand.cell(SIZE, 3, 2))
    assert hand.moves == ["E"]
    assert hand.sees("<b>Warm</b> = close")
    assert hand.violations() == []


def test_fog_lifts_near_the_walker(play):
    hand = play(pw.page(SAMPLE, fog=True))
    assert hand.evaluate(FLOOR_AT, [3.5, 0.5])
    assert not hand.evaluate(FLOOR_AT, [3.5, 1.5])
    hand.key("ArrowRight")
    assert hand.evaluate(FLOOR_AT, [3.5, 1.5])


def test_the_window_follows_the_walker_through_a_large_maze(play):
    hand = play("maze:200x1:square:2" + "a" * 198 + "8", touch=True)
    window = hand.box(".window")
    for _ in range(2):
        hand.click((window.x + window.width - 5, window.centre[1]))
        assert hand.box(".marble").centre[0] == pytest.approx(window.centre[0], abs=1)
    hand.key(*["ArrowRight"] * 80)
    assert hand.evaluate(FLOOR_AT, [len(hand.moves) + 20, 0.5])
    assert hand.evaluate("() => document.documentElement.scrollWidth") == 360
    hand.press("Whole maze")
    assert hand.box("[data-board]").width < 360


def test_the_page_refuses_a_link_to_no_maze(play):
    bad = [f"maze:2x2:{rest}" for rest in ("square:2c09", "square:0280", "tri:2c29", "hex:2c29")]
    assert play(SAMPLE).evaluate(REFUSED, [*bad, "maze:2x2:tri:6838"]) == bad
