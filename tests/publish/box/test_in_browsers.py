"""Boxes, opened with real clicks."""

import functools

import nh3
import pytest

import puzzlewright as pw
from puzzlewright.core.rng import Rng
from tests.publish.box.visitors import Visitor, chromium_at, firefox_at, webkit_plain
from tests.support.tools import node_file

ZOOMS = [0.67, 1, 1.1, 1.25, 1.5]
SIX_BY_SIX = "lights:6x6:" + "0" * 36
# What the showcase lacks: the fullest registers, the general step, and the other grid.
STRAINED = {
    "reward": "Done",
    "stage": [
        {"puzzle": SIX_BY_SIX},
        {"puzzle": "hanoi:4x6:ABCDAD:BBCDAC"},
        {"puzzle": "maze", "size": "7x4", "grid": "tri", "seed": 1},
        {"puzzle": "sliding:3x2:4,1,2,0,5,3"},
        {"puzzle": "blocks:4x4:ooBoAABoooooCCoo"},
        {"puzzle": "squares:5x4:3,2,2,1,1,1"},
        {"puzzle": "nonogram:3x2:1a,2b/1a:2a/1b/1b:a=000000,b=cc0000"},
        {"lock": "Żuk"},
    ],
}


@functools.cache
def built(name):
    return pw.box(STRAINED if name == "strained" else None)


def one_stage(**stage):
    return pw.box({"reward": "Done", "stage": [stage]})


@pytest.fixture
def enter(play):
    def open_box(box, *, to_drag=False, **options):
        # Playwright's own dragging waits for a timer in the page, so it needs scripts on.
        return Visitor(play(box, java_script_enabled=to_drag, **options), box.walkthrough)

    return open_box


def open_both(session, tmp_path, zoom=None):
    with session as (hand, go):
        for name in ("showcase", "strained"):
            go(built(name).save(tmp_path / f"{name}.html").as_uri())
            if zoom:
                assert hand.evaluate("() => devicePixelRatio") == pytest.approx(zoom, abs=0.015)
            Visitor(hand, built(name).walkthrough).open_box()


@pytest.mark.parametrize("zoom", ZOOMS)
def test_chromium(zoom, playwright, tmp_path):
    open_both(chromium_at(zoom, playwright, tmp_path / "profile"), tmp_path, zoom)


@pytest.mark.full
@pytest.mark.parametrize("zoom", ZOOMS)
def test_firefox(zoom, tmp_path):
    open_both(firefox_at(zoom), tmp_path, zoom)


@pytest.mark.full
def test_webkit(tmp_path):
    open_both(webkit_plain(), tmp_path)


def test_taps_alone_open_it_on_a_phone(enter):
    visitor = enter(built("showcase"), touch=True)
    assert visitor.hand.evaluate("() => document.documentElement.scrollWidth") == 360
    visitor.open_box()


def test_the_largest_nonogram(enter):
    enter(one_stage(puzzle="nonogram", size="15x15", level="easy", seed=1)).open_box()


def test_keys_searches_and_stray_clicks_reach_nothing(enter):
    box = pw.box(
        {
            "reward": "https://example.org/prize",
            "stage": [{"lock": "4071", "reveals": "a clue"}, {"screw": True}],
        }
    )
    visitor = enter(box)
    page, opened = visitor.hand.page, "details[open]"
    at_first = page.locator(opened).count()
    visitor.hand.key(*["Tab", "Enter", "Space"] * 20)
    assert page.evaluate("() => document.activeElement.tagName") == "BODY"
    page.goto(f"{page.url}#:~:text=clue&text=example&text=Open")
    assert (
        page.evaluate("() => [...document.querySelectorAll('details')].some((d) => d.textContent)")
        is False
    )
    visitor.follow([step for step in box.walkthrough["steps"] if step["stage"] == 1])
    rng, height = Rng("stray"), int(visitor.hand.box("[data-box]").height)
    visitor.click(*((rng.below(356), rng.below(height)) for _ in range(120)))
    assert (page.locator(opened).count(), visitor.sees_reward) == (at_first, False)


def test_each_code_opens_only_its_own_key(enter):
    box = pw.box(
        {
            "reward": "Done",
            "stage": [
                {"name": "safe", "lock": ["12", "34"]},
                {"after": "safe:12", "screw": True},
                {"after": "safe:34", "drawer": True},
            ],
        }
    )
    visitor, steps = enter(box), box.walkthrough["steps"]
    screw = next(index for index, step in enumerate(steps) if step["stage"] == 1)
    drawer = next(index for index, step in enumerate(steps) if step["stage"] == 2)
    visitor.follow(steps[:screw])
    assert [visitor.can_press(steps[at]) for at in (screw, drawer - 1, drawer)] == [
        True,
        False,
        False,
    ]
    visitor.follow(steps[screw:])
    assert visitor.sees_reward


