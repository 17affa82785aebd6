import pytest

import puzzlewright as pw
from puzzlewright.core.budget import Budget
from puzzlewright.core.values import LEVELS
from puzzlewright.kinds.jigsaw import solve
from tests.kinds.jigsaw.reference import finished_pictures
from tests.support.kinds import random_game

PICTURE = "jigsaw:3x2:classic:7:v1:drawn"
BLANK = "jigsaw:5x4:classic:178423908:v1:blank1"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3x2:classic:7", "the style, the seed, the version and the picture"),
        ("3x2:classic:7:v3:drawn", "this release knows v1, v2"),
        ("3x2:clasic:7:v1:drawn", "Did you mean 'classic'"),
        ("3x2:classic:٣:v1:drawn", "not a whole number"),
        ("3x2:classic:7:v1:drawn:spin", "'rotate' or nothing"),
        ("3x2:classic:7:v1:blank9", "is no picture"),
        ("3x2:classic:7:v1:photo-0123abcd-499", "height of 500 to 2000"),
        ("3x1:classic:7:v1:drawn", "from 4 to 5,000 pieces"),
        ("999999x999999:classic:7:v1:drawn", "from 4 to 5,000 pieces"),
        ("11x11:classic:7:v1:blank2", "from 4 to 120 pieces"),
        ("3x2:classic:7:v1:blank2:rotate", "don't rotate"),
        ("3x2:wavy:7:v1:blank2", "can't be wavy"),
    ],
)
def test_a_bad_text_names_its_cause(text, cause):
    with pytest.raises(pw.InvalidInput, match=cause):
        pw.parse(f"jigsaw:{text}")


def test_one_jigsaw_has_one_text():
    typed = "Jigsaw:3x2:WAVY:007:V1:photo-0123ABCD-0900:Rotate"
    assert pw.parse(typed).text == "jigsaw:3x2:wavy:7:v1:photo-0123abcd-900:rotate"


@pytest.mark.parametrize(
    ("moves", "status"),
    [
        ("1E0 2E1 3S0 4E3 5E4", "solved"),
        ("0@0,0 1@1,0 2@2,0 3@0,1 4@1,1 5@2,1", "solved"),
        ("0W1 0N3 4@1,1 5E4 2N5 4S1", "solved"),
        ("1E0 2E1 3S0 4E3 5@2,1", "unsolved"),
    ],
)
def test_pieces_join_each_other_or_the_frame(moves, status):
    assert pw.check(PICTURE, moves).status == status


@pytest.mark.parametrize(
    ("text", "moves", "reason"),
    [
        (PICTURE, "6E5", "no piece 6"),
        (PICTURE, "2E0", "doesn't mate"),
        (PICTURE, "3E2", "doesn't mate"),
        (PICTURE, "1E0 0W1", "already joined"),
        (PICTURE, "1E0 4E0", "would lie on piece 1"),
        (PICTURE, "0@0,0 0@0,0", "already in the frame"),
        (PICTURE, "0@3,0", "outside the frame"),
        (PICTURE, "0@1,0", "flat sides go on the border"),
        ("jigsaw:4x2:classic:7:v1:drawn", "1@2,0", "another part of the picture"),
        (PICTURE, "1E0 lift1", "stay there"),
        (BLANK, "lift3", "joined to nothing"),
    ],
)
def test_an_illegal_move_says_why(text, moves, reason):
    verdict = pw.check(text, moves)
    assert (verdict.status, verdict.index) == ("illegal", moves.count(" "))
    assert reason in verdict.reason


def test_lifting_the_middle_of_a_group_parts_it():
    assert pw.check(BLANK, "1E0 2E1 lift1 lift0").reason == "Piece 0 is joined to nothing."
    assert pw.check(BLANK, "1E0 2E1 lift1 2E1 0W1").status == "unsolved"


def test_a_group_never_outgrows_the_frame():
    puzzle = pw.parse(BLANK)
    for seed in range(12):
        state = puzzle.kind.replay(puzzle.board, random_game(puzzle, 14, seed))
        for name in {spot.group for spot in state}:
            cells = [spot[1:] for spot in state if spot.group == name]
            columns, rows = zip(*cells, strict=True)
            assert len(set(cells)) == len(cells)
            assert max(columns) - min(columns) < 5
            assert max(rows) - min(rows) < 4


