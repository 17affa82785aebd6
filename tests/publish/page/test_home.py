"""The home screen: games to continue, today's puzzles, and then the kinds."""

import pytest

import puzzlewright as pw
from tests.support.hands import Mouse
from tests.support.saves import holding, turn_to

SMALL = "sliding:3x3:1,2,3,4,5,6,0,7,8"
BLOCKS = "blocks:4x4:ooBoAABooooooooo"


def headings(hand):
    return hand.page.locator("h2:visible").all_inner_texts()


def test_it_opens_on_pictures_and_offers_a_game_that_was_left(play, collection):
    hand = play(collection, touch=True, viewport={"width": 320, "height": 568})
    assert headings(hand)[:2] == ["Today", "Puzzles"]
    assert hand.box(".kinds .card .host").y < 568 / 2
    hand.page.goto(f"{hand.page.url}#{SMALL}")
    hand.click(hand.box('[data-piece="7"]').centre)
    hand.press("Back")
    tiles = hand.page.locator(".slip .piece")
    tiles.first.wait_for()
    assert headings(hand)[:3] == ["Continue", "Today", "Puzzles"]
    assert tiles.nth(6).bounding_box()["x"] == tiles.first.bounding_box()["x"]
    assert hand.evaluate("() => document.documentElement.scrollWidth") == 320
    hand.click(hand.box(".slip .mount").centre)
    hand.box("[data-puzzle]")
    assert (hand.hook("puzzle"), hand.moves) == (SMALL, ["7"])


def test_a_game_taken_off_the_list_is_still_saved(play):
    hand = play(pw.page([SMALL, BLOCKS]), SMALL)
    hand.key("ArrowLeft")
    hand.page.goto(hand.page.url.replace(SMALL, "/"))
    hand.sees("Continue")
    assert hand.violations() == []
    hand.press("Take Sliding")
    assert headings(hand) == ["Puzzles"]
    hand.page.go_back()
    hand.box("[data-puzzle]")
    assert hand.moves == ["7"]


@pytest.mark.parametrize("path", ["/", "/levels/sliding"])
def test_a_win_in_another_tab_shows(play, path):
    hand = play(pw.page([SMALL, BLOCKS]), SMALL)
    watcher = Mouse(hand.page.context.new_page())
    watcher.page.goto(hand.page.url.replace(SMALL, path))
    watcher.box("main a")
    hand.key("ArrowLeft", "ArrowLeft")
    assert watcher.sees("1 of 1 solved")


def test_a_released_daily_is_listed_once_and_as_a_daily(play, collection):
    daily = pw.daily("lights")
    [move, *_] = pw.solve(daily).moves
    hand = play(collection, before=holding({f"game:{daily}": {"moves": move}}))
    assert hand.page.locator(".slip h3").all_inner_texts() == ["Daily Lights"]
    hand.click(hand.box(".slip .mount").centre)
    hand.box("[data-puzzle]")
    assert hand.moves == [move]
    hand.press("Undo")
    hand.press("Redo")
    turn_to(hand, "/")
    hand.sees("Continue")
    assert hand.page.locator(".slip h3").all_inner_texts() == ["Daily Lights"]
