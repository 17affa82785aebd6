"""Dailies never change. If this fails, don't record new hashes: see docs/architecture.md."""

import datetime
import hashlib

import pytest

import puzzlewright as pw
from puzzlewright.core.values import LEVELS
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


def fingerprint(name):
    puzzles = [pw.daily(name, day, level=level) for day in DAYS for level in LEVELS]
    first = datetime.date(2027, 1, 1)
    puzzles += [pw.daily(name, first + datetime.timedelta(n), seed="club") for n in range(10)]
    return hashlib.sha256("\n".join(map(str, puzzles)).encode()).hexdigest()[:16]


@pytest.mark.parametrize("name", KINDS)
def test_dailies_are_as_recorded(name):
    assert fingerprint(name) == RECORDED[name]


@pytest.mark.parametrize("name", KINDS)
def test_a_seed_gives_a_series_of_its_own(name):
    assert [pw.daily(name, day) for day in DAYS] != [pw.daily(name, day, seed=1) for day in DAYS]
