import datetime
import gzip
import json
import re
import subprocess
from pathlib import Path

import pytest

import puzzlewright as pw
from puzzlewright.kinds import all_kinds
from puzzlewright.publish.page.bundle import bundle, minified
from puzzlewright.publish.page.modules import FEATURES
from tests.support.tools import ROOT, node_file

SMALL = "sliding:2x2:1,2,0,3"


def test_minifying_changes_no_syntax_tree():
    node_file("acorn")
    extras = [*FEATURES.glob("*.js"), *(ROOT / "src").glob("*/kinds/*/web/edit.js")]
    source = bundle(all_kinds(), [*extras, *(ROOT / "src").glob("*/server/client/site.js")])
    parts = {
        name: [[part, code, small[part]] for part, code in large.items()]
        for name, large, small in zip(source._fields, source, minified(source), strict=True)
    }
    script = Path(__file__).with_name("same_trees.js")
    done = subprocess.run(
        ["node", script], input=json.dumps(parts), capture_output=True, text=True, check=False
    )
    assert (done.stdout, done.stderr) == ("", "")


def test_a_page_has_a_policy_and_no_handlers(collection):
    markup = re.sub(r"<(script|style)\b.*?</\1>", "", collection.html, flags=re.DOTALL)
    assert "default-src &#39;none&#39;; script-src &#39;sha256-" in markup
    assert not re.search(r"\son\w+=|https?:", markup)


def test_the_collection_has_every_kind_and_its_dailies_and_is_small(collection):
    for days_ahead in (-7, 60):
        day = datetime.date.today() + datetime.timedelta(days_ahead)
        newest = 2 if day >= datetime.date(2027, 2, 1) else 1
        dailies = [
            pw.daily(kind.name, day, level=level, edition=min(newest, len(kind.daily_editions())))
            for kind in all_kinds()
            for level in kind.daily_levels
        ]
        assert len(dailies) == 12
        assert all(daily.text.partition(":")[2] in collection.html for daily in dailies)
    assert len(gzip.compress(collection.html.encode())) < 300_000


def test_the_home_page_is_accessible_and_leads_to_the_box(play, collection):
    hand = play(collection, touch=True)
    assert hand.violations() == []
    hand.press("Puzzle box")
    box, walkthrough = hand.page.locator("[data-box]"), pw.box().walkthrough
    for x, y in (point for step in walkthrough["steps"][:3] for point in step["clicks"]):
        corner = box.bounding_box()
        hand.click((corner["x"] + x, corner["y"] + y))
    assert hand.page.locator("details[open]:not([name])").count() == 6


def test_an_unsolvable_puzzle_is_not_published():
    with pytest.raises(pw.Unsolvable, match="parity"):
        pw.page("sliding:2x2:2,1,3,0")


@pytest.mark.parametrize(
    ("looks", "cause"),
    [
        ({"theme": "drak"}, "Did you mean 'dark'"),
        ({"accent": "red;}body{"}, "not a colour"),
        ({"title": "x" * 201}, "limit of 200"),
        ({"sparkle": True}, "`sparkle`"),
    ],
)
def test_bad_looks_are_refused(looks, cause):
    with pytest.raises(pw.InvalidInput, match=cause):
        pw.page(SMALL, **looks)


@pytest.mark.parametrize(("accent", "ink"), [("navy", "#ffffff"), ("FD0", "#000000")])
def test_text_on_the_accent_can_be_read(accent, ink):
    assert f'"{ink}"]' in pw.page(SMALL, accent=accent).html
