"""The site, as people use it."""

import io
import signal
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from PIL import Image

import puzzlewright as pw
from puzzlewright.core.catalogue import LANGUAGES
from tests.kinds.blocks.gestures import point
from tests.support.browsers import chromium_path, lighthouse
from tests.support.kinds import KINDS, gestures, play_by_hints
from tests.support.languages import said
from tests.support.servers import Node, Race, eventually, free_port
from tests.support.tools import command

SMALL = pw.parse("blocks:4x4:ooBoAABooooooooo")
NAME = "<b>Ann</b>"


def submit(hand, label, text, action):
    hand.page.get_by_label(label).fill(text)
    hand.page.get_by_role("button", name=action, exact=True).click()


def sees_in_time(hand, figures):
    """Reports travel in the background, so the first look may be too early."""

    # A reload straight after a click could bring back the screen before it.
    hand.sees("started")

    def look():
        hand.page.reload()
        return hand.sees("started") and figures in hand.text

    return eventually(look)


def test_a_host_races_two_browsers_and_reads_the_heatmap(node, visit):
    host = visit(f"{node.url}/#/races")
    submit(host, "a puzzle of your own", SMALL.text, "Host a race")
    address = host.page.locator("section .address").inner_text()
    ann, bo = visit(address, touch=True), visit(address)
    host.press("Start")
    host.sees("at least two players")
    submit(ann, "Your nickname", NAME, "Join")
    ann.sees("1 player waiting")
    submit(bo, "Your nickname", NAME, "Join")
    bo.sees("already called")
    bo.page.get_by_label("Your nickname").fill("Bo")
    assert "already called" not in bo.text
    bo.press("Join")
    host.sees("2 players waiting")
    assert "at least two players" not in host.text
    assert host.violations() == []
    host.press("Start")

    bo.box("[data-board]")
    bo.until("() => document.querySelector('[role=timer]').textContent !== '0:00'")
    assert host.page.locator("section .address").inner_text() == address
    point(ann, SMALL, "B+2")
    assert bo.page.locator(".rival").inner_text() == NAME
    assert bo.violations() == []
    name, ghost = bo.box(".rival span"), bo.page.locator(".rival span")
    assert name.width > 20
    assert ghost.evaluate("(node) => getComputedStyle(node).backgroundColor").startswith("rgb(")
    bo.press("Show rivals")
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
    host.page.get_by_role("link", name="Heatmap").click()
    assert sees_in_time(host, "2 started, 2 finished")
    assert host.page.locator(".heat").count() == 4
    assert host.violations() == []
    host.page.go_back()
    host.press("Rematch")
    assert ann.sees("2 players waiting")

    host.page.once("dialog", lambda dialog: dialog.dismiss())
    host.press("Remove Bo")
    host.page.once("dialog", lambda dialog: dialog.accept())
    host.press(f"Remove {NAME}")
    ann.sees("The host removed you")
    assert bo.sees("1 player waiting")
    host.press(f"Readmit {NAME}")
    assert ann.sees(f"{NAME} (you)")

    host.page.goto(f"{node.url}/#/races")
    host.sees("2 players · 2 rounds")
    with host.page.expect_download() as download:
        host.press("Export results")
    assert NAME in download.value.path().read_text(encoding="utf-8")
    submit(host, "The race's code", f"{address}#/", "Join a race")
    assert host.sees("2 players waiting")


@pytest.mark.full
def test_a_host_who_plays_can_end_the_race_and_sees_its_code(node, visit):
    host = visit(f"{node.url}/#/races", touch=True)
    submit(host, "a puzzle of your own", SMALL.text, "Host a race")
    code = host.page.locator("section .address").inner_text().rpartition("/")[2]
    node.http.post(f"/api/races/{code}/racers", json={"name": "Bo"})
    submit(host, "Your nickname", "Ann", "Play too")
    host.sees("2 players waiting")
    host.press("Start")
    host.box("[data-board]")
    assert code in host.text
    host.page.once("dialog", lambda dialog: dialog.accept())
    host.press("End the race")
    assert host.sees("Round 1 is over")


