from datetime import date

import pytest
from hypothesis import given, strategies as st

import puzzlewright as pw
from puzzlewright.core.dates import parse_date
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Credits, parse_size
from puzzlewright.library.positions import split_moves


def test_the_random_source_is_splitmix64():
    """The reference implementation's first outputs for the state 1234567."""
    rng = Rng()
    rng.state = 1234567
    assert [rng.bits() for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


@pytest.mark.parametrize("typed", ["15x10", "15X10", "15×10", " 15 x 10 ", "15*10", "15 by 10"])
def test_sizes(typed):
    assert parse_size(typed) == (15, 10)


@pytest.mark.parametrize(
    "typed",
    [
        "2027-02-14",
        "2027/2/14",
        "20270214",
        "14.02.2027",
        "2/14/2027",
        "14th February 2027",
        "Feb 14, 2027",
        "“2027–02–14”",
        "2027-02-14 00:00:00",
    ],
)
def test_dates(typed):
    assert parse_date(typed) == date(2027, 2, 14)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("01/02/2027", "2027-01-02 or 2027-02-01"),
        ("2027-02-30", "not a date"),
        ("1/2/27", "not a date"),
    ],
)
def test_doubtful_dates_are_refused(typed, cause):
    with pytest.raises(pw.InvalidInput, match=cause):
        parse_date(typed)


@pytest.mark.parametrize(
    ("typed", "credits"),
    [
        ("T | A | MIT | CC0", Credits("T", "A", "MIT | CC0")),
        ("T | A | MIT | © Ann", Credits("T", "A", "MIT | © Ann")),
        ("T | A | MIT | CC0 | notice=© Ann", Credits("T", "A", "MIT | CC0", "© Ann")),
        ("T | notice=A", Credits("T", "notice=A")),
    ],
)
def test_a_third_bar_belongs_to_the_licence_unless_a_notice_is_named(typed, credits):
    assert Credits.parse(typed) == credits


@given(st.text(), st.text(), st.text(), st.text())
def test_any_credits_read_back(title, author, licence, notice):
    puzzle = pw.parse("sliding:2x2:1,2,0,3")
    credits = Credits(title, author, licence, notice)
    assert pw.parse(credits.after(puzzle.text)).credits == credits


def test_moves_are_split_as_people_type_them():
    assert split_moves('["3@0,1", "lift@10,2"],A+1;5,6') == ["3@0,1", "lift@10,2", "A+1", "5", "6"]
