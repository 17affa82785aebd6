import pytest
from PIL import Image, ImageChops

import puzzlewright as pw
from tests.kinds.jigsaw import gestures
from tests.kinds.jigsaw.table import Table
from tests.support.kinds import play_by_hints

SMALL = "jigsaw:3x3:classic:7:v1:drawn"
BLANK = "jigsaw:4x3:classic:970541141:v1:blank3"
COLOURS = [(220, 40, 40), (40, 200, 40), (40, 40, 220), (230, 220, 40)]


@pytest.fixture
def quarters(tmp_path):
    """A page of four pieces, each of one colour."""
    image = Image.new("RGB", (2, 2))
    image.putdata(COLOURS)
    image.resize((600, 600), Image.Resampling.NEAREST).save(tmp_path / "quarters.png")
    return pw.page(pw.new("jigsaw", image=tmp_path / "quarters.png", size="2x2", seed=1))


def test_pieces_snap_on_the_table_move_as_one_and_snap_to_the_frame(play):
    hand = play(SMALL)
    table = Table.tidied(hand)
    hand.drag(table.piece(0), table.cell(0.5, 1.5))
    assert hand.moves == []
    hand.drag(table.piece(1), table.piece(0, 1.15, 0.1))
    assert hand.moves == ["1E0"]
    assert table.pose(1) == pytest.approx((2, 2, 0), abs=0.03)
    hand.drag(table.piece(1), table.cell(1.1, 0))
    assert hand.moves == ["1E0", "1@1,0"]
    assert table.pose(0) == (0.5, 0.5, 0)
    assert hand.sees("2/9 joined")


def test_a_wrong_place_does_not_snap_and_undo_returns_a_piece(play):
    hand = play(SMALL)
    table = Table.tidied(hand)
    hand.drag(table.piece(4), table.cell(0, 1))
    assert hand.moves == []
    hand.drag(table.piece(4), table.cell(1, 1))
    assert hand.moves == ["4@1,1"]
    hand.press("Undo")
    assert table.pose(4) == pytest.approx((0.5, 1.5, 0), abs=0.03)


def test_a_piece_is_picked_up_by_its_tab_and_not_through_its_socket(play):
    hand = play(SMALL)
    table = Table.tidied(hand)
    with_tab, with_socket = (0, 1) if table.board.sides[0][1] > 0 else (1, 0)
    way = 1 if with_tab == 0 else -1
    before = table.pose(with_socket)
    hand.drag(table.piece(with_socket, -0.35 * way), table.piece(with_socket, -0.35 * way, 0.3))
    assert table.pose(with_socket) == before
    hand.drag(table.piece(with_tab, 0.66 * way), table.on_screen(1.5, 2))
    assert table.pose(with_tab) == pytest.approx((1.5 - 0.66 * way, 2, 0), abs=0.03)


def test_a_piece_is_drawn_right_on_top_of_another_and_leaves_no_trace(play, quarters):
    hand = play(quarters)
    table = Table.tidied(hand)
    hand.until("() => document.querySelector('.lid img').complete")
    start, beneath = table.piece(0), table.piece(3)
    hand.drag(start, beneath)
    assert table.colour(beneath) == pytest.approx(COLOURS[0], abs=6)
    hand.drag(beneath, table.on_screen(1, 1))
    assert table.colour(beneath) == pytest.approx(COLOURS[3], abs=6)
    patched = table.screenshot()
    hand.press("Ghost")
    assert table.screenshot() != patched
    hand.press("Ghost")
    stage = hand.box(".stage")
    box = (stage.x, stage.y, stage.x + stage.width, stage.y + stage.height)
    difference = ImageChops.difference(patched, table.screenshot()).crop(box)
    assert difference.convert("L").getextrema()[1] < 48


@pytest.mark.full
def test_a_finished_photo_has_no_seams(play, tmp_path):
    Image.new("RGB", (400, 300), "white").save(tmp_path / "white.png")
    puzzle = pw.new("jigsaw", image=tmp_path / "white.png", size="3x2", seed=1)
    hand = play(puzzle, reduced_motion="reduce")
    play_by_hints(hand, puzzle, gestures.point)
    table = Table(hand)
    inside = table.screenshot().crop((*table.on_screen(0.1, 0.1), *table.on_screen(2.9, 2)))
    assert inside.convert("L").getextrema()[0] > 170


def test_tap_then_tap_and_a_second_tap_turns(play):
    hand = play(f"{SMALL}:rotate", touch=True)
    table = Table.tidied(hand)
    piece = next(piece for piece in range(9) if table.pose(piece)[2])
    home = table.board.home(piece)
    hand.click(table.piece(piece))
    hand.click(table.cell(*home))
    assert hand.moves == []
    hand.click(table.piece(piece))
    for _ in range(4 - table.pose(piece)[2]):
        hand.click(table.piece(piece))
    assert hand.moves == [f"{piece}@{home[0]},{home[1]}"]


