"""Dailies in a page, by the player's own clock."""

import datetime

import pytest

import puzzlewright as pw
from puzzlewright.core.parallel import Workers
from puzzlewright.kinds import get_kind
from puzzlewright.library.dailies import editions_in_turn
from puzzlewright.publish.page.contents import Contents
from puzzlewright.publish.page.looks import Looks
from puzzlewright.publish.page.series import Span, Wanted, generated_series
from tests.support.kinds import gestures
from tests.support.tools import command

OWN = ["sliding:2x2:1,2,0,3", "sliding:3x2:1,2,3,4,0,5", "sliding:2x3:1,2,3,4,0,5"]


def at(moment):
    return lambda page: page.clock.install(time=moment)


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


def test_it_changes_at_midnight_and_later_days_are_locked(play, own):
    hand = play(own, timezone_id="UTC", before=at("2027-03-01T23:58:00Z"))
    assert hand.hook("puzzle") == OWN[0]
    hand.page.clock.run_for(150_000)
    assert hand.hook("puzzle") == OWN[1]
    hand.page.goto(f"{hand.page.url}#/daily/own/2027-03-03")
    assert hand.sees("Not yet")


@pytest.mark.parametrize(
    ("moment", "words"), [("2027-03-04T12:00Z", "run out"), ("2027-02-20T12:00Z", "start on")]
)
def test_it_says_when_it_has_none(play, own, moment, words):
    hand = play(own, timezone_id="UTC", before=at(moment))
    assert hand.sees(words)
    assert hand.violations() == []


def test_a_streak_survives_a_flight_west_and_the_result_spoils_nothing(play, own):
    permissions = ["clipboard-read", "clipboard-write"]
    hand = play(own, timezone_id="UTC", before=at("2027-03-01T12:00Z"), permissions=permissions)
    hand.key("ArrowLeft")
    hand.page.clock.set_system_time("2027-03-02T01:00Z")
    hand.page.reload()
    hand.key("ArrowLeft")
    hand.page.clock.set_system_time("2027-03-01T19:00Z")
    hand.press("Copy result")
    hand.sees("Copied")
    pasted = hand.evaluate("() => navigator.clipboard.readText()")
    assert pasted == "Club · 2027-03-02\n★★★ 1 move (shortest 1) · 0:00\n🔥 2 days in a row"
    hand.press("Archive")
    assert hand.sees("Solved\n2\nStreak\n2")


def test_the_result_to_paste_is_the_first_solves(play, own):
    permissions = ["clipboard-read", "clipboard-write"]
    hand = play(own, timezone_id="UTC", before=at("2027-03-01T12:00Z"), permissions=permissions)
    hand.hint()
    hand.key("ArrowLeft")
    hand.press("Restart")
    hand.key("ArrowLeft")
    hand.press("Copy result")
    hand.sees("Copied")
    assert "1 hint" in hand.evaluate("() => navigator.clipboard.readText()")


def test_several_kinds_and_levels_share_a_page(play):
    page = pw.page(
        daily=["lights", "hanoi"], level=["easy", "hard"], daily_from="2027-03-01", days=1
    )
    hand = play(page, timezone_id="UTC", before=at("2027-03-01T12:00Z"))
    hand.page.get_by_role("link", name="Hanoi: Hard").click()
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
