"""The back arrow goes up to where the player came from, and never through the browser's history."""

import html

import pytest

import puzzlewright as pw
from tests.support.tools import in_full

SMALL = "sliding:3x3:1,2,3,4,5,6,0,7,8"
OTHER = "sliding:3x3:1,2,3,4,0,6,7,5,8"


def back_to(hand, selector):
    hand.press("Back")
    hand.box(selector)


@pytest.mark.full
def test_it_returns_to_the_picker_at_its_old_scroll_and_then_home(play, collection):
    hand = play(collection, touch=True, viewport={"width": 320, "height": 400})
    hand.page.locator("[href$='levels/maze']").tap()
    hand.press("38")
    hand.box("[data-puzzle]")
    hand.press("How to play")
    back_to(hand, "[data-puzzle]")
    hand.page.reload()
    back_to(hand, ".levels")
    assert hand.evaluate("() => scrollY") > 200
    assert 0 <= hand.page.get_by_role("link", name="38").bounding_box()["y"] < 400
    back_to(hand, ".home")
    assert hand.evaluate("() => scrollY") > 0


@pytest.mark.parametrize(
    ("path", "leads_on", "screen"),
    [
        ("/edit/squares", ".actions .primary", ".editor"),
        ("/archive/lights-medium", ".month a", ".month"),
        ("/", ".shelf a[href*=daily]", ".home"),
    ],
)
def test_it_returns_from_a_game_to_what_opened_it(play, collection, path, leads_on, screen):
    hand = play(collection, path)
    hand.page.locator(leads_on).first.click()
    hand.box("[data-puzzle]")
    back_to(hand, screen)
    assert (hand.page.url.partition("#")[2] or "/") == path


def test_it_passes_over_the_levels_between(play):
    hand = play(pw.page([SMALL, OTHER]))
    hand.press("Play")
    hand.box("[data-board]")
    hand.key("ArrowLeft", "ArrowLeft")
    hand.press("Next level")
    hand.sees("Sliding 2")
    hand.press("Back")
    assert hand.sees("1 of 2 solved")


def test_it_never_leaves_the_page(play):
    hand = play(SMALL, "/help")
    address = hand.page.url.partition("#")[0]
    hand.press("Settings")
    hand.sees("Theme")
    hand.page.go_back()
    hand.sees("Help on the way")
    back_to(hand, "[data-puzzle]")
    assert hand.page.url.startswith(address)


@pytest.mark.parametrize("way", ["srcdoc", *in_full("src", "sandbox")])
def test_in_an_iframe_it_leaves_the_blogs_history_alone(visit, tmp_path, way):
    page = pw.page([SMALL, OTHER])
    page.save(tmp_path / "game.html")
    inline = f'srcdoc="{html.escape(page.html)}"'
    source = {"src": "src=game.html", "srcdoc": inline}.get(way, f"sandbox=allow-scripts {inline}")
    blog = tmp_path / "blog.html"
    blog.write_text(f'<a href="#notes">Notes</a><iframe width=400 height=600 {source}></iframe>')
    hand = visit(blog.as_uri())
    frame = hand.page.frame_locator("iframe")
    length = hand.evaluate("() => history.length")
    frame.get_by_role("link", name="Play").click()
    frame.get_by_role("button", name="Settings").click()
    frame.get_by_text("Theme").wait_for()
    hand.press("Notes")
    for screen in ("[data-puzzle]", ".levels"):
        frame.get_by_role("button", name="Back").click()
        frame.locator(screen).first.wait_for()
    assert hand.page.url.endswith("#notes")
    assert hand.evaluate("() => history.length") == length + 1
