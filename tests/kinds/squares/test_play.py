import pytest

import puzzlewright as pw
from tests.kinds.squares import gestures, reference
from tests.support.in_page import FOLLOW_HINTS
from tests.support.kinds import made, random_game

SIZE = (6, 5)
THREE = '[data-rack][data-piece="3"]'
RACK_ORDER = "() => [...document.querySelectorAll('[data-rack]')].map((n) => n.dataset.piece)"
DUIJVESTIJN = "squares:112x112:50,42,37,35,33,29,27,25,24,19,18,17,16,15,11,9,8,7,6,4,2"


def test_a_piece_lands_by_where_it_was_grabbed_and_a_shadow_shows_it(play):
    hand = play(gestures.SAMPLE)
    piece, mouse = hand.box(THREE), hand.page.mouse
    mouse.move(piece.x + piece.width * 5 / 6, piece.y + piece.height / 6)
    mouse.down()
    mouse.move(*hand.cell(SIZE, 0, 1))
    assert hand.page.is_visible(".shadow.blocked")
    mouse.move(*hand.cell(SIZE, 3, 1))
    assert hand.page.is_visible(".shadow:not(.blocked)")
    for selector in (".held", ".shadow"):
        assert hand.box(selector).centre == pytest.approx(hand.cell(SIZE, 2, 2), abs=2)
    mouse.up()
    assert hand.moves == ["3@1,1"]
    assert hand.sees("1/5 placed")

    hand.drag(hand.cell(SIZE, 1, 1), hand.cell(SIZE, 0, 0))
    assert hand.moves == ["3@1,1", "lift@1,1", "3@0,0"]
    hand.drag(hand.box(THREE).centre, hand.cell(SIZE, 2, 2))
    assert hand.sees("doesn't fit")
    hand.drag(hand.cell(SIZE, 1, 1), hand.box(".rack").centre)
    assert hand.moves[3:] == ["lift@0,0"]
    assert hand.evaluate(RACK_ORDER) == list("33222")


def test_taps_and_interrupted_touches(play):
    hand = play(gestures.SAMPLE, touch=True)
    start, end = hand.box(THREE).centre, hand.cell(SIZE, 1, 1)
    hand.touch("touchStart", start)
    hand.touch("touchMove", end)
    hand.touch("touchCancel")
    assert (hand.moves, hand.box(THREE).centre) == ([], start)
    hand.click(start)
    hand.click(hand.cell(SIZE, 5, 4))
    assert hand.moves == ["3@3,2"]
    hand.click(hand.cell(SIZE, 4, 3))
    hand.click(start)
    assert hand.moves == ["3@3,2", "lift@3,2"]


def test_the_keyboard_picks_up_moves_and_lifts(play):
    hand = play(gestures.SAMPLE)
    hand.page.focus(THREE)
    hand.key("Enter", "ArrowRight", "Space")
    assert hand.moves == ["3@1,0"]
    hand.page.focus("[data-board] [data-piece]")
    hand.key("Space", "ArrowDown", "Enter")
    hand.page.focus("[data-board] [data-piece]")
    hand.key("Delete")
    assert hand.moves == ["3@1,0", "lift@1,0", "3@1,1", "lift@1,1"]


def test_an_expert_rack_fits_a_phone_either_way_up_and_shuffles(play):
    hand = play(made("squares", "expert"), touch=True)
    before = hand.evaluate(RACK_ORDER)
    hand.press("Shuffle")
    after = hand.evaluate(RACK_ORDER)
    assert after != before
    assert (sorted(after), hand.moves) == (sorted(before), [])
    for width, height in ((320, 568), (700, 360)):
        hand.page.set_viewport_size({"width": width, "height": height})
        assert hand.until(
            """() => [...document.querySelectorAll("[data-rack]")].every((node) => {
              const {x, y, width} = node.getBoundingClientRect();
              return width >= 22 && document.elementFromPoint(x + 3, y + width - 3) === node;
            })"""
        )


def test_the_pages_hints_lift_no_more_than_they_must(play):
    hand = play(gestures.SAMPLE)
    for seed in range(8):
        puzzle = made("squares", "medium", seed % 3)
        moves = random_game(puzzle, 10, seed)
        placed = puzzle.kind.replay(puzzle.board, moves).placed
        pictures = reference.pictures(*reference.read(puzzle.text))
        hints = hand.evaluate(FOLLOW_HINTS, [puzzle.text, moves])[len(moves) :]
        lifts = sum(move.startswith("lift") for move in hints)
        assert lifts == min(len(placed - picture) for picture in pictures)
    moves = hand.evaluate(FOLLOW_HINTS, [DUIJVESTIJN, []])
    assert pw.check(DUIJVESTIJN, moves).status == "solved"


def test_the_editor_assesses_a_tray_as_it_is_drawn(play, collection):
    hand = play(collection, "/edit/squares")
    assert hand.sees("Solvable")
    hand.press("Clear")
    hand.page.select_option("[aria-label=Columns]", "3")
    hand.page.select_option("[aria-label=Rows]", "2")
    hand.drag(hand.cell((3, 2), 1, 1), hand.cell((3, 2), 0, 0))
    assert hand.sees("2 cells less than the tray's")
    hand.click(hand.cell((3, 2), 2, 0))
    hand.press("Carve")
    hand.click(hand.cell((3, 2), 2, 1))
    assert hand.sees("Solvable, by a search of 1 step")
    hand.page.fill("[aria-label=Sides]", "1 1 2")
    assert hand.sees("1 cell more")
    hand.page.fill("[aria-label=Sides]", "1, 2")
    assert hand.sees("Solvable")
    assert hand.violations() == []
    hand.press("Play")
    hand.box("[data-puzzle]")
    assert hand.hook("puzzle") == "squares:3x2:2,1:ooooox"
