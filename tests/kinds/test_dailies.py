"""Dailies never change. If this fails, don't record new hashes: see docs/architecture.md."""

import datetime
import functools
import hashlib

import pytest

import puzzlewright as pw
from puzzlewright.core.values import LEVELS
from puzzlewright.kinds import get_kind
from tests.support.kinds import KINDS

DAYS = ["2026-12-25", "2027-02-14", "2027-07-01", "2028-02-29", "2031-10-31"]
RECORDED = {
    "blocks": "d340a93eeae935f5",
    "sliding": "9cd5969f1323f5ee",
    "squares": "8e109a49abf65959",
    "jigsaw": "727e890f90c5100c",
    "nonogram": "0939885eca235431",
    "lights": "14a83d89ce3108bd",
    "maze": "7713f090ed314037",
    "hanoi": "0ea84709f3bf02e9",
    "tiles": "b5d46e8b2d19fc09",
}
LATER_EDITIONS = {
    ("maze", 2): "1424c475690bd7cc",
    ("blocks", 2): "160493dd9bf20609",
    ("sliding", 2): "4a2cd15e62ad0ff0",
    ("squares", 2): "f93a666fb8079e83",
    ("lights", 2): "b6574add814cbfe5",
    ("nonogram", 2): "7e4bed3d7960716e",
    ("hanoi", 2): "faffcfc4f4584e39",
}
"""By kind and edition. A new edition adds its line, once."""
EDITIONS = [
    (name, edition)
    for name in KINDS
    for edition, _ in enumerate(get_kind(name).daily_editions(), 1)
]


def fingerprint(name, edition):
    daily = functools.partial(pw.daily, name, edition=edition)
    puzzles = [daily(day, level=level) for day in DAYS for level in LEVELS]
    first = datetime.date(2027, 1, 1)
    puzzles += [daily(first + datetime.timedelta(n), seed="club") for n in range(10)]
    return hashlib.sha256("\n".join(map(str, puzzles)).encode()).hexdigest()[:16]


@pytest.mark.parametrize(("name", "edition"), EDITIONS)
def test_dailies_are_as_recorded(name, edition):
    recorded = RECORDED[name] if edition == 1 else LATER_EDITIONS.get((name, edition))
    assert fingerprint(name, edition) == recorded


def test_no_edition_is_withdrawn():
    assert set(LATER_EDITIONS) <= set(EDITIONS)


@pytest.mark.parametrize(("name", "edition"), EDITIONS)
def test_a_seed_gives_a_series_of_its_own(name, edition):
    daily = functools.partial(pw.daily, name, edition=edition)
    assert [daily(day) for day in DAYS] != [daily(day, seed=1) for day in DAYS]