@pytest.mark.full
def test_racers_who_finish_while_the_site_is_down_keep_their_order(tmp_path, visit):
    database, port = tmp_path / "site.db", free_port()
    with Node(database, port=port) as node:
        race = Race(node.ready(), puzzle=SMALL.text)
        ann, bo = (visit(f"{node.url}/r/{race.code}") for _ in "ab")
        for hand, name in [(bo, "Bo"), (ann, "Ann")]:
            submit(hand, "Your nickname", name, "Join")
            hand.sees("(you)")
        race.command("start")
        for hand in (ann, bo):
            hand.box("[data-board]")
        node.kill()
    ann.sees("Reconnecting…")
    ann.page.wait_for_timeout(1500)
    for hand in (ann, bo):
        point(hand, SMALL, "B+2")
        assert "Reconnecting…" in hand.text
        point(hand, SMALL, "A+2")
    address = ann.page.url
    ann.page.goto("about:blank")
    with Node(database, port=port) as node:
        node.ready()
        bo.sees("about")
        ann.page.goto(address)
        bo.sees("Round 1 is over")
        assert bo.page.locator(".podium b").all_inner_texts() == ["Ann", "Bo"]
        assert "uncertain" in bo.text
        assert node.http.get(f"{race.path}/results.csv", headers=race.host).text.count("yes") == 2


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


def test_from_the_editor_to_a_leaderboard(node, database, visit):
    author = visit(f"{node.url}/#/edit/blocks")
    author.sees("par is 1 move")
    author.press("Publish")
    submit(author, "Title", NAME, "Publish")
    player = visit(author.page.locator(".address").inner_text())
    assert player.page.title() == NAME
    player.press("Leaderboard")
    player.sees("Nobody is on it yet")
    assert "Add my result" not in player.text
    player.press("Back")
    player.box("[data-board]")
    puzzle = pw.parse(player.hook("puzzle"))
    play_by_hints(player, puzzle, point)
    [move] = player.moves
    player.press("Restart")
    player.page.reload()
    point(player, puzzle, move)
    player.press("Leaderboard")
    player.page.reload()
    submit(player, "Your nickname", NAME, "Add my result")
    assert player.sees(f"{NAME} (you)")
    assert player.page.locator("td").last.inner_text() == "1", "The first solve had a hint."
    assert player.violations() == []
    author.press("Insight")
    assert sees_in_time(author, "1 started, 1 finished")
    assert "0–10%" in author.text

    code = player.page.url.partition("/p/")[2].partition("#")[0]
    command("site", "remove", f"puzzle:{code}", "--database", database)
    author.page.goto(f"{node.url}/#/mine")
    author.sees("no longer on the site")
    author.press("Delete")
    assert author.sees("it appears here")
    player.page.goto(f"{node.url}/p/{code}")
    assert player.violations() == []
    with player.page.expect_navigation():
        player.press("Home")
    assert player.sees("Race your friends")


@pytest.mark.full
def test_a_published_nonograms_title_is_kept_for_the_win(node, visit):
    puzzle = pw.parse(gestures("nonogram").SAMPLE)
    upload = {"puzzle": puzzle.text, "title": "Teapot"}
    receipt = node.http.post("/api/puzzles", json=upload).json()
    player = visit(receipt["url"])
    player.box("[data-board]")
    assert player.page.title() == "Nonogram"
    assert player.page.get_attribute("[property='og:title']", "content") == "Nonogram"
    assert "Teapot" not in player.text
    play_by_hints(player, puzzle, gestures("nonogram").point)
    assert player.sees("Teapot")

    race = Race(node, puzzle=receipt["url"])
    ann, _ = race.join("Ann"), race.join("Bo")
    race.command("start")
    entry = ann.hears("race", phase="running")["entry"]
    assert (entry["title"], entry["prize"]) == ("", "Teapot")


@pytest.mark.full
def test_a_host_who_only_watches_is_asked_before_the_race_ends(node, visit):
    host = visit(f"{node.url}/#/races")
    submit(host, "a puzzle of your own", SMALL.text, "Host a race")
    path = f"/api/races/{host.page.inner_text('section .address').rpartition('/')[2]}"
    for name in ("Ann", "Bo"):
        node.http.post(f"{path}/racers", json={"name": name})
    host.press("Start")
    host.page.once("dialog", lambda dialog: dialog.dismiss())
    host.press("End the race")
    assert node.http.get(path).json()["phase"] == "running"
    host.page.once("dialog", lambda dialog: dialog.accept())
    host.press("End the race")
    assert host.sees("Nobody finished.")


