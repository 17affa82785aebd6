"""The compiled parts, each against a plain reckoning of the same thing."""

import itertools

import numpy as np
import pytest

from puzzlewright.core.budget import Budget
from puzzlewright.core.compiled import kernel
from puzzlewright.core.lanes import LANES
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Size
from puzzlewright.kinds.nonogram import solve
from puzzlewright.kinds.nonogram.rules import Board, Run, from_picture
from puzzlewright.kinds.nonogram.solve import batch, beliefs, kernels, lines, sat
from puzzlewright.kinds.nonogram.solve.logic import Knowledge
from tests.kinds.nonogram import reference
from tests.kinds.nonogram.boards import random_board

solve_batch = kernel(batch.solve)


@pytest.mark.parametrize("width", [1, 5, 31, 62])
def test_a_batch_of_lines_agrees_with_plain(width):
    """Clues of all sorts share a batch, and some of them can't be met."""
    rng, broken = Rng("batch", width), 0
    for seed in range(40):
        board = random_board(width, LANES, rng.between(5, 98), seed)
        space, expected = np.zeros(batch.BATCH_WORDS, np.uint64), []
        for lane, clue in enumerate(board.rows):
            cells = [rng.choice(([0], [1], *[[0, 1]] * width)) for _ in range(width)]
            options = [
                sum(1 << at for at, cell in enumerate(cells) if value in cell) for value in (0, 1)
            ]
            space[[lane, LANES + lane]] = options
            expected.append(lines.solve_line(clue, options, width) or [0, 0])
        solve_batch(space, board.packed, 0, batch.Word(2**LANES - 1), width)
        assert space[: 2 * LANES].reshape(2, LANES).T.tolist() == expected
        broken += expected.count([0, 0])
    assert 0 < broken < 40 * LANES


@pytest.mark.full
@pytest.mark.parametrize("lengths", [(3,), (2, 1), (1, 1, 2)])
def test_a_line_alone_believes_in_a_cell_as_often_as_its_placings_ink_it(lengths):
    clue = tuple(map(Run, lengths))
    fillings = [
        line for line in itertools.product((0, 1), repeat=8) if reference.runs(line) == clue
    ]
    board = Board(Size(8, 1), (clue, *[()] * 8))
    # The columns look settled, so they keep their even chances.
    grid, space = (
        np.array([255, 255] + [1, 0] * 8, np.uint64),
        np.zeros(kernels.WORK + 1, np.uint64),
    )
    believed, update = beliefs.no_beliefs(8, 1), kernel(beliefs.update)
    for _ in range(12):
        believed.unrest[0] = 1
        update(believed, board.packed, grid, 1, space)
    assert believed.chances[0] == pytest.approx(np.mean(fillings, axis=0))


def test_a_search_that_starts_afresh_counts_each_solution_once():
    """These boards meet dead ends enough for several starts. SAT counts them too."""
    for seed in (41, 142, 174, 306):
        board = random_board(16, 16, 42, seed)
        marks, _ = solve.settle(board, Budget())
        _, solutions, pictures = solve.load_engine().search(board, marks, None, Budget())
        assert solutions == len(list(sat.pictures(Knowledge(board, marks, Budget()), Budget())))
        assert {from_picture(board.size, picture) for picture in pictures} == {board}
