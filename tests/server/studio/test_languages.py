import re

import pypdfium2
import pytest

from tests.support.languages import all_text, pseudo_catalogue, said, unmarked_words
from tests.support.studios import Maker, Studio


@pytest.mark.full
def test_the_studio_follows_the_browser_and_its_products_can_differ(studio, visit, tmp_path):
    maker = Maker(visit(f"{studio.url}/studio", locale="es-MX"), tmp_path)
    maker.sees(said("es", "What would you like to make?"))
    maker.field(said("es", "Language")).select_option("de")
    maker.sees(said("de", "What would you like to make?"))
    maker.page.goto(f"{studio.url}/studio")
    maker.start(said("de", "A worksheet or a book"))
    assert maker.page.locator("html").get_attribute("lang") == "de"
    rules = "Draw a line from the dot to the star, without crossing a wall."
    for lang, name in [("de", None), ("en", "English"), ("fr", "Français")]:
        if name:
            maker.field(said("de", "Language")).select_option(label=name)
        sheet = pypdfium2.PdfDocument(maker.previewed().download(said("de", "Download")))[0]
        assert said(lang, rules)[:20] in sheet.get_textpage().get_text_range()


@pytest.mark.full
def test_every_maker_shows_no_unmarked_words(visit, tmp_path):
    with Studio("--lang", pseudo_catalogue(tmp_path)) as studio:
        maker = Maker(visit(f"{studio.url}/studio", locale="fr"), tmp_path)
        found = {}
        for name in ("book", "nonogram", "jigsaw", "box", "game", "solver"):
            maker.page.goto(f"{studio.url}/studio#/{name}")
            maker.page.wait_for_url(f"**/{name}/*")
            text = all_text(maker.previewed().page)
            found[name] = unmarked_words(re.sub(r"[\w-]+\.(png|jpg)", "", text))
        assert found == {name: [] for name in found}