def test_wheel_and_pinch_zoom_and_the_table_pans(play):
    hand = play(SMALL, touch=True)
    table = Table.tidied(hand)
    scale, (x, y), lying = table.scale, table.cell(1, 1), table.pose(0)
    hand.touch("touchStart", (x - 20, y), (x + 20, y))
    hand.touch("touchMove", (x - 40, y), (x + 40, y))
    hand.touch("touchEnd")
    assert table.scale == pytest.approx(2 * scale, rel=0.02)
    assert table.cell(1, 1) == pytest.approx((x, y), abs=2)
    hand.drag((x, y), (x + 30, y + 40))
    assert table.cell(1, 1) == pytest.approx((x + 30, y + 40), abs=2)
    hand.page.mouse.move(x, y)
    hand.page.mouse.wheel(0, 400)
    hand.until("(w) => document.querySelector('[data-board]').clientWidth < w", 4 * scale)
    assert table.pose(0) == lying


def test_a_second_or_cancelled_touch_loses_nothing(play):
    hand = play(SMALL, touch=True)
    table = Table.tidied(hand)
    lying, start, goal = table.pose(0), table.piece(0), table.cell(0, 0)
    hand.touch("touchStart", start)
    hand.touch("touchMove", goal)
    hand.touch("touchCancel")
    assert (table.pose(0), hand.moves) == (lying, [])
    hand.touch("touchStart", start)
    hand.touch("touchMove", table.cell(1, 1))
    hand.until("() => !document.querySelector('.hand').hidden")
    hand.touch("touchStart", table.cell(1, 1), table.cell(2, 2))
    hand.touch("touchMove", goal, table.cell(2, 2))
    hand.touch("touchEnd")
    assert hand.moves == ["0@0,0"]


def test_the_edges_filter_hides_inner_pieces(play):
    hand = play(SMALL)
    table = Table.tidied(hand)
    inner, edge = table.colour(table.piece(4)), table.colour(table.piece(1))
    hand.press("Edges")
    assert table.colour(table.piece(4)) != inner
    assert table.colour(table.piece(1)) == edge
    hand.drag(table.piece(4), table.cell(1, 1))
    assert hand.moves == []


@pytest.mark.full
def test_tidying_leaves_no_piece_under_another_or_out_of_sight(play):
    hand = play("jigsaw:6x4:wavy:3:v1:drawn")
    table = Table.tidied(hand)
    hand.drag(table.piece(1), table.piece(0, 1))
    hand.drag(table.piece(9), table.piece(8))
    hand.drag(table.piece(10), (0, 0))
    hand.press("Tidy")
    poses, stage = [table.pose(piece) for piece in range(24)], hand.box(".stage")
    for piece, (x, y, _) in enumerate(poses[2:], 2):
        assert all(max(abs(x - a), abs(y - b)) > 1.55 for a, b, _ in poses[:piece])
        left, top = table.on_screen(x, y)
        assert stage.x < left < stage.x + stage.width
        assert stage.y < top < stage.y + stage.height


@pytest.mark.full
def test_the_table_outlasts_a_reload_a_resize_and_a_damaged_save(play):
    hand = play(SMALL)
    table = Table.tidied(hand)
    hand.drag(table.piece(0), table.on_screen(2, 2))
    hand.page.set_viewport_size({"width": 400, "height": 800})
    hand.page.reload()
    hand.drag(table.on_screen(2, 2), table.cell(0, 0))
    assert hand.moves == ["0@0,0"]
    damage = (
        "(key) => localStorage[key] = JSON.stringify({moves: '0@0,0', memo: Array(27).fill('x')})"
    )
    hand.evaluate(damage, f"puzzlewright:1:game:{SMALL}")
    hand.page.reload()
    play_by_hints(hand, pw.parse(SMALL), gestures.point)


def test_the_keyboard_chooses_describes_and_returns_a_misfit(play):
    hand = play(SMALL)
    table = Table.tidied(hand)
    hand.key("ArrowRight")
    assert hand.sees("Piece with top")
    hand.hint(by_key=True)
    lying = table.pose(0)
    hand.key("Enter", "ArrowRight")
    assert hand.sees("Over row 1, column 2")
    hand.key("Enter")
    assert hand.sees("It doesn't fit there")
    assert (table.pose(0), hand.moves) == (lying, [])


@pytest.mark.full
def test_a_blank_piece_goes_wherever_it_fits_and_comes_out_again(play):
    hand = play(BLANK)
    table = Table.tidied(hand)
    hand.drag(table.piece(5), table.cell(2, 1))
    assert hand.moves == ["5@2,1"]
    assert hand.hint() == "lift5"
    hand.drag(table.piece(5), table.cell(1, 1))
    assert hand.moves == ["5@2,1", "lift5", "5@1,1"]
    hand.click(table.piece(5))
    hand.press("Take out")
    assert hand.moves[-1] == "lift5"
    play_by_hints(hand, pw.parse(BLANK), gestures.point)


def test_a_bare_link_to_a_photo_is_still_playable(play):
    text = "jigsaw:2x2:wavy:1:v1:photo-0123abcd-750"
    hand = play(SMALL, text)
    assert hand.sees("Its photo is missing")
    play_by_hints(hand, pw.parse(text), gestures.point)


def test_restart_spreads_the_pieces_out_again(play):
    hand = play(SMALL)
    table = Table.tidied(hand)
    for piece in range(3):
        hand.drag(table.piece(piece), table.cell(piece, 0))
    hand.press("Tidy")
    hand.press("Restart")
    assert len({table.pose(piece) for piece in range(9)}) == 9
    assert hand.sees("0/9 joined")
