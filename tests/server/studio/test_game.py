"""A game for a site, from the first screen to a blog post."""

import uuid

import pytest

import puzzlewright as pw
from puzzlewright.core import cache
from puzzlewright.server.studio.tasks import Order, carry_out
from tests.support.tools import command

GAME = "A game for a site"


@pytest.mark.full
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


def test_a_large_pack_is_made_only_as_far_as_the_cards_on_show():
    first = {"puzzles": "maze", "level": ["easy", "medium"], "count": 15, "size": "6x6"}
    tables = {"seed": 1, "chapter": [first, {"puzzles": "lights", "count": 20}]}
    everything = [puzzle.text for puzzle in pw.load_pack(tables)]
    answers = [
        carry_out(Order("game.preview", tables, {"batch": batch}, {}, None)) for batch in range(5)
    ]
    assert [card["text"] for shown, _ in answers for card in shown["puzzles"]] == everything
    assert [bool(notes) for _, notes in answers] == [True] * 4 + [False]
    assert everything[-1] not in answers[0][0]["html"]
    assert everything[-1] in answers[-1][0]["html"]


def test_a_makers_dailies_stay_off_the_servers_disk(monkeypatch):
    stored = []
    monkeypatch.setattr(cache, "store", lambda name, _: stored.append(name))
    tables = {"daily": "lights", "days": 1, "seed": uuid.uuid4().hex}
    [game], _ = carry_out(Order("game.download", tables, {}, {}, None))
    assert not [name for name in stored if name.startswith("dailies/")]
    assert game.content.decode() == pw.page(pw.load_pack(tables)).html
    assert [name for name in stored if name.startswith("dailies/")]
