"""Carrying progress to a new phone, and finding a game again."""

import json

import pytest

import puzzlewright as pw
from tests.support.saves import holding, merge_progress, reaches, save_progress, stored, turn_to

SMALL = "sliding:3x3:1,2,3,4,5,6,0,7,8"
OTHER = "sliding:3x3:1,2,3,4,0,6,7,5,8"
EVERYTHING = "() => ({ ...localStorage })"
EMPTY = {"format": "puzzlewright-progress", "version": 1, "records": {}}


@pytest.fixture(scope="module")
def pack():
    return pw.page([SMALL, OTHER], title="Pack")


@pytest.fixture
def file_of(tmp_path):
    def write(records, encoding="utf-8"):
        path = tmp_path / "progress.json"
        path.write_text(json.dumps({**EMPTY, "records": records}), encoding=encoding)
        return path

    return write


def test_a_merge_adds_to_a_new_phone_and_a_second_changes_nothing(play, pack, tmp_path):
    old_records = {
        f"game:{SMALL}": {"moves": "7 8", "best": 2},
        f"game:{OTHER}": {"moves": "4 1 2", "seconds": 9},
        "dailies:own:": {"2026-12-22": {"late": False}, "2026-12-23": {"late": False}},
        "site": {"token": "a" * 32, "name": "Ann"},
        "draft:nonogram": {"draft": "#."},
        "stock": {"maze-easy": 9, "maze-hard": 1},
    }
    new_records = {
        f"game:{SMALL}": {"moves": "4", "best": 6, "played": 5},
        f"game:{OTHER}": {"moves": "6"},
        "dailies:own:": {"2026-12-23": {"late": True}, "2026-12-24": {"late": False}},
        "site": {"token": "b" * 32},
        "draft:nonogram": {"draft": ".#"},
        "stock": {"maze-easy": 2, "maze-hard": 5},
    }
    file = save_progress(play(pack, before=holding(old_records)), tmp_path / "progress.json")
    new = play(pack, before=holding(new_records))
    assert merge_progress(new, file).startswith("Merged.")
    assert new.violations() == []
    once = new.evaluate(EVERYTHING)
    new.page.reload()
    assert "already has everything" in merge_progress(new, file)
    assert new.evaluate(EVERYTHING) == once

    replayed = stored(new, f"game:{SMALL}")
    assert (replayed["moves"], replayed["best"]) == ("4", 2)
    assert stored(new, "dailies:own:") == {
        f"2026-12-{day}": {"late": False} for day in (22, 23, 24)
    }
    assert stored(new, "site") == {"token": "a" * 32, "name": "Ann", "formerTokens": ["b" * 32]}
    assert stored(new, "draft:nonogram") == {"draft": "#.", "undo": [".#"]}
    assert stored(new, "stock") == {"maze-easy": 9, "maze-hard": 5}
    turn_to(new, OTHER)
    assert reaches(new, ["4", "1", "2"])
    new.key(*["Control+z"] * 4)
    assert new.moves == ["6"], "The game that the merge replaced is still in the history."


def test_a_bad_file_is_refused_and_changes_nothing(play, pack, tmp_path):
    hand = play(pack, before=holding({f"game:{SMALL}": {"moves": "4"}}))
    before = hand.evaluate(EVERYTHING)
    for content, cause in [
        ("", "isn't a file of saved progress"),
        ('{"records": {}}', "isn't a file of saved progress"),
        (pack.html, "isn't a file of saved progress"),
        (json.dumps(EMPTY)[:-3], "damaged or cut short"),
        (json.dumps({**EMPTY, "records": []}), "damaged or cut short"),
        (json.dumps({**EMPTY, "version": 2}), "later release"),
    ]:
        (tmp_path / "bad.json").write_text(content, encoding="utf-8")
        merge_progress(hand, tmp_path / "bad.json")
        assert hand.sees(cause)
        hand.page.reload()
    assert hand.evaluate(EVERYTHING) == before


def test_the_sound_part_of_a_file_is_merged_however_it_was_saved(play, pack, file_of):
    hand = play(pack)
    file = file_of({f"game:{SMALL}": {"moves": "4"}, f"game:{OTHER}": 7}, encoding="utf-16")
    assert "except for 1 damaged item" in merge_progress(hand, file)
    assert stored(hand, f"game:{SMALL}")["moves"] == "4"


def test_a_merge_into_full_storage_says_to_keep_the_file(play, pack, file_of):
    hand = play(pack)
    hand.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    assert "Keep the file" in merge_progress(hand, file_of({f"game:{SMALL}": {"moves": "4"}}))


def test_persistent_storage_is_asked_for_once_there_is_a_game(play, pack):
    count = "window.asked = 0; navigator.storage.persist = async () => ++window.asked > 0"
    hand = play(pack, SMALL, before=lambda page: page.add_init_script(count))
    assert hand.evaluate("() => window.asked") == 0
    hand.key("ArrowDown", "ArrowUp")
    assert hand.evaluate("() => window.asked") == 1


def test_a_linked_game_is_continued_until_it_is_won(play, pack):
    linked = "sliding:2x2:0,2,1,3"
    listed = "() => features_progress.gamesInProgress().map(({ path }) => path)"
    strangers = {
        "game:sliding:3x3:1,1": {"moves": "1", "place": {"page": 1}},
        "game:sliding:2x2:1,0,3,2": {"moves": "1", "place": {"page": "another"}},
    }
    hand = play(pack, linked, before=holding({**strangers, f"game:{SMALL}": {"moves": "4"}}))
    hand.key("ArrowUp")
    hand.page.reload()
    assert hand.evaluate(listed) == [linked, SMALL]
    hand.key("ArrowLeft")
    assert hand.solved
    assert hand.evaluate(listed) == [SMALL]
