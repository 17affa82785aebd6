"""What the tests of every kind share."""

import functools
import importlib

import puzzlewright as pw
from puzzlewright.core.rng import Rng
from puzzlewright.kinds import BUILT_IN

KINDS = list(BUILT_IN)


def gestures(name):
    """A kind's `gestures.py`: a small `SAMPLE`, and how to `point` and `type_in` a move."""
    return importlib.import_module(f"tests.kinds.{name}.gestures")


@functools.cache
def made(name, level="easy", seed=1):
    return pw.new(name, level=level, seed=seed)


def random_game(puzzle, length, seed=0):
    """Legal moves at random, stopping at a win or where there is none."""
    kind, board, rng = puzzle.kind, puzzle.board, Rng(seed)
    state, moves = kind.start(board), []
    while len(moves) < length and not kind.solved(board, state):
        if not (legal := list(kind.moves(board, state))):
            break
        moves.append(rng.choice(legal))
        state = kind.play(board, state, moves[-1])
    return moves


def play_by_hints(hand, puzzle, gesture, *, by_key=False):
    """Make each move that the page hints at, and see that Python agrees with the win."""
    for _ in range(300):
        if hand.solved:
            break
        move, before = hand.hint(by_key=by_key), hand.moves
        gesture(hand, puzzle, move)
        hand.until(
            "(before) => document.querySelector('[data-puzzle]').dataset.moves !== before",
            " ".join(before),
        )
        assert hand.hook("hint") is None
    assert hand.solved
    assert pw.check(puzzle, hand.moves).status == "solved"


def press_new(hand, label="New"):
    """Returns the text of the puzzle that it opens."""
    shown = "() => document.querySelector('[data-puzzle]')?.dataset.puzzle"
    before = hand.until(shown)
    hand.press(label)
    hand.until(f"(before) => ({shown})() !== before", before)
    return hand.hook("puzzle")
