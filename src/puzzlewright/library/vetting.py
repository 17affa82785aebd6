"""What a maker should hear before puzzles are handed out, on a page or on paper."""

import warnings
from collections.abc import Container, Iterable, Iterator

from puzzlewright.core.budget import CpuSeconds
from puzzlewright.core.words import gettext, marked
from puzzlewright.library.positions import start
from puzzlewright.library.puzzle import Puzzle
from puzzlewright.library.solving import solve

_COUNTING_SECONDS = CpuSeconds(10)


def vet(puzzles: Iterable[Puzzle], unique: Container[Puzzle] = ()) -> None:
    """Warn of each puzzle that is repeated, already solved, or has several solutions.

    Those that are known to be `unique` are not searched again.
    """
    for flaw in _flaws(puzzles, unique):
        warnings.warn(flaw, stacklevel=1)


def _flaws(puzzles: Iterable[Puzzle], unique: Container[Puzzle]) -> Iterator[str]:
    places: dict[Puzzle, int] = {}
    for number, puzzle in enumerate(puzzles, 1):
        name = f"{number} ({puzzle.credits.title})" if puzzle.credits.title else number
        if (first := places.setdefault(puzzle, number)) != number:
            yield gettext("Puzzle {name} is the same as puzzle {first}.", name=name, first=first)
        elif start(puzzle).solved:
            yield gettext("Puzzle {name} is already solved, so it can't be played.", name=name)
        elif puzzle.kind.needs_one_solution and puzzle not in unique and (doubt := _doubt(puzzle)):
            yield gettext(doubt, name=name)


def _doubt(puzzle: Puzzle) -> str:
    found = solve(puzzle, limit=puzzle.kind.fair_count(puzzle.board) + 1, timeout=_COUNTING_SECONDS)
    if found.status == "timeout":
        return marked("Puzzle {name} may have more than one solution: it took too long to tell.")
    if found.status == "unsolvable" or found.unique is not False:
        return ""
    if puzzle.kind.known_answer(puzzle.board) is not None:
        return marked("Puzzle {name} has more than one solution, so players may not find yours.")
    return marked("Puzzle {name} has more than one solution, and its answer shows only one.")
