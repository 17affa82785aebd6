"""Frogs: two teams on a row of stones must pass each other.

A board and a state are both a string: `r` is a frog that is bound for the right, `l` one for the
left, and `o` the empty stone. A move is the number of the stone that a frog hops from.
"""

from collections.abc import Iterable, Sequence

import puzzlewright as pw
from puzzlewright.protocol import (
    Budget,
    Circle,
    Glyph,
    Paint,
    Rating,
    Request,
    Rng,
    Scene,
    Size,
    Solution,
    Text,
    shortest_path,
)

_FACES = {"r": ("#8fd07a", ">"), "l": ("#e9c46a", "<"), "o": ("#ffffff", "")}


class Frogs(pw.Kind[str, str]):
    name = "frogs"
    title = "Frogs"
    rules = (
        "Get each team to the far side. A frog steps to the empty stone, or hops one frog to it."
    )

    def parse(self, size: Size, fields: Sequence[str]) -> str:
        stones = ":".join(fields)
        if size != (len(stones), 1) or set(stones) - set("rlo") or stones.count("o") != 1:
            raise pw.InvalidInput("A frogs board is one row of r and l, with a single o.")
        return stones

    def spell(self, board: str) -> tuple[Size, Sequence[str]]:
        return Size(len(board), 1), [board]

    def start(self, board: str) -> str:
        return board

    def moves(self, board: str, state: str) -> Iterable[str]:
        return [str(stone) for stone in range(len(state)) if 0 < abs(stone - state.index("o")) < 3]

    def play(self, board: str, state: str, move: str) -> str:
        if move not in self.moves(board, state):
            raise pw.IllegalMove("No frog there can reach the empty stone.")
        stones = list(state)
        stones[state.index("o")], stones[int(move)] = state[int(move)], "o"
        return "".join(stones)

    def solved(self, board: str, state: str) -> bool:
        return list(state) == sorted(state)

    def solve(self, board: str, state: str, budget: Budget) -> Solution:
        moves = shortest_path(
            state,
            lambda now: [(move, self.play(board, now, move)) for move in self.moves(board, now)],
            lambda now: self.solved(board, now),
            budget,
        )
        if moves is None:
            raise pw.Unsolvable("The frogs can't get past each other.")
        return Solution(tuple(moves), optimal=True)

    def generate(self, request: Request, rng: Rng, budget: Budget) -> str:
        stones = list("o" + "rl" * {"easy": 2, "medium": 3, "hard": 4, "expert": 5}[request.level])
        while self.solved("", "".join(stones)) or stones[0] == "o":
            rng.shuffle(stones)
        return "".join(stones)

    def rate(self, board: str, budget: Budget) -> Rating:
        par = len(self.solve(board, board, budget).moves)
        frogs = len(board) - 1
        if frogs <= 6:
            return Rating("easy" if frogs <= 4 else "medium", par)
        return Rating("hard" if frogs <= 8 else "expert", par)

    def draw(self, board: str, state: str) -> Scene:
        shapes: list[Circle | Text] = []
        for stone, occupant in enumerate(state):
            colour, arrow = _FACES[occupant]
            shapes.append(Circle(stone + 0.5, 0.5, 0.44, Paint(colour, "#000000")))
            shapes.append(Text(stone + 0.5, 0.5, arrow, 0.5))
        return Scene(len(state), 1, tuple(shapes))

    def sketch(self, board: str, state: str) -> list[list[Glyph]]:
        return [[Glyph(f" {_FACES[occupant][1] or '.'} ") for occupant in state]]


KIND = Frogs()
