"""What every maker shares: saving, undo, mistakes, long jobs, files and sending."""

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

import puzzlewright as pw
from tests.support.languages import all_text, pseudo_catalogue, unmarked_words
from tests.support.servers import free_port
from tests.support.studios import Studio

BOOK, GAME = "A worksheet or a book", "A game for a site"


@pytest.fixture
def photo(tmp_path):
    picture = Image.new("RGB", (400, 300), "white")
    ImageDraw.Draw(picture).ellipse((80, 40, 320, 260), "navy")
    picture.save(path := tmp_path / "Mój kot.png")
    return path


def with_photo(maker, photo):
    maker.choose("Sliding").choose("Easy").fill("How many", 1).unfold("More choices")
    maker.give("Choose a picture", photo)
    maker.sees("Change picture")
    return maker.previewed()


def test_work_and_its_undo_survive_a_reload_and_are_shared_by_tabs_but_not_by_makers(arrive):
    maker = arrive().start(BOOK).choose("Rings").fill("Title", "Mine")
    maker.sees("Saved in this browser")
    maker.page.reload()
    expect(maker.field("Title")).to_have_value("Mine")
    tab = maker.page.context.new_page()
    tab.goto(maker.page.url)
    tab.get_by_role("button", name="Undo").click()
    expect(maker.field("Title")).to_have_value("Puzzle time")
    maker.hand.key("Control+z")
    expect(tab.get_by_role("radio", name="Rings")).not_to_be_checked()
    maker.press("Redo")
    expect(tab.get_by_role("radio", name="Rings")).to_be_checked()

    stranger = arrive()
    stranger.page.goto(maker.page.url)
    expect(stranger.page.get_by_role("radio", name="Rings")).not_to_be_checked()


@pytest.mark.full
def test_a_mistake_is_told_at_its_field_and_the_last_preview_stays(arrive):
    maker = arrive().start(BOOK)
    page = maker.page.locator(".desk img").get_attribute("src")
    maker.unfold("More choices")
    assert maker.fill("Loops", 9999).mistake_at("Loops").startswith("“Loops”")
    # This one names no setting, and stays put while another field is changed.
    maker.fill("Size", "huge").fill("Loops", "").fill("Title", "Mine")
    assert "'huge'" in maker.mistake_at("Size")
    assert maker.mistake_at("Loops") == maker.mistake_at("Title") == ""
    assert maker.page.locator(".desk img").get_attribute("src") == page
    assert maker.hand.violations() == []
    maker.unfold("More choices")
    maker.press("Show me")
    expect(maker.field("Size")).to_be_focused()
    assert maker.fill("Size", "").mistake_at("Size") == ""
    assert "at most 5,000" in maker.fill("Different copies", 9000).mistake_at("Different copies")


def test_a_long_job_shows_progress_and_gives_way_to_stop_or_to_a_newer_change(arrive):
    maker = arrive().start(BOOK)
    maker.field("How many").fill("4000")
    maker.sees("of 4,000")
    maker.press("Stop")
    maker.sees("The preview was stopped.")
    maker.press("Try again")
    maker.sees("of 4,000")
    maker.fill("How many", 3).sees("Page 1 of 3")


@pytest.mark.full
def test_a_work_file_holds_its_picture_and_opens_in_another_browser(arrive, photo, tmp_path):
    maker = with_photo(arrive().start(GAME), photo)
    game, work = maker.download().read_bytes(), maker.download("Save a work file")
    photo.unlink()
    assert [puzzle.photo.size for puzzle in pw.load_pack(work)] == [(400, 300)]

    other = arrive()
    (tmp_path / "notes.txt").write_text("Buy milk")
    other.give("Open a work file", tmp_path / "notes.txt")
    other.sees("This is not TOML")
    other.give("Open a work file", work)
    assert other.previewed().download().read_bytes() == game
    other.field("Studio").click()
    other.press("Delete “Lost in the hedges”")
    assert other.hand.violations() == []
    other.press("Delete")
    expect(other.page.get_by_text("Your work")).to_be_hidden()


@pytest.mark.full
def test_a_puzzle_is_sent_to_another_maker_with_its_picture(arrive, photo):
    maker = with_photo(arrive().start(GAME), photo)
    [sent] = pw.load_pack(maker.download("Save a work file"))
    maker.press("Send puzzle 1 elsewhere")
    maker.press(BOOK)
    maker.sees("Your own puzzles")
    maker.sees("Page 2 of")
    *_, received = pw.load_pack(maker.previewed().download("Save a work file"))
    assert (received, received.photo) == (sent, sent.photo)


@pytest.mark.full
@pytest.mark.filterwarnings("ignore:.*island of the outline")
def test_an_outline_is_chosen_by_touch_on_a_tablet_in_the_dark(arrive):
    tablet = {"touch": True, "viewport": {"width": 768, "height": 1024}, "color_scheme": "dark"}
    maker = arrive(**tablet)
    maker.sees("What would you like to make?")
    assert maker.hand.violations() == []
    maker.start(BOOK).page.get_by_role("button", name="Plain").tap()
    maker.page.get_by_role("button", name="Cat", exact=True).wait_for()
    assert maker.hand.violations() == []
    maker.page.get_by_role("button", name="Cat", exact=True).tap()
    expect(maker.page.locator(".desk img")).to_be_in_viewport(ratio=0.99)
    puzzles = pw.load_pack(maker.previewed().download("Save a work file"))
    assert {puzzle.credits.title for puzzle in puzzles} == {"Cat"}


@pytest.mark.full
def test_work_goes_on_with_its_picture_after_the_server_is_restarted(arrive, photo):
    port = free_port()
    with Studio(port=port) as first:
        maker = with_photo(arrive(first).start(GAME), photo)
    maker.fill("Title", "Afterwards").sees("The studio isn't answering")
    with Studio(port=port):
        expect(maker.page.locator(".banner")).to_be_empty(timeout=120_000)
        maker.page.reload()
        assert "data:image/jpeg" in maker.previewed().download().read_text(encoding="utf-8")
        assert maker.field("Title").input_value() == "Afterwards"


@pytest.mark.full
def test_the_studio_and_its_workers_show_no_unmarked_words(arrive, tmp_path):
    with Studio("--lang", pseudo_catalogue(tmp_path)) as translated:
        maker = arrive(translated)
        maker.sees("What would you like to make?")
        texts = [all_text(maker.page)]
        maker.start(BOOK)
        for kind in ("Nonogram", "Squares", "Hanoi", "Jigsaw", "Maze"):
            maker.choose(f"«{kind}»")
            texts.append(all_text(maker.page))
        assert maker.fill("«How many»", -1).mistake_at("«How many»").startswith("«")
        assert unmarked_words(" ".join(texts)) == []
