import contextlib
import itertools

import pytest

import puzzlewright as pw
from puzzlewright.kinds.maze.rules import trail
from tests.kinds.maze.gestures import ARROWS, SAMPLE
from tests.publish.box.visitors import Visitor
from tests.support.in_page import ACCEPTS, FOLLOW_HINTS, damaged
from tests.support.kinds import play_by_hints, random_game
from tests.support.tools import in_full

SIZE = (4, 3)

OTHERS = [
    {"grid": "hex"},
    {"grid": "round"},
    {"grid": "tri", "shape": "circle", "size": "21x12", "ends": "centre"},
]

UNREACHED = """() => {
  const { board } = player_registry.parse(document.querySelector("[data-puzzle]").dataset.puzzle);
  return [...board.openings.keys()].flatMap((from) => {
    const visited = [from];
    for (const key of ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"]) {
      for (const _ of [1, 2]) visited.push(maze_steer.keyed(board, visited, { key })?.cell, from);
    }
    return maze_rules.exits(board, from).filter(({ cell }) => !visited.includes(cell));
  });
}"""

FLOOR_AT = """([x, y]) => document.querySelector(".floor").isPointInFill(new DOMPoint(x, y))"""


def test_an_arrow_key_is_one_step_and_a_wall_is_none(play):
    hand = play(SAMPLE)
    hand.key("ArrowUp", "ArrowRight", "ArrowDown")
    assert hand.moves == ["E"]


@pytest.mark.parametrize("touch", [False, True])
def test_a_path_is_drawn_from_the_marble(play, touch):
    hand = play(SAMPLE, touch=touch)
    hand.drag(*(hand.cell(SIZE, x, y) for x, y in [(0, 0), (3, 0), (3, 2)]))
    assert (hand.moves, hand.solved) == (list("EEESS"), True)


def test_a_flick_stops_at_a_wall(play):
    hand = play(SAMPLE, touch=True)
    hand.drag(hand.cell(SIZE, 0, 0), hand.cell(SIZE, 0, 2))
    assert hand.moves == ["S"]


def test_a_cancelled_touch_keeps_the_steps_made(play):
    hand = play(SAMPLE, touch=True)
    hand.touch("touchStart", hand.cell(SIZE, 0, 0))
    hand.touch("touchMove", hand.cell(SIZE, 1, 0))
    hand.sees("1 move")
    hand.touch("touchCancel")
    hand.drag(hand.cell(SIZE, 1, 0), hand.cell(SIZE, 2, 0))
    assert hand.moves == ["E", "E"]


def test_a_swipe_rolls_to_the_next_fork(play):
    hand = play(SAMPLE, touch=True)
    hand.drag(hand.cell(SIZE, 1, 2), hand.cell(SIZE, 3, 2))
    assert hand.moves == ["E", "E"]


def test_a_tap_follows_a_corridor_or_a_line_but_solves_no_fork(play):
    hand = play(SAMPLE)
    for x, y, moves in [(3, 2, ""), (3, 0, "EEE"), (2, 0, "EEEW"), (3, 1, "EEEWES")]:
        hand.click(hand.cell(SIZE, x, y))
        assert hand.moves == list(moves)


@pytest.mark.full
def test_triangles_are_walked_by_keys_and_by_taps(play):
    puzzle = pw.new("maze", size="7x4", grid="tri", seed=1)

    def tap(hand, puzzle, move):
        x, y = puzzle.board.cell(puzzle.kind.replay(puzzle.board, [*hand.moves, move]))
        hand.click(hand.cell((8, 4), x + 0.5, y))

    play_by_hints(play(puzzle), puzzle, tap)
    hand = play(puzzle)
    hand.key(*(ARROWS[move] for move in pw.solve(puzzle).moves))
    assert hand.solved


def test_check_knows_a_wrong_turn(play):
    hand = play(SAMPLE)
    hand.key("ArrowDown")
    hand.press("Check")
    assert hand.sees("has to be taken back")


def test_a_note_stops_a_roll_and_is_shown_as_text(play):
    hand = play(pw.page(SAMPLE, note=["1,0=<b>Warm</b> = close"]))
    assert "Warm" not in hand.text
    hand.drag(hand.cell(SIZE, 1, 2), hand.cell(SIZE, 3, 2))
    assert hand.moves == ["E"]
    assert hand.sees("<b>Warm</b> = close")
    assert hand.violations() == []


def test_a_long_note_can_be_closed_and_read_again_and_goes_with_the_next_step(play):
    hand = play(pw.page(SAMPLE, note=["1,0=" + "Warmer. " * 24]), touch=True)
    hand.drag(*(hand.cell(SIZE, x, 0) for x in range(4)))
    assert hand.moves == ["E"]
    assert hand.box(".note").y > hand.cell(SIZE, 1, 1)[1]
    for dismiss in (lambda: hand.press("Close"), lambda: hand.key("Escape")):
        assert hand.sees("Warmer")
        dismiss()
        hand.until("() => !document.body.innerText.includes('Warmer')")
        hand.click(hand.cell(SIZE, 1, 0))
    assert hand.sees("Warmer")
    hand.key("ArrowRight")
    assert "Warmer" not in hand.text


