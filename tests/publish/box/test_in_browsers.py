"""Boxes, opened with real clicks."""

import functools
import re

import nh3
import pytest

import puzzlewright as pw
from puzzlewright.core.rng import Rng
from tests.publish.box.visitors import Visitor, chromium_at, firefox_at, webkit_plain
from tests.support.servers import eventually
from tests.support.tools import in_full, node_file

ZOOMS = [0.67, 1, 1.1, 1.25, 1.5]
SIX_BY_SIX = "lights:6x6:" + "0" * 36
# What the showcase lacks: the fullest registers, the general step, and the other grid.
STRAINED = {
    "reward": "Done",
    "finish": "party",
    "stage": [
        {"puzzle": SIX_BY_SIX},
        {"puzzle": "hanoi:4x6:ABCDAD:BBCDAC"},
        {"puzzle": "maze", "size": "7x4", "grid": "tri", "seed": 1},
        {"puzzle": "sliding:3x2:4,1,2,0,5,3"},
        {"puzzle": "blocks:4x4:ooBoAABoooooCCoo"},
        {"puzzle": "squares:5x4:3,2,2,1,1,1"},
        {"puzzle": "nonogram:3x2:1a,2b/1a:2a/1b/1b:a=000000,b=cc0000"},
        {"lock": "Żuk"},
        {"puzzle": "tiles", "size": "3x2", "seed": 1},
        {"puzzle": "jigsaw:2x2:classic:1:v1:drawn"},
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


@pytest.mark.full
@pytest.mark.parametrize("zoom", ZOOMS)
def test_both_boxes_open_in_chromium(zoom, playwright, tmp_path):
    open_both(chromium_at(zoom, playwright, tmp_path / "profile"), tmp_path, zoom)


@pytest.mark.full
@pytest.mark.parametrize("zoom", ZOOMS)
def test_both_boxes_open_in_firefox(zoom, tmp_path):
    open_both(firefox_at(zoom), tmp_path, zoom)


@pytest.mark.full
def test_both_boxes_open_in_webkit(tmp_path):
    open_both(webkit_plain(), tmp_path)


@pytest.mark.full
def test_taps_alone_open_it_on_a_phone(enter):
    visitor = enter(built("showcase"), touch=True)
    assert visitor.hand.evaluate("() => document.documentElement.scrollWidth") == 360
    visitor.open_box()


@pytest.mark.full
def test_the_largest_nonogram(enter):
    enter(one_stage(puzzle="nonogram", size="15x15", level="easy", seed=1)).open_box()


@pytest.mark.full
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
    assert page.locator(opened).count() == at_first
    later = [step for step in box.walkthrough["steps"] if step["stage"] == 1]
    assert [visitor.can_press(step) for step in (later[0], later[-1])] == [False, False]
    rng, height = Rng("stray"), int(visitor.hand.box("[data-box]").height)
    visitor.follow(later)
    visitor.click(*((rng.below(356), rng.below(height)) for _ in range(120)))
    assert not page.locator("[data-reward]").is_visible()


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
    visitor.follow(steps[: screw - 1])
    assert [visitor.can_press(steps[key]) for key in (screw - 1, drawer - 1)] == [True, False]
    visitor.follow(steps[screw - 1 : screw])
    assert [visitor.can_press(steps[door]) for door in (screw, drawer)] == [True, False]
    visitor.follow(steps[screw:])
    assert visitor.sees_reward


@pytest.mark.full
def test_no_click_is_wasted(enter):
    box = pw.box({"reward": "Done", "stage": [{"lock": "21", "reveals": "Hm"}, {"drawer": True}]})
    clicks = [point for step in box.walkthrough["steps"] for point in step["clicks"]]
    visitor = enter(box)
    for left_out in range(len(clicks)):
        visitor.click(*clicks[:left_out], *clicks[left_out + 1 :])
        assert not visitor.sees_reward, left_out
        visitor.hand.page.reload()


@pytest.mark.full
def test_a_tray_is_put_back_with_its_state_kept(enter):
    box = one_stage(puzzle="lights:3x3:000000000")
    door, first, *rest = box.walkthrough["steps"]
    visitor = enter(box)
    shut = visitor.picture()
    visitor.follow([door])
    untouched = visitor.picture()
    visitor.follow([first])
    assert eventually(lambda: not visitor.looks_like(untouched))
    out = visitor.picture()
    cross = visitor.hand.page.get_by_text("×").bounding_box()
    visitor.hand.click((cross["x"] + 15, cross["y"] + 15))
    assert eventually(lambda: visitor.looks_like(shut))
    assert not visitor.looks_like(out)
    visitor.follow([door])
    assert eventually(lambda: visitor.looks_like(out))
    visitor.follow(rest)
    assert visitor.sees_reward


def test_a_found_clue_can_be_read_while_a_later_stage_is_out(enter):
    stages = [{"drawer": "First"}, {"screw": True, "reveals": "Second"}, {"lock": "5"}]
    box = pw.box({"reward": "Done", "stage": stages})
    visitor, steps = enter(box), box.walkthrough["steps"]
    first_tab = (40, visitor.hand.box("[data-box]").height - 85)
    assert not visitor.hits(first_tab, "summary")
    visitor.follow(steps[:7])
    assert visitor.drawn_words() == ["First", "Second"]
    visitor.click(first_tab)
    assert visitor.drawn_words() == ["First", "First", "Second"]
    visitor.follow(steps[7:])
    assert visitor.sees_reward


def test_an_address_in_a_reward_is_followed(enter):
    box = pw.box({"reward": "Tickets: https://example.org/a?b=1. Enjoy!", "stage": [{"lock": "1"}]})
    visitor = enter(box)
    visitor.open_box()
    assert visitor.hits(box.walkthrough["reward"], "a[href='https://example.org/a?b=1']")


@pytest.mark.parametrize("missing", [r"\bmod\(", *in_full(r"\bround\(", "cq[wh]", " name=")])
def test_an_old_browser_is_told_so_and_opens_nothing(enter, missing):
    box = pw.box({"reward": "Done", "stage": [{"lock": "1"}, {"screw": True}]})
    assert not enter(box).hand.page.get_by_text("too old").is_visible()
    unknown = re.sub(missing, lambda found: f"{found[0][0]}x{found[0][1:]}", box.fragment)
    visitor = enter(type(box)(box.title, unknown, box.walkthrough))
    assert visitor.hand.page.get_by_text("too old").is_visible()
    assert not any(map(visitor.can_press, box.walkthrough["steps"]))


@pytest.mark.full
def test_every_solution_of_lights_wins(enter):
    box = one_stage(puzzle="lights:3x2:000000")
    door, *_, key, _ = box.walkthrough["steps"]
    visitor, moves, wins = enter(box), [], 0
    visitor.follow([door])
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
    door, first, second, key, _ = box.walkthrough["steps"]
    [(x1, y1)], [(x2, y2)] = first["clicks"], second["clicks"]
    visitor = enter(box)
    visitor.click(*door["clicks"], (x1, y1), (x2, y2))
    assert visitor.can_press(key)
    visitor.click((x1, y1), (x2, y2), (x1, y2))
    assert not visitor.can_press(key)
    visitor.click((x2, y1))
    assert visitor.can_press(key)


def test_hanoi_refuses_a_large_disc_on_a_small_one(enter):
    box = one_stage(puzzle="hanoi:3x2:AA")
    door, small, large, *_ = box.walkthrough["steps"]
    visitor = enter(box)
    visitor.follow([door, small])
    visitor.click(large["clicks"][0])
    assert not visitor.hits(small["clicks"][1], "summary")
    assert visitor.hits(large["clicks"][1], "summary")


def test_a_jigsaws_piece_goes_only_to_its_own_place_and_stays(enter):
    visitor = enter(one_stage(puzzle="jigsaw:2x2:classic:1:v1:drawn"))
    door, *moves, key, _ = visitor.walkthrough["steps"]
    (piece, place), (_, other_place) = moves[0]["clicks"], moves[1]["clicks"]
    visitor.follow([door])
    visitor.click(place, piece, other_place)
    visitor.follow(moves[1:])
    assert not visitor.can_press(key)
    visitor.click(piece, place, place, piece, place)
    assert visitor.can_press(key)


def tile_places(visitor):
    faces = visitor.hand.page.locator('details[open] > [style*="var(--tile)"]')
    return [face.bounding_box() for face in faces.all()]


def drag_corner(visitor, index, by):
    corner = visitor.hand.page.locator('[style*="resize"]').nth(index).bounding_box()
    x, y = corner["x"] + corner["width"] - 4, corner["y"] + corner["height"] - 4
    visitor.hand.drag((x, y), (x + by[0], y + by[1]))


@pytest.mark.parametrize(
    ("stage", "half_way"), [({"screw": True}, (100, 0)), ({"drawer": "A note"}, (0, 60))]
)
def test_sliders_are_dragged(enter, stage, half_way):
    box = one_stage(**stage)
    door, _, key, _ = box.walkthrough["steps"]
    visitor = enter(box, to_drag=True)
    visitor.follow([door])
    drag_corner(visitor, 0, half_way)
    assert not visitor.can_press(key)
    drag_corner(visitor, 0, half_way)
    assert visitor.can_press(key)


def test_tiles_are_dragged_to_within_ten_pixels(enter):
    box = one_stage(puzzle="tiles", size="2x2", seed=1)
    door, *placings, key, _ = box.walkthrough["steps"]
    visitor = enter(box, to_drag=True)
    visitor.follow([door])
    for step in placings:
        *turns, home, cell = step["clicks"]
        visitor.click(*turns)
        tile = int(step["move"].partition("r")[0])
        drag_corner(visitor, tile, (cell[0] - home[0] + 8, cell[1] - home[1] - 8))
    assert visitor.can_press(key)
    drag_corner(visitor, tile, (5, 0))
    assert not visitor.can_press(key)


@pytest.mark.parametrize("quarters", [1, *in_full(0, 2, 3)])
def test_each_turn_of_a_board_of_tiles_uncovers_the_whole_key(enter, quarters):
    box = one_stage(puzzle="tiles", size="2x2", seed=1)
    door, *placings, key, _ = box.walkthrough["steps"]
    clockwise = [placings[cell]["clicks"][-1] for cell in (0, 1, 3, 2)]
    visitor, y = enter(box), key["clicks"][0][1]
    visitor.follow([door])
    for step in placings:
        *turns, home, cell = step["clicks"]
        knob = (home[0] + 24, home[1] - 24)
        assert not visitor.can_press(key)
        visitor.click(*turns, *[knob] * quarters, home)
        visitor.click(clockwise[(clockwise.index(cell) + quarters) % 4])
    assert all(visitor.hits((x, y), "summary") for x in range(40, 320, 30))


@pytest.mark.parametrize("order", [1, -1])
def test_a_tile_tapped_onto_a_full_square_sends_the_other_back(enter, order):
    box = one_stage(puzzle="tiles", size="2x2", seed=1)
    door, *placings = box.walkthrough["steps"][:3]
    (home, cell), (other_home, _) = (step["clicks"][-2:] for step in placings[::order])
    visitor = enter(box)
    visitor.follow([door])
    at_first = tile_places(visitor)
    visitor.click(other_home, cell)
    only_the_other = tile_places(visitor)
    visitor.click(cell, home, cell)
    assert tile_places(visitor) != only_the_other
    visitor.click(other_home, cell)
    assert tile_places(visitor) == at_first
    visitor.click(cell)
    assert tile_places(visitor) == only_the_other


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


@pytest.mark.full
@pytest.mark.parametrize("sanitise", [sanitised_by_nh3, sanitised_by_dompurify])
def test_it_plays_after_a_sanitiser(sanitise, play, enter):
    box = built("showcase")
    enter(type(box)(box.title, sanitise(box.fragment, play), box.walkthrough)).open_box()
