import dataclasses

import pytest

import puzzlewright as pw
from tests.kinds.lights import reference
from tests.support.in_page import ACCEPTS

LIT = """() => [...document.querySelectorAll("[data-board] button")]
  .map((lamp) => Number(lamp.getAttribute("aria-pressed") === "true")).join("")"""

ADVISE = """(texts) => texts.map((text) => {
  const { kind, board } = player_registry.parse(text);
  return kind.advise(board, kind.start(board));
})"""


def test_a_click_flips_a_cross_and_undo_flips_it_back(play):
    hand = play("lights:4x3:000000000000")
    hand.click(hand.cell((4, 3), 3, 1))
    assert (hand.moves, hand.evaluate(LIT)) == (["press@3,1"], "000100110001")
    hand.press("Undo")
    assert hand.evaluate(LIT) == "0" * 12


def test_the_dark_goal_is_shown_and_wins(play):
    hand = play("lights:3x3:010111010:dark")
    hand.sees("Goal: all dark")
    hand.key("ArrowDown", "ArrowDown", "ArrowRight", "Enter")
    assert (hand.moves, hand.solved) == (["press@1,1"], True)


def test_the_far_corner_of_the_largest_board_can_be_pressed(play):
    hand = play("lights:50x50:" + "0" * 2500)
    hand.click(hand.cell((50, 50), 49, 49))
    assert hand.moves == ["press@49,49"]


def test_the_page_finds_the_same_par_as_python(play):
    texts = [f"lights:{side}x{side}:{'0' * side * side}" for side in (1, 4, 5, 9, 11, 16, 19)]
    *advice, hopeless = play(texts[2]).evaluate(ADVISE, [*texts, reference.text(5, 5, {(0, 0)})])
    assert [each["left"] for each in advice] == [pw.rate(text).par for text in texts]
    assert hopeless["move"] is None


@pytest.mark.full
def test_the_pages_hints_count_down_where_it_cannot_try_everything(play):
    puzzle = pw.parse("lights:39x39:" + "0" * 39 * 39)
    hand, counts = play("lights:1x1:0"), []
    for _ in range(3):
        [advice] = hand.evaluate(ADVISE, [puzzle.text])
        assert advice.get("left") is None
        counts.append(int(advice["reason"].split()[-2].replace(",", "")))
        state = puzzle.kind.replay(puzzle.board, [advice["move"]])
        puzzle = pw.Puzzle(puzzle.kind, dataclasses.replace(puzzle.board, start=state))
    assert counts == [counts[0], counts[0] - 1, counts[0] - 2]


def test_the_page_refuses_a_link_to_no_board(play):
    bad = ["lights:2x2:010", "lights:2x2:0120", "lights:2x2:0110:blue", "lights:51x1:" + "0" * 51]
    good = ["lights:2x2:0110:dark"]
    assert play("lights:1x1:0").evaluate(ACCEPTS, bad + good) == good
