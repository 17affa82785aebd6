import pytest

from tests.kinds.hanoi import reference

TOWER = "hanoi:3x3:AAA"
SIZE = (3, 3)
TOP_DISC = "[data-board] > .disc"

ADVISE = """([text, states]) => {
  const { kind, board } = player_registry.parse(text);
  return states.map((state) => kind.advise(board, [...state].map((peg) => "ABCD".indexOf(peg))));
}"""


@pytest.mark.parametrize(("pegs", "goal"), [(3, "ACBAB"), (4, "DACB")])
def test_the_pages_hints_are_shortest_from_every_position(play, pegs, goal):
    fewest = reference.distances(goal, pegs)
    starts = [position for position in fewest if position != goal]
    text = f"hanoi:{pegs}x{len(goal)}:{starts[0]}:{goal}"
    for start, advice in zip(starts, play(text).evaluate(ADVISE, [text, starts]), strict=True):
        assert advice["left"] == fewest[start]
        assert fewest[reference.replay(start, [advice["move"]], pegs)] == fewest[start] - 1


def test_the_largest_boards_get_hints(play):
    hand = play(TOWER)
    for text, par in [(f"hanoi:3x20:{'A' * 20}", 2**20 - 1), (f"hanoi:4x10:{'A' * 10}", 49)]:
        assert hand.evaluate(ADVISE, [text, [text.split(":")[2]]])[0]["left"] == par


def test_tap_a_peg_and_then_another(play):
    hand = play(TOWER, touch=True)
    for peg in (1, 0, 0, 0, 2, 0, 2):
        hand.click(hand.cell(SIZE, peg, 1))
    assert hand.moves == ["AC"]
    assert hand.sees("Disc 2 can't go on a smaller one.")


def test_arrows_enter_and_escape(play):
    hand = play(TOWER)
    hand.key("ArrowRight", "Enter", "Escape", "Enter", "ArrowRight", "Space", "1", "3")
    assert hand.moves == ["AB", "AC"]
    assert hand.page.get_by_role("button", name="Peg C: 2").count() == 1


def test_a_disc_lifts_travels_and_drops_unless_motion_is_unwelcome(play):
    watch = """() => {
      window.flights = [];
      Element.prototype.animate = (frames) => flights.push(frames.map((at) => at.transform));
    }"""
    for motion, last in [("no-preference", 4), ("reduce", 0)]:
        hand = play(TOWER, reduced_motion=motion)
        hand.key("a", "c")
        hand.evaluate(watch)
        hand.press("Undo")
        assert sum(map(len, hand.evaluate("() => flights"))) == last


def test_a_disc_stays_under_the_spot_that_was_grabbed(play):
    hand = play(TOWER)
    before, (x, y) = hand.box(TOP_DISC), hand.cell(SIZE, 0, 0)
    hand.page.mouse.move(x + 9, y + 5)
    hand.page.mouse.down()
    hand.page.mouse.move(x + 79, y - 25)
    held = hand.box(TOP_DISC)
    assert (held.x, held.y) == pytest.approx((before.x + 70, before.y - 30), abs=1)


def test_a_cancelled_touch_loses_nothing(play):
    hand = play(TOWER, touch=True)
    before = hand.box(TOP_DISC)
    hand.touch("touchStart", before.centre)
    hand.touch("touchMove", hand.cell(SIZE, 2, 0))
    hand.touch("touchCancel")
    assert (hand.moves, hand.box(TOP_DISC)) == ([], before)
