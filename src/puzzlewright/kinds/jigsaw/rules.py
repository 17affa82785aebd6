"""Which pieces are joined, and the moves that join them.

A *group* is pieces that are joined to each other; a lone piece is a group of one. All that is fixed
in the frame is one group.
"""

from collections.abc import Iterable, Iterator

from puzzlewright.core.errors import IllegalMove
from puzzlewright.core.values import Cell
from puzzlewright.core.words import gettext, marked
from puzzlewright.kinds.jigsaw.board import FLAT, STEPS, Board
from puzzlewright.kinds.jigsaw.moves import (
    FRAME,
    Fix,
    Join,
    Lift,
    Meet,
    Move,
    Spot,
    State,
    read_move,
    spell_move,
)
from puzzlewright.kinds.jigsaw.shaped.rules import ShapedAssembly

_MISFITS = (
    marked("The top side of piece {piece} doesn't mate with piece {other}."),
    marked("The right side of piece {piece} doesn't mate with piece {other}."),
    marked("The bottom side of piece {piece} doesn't mate with piece {other}."),
    marked("The left side of piece {piece} doesn't mate with piece {other}."),
)

Group = dict[Cell, int]


def start(board: Board) -> State:
    return tuple(Spot(piece, *board.home(piece)) for piece in board.pieces)


def count_groups(state: State) -> int:
    return len({spot.group for spot in state})


class Assembly:
    """A state that changes in place. The smaller group moves, so a long game replays quickly."""

    def __init__(self, board: Board, state: State) -> None:
        self.board = board
        self.spots = list(state)
        self.groups: dict[int, Group] = {FRAME: {}}
        for piece, (group, x, y) in enumerate(state):
            self.groups.setdefault(group, {})[x, y] = piece

    def state(self) -> State:
        spots = list(self.spots)
        for name, group in self.groups.items():
            if name == FRAME:
                continue
            lowest = min(group.values())
            home = self.board.home(lowest)
            # A move leaves most groups as they were: named by their lowest piece, which is at home.
            if spots[lowest] != (lowest, *home):
                dx, dy = self._way(lowest, *home)
                for (x, y), piece in group.items():
                    spots[piece] = Spot(lowest, x + dx, y + dy)
        return tuple(spots)

    def play(self, move: Move) -> None:
        if isinstance(move, Lift):
            self._lift(move.piece)
            return
        target, arrivals = self._plan(move)
        del self.groups[self.spots[next(iter(arrivals.values()))].group]
        self._settle(target, arrivals)

    def moves(self) -> Iterator[Move]:
        return filter(self._allows, _candidates(self.board))

    def _allows(self, move: Move) -> bool:
        if isinstance(move, Lift):
            return self.board.blank and not self._is_free(move.piece)
        try:
            self._plan(move)
        except IllegalMove:
            return False
        return True

    def _way(self, piece: int, x: int, y: int) -> Cell:
        return x - self.spots[piece].x, y - self.spots[piece].y

    def _is_free(self, piece: int) -> bool:
        name = self.spots[piece].group
        return name != FRAME and len(self.groups[name]) == 1

    def _settle(self, name: int, arrivals: Group) -> None:
        self.groups.setdefault(name, {}).update(arrivals)
        for cell, piece in arrivals.items():
            self.spots[piece] = Spot(name, *cell)

    def _plan(self, move: Fix | Join | Meet) -> tuple[int, Group]:
        """The group that grows, and the cells that it gains. Raises `IllegalMove`."""
        if isinstance(move, Fix):
            if self.spots[move.piece].group == FRAME:
                raise IllegalMove(
                    gettext("Piece {piece} is already in the frame.", piece=move.piece)
                )
            return self._plan_arrival(move.piece, Spot(FRAME, move.x, move.y))
        assert isinstance(move, Join)
        piece, side, other = move
        ours, theirs = self.spots[piece].group, self.spots[other].group
        if ours == theirs:
            raise IllegalMove(
                gettext("Pieces {piece} and {other} are already joined.", piece=piece, other=other)
            )
        if ours == FRAME or (theirs != FRAME and len(self.groups[ours]) > len(self.groups[theirs])):
            piece, side, other = other, side ^ 2, piece
        (target, x, y), (dx, dy) = self.spots[other], STEPS[side]
        return self._plan_arrival(piece, Spot(target, x + dx, y + dy))

    def _plan_arrival(self, piece: int, spot: Spot) -> tuple[int, Group]:
        dx, dy = self._way(piece, spot.x, spot.y)
        group = self.groups[self.spots[piece].group]
        arrivals = {(x + dx, y + dy): member for (x, y), member in group.items()}
        for (x, y), member in arrivals.items():
            self._require_mates(member, x, y, self.groups[spot.group])
            if spot.group == FRAME:
                self._require_place(member, x, y)
        if self.board.blank:
            self._require_room([*arrivals, *self.groups[spot.group]])
        return spot.group, arrivals

    def _require_mates(self, piece: int, x: int, y: int, group: Group) -> None:
        if (x, y) in group:
            raise IllegalMove(
                gettext("Piece {piece} would lie on piece {group}.", piece=piece, group=group[x, y])
            )
        sides = self.board.sides
        for side, (dx, dy) in enumerate(STEPS):
            other, code = group.get((x + dx, y + dy)), sides[piece][side]
            if other is not None and (code == FLAT or code != sides[other][side ^ 2]):
                raise IllegalMove(gettext(_MISFITS[side], piece=piece, other=other))

    def _require_place(self, piece: int, x: int, y: int) -> None:
        board = self.board
        if not board.holds(x, y):
            raise IllegalMove(
                gettext(
                    "Piece {piece} would lie at {x},{y}, outside the frame.", piece=piece, x=x, y=y
                )
            )
        for side, (dx, dy) in enumerate(STEPS):
            if (board.sides[piece][side] == FLAT) == board.holds(x + dx, y + dy):
                raise IllegalMove(
                    gettext(
                        "Piece {piece} doesn't fit at {x},{y}: flat sides go on the border, and "
                        "only there.",
                        piece=piece,
                        x=x,
                        y=y,
                    )
                )
        if not board.blank and (x, y) != board.home(piece):
            raise IllegalMove(
                gettext(
                    "Piece {piece} shows another part of the picture than {x},{y}.",
                    piece=piece,
                    x=x,
                    y=y,
                )
            )

    def _require_room(self, cells: list[Cell]) -> None:
        for extent, values in zip(self.board.size, zip(*cells, strict=True), strict=True):
            if max(values) - min(values) >= extent:
                raise IllegalMove(
                    gettext(
                        "The group would be too large for the {size} frame.", size=self.board.size
                    )
                )

    def _lift(self, piece: int) -> None:
        if not self.board.blank:
            raise IllegalMove(
                gettext("The pieces of a picture only fit where they belong, and stay there.")
            )
        if self._is_free(piece):
            raise IllegalMove(gettext("Piece {piece} is joined to nothing.", piece=piece))
        name, x, y = self.spots[piece]
        del self.groups[name][x, y]
        parts = [] if name == FRAME else list(_connected_parts(self.groups.pop(name)))
        for part in [{(x, y): piece}, *parts]:
            self._settle(min(part.values()), part)


