"""Tiles: place and turn square tiles until the half-pictures on touching edges match."""

from collections.abc import Iterable, Sequence
from typing import Any

from puzzlewright.core.budget import Budget
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Size, only_field
from puzzlewright.kinds.tiles import draw, generate, rate, rules, solve
from puzzlewright.kinds.tiles.rules import Board, State
from puzzlewright.media.gadgets.machines import Names
from puzzlewright.media.gadgets.stage import Stage
from puzzlewright.media.scene import Scene
from puzzlewright.media.sketch import Sketch
from puzzlewright.protocol import Hint, Kind, Rating, Request, Solution, Tally, Touch


class Tiles(Kind[Board, State]):
    name = "tiles"
    title = "Tiles"
    rules = (
        "Place and turn the tiles so that, where two touch, "
        "a solid half meets the hollow half of the same shape."
    )
    stage_size = Size(2, 2)

    def parse(self, size: Size, fields: Sequence[str]) -> Board:
        return rules.parse(size, only_field(fields, "the tiles"))

    def spell(self, board: Board) -> tuple[Size, Sequence[str]]:
        return board.size, [",".join(board.tiles)]

    def start(self, board: Board) -> State:
        return rules.start(board)

    def moves(self, board: Board, state: State) -> Iterable[str]:
        return rules.moves(board, state)

    def play(self, board: Board, state: State, move: str) -> State:
        return rules.play(board, state, move)

    def solved(self, board: Board, state: State) -> bool:
        return rules.solved(board, state)

    def solve(self, board: Board, state: State, budget: Budget) -> Solution:
        return solve.solve(board, state, budget)

    def generate(self, request: Request, rng: Rng, budget: Budget) -> Board:
        return generate.generate(request.size, request.level, rng, budget)

    def rate(self, board: Board, budget: Budget) -> Rating:
        return rate.rate(board, budget)

    def draw(self, board: Board, state: State) -> Scene:
        return draw.draw(board, state)

    def hint(self, board: Board, state: State, budget: Budget) -> Hint:
        return solve.hint(board, state, budget)

    def count(self, board: Board, limit: int | None, budget: Budget) -> Tally:
        return solve.count(board, limit, budget)

    def fair_count(self, board: Board) -> int:
        return solve.fair_count(board)

    def describe(self, board: Board, state: State, move: str) -> str:
        return rules.describe(board, state, move)

    def progress(self, board: Board, state: State) -> float:
        clashes = rules.clashing(board.size, rules.picture(board, state))
        return (sum(map(bool, state)) - len(clashes)) / board.size.area

    def touch(self, board: Board, state: State, move: str) -> Touch:
        index, laid = rules.read_move(board, move)
        handled = laid or state[index]
        assert handled
        return Touch((rules.cell_at(board.size, index),), str(handled.tile), takes_back=not laid)

    def twins(self, board: Board) -> Iterable[Board]:
        turned = Board(Size(board.size.height, board.size.width), board.tiles)
        twins = [board, turned, rules.mirrored(board), rules.mirrored(turned)]
        return dict.fromkeys([*twins, *map(rules.relabelled, twins)])

    def sketch(self, board: Board, state: State) -> Sketch:
        return draw.sketch(board, state)

    def stage(self, board: Board, options: Any, names: Names, budget: Budget) -> Stage:
        from puzzlewright.kinds.tiles.stage import stage

        return stage(board, names, budget)


KIND = Tiles()
