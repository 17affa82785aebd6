"""Puzzles with their level and par, and the graded levels that each kind ships."""

from typing import NamedTuple

from puzzlewright.core.values import Level, parse_level
from puzzlewright.library.puzzle import Puzzle, parse
from puzzlewright.protocol import AnyKind


class Graded(NamedTuple):
    puzzle: Puzzle
    level: Level | None = None
    par: int | None = None


def shipped_levels(kind: AnyKind) -> list[Graded]:
    """Read `levels.txt`, whose lines are `level par text`, with `-` for no par."""
    path = kind.folder / "levels.txt"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    rows = [line.split(maxsplit=2) for line in lines if line and not line.startswith("#")]
    return [
        Graded(parse(text), parse_level(level), None if par == "-" else int(par))
        for level, par, text in rows
    ]
