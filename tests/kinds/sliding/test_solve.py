import itertools
from statistics import mean

import pytest

import puzzlewright as pw
from puzzlewright.core.allowance import forcing
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Size
from puzzlewright.kinds.sliding.generate import shuffled
from tests.support.tools import DATA, command, needs_data, process


def text(size, tiles):
    return f"sliding:{size}:{','.join(map(str, tiles))}"


def random_board(size, seed):
    return text(size, shuffled(size, Rng(seed)))


@pytest.mark.parametrize("size", [Size(2, 2), Size(3, 2), Size(2, 4), Size(4, 2), Size(3, 3)])
def test_plain_and_compiled_give_the_same_moves(size):
    boards = [random_board(size, seed) for seed in range(30)]
    with forcing("plain"):
        plain = [pw.solve(board) for board in boards]
    with forcing("compiled"):
        assert [pw.solve(board) for board in boards] == plain


def test_parity_is_right_for_every_three_by_two_board():
    puzzle = pw.parse("sliding:3x2:1,2,3,4,5,0")
    kind, board = puzzle.kind, puzzle.board
    depths, queue = {board.start: 0}, [board.start]
    for state in queue:
        for following in (kind.play(board, state, move) for move in kind.moves(board, state)):
            if following not in depths:
                depths[following] = depths[state] + 1
                queue.append(following)
    for tiles in itertools.permutations(range(6)):
        found = pw.solve(text("3x2", tiles))
        assert (len(found.moves) if found.status == "solved" else None) == depths.get(tiles)


def test_wrong_parity_is_explained():
    assert "parity" in pw.solve(text("8x8", [2, 1, *range(3, 64), 0])).reason


def test_the_hardest_three_by_three():
    assert len(pw.solve("sliding:3x3:8,6,7,2,5,4,3,0,1").moves) == 31


@needs_data
def test_korfs_hundred():
    solved = command("solve", DATA / "korf100.txt", "--json", "--jobs", 1).objects
    assert [len(one["moves"]) for one in solved] == [int(one["title"].split()[1]) for one in solved]
    assert sum(len(one["moves"]) for one in solved) == 5305
    assert all(pw.check(one["puzzle"], one["moves"]).status == "solved" for one in solved)


@pytest.mark.parametrize("size", [Size(5, 5), Size(8, 8), Size(8, 3), Size(3, 7)])
def test_large_boards_are_solved_and_hints_finish_them(size):
    puzzle = pw.parse(random_board(size, 1))
    found = pw.solve(puzzle)
    assert (pw.check(puzzle, found.moves).status, found.optimal) == ("solved", False)
    assert pw.rate(puzzle).par is None
    moves = []
    while move := pw.hint(puzzle, moves).move:
        moves.append(move)
        assert len(moves) < 1500


def test_a_light_shuffle_of_a_large_board_is_undone_exactly():
    found = pw.solve(text("5x5", [*range(1, 20), 0, 21, 22, 23, 24, 20]))
    assert (found.moves, found.optimal) == (("20",), True)


def test_five_by_five_averages_under_170_moves():
    assert mean(len(pw.solve(random_board(Size(5, 5), seed)).moves) for seed in range(20)) < 170


@pytest.mark.full
def test_a_damaged_cache_is_rebuilt(tmp_path):
    arguments = ("solve", random_board(Size(3, 4), 1), "--json")
    first = process(*arguments, PUZZLEWRIGHT_CACHE=str(tmp_path))
    files = [file for file in tmp_path.rglob("*") if file.is_file()]
    assert len(files) > 1
    for file in files:
        file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    assert process(*arguments, PUZZLEWRIGHT_CACHE=str(tmp_path)) == first


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("2x2:1,1,2,0", "Tile 1 is repeated at 1,0, and tile 3 is missing"),
        ("2x2:1,2,4,0", "past the last tile"),
        ("2x2:1,2,0", "has 3"),
        ("9x1:1,2,3,4,5,6,7,8,0", "2x2 to 8x8"),
        ("2x2:1,b,3,0", "number 2 is 'b'"),
    ],
)
def test_invalid_boards_name_the_cause(typed, cause):
    with pytest.raises(pw.InvalidInput, match=cause):
        pw.parse(f"sliding:{typed}")
