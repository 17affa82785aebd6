"""Nonograms: `pw.solve` on a freshly parsed puzzle, beside pbnsolve and LalaFrogKK.

Both peers report their CPU time from clues in memory to a finished grid, so reading the puzzle is
left out on both sides. So is writing the answer: our moves are spelled when they are checked.

`--peer pbnsolve=PATH` is run as `pbnsolve -u -b -t FILE`, and proves the solution unique, as we do.
`--peer lalafrog=PATH` is CGI-LAB/Nonogram, run as `PATH SOLVE CLUES`. It finds one solution of a
25x25, as in its tournaments, and so do we.
"""

import contextlib
import re
import resource
import signal
import statistics
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import puzzlewright as pw
from benchmarks.harness import DATA, Peers, Row, duration, race, timed, verify
from puzzlewright.core.allowance import forcing
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Credits, Size
from puzzlewright.kinds.nonogram import KIND, rules
from puzzlewright.kinds.nonogram.formats import non

PEER_SECONDS = 30
ROUNDS = 15
_SLOW_SECONDS, _BRIEF_SECONDS = 0.01, 10
_TOURNAMENT_SIZE, _TOURNAMENT_PUZZLES = Size(25, 25), 100


class Run(NamedTuple):
    solutions: int | None
    """1, or 2 for more than one; None where it was stopped."""
    seconds: float


Side = Callable[[pw.Puzzle], Run]


def measure(peers: Peers) -> Iterator[Row]:
    with forcing("compiled"):
        puzzles = real_puzzles()
        _, start_up = timed(lambda: [pw.solve(puzzle, limit=2) for puzzle in puzzles])
        yield Row("nonogram: a first pass over the files, with loading", duration(start_up))
        if "pbnsolve" in peers:
            yield from beside_pbnsolve(puzzles, partial(pbnsolve, peers["pbnsolve"]))
        else:
            yield Row("nonogram: no --peer pbnsolve=PATH, so the plain reference stands in", "")
            yield beside_reference(puzzles)
        if "lalafrog" in peers:
            yield from beside_lalafrog(partial(lalafrog, peers["lalafrog"]))


def real_puzzles() -> list[pw.Puzzle]:
    """Every black and white file, and the n-Dom family up to 9-Dom."""
    folder = DATA / "nonogram"
    answers = (folder / "answers.tsv").read_text(encoding="utf-8")
    table = [line.split("\t") for line in answers.splitlines()[1:]]
    files = [folder / name for name, _, colours, *_ in table if colours == "1"]
    return [pw.load(file)[0] for file in files] + pw.load(folder / "dom.txt")[:3]


def tournament_puzzles() -> Iterator[pw.Puzzle]:
    """Random grids, from half inked down to 35%."""
    area = _TOURNAMENT_SIZE.area
    for index in range(_TOURNAMENT_PUZZLES):
        inked = round(area * (0.5 - 0.15 * index / (_TOURNAMENT_PUZZLES - 1)))
        cells = [1] * inked + [0] * (area - inked)
        Rng("benchmark", KIND.name, index).shuffle(cells)
        yield pw.Puzzle(KIND, rules.from_picture(_TOURNAMENT_SIZE, bytes(cells)))


def ours(puzzles: list[pw.Puzzle], limit: int | None = 2) -> list[Run]:
    fresh = [pw.parse(puzzle.text) for puzzle in puzzles]
    runs = [timed(partial(pw.solve, puzzle, limit=limit)) for puzzle in fresh]
    for puzzle, (solution, _) in zip(puzzles, runs, strict=True):
        verify(pw.check(puzzle, solution.moves).status == "solved", "a picture breaks its clues")
    return [Run(solution.solutions, seconds) for solution, seconds in runs]


def output_of(*command: object) -> str:
    """What a peer prints, or nothing if it is stopped after `PEER_SECONDS` of CPU time.

    Linux coarsens the clock of a process that has such a limit, so a brief run gets none.
    """
    words = list(map(str, command))
    with contextlib.suppress(subprocess.TimeoutExpired):
        return subprocess.check_output(words, text=True, timeout=_BRIEF_SECONDS)
    limit = partial(resource.setrlimit, resource.RLIMIT_CPU, (PEER_SECONDS, PEER_SECONDS))
    done = subprocess.run(words, capture_output=True, text=True, preexec_fn=limit)
    verify(done.returncode in (0, -signal.SIGKILL, -signal.SIGXCPU), f"{words[0]} failed")
    return "" if done.returncode else done.stdout


