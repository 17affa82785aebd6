from string import ascii_letters

import pytest

import puzzlewright as pw
from puzzlewright.kinds.tiles import emblems
from tests.kinds.tiles import gestures, reference
from tests.support.in_page import FOLLOW_HINTS
from tests.support.kinds import random_game

SMALL = "tiles:2x2:ABCD,EFGb,cHAE,gDFh"
SIZE = (2, 2)


def piece(hand, tile):
    return hand.box(f'[data-piece="{tile}"]')


def test_the_page_draws_every_half_as_python_does(play):
    halves = play(SMALL).evaluate(
        """(letters) => [...letters].map((letter) => {
          const half = tiles_emblems.emblems(letter).firstChild;
          return [half.getAttribute("points"), half.getAttribute("stroke"),
            half.getAttribute("fill"), tiles_emblems.emblemName(letter)];
        })""",
        ascii_letters,
    )
    names = [*emblems.OUTLINES] * 2
    for letter, name, (points, ink, fill, words) in zip(ascii_letters, names, halves, strict=True):
        expected = [number for point in emblems.outline(letter) for number in point]
        assert list(map(float, points.replace(",", " ").split())) == pytest.approx(expected)
        assert (ink, fill == ink) == (emblems.colour(letter), letter.isupper())
        assert words.endswith(name)


def test_the_pages_hints_lift_no_more_tiles_than_they_must(play):
    hand = play(SMALL)
    for seed in range(12):
        puzzle = pw.parse(reference.planted(3, 3, 4, seed))
        played = random_game(puzzle, 7, seed)
        hinted = hand.evaluate(FOLLOW_HINTS, [puzzle.text, played])[len(played) :]
        assert pw.check(puzzle, played + hinted).status == "solved"
        placed = sum(map(bool, reference.picture_after(puzzle, played)))
        lifts = sum(move.startswith("lift") for move in hinted)
        assert lifts == placed - reference.most_kept(puzzle, played)


def test_the_pages_hints_finish_large_boards_with_few_pictures_or_many(play):
    hand = play(SMALL)
    for letters in (1, 2, 3, 9, 26):
        puzzle = pw.parse(reference.planted(6, 6, letters, 2))
        moves = hand.evaluate(FOLLOW_HINTS, [puzzle.text, random_game(puzzle, 5)])
        assert pw.check(puzzle, moves).status == "solved"


def test_the_page_counts_as_brute_force_does(play):
    count = """(text) => {
      const { board } = player_registry.parse(text);
      return tiles_search.search(board, board.tiles.map(() => undefined), 1e9, 1e9).pictures.length;
    }"""
    hand = play(SMALL)
    for seed in range(12):
        puzzle = pw.parse(reference.planted(3, 2, seed % 3 + 1, seed))
        assert hand.evaluate(count, puzzle.text) == len(reference.pictures(3, puzzle.board.tiles))


def test_tap_to_choose_to_turn_to_place_and_to_lift(play):
    hand = play(SMALL, touch=True)
    slot = piece(hand, 0).centre
    for point in (slot, slot, hand.cell(SIZE, 1, 0)):
        hand.click(point)
    assert hand.moves == ["0r1@1,0"]
    assert hand.sees("1/4 placed")
    hand.click(hand.cell(SIZE, 1, 0))
    hand.press("Turn")
    hand.click(slot)
    assert hand.moves == ["0r1@1,0", "lift@1,0", "0r2@1,0", "lift@1,0"]


def test_a_tile_dropped_on_another_changes_places_with_it_and_clashes_are_marked(play):
    hand, puzzle = play(SMALL), pw.parse(SMALL)
    for move in ("0r0@0,0", "1r0@1,0"):
        gestures.point(hand, puzzle, move)
    assert hand.page.locator(".clash").count() == 0
    hand.drag(hand.cell(SIZE, 0, 0), hand.cell(SIZE, 1, 0))
    assert reference.picture_after(puzzle, hand.moves) == ["EFGb", "ABCD", None, None]
    assert hand.page.locator(".clash").count() == 1
    hand.drag(piece(hand, 2).centre, hand.cell(SIZE, 0, 0))
    assert reference.picture_after(puzzle, hand.moves) == ["cHAE", "ABCD", None, None]
    assert hand.violations() == []


@pytest.mark.parametrize("gesture", [gestures.point, gestures.type_in])
def test_a_dead_end_is_hinted_and_lifted(play, gesture):
    hand, puzzle = play(SMALL), pw.parse(SMALL)
    gesture(hand, puzzle, "0r1@0,0")
    hand.press("Check")
    assert hand.sees("Not quite")
    gesture(hand, puzzle, hand.hint())
    assert hand.moves == ["0r1@0,0", "lift@0,0"]


def test_a_placed_tile_stays_under_the_spot_that_was_grabbed(play):
    hand = play(SMALL)
    gestures.point(hand, pw.parse(SMALL), "0r0@0,0")
    before = piece(hand, 0)
    hand.page.mouse.move(before.x + 20, before.y + 30)
    hand.page.mouse.down()
    hand.page.mouse.move(before.x + 70, before.y + 45)
    assert piece(hand, 0)[:2] == pytest.approx((before.x + 50, before.y + 15), abs=1)


def test_a_cancelled_touch_loses_nothing(play):
    hand = play(SMALL, touch=True)
    before = piece(hand, 0)
    hand.touch("touchStart", before.centre)
    hand.touch("touchMove", hand.cell(SIZE, 0, 0))
    hand.touch("touchCancel")
    assert (hand.moves, piece(hand, 0)) == ([], before)


def test_loose_tiles_keep_their_turn_and_stay_on_screen_when_it_turns(play):
    hand = play(reference.planted(6, 6, 26, 1), touch=True)
    hand.key("ArrowDown", "r")
    hand.page.reload()
    assert hand.page.get_attribute('[data-piece="0"]', "data-turn") == "1"
    for width, height in [(700, 360), (320, 568)]:
        hand.page.set_viewport_size({"width": width, "height": height})
        hand.evaluate("() => new Promise((go) => requestAnimationFrame(() => setTimeout(go)))")
        stage = hand.box(".stage")
        for box in (hand.box(".frame"), piece(hand, 0), piece(hand, 35)):
            assert stage.x - 1 <= box.x < box.x + box.width <= stage.x + stage.width + 1
            assert stage.y - 1 <= box.y < box.y + box.height <= stage.y + stage.height + 1
