"""A jigsaw's table, and the player's own photos, are kept with its game."""

import base64
import io

import pytest
from PIL import Image

from tests.kinds.jigsaw.table import Table
from tests.support.saves import (
    another_tab,
    holding,
    merge_progress,
    reaches,
    save_progress,
    stored,
    turn_to,
)

SMALL = "jigsaw:3x3:classic:7:v1:drawn"
KEY = f"game:{SMALL}"
PHOTO_WIDTH = "() => document.querySelector('.lid img')?.naturalWidth"


def test_an_older_tab_follows_joins_and_spoils_none(play):
    newer = play(SMALL)
    older = another_tab(newer, asleep=True)
    table = Table.tidied(newer)
    newer.drag(table.piece(0), table.cell(0, 0))
    newer.drag(table.piece(4), table.cell(2, 0))
    laid = stored(newer, KEY)["memo"]
    older.until("(key) => localStorage[key].includes('250,50')", f"puzzlewright:1:{KEY}")
    older.page.mouse.move(*older.box("[data-board]").centre)
    older.page.mouse.wheel(0, -100)
    older.page.set_viewport_size({"width": 900, "height": 700})
    older.key("+", "-")
    assert (older.moves, stored(older, KEY)["memo"]) == (["0@0,0"], laid)
    table = Table(older)
    older.drag(table.piece(4), table.cell(1, 1))
    assert reaches(newer, ["0@0,0", "4@1,1"])


def test_undo_brings_the_table_back_after_a_reload(play):
    hand = play(SMALL)
    table = Table.tidied(hand)
    hand.drag(table.piece(0), table.cell(1, 1.5))
    hand.drag(table.piece(8), table.cell(0, 0))
    before_join = stored(hand, KEY)["memo"]
    hand.drag(table.piece(1), table.piece(0, 1.1, 0))
    assert hand.moves == ["1E0"]
    before_restart = stored(hand, KEY)["memo"]
    hand.press("Restart")
    assert table.pose(8) != pytest.approx((0.5, 0.5, 0), abs=0.1)
    for moves, memo in [(["1E0"], before_restart), ([], before_join)]:
        hand.page.reload()
        hand.press("Undo")
        assert (hand.moves, stored(hand, KEY)["memo"]) == (moves, pytest.approx(memo, abs=1))


def play_photo(hand, folder, width):
    Image.new("RGB", (width, 200), "teal").save(folder / "photo.jpg")
    turn_to(hand, "/photo")
    hand.page.get_by_label("Title").fill(f"Photo {width}")
    hand.page.set_input_files("input[type=file]", folder / "photo.jpg")
    hand.until(
        "(width) => { const photo = new Image();"
        " photo.src = document.querySelector('.drop image')?.getAttribute('href') ?? '';"
        " return photo.decode().then(() => photo.width === width, () => false); }",
        width,
    )
    hand.press("Play")
    hand.box("[data-board]")
    return hand.hook("puzzle")


@pytest.mark.full
def test_each_photo_is_continued_here_and_on_a_new_phone(play, collection, tmp_path):
    old = play(collection, "/photo")
    for width in (300, 240):
        play_photo(old, tmp_path, width)
    new = play(collection, "/settings")
    merge_progress(new, save_progress(old, tmp_path / "progress.json"))
    for hand, width in [(old, 300), (new, 240)]:
        turn_to(hand, "/")
        hand.page.reload()
        hand.page.get_by_role("link", name=f"Photo {width}").click()
        assert hand.until(PHOTO_WIDTH) == width


@pytest.mark.full
def test_the_photo_of_a_version_one_save_moves_to_indexeddb(play, collection):
    text, jpeg = "jigsaw:3x2:classic:7:v1:photo-0123abcd-1000", io.BytesIO()
    Image.new("RGB", (300, 200), "teal").save(jpeg, "JPEG")
    url = f"data:image/jpeg;base64,{base64.b64encode(jpeg.getvalue()).decode()}"
    records = {"jigsaw:photo": {"text": text, "url": url}, f"game:{text}": {"moves": "0@0,0"}}
    hand = play(collection, text, before=holding(records))
    hand.until("() => localStorage['puzzlewright:1:jigsaw:photo'] === '{}'")
    hand.page.reload()
    assert (hand.until(PHOTO_WIDTH), hand.moves) == (300, ["0@0,0"])


@pytest.mark.full
def test_without_indexeddb_the_last_photo_is_still_kept(play, collection, tmp_path):
    block = "Object.defineProperty(window, 'indexedDB', { get() { throw new Error('no'); } })"
    hand = play(collection, "/photo", before=lambda page: page.add_init_script(block))
    play_photo(hand, tmp_path, 300)
    hand.page.reload()
    assert hand.until(PHOTO_WIDTH) == 300