def test_five_thousand_pieces_take_one_join_fewer():
    puzzle = pw.new("jigsaw", size="100x50", seed=1)
    solution = pw.solve(puzzle)
    assert (len(solution.moves), solution.optimal) == (4999, True)
    assert pw.check(puzzle, solution.moves).status == "solved"
    assert pw.check(puzzle, solution.moves[::-1]).status == "solved"


@pytest.mark.parametrize(("size", "shapes"), [("4x3", 1), ("4x4", 1), ("6x1", 1), ("5x4", 2)])
def test_blank_counts_match_trying_every_piece_everywhere(size, shapes):
    for seed in range(8):
        puzzle = pw.parse(f"jigsaw:{size}:classic:{seed}:v1:blank{shapes}")
        counted = pw.solve(puzzle, count=True)
        assert counted.solutions == len(finished_pictures(puzzle.board))
        assert pw.check(puzzle, counted.moves).status == "solved"


def test_an_easy_blank_has_one_solution_and_a_hard_one_many():
    easy, hard = (pw.new("jigsaw", blank=True, level=level, seed=2) for level in ("easy", "hard"))
    assert len(finished_pictures(easy.board)) == 1
    assert len(finished_pictures(hard.board)) >= 5


def test_a_blank_is_solved_from_its_shapes_and_not_as_it_was_cut():
    puzzle = pw.parse(BLANK)
    state = puzzle.kind.replay(puzzle.board, pw.solve(puzzle).moves)
    assert puzzle.kind.solved(puzzle.board, state)
    assert [spot[1:] for spot in state] != [puzzle.board.home(p) for p in puzzle.board.pieces]


def follow_hints(puzzle, moves):
    while (hint := pw.hint(puzzle, moves)).move:
        moves = [*moves, hint.move]
        assert len(moves) < 200
    return moves


@pytest.mark.parametrize("level", LEVELS)
def test_hints_and_solving_get_out_of_a_dead_end(level):
    puzzle = pw.new("jigsaw", blank=True, level=level, seed=1)
    wrong = random_game(puzzle, 12)
    assert pw.hint(puzzle, wrong).move.startswith("lift")
    assert pw.check(puzzle, follow_hints(puzzle, wrong)).status == "solved"
    rest = puzzle.kind.solve(puzzle.board, puzzle.kind.replay(puzzle.board, wrong), Budget())
    assert not rest.optimal
    assert pw.check(puzzle, [*wrong, *rest.moves]).status == "solved"


def test_a_blank_too_hard_to_search_is_still_finished_but_not_counted(monkeypatch):
    monkeypatch.setattr(solve, "COUNTING_STEPS", 5000)
    crowded = "jigsaw:12x10:classic:1:v1:blank2"
    assert pw.check(crowded, pw.solve(crowded).moves).status == "solved"
    assert "limit of 5,000 steps" in pw.solve(crowded, count=True).reason


def test_the_browser_agrees_on_blank_rules_and_finishes_from_dead_ends(play):
    hand = play(BLANK)
    judge = """([text, moves, candidates]) => {
      const { kind, board } = player_registry.parse(text);
      let state = moves.reduce((state, move) => kind.play(board, state, move), kind.start(board));
      const legal = candidates.filter((move) => kind.play(board, state, move));
      while (!kind.solved(board, state) && moves.length < 200) {
        moves.push(kind.advise(board, state).move);
        state = kind.play(board, state, moves.at(-1));
      }
      return [legal, moves];
    }"""
    puzzle = pw.parse(BLANK)
    pieces = puzzle.board.pieces
    candidates = [
        *(f"lift{piece}" for piece in pieces),
        *(f"{piece}@{x},{y}" for piece in pieces for x in range(6) for y in range(5)),
        *(f"{piece}{side}{other}" for piece in pieces for side in "NESW" for other in pieces),
    ]
    for seed in range(10):
        moves = random_game(puzzle, 4 * seed, seed)
        legal, finished = hand.evaluate(judge, [BLANK, moves, candidates])
        state = puzzle.kind.replay(puzzle.board, moves)
        assert set(legal) == set(puzzle.kind.moves(puzzle.board, state))
        assert pw.check(puzzle, finished).status == "solved"
