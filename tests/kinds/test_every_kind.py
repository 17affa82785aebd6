"""What every registered kind gets for free."""

import pickle
from xml.etree import ElementTree

import pytest

import puzzlewright as pw
from puzzlewright.core.values import LEVELS, Credits
from puzzlewright.core.words import speaking
from puzzlewright.kinds import get_kind
from puzzlewright.library.converting import convert
from puzzlewright.library.levels import shipped_levels
from puzzlewright.media.sketch import plain
from tests.support.kinds import KINDS, made, random_game

pytestmark = pytest.mark.parametrize("name", KINDS)


@pytest.mark.parametrize("level", LEVELS)
def test_a_new_puzzle_has_its_level_and_a_solution_that_checks(name, level):
    puzzle = made(name, level)
    assert pw.rate(puzzle).level == level
    assert pw.check(puzzle).status == "unsolved"
    assert pw.check(puzzle, pw.solve(puzzle).moves).status == "solved"


def test_the_seed_fixes_the_puzzle(name):
    assert pw.new(name, level="easy", seed=1) == made(name)
    assert len({made(name, seed=seed) for seed in range(4)}) > 1


def test_text_and_pickle_round_trip(name):
    puzzle = made(name, "medium")
    assert pw.parse(puzzle.text).board == puzzle.board
    assert hash(pw.parse(puzzle.text).board) == hash(puzzle.board)
    assert pickle.loads(pickle.dumps(puzzle)).board == puzzle.board
    assert not set(puzzle.text) & set(" #%\"'")


def test_every_format_reads_back(name, tmp_path):
    puzzle = pw.Puzzle(get_kind(name), made(name).board, Credits("Zoë | co", "A. N. Other", "CC0"))
    for format_name in ("text", *puzzle.kind.formats):
        (tmp_path / "file").write_bytes(convert([puzzle], format_name))
        [read] = pw.load(tmp_path / "file", name)
        assert (read, read.credits) == (puzzle, puzzle.credits), format_name


def test_random_play_is_legal_and_described(name):
    puzzle = made(name)
    kind, board = puzzle.kind, puzzle.board
    state = kind.start(board)
    assert kind.progress(board, state) == 0
    for move in random_game(puzzle, 60):
        assert kind.describe(board, state, move)
        for x, y in kind.touch(board, state, move).cells:
            assert 0 <= x < puzzle.size.width
            assert 0 <= y < puzzle.size.height
        state = kind.play(board, state, move)
        assert 0 <= kind.progress(board, state) <= 1
        assert isinstance(hash(state), int)


@pytest.mark.parametrize("move", ["", "?", "@", "0", "A+0", "fill@99999,0", "9" * 5000, "٣@٣,٣"])
def test_nonsense_is_an_illegal_move(name, move):
    verdict = pw.check(made(name), [move])
    assert (verdict.status, verdict.index) == ("illegal", 0)
    assert verdict.reason


def test_a_size_is_refused_wholly_in_the_readers_language(name):
    _, _, fields = made(name).text.split(":", 2)
    with speaking("de"), pytest.raises(pw.InvalidInput) as refusal:
        pw.parse(f"{name}:9999x9999:{fields}")
    assert not str(refusal.value).startswith("A ")


@pytest.mark.parametrize("seed", range(3))
def test_hints_reach_the_goal_after_random_play(name, seed):
    puzzle = made(name, seed=seed)
    moves = random_game(puzzle, 8, seed)
    while (hint := pw.hint(puzzle, moves)).move is not None:
        assert hint.reason
        assert len(moves) < 1000
        moves.append(hint.move)
    assert pw.check(puzzle, moves).status == "solved"
    assert puzzle.kind.progress(puzzle.board, puzzle.kind.replay(puzzle.board, moves)) == 1


def test_counting_stops_at_the_limit(name):
    counted = pw.solve(made(name), limit=1)
    assert counted.solutions == 1
    assert pw.check(made(name), counted.moves).status == "solved"


def test_twins_are_other_puzzles_with_solutions_as_long(name):
    puzzle = made(name)
    twins = {
        pw.parse(pw.Puzzle(puzzle.kind, board).text) for board in puzzle.kind.twins(puzzle.board)
    }
    # A jigsaw's cut comes from a seed, and no other seed gives its mirror image.
    assert bool(twins - {puzzle}) == (name != "jigsaw")
    fewest = len(pw.solve(puzzle).moves)
    for twin in twins:
        assert len(pw.solve(twin).moves) == fewest


def test_it_is_drawn(name):
    puzzle = made(name)
    kind, board, moves = puzzle.kind, puzzle.board, pw.solve(puzzle).moves
    assert len(ElementTree.fromstring(puzzle._repr_svg_())) > 1
    assert puzzle.scene(moves) != puzzle.scene()
    assert convert([puzzle], "png", answered=True).startswith(b"\x89PNG")
    assert plain(kind.sketch(board, kind.start(board))) != plain(kind.sketch_answer(board, moves))
    pieces = kind.draw_pieces(board)
    assert pieces is None or pieces.shapes


def test_shipped_levels_are_as_labelled(name):
    levels = shipped_levels(get_kind(name))
    assert len({level.puzzle for level in levels}) == len(levels) >= 20
    assert {level.level for level in levels} == set(LEVELS)
    for puzzle, level, par, _ in levels:
        rating = pw.rate(puzzle)
        assert (rating.level, rating.par) == (level, par), puzzle
