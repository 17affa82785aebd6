"""Squares beside OR-Tools CP-SAT on one core, the perfect squared squares, and large trays."""

import importlib.util
import itertools
import statistics
from collections.abc import Iterator, Sequence
from functools import partial

import puzzlewright as pw
from benchmarks.harness import (
    DATA,
    Peers,
    Row,
    command,
    duration,
    in_turns,
    race,
    timed,
    usage,
    verify,
)
from puzzlewright.core.allowance import forcing
from puzzlewright.core.values import LEVELS

MORON = "squares:33x32:18,15,14,10,9,8,7,4,1"
DUIJVESTIJN = "squares:112x112:50,42,37,35,33,29,27,25,24,19,18,17,16,15,11,9,8,7,6,4,2"

_TENS = "squares:1000x1000:" + ",".join(["10"] * 10_000)
_EXPERT_TRAYS = 20
_ROUNDS = 3
_PEER_SECONDS = 60


def measure(peers: Peers) -> Iterator[Row]:
    with forcing("compiled"):
        pw.solve(MORON)  # It loads the search.
        yield from _beside_a_peer()
        yield from _large()
        yield _squared_squares()


def _beside_a_peer() -> Iterator[Row]:
    has_peer = importlib.util.find_spec("ortools") is not None
    rival = "CP-SAT" if has_peer else "plain reference (OR-Tools is not installed)"
    theirs = _cp_sat if has_peer else _reference
    experts = pw.new_many("squares", _EXPERT_TRAYS, level="expert", seed=1)
    groups = {f"{_EXPERT_TRAYS} expert trays, geometric mean": experts, "Moroń": [pw.parse(MORON)]}
    if has_peer:  # The reference would take hours.
        groups["Duijvestijn"] = [pw.parse(DUIJVESTIJN)]
    for name, puzzles in groups.items():
        times = [in_turns(_ROUNDS, partial(_ours, one), partial(theirs, one)) for one in puzzles]
        mine, other = map(statistics.geometric_mean, zip(*times, strict=True))
        yield race(f"squares: {name}", mine, rival, other)


def _large() -> Iterator[Row]:
    work = "squares: rate 10,000 of side 10 in 1000x1000"
    for how, cost in (("as a command", _command_seconds), ("with all loaded", _call_seconds)):
        rating, solving = in_turns(_ROUNDS, partial(cost, "rate"), partial(cost, "solve"))
        yield Row(f"{work}, {how}", duration(rating), f"solving them: {duration(solving)}")
    times = [
        timed(partial(pw.new, "squares", size=size, level=level, seed=1))[1]
        for size in ("101x101", "211x67", "997x991")
        for level in LEVELS
    ]
    yield Row("squares: make 101x101, 211x67 and 997x991 at each level", _spread(times))


def _command_seconds(name: str) -> float:
    return usage(command(name, _TENS, "--json")).seconds


def _call_seconds(name: str) -> float:
    return timed(partial(getattr(pw, name), _TENS))[1]


def _squared_squares() -> Row:
    path = DATA / "squared-squares.txt"
    if not path.exists():
        raise FileNotFoundError(path)
    times = [_ours(puzzle) for puzzle in pw.load(path)]
    return Row(f"squares: the {len(times)} squared squares", _spread(times))


def _spread(times: list[float]) -> str:
    return f"slowest {duration(max(times))}, median {duration(statistics.median(times))}"


def _check(puzzle: pw.Puzzle, moves: Sequence[str]) -> None:
    verify(pw.check(puzzle, moves).status == "solved", puzzle.text)


def _ours(puzzle: pw.Puzzle) -> float:
    text = puzzle.text
    moves, seconds = timed(lambda: pw.solve(text).moves)
    _check(puzzle, moves)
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
