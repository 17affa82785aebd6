"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from puzzlewright.publish.box import SHOWCASE
from tests.support.tools import ROOT, command

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


@pytest.fixture(autouse=True)
def folder_with_pictures(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    picture = Image.new("RGB", (400, 300), "white")
    ImageDraw.Draw(picture).ellipse((80, 40, 320, 260), "navy")
    picture.save("photo.jpg")
    picture.save("drawing.png")


@every_page
def test_examples(page):
    text = page.read_text(encoding="utf-8")
    for content, name in re.findall(r"```toml\n([^`]*)```\n\nSave that as `(.*?)`", text):
        Path(name).write_text(content, encoding="utf-8")
    for line in re.findall(r"^\$ puzzlewright (.*)", text, re.MULTILINE):
        done = command(*shlex.split(line))
        assert done.status == 0, (line, done.err)
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0


@every_page
def test_links(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_box_example_is_the_showcase():
    assert SHOWCASE.read_text(encoding="utf-8") in (ROOT / "docs/boxes.md").read_text(
        encoding="utf-8"
    )
