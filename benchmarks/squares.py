"""Squares beside OR-Tools CP-SAT on one core, and the perfect squared squares."""

import importlib.util
import itertools
import statistics
from collections.abc import Iterator, Sequence
from functools import partial

import puzzlewright as pw
from benchmarks.harness import DATA, Peers, Row, duration, race, timed, verify
from puzzlewright.core.allowance import forcing

MORON = "squares:33x32:18,15,14,10,9,8,7,4,1"
DUIJVESTIJN = "squares:112x112:50,42,37,35,33,29,27,25,24,19,18,17,16,15,11,9,8,7,6,4,2"

_EXPERT_TRAYS = 10
_TARGET = 500
_PEER_SECONDS = 60
_SECONDS_EACH = 10


def measure(peers: Peers) -> Iterator[Row]:
    with forcing("compiled"):
        _, start_up = timed(partial(pw.solve, MORON))
    yield Row("squares: loading or compiling the search, left out below", duration(start_up))
    yield from _beside_a_peer()
    yield _squared_squares()


def _beside_a_peer() -> Iterator[Row]:
    has_peer = importlib.util.find_spec("ortools") is not None
    rival = "CP-SAT" if has_peer else "plain reference (OR-Tools is not installed)"
    experts = [pw.new("squares", level="expert", seed=seed) for seed in range(_EXPERT_TRAYS)]
    groups = {"Moroń": [pw.parse(MORON)], f"{_EXPERT_TRAYS} expert trays": experts}
    if has_peer:  # The reference would take hours.
        groups["Duijvestijn"] = [pw.parse(DUIJVESTIJN)]
    means = []
    for name, puzzles in groups.items():
        times = [
            (_ours(puzzle, repeats=5), _cp_sat(puzzle) if has_peer else _reference(puzzle))
            for puzzle in puzzles
        ]
        ours, theirs = map(statistics.geometric_mean, zip(*times, strict=True))
        means.append((ours, theirs))
        yield race(f"squares: {name}", ours, rival, theirs)
    ours, theirs = map(statistics.geometric_mean, zip(*means, strict=True))
    work = f"squares: geometric mean of those {len(means)} rows"
    yield race(work, ours, rival, theirs, _TARGET if has_peer else None)


def _squared_squares() -> Row:
    path = DATA / "squared-squares.txt"
    if not path.exists():
        raise FileNotFoundError(path)
    times = [_ours(puzzle) for puzzle in pw.load(path)]
    return Row(
        f"squares: the {len(times)} squared squares",
        f"slowest {duration(max(times))}, median {duration(statistics.median(times))}",
        target=f"each within {_SECONDS_EACH} s",
        met=max(times) <= _SECONDS_EACH,
    )


def _check(puzzle: pw.Puzzle, moves: Sequence[str]) -> None:
    verify(pw.check(puzzle, moves).status == "solved", puzzle.text)


def _ours(puzzle: pw.Puzzle, repeats: int = 1) -> float:
    solution, seconds = timed(partial(pw.solve, puzzle), repeats)
    _check(puzzle, solution.moves)
    return seconds


def _reference(puzzle: pw.Puzzle) -> float:
    reference = importlib.import_module("tests.kinds.squares.reference")
    moves, seconds = timed(partial(reference.solution, puzzle.text))
    _check(puzzle, moves)
    return seconds


def _cp_sat(puzzle: pw.Puzzle) -> float:
    """The usual model: no overlap in the plane, a cumulative on each axis, equal pieces in order.

    Building the model is not timed. A search that is cut off counts as the time it was given.
    """
    from ortools.sat.python import cp_model

    (width, height), (tray, sides) = puzzle.size, puzzle.board
    model = cp_model.CpModel()
    xs = [model.new_int_var(0, width - side, "") for side in sides]
    ys = [model.new_int_var(0, height - side, "") for side in sides]
    closed = [(x, y) for y in range(height) for x in range(width) if not tray.is_open(x, y)]
    boxes = list(zip(xs, ys, sides, strict=True))
    boxes += [(model.new_constant(x), model.new_constant(y), 1) for x, y in closed]
    across = [model.new_fixed_size_interval_var(x, side, "") for x, _, side in boxes]
    down = [model.new_fixed_size_interval_var(y, side, "") for _, y, side in boxes]
    model.add_no_overlap_2d(across, down)
    model.add_cumulative(across, [side for *_, side in boxes], height)
    model.add_cumulative(down, [side for *_, side in boxes], width)
    for one, other in itertools.pairwise(range(len(sides))):
        if sides[one] == sides[other]:
            model.add(xs[one] * height + ys[one] < xs[other] * height + ys[other])
    if not closed:
        model.add(2 * xs[0] <= width - sides[0])
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = _PEER_SECONDS
    status, seconds = timed(partial(solver.solve, model))
    if status != cp_model.UNKNOWN:
        places = zip(sides, map(solver.value, xs), map(solver.value, ys), strict=True)
        _check(puzzle, [f"{side}@{x},{y}" for side, x, y in places])
    return seconds
