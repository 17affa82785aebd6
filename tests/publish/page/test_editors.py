"""The editors lose nothing, and what they make can be sent from a local file."""

import gzip
import urllib.parse

import pytest

import puzzlewright as pw
from tests.support.tools import in_full

SIZES = {"blocks": (6, 6), "nonogram": (10, 10), "squares": (8, 7)}
SMALLER = {
    "blocks": ("Size", "4", "6"),
    "nonogram": ("Cells wide", "5", "10"),
    "squares": ("Columns", "5", "8"),
}

every_editor = pytest.mark.parametrize("name", ["nonogram", *in_full("blocks", "squares")])


def text_of(hand):
    return hand.evaluate("() => document.querySelector('.editor').dataset.text")


def drawing_in(play, collection, name):
    """An editor with a stroke near its right edge, and the text before and after it."""
    hand = play(collection, f"/edit/{name}")
    before, size = text_of(hand), SIZES[name]
    hand.drag(hand.cell(size, size[0] - 2, 3), hand.cell(size, size[0] - 2, 4))
    assert text_of(hand) != before
    return hand, before, text_of(hand)


@every_editor
def test_a_stroke_and_a_clear_are_undone_even_after_a_reload(play, collection, name):
    hand, before, drawn = drawing_in(play, collection, name)
    hand.press("Clear")
    cleared = text_of(hand)
    hand.page.reload()
    hand.press("Undo")
    assert text_of(hand) == drawn != cleared
    hand.key("Control+z")
    assert text_of(hand) == before
    hand.key("Control+z", "Control+Shift+Z")
    assert text_of(hand) == drawn
    hand.press("Redo")
    assert text_of(hand) == cleared


@every_editor
def test_what_a_resize_crops_comes_back(play, collection, name):
    hand, _, drawn = drawing_in(play, collection, name)
    label, small, large = SMALLER[name]
    hand.page.get_by_label(label, exact=True).select_option(small)
    assert text_of(hand) != drawn
    hand.page.reload()
    hand.page.get_by_label(label, exact=True).select_option(large)
    assert text_of(hand) == drawn


@pytest.mark.parametrize("leave", [["Escape"], ["Tab", "Shift+Tab"]], ids=["escape", "tab"])
def test_a_stroke_by_keyboard_can_be_dropped(play, collection, leave):
    hand = play(collection, "/edit/blocks")
    before = text_of(hand)
    hand.page.focus("[data-board]")
    hand.key("Enter", "ArrowRight", *leave, "Enter")
    assert text_of(hand) == before
    hand.key("ArrowRight", "Enter")
    assert text_of(hand).startswith("blocks:6x6:oBBooo")


def test_cropped_blocks_return_beside_those_drawn_since(play, collection):
    hand, _, _ = drawing_in(play, collection, "blocks")
    hand.page.get_by_label("Size").select_option("4")
    hand.drag(hand.cell((4, 4), 0, 0), hand.cell((4, 4), 1, 0))
    hand.page.get_by_label("Size").select_option("6")
    assert text_of(hand) == "blocks:6x6:BBoooo" + "oooooo" + "AAoooo" + "ooooCo" * 2 + "oooooo"


def test_typing_in_sides_keeps_the_drawing(play, collection):
    hand = play(collection, "/edit/squares")
    hand.page.get_by_label("Sides").click()
    hand.key("End", ",", "5")
    assert hand.page.locator(".well .piece").count() == 7
    assert text_of(hand) == "squares:8x7:5,4,4,3,3,2,1,1"
    hand.key("Control+z")
    assert hand.page.get_by_label("Sides").input_value() == "4,4,3,3,2,1,1"


@every_editor
def test_a_local_file_sends_a_page_and_never_its_own_path(play, visit, collection, name, tmp_path):
    hand, _, _ = drawing_in(play, collection, name)
    if name == "squares":
        hand.press("Undo")
    hand.page.locator("[data-verdict=solvable]").wait_for()
    assert "Copy link" not in hand.text
    with hand.page.expect_download() as saving:
        hand.press("Save as page")
    assert "iPhone" in hand.text
    sent = tmp_path / "sent.html"
    saving.value.save_as(sent)
    assert len(gzip.compress(sent.read_bytes())) < 35_000
    friend = visit(sent.as_uri(), offline=True)
    assert friend.hook("puzzle") == text_of(hand)
    assert pw.check(text_of(hand), [friend.hint()]).status != "illegal"


def test_the_home_screen_opens_what_is_pasted(play, collection):
    text = "nonogram:3x2:2/1,1:2/1/1"
    hand = play(collection)
    field = hand.page.get_by_label("Paste a puzzle's text or link")
    for pasted, cause in [
        ("hello", "such as hanoi"),
        ("https://example.org/blog/abc", "Open it in your browser"),
        ("chess:8x8:x", "can't play that kind"),
    ]:
        field.fill(pasted)
        hand.press("Open")
        assert hand.sees(cause)
    for pasted in [
        f"  {text.capitalize()} # A title",
        f"file:///C:/My%20games/play.html#{urllib.parse.quote(text)}",
        f"Try this (https://example.org/#{text}).",
    ]:
        field.fill(pasted)
        field.press("Enter")
        hand.box("[data-puzzle]")
        assert hand.hook("puzzle") == text
        hand.press("Back")


def test_a_pasted_link_to_a_site_opens_there(play, collection):
    hand = play(collection)
    address = "https://puzzles.test/p/abc2345"
    hand.page.context.route(address, lambda route: route.fulfill(body="The site"))
    hand.page.get_by_label("Paste a puzzle's text or link").fill(f"Try mine: {address}.")
    with hand.page.context.expect_page() as opened:
        hand.press("Open")
    opened.value.wait_for_url(address)
    assert opened.value.inner_text("body") == "The site"
