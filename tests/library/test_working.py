"""Solutions worked out in steps."""

import puzzlewright as pw
from puzzlewright.library.working import MOST_STEPS, work_out


def moves_of(working):
    return [move for step in working.steps for move in step.moves]


def test_a_nonograms_step_is_all_that_one_line_settles():
    working = work_out(pw.parse("nonogram:3x2:3/1:1/2/1"))
    assert working.verdict == "It has exactly one solution."
    assert working.steps[0] == (
        ("fill@0,0", "fill@1,0", "fill@2,0"),
        "Fill 3 cells: the clue 3 takes up the whole of row 1.",
    )


def test_a_mazes_steps_run_from_fork_to_fork():
    maze = pw.new("maze", seed=1)
    working = work_out(maze)
    assert moves_of(working) == list(pw.solve(maze).moves)
    here = pw.start(maze)
    for index, step in enumerate(working.steps):
        for place, move in enumerate(step.moves):
            if here.history:
                assert (len(here.moves) > 2) == (place == 0), index
            here = here.play(move)


def test_a_long_solution_is_listed_without_reasons_and_a_vast_one_not_at_all():
    long, vast = (work_out(pw.parse(f"hanoi:3x{discs}:{'A' * discs}")) for discs in (11, 15))
    assert len(long.steps) <= MOST_STEPS
    assert pw.check(long.puzzle, moves_of(long)).status == "solved"
    assert "without reasons" in long.remarks[0]
    assert (vast.verdict, vast.steps) == ("It takes 32,767 moves, the fewest possible.", ())


def test_running_out_of_time_is_not_called_unsolvable():
    assert work_out(pw.new("maze", seed=1), timeout=0).outcome == "unknown"
