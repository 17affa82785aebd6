"""Fingers, small screens and paper."""

import io
import itertools

import pypdfium2
import pytest

import puzzlewright as pw
from puzzlewright.kinds import get_kind
from puzzlewright.library.levels import shipped_levels
from tests.support.kinds import KINDS, gestures
from tests.support.tools import in_full

PHONES = [{"width": 320, "height": 568}, {"width": 568, "height": 320}]

OFF_SCREEN = """() => [...document.querySelectorAll(
  "header button, .actions button, .tools button, [data-piece], .host:not(.following) [data-board]"
)].filter((node) => {
  const { left, top, right, bottom } = node.getBoundingClientRect();
  return left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
}).map((node) => node.outerHTML.slice(0, 100))"""


def largest(name):
    levels = [graded.puzzle for graded in shipped_levels(get_kind(name))]
    return max(
        levels, key=lambda puzzle: (puzzle.size.width * puzzle.size.height, len(puzzle.text))
    )


def resize(hand, phone):
    hand.page.set_viewport_size(phone)
    for _ in range(3):
        hand.evaluate("() => new Promise(requestAnimationFrame)")
    hand.settle()


@pytest.mark.full
@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("name", KINDS)
def test_the_largest_level_fits_a_small_phone_either_way_up(play, name, lang):
    hand = play(pw.page(largest(name), lang=lang), touch=True, viewport=PHONES[0])
    for phone in PHONES:
        resize(hand, phone)
        assert hand.evaluate(OFF_SCREEN) == [], phone
        assert all(
            min(box["width"], box["height"]) >= 44
            for box in (one.bounding_box() for one in hand.page.locator(".action").all())
        )


@pytest.mark.parametrize("phone", PHONES, ids=["upright", "sideways"])
def test_the_numbers_in_hanois_goal_can_be_read(play, phone):
    hand = play(largest("hanoi"), touch=True, viewport=phone)
    resize(hand, phone)
    sizes = hand.page.locator(".goal b:visible").evaluate_all(
        "(all) => all.map((node) => parseFloat(getComputedStyle(node).fontSize))"
    )
    assert len(sizes) == largest("hanoi").size.height
    assert min(sizes) >= 10


def test_a_finger_drags_a_disc_from_its_pole(play):
    hand = play("hanoi:3x4:BAAA", touch=True)
    hand.drag(*(hand.cell((3, 4), x, 0) for x in (1, 1.3, 1.6, 2)))
    assert hand.moves == ["BC"]


def test_a_finger_reaches_a_hole_of_one_cell_among_squares(play):
    size, hole = (21, 21), (7, 7)
    sides = ",".join(map(str, [7] * 8 + [6] + [1] * 13))
    hand = play(f"squares:21x21:{sides}", touch=True, viewport=PHONES[0])

    def tap_in(side, x, y):
        hand.click(hand.box(f'[data-rack][data-piece="{side}"]').centre)
        # A fingertip is wider than a cell, and so touches the neighbours too.
        hand.click(hand.cell(size, x + (side - 1) / 2, y + (side - 1) / 2), radius=12)

    for piece in [(7, 0, 7), (7, 7, 0), (6, 8, 8), (1, *hole)]:
        tap_in(*piece)
    assert hand.moves == ["7@0,7", "7@7,0", "6@8,8", "1@7,7"]


def test_a_wide_finger_presses_the_lamp_under_its_middle(play):
    hand = play(f"lights:30x30:{'0' * 900}", touch=True, viewport=PHONES[0])
    cells = [(0, 0), (29, 3), (14, 15), (7, 29)]
    for x, y in cells:
        hand.click(hand.cell((30, 30), x + 0.3, y - 0.3), radius=12)
    assert hand.moves == [f"press@{x},{y}" for x, y in cells]


def test_a_squares_size_shows_in_the_rack(play):
    hand = play(largest("squares"), touch=True, viewport=PHONES[0])
    faces = hand.page.locator("[data-rack]").evaluate_all(
        """(all) => all.map((node) =>
          [Number(node.dataset.piece), parseFloat(getComputedStyle(node, "::before").width)])"""
    )
    widths = [width for _, width in sorted(dict(faces).items())]
    assert all(larger >= smaller * 1.1 for smaller, larger in itertools.pairwise(widths))
    assert widths[-1] > 2.5 * widths[0]


def test_after_a_drag_the_hints_cell_takes_the_hints_tile(play):
    how = gestures("tiles")
    puzzle = pw.parse(how.SAMPLE)
    hand = play(puzzle, touch=True)
    first = hand.hint()
    how.point(hand, puzzle, first)
    assert hand.page.locator(".chosen").count() == 0
    second = hand.hint()
    hand.click(hand.cell(puzzle.size, *map(int, second.partition("@")[2].split(","))))
    assert hand.moves == [first, second]


def test_a_jigsaw_keeps_its_zoom_through_a_hint_and_a_change_of_height(play):
    hand = play(pw.new("jigsaw", size="10x8", seed=1), touch=True)
    whole = hand.box("[data-board]").width
    x, y = hand.box(".host").centre
    hand.touch("touchStart", (x - 20, y), (x + 20, y))
    for reach in (40, 80, 100):
        hand.touch("touchMove", (x - reach, y), (x + reach, y))
    hand.touch("touchEnd")
    resize(hand, hand.page.viewport_size)
    zoomed = hand.box("[data-board]").width
    assert zoomed > 3 * whole
    hand.hint(by_key=True)
    table, (x, y) = hand.box(".host"), hand.box(".hinted").centre
    assert 0 < x - table.x < table.width
    assert 0 < y - table.y < table.height
    resize(hand, {"width": 360, "height": 640})
    assert hand.box("[data-board]").width == pytest.approx(zoomed)


@pytest.mark.parametrize("name", ["squares", *in_full("maze", "jigsaw")])
def test_a_printed_game_is_the_puzzle_alone_on_one_sheet(play, name):
    hand = play(largest(name), touch=True, viewport=PHONES[0], color_scheme="dark")
    before = hand.box(".host")
    [sheet] = pypdfium2.PdfDocument(io.BytesIO(hand.page.pdf(format="A4")))
    words = sheet.get_textpage().get_text_range()
    assert not any(word in words for word in ("Undo", "Hint", "0:00", "Expert"))
    picture = sheet.render(scale=0.5).to_pil().convert("L")
    left, _, right, _ = picture.point(lambda grey: grey < 200 and 255).getbbox()
    assert 0.6 < (right - left) / picture.width < 0.9
    assert hand.box(".host") == before


def test_a_zoomed_jigsaw_prints_whole_and_keeps_its_zoom(play):
    hand = play(pw.new("jigsaw", size="4x3", seed=1))

    def printed():
        [sheet] = pypdfium2.PdfDocument(io.BytesIO(hand.page.pdf(format="A4")))
        return sheet.render(scale=0.3).to_pil().tobytes()

    whole = hand.box("[data-board]")
    hand.page.get_by_role("application").focus()
    unzoomed = printed()
    hand.key("+", "+", "+")
    zoomed = hand.box("[data-board]")
    assert zoomed.width > 1.5 * whole.width
    assert printed() == unzoomed
    assert hand.box("[data-board]") == zoomed
