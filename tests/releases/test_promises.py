"""What a release offered still works, and what it stored still opens.

Each folder here was recorded from the commit that it is named after. Never edit one.
"""

import contextlib
import csv
import json
import os
import sqlite3
from pathlib import Path
from urllib.parse import quote

import pytest

import puzzlewright as pw
from tests.publish.box.visitors import Visitor
from tests.releases.surface import surface
from tests.support.servers import Node, Racer, bearer
from tests.support.tools import in_full, process

RELEASE = Path(__file__).with_name("869a854")


def recorded(name):
    return json.loads((RELEASE / name).read_text(encoding="utf-8"))


def still_takes(now, then):
    """Whether every call that fitted the arguments `then` fits those of `now`."""
    (old_ordered, old), (new_ordered, new) = (
        (words.partition("*")[0].replace("=", "").split(), set(words.split()) - {"*"})
        for words in (then, now)
    )
    return (
        new_ordered[: len(old_ordered)] == old_ordered
        and all(word in new or f"{word}=" in new for word in old)
        and all(word in old or word.endswith("=") for word in new)
    )


@pytest.mark.parametrize(
    ("now", "fits"),
    [
        ("a b= * c=", True),
        ("a= b= d= * c= e=", True),
        ("a b= c=", True),
        ("b= a * c=", False),
        ("a b * c=", False),
        ("a b=", False),
        ("a * b= c=", False),
        ("a b= * c= d", False),
    ],
)
def test_a_break_is_told_from_an_addition(now, fits):
    assert still_takes(now, "a b= * c=") == fits


@pytest.mark.filterwarnings("ignore:.*on paper")
def test_every_name_argument_flag_and_route_is_still_there():
    then, now = recorded("surface.json"), surface()
    assert [name for name in then if name not in now] == []
    assert [name for name in then if then[name] and not still_takes(now[name], then[name])] == []


@pytest.mark.parametrize("game", recorded("puzzles.json"), ids=lambda game: game["text"][:20])
def test_a_text_keeps_its_spelling_and_its_moves(game):
    text, moves = game["text"], game["moves"]
    assert pw.parse(text).text == pw.parse(f"https://example.org/#{quote(text)}").text == text
    assert pw.check(text, moves).status == "solved"
    assert pw.check(text, f"{moves} {game['beyond']}").status == game["status_beyond"]


def test_links_open_in_the_collection(play, collection):
    hand = play(collection)
    address = hand.page.url
    for game in recorded("puzzles.json"):
        hand.page.goto(f"{address}#{game['text']}")
        hand.page.locator(f'[data-puzzle="{game["text"]}"] [data-board]').wait_for()


def test_saves_and_streaks_open(play):
    saves = recorded("saves.json")

    def prepare(page):
        page.clock.install(time="2026-12-25T12:00Z")
        stored = json.dumps(saves["storage"])
        page.add_init_script(f"if (!localStorage.length) Object.assign(localStorage, {stored})")

    hand = play(pw.page(daily_from="2026-12-20", days=6), timezone_id="UTC", before=prepare)
    address = hand.page.url
    assert hand.sees("3 days in a row")
    assert hand.evaluate("() => document.documentElement.dataset.theme") == "seaside"
    for text, moves in saves["games"].items():
        hand.page.goto(f"{address}#{text}")
        hand.page.locator(f'[data-puzzle="{text}"][data-moves="{moves}"]').wait_for()
    hand.page.goto(f"{address}#/levels/blocks")
    assert hand.sees("★★★")
    hand.page.goto(f"{address}#/edit/nonogram")
    hand.page.locator(f'[data-text="{saves["draft"]}"]').wait_for()


@pytest.mark.parametrize("name", ["starter.toml", *in_full("showcase.toml")])
def test_a_box_file_compiles_and_opens(name, play):
    box = pw.box(RELEASE / name)
    Visitor(play(box, java_script_enabled=False), box.walkthrough).open_box()


def holds(now, then):
    """Whether an answer has all that it had. It may have more keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_a_sites_database_opens_whole(tmp_path):
    site, path = recorded("site.json"), tmp_path / "site.db"
    with contextlib.closing(sqlite3.connect(path)) as database:
        database.executescript((RELEASE / "site.sql").read_text(encoding="utf-8"))
    with Node(f"sqlite:///{path}") as node:
        for asked in site["answers"]:
            answer = node.http.get(asked["path"], headers=bearer(asked["token"])).json()
            assert holds(answer, asked["json"]), answer
        assert node.http.get(site["photo"]).headers["content-type"] == "image/jpeg"
        race = site["race"]
        sheet = node.http.get(
            f"/api/races/{race['code']}/results.csv", headers=bearer(race["host"])
        ).content.decode("utf-8-sig")
        now, then = (list(csv.DictReader(text.splitlines())) for text in (sheet, race["csv"]))
        assert holds(now, then)
        # Bo went on past the goal, which the release allowed.
        for name, moves in [("Ann", ["B+1"]), ("Bo", ["B+2", "A+2", "A-1"])]:
            assert Racer(node, race["code"], race["racers"][name]).welcome["moves"] == moves


def test_the_frogs_example_still_works_as_a_plugin(tmp_path, visit):
    installed = tmp_path / "frogs-1.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text("Name: frogs\nVersion: 1\n")
    (installed / "entry_points.txt").write_text("[puzzlewright.kinds]\nfrogs = frogs:KIND\n")
    path = os.pathsep.join([str(tmp_path), str(RELEASE / "frogs"), os.getenv("PYTHONPATH", "")])

    def run(*arguments):
        done = process(*arguments, PYTHONPATH=path)
        assert done.status == 0, done.err
        return done

    assert run("daily", "frogs", "--date", "2027-02-14").lines == ["frogs:7x1:rlorrll"]
    [found] = run("solve", "frogs:3x1:rol", "--json").objects
    run("print", "frogs", "-o", tmp_path / "frogs.pdf")
    run("page", "frogs:3x1:rol", "-o", tmp_path / "frogs.html")
    hand = visit((tmp_path / "frogs.html").as_uri())
    for move in found["moves"]:
        hand.click(hand.cell((3, 1), int(move), 0))
    assert hand.solved
