import datetime

import pytest

import puzzlewright as pw
from puzzlewright.core.allowance import Allowance, forcing
from puzzlewright.core.budget import Budget
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import LEVELS
from puzzlewright.kinds.tiles import generate
from puzzlewright.kinds.tiles.solve import search
from puzzlewright.protocol import Hint
from tests.kinds.tiles import reference
from tests.support.kinds import random_game
from tests.support.tools import in_full


def brute_count(text):
    puzzle = pw.parse(text)
    return len(reference.pictures(puzzle.size.width, puzzle.board.tiles))


def random_text(width, height, letters, rng):
    tiles = ("".join(rng.choice(letters) for _ in range(4)) for _ in range(width * height))
    return f"tiles:{width}x{height}:{','.join(tiles)}"


@pytest.mark.parametrize(
    ("width", "height", "letters"),
    [(2, 2, "Aa"), (2, 2, "AaBb"), (3, 2, "AAa"), (2, 3, "AaBbC"), (3, 3, "AaBbCc")],
)
def test_counts_agree_with_brute_force(width, height, letters):
    rng = Rng(width, height, letters)
    for _ in range(15):
        text = random_text(width, height, letters, rng)
        counted = pw.solve(text, count=True)
        assert counted.solutions == brute_count(text), text
        if counted.solutions:
            assert pw.check(text, counted.moves).status == "solved"
        else:
            assert counted.status == "unsolvable"


def test_equal_and_symmetric_tiles_give_no_picture_twice():
    assert pw.solve("tiles:2x2:AAAA,aaaa,AAAA,aaaa", count=True).solutions == 2
    # Each row picks its left and right, and each column its top and bottom.
    assert pw.solve(f"tiles:6x6:{','.join(['AAaa'] * 36)}", count=True).solutions == 2**12


def test_machine_code_takes_over_in_mid_search_and_finds_the_same(monkeypatch):
    texts = [reference.planted(3, 3, letters, 1) for letters in (2, 3, 4)]

    def findings():
        return [(pw.solve(text, count=True), pw.rate(text)) for text in texts]

    with forcing("plain"):
        plain = findings()
    monkeypatch.setattr(search, "_PLAIN_TRIES", Allowance(20))
    assert findings() == plain


@pytest.mark.parametrize("letters", [1, 2, 3, 4, 8, 26])
def test_large_boards_are_solved_with_few_pictures_or_many(letters):
    text = reference.planted(6, 6, letters, 2)
    solution = pw.solve(text)
    assert (len(solution.moves), solution.optimal) == (36, True)
    assert pw.check(text, solution.moves).status == "solved"


def test_no_solution_has_its_reason_and_a_time_limit_is_another_answer():
    assert "16 edges have no other half" in pw.solve("tiles:2x2:ABCD,ABCD,ABCD,ABCD").reason
    assert "However" in pw.solve("tiles:2x2:AAAA,aaaa,BBBB,bbbb").reason
    assert pw.solve(reference.planted(6, 6, 6, 1), timeout=0).status == "timeout"


@pytest.mark.parametrize("seed", range(12))
def test_hints_lift_no_more_tiles_than_they_must(seed):
    puzzle = pw.parse(reference.planted(3, 3, 4, seed))
    moves = list(pw.solve(puzzle).moves[: seed % 7])
    kind, board, rng = puzzle.kind, puzzle.board, Rng(seed)
    for _ in range(4):
        moves.append(rng.choice(list(kind.moves(board, kind.replay(board, moves)))))
    placed = sum(map(bool, reference.picture_after(puzzle, moves)))
    needed, played = placed - reference.most_kept(puzzle, moves), len(moves)
    while move := pw.hint(puzzle, moves).move:
        moves.append(move)
    assert sum(move.startswith("lift") for move in moves[played:]) == needed


def test_among_countless_solutions_one_wrong_tile_costs_one_lift():
    puzzle = pw.parse(reference.planted(4, 4, 2, 1))
    kind, board = puzzle.kind, puzzle.board
    moves = random_game(puzzle, 1, seed=5)
    state = kind.replay(board, moves)
    moves += kind.solve(board, state, Budget()).moves
    last = moves.pop()
    tile, place = last.split("r")[0], last.split("@")[1]
    misfits = [f"{tile}r{turn}@{place}" for turn in range(4)]
    moves.append(next(m for m in misfits if pw.check(puzzle, [*moves, m]).status == "unsolved"))
    way = kind.solve(board, kind.replay(board, moves), Budget())
    assert (len(way.moves), way.optimal) == (2, False)
    assert pw.check(puzzle, [*moves, *way.moves]).status == "solved"


def test_hints_give_reasons():
    text = "tiles:2x2:ABCD,EFGb,cHAE,gDFh"
    assert pw.hint(text).reason.endswith("a solution starts that way.")
    assert pw.hint(text, "0r0@0,0") == Hint(
        "1r0@1,0", "Put tile 1 in row 1, column 2: nothing else fits there."
    )
    assert pw.hint(text, "0r0@0,0 1r1@1,0") == Hint(
        "lift@1,0", "Lift tile 1 from row 1, column 2: it doesn't match a neighbour."
    )
    assert "dead end" in pw.hint(text, "0r1@0,0").reason


@pytest.mark.parametrize("size", ["2x2", "2x3", "4x2", "3x3"])
@pytest.mark.parametrize("level", LEVELS)
def test_a_new_puzzle_has_one_answer_by_brute_force(size, level):
    puzzle = pw.new("tiles", size=size, level=level, seed=5)
    assert brute_count(puzzle.text) == (4 if size[0] == size[2] else 2)
    assert pw.solve(puzzle, count=True).unique


@pytest.mark.parametrize("width", [2, 6, *in_full(3, 4, 5)])
def test_every_size_gives_every_level(width):
    for height in range(2, 7):
        for level in LEVELS:
            rating = pw.rate(pw.new("tiles", size=(width, height), level=level, seed=1))
            assert (rating.level, rating.figures["unique"]) == (level, True)


def test_many_solutions_make_a_board_easy():
    rating = pw.rate(reference.planted(4, 4, 2, 1))
    assert (rating.level, rating.figures["unique"]) == ("easy", False)


def test_the_generator_gives_up_after_its_attempts(monkeypatch):
    monkeypatch.setattr(generate, "_ATTEMPTS", 0)
    with pytest.raises(pw.GaveUp, match="No medium 3x3 board"):
        pw.new("tiles")


def test_dailies_are_pinned():
    assert pw.daily("tiles", datetime.date(2027, 1, 1)).text == (
        "tiles:3x3:FEcd,dCFE,afED,DCDc,bEee,FbAb,faCA,aAFB,BDcB"
    )


@pytest.mark.parametrize(
    ("tiles", "solutions", "unique"),
    [("aaaA,aaaA,aaaA,aaaA", 2, False), ("BAaC,BAaC,BAaC,BAaC", 1, True)],
)
def test_a_pinwheel_is_its_own_turn(tiles, solutions, unique):
    puzzle = f"tiles:2x2:{tiles}"
    found = pw.solve(puzzle, limit=5)
    assert (found.solutions, found.unique) == (solutions, unique)
    assert pw.rate(puzzle).figures["unique"] == unique
