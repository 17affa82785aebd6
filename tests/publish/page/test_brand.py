"""A page on its maker's own site."""

import pytest
from PIL import Image

import puzzlewright as pw
from tests.support.tools import command

SMALL = "sliding:2x2:1,2,0,3"
DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 1"><path d="M0 0h3v1z"/></svg>'


def meta(hand, key):
    return hand.page.locator(f'meta[property="og:{key}"]').get_attribute("content")


@pytest.mark.parametrize("logo", ["logo.png", "logo.svg"])
def test_a_daily_page_has_a_logo_a_way_home_and_a_preview(visit, tmp_path, logo):
    Image.new("RGBA", (900, 300), "#cc000080").save(tmp_path / "logo.png")
    (tmp_path / "logo.svg").write_text(DRAWING, encoding="utf-16")
    words, picture = 'Fresh "lights" <daily>', "https://example.org/card.png?a=1&b=2"
    flags = ("--logo", tmp_path / logo, "--home", "example.org/blog", "--description", words)
    build = ("page", "--daily", "lights", "--days", 1, "-o", tmp_path / "daily.html")
    assert command(*build, *flags, "--preview-image", picture).status == 0
    hand = visit((tmp_path / "daily.html").as_uri(), touch=True, offline=True)
    link = hand.page.get_by_role("link", name="example.org")
    assert link.get_attribute("href") == "https://example.org/blog"
    assert hand.until("() => document.querySelector('.brand img').naturalWidth")
    assert [meta(hand, key) for key in ("title", "description", "image")] == [
        "Daily Lights",
        words,
        picture,
    ]
    assert hand.evaluate("() => document.documentElement.scrollHeight <= innerHeight")
    assert hand.violations() == []


def test_a_preview_gives_the_rules_and_keeps_the_message_back(play):
    hand = play(pw.page(SMALL, message="Look under the bed"))
    assert meta(hand, "description") == pw.parse(SMALL).kind.rules


def test_a_pack_file_has_the_same_settings(play, tmp_path):
    (tmp_path / "logo.svg").write_text(DRAWING)
    keys = 'logo = "logo.svg"\nhome = "../"\ndescription = "Ours"\npreview_image = "https://a.example/p"'
    (tmp_path / "pack.toml").write_text(f'{keys}\n[[chapter]]\npuzzles = "{SMALL}"')
    hand = play(pw.page(pw.load_pack(tmp_path / "pack.toml")))
    assert hand.page.get_by_role("link", name="Home page").locator("img").count() == 1
    assert (meta(hand, "description"), meta(hand, "image")) == ("Ours", "https://a.example/p")


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ({"home": "javascript:alert(1)"}, "`home` is a web address"),
        ({"home": "my blog"}, "`home` is a web address"),
        ({"preview_image": "card.png"}, "`preview_image` is a web address"),
        ({"logo": __file__}, "not a JPEG"),
    ],
)
def test_bad_settings_are_refused(setting, cause):
    with pytest.raises(pw.InvalidInput, match=cause):
        pw.page(SMALL, **setting)
