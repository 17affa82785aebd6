"""Dailies in a page, by the player's own clock."""

import datetime
import json
from functools import partial
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest

import puzzlewright as pw
from puzzlewright.core.parallel import Workers
from puzzlewright.kinds import get_kind
from puzzlewright.library.dailies import editions_in_turn
from puzzlewright.publish.page.contents import Contents
from puzzlewright.publish.page.looks import Looks
from puzzlewright.publish.page.series import Span, Wanted, generated_series
from tests.support.kinds import gestures
from tests.support.tools import command, in_full

OWN = ["sliding:2x2:1,2,0,3", "sliding:3x2:1,2,3,4,0,5", "sliding:2x3:1,2,3,4,0,5"]


def at(moment):
    return lambda page: page.clock.install(time=moment)


def reload_on(hand, day):
    hand.page.clock.set_system_time(f"2027-03-{day:02}T12:00Z")
    hand.page.reload()
    hand.box("[data-board]")


def copied(hand):
    hand.press("Copy result")
    hand.sees("Copied")
    return hand.evaluate("() => navigator.clipboard.readText()")


@pytest.fixture
def daily(play):
    """Opens a page on its first day."""
    permissions = ["clipboard-read", "clipboard-write"]
    return partial(play, timezone_id="UTC", before=at("2027-03-01T12:00Z"), permissions=permissions)


@pytest.fixture
def own():
    return pw.page(OWN, daily_from="2027-03-01", title="Club")


@pytest.mark.parametrize(
    ("zone", "date"), [("Pacific/Auckland", "2027-03-02"), ("America/Chicago", "2027-03-01")]
)
def test_the_day_is_the_players_own(play, zone, date):
    page = pw.page(daily="sliding", daily_from="2027-03-01", days=3, level="easy", seed="club")
    hand = play(page, timezone_id=zone, before=at("2027-03-01T20:00:00Z"))
    assert hand.hook("puzzle") == pw.daily("sliding", date, level="easy", seed="club").text


@pytest.mark.parametrize("keys", [["ArrowDown"], *in_full([], ["ArrowLeft"])])
def test_midnight_offers_the_new_day_and_later_days_are_locked(play, own, keys):
    """The first day's puzzle is untouched, begun or solved."""
    hand = play(own, timezone_id="UTC", before=at("2027-03-01T23:58:00Z"))
    for key in keys:
        hand.key(key)
    assert "new day" not in hand.text
    hand.page.clock.fast_forward(150_000)
    hand.sees("A new day has begun.")
    assert (hand.hook("puzzle"), len(hand.moves)) == (OWN[0], len(keys))
    hand.press("Today's puzzle")
    hand.page.wait_for_selector(f'[data-puzzle="{OWN[1]}"]')
    assert ("not finished yesterday's" in hand.text) == (keys == ["ArrowDown"])
    hand.page.goto(hand.page.url.partition("#")[0] + "#/daily/own/2027-03-03")
    assert hand.sees("Not yet")


@pytest.mark.parametrize(
    ("moment", "words"), [("2027-03-04T12:00Z", "run out"), ("2027-02-20T12:00Z", "start on")]
)
def test_it_says_when_it_has_none(play, own, moment, words):
    hand = play(own, timezone_id="UTC", before=at(moment))
    assert hand.sees(words)
    assert hand.violations() == []


def test_a_streak_survives_a_flight_west_and_the_result_spoils_nothing(daily, own):
    hand = daily(own)
    hand.key("ArrowLeft")
    hand.page.clock.set_system_time("2027-03-02T01:00Z")
    hand.page.reload()
    hand.key("ArrowLeft")
    hand.page.clock.set_system_time("2027-03-01T19:00Z")
    assert copied(hand) == "Club · 2027-03-02\n★★★ 1 move (shortest 1) · 0:00\n🔥 2 days in a row"
    hand.press("Archive")
    assert hand.sees("Solved\n2\nStreak\n2")


def test_the_result_to_paste_is_the_first_solves(daily, own):
    hand = daily(own)
    hand.hint()
    hand.key("ArrowLeft")
    hand.press("Restart")
    hand.key("ArrowLeft")
    assert "1 hint" in copied(hand)


def test_a_daily_that_was_solved_elsewhere_is_still_to_play(daily, own):
    hand = daily(own, OWN[0])
    hand.key("ArrowLeft")
    assert hand.solved
    hand.page.goto(hand.page.url.partition("#")[0] + "#/archive")
    assert hand.sees("Solved\n0\nStreak\n0")
    hand.page.get_by_role("link", name="1", exact=True).click()
    hand.box("[data-board]")
    assert (hand.moves, hand.solved) == ([], False)


@pytest.mark.parametrize(
    ("save", "won", "moves"),
    [
        ({"moves": "1"}, False, ["1"]),
        ({"moves": "3", "best": 1}, True, ["3"]),
        ({"moves": "3", "best": 1}, False, []),
    ],
)
def test_an_older_save_is_the_dailys_unless_it_was_won_elsewhere(daily, own, save, won, moves):
    hand = daily(own)
    name = hand.evaluate("() => player_app.page.dailies[0].name")
    records = {f"game:{OWN[0]}": save, f"dailies:own:{name}": {"2027-03-01": {}} if won else {}}
    for key, record in records.items():
        store = "([key, json]) => localStorage.setItem(`puzzlewright:1:${key}`, json)"
        hand.evaluate(store, [key, json.dumps(record)])
    reload_on(hand, 1)
    assert hand.moves == moves


