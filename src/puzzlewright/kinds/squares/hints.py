"""Hints, solved from the player's position."""

import itertools

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import Unsolvable
from puzzlewright.core.values import cell_name
from puzzlewright.core.words import gettext, marked, ngettext
from puzzlewright.kinds.squares import rules, solve
from puzzlewright.kinds.squares.rules import Board, State
from puzzlewright.kinds.squares.solve.search import Search
from puzzlewright.kinds.squares.tray import Piece, Tray
from puzzlewright.protocol import Hint

_STEPS_A_TRY = 30_000
_STEPS_A_HINT = 1_500_000
_STEPS_TO_SET_UP = 300
_CORNERS_TRIED = 12
_PUTTING = (
    marked("Put the {side} at {cell}"),
    marked("Put the {side} against an edge at {cell}"),
    marked("Put the {side} in a corner at {cell}"),
)


def hint(board: Board, state: State, budget: Budget) -> Hint:
    solve.require_sound(*board)
    try:
        rest = solve.fill(state.free, state.rack, budget)
    except Unsolvable:
        if not state.placed:
            raise
        return _take_back(board, state, budget)
    piece = _best_safe(board, state, rest, budget)
    putting = _PUTTING[_walls(board.tray, piece)]
    step = gettext(putting, side=piece.side, cell=cell_name(piece.x, piece.y))
    why = (
        marked("{step}: large pieces have the fewest places, and the rest still fit.")
        if piece.side > 1
        else marked("{step}: only unit squares are left.")
    )
    return Hint(piece.move, gettext(why, step=step))


def solution(board: Board, state: State, budget: Budget) -> list[str]:
    """Moves to the goal, which start by lifting what is in the way."""
    solve.require_sound(*board)
    try:
        return [piece.move for piece in solve.fill(state.free, state.rack, budget)]
    except Unsolvable:
        if not state.placed:
            raise
    picture = _closest_picture(board, state, budget)
    lifts = map(rules.lifting, sorted(state.placed - picture))
    return [*lifts, *(piece.move for piece in sorted(picture - state.placed, reverse=True))]


def _walls(tray: Tray, piece: Piece) -> int:
    """2 for a piece in a corner of the tray, 1 for one against an edge, and otherwise 0."""
    side, x, y = piece
    return max(
        (not tray.is_open(beside, row)) + (not tray.is_open(column, over))
        for column, beside in ((x, x - 1), (x + side - 1, x + side))
        for row, over in ((y, y - 1), (y + side - 1, y + side))
    )


def _best_safe(board: Board, state: State, rest: list[Piece], budget: Budget) -> Piece:
    """The largest piece, in a corner or against an edge if a short search shows that to be safe."""
    free, side = state.free, state.rack[0]
    largest = [piece for piece in rest if piece.side == side][:_CORNERS_TRIED]
    known = max(largest, key=lambda piece: _walls(board.tray, piece))
    places, stride = free.fits(side), free.width + 1
    hemmed = places & ~(places << 1 & places >> 1) & ~(places << stride & places >> stride)
    nooks = (Piece(side, x, y) for x, y in free.spots(hemmed))
    walls = {piece: _walls(board.tray, piece) for piece in itertools.islice(nooks, 100)}
    prober = _Prober(board, budget)
    for piece in sorted(walls, key=lambda piece: -walls[piece])[:_CORNERS_TRIED]:
        if walls[piece] > _walls(board.tray, known) and prober.finish(state.placed | {piece}):
            return piece
    return known


def _take_back(board: Board, state: State, budget: Budget) -> Hint:
    wrong = state.placed - _closest_picture(board, state, budget)
    move, kept = rules.lifting(max(wrong)), len(state.placed) - len(wrong)
    step = rules.describe(board, state, move)
    reason = gettext("{step}: the rest can't fit around these.", step=step)
    stay = ngettext("{count:,} piece can stay.", "{count:,} pieces can stay.", kept)
    return Hint(move, f"{reason} {stay}" if kept else reason)


class _Prober:
    """Short searches that share one allowance of steps."""

    def __init__(self, board: Board, budget: Budget) -> None:
        self._board = board
        self._budget = budget
        self.steps = _STEPS_A_HINT

    def finish(self, placed: frozenset[Piece]) -> frozenset[Piece] | None:
        """A whole picture with these pieces in it, if one is soon found."""
        tray, rack = self._board
        for piece in placed:
            rack = rules.take(rack, piece.side)
        if not rack:
            return placed
        search = Search(tray.without(placed), rack)
        search.run(_STEPS_A_TRY, self._budget)
        self.steps -= (
            search.steps + _STEPS_TO_SET_UP + tray.size.area // 20 + len(placed) ** 2 // 20
        )
        return placed.union(search.pieces()) if search.found else None


def _closest_picture(board: Board, state: State, budget: Budget) -> frozenset[Piece]:
    """A finished picture with as many of the player's pieces in it as short searches can keep.

    One slip is the usual case. Past that it is branch and bound: keep or lift each piece in turn,
    and abandon a branch that can't keep more than the best so far.
    """
    placed, order = state.placed, sorted(state.placed)
    prober = _Prober(board, budget)
    for piece in order:
        if prober.steps > _STEPS_A_HINT // 2 and (found := prober.finish(placed - {piece})):
            return found
    best = frozenset(solve.fill(*board, budget))
    order.reverse()
    branches: list[tuple[int, frozenset[Piece], frozenset[Piece]]] = [(0, frozenset(), best)]
    while branches and prober.steps > 0:
        index, kept, picture = branches.pop()
        best = max(best, picture, key=lambda whole: len(whole & placed))
        if len(kept) + len(order) - index <= len(best & placed):
            continue
        branches.append((index + 1, kept, picture))
        more = kept | {order[index]}
        prober.steps -= len(order)
        if found := picture if order[index] in picture else prober.finish(more):
            branches.append((index + 1, more, found))
    return best
