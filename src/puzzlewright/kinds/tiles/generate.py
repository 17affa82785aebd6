"""New boards: paint a finished picture, cut it up, and keep it if it is fair and of its level."""

from string import ascii_uppercase

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import GaveUp
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import LEVELS, Level, Size, level_name
from puzzlewright.core.words import gettext
from puzzlewright.kinds.tiles import rate, rules
from puzzlewright.kinds.tiles.player import effort
from puzzlewright.kinds.tiles.rules import Board
from puzzlewright.kinds.tiles.solve import fair_count

_USUAL_SIZES: dict[Level, Size] = {
    "easy": Size(3, 2),
    "medium": Size(3, 3),
    "hard": Size(4, 3),
    "expert": Size(4, 4),
}
_ATTEMPTS = 3000
_EXPERT_SPAN = 5
"""An expert board takes at most this many times the least effort, so that hints stay quick."""


def generate(size: Size | None, level: Level, rng: Rng, budget: Budget) -> Board:
    size = size or _USUAL_SIZES[level]
    rules.require_size(size)
    grading, rank = rate.grading(size), LEVELS.index(level)
    least, beyond = (0, *grading.floors, grading.floors[-1] * _EXPERT_SPAN)[rank : rank + 2]
    for _ in range(_ATTEMPTS):
        board = cut_up(size, grading.pictures[rank], rng)
        if not _all_differ(board):
            continue
        tries = effort(board, beyond - 1, fair_count(board), budget)
        if tries is not None and tries >= least:
            return board
    raise GaveUp(
        gettext(
            "No {level} {size} board with one solution turned up. Try another seed.",
            level=level_name(level),
            size=size,
        )
    )


def cut_up(size: Size, pictures: int, rng: Rng) -> Board:
    """A solvable board that uses this many letters about equally, shuffled and turned."""
    joins = 2 * size.area + size.width + size.height
    deck = [ascii_uppercase[join % pictures] for join in range(joins)]
    rng.shuffle(deck)
    faces: list[str] = []
    for cell in range(size.area):
        edges = []
        for side, other in enumerate(rules.neighbours(size, cell)):
            if other is not None and other < cell:
                edges.append(faces[other][side ^ 2].swapcase())
            else:
                edges.append(deck.pop().lower() if rng.below(2) else deck.pop())
        faces.append("".join(edges))
    rng.shuffle(faces)
    return Board(size, tuple(rules.turned(face, rng.below(4)) for face in faces))


def _all_differ(board: Board) -> bool:
    """Whether no two tiles are equal, and none looks the same when turned."""
    faces = {face for tile in board.tiles for face in rules.faces_of(tile)}
    return len(faces) == 4 * len(board.tiles)
