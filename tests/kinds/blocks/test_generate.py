import pytest

import puzzlewright as pw
from puzzlewright.core.values import LEVELS
from puzzlewright.kinds.blocks import generate
from puzzlewright.kinds.blocks.layout import layout_of
from puzzlewright.kinds.blocks.solve.space import Space
from tests.kinds.blocks import reference
from tests.support.tools import in_full

SIZES = [f"{width}x{height}" for width in range(4, 9) for height in range(4, 9)]


def cells_of(puzzle):
    return puzzle.text.split(":")[2]


@pytest.mark.parametrize("level", ["easy", *in_full("expert")])
@pytest.mark.parametrize("size", SIZES)
def test_every_size_has_its_levels_and_no_spare_block(size, level):
    puzzle = pw.new("blocks", size=size, level=level, seed=1)
    rating, cells = pw.rate(puzzle), cells_of(puzzle)
    assert rating.level == level
    moved = {move[0] for move in pw.solve(puzzle).moves}
    for label in set(cells) - moved - {"o"}:
        assert len(pw.solve(f"blocks:{size}:{cells.replace(label, 'o')}").moves) < rating.par


@pytest.mark.parametrize("walls", range(5))
@pytest.mark.parametrize("level", LEVELS)
def test_the_reference_finds_no_spare_block(level, walls):
    cells = cells_of(pw.new("blocks", size="5x5", level=level, seed=3, walls=walls))
    assert cells.count("x") == walls
    par = reference.par(cells, 5)
    for label in set(cells) - set("Aox"):
        assert reference.par(cells.replace(label, "o"), 5) < par


def test_a_cluster_is_fathomed_as_the_reference_does_it():
    puzzle = pw.parse("blocks:6x6:IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM")
    goals = [
        cells for cells in reference.cluster(cells_of(puzzle), 6) if reference.solved(cells, 6)
    ]
    pars = sorted(par for _, par in reference.walk(goals, 6))
    space, layout = Space(4096), layout_of(puzzle.board, puzzle.board.start)
    assert space.fathom(layout) == pars[-1]
    assert space.depths[: space.size].tolist() == pars
    assert Space(2048).fathom(layout) is None


def test_the_order_of_a_search_changes_no_board(monkeypatch):
    class Backwards(Space):
        def pick(self, par, salt):
            for rows in (self.queue, self.depths):
                rows[: self.size] = rows[: self.size][::-1].copy()
            return super().pick(par, salt)

    usual = [pw.new("blocks", level=level, seed=5) for level in LEVELS]
    monkeypatch.setattr(generate, "Space", Backwards)
    assert [pw.new("blocks", level=level, seed=5) for level in LEVELS] == usual


@pytest.mark.full
def test_a_level_that_the_tray_cannot_hold_is_given_up():
    with pytest.raises(pw.GaveUp, match="fewer walls"):
        pw.new("blocks", size="4x4", level="expert", seed=1, walls=4)


@pytest.mark.parametrize(("options", "cause"), [({"walls": 5}, "0 to 4"), ({"size": 9}, "8x8")])
def test_limits_are_refused(options, cause):
    with pytest.raises(pw.InvalidInput, match=cause):
        pw.new("blocks", **options)
