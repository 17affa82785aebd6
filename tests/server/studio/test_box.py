"""A puzzle box, from the first screen to the opened lid."""

import json
import tomllib

import pytest
from PIL import Image
from playwright.sync_api import expect

import puzzlewright as pw
from puzzlewright.kinds import BUILT_IN, get_kind
from puzzlewright.publish.box import SHOWCASE
from puzzlewright.server.studio.tasks import Order, carry_out
from tests.publish.box.visitors import Visitor, words_drawn_in
from tests.support.tools import command

BOX = "A puzzle box"


def run(task, tables, files=None, **given):
    return carry_out(Order(task, tables, given, files or {}, None))[0]


def saved(maker):
    return tomllib.loads(maker.download("Save a work file").read_text())


def entry(maker, title):
    return maker.page.locator(".entry", has=maker.page.locator("summary", has_text=title))


@pytest.mark.full
def test_a_gift_opens_and_is_what_the_command_makes_of_its_work_file(arrive, visit, tmp_path):
    Image.new("RGB", (60, 40), "teal").save(photo := tmp_path / "us.png")
    maker = arrive().start(BOX)
    maker.fill("Title", "<b>For Ann</b>").choose("Lacquer")
    maker.unfold("4. Lock")
    maker.fill("Code", "")
    assert "Code" in maker.mistake_at("Code")
    maker.fill("Code", "rose").fill("Message", "Look up")
    maker.give("Choose a picture", photo)
    maker.sees("Change picture")
    shown = maker.previewed().page.frame_locator(".live iframe:not(.arriving)")
    expect(shown.locator("[data-reward]")).to_be_visible(timeout=60_000)
    assert maker.hand.violations() == []

    gift, work = maker.download(), maker.download("Save a work file")
    own, clicks = tmp_path / "own.html", tmp_path / "clicks.json"
    assert command("box", work, "-o", own, "--walkthrough", clicks).status == 0
    assert gift.read_text().strip() == own.read_text().strip()
    assert "Look up" in words_drawn_in(gift.read_text())
    assert "image/jpeg" in gift.read_text()
    visitor = Visitor(visit(gift.as_uri()), json.loads(clicks.read_text()))
    assert visitor.hand.page.title() == "<b>For Ann</b>"
    assert not visitor.sees_reward
    visitor.follow(visitor.walkthrough["steps"])
    assert visitor.sees_reward


@pytest.mark.full
def test_the_chain_of_an_opened_file_survives_moves_and_new_codes(arrive):
    maker = arrive(viewport={"width": 820, "height": 1180})
    maker.give("Open a work file", SHOWCASE)
    entry(maker, "9. Tiles").wait_for()
    maker.previewed()
    assert maker.download().read_text() == pw.box().html
    entry(maker, "1. Screw").get_by_role("button", name="Remove", exact=True).press("Enter")
    maker.unfold("3. Lock")
    maker.fill("Code 2", "2024")
    entry(maker, "4. Lights").get_by_role("button", name="Move later").press("Enter")
    tables = saved(maker.previewed())
    assert [stage.get("after") for stage in tables["stage"][3:6]] == [[3], [3], [5, 4]]
    assert tables["reward_after"] == [8, "3:2024"]

    entry(maker, "3. Lock").get_by_label("8. Tiles").check()
    expect(maker.previewed().page.locator(".mistaken")).to_contain_text("waits for itself")
    assert maker.hand.violations() == []


def test_a_look_inside_is_the_same_box_with_only_its_state_changed():
    tables = tomllib.loads(SHOWCASE.read_text())
    [whole] = run("box.download", tables)
    front = run("box.preview", tables)["html"]
    assert front == whole.content.decode()
    looks = [run("box.preview", tables, look=look, stage=6)["html"] for look in ("door", "clue")]
    assert len({front, *looks}) == 3
    assert len({html.replace(" open>", ">") for html in (front, *looks)}) == 1


@pytest.mark.parametrize(
    ("stage", "setting"),
    [
        ({"lock": ["12", "345"]}, "lock"),
        ({"puzzle": "maze", "size": "many"}, None),
        ({"puzzle": "no puzzle at all"}, "puzzle"),
        ({"screw": True, "after": 2}, None),
    ],
)
def test_a_mistake_names_its_own_stage(stage, setting):
    with pytest.raises(pw.PuzzleError) as refused:
        run("box.preview", {"reward": "x", "stage": [{"screw": True}, stage]})
    assert refused.value.table == ("stage", 1)
    assert setting in (None, refused.value.setting)


def test_a_sent_jigsaw_keeps_its_photo(tmp_path):
    Image.new("RGB", (60, 40), "teal").save(photo := tmp_path / "us.png")
    stage = {"puzzle": pw.new("jigsaw", level="easy", seed=1).line, "image": "us.png"}
    shown = run("box.preview", {"reward": "x", "stage": [stage]}, {"us.png": photo})
    assert shown["stages"][0]["carriesPicture"]
    assert "image/jpeg" in shown["html"]


@pytest.mark.parametrize("name", [name for name in BUILT_IN if get_kind(name).stage_choices])
def test_each_choice_that_is_left_on_offer_fits(name):
    for key, values in get_kind(name).stage_choices.items():
        for value in values:
            stage = {"puzzle": name, key: value}
            [made] = run("box.preview", {"reward": "x", "stage": [stage]})["stages"]
            assert made["line"].startswith(name)


def test_a_box_that_arrives_faulty_is_shown_and_offers_what_fits(arrive, tmp_path):
    (file := tmp_path / "box.toml").write_text(
        'reward = "x"\n[[stage]]\npuzzle = "maze"\n[[stage]]\npuzzle = "hanoi"\nlevel = "hard"'
    )
    maker = arrive()
    maker.give("Open a work file", file)
    shown = maker.page.frame_locator(".live iframe:not(.arriving)")
    shown.locator("[data-box]").wait_for()
    assert "hard starts at" in maker.page.locator(".side").text_content()
    maker.press("Show me")
    assert entry(maker, "2. Hanoi").get_by_role("radio").count() == 3
    maker.choose("Medium").unfold("1. Maze")
    entry(maker, "1. Maze").get_by_role("radio", name="Hexagons").wait_for()
    assert entry(maker, "1. Maze").get_by_role("radio", name="Rings").count() == 0
    assert "data-box" in maker.download().read_text()
