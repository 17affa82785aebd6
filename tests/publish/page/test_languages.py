import gzip
import html
import re

import pytest

import puzzlewright as pw
from puzzlewright.core.catalogue import shipped_codes
from puzzlewright.core.words import TITLES, gettext, pgettext, speaking
from puzzlewright.library.levels import levels_named
from tests.support.kinds import KINDS, made
from tests.support.languages import misfits, said, write_catalogue

SMALL = "sliding:2x2:1,2,0,3"


def shown_language(hand):
    return hand.page.locator("html").get_attribute("lang")


def test_the_collection_follows_the_browser_until_a_language_is_chosen(play, collection):
    hand = play(collection, "/settings", locale="pt-BR")
    assert shown_language(hand) == "pt"
    assert hand.sees(said("pt", "High contrast"))
    with hand.page.expect_navigation():
        hand.page.get_by_label("Deutsch").click()
    hand.page.reload()
    assert shown_language(hand) == "de"
    assert hand.page.get_by_label("Deutsch").is_checked()
    with hand.page.expect_navigation():
        hand.page.locator("[name=language][value='']").click()
    assert shown_language(hand) == "pt"
    assert shown_language(play(collection, locale="ja")) == "en"


def test_the_collections_data_hints_and_box_are_in_that_language(play, collection):
    [heart] = levels_named("squares", "heart")
    hand = play(collection, heart.text, locale="fr")
    with speaking("fr"):
        assert hand.sees(pgettext(TITLES, "Heart"))
        assert hand.sees(gettext(heart.kind.rules))
    hand.page.goto(f"{hand.page.url.partition('#')[0]}#{SMALL}")
    hand.page.wait_for_selector(f'[data-puzzle="{SMALL}"]')
    hand.hint(by_key=True)
    with speaking("fr"):
        assert hand.sees(pw.hint(SMALL).reason)
    hand.page.goto(f"{hand.page.url.partition('#')[0]}#/box")
    alone = html.unescape(re.sub("<[^>]*>", "", pw.box(lang="fr").fragment))
    assert hand.page.locator("[data-box]").text_content() == alone


def test_a_page_saved_from_the_collection_keeps_its_language(play, visit, collection, tmp_path):
    hand = play(collection, "/edit/blocks", locale="es")
    with hand.page.expect_download() as started:
        hand.press(said("es", "Save as page"))
    started.value.save_as(saved := tmp_path / "saved.html")
    friend = visit(saved.as_uri(), locale="de")
    assert shown_language(friend) == "es"
    friend.press(said("es", "Hint"))
    friend.page.wait_for_selector("[data-hint]")
    assert said("es", "Leaderboard") not in saved.read_text(encoding="utf-8")


@pytest.mark.parametrize("lang", [None, "en", "es"])
def test_any_other_page_has_one_language(lang, play):
    page = pw.page([SMALL, made("maze")], lang=lang)
    hand = play(page, "/settings", locale="de")
    assert shown_language(hand) == (lang or "en")
    assert not hand.page.locator("[name=language]").count()
    assert said("de", "High contrast") not in page.html
    assert ("High contrast" in page.html) == (lang != "es")


@pytest.mark.parametrize("lang", shipped_codes())
def test_the_largest_page_of_one_puzzle_fits_in_every_language(lang):
    assert len(gzip.compress(pw.page(made("jigsaw"), lang=lang).html.encode())) < 35_000


@pytest.mark.full
@pytest.mark.parametrize("lang", ["de", "es", "fr", "pt"])
def test_every_screen_fits_the_narrowest_phone(lang, play, collection):
    page = play(collection, locale=lang, touch=True, viewport={"width": 320, "height": 568}).page
    address, found = page.url, {}
    screens = ["", "levels/nonogram", "archive/maze-medium", "settings", "help", "photo", "box"]
    screens += [f"edit/{name}" for name in ("blocks", "squares", "nonogram")]
    games = [levels_named(name, "1")[0].text for name in KINDS]
    for path in [*(f"/{screen}" for screen in screens), *games]:
        page.goto(f"{address}#{path}")
        page.evaluate("() => new Promise(requestAnimationFrame)")
        found[path] = misfits(page)
    assert {path: words for path, words in found.items() if words} == {}


def test_pictures_are_titled_in_the_pages_language_and_a_makers_title_is_kept():
    cat = pw.new("nonogram", subject="cat", seed=1)
    with speaking("de"):
        katze = pgettext(TITLES, "Cat")
    chapter = {"puzzles": "nonogram", "subject": "cat", "seed": "1"}
    packs = [{"lang": "de", "chapter": [one]} for one in (chapter, {"puzzles": "levels:maze:cat"})]
    for page in (pw.page(cat.line, lang="de"), *(pw.page(pw.load_pack(one)) for one in packs)):
        assert re.search(f'"(title|prize)":"{katze}"', page.html)
    assert '"prize":"Cat"' in pw.page(f"{cat.text} # Cat", lang="de").html


def test_a_box_has_the_same_puzzles_in_every_language_and_its_file_may_name_one(tmp_path):
    tables = {"reward": "42", "stage": [{"puzzle": "lights"}, {"name": "b", "puzzle": "maze"}]}
    english, own = pw.box(tables), pw.box({**tables, "lang": "de"})
    assert [step["move"] for step in own.walkthrough["steps"]] == [
        step["move"] for step in english.walkthrough["steps"]
    ]
    assert (own.lang, pw.box({**tables, "lang": "de"}, lang="fr").lang) == ("de", "fr")
    write_catalogue(tmp_path / "pl.po", "pl", {"Puzzle box": "<b>Skrzynka"})
    (tmp_path / "box.toml").write_text('lang = "pl.po"\nreward = "42"\n[[stage]]\nscrew = true')
    assert "<b>" not in (markup := pw.box(tmp_path / "box.toml").html)
    assert "<title>&lt;b&gt;Skrzynka" in markup