@pytest.mark.filterwarnings("ignore:.*is the same as")
def test_after_a_missed_day_it_says_what_keeps_the_streak(daily):
    hand = daily(pw.page([OWN[0]] * 6, daily_from="2027-03-01"))
    for day in (1, 2):
        reload_on(hand, day)
        hand.key("ArrowLeft")
    reload_on(hand, 4)
    assert hand.sees("Solve yesterday's puzzle today to keep your streak of 2 days.")
    hand.key("ArrowLeft")
    assert "in a row" not in copied(hand)
    hand.press("Yesterday's puzzle")
    hand.sees("0 moves")
    hand.key("ArrowLeft")
    assert copied(hand).endswith("3 days in a row")
    hand.press("Archive")
    assert hand.sees("Solved\n4\nStreak\n4")
    assert "to keep your streak" not in hand.text
    hand.page.get_by_role("link", name="2 ✓").click()
    assert copied(hand).endswith("2 days in a row")


@pytest.mark.full
def test_the_archive_has_the_median_time_and_weekdays(daily, own):
    hand = daily(own, "/archive", locale="en-GB")
    wins = {"2027-03-01": {"seconds": 10}, "2027-03-02": {"seconds": 110}}
    name = hand.evaluate("() => player_app.page.dailies[0].name")
    hand.evaluate("(record) => player_storage.remember(...record)", [f"dailies:own:{name}", wins])
    hand.page.reload()
    assert hand.sees("Usual time\n1:00")
    for weekday, day in (("Mon", "1 ✓"), ("Tue", "2 ✓")):
        heading = hand.page.get_by_text(weekday, exact=True).bounding_box()
        assert heading["x"] == hand.page.get_by_role("link", name=day).bounding_box()["x"]


@pytest.mark.full
def test_adding_another_kind_to_an_untitled_page_keeps_the_streak(daily):
    hand = daily(pw.page(OWN, daily_from="2027-03-01"))
    hand.key("ArrowLeft")
    larger = pw.page([*OWN, "hanoi:3x3:AAA"], daily_from="2027-03-01", home="example.org")
    larger.save(url2pathname(urlsplit(hand.page.url).path))
    reload_on(hand, 2)
    hand.key("ArrowLeft")
    assert copied(hand).endswith("2 days in a row")


def test_several_kinds_and_levels_share_a_page(play):
    page = pw.page(
        daily=["lights", "hanoi"], level=["easy", "hard"], daily_from="2027-03-01", days=1
    )
    hand = play(page, timezone_id="UTC", before=at("2027-03-01T12:00Z"))
    hand.page.get_by_role("link", name="Hanoi Hard").click()
    assert hand.hook("puzzle") == pw.daily("hanoi", "2027-03-01", level="hard").text
    hand.press("Back")
    hand.page.get_by_role("link", name="Archive").click()
    hand.page.get_by_role("link", name="Lights: Easy").click()
    hand.page.get_by_role("link", name="1", exact=True).click()
    assert hand.hook("puzzle") == pw.daily("lights", "2027-03-01", level="easy").text


def test_the_command_takes_several_kinds(tmp_path):
    build = ("page", "--days", 1, "-o", tmp_path / "daily.html")
    assert command(*build, "--daily", "lights", "--daily", "hanoi").status == 0
    held = (tmp_path / "daily.html").read_text("utf-8")
    assert all(pw.daily(kind).text.partition(":")[2] in held for kind in ("lights", "hanoi"))


def test_the_command_holds_the_days_asked_for(tmp_path):
    target = tmp_path / "daily.html"
    assert command("page", "--daily", "sliding", "--days", 3, "-o", target).status == 0
    today, *_, last, beyond = command("daily", "sliding", "--days", 4).lines
    held = [text.partition(":")[2] in target.read_text("utf-8") for text in (today, last, beyond)]
    assert held == [True, True, False]


def test_the_command_mentions_a_newer_edition_unless_one_is_chosen(tmp_path):
    build = ("page", "--days", 1, "-o", tmp_path / "daily.html", "--daily")
    assert "--edition 2" in command(*build, "lights").err
    assert "edition" not in command(*build, "lights", "--edition", 1).err
    assert "edition" not in command(*build, "jigsaw").err


def test_the_changeover_keeps_earlier_days_and_the_streak(play):
    kind, eve = get_kind("lights"), datetime.date(2027, 1, 31)
    contents = Contents([kind], Looks("", "", "auto", None).data("Club"), {})
    wanted = Wanted(kind, "easy", editions_in_turn(kind))
    contents.add_dailies(generated_series([wanted], Span(eve, 2), "", Workers(jobs=1)))
    hand = play(contents.build(), timezone_id="UTC", before=at("2027-01-31T12:00Z"))
    for edition, day in enumerate(["2027-01-31", "2027-02-01"], 1):
        hand.page.clock.set_system_time(f"{day}T12:00Z")
        hand.page.reload()
        hand.evaluate("() => player_session.winActions.push((won) => void (window.won = won))")
        puzzle = pw.daily("lights", day, level="easy", edition=edition)
        assert hand.hook("puzzle") == puzzle.text
        for move in pw.solve(puzzle).moves:
            gestures("lights").point(hand, puzzle, move)
        hand.until("() => window.won")
        board = hand.evaluate("() => window.won.setting.board")
        assert board == f"daily:lights:{day}:easy" + ":2" * (edition == 2)
    hand.press("Archive")
    assert hand.sees("Solved\n2\nStreak\n2")


def test_the_archive_follows_a_win_in_another_tab(daily, own):
    hand = daily(own)
    watcher = type(hand)(hand.page.context.new_page())
    watcher.page.goto(f"{hand.page.url}#/archive")
    watcher.sees("Solved\n0")
    hand.key("ArrowLeft")
    assert watcher.sees("Solved\n1\nStreak\n1")
