"""No reader ends in a traceback, whatever it is given."""

import contextlib
import functools
import warnings

import pytest
from hypothesis import given, settings, strategies as st

import puzzlewright as pw
from puzzlewright.core.dates import parse_date
from puzzlewright.core.values import parse_size
from puzzlewright.library.converting import convert
from puzzlewright.publish.box import STARTER
from tests.support.kinds import KINDS, made

SCRAPS = st.sampled_from(
    [*'\0\t\n "#,-./:;<=>[]0129AOXaox²٣“', "", "999999999999", "9" * 5000, "[[", "true", "&#0;"]
)


def as_bytes(text):
    """A picture's bytes pass through a text unchanged."""
    return text.encode(errors="surrogateescape")


@functools.cache
def samples():
    puzzles = [made(name) for name in KINDS]
    return [
        convert([puzzle], format_name).decode(errors="surrogateescape")
        for puzzle in puzzles
        for format_name in ("text", *puzzle.kind.formats)
    ]


@st.composite
def damaged(draw, texts):
    text = draw(st.sampled_from(texts()))
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(SCRAPS) + text[at + draw(st.integers(0, 4)) :]
    return text


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("input") / "file"


@settings(max_examples=1500)
@given(content=damaged(samples).map(as_bytes) | st.binary() | st.text().map(str.encode))
def test_a_file_gives_puzzles_that_read_back_or_a_message(file, content):
    file.write_bytes(content)
    with contextlib.suppress(pw.InvalidInput), warnings.catch_warnings(action="ignore"):
        puzzles = pw.load(file)
        assert puzzles
        file.write_bytes(convert(puzzles, "text"))
        try:
            assert pw.load(file) == puzzles
        except pw.InvalidInput as error:
            pytest.fail(str(error))


@pytest.mark.full
@settings(max_examples=300)
@given(content=damaged(lambda: [STARTER.read_text(encoding="utf-8")]))
def test_a_box_file_gives_a_box_or_a_message(file, content):
    file.write_text(content, encoding="utf-8")
    with contextlib.suppress(pw.PuzzleError):
        assert pw.box(file).walkthrough["steps"]


@pytest.mark.parametrize("read", [parse_date, parse_size, pw.parse])
@given(typed=st.text() | damaged(lambda: ["2027-02-14", "15x10", "http://a/#maze:1x1:tri:0"]))
def test_typed_values(read, typed):
    with contextlib.suppress(pw.InvalidInput):
        assert read(typed)
