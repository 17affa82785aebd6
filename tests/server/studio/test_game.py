"""A game for a site, from the first screen to a blog post."""

import pytest

import puzzlewright as pw
from tests.support.tools import command

GAME = "A game for a site"


def test_a_pack_plays_in_the_preview_and_in_the_post_that_it_is_pasted_into(
    arrive, visit, tmp_path
):
    title = 'Tom & "Jo" </iframe>'
    maker = arrive().start(GAME).fill("Title", title).choose("Seaside")
    work = maker.download("Save a work file")
    second = list(pw.load_pack(work))[1].text
    maker.press("Puzzle 2")
    live = maker.page.frame_locator(".live iframe:not(.arriving)")
    live.locator(f'[data-puzzle="{second}"]').wait_for()
    assert maker.hand.violations() == []

    game = maker.download()
    assert game.read_text(encoding="utf-8").strip() == command("page", work, "-o", "-").out.strip()
    (post := tmp_path / "post.html").write_text(maker.field("What to paste").input_value())
    frame = visit(post.as_uri(), offline=True).page.frame_locator("iframe")
    assert frame.owner.get_attribute("title") == title
    assert frame.locator("h1").text_content() == title
    assert frame.locator("html").get_attribute("data-theme") == "seaside"


@pytest.mark.full
def test_a_daily_is_downloaded_and_the_chapters_wait_for_a_change_of_mind(arrive, visit):
    maker = arrive().start(GAME).fill("Heading", "Mine").choose("A daily puzzle")
    maker.choose("Lights").fill("How many days", 2)
    game = visit(maker.download().as_uri(), offline=True)
    assert game.until("() => document.querySelector('[data-puzzle]')?.dataset.puzzle").startswith(
        "lights"
    )
    assert maker.choose("A pack of levels").field("Heading").input_value() == "Mine"
