"""What a page says of boards that are too large for its table."""

import pytest

import puzzlewright as pw
from puzzlewright.kinds import get_kind
from puzzlewright.library.levels import shipped_levels
from puzzlewright.library.stock import stock_of
from tests.kinds.sliding.gestures import SAMPLE, point
from tests.support.kinds import play_by_hints, press_new, random_game

KIND = get_kind("sliding")
FAR = "sliding:4x4:11,8,6,5,12,14,9,3,15,2,1,7,13,0,4,10"
FOLLOW = """([text, moves, solution]) => {
  const { kind, board } = player_registry.parse(text);
  let state = moves.reduce((state, move) => kind.play(board, state, move), kind.start(board));
  while (!kind.solved(board, state) && moves.length < 1000) {
    moves.push(kind.advise(board, state, { solution }).move);
    state = kind.play(board, state, moves.at(-1));
  }
  return moves;
}"""


def test_hints_solve_every_shipped_board_at_par(play):
    hand = play(SAMPLE)
    for puzzle, _, par, solution in (*shipped_levels(KIND), *stock_of(KIND)):
        if par and puzzle.size.area > 9:
            moves = hand.evaluate(FOLLOW, [puzzle.text, [], solution])
            assert (pw.check(puzzle, moves).status, len(moves)) == ("solved", par), puzzle


@pytest.mark.full
def test_hints_on_a_linked_board_take_the_shortest_way(play):
    puzzle = pw.new("sliding", size=4, level="medium", seed=2)
    hand = play(SAMPLE, puzzle.text)
    play_by_hints(hand, puzzle, point)
    assert len(hand.moves) == pw.rate(puzzle).par
    assert hand.sees("★★★")


def test_a_hint_off_the_packed_way_says_so_and_leads_back(play):
    puzzle, hand = pw.parse(FAR), play(FAR)
    best = hand.hint()
    assert hand.sees("the shortest way takes 56 moves")
    wrong = next(move for move in sorted(pw.start(puzzle).moves) if move != best)
    point(hand, puzzle, wrong)
    assert hand.hint() == wrong
    assert hand.sees("may not be on a shortest way")
    hand.press("Check")
    assert hand.sees("whether par is still in reach")


@pytest.mark.full
def test_hints_finish_from_far_off_the_packed_way(play):
    puzzle = pw.parse(FAR)
    solution = KIND.pack_solution(puzzle.board, pw.solve(puzzle).moves)
    moves = play(SAMPLE).evaluate(FOLLOW, [FAR, random_game(puzzle, 120), solution])
    assert pw.check(puzzle, moves).status == "solved"


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("sliding:4x4:1,2,3,4,0,5,6,7,10,11,12,8,9,13,14,15", "at best 4 moves over par"),
        (FAR, "at best 4 moves over par"),
    ],
)
def test_check_counts_wasted_moves(play, text, verdict):
    hand = play(text)
    hand.press("Check")
    assert hand.sees("Right so far.")
    for _ in range(4):
        point(hand, None, pw.start(text).moves[0])
    hand.press("Check")
    assert hand.sees(verdict)


def test_a_hint_straight_after_new_leaves_the_par_to_be_found(play):
    hand = play(SAMPLE)
    press_new(hand)
    hand.hint(by_key=True)
    assert hand.sees(f"par {pw.rate(hand.hook('puzzle')).par}")
