"""Swapping and pinning the puzzles of a pack file, and a pack file of dailies."""

import pytest

import puzzlewright as pw
from tests.support.tools import command

RISING = {"puzzles": "maze", "level": ["easy", "hard"], "count": 2, "size": "12x12"}


def made(seed=1, **picks):
    tables = {"seed": seed, "copies": 2, "chapter": [RISING | picks, {"puzzles": "maze"}]}
    return list(pw.load_pack(tables))


def test_a_swap_changes_one_puzzle_for_another_of_its_level():
    before, after, again = made(), made(swap={"7": 1}), made(swap={"7": 2})
    [changed] = [index for index, puzzle in enumerate(after) if puzzle != before[index]]
    assert changed == 7  # The third of the second copy, after the first copy's five.
    assert pw.rate(after[7]).level == "hard"
    assert len({*before, *after, *again}) == len(before) + 2


def test_a_pinned_puzzle_outlasts_a_new_seed_and_is_never_repeated():
    first = made()
    assert set(made(seed=2, pin={"2": first[1].line})) & set(first) == {first[1]}
    moved = made(pin={"1": first[1].line})
    assert moved[0] == first[1]
    assert len(set(moved)) == len(moved)


def test_an_error_keeps_its_chapter_and_its_setting_for_a_form():
    with pytest.raises(pw.InvalidInput, match=r"^Chapter 2: 'walls' runs") as refusal:
        pw.load_pack({"chapter": [{"puzzles": "maze"}, {"puzzles": "blocks", "walls": 9}]})
    assert (refusal.value.table, refusal.value.setting) == (("chapter", 1), "walls")
    assert refusal.value.for_form.startswith("`walls` runs")
    with pytest.raises(pw.InvalidInput, match="'swap' gives a value"):
        made(swap={"first": 1})


def test_a_file_of_dailies_gives_what_the_flags_give(tmp_path):
    (tmp_path / "daily.toml").write_text('daily = "lights"\ndays = 2\nlevel = "easy"\nseed = "x"')
    flags = ("--daily", "lights", "--days", 2, "--level", "easy", "--seed", "x")
    assert (
        command("page", tmp_path / "daily.toml", "-o", "-").out
        == command("page", *flags, "-o", "-").out
        != ""
    )
