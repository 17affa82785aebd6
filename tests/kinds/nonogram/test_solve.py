import collections
import itertools
import math
import os
import signal
import subprocess
import sys

import pytest
from hypothesis import given, settings, strategies as st

import puzzlewright as pw
from puzzlewright.core.allowance import forcing
from puzzlewright.core.budget import Budget
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Size
from puzzlewright.kinds.nonogram import KIND, rules, solve
from puzzlewright.kinds.nonogram.doubt import cells_in_doubt, sketch
from puzzlewright.kinds.nonogram.generate import PALETTE
from puzzlewright.kinds.nonogram.rules import Board, Run, from_picture
from puzzlewright.kinds.nonogram.solve import engine, lines, sat
from puzzlewright.kinds.nonogram.solve.logic import Knowledge
from puzzlewright.media.sketch import plain
from tests.kinds.nonogram import reference
from tests.kinds.nonogram.boards import random_board
from tests.support.tools import DATA, command, in_full, needs_data

FOLDER = DATA / "nonogram"
TABLE = FOLDER / "answers.tsv"
ANSWERS = (
    [line.split("\t") for line in TABLE.read_text().splitlines()[1:]] if TABLE.exists() else []
)


def rooks(side):
    """One cell in each line: it has `side` factorial solutions."""
    return f"nonogram:{side}x{side}:{'/'.join('1' * side)}:{'/'.join('1' * side)}"


@settings(max_examples=300)
@given(
    st.lists(st.builds(Run, st.integers(1, 3), st.integers(1, 2)), max_size=3).map(tuple),
    st.lists(st.frozensets(st.integers(0, 2), min_size=1), min_size=1, max_size=7).map(tuple),
)
def test_a_line_keeps_just_the_options_that_some_filling_uses(clue, cells):
    fillings = [line for line in itertools.product(*cells) if reference.runs(line) == clue]
    expected = tuple(frozenset(line[at] for line in fillings) for at in range(len(cells)))

    def as_options(sets):
        return [sum(1 << at for at, cell in enumerate(sets) if value in cell) for value in range(3)]

    assert reference.narrow(clue, cells) == expected
    solved = lines.solve_line(clue, as_options(cells), len(cells))
    overlapped = lines.overlap_line(clue, as_options(cells), len(cells))
    assert solved == (as_options(expected) if fillings else None)
    if fillings:
        for exact, loose, given_ in zip(solved, overlapped, as_options(cells), strict=True):
            assert (exact & ~loose, loose & ~given_) == (0, 0)


@pytest.mark.parametrize(
    "width", [1, 31, 61, 62, 63, 64, 65, 126, 127, 128, 129, 255, 256, 600, 1000]
)
def test_compiled_line_logic_agrees_with_plain_at_the_edges_of_words(width):
    for percent, height in itertools.product((0, 30, 65, 90, 99, 100), (1, 5)):
        board = random_board(width, height, percent, 0)
        for turned in (board, next(rules.twins(board))):
            known = Knowledge(turned, rules.start(turned), Budget())
            passes = known.settle()
            assert solve.load_engine().settle(turned, Budget()) == (known.marks(), passes)


@pytest.mark.parametrize("inks", [1, 2, 3])
def test_every_search_finds_the_solutions_that_the_reference_does(inks):
    for seed in range(25):
        board = random_board(7, 6, 38, seed, inks)
        if seed % 3 == 0:
            board = Board(
                board.size, board.rows[1:] + board.rows[:1] + board.columns, board.palette
            )
        expected = sorted(reference.pictures(board))
        assert pw.solve(pw.Puzzle(KIND, board), count=True).solutions == len(expected)
        if reference.settle(board):
            known = Knowledge(board, rules.start(board), Budget())
            known.settle()
            assert sorted(sat.pictures(known, Budget())) == expected


def test_compiled_probing_agrees_with_plain():
    gained = 0
    for seed in range(20):
        board = random_board(9, 9, 42, seed)
        marks, _ = solve.settle(board, Budget())
        known = Knowledge(board, marks, Budget())
        known.probe()
        assert solve.load_engine().probe(board, marks, Budget()) == known.marks()
        gained += known.marks() != marks
    assert gained > 5


