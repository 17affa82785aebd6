import itertools

import pytest

import puzzlewright as pw
from puzzlewright.core.allowance import forcing
from puzzlewright.core.budget import MEMORY_VARIABLE, Budget
from puzzlewright.core.rng import Rng
from puzzlewright.kinds.squares import solve
from puzzlewright.kinds.squares.solve.search import Search
from tests.kinds.squares import reference
from tests.support.kinds import made, random_game
from tests.support.tools import DATA, in_full, needs_data

MORON = "squares:33x32:18,15,14,10,9,8,7,4,1"
DUIJVESTIJN = "squares:112x112:50,42,37,35,33,29,27,25,24,19,18,17,16,15,11,9,8,7,6,4,2"


@pytest.fixture
def either_search(either_twin, monkeypatch):
    # A memo this small has many collisions, and doesn't call for the compiled search.
    monkeypatch.setattr("puzzlewright.kinds.squares.solve.search._MEMO_ENTRIES", 64)


def text_of(width, height, sides, mask=""):
    return f"squares:{width}x{height}:{','.join(map(str, sides))}{mask and ':'}{mask}"


def racks(area, largest):
    """Every set of sides with this area."""
    if largest == 1 or not area:
        yield [1] * area
        return
    for count in range(area // largest**2 + 1):
        for rest in racks(area - count * largest**2, largest - 1):
            yield [largest] * count + rest


def partridge(n):
    side = n * (n + 1) // 2
    return text_of(side, side, [k for k in range(1, n + 1) for _ in range(k)])


def random_puzzle(seed):
    """A small tray, often with holes, and any rack of its area."""
    rng = Rng(seed)
    width, height, scarcity = rng.between(3, 7), rng.between(3, 6), rng.choice([8, 20, 1000])
    mask = "o" + "".join("ox"[not rng.below(scarcity)] for _ in range(width * height - 1))
    choices = sorted(racks(mask.count("o"), 4), key=len)
    return text_of(width, height, rng.choice(choices[: len(choices) // 3 + 1]), mask)


@pytest.mark.parametrize(
    ("n", "tilings", "sets"),
    [(1, 1, 1), (2, 2, 2), (3, 6, 3), (4, 40, 7), (5, 472, 11), (6, 10668, 31), (7, 450924, 57)],
)
def test_the_published_counts_of_squared_squares(n, tilings, sets):
    counts = [pw.solve(text_of(n, n, rack), count=True).solutions for rack in racks(n * n, n)]
    assert (sum(counts), sum(map(bool, counts))) == (tilings, sets)


@pytest.mark.parametrize(("text", "solutions"), [(MORON, 4), (DUIJVESTIJN, 8)])
def test_the_classics(text, solutions):
    counted = pw.solve(text, count=True)
    assert (counted.solutions, counted.optimal) == (solutions, True)
    assert pw.check(text, counted.moves).status == "solved"
    assert pw.solve(text, limit=3).solutions == 3


@pytest.mark.parametrize("n", [2, 3, 4, 5, 6, *in_full(7)])
def test_small_partridges_have_no_solution(n):
    assert pw.solve(partridge(n)).status == "unsolvable"


@pytest.mark.usefixtures("either_search")
def test_it_counts_what_the_reference_counts():
    counts = []
    for text in map(random_puzzle, range(250)):
        counts.append(sum(1 for _ in reference.pictures(*reference.read(text))))
        counted = pw.solve(text, count=True)
        assert counted.solutions == counts[-1], text
        assert not counts[-1] or pw.check(text, counted.moves).status == "solved"
    assert 50 < counts.count(0) < 200


@pytest.mark.usefixtures("either_search")
def test_the_memo_and_the_guesses_change_no_answer(monkeypatch):
    texts = [*map(random_puzzle, range(60)), text_of(6, 6, [3, 2, 2, 2] + [1] * 15)]
    monkeypatch.setattr(solve, "_OPENING_STEPS", 10**9)
    expected = [pw.solve(text, count=True).solutions for text in texts]
    monkeypatch.setattr(solve, "_OPENING_STEPS", 2)
    for text, solutions in zip(texts, expected, strict=True):
        counted = pw.solve(text, count=True)
        assert counted.solutions == solutions, text
        assert not solutions or pw.check(text, counted.moves).status == "solved"


def test_plain_and_compiled_take_the_same_steps():
    outcomes = []
    for twin in ("plain", "compiled"):
        searches = [Search(*made("squares", "hard").board, luck=luck) for luck in (0, 5)]
        with forcing(twin):
            for search in searches:
                search.run(5000, Budget())
        outcomes.append([(search.steps, search.found, search.pieces()) for search in searches])
    assert outcomes[0] == outcomes[1]


@needs_data
@pytest.mark.parametrize("every", [60, *in_full(3)])
def test_perfect_squared_squares(every):
    for puzzle in pw.load(DATA / "squared-squares.txt")[::every]:
        assert pw.check(puzzle, pw.solve(puzzle).moves).status == "solved"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("squares:5x4:3,2,2,1,1", "area of 19 cells, but the tray has 20"),
        ("squares:8x2:4", "4 can't fit"),
        ("squares:3x3:2,1,1,1,1:ooooxoooo", "2 can't fit"),
        (text_of(10, 10, [6, 6] + [1] * 28), "can't both fit"),
        (text_of(20, 20, [6] * 10 + [1] * 40), "can't all fit"),
        ("squares:5x5:3,2,2,2,2", "no arrangement"),
    ],
    ids=lambda value: value[:16],
)
def test_a_refutation_gives_its_reason(text, cause):
    assert cause in pw.solve(text).reason
    for ask in (pw.rate, pw.hint):
        with pytest.raises(pw.Unsolvable, match=cause):
            ask(text)


def test_the_largest_tray_and_the_largest_rack():
    text = text_of(1000, 1000, [10] * 10_000)
    assert len(set(pw.solve(text).moves)) == 10_000


def test_limits_end_a_search(monkeypatch):
    assert "time limit" in pw.solve(partridge(9), count=True, timeout=0.2).reason
    assert "too many" in pw.solve(text_of(200, 4, [2] * 100 + [1] * 400), count=True).reason
    monkeypatch.setenv(MEMORY_VARIABLE, "1")
    assert "memory limit" in pw.solve(partridge(7)).reason


def most_that_can_stay(text, placed):
    return max(len(picture & placed) for picture in reference.pictures(*reference.read(text)))


@pytest.mark.parametrize("seed", range(12))
def test_hints_keep_as_much_of_the_players_work_as_can_be_kept(seed):
    puzzle = made("squares", "medium", seed % 3)
    moves = random_game(puzzle, 10, seed)
    state = puzzle.kind.replay(puzzle.board, moves)
    fewest = len(state.placed) - most_that_can_stay(puzzle.text, state.placed)
    hints = []
    while move := pw.hint(puzzle, moves + hints).move:
        hints.append(move)
    direct = puzzle.kind.solve(puzzle.board, state, Budget()).moves
    for way in (hints, direct):
        assert pw.check(puzzle, [*moves, *way]).status == "solved"
        assert sum(move.startswith("lift") for move in way) == fewest
        assert not any(move.startswith("lift") for move in way[fewest:])


@pytest.mark.parametrize("seed", range(8))
def test_the_first_hint_is_the_largest_piece_in_a_corner_if_that_is_safe(seed):
    text = pw.new("squares", size="10x9", level="easy", seed=seed).text
    free, sides = reference.read(text)
    corners = itertools.product(sides[:1], (0, 10 - sides[0]), (0, 9 - sides[0]))
    safe = set(corners) & set().union(*reference.pictures(free, sides))
    hint = pw.hint(text)
    assert hint.move.startswith(f"{sides[0]}@")
    assert not safe or hint.move in {f"{side}@{x},{y}" for side, x, y in safe}
    assert ("in a corner" in hint.reason) == bool(safe)
