"""The manual's examples run, and its links lead somewhere. docs/architecture.md has the rules."""

import doctest
import json
import re
import shlex
import tomllib
from functools import cache
from pathlib import Path

import click
import pytest
from PIL import Image, ImageDraw

from puzzlewright.cli import app
from puzzlewright.cli.flags import KindCommand
from puzzlewright.publish.box import SHOWCASE
from tests.support.tools import ROOT, command, in_full

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SLOW = [ROOT / "docs" / "languages.md"]
"""Each run of `catalogue` reads all the source."""
QUICK = [page for page in PAGES if page not in SLOW]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
NEED_A_SITE = {"studio", "serve", "site"}
OTHER_PROGRAMS = {"python3", "pip", "sqlite3", "pg_dump", "curl"}

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


def text_of(page):
    return page.read_text(encoding="utf-8")


def prose_of(page):
    return BLOCK.sub("", text_of(page))


def commands_in(block):
    lines = block.replace("\\\n", "").splitlines()
    return [shlex.split(line, comments=True) for line in lines]


def parse(arguments):
    """Read a command's arguments as it would, and don't run it."""
    found, context = app, click.Context(app)
    while isinstance(found, click.Group) and arguments:
        name, found, arguments = found.resolve_command(context, arguments)
    if not isinstance(found, click.Group):
        found.make_context(name, arguments, parent=context)


@cache
def every_flag():
    context = click.Context(app)
    commands = [app.get_command(context, name) for name in app.list_commands(context)]
    flags = {"--help"}
    for one in commands:
        if isinstance(one, KindCommand):
            one.adopt_kind_flags(["--help"])
        flags.update(flag for option in one.params for flag in option.opts + option.secondary_opts)
    return flags


def run_console(block):
    for prompt, program, *arguments in commands_in(block):
        assert (prompt, program) == ("$", "puzzlewright")
        done = command(*arguments)
        assert done.status == 0, (arguments, done.err)


def parse_sh(block):
    for words in commands_in(block):
        names = [Path(word).name for word in words]
        if "puzzlewright" in names:
            arguments = words[names.index("puzzlewright") + 1 :]
            assert arguments[0] in NEED_A_SITE, f"{words} can run, so it goes in a console block"
            parse(arguments)
        elif names[0] == "make":
            assert f"\n{words[1]}:" in text_of(ROOT / "Makefile")
        else:
            assert names[0] in OTHER_PROGRAMS


def insist_on_doctest(block):
    assert block.startswith(">>> "), f"Nothing would run this:\n{block}"


CHECKS = {
    "console": run_console,
    "sh": parse_sh,
    "python": insist_on_doctest,
    "toml": tomllib.loads,
    "json": json.loads,
}
ONLY_SHOWN = {"text", "html", "nginx"}


@pytest.fixture
def folder_with_pictures(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("puzzlewright.cli.pages.open_in_browser", lambda address: None)
    picture = Image.new("RGB", (400, 300), "white")
    ImageDraw.Draw(picture).ellipse((80, 40, 320, 260), "navy")
    picture.save("photo.jpg")
    picture.save("drawing.png")


@pytest.mark.parametrize("page", [*QUICK, *in_full(*SLOW)], ids=lambda page: page.stem)
@pytest.mark.usefixtures("folder_with_pictures")
def test_examples(page):
    text = text_of(page)
    for content, name in re.findall(r"```toml\n([^`]*)```\n\nSave that as `(.*?)`", text):
        Path(name).write_text(content, encoding="utf-8")
    for language, block in BLOCK.findall(text):
        if language in ONLY_SHOWN:
            assert not re.search(r"^(\$ |puzzlewright |make )", block, re.MULTILINE)
        else:
            CHECKS[language](block)
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0


@every_page
def test_no_block_of_code_escapes(page):
    assert re.findall(r"^ *(?:```|~~~|\$ ).*|\n\n {4}\S.*", prose_of(page), re.MULTILINE) == []


@every_page
def test_commands_and_flags_in_sentences(page):
    for span in re.findall(r"`([^`]+)`", re.sub(r"``.*?``", "", prose_of(page))):
        first, *rest = span.split()
        if first == "puzzlewright" and rest:
            parse(shlex.split(span)[1:])
        elif first.startswith("--") or first in app.list_commands(click.Context(app)):
            assert set(re.findall(r"--[a-z][a-z-]*", span)) <= every_flag()


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@every_page
def test_links(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose_of(page)):
        target = page.parent / name if name else page
        assert target.exists()
        assert not anchor or anchor in anchors_of(target), f"{name} has no #{anchor}"


def test_the_readme_lists_every_page():
    listed = {ROOT / name for name in re.findall(r"\]\((docs/[^)#]+)", text_of(PAGES[0]))}
    assert set(PAGES[1:]) - listed == set()


def test_the_box_example_is_the_showcase():
    assert text_of(SHOWCASE) in text_of(ROOT / "docs/boxes.md")