def test_sat_takes_over_when_the_search_runs_out_of_patience(monkeypatch):
    monkeypatch.setattr(engine, "PATIENCE", 1)
    assert pw.solve(rooks(4), count=True).solutions == 24


@pytest.mark.parametrize(
    ("side", "fixed"), [(3, 384), pytest.param(4, 52_362, marks=pytest.mark.full)]
)
def test_the_grids_that_their_clues_fix_are_those_of_oeis_a242876(side, fixed):
    solve.load_engine()
    grids = map(bytes, itertools.product((0, 1), repeat=side * side))
    boards = collections.Counter(rules.from_picture(Size(side, side), grid) for grid in grids)
    counts = {board: solve.census(board, None, Budget()).solutions for board in boards}
    assert counts == boards
    assert list(counts.values()).count(1) == fixed


def test_counting_stops_at_the_limit_and_shows_the_cells_in_doubt(monkeypatch):
    monkeypatch.setattr("puzzlewright.kinds.nonogram.doubt._SECONDS", None)
    assert pw.solve(rooks(7), count=True).solutions == math.factorial(7)
    assert pw.solve(rooks(30), limit=5).solutions == 5
    for side in (2, 13):
        evidence = plain(pw.solve(rooks(side), limit=2).evidence)
        assert f"the {side * side} cells in doubt" in evidence
        assert (evidence.count(" ?"), evidence.count("##") >= 2 * side) == (side * side + 1, True)
    assert command("solve", rooks(2), "--unique").status == 1


@pytest.mark.parametrize("colours", [1, 2])
def test_the_cells_in_doubt_are_those_on_which_any_solutions_differ(colours):
    rng, palette, ambiguous = Rng(colours), PALETTE[:colours] if colours > 1 else (), 0
    for _ in range(40):
        drawn = bytes(rng.between(1, colours) * (rng.below(4) == 0) for _ in range(20))
        board = from_picture(Size(5, 4), drawn, palette)
        one, *others = reference.pictures(board)
        if others:
            differing = {cell for other in others for cell in range(20) if other[cell] != one[cell]}
            assert cells_in_doubt(board, one, others[0], Budget()) == (differing, True)
            ambiguous += 1
    assert ambiguous > 5


def test_doubt_says_at_least_when_time_runs_out():
    board = pw.parse(str(rooks(5))).board
    one, other, *_ = reference.pictures(board)
    assert "At least 4 cells are in doubt" in plain(sketch(board, one, other, Budget(0)))


@pytest.mark.usefixtures("either_twin")
@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("2x2:1,1/0:1/1", "row 1 needs 3 cells"),
        ("2x1:999999:1/1", "needs 999,999 cells"),
        (f"70x1:71:{'/'.join('1' * 70)}", "needs 71 cells"),
        (f"62x1:{','.join('1' * 32)}:{'/'.join('10' * 31)}", "needs 63 cells"),
        (f"70x1:{','.join('1' * 40)}:{'/'.join('10' * 35)}", "needs 79 cells"),
        ("3x3:1/1/1:1/1/2", "3 cells, and the columns for 4"),
        ("1x1:1a:1b:a=000000,b=cc0000", "in colour a"),
        ("3x1:2:1/0/1", "can't be met"),
    ],
)
def test_sound_clues_with_no_solution_say_why(fields, cause):
    puzzle = pw.parse(f"nonogram:{fields}")
    solution = pw.solve(puzzle, count=True)
    assert (solution.status, solution.solutions) == ("unsolvable", 0)
    assert cause in solution.reason


