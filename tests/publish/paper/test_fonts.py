import warnings

import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

import puzzlewright as pw
from tests.support.tools import command

MAZE = "maze:2x2:square:2c29"


@pytest.fixture
def font(tmp_path):
    """It has 猫 and no other character."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0)), pen.lineTo((400, 700)), pen.lineTo((800, 0)), pen.closePath()
    glyphs = dict.fromkeys([".notdef", "cat"], pen.glyph())
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord("猫"): "cat"})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (900, 0)))
    builder.setupHorizontalHeader()
    builder.setupNameTable({"familyName": "Cat", "styleName": "Regular", "psName": "Cat"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.save(path := tmp_path / "cat.ttf")
    return path


def test_a_font_supplies_what_the_others_lack(font):
    (pack := font.with_name("pack.toml")).write_text(
        f'title = "Ein 猫 im Haus"\nfont = "cat.ttf"\n[[chapter]]\npuzzles = "{MAZE}"', "utf-8"
    )
    with warnings.catch_warnings(action="error"):
        pdf = pw.booklet(pw.load_pack(pack), book=False).pdf()
    assert "Ein 猫 im Haus" in pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()


def test_the_characters_that_no_font_has_are_named(font):
    with pytest.warns(UserWarning, match=r"lack と \(U\+3068\), 犬 \(U\+72AC\), as in"):
        pw.booklet(MAZE, title="猫と犬", font=font).pdf()


@pytest.mark.parametrize("length", [0, 3, 40, 300])
def test_a_damaged_font_is_refused(font, length):
    font.write_bytes(font.read_bytes()[:length])
    done = command("print", MAZE, "--font", font, "-o", font.with_name("o.pdf"))
    assert (done.status, "--font takes a TrueType font" in done.err) == (2, True)
