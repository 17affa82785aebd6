"""Nothing is lost: to another tab, a reload, a Restart, or storage that is full or damaged."""

import pytest

import puzzlewright as pw
from tests.kinds.maze import gestures as maze
from tests.kinds.tiles import gestures as tiles
from tests.support.saves import another_tab, holding, reaches, stored, turn_to

SMALL = "sliding:3x3:1,2,3,4,5,6,0,7,8"
KEY = f"game:{SMALL}"
FILL = """() => {
  for (let size = 1 << 23; size; size >>= 1) {
    try {
      localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
    } catch {}
  }
}"""
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def small():
    return pw.page(SMALL)


@pytest.mark.parametrize("asleep", [False, True])
def test_an_older_tab_keeps_a_win_and_its_best(play, small, asleep):
    newer = play(small)
    older = another_tab(newer, asleep=asleep)
    newer.key("ArrowLeft", "ArrowLeft")
    older.until("(key) => localStorage[key]?.includes('7 8')", f"puzzlewright:1:{KEY}")
    if not asleep:
        assert older.sees("Solved!")
    older.key("ArrowDown")
    assert (older.moves, older.solved) == (["7", "8"], True)
    older.press("Restart")
    older.key("ArrowDown", "ArrowUp", "ArrowLeft", "ArrowLeft")
    assert reaches(newer, ["4", "4", "7", "8"])
    assert (stored(newer, KEY)["best"], stored(newer, KEY)["first"]["moves"]) == (2, "7 8")


def test_history_outlasts_help_and_a_reload(play, small):
    hand = play(small)
    hand.click(hand.box('[data-piece="1"]').centre)
    hand.key("ArrowLeft")
    hand.press("Restart")
    hand.press("How to play")
    hand.sees("Help on the way")
    hand.press("Back")
    hand.box("[data-board]")
    for action, moves in [("Undo", "4 1 2"), ("Undo", "4 1"), ("Undo", ""), ("Redo", "4 1")]:
        hand.press(action)
        hand.page.reload()
        assert hand.moves == moves.split()
    hand.press("Redo")
    hand.press("Redo")
    assert hand.moves == []


def test_new_is_undone_and_redone_after_a_reload(play, small):
    hand = play(small)
    hand.key("ArrowDown")
    hand.press("New")
    reaches(hand, [])
    fresh = hand.hook("puzzle")
    for action, text, moves in [
        ("Undo", SMALL, ["4"]),
        ("Redo", fresh, []),
        ("Undo", SMALL, ["4"]),
    ]:
        hand.page.reload()
        hand.press(action)
        reaches(hand, moves)
        assert hand.hook("puzzle") == text


def test_the_clock_is_saved_when_the_tab_is_hidden(play, small):
    hand = play(small, before=lambda page: page.clock.install())
    hand.key("ArrowDown")
    hand.page.clock.run_for(65_000)
    hand.evaluate(HIDE)
    assert stored(hand, KEY)["seconds"] >= 65


def test_a_win_keeps_its_own_time_through_a_restart(play, small):
    hand = play(small, before=holding({KEY: {"moves": "7 8", "seconds": 65, "best": 2}}))
    hand.press("Restart")
    assert hand.page.get_by_role("timer").inner_text() == "0:00"
    hand.page.reload()
    hand.press("Undo")
    assert "1:05" in hand.page.locator(".result").inner_text()


def test_a_walk_of_one_drag_is_undone_at_once(play):
    hand, puzzle = play(maze.SAMPLE), pw.parse(maze.SAMPLE)
    hand.drag(*(hand.cell(puzzle.size, x, 0) for x in range(3)))
    assert hand.moves == ["E", "E"]
    hand.press("Undo")
    assert hand.moves == []


def test_a_tiles_turn_is_undone_at_once(play):
    hand, puzzle = play(tiles.SAMPLE), pw.parse(tiles.SAMPLE)
    tiles.point(hand, puzzle, "0r0@0,0")
    while len(hand.moves) == 1:
        hand.click(hand.cell(puzzle.size, 0, 0))
    assert hand.moves == ["0r0@0,0", "lift@0,0", "0r1@0,0"]
    hand.press("Undo")
    assert hand.moves == ["0r0@0,0"]


def test_a_version_one_save_gains_a_history_and_keeps_its_fields(play, small):
    old = {"moves": "4 5", "seconds": 65, "hints": 1, "best": 6, "unknown": "kept"}
    hand = play(small, before=holding({KEY: old}))
    hand.press("Undo")
    assert hand.moves == ["4"]
    saved = stored(hand, KEY)
    assert [saved[name] for name in ("version", "undo", "best", "hints", "unknown")] == [
        2,
        [0],
        6,
        1,
        "kept",
    ]


@pytest.mark.parametrize(
    "damage",
    [
        {"undo": "x", "redo": 7, "played": {}, "first": 1, "place": 2},
        {"undo": [0, None, [], {"keep": -1}, {"keep": 1.5, "moves": 3}], "redo": [{"game": 1}]},
        {"undo": [0, {"keep": 99, "moves": "9 9", "patch": 1, "attempt": 2}], "memo": [1]},
        {"undo": [], "version": 99},
    ],
)
def test_a_damaged_history_keeps_the_moves(play, small, damage):
    hand = play(small, before=holding({KEY: {"version": 2, "moves": "4 5", **damage}}))
    assert hand.moves == ["4", "5"]
    hand.key("Control+y", *["Control+z"] * 6)
    assert hand.moves == []
    hand.key("ArrowLeft", "ArrowLeft")
    assert stored(hand, KEY)["first"]["moves"] == "7 8"


def test_full_storage_gives_up_the_history_first_and_then_says_so(play, small):
    refuse = """(pattern) => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, value) {
        if (value.match(pattern)) throw new DOMException("full", "QuotaExceededError");
        setItem.call(this, key, value);
      };
    }"""
    hand = play(small)
    hand.evaluate(refuse, "undo")
    hand.key("ArrowDown")
    assert stored(hand, KEY)["moves"] == "4"
    assert "isn't saving" not in hand.text
    hand.evaluate(refuse, ".")
    hand.key("ArrowLeft")
    assert hand.sees("isn't saving")
    turn_to(hand, "/about")
    hand.sees("Made with")
    turn_to(hand, SMALL)
    assert reaches(hand, ["4", "5"])


@pytest.mark.full
def test_won_games_make_room_in_storage_that_is_really_full(play, small):
    won = {"version": 2, "moves": "1", "solved": True, "best": 1, "undo": [0] * 1000}
    hand = play(small, before=holding({"game:won": won}))
    hand.evaluate(FILL)
    hand.key("ArrowDown")
    assert stored(hand, KEY)["undo"] == [0]
    assert stored(hand, "game:won") == {"version": 2, "moves": "1", "solved": True, "best": 1}


def test_a_loose_tile_keeps_the_turn_that_another_tab_gave_it(play):
    newer = play(tiles.SAMPLE)
    older = another_tab(newer)
    for _ in range(2):
        newer.click(newer.box('[data-piece="0"]').centre)
    older.page.locator('[data-piece="0"][data-turn="1"]').wait_for()
    for _ in range(2):
        older.click(older.box('[data-piece="1"]').centre)
    assert stored(older, f"game:{tiles.SAMPLE}")["memo"] == [1, 1, 0, 0]


def test_wiping_storage_leaves_the_game_in_hand(play, small):
    hand = play(small)
    hand.key("ArrowDown")
    hand.evaluate("() => localStorage.clear()")
    hand.key("ArrowLeft")
    assert stored(hand, KEY)["moves"] == "4 5"
