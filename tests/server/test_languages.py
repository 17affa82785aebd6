import pytest

from puzzlewright.server.languages import preferences
from tests.support.languages import all_text, pseudo_catalogue, said, unmarked_words
from tests.support.servers import Node, Race

SMALL = "sliding:2x2:1,2,0,3"


def test_preferences_are_by_weight_and_then_by_order():
    assert preferences("ja;q=0.4, pt-BR,de;q=0.9, FR ,es;q=0,*;q=0.1,;q=x") == [
        "pt",
        "fr",
        "de",
        "ja",
    ]


def test_refusals_are_in_the_askers_language_wherever_they_arise(http):
    german = {"Accept-Language": "ja,de-AT;q=0.9,en;q=0.8"}
    for path, sentence in [
        ("/api/puzzles/nothing", "No puzzle has that code."),
        ("/api/daily/nothing", "There is no such kind of puzzle."),
    ]:
        assert http.get(path, headers=german).json()["detail"] == said("de", sentence)
        assert http.get(path).json()["detail"] == sentence
    upload = {"puzzle": "squares:1x1:1:x"}
    from_a_worker = http.post("/api/puzzles", json=upload, headers=german).json()["detail"]
    assert said("de", "The mask has no open cell.") in from_a_worker
    assert "The mask has no open cell." in http.post("/api/puzzles", json=upload).json()["detail"]


def test_a_choice_of_language_holds_on_every_page_of_the_site(node, visit):
    code = node.http.post("/api/puzzles", json={"puzzle": SMALL}).json()["code"]
    page = visit(f"{node.url}/#/settings", locale="fr-CA").page
    page.wait_for_selector("html[lang=fr]")
    with page.expect_navigation():
        page.get_by_label("Español").click()
    for path, sentence in [
        (f"/p/{code}", "Undo"),
        ("/p/nothing", "No puzzle has that code."),
        ("/#/leaders/puzzle:nothing", "No puzzle has that code."),
    ]:
        page.goto(node.url + path)
        page.get_by_text(said("es", sentence)).first.wait_for()
        assert page.locator("html").get_attribute("lang") == "es"


@pytest.mark.full
def test_the_site_shows_no_unmarked_words(visit, tmp_path):
    with Node(tmp_path / "site.db", "--lang", pseudo_catalogue(tmp_path), "--title", "12") as node:
        http = node.ready().http
        code = http.post("/api/puzzles", json={"puzzle": SMALL}).json()["code"]
        race = Race(node, puzzle=SMALL)
        race.join("1"), race.join("2")
        page = visit(node.url, locale="fr").page
        screens = {
            "/#/races": "Host a race",
            "/#/mine": "My puzzles",
            f"/#/leaders/puzzle:{code}": "Nobody is on it yet",
            f"/#/race/{race.code}": "players waiting",
            f"/p/{code}": "Undo",
            "/p/nothing": "No puzzle has that code",
            "/nothing": "There is no such page",
        }
        found = {}
        for path, words in screens.items():
            page.goto(node.url + path)
            page.get_by_text(words).first.wait_for()
            text = all_text(page).replace(node.url, "").replace(race.code, "")
            found[path] = unmarked_words(text.replace(race.code.upper(), ""))
        assert found == {path: [] for path in screens}
        refusal = http.post("/api/puzzles", json={"puzzle": "sliding:2x2:2,1,3,0"}).json()
        assert unmarked_words(refusal["detail"]) == []
