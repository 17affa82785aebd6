from PIL import Image

import puzzlewright as pw

HARDEST = "sliding:3x3:8,6,7,2,5,4,3,0,1"


def test_a_click_pushes_the_whole_run(play):
    hand = play("sliding:3x3:1,2,3,4,5,6,0,7,8")
    hand.click(hand.box('[data-piece="5"]').centre)
    assert hand.moves == []
    hand.click(hand.box('[data-piece="1"]').centre)
    assert hand.moves == ["4", "1"]
    hand.press("Undo")
    assert hand.moves == []


def test_a_link_gets_its_exact_par(play):
    assert play("sliding:2x2:1,2,0,3", HARDEST).sees("par 31")


def test_a_new_shuffle_is_solvable_and_can_be_undone(play):
    hand = play(HARDEST)
    hand.key("ArrowLeft")
    hand.press("New")
    hand.sees("0 moves")
    fresh = hand.hook("puzzle")
    assert fresh != HARDEST
    assert pw.solve(fresh).moves
    hand.press("Undo")
    hand.sees("1 move ")
    assert (hand.hook("puzzle"), hand.moves) == (HARDEST, ["1"])
    hand.press("Redo")
    hand.sees("0 moves")
    assert hand.hook("puzzle") == fresh


def test_tiles_carry_their_part_of_a_picture(play, tmp_path):
    picture = Image.new("RGB", (200, 200), "blue")
    picture.paste("red", (0, 100, 100, 200))
    picture.save(tmp_path / "picture.png")
    hand = play(pw.page("sliding:2x2:1,2,0,3", image=tmp_path / "picture.png"))
    hand.page.screenshot(path=tmp_path / "shot.png")
    red, _, blue = Image.open(tmp_path / "shot.png").getpixel(hand.box('[data-piece="3"]').centre)[
        :3
    ]
    assert red > 200 > 50 > blue