def spots(hand, puzzle, cells):
    box, grid = hand.box("[data-board]"), puzzle.board.layout
    scale = box.width / grid.extent[0]
    return [(box.x + x * scale, box.y + y * scale) for x, y in map(grid.centre, cells)]


@pytest.mark.parametrize("options", [OTHERS[0], *in_full(*OTHERS[1:])])
def test_every_grid_is_drawn_through_and_tapped_through_on_a_phone(options, play):
    puzzle = pw.new("maze", level="easy", seed=1, **options)
    moves = list(pw.solve(puzzle).moves)
    hand = play(pw.page(puzzle, fog=True), touch=True)
    cells = spots(hand, puzzle, trail(puzzle.board, moves))
    for spot in cells[1:6]:
        hand.click(spot)
    hand.until("() => document.querySelector('[data-puzzle]').dataset.moves.split(' ')[4]")
    hand.drag(*cells[5:])
    assert (hand.moves, hand.solved) == (moves, True)


@pytest.mark.parametrize("text", ["maze:3x3:hex:376774110", f"maze:8x8:round:{'3' * 42}0"])
def test_arrows_alone_reach_every_exit_of_a_maze_with_no_walls(text, play):
    """The walker tries each arrow twice, and comes back."""
    hand = play(text)
    assert hand.evaluate(UNREACHED) == []


def test_slanting_keys_and_swipes_among_hexagons(play):
    hand = play("maze:3x3:hex:376774110", touch=True)
    hand.key("c", "e", "z", "q")
    assert hand.moves == ["SE", "NE", "SW", "NW"]
    x, y = hand.box("[data-board]").centre
    hand.drag((x, y), (x + 30, y + 52))
    assert hand.moves[4:] == ["SE"]


def test_a_roll_stops_at_a_goal_in_a_corridor(play):
    hand = play("maze:4x1:square:2aa8:0:2", touch=True)
    hand.drag(hand.cell((4, 1), 2, 0), hand.cell((4, 1), 3, 0))
    assert (hand.moves, hand.solved) == (["E", "E"], True)


def test_a_word_is_first_shown_whole_on_a_phone(play):
    puzzle = pw.new("maze", word="Emma", level="easy", seed=1)
    hand = play(puzzle, touch=True)
    assert hand.box("[data-board]").width < 360
    hand.key(ARROWS[pw.solve(puzzle).moves[0]])
    assert hand.box("[data-board]").width > 1000


def test_python_and_the_page_agree_on_other_grids(play):
    hand = play(SAMPLE)
    for options in [*OTHERS, {"grid": "round", "size": 25, "loops": 9}]:
        puzzle = pw.new("maze", seed=1, **options)
        moves = hand.evaluate(FOLLOW_HINTS, [puzzle.text, random_game(puzzle, 30)])
        assert pw.check(puzzle, moves).status == "solved"
    small = ["maze:3x3:hex:376774110", "maze:4x4:round:0000310:6:0", "maze:2x2:square:x429:2:1,3"]
    texts, spellings = sorted({*itertools.chain(*map(damaged, small))}), {}
    for text in texts:
        with contextlib.suppress(pw.InvalidInput):
            spellings[text] = pw.parse(text).text
    accepted = set(hand.evaluate(ACCEPTS, texts))
    assert {text for text in spellings if spellings[text] == text} <= accepted <= set(spellings)


def test_fog_lifts_near_the_walker(play):
    hand = play(pw.page(SAMPLE, fog=True))
    assert hand.evaluate(FLOOR_AT, [3.5, 0.5])
    assert not hand.evaluate(FLOOR_AT, [3.5, 1.5])
    hand.key("ArrowRight")
    assert hand.evaluate(FLOOR_AT, [3.5, 1.5])


@pytest.mark.full
def test_the_window_follows_the_walker_through_a_large_maze(play):
    hand = play("maze:200x1:square:2" + "a" * 198 + "8", touch=True)
    window = hand.box(".window")
    for _ in range(2):
        hand.click((window.x + window.width - 5, window.centre[1]))
        assert hand.box(".marble").centre[0] == pytest.approx(window.centre[0], abs=1)
    hand.key(*["ArrowRight"] * 80)
    assert hand.evaluate(FLOOR_AT, [len(hand.moves) + 20, 0.5])
    assert hand.evaluate("() => document.documentElement.scrollWidth") == 360
    hand.press("Whole maze")
    assert hand.box("[data-board]").width < 360


def test_the_page_refuses_a_link_to_no_maze(play):
    bad = [f"maze:2x2:{rest}" for rest in ("square:2c09", "square:0280", "tri:2c29", "hex:2c29")]
    good = ["maze:2x2:tri:6838"]
    assert play(SAMPLE).evaluate(ACCEPTS, bad + good) == good


def test_a_box_opens_through_hexagons_with_ends_of_their_own(play):
    stage = {"puzzle": "maze", "grid": "hex", "size": 5, "ends": "centre", "seed": 1}
    box = pw.box({"reward": "Cake", "stage": [stage]})
    Visitor(play(box, java_script_enabled=False), box.walkthrough).open_box()
