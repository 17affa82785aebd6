"""The shared player, in a real browser."""

import html

import pytest

import puzzlewright as pw
from puzzlewright.core.values import Credits
from tests.support.tools import in_full

SMALL = "sliding:3x3:1,2,3,4,5,6,0,7,8"
OTHER = "sliding:3x3:1,2,3,4,0,6,7,5,8"
HOSTILE = '</script><img src=x onerror="alert(1)"><!-- & {{ 7*7 }}'


def test_undo_redo_and_undo_of_restart(play):
    hand = play(SMALL)
    hand.key("ArrowDown", "ArrowLeft", "Control+z")
    assert hand.moves == ["4"]
    hand.key("Control+Shift+Z")
    hand.press("Restart")
    assert hand.moves == []
    hand.press("Undo")
    assert hand.moves == ["4", "5"]
    hand.key("Control+y")
    assert hand.moves == []


def test_undoing_a_restart_brings_back_the_hints_too(play):
    hand = play(SMALL)
    hand.hint()
    hand.key("ArrowLeft", "ArrowLeft")
    hand.press("Restart")
    hand.press("Undo")
    assert hand.solved
    assert "1 hint" in hand.page.locator(".result").inner_text()


def test_a_hint_is_shown_and_not_played(play):
    hand = play(SMALL)
    assert (hand.hint(), hand.moves) == ("7", [])
    hand.key("ArrowDown")
    assert hand.hook("hint") is None
    hand.press("Check")
    assert hand.sees("2 moves over par")
    assert hand.hook("hint") is None


def test_a_game_survives_a_reload_a_turn_and_another_page(play):
    hand = play(SMALL)
    hand.key("ArrowDown")
    hand.page.set_viewport_size({"width": 640, "height": 320})
    board = hand.box("[data-board]")
    assert board.y + board.height <= 320
    hand.page.goto(f"{hand.page.url}#{OTHER}")
    hand.sees("0 moves")
    hand.key("ArrowUp")
    hand.page.go_back()
    hand.page.reload()
    assert (hand.hook("puzzle"), hand.moves) == (SMALL, ["4"])


@pytest.mark.parametrize(
    "sabotage",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } })",
        "window.Worker = undefined",
        *in_full(
            "Storage.prototype.getItem = () => '{broken'",
            """Storage.prototype.getItem = () => '{"moves": "99 x", "seconds": {}, "theme": 3}'""",
            "Storage.prototype.setItem = () => { throw new Error('full'); }",
        ),
    ],
)
def test_it_plays_without_storage_or_workers(play, sabotage):
    hand = play(SMALL, before=lambda page: page.add_init_script(sabotage))
    assert hand.hint() == "7"
    hand.key("ArrowLeft", "ArrowLeft")
    assert hand.solved


def test_a_version_one_save_opens(play):
    save = """localStorage.setItem("puzzlewright:1:game:%s", '{"moves":"4 5","seconds":65}')"""
    hand = play(SMALL, before=lambda page: page.add_init_script(save % SMALL))
    assert hand.moves == ["4", "5"]
    assert hand.sees("1:0")


def test_users_text_stays_text(play):
    puzzle = pw.parse(SMALL)
    credited = pw.Puzzle(puzzle.kind, puzzle.board, Credits(author=HOSTILE, licence="CC BY"))
    hand = play(pw.page(credited, title=HOSTILE, message=HOSTILE))
    hand.key("ArrowLeft", "ArrowLeft")
    assert hand.page.title() == HOSTILE
    assert hand.text.count(HOSTILE) >= 3
    assert "CC BY" in hand.text
    assert hand.page.locator("img").count() == 0


def test_it_asks_the_network_for_nothing_and_is_silent_until_touched(play):
    requests = []

    def watch(page):
        page.on("request", lambda request: requests.append(request.url))
        page.add_init_script(
            "window.AudioContext = class extends AudioContext { heard = (window.heard = true); }"
        )

    hand = play(SMALL, before=watch)
    assert not hand.evaluate("() => window.heard")
    hand.press("Sound")
    hand.hint()
    assert not hand.evaluate("() => window.heard")
    hand.press("Sound")
    hand.key("ArrowLeft")
    assert hand.evaluate("() => window.heard")
    assert [url for url in requests if not url.startswith(("blob:", "data:"))] == [hand.page.url]


def test_it_plays_in_a_sandboxed_iframe(visit, tmp_path):
    source = html.escape(pw.page([SMALL, OTHER]).html)
    host = tmp_path / "blog.html"
    host.write_text(
        f'<iframe sandbox="allow-scripts" width=400 height=600 srcdoc="{source}"></iframe>'
    )
    frame = visit(host.as_uri()).page.frame_locator("iframe")
    frame.get_by_role("link", name="Play").click()
    frame.get_by_role("button", name="Hint").click()
    frame.locator("[data-hint]").wait_for()
    frame.locator('[data-piece="8"]').click()
    assert frame.locator("[data-puzzle]").get_attribute("data-solved") == "true"


def test_a_pack_leads_from_level_to_level_and_back(play):
    hand = play(pw.page([SMALL, OTHER], title="Pack"))
    hand.press("Play")
    hand.box("[data-board]")
    hand.key("ArrowLeft", "ArrowLeft")
    hand.press("Next level")
    hand.sees("Sliding 2")
    assert hand.hook("puzzle") == OTHER
    hand.page.go_back()
    hand.page.go_back()
    assert hand.sees("1 of 2 solved")


@pytest.mark.parametrize(("motion", "canvases"), [("reduce", 0), ("no-preference", 1)])
def test_confetti_respects_reduced_motion(play, motion, canvases):
    hand = play(SMALL, reduced_motion=motion)
    hand.key("ArrowLeft", "ArrowLeft")
    assert hand.page.locator("canvas").count() == canvases


@pytest.mark.parametrize("fragment", ["sliding:3x3:1,1", "nothing:1x1:0", "%", "blocks"])
def test_a_bad_link_gets_a_message(play, fragment):
    assert play(SMALL, fragment).sees("That puzzle won't open")


@pytest.mark.parametrize("theme", ["wood", *in_full("dark", "seaside", "contrast")])
def test_every_screen_is_accessible(play, theme):
    hand = play(pw.page([SMALL, "blocks:4x4:ooBoAABooooooooo"], theme=theme))
    for path in ["/", "/levels/sliding", "/settings", "/help", "/about", SMALL]:
        hand.page.goto(f"{hand.page.url.partition('#')[0]}#{path}")
        assert hand.violations() == [], path
    hand.key("ArrowLeft", "ArrowLeft")
    assert hand.solved
    assert hand.violations() == []
