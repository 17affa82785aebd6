"""New in the collection, and what the collection carries ready made."""

import datetime
import gzip
import itertools
import json
import os
import subprocess
import sys

import pytest

import puzzlewright as pw
from puzzlewright.core import budget
from puzzlewright.core.cache import CACHE_VARIABLE
from puzzlewright.core.values import LEVELS
from puzzlewright.kinds import get_kind
from puzzlewright.library.dailies import ALMANAC, DailyKey, graded_daily, made_daily
from puzzlewright.library.levels import Graded, shipped_levels, shipped_rows
from puzzlewright.library.stock import STOCK, stock_of
from tests.support.in_page import FOLLOW_HINTS
from tests.support.kinds import KINDS, gestures, press_new
from tests.support.saves import turn_to
from tests.support.tools import in_full


def first_level(name, level):
    return next(one.puzzle.text for one in shipped_levels(get_kind(name)) if one.level == level)


def data_of(page):
    return json.loads(page.html.partition('id="data">')[2].partition("</script>")[0])


@pytest.mark.parametrize("stride", [51, *in_full(7)])
@pytest.mark.parametrize("name", KINDS)
def test_the_stock_is_as_labelled(name, stride):
    kind = get_kind(name)
    for row in shipped_rows(kind, STOCK)[::stride]:
        graded = Graded.from_row(kind, row)
        rating = pw.rate(graded.puzzle)
        assert (rating.level, rating.par) == (graded.level, graded.par), row
        assert rating.figures.get("unique", True), row


def test_the_stock_is_large_and_light_and_has_no_repeat(play, collection):
    data = data_of(collection)
    piles = data["features"]["stock"]
    assert [(pile["kind"], pile["level"]) for pile in piles] == [
        (name, level) for name in KINDS for level in LEVELS
    ]
    stock = [graded.puzzle.text for name in KINDS for graded in stock_of(get_kind(name))]
    hand = play(collection)
    for name in KINDS:  # A kind's stock is unpacked when one of its puzzles is first opened.
        turn_to(hand, text := first_level(name, "easy"))
        hand.page.wait_for_selector(f'[data-puzzle="{text}"]')
    unpacked = hand.evaluate("() => [...player_puzzles.visitors.keys()]")
    assert sorted(unpacked) == sorted(stock)
    assert not {entry["text"] for entry in data["puzzles"]} & set(stock)
    assert min(len(pile["puzzles"]) for pile in piles) > 100
    assert len(gzip.compress(json.dumps(piles, separators=(",", ":")).encode())) < 80_000


def test_no_picture_of_the_library_is_stored():
    assert not any(":" in row for row in shipped_rows(get_kind("nonogram"), STOCK))


@pytest.mark.parametrize("name", ["blocks", "sliding", "squares", "nonogram", "hanoi", "tiles"])
def test_the_almanac_has_the_days_own_puzzles(name):
    rows = shipped_rows(get_kind(name), ALMANAC)
    for row in rows[:: len(rows) // 5 | 1]:
        day, edition, level, *_ = row.split()
        key = DailyKey(name, level, "", datetime.date.fromisoformat(day), int(edition))
        assert graded_daily(key) == made_daily(key)


@pytest.mark.full
@pytest.mark.parametrize("first", ["2026-12-18", "2028-06-01"])
def test_the_collection_is_built_on_an_empty_cache_without_compiling(tmp_path, first):
    build = f"import sys, puzzlewright as pw; pw.page(daily_from='{first}'); print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", build],
        env={**os.environ, CACHE_VARIABLE: str(tmp_path)},
        capture_output=True,
        text=True,
        check=True,
    )
    assert "numba" not in done.stdout.split()


