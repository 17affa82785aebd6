"""Nonograms: solve and prove unique, beside pbnsolve.

pbnsolve reports the CPU time from clues in memory to a finished grid, so ours is taken alike.
"""

import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

import puzzlewright as pw
from benchmarks.harness import DATA, Peers, Row, duration, race, verify
from puzzlewright.core.budget import Budget
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Credits, Size
from puzzlewright.kinds.nonogram import KIND, rules, solve
from puzzlewright.kinds.nonogram.formats import non
from puzzlewright.kinds.nonogram.rules import Board

T = TypeVar("T")

RANDOM_GRIDS = 60
PEER_SECONDS = 60
"""A run of the peer that is stopped here counts as this long, which flatters the peer."""

_SLOW_SECONDS = 0.01
_REPEATS = 15


class Result(NamedTuple):
    solutions: int | None
    """1, or 2 for more than one; None where it was stopped."""
    seconds: float


def measure(peers: Peers) -> Iterator[Row]:
    puzzles = real_puzzles()
    boards = [puzzle.board for puzzle in puzzles]
    _, start_up = cpu_timed(lambda: [solve.census(board, 2, Budget()) for board in boards])
    yield Row(
        "nonogram: a first pass over the files, with loading or compiling", duration(start_up)
    )
    if "pbnsolve" not in peers:
        yield Row("nonogram: no --peer pbnsolve=PATH, so the plain reference stands in", "")
        yield beside_reference(boards)
        return
    yield from beside_pbnsolve(puzzles, peers["pbnsolve"])
    yield random_grids(peers["pbnsolve"])


def real_puzzles() -> list[pw.Puzzle]:
    """Every black and white file, and the n-Dom family up to 9-Dom."""
    folder = DATA / "nonogram"
    table = [line.split("\t") for line in (folder / "answers.tsv").read_text().splitlines()[1:]]
    files = [folder / name for name, _, colours, *_ in table if colours == "1"]
    return [pw.load(file)[0] for file in files] + pw.load(folder / "dom.txt")[:3]


def cpu_timed(work: Callable[[], T]) -> tuple[T, float]:
    started = time.process_time()
    return work(), time.process_time() - started


def ours(board: Board) -> Result:
    work = partial(solve.census, board, 2, Budget())
    found, seconds = cpu_timed(work)
    if seconds < 10 * _SLOW_SECONDS:
        seconds = min(cpu_timed(work)[1] for _ in range(_REPEATS))
    verify(len(set(found.pictures)) == found.solutions, "the same solution twice")
    for picture in found.pictures:
        verify(rules.from_picture(board.size, picture) == board, "a picture breaks its clues")
    return Result(found.solutions, seconds)


def pbnsolve(program: Path, board: Board) -> Result:
    def once(file: Path) -> Result:
        command = [str(program), "-u", "-b", "-t", str(file)]
        try:
            said = subprocess.check_output(command, text=True, timeout=PEER_SECONDS)
        except subprocess.TimeoutExpired:
            return Result(None, PEER_SECONDS)
        [seconds] = re.findall(r"Processing Time: ([\d.]+)", said)
        return Result(2 if "multiple" in said else int("unique" in said), float(seconds))

    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "puzzle.non"
        file.write_text(non.write([(board, Credits())]))
        first = once(file)
        again = _REPEATS if first.seconds < 10 * _SLOW_SECONDS else 0
        return min([first, *(once(file) for _ in range(again))])


def both(program: Path, board: Board) -> tuple[float, float]:
    own, peer = ours(board), pbnsolve(program, board)
    verify(peer.solutions in (own.solutions, None), "pbnsolve counts otherwise")
    return own.seconds, peer.seconds


def beside_pbnsolve(puzzles: list[pw.Puzzle], program: Path) -> Iterator[Row]:
    times = [both(program, puzzle.board) for puzzle in puzzles]
    own, peer = map(statistics.geometric_mean, zip(*times, strict=True))
    yield race(f"nonogram: {len(puzzles)} real puzzles, geometric mean", own, "pbnsolve", peer)
    listed = statistics.geometric_mean(
        min(cpu_timed(partial(pw.solve, puzzle, limit=2))[1] for _ in range(_REPEATS))
        for puzzle in puzzles
    )
    yield race("nonogram: the same, with our list of moves written out", listed, "pbnsolve", peer)
    for puzzle, (own, peer) in zip(puzzles, times, strict=True):
        if peer > _SLOW_SECONDS:
            yield race(f"nonogram: {puzzle.credits.title}", own, "pbnsolve", peer)


def random_boards() -> list[Board]:
    size, boards = Size(30, 30), []
    for index in range(RANDOM_GRIDS):
        cells = [cell % 2 for cell in range(size.area)]
        Rng("benchmark", KIND.name, index).shuffle(cells)
        boards.append(rules.from_picture(size, bytes(cells)))
    return boards


def random_grids(program: Path) -> Row:
    times = [both(program, board) for board in random_boards()]
    own, peer = map(sum, zip(*times, strict=True))
    stopped = sum(seconds == PEER_SECONDS for _, seconds in times)
    rival = f"pbnsolve, stopped at {PEER_SECONDS} s on {stopped}" if stopped else "pbnsolve"
    return race(f"nonogram: {RANDOM_GRIDS} random 30x30 grids, half inked", own, rival, peer)


def beside_reference(boards: list[Board]) -> Row:
    """The reference only guesses, so it gets the small boards that line logic finishes."""
    from tests.kinds.nonogram import reference

    times = []
    for board in boards:
        marks, _ = solve.settle(board, Budget())
        if rules.OPEN not in marks and max(board.size) <= 60:
            found, seconds = cpu_timed(partial(reference.pictures, board))
            verify(found == [marks], "the reference finds another picture")
            times.append((ours(board).seconds, seconds))
    own, plain = map(statistics.geometric_mean, zip(*times, strict=True))
    return race(f"nonogram: {len(times)} real puzzles, geometric mean", own, "reference", plain)
