import base64
import io
import json
import re

import pytest
from PIL import Image

import puzzlewright as pw
from tests.kinds.jigsaw import gestures
from tests.support.kinds import play_by_hints
from tests.support.saves import save_progress, turn_to
from tests.support.tools import in_full

MESSAGE = "Happy 40th </script><!-- Zoë"
COUNT_PHOTOS = """() => new Promise((resolve) => {
  indexedDB.open("puzzlewright").onsuccess = ({ target }) => {
    const counting = target.result.transaction("photos").objectStore("photos").count();
    counting.onsuccess = () => resolve(counting.result);
  };
})"""


@pytest.fixture
def sideways(tmp_path):
    """A photo that is upright only by its EXIF, which also says who took it."""
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = 6, "Private Person"
    Image.new("RGB", (600, 400), "teal").save(tmp_path / "photo.jpg", exif=exif)
    return tmp_path / "photo.jpg"


def bring(hand, file, pieces):
    hand.page.get_by_label("Pieces", exact=True).fill(str(pieces))
    hand.page.set_input_files("input[type=file]", file)
    return pw.parse(hand.until("() => document.querySelector('main').dataset.text"))


def test_a_photo_is_saved_as_a_gift_that_plays(play, visit, collection, sideways, tmp_path):
    hand = play(collection, "/levels/jigsaw")
    requests = []
    hand.page.on("request", lambda request: requests.append(request.url))
    hand.press("Use your own photo")
    hand.page.get_by_label("Final message").fill(MESSAGE)
    puzzle = bring(hand, sideways, 6)
    twin = pw.new("jigsaw", image=sideways, pieces=6)
    assert (puzzle.size, puzzle.text.split(":")[-1]) == ((2, 3), twin.text.split(":")[-1])
    assert hand.violations() == []
    with hand.page.expect_download() as saved:
        hand.press("Save as gift")
    saved.value.save_as(tmp_path / "gift.html")
    assert [url for url in requests if not url.startswith(("blob:", "data:"))] == []

    html = (tmp_path / "gift.html").read_text(encoding="utf-8")
    assert re.findall('<script data-part="(.*?)"', html) == ["player", "jigsaw", "main"]
    assert "If this is a preview, save the file" in html
    data = json.loads(re.search('id="data">(.*?)</script>', html)[1])
    [jpeg] = [base64.b64decode(url.partition(",")[2]) for url in data["photos"]]
    assert b"Private" not in jpeg
    assert Image.open(io.BytesIO(jpeg)).size == (400, 600)

    friend = visit((tmp_path / "gift.html").as_uri(), offline=True)
    assert friend.hook("puzzle") == puzzle.text
    play_by_hints(friend, puzzle, gestures.point)
    assert friend.sees(MESSAGE)


@pytest.mark.full
def test_a_photo_is_played_at_once_and_outlasts_a_reload(play, collection, sideways, tmp_path):
    hand = play(collection, "/photo")
    (tmp_path / "notes.jpg").write_text("No picture")
    hand.page.set_input_files("input[type=file]", tmp_path / "notes.jpg")
    assert hand.sees("can't read that file as a picture")
    puzzle = bring(hand, sideways, 300)
    assert puzzle.size == pw.new("jigsaw", image=sideways, pieces=300).size
    hand.press("Play")
    hand.box("[data-board]")
    hand.page.reload()
    hand.box("[data-board]")
    assert hand.hook("puzzle") == puzzle.text
    assert hand.until("() => document.querySelector('.lid img').naturalHeight") == 600


@pytest.mark.full
def test_a_seed_draws_one_picture_on_every_page(play, collection):
    draw = "(seed) => jigsaw_gallery.drawing(seed, 2).toDataURL()"
    drawn = [
        [hand.evaluate(draw, seed) for seed in range(4)]
        for hand in (play(collection), play(pw.new("jigsaw", size="3x2")))
    ]
    assert drawn[0] == drawn[1]
    for url in drawn[0]:
        picture = Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2])))
        assert picture.getchannel("A").getextrema() == (255, 255)
        assert len(picture.getcolors(10**6)) > 2000


def test_a_gifts_message_is_proofread_and_previewed(play, collection, sideways):
    letter = "Dear Zoë,\n" + "forty more of the same, please. " * 6 + "<b>Love</b>"
    hand = play(collection, "/photo", touch=True)
    assert "iPhone" in hand.text
    field = hand.page.get_by_label("Final message")
    field.fill(letter)
    assert field.evaluate("(node) => node.scrollHeight <= node.clientHeight")
    puzzle = bring(hand, sideways, 6)
    hand.press("Preview")
    assert hand.page.locator(".result h2").inner_text() == letter
    hand.press("Back")
    assert field.input_value() == letter
    hand.press("Play")
    hand.box("[data-board]")
    hand.press("Back")
    assert hand.until("() => document.querySelector('main').dataset.text") == puzzle.text


def test_a_truncated_photo_is_refused(play, collection):
    hand = play(collection, "/photo")
    noise = Image.effect_noise((200, 150), 60).convert("RGB")
    # A camera's thumbnail ends as a JPEG does, and a motion photo has a film after its end.
    extras = {"jpeg": {"comment": b"\xff\xd9"}}
    for form in ("jpeg", "png", "gif", "webp"):
        noise.save(saved := io.BytesIO(), form, **extras.get(form, {}))
        whole = saved.getvalue()
        for content, answer in [
            (whole[: len(whole) // 2], "truncated"),
            (whole + b"film" * (form == "jpeg"), "48 pieces"),
        ]:
            file = {"name": f"photo.{form}", "mimeType": f"image/{form}", "buffer": content}
            hand.page.set_input_files("input[type=file]", file)
            assert hand.sees(answer)
    heic = {"name": "IMG_1.HEIC", "mimeType": "image/heic", "buffer": b"\0\0\0\x18ftypheic"}
    hand.page.set_input_files("input[type=file]", heic)
    assert hand.sees("iPhone's HEIC")


@pytest.mark.parametrize("script", ["", *in_full("delete window.indexedDB")])
def test_a_photo_is_deleted_from_continue_once_that_is_confirmed(
    play, collection, sideways, tmp_path, script
):
    hand = play(collection, "/photo", before=lambda page: page.add_init_script(script))
    bring(hand, sideways, 4)
    hand.press("Play")
    hand.box("[data-board]")
    turn_to(hand, "/")
    hand.page.once("dialog", lambda question: question.dismiss())
    hand.press("Take Jigsaw")
    assert "data:image" in save_progress(hand, tmp_path / "kept.json").read_text()
    turn_to(hand, "/")
    hand.page.once("dialog", lambda question: question.accept())
    hand.press("Take Jigsaw")
    hand.page.locator(".slip").wait_for(state="detached")
    hand.page.reload()
    hand.sees("Today")
    assert "Continue" not in hand.text
    assert "data:image" not in save_progress(hand, tmp_path / "deleted.json").read_text()
    if not script:
        assert hand.evaluate(COUNT_PHOTOS) == 0
