"""What every registered kind gets for free in a browser."""

import contextlib
import gzip

import pytest

import puzzlewright as pw
from puzzlewright.protocol import Budget
from tests.support import browsers
from tests.support.hands import Driven
from tests.support.in_page import ACCEPTS, ADVISE, FOLLOW_HINTS, damaged
from tests.support.kinds import KINDS, gestures, made, play_by_hints, random_game
from tests.support.tools import in_full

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


def test_python_and_the_browser_agree_on_bad_texts(name, play):
    """Python also reads loose spellings. A page may refuse those, since links have the true one."""
    texts, spellings = sorted({*damaged(made(name).text), *damaged(gestures(name).SAMPLE)}), {}
    for text in texts:
        with contextlib.suppress(pw.InvalidInput):
            spellings[text] = pw.parse(text).text
    accepted = set(play(made(name)).evaluate(ACCEPTS, texts))
    assert len(spellings) < len(texts) - 50
    assert {text for text in spellings if spellings[text] == text} - accepted == set()
    assert accepted - set(spellings) == set()


@pytest.mark.parametrize("level", ["easy", *in_full("medium")])
def test_python_and_the_browser_agree_on_pars_and_hints(name, level, play):
    puzzle = made(name, level)
    solution = list(pw.solve(puzzle).moves)
    games = [solution[:length] for length in range(min(len(solution), 20))]
    games += [random_game(puzzle, length, length) for length in range(1, 8)]
    games = [moves for moves in games if pw.check(puzzle, moves).status == "unsolved"]
    advised = play(puzzle).evaluate(ADVISE, [puzzle.text, games])
    par = pw.rate(puzzle).par
    assert advised[0].get("left") == par

    def fewest_after(moves):
        state = puzzle.kind.replay(puzzle.board, moves)
        return len(puzzle.kind.solve(puzzle.board, state, Budget()).moves)

    alike = 0
    for moves, advice in zip(games, advised, strict=True):
        if par:
            assert (
                advice["left"] == fewest_after(moves) == fewest_after([*moves, advice["move"]]) + 1
            )
        # Where moves are equally good, the two may differ. For one move, they give one reason.
        if (hint := pw.hint(puzzle, moves)).move == advice["move"]:
            assert advice["reason"].partition(": ")[2] == hint.reason.partition(": ")[2] != ""
            alike += 1
    assert alike


@pytest.mark.full
def test_the_pages_hints_finish_every_level_after_random_play(name, play):
    hand = play(made(name))
    for level in ("easy", "medium", "hard", "expert"):
        puzzle = made(name, level)
        moves = hand.evaluate(FOLLOW_HINTS, [puzzle.text, random_game(puzzle, 6)])
        assert pw.check(puzzle, moves).status == "solved", puzzle


@pytest.mark.parametrize("way", ["mouse", *in_full("finger", "keyboard")])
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


@pytest.mark.full
def test_it_fits_a_small_phone_and_is_accessible(name, play):
    hand = play(made(name, "expert"), touch=True, viewport={"width": 320, "height": 568})
    board = hand.box("[data-board]")
    assert 0 <= board.x < board.x + board.width <= 320
    assert hand.evaluate("() => document.documentElement.scrollWidth") == 320
    hand.hint()
    assert hand.violations() == []


def test_one_puzzle_is_a_small_page_of_one_kind(name):
    html = pw.page(made(name, "expert")).html
    assert len(gzip.compress(html.encode())) <= 35_000
    assert [other for other in KINDS if f'<script data-part="{other}"' in html] == [name]