@pytest.mark.parametrize("names", [["maze"], *in_full(KINDS)], ids=["one", "all"])
def test_every_kind_has_new_at_every_level(play, collection, names):
    hand = play(collection)
    for name in names:
        stocked = {one.puzzle.text: one.level for one in stock_of(get_kind(name))}
        for level in LEVELS:
            turn_to(hand, text := first_level(name, level))
            hand.page.wait_for_selector(f'[data-puzzle="{text}"]')
            assert stocked[press_new(hand)] == level
            assert level.capitalize() in hand.page.locator("header").inner_text()


@pytest.mark.full
def test_a_hundred_come_without_a_repeat_across_reloads_and_then_it_goes_round(play, collection):
    seen = [first_level("hanoi", "easy")]
    hand = play(collection, seen[0])
    for count in range(102):
        if count % 45 == 44:
            hand.page.reload()
        seen.append(press_new(hand))
    assert len(set(seen)) == 103
    assert press_new(hand) == seen[1]


def test_a_new_puzzle_has_its_par_and_leads_to_another_and_can_be_undone(play, collection):
    level = first_level("lights", "easy")
    hand = play(collection, level)
    puzzle = pw.parse(press_new(hand))
    hand.page.reload()
    assert hand.sees(f"par {pw.rate(puzzle).par}")
    hand.press("Undo")
    hand.page.wait_for_selector(f'[data-puzzle="{level}"]')
    hand.press("Redo")
    hand.page.wait_for_selector(f'[data-puzzle="{puzzle.text}"]')
    for move in pw.solve(puzzle).moves:
        gestures("lights").point(hand, puzzle, move)
    assert pw.rate(press_new(hand, "Another puzzle")).level == "easy"


def test_a_linked_puzzle_leads_to_one_like_it(play, collection):
    hand = play(collection, pw.new("hanoi", size="3x7", level="expert", seed=1).text)
    hand.sees("par ")
    assert pw.rate(press_new(hand)).level == "expert"


def test_the_page_solves_expert_nonograms_without_being_told_the_picture(play):
    hand = play(gestures("nonogram").SAMPLE)
    kind = get_kind("nonogram")
    for row in shipped_rows(kind, STOCK)[-102::34]:
        puzzle = Graded.from_row(kind, row).puzzle
        assert pw.check(puzzle, hand.evaluate(FOLLOW_HINTS, [puzzle.text, []])).status == "solved"


def refuse(*_):
    pytest.fail("That work has been done already.")


@pytest.mark.parametrize("name", ["nonogram", "maze"])
def test_a_recipe_is_drawn_once(name, monkeypatch, tmp_path):
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path))
    kind = get_kind(name)
    row = next(row for row in shipped_rows(kind, "levels.txt") if f"{name}:" not in row)
    drawn = kind.from_recipe(row.split(maxsplit=2)[2])
    Graded.from_row(kind, row)
    monkeypatch.setattr(type(kind), "from_recipe", refuse)
    again = Graded.from_row(kind, row).puzzle
    assert (kind.spell(again.board), again.credits) == (kind.spell(drawn.board), drawn.credits)


@pytest.mark.parametrize("name", ["nonogram", "sliding"])
def test_a_page_of_a_shipped_level_proves_nothing_again(name, monkeypatch):
    kind = get_kind(name)
    hardest = shipped_levels(kind)[-1]
    for search in ("rate", "count", "solve"):
        monkeypatch.setattr(type(kind), search, refuse)
    [entry] = data_of(pw.page(hardest.puzzle))["puzzles"]
    assert (entry["level"], entry.get("par")) == ("expert", hardest.par)


def test_a_page_is_the_same_however_long_the_machine_keeps_it_waiting(monkeypatch):
    puzzle = "nonogram:3x2:2/1,1:2/1/1"
    level = pw.rate(puzzle).level
    minutes = itertools.count(step=60)
    monkeypatch.setattr(type(get_kind("nonogram")), "count", refuse)
    monkeypatch.setattr(budget.time, "monotonic", lambda: next(minutes))
    assert data_of(pw.page(puzzle))["puzzles"][0]["level"] == level