@needs_data
@pytest.mark.parametrize(
    "row", [row for row in ANSWERS if row[3] != "refuse"], ids=lambda row: row[0]
)
def test_a_real_file_gives_its_known_answer(row):
    name, size, colours, solutions, by_lines, inked = row
    [puzzle] = pw.load(FOLDER / name)
    solution = pw.solve(puzzle, count=True)
    assert (str(puzzle.size), len(puzzle.board.inks)) == (size, int(colours))
    assert (solution.solutions, len(solution.moves)) == (int(solutions), int(inked))
    assert pw.check(puzzle, solution.moves).status == "solved"
    if by_lines != "-":
        assert pw.rate(puzzle).figures["line_logic_alone"] == (by_lines == "yes")


@needs_data
@pytest.mark.parametrize("index", [0, 1, 2, *in_full(3)])
def test_the_dom_family_has_one_solution(index):
    puzzle = pw.load(FOLDER / "dom.txt")[index]
    solution = pw.solve(puzzle, count=True)
    assert (solution.solutions, pw.check(puzzle, solution.moves).status) == (1, "solved")


@pytest.mark.parametrize(("side", "inks"), [(60, 1), (70, 1), (40, 2)])
def test_a_time_limit_ends_a_hopeless_search(side, inks):
    puzzle = pw.Puzzle(KIND, random_board(side, side, 25, 0, inks))
    assert pw.solve(puzzle, count=True, timeout=0.3).status == "timeout"


INTERRUPTED = """
import sys
import puzzlewright as pw
from puzzlewright.kinds.nonogram.solve import sat

solve_limited = sat.Cadical153.solve_limited

def announced(solver):
    print("in SAT", flush=True)
    return solve_limited(solver)

sat.Cadical153.solve_limited = announced
try:
    pw.solve(sys.argv[1], count=True)
except KeyboardInterrupt:
    sys.exit(130)
"""


@pytest.mark.full
@pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX signals")
def test_ctrl_c_ends_sat_cleanly():
    text = pw.Puzzle(KIND, random_board(40, 40, 25, 0, 2)).text
    with subprocess.Popen(
        [sys.executable, "-c", INTERRUPTED, text], stdout=subprocess.PIPE
    ) as child:
        child.stdout.readline()
        child.send_signal(signal.SIGINT)
        child.communicate()
    assert child.returncode == 130


def test_a_small_puzzle_needs_no_numba():
    script = (
        "import sys, puzzlewright as pw; puzzle = pw.new('nonogram', seed=1); pw.rate(puzzle);"
        "pw.hint(puzzle); pw.solve(puzzle, count=True); sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_an_empty_cache_keeps_a_first_expert_puzzle_from_numba(tmp_path):
    """This seed takes several times the work that would repay loading, but not compiling."""
    script = (
        "import sys, puzzlewright as pw; print(pw.new('nonogram', level='expert', seed=7).text);"
        "sys.exit('numba' in sys.modules)"
    )
    environment = {**os.environ, "PUZZLEWRIGHT_CACHE": str(tmp_path)}
    made = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    with forcing("compiled"):
        assert pw.new("nonogram", level="expert", seed=7).text == made.strip()


def test_a_formula_too_large_for_the_memory_limit_is_refused_before_it_is_built(monkeypatch):
    monkeypatch.setenv("PUZZLEWRIGHT_MEMORY_MB", "400")
    monkeypatch.setattr(sat.Cadical153, "append_formula", None)
    assert "memory limit of 400 MB" in pw.solve(rooks(1000)).reason


def test_what_sat_learns_counts_against_the_memory_limit(monkeypatch):
    growing = itertools.count(0, 1 << 40)
    monkeypatch.setattr(sat, "resident_bytes", growing.__next__)
    assert "memory limit" in pw.solve(rooks(63)).reason


def test_solving_from_a_position_keeps_what_can_be_kept():
    board = pw.parse(rooks(3)).board
    for move in ("fill@0,0", "fill@1,0", "fill@2,0"):
        assert len(KIND.solve(board, KIND.replay(board, [move]), Budget()).moves) == 2
    state = KIND.replay(board, ["fill@0,0", "fill@1,0", "cross@2,2"])
    assert KIND.solved(board, rules.play(board, state, KIND.solve(board, state, Budget()).moves))