@pytest.mark.full
def test_a_published_jigsaw_keeps_its_message_and_its_photo(node, visit):
    photo = io.BytesIO()
    Image.new("RGB", (300, 200), "teal").save(photo, "PNG")
    author = visit(f"{node.url}/#/photo")
    file = {"name": "teal.png", "mimeType": "image/png", "buffer": photo.getvalue()}
    author.page.locator("[type=file]").set_input_files(file)
    author.page.get_by_label("Final message").fill("Marry me?")
    author.sees("pieces,")
    author.press("Publish")
    submit(author, "Title", "Teal", "Publish")
    assert '"message":"Marry me?"' in node.http.get(author.page.inner_text(".address")).text
    with author.page.expect_request("**/photo.jpg"):
        author.press("Insight")


@pytest.mark.full
@pytest.mark.parametrize("lang", LANGUAGES)
def test_names_and_times_stay_whole_on_the_narrowest_phone(node, visit, lang):
    code = node.http.post("/api/puzzles", json={"puzzle": SMALL.text}).json()["code"]
    for name, seconds in [("Christopher", 4000), ("Alexandra", 0.01)]:
        result = {"name": name, "moves": ["B+2", "A+2"], "seconds": seconds, "hints": 12}
        node.http.post(f"/api/puzzles/{code}/results", json=result).raise_for_status()
    phone = {"locale": lang, "touch": True, "viewport": {"width": 320, "height": 568}}
    hand = visit(f"{node.url}/#/leaders/puzzle:{code}", **phone)
    hand.sees("Christopher")
    lines = """(cells) => cells.map((cell) => {
      const words = new Range();
      words.selectNodeContents(cell);
      return words.getClientRects().length;
    })"""
    assert hand.page.locator("td").evaluate_all(lines) == [1] * 10
    assert hand.evaluate("() => document.documentElement.scrollWidth") == 320

    race = Race(node, puzzle=SMALL.text)
    rival = race.join("Christopher")
    hand.page.goto(f"{node.url}/r/{race.code}")
    submit(hand, said(lang, "Your nickname"), "Ann", said(lang, "Join"))
    hand.sees("Christopher")
    eventually(lambda: race.command("start").is_success)
    rival.hears("race", phase="running")
    rival.plays(0, "B+2", "A+2")
    hand.page.locator(".banner .move-count").wait_for(state="attached")
    assert hand.box(".banner .lane > span").width > 70


def test_a_race_with_no_code_leads_to_the_form(node, visit):
    assert visit(f"{node.url}/#/race").sees("Host a race")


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


def test_a_short_link_alone_installs_the_site(node, visit):
    link = node.http.post("/api/puzzles", json={"puzzle": SMALL.text}).json()["url"]
    hand = visit(link)
    hand.evaluate("() => navigator.serviceWorker.ready.then(() => true)")
    hand.page.context.set_offline(True)
    hand.page.reload()
    assert hand.hook("puzzle") == SMALL.text
    hand.page.goto(node.url)
    assert hand.sees("Race your friends")


@pytest.mark.full
def test_the_kept_site_stands_in_for_a_hung_or_failing_one(tmp_path, visit):
    class BadGateway(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(502)

    port = free_port()
    with Node(tmp_path / "site.db", port=port) as node:
        hand = visit(node.ready().url)
        hand.evaluate("() => navigator.serviceWorker.ready.then(() => true)")
        node.process.send_signal(signal.SIGSTOP)
        hand.page.reload()
        assert hand.sees("Race your friends")
        node.kill()
    with ThreadingHTTPServer(("127.0.0.1", port), BadGateway) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        hand.page.reload()
        proxy.shutdown()
    assert hand.sees("Race your friends")


@pytest.mark.full
def test_lighthouse_finds_no_fault(node, playwright):
    """Its performance score is a timing, so that one is left to the benchmark."""
    scores = lighthouse(node.url, chromium_path(playwright), "accessibility", "best-practices")
    assert scores == {"accessibility": 100, "best-practices": 100}
