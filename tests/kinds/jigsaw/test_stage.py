import base64
import io
import re

import pytest
from PIL import Image

import puzzlewright as pw


def box_of(**stage):
    return pw.box({"reward": "Cake", "stage": [stage]})


@pytest.mark.parametrize(
    "options", [{"size": "5x3"}, {"size": "3x2", "blank": True}, {"shape": "heart"}]
)
def test_the_walkthrough_solves_the_jigsaw(options):
    puzzle = pw.new("jigsaw", level="easy", seed=1, **options)
    here = pw.start(puzzle)
    for step in box_of(puzzle=puzzle.text).walkthrough["steps"]:
        if step["move"]:
            assert not here.solved
            here = here.play(step["move"])
    assert here.solved


def test_the_photo_is_in_the_box_once(tmp_path):
    Image.new("RGB", (400, 300), "red").save(tmp_path / "us.png")
    box = box_of(puzzle="jigsaw", image=str(tmp_path / "us.png"))
    [encoded] = re.findall(r"jpeg;base64,([\w+/=]+)", box.fragment)
    shown = Image.open(io.BytesIO(base64.b64decode(encoded)))
    assert shown.getpixel((9, 9)) == pytest.approx((255, 0, 0), abs=4)
