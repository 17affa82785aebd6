"""Hanoi: carry discs from peg to peg, never a larger one onto a smaller."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Any

from puzzlewright.core.budget import Budget
from puzzlewright.core.options import option
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Size
from puzzlewright.kinds.hanoi import draw, generate, rate, rules, solve
from puzzlewright.kinds.hanoi.rules import Board, State
from puzzlewright.media.gadgets.machines import Names
from puzzlewright.media.gadgets.stage import Stage
from puzzlewright.media.scene import Scene
from puzzlewright.media.sketch import Sketch
from puzzlewright.protocol import Hint, Kind, Rating, Request, Solution, Touch


@dataclass(frozen=True)
class Options:
    classic: bool = option(False, "Move one full tower from the first peg to the last.")


class Hanoi(Kind[Board, State]):
    name = "hanoi"
    title = "Hanoi"
    rules = (
        "Stack the discs as the goal shows. "
        "Move one top disc at a time, and never put it on a smaller one."
    )
    options = Options
    answer_is_moves = True
    stage_size = Size(3, 4)

    def parse(self, size: Size, fields: Sequence[str]) -> Board:
        return rules.parse(size, fields)

    def spell(self, board: Board) -> tuple[Size, Sequence[str]]:
        return board.size, rules.spell(board)

    def start(self, board: Board) -> State:
        return board.start

    def moves(self, board: Board, state: State) -> Iterable[str]:
        return rules.moves(board, state)

    def play(self, board: Board, state: State, move: str) -> State:
        return rules.play(board, state, move)

    def solved(self, board: Board, state: State) -> bool:
        return state == board.goal

    def solve(self, board: Board, state: State, budget: Budget) -> Solution:
        return Solution(tuple(solve.shortest(board, state, budget)), optimal=True)

    def generate(self, request: Request, rng: Rng, budget: Budget) -> Board:
        if request.options.classic:
            return generate.classic(request.size, request.level)
        return generate.generate(request.size, request.level, rng, budget)

    def rate(self, board: Board, budget: Budget) -> Rating:
        return rate.rate(board, budget)

    def draw(self, board: Board, state: State) -> Scene:
        return draw.draw(board, state)

    def replay(self, board: Board, moves: Iterable[str]) -> State:
        return rules.replay(board, moves)

    def hint(self, board: Board, state: State, budget: Budget) -> Hint:
        return solve.hint(board, state, budget)

    def describe(self, board: Board, state: State, move: str) -> str:
        return rules.describe(board, state, move)

    def progress(self, board: Board, state: State) -> float:
        in_play = max(1, rules.largest_astray(board.start, board.goal))
        return max(0, 1 - rules.largest_astray(state, board.goal) / in_play)

    def touch(self, board: Board, state: State, move: str) -> Touch:
        source, target = rules.read_move(board, move)
        row = board.discs - 1 - state[target].bit_count()
        return Touch(((target, row),), str(rules.top(state[source])))

    def remark(self, board: Board, request: Request) -> str:
        if not request.options.classic:
            return ""
        level = rate.rate(board, Budget()).level
        return "" if level == request.level else f"The classic {board.size} tower is {level}."

    def twins(self, board: Board) -> Iterable[Board]:
        orders = zip(permutations(board.start), permutations(board.goal), strict=True)
        return [Board(board.size, start, goal) for start, goal in orders]

    def sketch(self, board: Board, state: State) -> Sketch:
        return draw.sketch(board, state)

    def draw_pieces(self, board: Board) -> Scene:
        return draw.draw_pieces(board)

    def stage(self, board: Board, options: Any, names: Names, budget: Budget) -> Stage:
        from puzzlewright.kinds.hanoi.stage import stage

        return stage(board, lambda: self.solve(board, board.start, budget), names)


KIND = Hanoi()
