"""Walking a maze. A move crosses one open side."""

from collections.abc import Iterator, Sequence

from puzzlewright.core.errors import IllegalMove, quoted
from puzzlewright.core.words import either, gettext, marked
from puzzlewright.kinds.maze.board import ABSENT, Board, State
from puzzlewright.kinds.maze.grids import SIDES_IN, grid_of

_WORDS = {
    "N": (marked("north"), marked("Walk north")),
    "E": (marked("east"), marked("Walk east")),
    "S": (marked("south"), marked("Walk south")),
    "W": (marked("west"), marked("Walk west")),
    "NE": (marked("north-east"), marked("Walk north-east")),
    "SE": (marked("south-east"), marked("Walk south-east")),
    "SW": (marked("south-west"), marked("Walk south-west")),
    "NW": (marked("north-west"), marked("Walk north-west")),
    "CW": (marked("clockwise side"), marked("Walk clockwise")),
    "CCW": (marked("anticlockwise side"), marked("Walk anticlockwise")),
    "IN": (marked("inside"), marked("Walk inwards")),
    "OUT": (marked("outside"), marked("Walk outwards")),
}
"""The way that each move goes, and the move as an order."""


def way(move: str) -> str:
    return gettext(_WORDS[move.rstrip("123456")][0])


def describe(board: Board, state: State, move: str) -> str:
    if move not in _WORDS:
        return gettext("Walk outwards by door {door}", door=move[-1])
    return gettext(_WORDS[move][1])


def moves(board: Board, state: State) -> list[str]:
    return list(board.exits(state))


def play(board: Board, state: State, move: str) -> State:
    if (reached := board.exits(state).get(move)) is not None:
        return reached
    if move not in (known := board.layout.moves(state)):
        raise IllegalMove(
            gettext(
                "{move} is not a move here. Walk with {moves}.",
                move=quoted(move),
                moves=either(list(known)),
            )
        )
    x, y = board.cell(state)
    raise IllegalMove(
        gettext("A wall bars the way to the {way} from cell {x},{y}.", way=way(move), x=x, y=y)
    )


def trail(board: Board, moves: Sequence[str]) -> list[State]:
    """The cells that these moves visit, from the start."""
    cells = [board.start]
    for move in moves:
        cells.append(play(board, cells[-1], move))
    return cells


def twins(board: Board) -> Iterator[Board]:
    """The maze after each symmetry of its grid, walked backwards where that keeps ends in order."""
    around = board.layout.around
    for size, images in board.layout.symmetries():
        turned = grid_of(board.grid, size).around
        openings = bytearray(len(images))
        for cell, image in enumerate(images):
            sides = board.openings[cell]
            beyond = (images[around[cell][side]] for side in SIDES_IN[sides])
            openings[image] = sides & ABSENT | sum(1 << turned[image].index(to) for to in beyond)
        start, goals = images[board.start], sorted(images[goal] for goal in board.goals)
        if len(goals) == 1 and (start < goals[0]) != (board.start < board.goal):
            start, goals = goals[0], [start]
        yield Board(size, board.grid, bytes(openings), start, tuple(goals))
