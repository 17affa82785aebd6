"""The site, as people use it."""

import pytest

import puzzlewright as pw
from tests.kinds.blocks.gestures import point
from tests.support.browsers import chromium_path, lighthouse
from tests.support.kinds import KINDS, gestures, play_by_hints
from tests.support.servers import Race, eventually

SMALL = pw.parse("blocks:4x4:ooBoAABooooooooo")
NAME = "<b>Ann</b>"


def submit(hand, label, text, action):
    hand.page.get_by_label(label).fill(text)
    hand.page.get_by_role("button", name=action, exact=True).click()


def sees_in_time(hand, figures):
    """Reports travel in the background, so the first look may be too early."""

    def look():
        hand.page.reload()
        return hand.sees("started") and figures in hand.text

    return eventually(look)


def test_a_host_races_two_browsers_and_reads_the_heatmap(node, visit):
    host = visit(f"{node.url}/#/races")
    submit(host, "a puzzle of your own", SMALL.text, "Host a race")
    address = host.page.locator("section .address").inner_text()
    ann, bo = visit(address, touch=True), visit(address)
    submit(ann, "Your nickname", NAME, "Join")
    submit(bo, "Your nickname", "Bo", "Join")
    host.sees("2 players waiting")
    assert host.violations() == []
    host.press("Start")

    point(ann, SMALL, "B+2")
    assert bo.page.locator(".rival").inner_text() == NAME
    assert bo.violations() == []
    bo.press("Ghosts")
    assert bo.page.locator(".rival").is_hidden()
    ann.page.reload()
    ann.box("[data-board]")
    assert ann.moves == ["B+2"]
    point(ann, SMALL, "A+2")
    point(bo, SMALL, "B+2")
    point(bo, SMALL, "A+2")

    host.sees("Round 1 is over")
    assert host.page.locator(".podium b").all_inner_texts() == [NAME, "Bo"]
    with host.page.expect_download() as download:
        host.press("Export results")
    assert NAME in download.value.path().read_text(encoding="utf-8")
    host.press("Heatmap")
    assert sees_in_time(host, "2 started, 2 finished")
    assert host.page.locator(".heat").count() == 4
    assert host.violations() == []
    host.page.go_back()
    host.press("Rematch")
    assert ann.sees("2 players waiting")


@pytest.mark.full
@pytest.mark.parametrize("name", KINDS)
def test_every_kind_can_be_raced_over_plain_http(name, node, visit):
    puzzle = pw.parse(gestures(name).SAMPLE)
    race = Race(node, puzzle=puzzle.text)
    rival, first_move = race.join("Rival"), pw.solve(puzzle).moves[0]
    # Loopback counts as secure, so take away what a classroom's address would lack.
    insecure = "delete Navigator.prototype.serviceWorker; delete Navigator.prototype.clipboard;"
    insecure += "delete Crypto.prototype.randomUUID; delete Crypto.prototype.subtle;"
    hand = visit(f"{node.url}/r/{race.code}", before=lambda page: page.add_init_script(insecure))
    submit(hand, "Your nickname", "Ann", "Join")
    hand.sees("2 players waiting")
    race.command("start")
    rival.hears("race", phase="running")
    hand.box("[data-board]")
    rival.plays(0, first_move)
    assert hand.box(".rival").width > 0
    assert hand.hook("puzzle") == puzzle.text
    assert hand.violations() == []


def test_from_the_editor_to_a_leaderboard(node, visit):
    author = visit(f"{node.url}/#/edit/blocks")
    author.sees("par is 1 move")
    author.press("Publish")
    submit(author, "Title", NAME, "Publish")
    player = visit(author.page.locator(".address").inner_text())
    assert player.page.title() == NAME
    play_by_hints(player, pw.parse(player.hook("puzzle")), point)
    player.press("Leaderboard")
    submit(player, "Your nickname", NAME, "Add my result")
    assert player.sees(f"{NAME} (you)")
    assert player.violations() == []
    author.press("Insight")
    assert sees_in_time(author, "1 started, 1 finished")


def test_it_plays_offline_after_one_visit(node, visit):
    hand = visit(node.url)
    hand.evaluate("() => navigator.serviceWorker.ready.then(() => true)")
    hand.page.context.set_offline(True)
    hand.page.reload()
    hand.press("Lights")
    assert hand.hint()
    session = hand.page.context.new_cdp_session(hand.page)
    hand.page.context.set_offline(False)
    assert session.send("Page.getAppManifest")["errors"] == []


@pytest.mark.full
def test_lighthouse_finds_no_fault(node, playwright):
    """Its performance score is a timing, so that one is left to the benchmark."""
    scores = lighthouse(node.url, chromium_path(playwright), "accessibility", "best-practices")
    assert scores == {"accessibility": 100, "best-practices": 100}