def _connected_parts(group: Group) -> Iterator[Group]:
    left = dict(group)
    while left:
        reached = [left.popitem()]
        for (x, y), _ in reached:
            near = [(x + dx, y + dy) for dx, dy in STEPS]
            reached += [(cell, left.pop(cell)) for cell in near if cell in left]
        yield dict(reached)


def _assembly(board: Board, state: State) -> Assembly | ShapedAssembly:
    return ShapedAssembly(board.layout, state) if board.layout else Assembly(board, state)


def replay(board: Board, state: State, moves: Iterable[str]) -> State:
    assembly = _assembly(board, state)
    for index, move in enumerate(moves):
        try:
            assembly.play(read_move(board, move))
        except IllegalMove as error:
            error.index = index
            raise
    return assembly.state()


def play(board: Board, state: State, move: Move) -> State:
    assembly = _assembly(board, state)
    assembly.play(move)
    return assembly.state()


def moves(board: Board, state: State) -> Iterator[str]:
    return map(spell_move, _assembly(board, state).moves())


def _candidates(board: Board) -> Iterator[Move]:
    offering: dict[tuple[int, int], list[int]] = {}
    for piece, sides in enumerate(board.sides):
        for side, code in enumerate(sides):
            if code != FLAT:
                offering.setdefault((side, code), []).append(piece)
    for piece, sides in enumerate(board.sides):
        yield Lift(piece)
        for place in board.pieces if board.blank else [piece]:
            yield Fix(piece, *board.home(place))
        for side, code in enumerate(sides):
            for other in offering.get((side ^ 2, code), ()):
                yield Join(piece, side ^ 2, other)