def pbnsolve(program: Path, puzzle: pw.Puzzle) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "puzzle.non"
        file.write_text(non.write([(puzzle.board, Credits())]))
        said = output_of(program, "-u", "-b", "-t", file)
    if not said:
        return Run(None, PEER_SECONDS)
    [seconds] = re.findall(r"Processing Time: ([\d.]+)", said)
    return Run(2 if "multiple" in said else int("unique" in said), float(seconds))


def lalafrog(program: Path, puzzle: pw.Puzzle) -> Run:
    """It takes a letter for each run, columns first, and prints its nodes, seconds and cells."""
    clues = puzzle.board.columns + puzzle.board.rows
    letters = ("".join(chr(ord("`") + run.length) for run in clue) or "`" for clue in clues)
    if not (said := output_of(program, "SOLVE", "z".join(letters) + "z")):
        return Run(None, PEER_SECONDS)
    _, seconds, *cells = said.split()
    picture = bytes(cell == "1" for cell in cells)
    verify(rules.from_picture(puzzle.size, picture) == puzzle.board, "LalaFrogKK breaks a clue")
    return Run(1, float(seconds))


def beside_pbnsolve(puzzles: list[pw.Puzzle], peer: Side) -> Iterator[Row]:
    """The sides take turns at the whole set, and each puzzle counts with its median time.

    A puzzle that takes the peer long is left out of the later rounds.
    """
    times: dict[pw.Puzzle, list[tuple[float, float]]] = {puzzle: [] for puzzle in puzzles}
    for _ in range(ROUNDS):
        due = [puzzle for puzzle, past in times.items() if not past or past[0][1] < 1]
        for puzzle, own, other in zip(due, ours(due), [*map(peer, due)], strict=True):
            verify(other.solutions in (own.solutions, None), "pbnsolve counts otherwise")
            times[puzzle].append((own.seconds, other.seconds))
    medians = [[*map(statistics.median, zip(*past, strict=True))] for past in times.values()]
    own_mean, peer_mean = map(statistics.geometric_mean, zip(*medians, strict=True))
    yield race(
        f"nonogram: {len(times)} real puzzles, geometric mean", own_mean, "pbnsolve", peer_mean
    )
    for puzzle, (own_median, peer_median) in zip(puzzles, medians, strict=True):
        if peer_median > _SLOW_SECONDS:
            yield race(f"nonogram: {puzzle.credits.title}", own_median, "pbnsolve", peer_median)
    yield repeated(puzzles, peer)


def repeated(puzzles: list[pw.Puzzle], peer: Side) -> Row:
    """Solving one puzzle over and over keeps it in the processor's caches, which flatters us."""
    best = []
    for puzzle in puzzles:
        first = peer(puzzle).seconds
        again = ROUNDS - 1 if first < 1 else 0
        other = min([first, *(peer(puzzle).seconds for _ in range(again))])
        best.append((min(run.seconds for run in ours([puzzle] * (1 + again))), other))
    own, other = map(statistics.geometric_mean, zip(*best, strict=True))
    return race(f"nonogram: the same, each the best of {ROUNDS} in a row", own, "pbnsolve", other)


def beside_lalafrog(peer: Side) -> Iterator[Row]:
    """One run each, in turns. The totals are for the puzzles that the peer finishes."""
    runs = [(*ours([puzzle], limit=None), peer(puzzle)) for puzzle in tournament_puzzles()]
    finished = [(own.seconds, other.seconds) for own, other in runs if other.solutions]
    for name, summary in (("in all", sum), ("the median", statistics.median)):
        own_time, peer_time = (summary(times) for times in zip(*finished, strict=True))
        work = f"nonogram: the {len(finished)} of {len(runs)} random 25x25 that it finishes, {name}"
        yield race(work, own_time, "LalaFrogKK", peer_time)
    slowest = max(own.seconds for own, _ in runs)
    yield Row(f"nonogram: the slowest of all {len(runs)}", duration(slowest))


def beside_reference(puzzles: list[pw.Puzzle]) -> Row:
    """The reference only guesses, so it gets the small boards that line logic finishes."""
    from tests.kinds.nonogram import reference

    small = [puzzle for puzzle in puzzles if max(puzzle.size) <= 60]
    easy = [puzzle for puzzle in small if pw.rate(puzzle).figures["line_logic_alone"]]
    own = statistics.geometric_mean(run.seconds for run in ours(easy))
    plain = statistics.geometric_mean(
        timed(partial(reference.pictures, puzzle.board))[1] for puzzle in easy
    )
    return race(f"nonogram: {len(easy)} real puzzles, geometric mean", own, "reference", plain)
