"""Joining the pieces of a shaped jigsaw, which fit only as they were cut."""

from collections.abc import Iterator

from puzzlewright.core.errors import IllegalMove
from puzzlewright.core.words import gettext
from puzzlewright.kinds.jigsaw.moves import FRAME, Fix, Lift, Meet, Move, Spot, State
from puzzlewright.kinds.jigsaw.shaped.layout import Layout


class ShapedAssembly:
    """A state that changes in place. The smaller group is renamed, so a long game is quick."""

    def __init__(self, layout: Layout, state: State) -> None:
        self.layout = layout
        self.names = [spot.group for spot in state]
        self.groups: dict[int, list[int]] = {FRAME: []}
        for piece, name in enumerate(self.names):
            self.groups.setdefault(name, []).append(piece)

    def state(self) -> State:
        lowest = {
            name: name if name == FRAME else min(group) for name, group in self.groups.items()
        }
        homes = self.layout.homes
        return tuple(Spot(lowest[name], *homes[piece]) for piece, name in enumerate(self.names))

    def play(self, move: Move) -> None:
        leaving, staying = sorted(
            self._united(move), key=lambda name: (name == FRAME, len(self.groups[name]))
        )
        for piece in self.groups.pop(leaving):
            self.names[piece] = staying
            self.groups[staying].append(piece)

    def moves(self) -> Iterator[Move]:
        for piece, name in enumerate(self.names):
            if name != FRAME:
                yield Fix(piece, *self.layout.homes[piece])
            others = sorted(self.layout.neighbours[piece])
            yield from (Meet(piece, other) for other in others if self.names[other] != name)

    def finish(self) -> list[Move]:
        """Play the joins that are left, and give them."""
        joins: list[Move] = []
        for piece, others in enumerate(self.layout.neighbours):
            for other in sorted(others):
                if other < piece and self.names[other] != self.names[piece]:
                    joins.append(Meet(piece, other))
                    self.play(joins[-1])
        return joins

    def _united(self, move: Move) -> tuple[int, int]:
        """The two groups that become one. Raises `IllegalMove`."""
        piece, name = move.piece, self.names[move.piece]
        if isinstance(move, Lift):
            raise IllegalMove(
                gettext("The pieces of a picture only fit where they belong, and stay there.")
            )
        if isinstance(move, Fix):
            if name == FRAME:
                raise IllegalMove(gettext("Piece {piece} is already in the frame.", piece=piece))
            if (move.x, move.y) != self.layout.homes[piece]:
                raise IllegalMove(
                    gettext(
                        "Piece {piece} shows another part of the picture than {x},{y}.",
                        piece=piece,
                        x=move.x,
                        y=move.y,
                    )
                )
            return name, FRAME
        pair = {"piece": piece, "other": move.other}
        if name == self.names[move.other]:
            raise IllegalMove(gettext("Pieces {piece} and {other} are already joined.", **pair))
        if move.other not in self.layout.neighbours[piece]:
            raise IllegalMove(gettext("No side of piece {piece} mates with piece {other}.", **pair))
        return name, self.names[move.other]
