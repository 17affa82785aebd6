"""Solutions, counts and hints."""

import contextlib
from itertools import islice

from puzzlewright.core.budget import Budget
from puzzlewright.core.words import gettext, marked
from puzzlewright.kinds.jigsaw import rules
from puzzlewright.kinds.jigsaw.board import EAST, FLAT, SOUTH, Board
from puzzlewright.kinds.jigsaw.moves import (
    FRAME,
    Fix,
    Join,
    Lift,
    Move,
    State,
    describe,
    spell_move,
)
from puzzlewright.kinds.jigsaw.rules import Assembly
from puzzlewright.kinds.jigsaw.shaped.rules import ShapedAssembly
from puzzlewright.kinds.jigsaw.solve.search import Filling, OutOfSteps, Search
from puzzlewright.protocol import Hint, Solution, Tally

FINISHING_STEPS = 100_000
COUNTING_STEPS = 20_000_000
_SECOND_THOUGHT_STEPS = 2_000


def solve(board: Board, state: State, budget: Budget) -> Solution:
    if board.layout:
        joins = ShapedAssembly(board.layout, state).finish()
        return Solution(tuple(map(spell_move, joins)), optimal=True)
    lifts: list[Move] = []
    while (filling := _finish(board, state, budget)) is None:
        lifts.append(_mistake(board, state, budget))
        state = rules.play(board, state, lifts[-1])
    moves = [*lifts, *_joins(board, state, filling)]
    # No move unites more than two groups, so joins alone can't be bettered.
    return Solution(tuple(map(spell_move, moves)), optimal=not lifts)


def count(board: Board, limit: int | None, budget: Budget) -> Tally:
    state = rules.start(board)
    if not board.blank:
        return Tally(1, solve(board, state, budget))
    fillings = islice(Search(board, state, COUNTING_STEPS, budget).fillings(), limit)
    moves = moves_to(board, next(fillings))
    return Tally(1 + sum(1 for _ in fillings), Solution(moves, optimal=True))


def moves_to(board: Board, filling: Filling) -> tuple[str, ...]:
    """From the start."""
    return tuple(map(spell_move, _joins(board, rules.start(board), filling)))


def hint(board: Board, state: State, budget: Budget) -> Hint:
    move: Move
    choices = 0
    if (filling := _finish(board, state, budget)) is None:
        move = _mistake(board, state, budget)
        why = marked("{step}: no way to finish was found with the pieces joined as they are.")
    elif board.blank:
        cell = next(cell for cell, piece in enumerate(filling) if state[piece].group != FRAME)
        move = Fix(filling[cell], *board.home(cell))
        choices = len(Search(board, state, 0, budget).fitting(cell))
        why = marked("{step}: of the {choices} shapes that fit there, this one lets you finish.")
        why = marked("{step}: no other shape fits there.") if choices == 1 else why
    else:
        loose = [piece for piece in board.pieces if state[piece].group != FRAME]
        piece = min(loose, key=lambda piece: not board.is_edge(piece))
        move = Fix(piece, *board.home(piece))
        why = _why_home(board, piece)
    return Hint(spell_move(move), gettext(why, step=describe(move), choices=choices))


def _why_home(board: Board, piece: int) -> str:
    if board.layout:
        if board.is_edge(piece):
            return marked("{step}: one of its sides follows the border there.")
        return marked("{step}: its shape and its picture fit only there.")
    return (
        marked("{step}: it mates with the pieces above it and to its left."),
        marked("{step}: its flat side puts it on the border."),
        marked("{step}: its flat sides fit only there."),
    )[min(2, board.sides[piece].count(FLAT))]


def _finish(
    board: Board, state: State, budget: Budget, steps: int = FINISHING_STEPS
) -> Filling | None:
    """A finished filling that keeps every join, if one is found."""
    if board.blank:
        with contextlib.suppress(OutOfSteps):
            return next(Search(board, state, steps, budget).fillings(), None)
    # A picture fits only as it was cut. For a blank too hard to search, that is still one way.
    return None if _strays(board, state) else tuple(board.pieces)


def _strays(board: Board, state: State) -> list[int]:
    """The pieces that are joined otherwise than they were cut."""
    return [piece for piece, (_, x, y) in enumerate(state) if (x, y) != board.home(piece)]


def _mistake(board: Board, state: State, budget: Budget) -> Lift:
    """A piece to take out of a dead end: if possible, one that is to blame by itself."""
    suspects = [Lift(piece) for piece in _strays(board, state)]
    for lift in suspects:
        if _finish(board, rules.play(board, state, lift), budget, _SECOND_THOUGHT_STEPS):
            return lift
    return suspects[0]


def _joins(board: Board, state: State, filling: Filling) -> list[Join]:
    assembly, joins, width = Assembly(board, state), [], board.size.width
    for cell, piece in enumerate(filling):
        side, other = (EAST, filling[cell - 1]) if cell % width else (SOUTH, filling[cell - width])
        if cell and assembly.spots[piece].group != assembly.spots[other].group:
            joins.append(Join(piece, side, other))
            assembly.play(joins[-1])
    return joins
