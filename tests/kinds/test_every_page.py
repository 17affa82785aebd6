"""What every registered kind gets for free in a browser."""

import gzip

import pytest

import puzzlewright as pw
from tests.support import browsers
from tests.support.hands import Driven
from tests.support.kinds import KINDS, gestures, made, play_by_hints, random_game

pytestmark = pytest.mark.parametrize("name", KINDS)

REPLAY = """([text, moves, candidates]) => {
  const { kind, board } = player_registry.parse(text);
  let state = kind.start(board);
  return moves.map((move) => {
    state = kind.play(board, state, move);
    const legal = candidates.filter((other) => kind.play(board, state, other) !== null);
    return [kind.solved(board, state), legal];
  });
}"""

FOLLOW_HINTS = """([text, moves]) => {
  const { kind, board } = player_registry.parse(text);
  let state = moves.reduce((state, move) => kind.play(board, state, move), kind.start(board));
  while (!kind.solved(board, state) && moves.length < 20000) {
    const { move, reason } = kind.advise(board, state);
    if (!move || !reason) break;
    state = kind.play(board, state, move);
    moves.push(move);
  }
  return moves;
}"""


def is_legal(puzzle, state, move):
    try:
        puzzle.kind.play(puzzle.board, state, move)
    except pw.IllegalMove:
        return False
    return True


def test_python_and_the_browser_agree_on_the_rules(name, play):
    hand = play(made(name))
    for seed, level in enumerate(["easy", "medium", "hard"]):
        puzzle = made(name, level)
        games = [random_game(puzzle, 40, seed), list(pw.solve(puzzle).moves)]
        candidates = sorted({*games[0], *games[1][:30], "", "junk", "0", "A+9", "lift@99,0"})
        for moves in games:
            state, expected = puzzle.kind.start(puzzle.board), []
            for move in moves:
                state = puzzle.kind.play(puzzle.board, state, move)
                legal = [other for other in candidates if is_legal(puzzle, state, other)]
                expected.append([puzzle.kind.solved(puzzle.board, state), legal])
            assert hand.evaluate(REPLAY, [puzzle.text, moves, candidates]) == expected


def test_the_pages_hints_finish_every_level_after_random_play(name, play):
    hand = play(made(name))
    for level in ("easy", "medium", "hard", "expert"):
        puzzle = made(name, level)
        moves = hand.evaluate(FOLLOW_HINTS, [puzzle.text, random_game(puzzle, 6)])
        assert pw.check(puzzle, moves).status == "solved", puzzle


@pytest.mark.parametrize("way", ["mouse", "finger", "keyboard"])
def test_a_game_is_played_to_the_end(name, way, play):
    how = gestures(name)
    puzzle = pw.parse(how.SAMPLE)
    hand = play(puzzle, touch=way == "finger")
    assert hand.hook("puzzle") == puzzle.text
    by_key = way == "keyboard"
    play_by_hints(hand, puzzle, how.type_in if by_key else how.point, by_key=by_key)
    assert hand.sees("Solved!")


@pytest.mark.full
@pytest.mark.parametrize("browser", [browsers.firefox, browsers.webkit])
def test_a_game_is_played_to_the_end_in_other_browsers(name, browser, tmp_path):
    puzzle = pw.parse(gestures(name).SAMPLE)
    with browser() as driver:
        driver.get(pw.page(puzzle).save(tmp_path / "page.html").as_uri())
        play_by_hints(Driven(driver), puzzle, gestures(name).point)


def test_it_fits_a_small_phone_and_is_accessible(name, play):
    hand = play(made(name, "expert"), touch=True, viewport={"width": 320, "height": 568})
    board = hand.box("[data-board]")
    assert 0 <= board.x < board.x + board.width <= 320
    assert hand.evaluate("() => document.documentElement.scrollWidth") == 320
    hand.hint()
    assert hand.violations() == []


def test_one_puzzle_is_a_small_page_of_one_kind(name):
    html = pw.page(made(name, "expert")).html
    assert len(gzip.compress(html.encode())) <= 25_000
    assert [other for other in KINDS if f'<script data-part="{other}"' in html] == [name]
