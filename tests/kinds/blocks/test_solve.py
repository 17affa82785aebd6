from itertools import islice, product
from string import ascii_uppercase

import pytest

import puzzlewright as pw
from puzzlewright.core.budget import MEMORY_VARIABLE, Budget
from puzzlewright.core.rng import Rng
from puzzlewright.kinds.blocks.layout import layout_of, moves_along
from puzzlewright.kinds.blocks.solve import plain, space
from tests.kinds.blocks import reference
from tests.support.tools import in_full, process

HARDEST = "blocks:6x6:IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM"
ROOMY = "blocks:8x8:BBooCCooDDooEEooFFooGGooAAoooooxHHooIIooJJooKKooLLooMMooNNooOOoo"
"""Its rows don't meet, so its cluster is the product of theirs: over eight hundred million."""


def random_cells(width, height, rng):
    """A crowd of walls and blocks of any length, around the red block at the exit."""
    cells, labels = ["o"] * (width * height), iter(ascii_uppercase)
    red = rng.between(1, height) * width - 2
    cells[red : red + 2] = next(labels) * 2
    for _ in range(8 * len(cells)):
        first, step = rng.below(len(cells)), rng.choice([1, width])
        span = range(first, first + step * rng.choice([1, 2, 2, 3, 3, 4, 5, 7]), step)
        bent = step == 1 and span[-1] // width != first // width
        fits = span[-1] < len(cells) and all(cells[cell] == "o" for cell in span)
        if fits and not bent and cells.count("o") > min(width + height, 11):
            label = next(labels, "x") if len(span) > 1 else rng.choice("xooooooo")
            for cell in span:
                cells[cell] = label
    return "".join(cells)


def scrambled_boards(width, height):
    """Boards with small clusters, each as far from the solved one as slides can take it."""
    rng = Rng(width, height)
    while True:
        reached = list(islice(reference.walk([random_cells(width, height, rng)], width), 200))
        if len(reached) < 200 and not reference.solved(reached[-1][0], width):
            yield reached[-1][0]


@pytest.mark.parametrize("height", [4, 8, *in_full(5, 6, 7)])
@pytest.mark.parametrize("width", [4, 8, *in_full(5, 6, 7)])
def test_both_searches_agree_with_the_reference(width, height):
    for cells, single_steps in product(islice(scrambled_boards(width, height), 3), (False, True)):
        puzzle, cluster = (
            pw.parse(f"blocks:{width}x{height}:{cells}"),
            reference.cluster(cells, width),
        )
        layout = layout_of(puzzle.board, puzzle.board.start)
        nearest = space.compiled_search(layout, False, single_steps, Budget())
        whole = space.compiled_search(layout, True, single_steps, Budget())
        assert nearest == plain.search(layout, False, single_steps, 200)
        assert whole == plain.search(layout, True, single_steps, 200)
        assert (whole.states, whole.path) == (len(cluster), nearest.path)
        assert whole.goals == sum(reference.solved(position, width) for position in cluster)
        moves = moves_along(puzzle.board, puzzle.board.start, whole.path)
        assert len(moves) == reference.par(cells, width, single_steps)
        assert pw.check(puzzle, moves).status == "solved"


def test_a_search_carries_on_when_its_space_grows():
    board = pw.parse("blocks:8x5:BBooCCooDDooEEooAAooooooFFooGGooHHoooooo").board
    found = space.compiled_search(layout_of(board, board.start), True, False, Budget())
    assert (found.states, found.goals, len(found.path)) == (15**3 * 7 * 7, 15**3 * 7, 2)


def test_a_search_past_its_limit_has_no_answer():
    board = pw.parse(HARDEST).board
    layout = layout_of(board, board.start)
    for limit, answers in ((2331, False), (2332, True)):
        assert bool(plain.search(layout, True, False, limit)) == answers
        assert bool(space.compiled_search(layout, True, False, Budget(), limit)) == answers


def test_a_huge_cluster_gives_up_at_the_limits(monkeypatch):
    assert "time limit" in pw.solve(ROOMY, timeout=0.1).reason
    monkeypatch.setenv(MEMORY_VARIABLE, "20")
    assert "memory limit" in pw.solve(ROOMY).reason


def test_counting_gives_the_solved_positions():
    cluster = reference.cluster(HARDEST.split(":")[2], 6)
    assert pw.solve(HARDEST, count=True).solutions == sum(
        reference.solved(cells, 6) for cells in cluster
    )


def test_one_board_is_solved_without_numpy():
    outcome = process("solve", HARDEST, "--json", PYTHONPROFILEIMPORTTIME="1")
    assert len(outcome.objects[0]["moves"]) == 60
    assert "click" in outcome.err
    assert "numpy" not in outcome.err


@pytest.mark.parametrize("cells", ["XXAAoooooooooooo", "XXoAoooAoooAoooA"])
def test_a_refusal_names_the_red_block_by_its_own_letter(cells):
    assert "block x " in pw.solve(f"blocks:4x4:{cells}:X").reason.lower()