def test_every_solution_of_lights_wins(enter):
    box = one_stage(puzzle="lights:3x2:000000")
    *_, key = box.walkthrough["steps"]
    visitor, moves, wins = enter(box), [], 0
    grid = {
        (x, y): (114 + 64 * x, key["clicks"][0][1] - 130 + 64 * y)
        for x in range(3)
        for y in range(2)
    }
    # A Gray code passes through every set of presses.
    for count in range(1, 64):
        y, x = divmod((count & -count).bit_length() - 1, 3)
        visitor.click(grid[x, y])
        moves.append(f"press@{x},{y}")
        solved = pw.check("lights:3x2:000000", moves).status == "solved"
        assert visitor.can_press(key) == solved
        wins += solved
    assert wins == pw.solve("lights:3x2:000000", count=True).solutions == 4


def test_a_nonogram_takes_either_solution_and_ignores_crosses(enter):
    box = one_stage(puzzle="nonogram:2x2:1/1:1/1")
    first, second, key = box.walkthrough["steps"]
    [(x1, y1)], [(x2, y2)] = first["clicks"], second["clicks"]
    visitor = enter(box)
    visitor.click((x1, y1), (x2, y2))
    assert visitor.can_press(key)
    visitor.click((x1, y1), (x2, y2), (x1, y2))
    assert not visitor.can_press(key)
    visitor.click((x2, y1))
    assert visitor.can_press(key)


def test_hanoi_refuses_a_large_disc_on_a_small_one(enter):
    box = one_stage(puzzle="hanoi:3x2:AA")
    small, large, *_ = box.walkthrough["steps"]
    visitor = enter(box)
    visitor.follow([small])
    visitor.click(large["clicks"][0])
    assert not visitor.hits(small["clicks"][1], "summary")
    assert visitor.hits(large["clicks"][1], "summary")


def drag_corner(visitor, index, by):
    corner = visitor.hand.page.locator('[style*="resize"]').nth(index).bounding_box()
    x, y = corner["x"] + corner["width"] - 4, corner["y"] + corner["height"] - 4
    visitor.hand.drag((x, y), (x + by[0], y + by[1]))


@pytest.mark.parametrize("stage", [{"screw": True}, {"drawer": "A note"}])
def test_sliders_are_dragged(enter, stage):
    box = one_stage(**stage)
    visitor, key = enter(box, to_drag=True), box.walkthrough["steps"][-1]
    drag_corner(visitor, 0, (150, 0))
    assert not visitor.can_press(key)
    drag_corner(visitor, 0, (150, 0))
    assert visitor.can_press(key)


def test_tiles_are_dragged_to_within_ten_pixels(enter):
    box = one_stage(puzzle="tiles", size="2x2", seed=1)
    *placings, key = box.walkthrough["steps"]
    visitor = enter(box, to_drag=True)
    for step in placings:
        *turns, handle, cell = step["clicks"]
        visitor.click(*turns)
        tile = int(step["move"].partition("r")[0])
        from_middle = 36 - 10
        travel = [cell[axis] - handle[axis] - from_middle for axis in (0, 1)]
        drag_corner(visitor, tile, (travel[0] + 8, travel[1] - 8))
    assert visitor.can_press(key)
    drag_corner(visitor, tile, (5, 0))
    assert not visitor.can_press(key)


def sanitised_by_nh3(fragment, play):
    return nh3.clean(
        fragment,
        tags={"div", "details", "summary", "a"},
        attributes={"*": {"style"}, "details": {"name", "open"}, "a": {"href"}},
        generic_attribute_prefixes={"data-"},
    )


def sanitised_by_dompurify(fragment, play):
    page = play("sliding:2x2:1,2,0,3").page
    page.goto("about:blank")
    page.evaluate(node_file("dompurify/dist/purify.js").read_text(encoding="utf-8"))
    return page.evaluate("(html) => DOMPurify.sanitize(html)", fragment)


@pytest.mark.parametrize("sanitise", [sanitised_by_nh3, sanitised_by_dompurify])
def test_it_plays_after_a_sanitiser(sanitise, play, enter):
    box = built("showcase")
    enter(type(box)(box.title, sanitise(box.fragment, play), box.walkthrough)).open_box()
