"""Sliding, beside hkociemba/FifteenPuzzle.

`--peer fifteen=PATH` names a program around that code. `PATH 663` and `PATH 78` load those tables,
read a board's 16 tiles from each line, and print its par and the CPU-seconds that took.
"""

import os
import subprocess
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from unittest import mock

import puzzlewright as pw
from benchmarks.harness import DATA, Peers, Row, duration, in_turns, race, timed, verify
from puzzlewright.core.budget import Budget
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Size
from puzzlewright.kinds import get_kind
from puzzlewright.kinds.sliding.generate import shuffled, wandered
from puzzlewright.kinds.sliding.rules import Board, State
from puzzlewright.kinds.sliding.solve.tables import LARGE_VARIABLE, tables_for
from tests.kinds.sliding import reference

_FIFTEEN = Size(4, 4)
_ROUNDS = 3


def measure(peers: Peers) -> Iterator[Row]:
    puzzles = pw.load(DATA / "korf100.txt")
    published = [int(puzzle.credits.title.split()[1]) for puzzle in puzzles]
    for large, mode in (("0", "663"), ("1", "78")):
        with mock.patch.dict(os.environ, {LARGE_VARIABLE: large}):
            yield _korf(puzzles, published, peers.get("fifteen"), mode)
    if "fifteen" not in peers:
        yield _beside_the_reference()
    size = Size(5, 5)
    lengths, seconds = _solved([_puzzle(size, shuffled(size, Rng(seed))) for seed in range(100)])
    figures = f"{mean(lengths):.0f} moves in {duration(seconds / len(lengths))}"
    yield Row("sliding: a random 5x5", figures)


def _korf(puzzles: list[pw.Puzzle], published: list[int], peer: Path | None, mode: str) -> Row:
    def ours() -> float:
        pars, seconds = _solved(puzzles)
        verify(pars == published, "a length in Korf's 100")
        return seconds

    megabytes = sum(table.nbytes for table in tables_for(_FIFTEEN, Budget())[1:]) / 1e6
    work = f"sliding: Korf's 100, tables of {megabytes:.0f} MB"
    if not peer:
        return Row(work, duration(ours()), "no peer; too hard for the reference solver")
    mine, theirs = in_turns(_ROUNDS, ours, lambda: _ask(peer, mode, puzzles, published))
    return race(work, mine, f"hkociemba/FifteenPuzzle, {'-'.join(mode)}", theirs)


def _beside_the_reference() -> Row:
    states = [wandered(_FIFTEEN, 40, Rng(seed)) for seed in range(20)]
    pars, ours = _solved([_puzzle(_FIFTEEN, state) for state in states])
    answers, theirs = timed(lambda: [reference.par(state, 4) for state in states])
    verify(pars == answers, "the length of a 4x4 solution")
    return race("sliding: twenty 4x4 shuffles of 40 moves", ours, "the reference solver", theirs)


def _puzzle(size: Size, state: State) -> pw.Puzzle:
    return pw.Puzzle(get_kind("sliding"), Board(size, state))


def _solved(puzzles: list[pw.Puzzle]) -> tuple[list[int], float]:
    """The length of each solution, and the seconds for all of them once the search has loaded."""
    texts = [puzzle.text for puzzle in puzzles]
    pw.solve(texts[0])
    solutions, seconds = timed(lambda: [pw.solve(text).moves for text in texts])
    for puzzle, moves in zip(puzzles, solutions, strict=True):
        verify(pw.check(puzzle, moves).status == "solved", puzzle.text)
    return list(map(len, solutions)), seconds


def _ask(peer: Path, mode: str, puzzles: list[pw.Puzzle], published: list[int]) -> float:
    boards = "\n".join(" ".join(map(str, puzzle.board.start)) for puzzle in puzzles)
    numbers = subprocess.check_output([peer, mode], input=boards, text=True).split()
    verify(list(map(int, numbers[::2])) == published, "a length from the peer")
    return sum(map(float, numbers[1::2]))
