import subprocess
import sys

import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw, ImageFont

from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.values import Credits, Size
from puzzlewright.media import pictures
from puzzlewright.media.pictures import art, things
from tests.support.tools import command, in_full

NAMES = pictures.names()


def test_there_are_400_different_things_and_each_topic_names_some_of_them():
    icons = {pictures.picture(name).icon for name in NAMES}
    assert len(icons) == len(NAMES) == sum(map(len, things.BY_TOPIC.values())) >= 400
    assert not set(pictures.TOPICS) & set(NAMES)
    for topic in pictures.TOPICS:
        members = pictures.names(topic)
        assert len(set(members)) == len(members) >= 10
        assert set(members) <= set(NAMES)


def test_a_name_may_be_typed_as_its_title_and_a_wrong_one_gets_an_offer():
    assert pictures.picture(" Ship's  Wheel").name == "ships-wheel"
    assert pictures.picture("cat").credits == Credits("Cat", "Font Awesome", "CC BY 4.0")
    with pytest.raises(InvalidInput, match=r"`shape` can't be 'elefant'. Did you mean 'elephant'"):
        pictures.picture("elefant")
    with pytest.raises(InvalidInput, match=r"`subject` can't be 'qqq'.*'pictures' lists"):
        pictures.picture("qqq", "subject")
    with pytest.raises(InvalidInput, match=r"no topic 'cars'.*vehicles"):
        pictures.names("cars")


def test_a_thing_or_topic_is_found_by_its_other_name_and_no_far_name_is_offered():
    assert pictures.picture("Fire truck").title == "Fire engine"
    assert pictures.subject("Fall") == pictures.names("autumn")
    assert {"pumpkin", "ghost"} < set(pictures.subject("Halloween"))
    assert not set(things.OTHER_NAMES) & {*NAMES, *pictures.TOPICS}
    assert all(map(pictures.subject, things.OTHER_NAMES))
    with pytest.raises(InvalidInput, match="'pictures' lists"):
        pictures.subject("dinosaurs")


def drawn_by_freetype(icon, size):
    from fontTools.ttLib import TTFont

    path = art.font_file(art.icon_set(icon))
    codes = {name: code for code, name in TTFont(path).getBestCmap().items()}
    image = Image.new("L", (900, 900))
    font = ImageFont.truetype(path, 500)
    ImageDraw.Draw(image).text((100, 100), chr(codes[icon.partition(":")[2]]), 255, font)
    return np.array(image.crop(image.getbbox()).resize(size, Image.Resampling.BOX)) > 127


@pytest.mark.parametrize("name", ["cat", "owl", "bicycle", "target", "snail"])
def test_a_mask_and_an_outline_agree_with_a_font_rasteriser(name):
    picture = pictures.picture(name)
    size = picture.size_within(Size(60, 60))
    expected = drawn_by_freetype(picture.icon, size)
    assert (np.array(picture.mask(size)) == expected).mean() > 0.97
    outline = picture.outline()
    _, _, right, bottom = outline.bounds
    y, x = np.indices(expected.shape) + 0.5
    inside = shapely.contains_xy(outline, x * right / size.width, y * bottom / size.height)
    assert (inside == expected).mean() > 0.97


@pytest.mark.parametrize("names", [NAMES[::25], *in_full(NAMES)], ids=["some", "all"])
def test_a_silhouette_is_one_piece_without_holes_in_the_unit_box(names):
    for name in names:
        shape = pictures.picture(name).silhouette()
        assert (shape.geom_type, shape.is_valid, len(shape.interiors)) == ("Polygon", True, 0), name
        assert (*shape.bounds[:2], max(shape.bounds)) == pytest.approx((0, 0, 1)), name


def test_a_symmetric_thing_has_a_symmetric_mask_and_a_solid_one_has_no_eyes():
    ghost = pictures.picture("ghost")
    for side in range(5, 30):
        assert all(row == row[::-1] for row in ghost.mask(Size(side, side)))
    assert not all(ghost.mask(Size(20, 20))[8])
    assert all(ghost.mask(Size(20, 20), solid=True)[8])


def test_listing_names_loads_nothing_heavy_and_drawing_prints_nothing():
    program = (
        "import sys; from puzzlewright.media import pictures; pictures.names();"
        "assert not {'numpy', 'shapely', 'fontTools'} & set(sys.modules);"
        "pictures.picture('owl').outline()"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (0, b"")


def test_the_command_lists_names_with_their_topics():
    assert [line.split()[0] for line in command("pictures").lines] == list(NAMES)
    sea = dict(line.split(maxsplit=1) for line in command("pictures", "Sea").lines)
    assert (tuple(sea), sea["dolphin"]) == (pictures.names("sea"), "animals, sea")
    assert command("pictures", "cars").status == 2
