"""Maze: walk from the top left to the bottom right, among squares or triangles."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from puzzlewright.core.budget import Budget
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Size
from puzzlewright.kinds.maze import draw, extras, generate, rate, rules, sketch, solve
from puzzlewright.kinds.maze.rules import START, Board, State
from puzzlewright.media.gadgets.machines import Names
from puzzlewright.media.gadgets.stage import Stage
from puzzlewright.media.photo import Photo
from puzzlewright.media.scene import Scene
from puzzlewright.media.sketch import Sketch
from puzzlewright.protocol import Hint, Kind, Rating, Request, Solution, Touch


class Maze(Kind[Board, State]):
    name = "maze"
    title = "Maze"
    rules = "Find a way from the red marble, top left, to the star, bottom right."
    options = generate.Options
    page_options = extras.PageOptions
    stage_size = Size(8, 8)

    def parse(self, size: Size, fields: Sequence[str]) -> Board:
        return rules.parse(size, fields)

    def spell(self, board: Board) -> tuple[Size, Sequence[str]]:
        return board.size, [board.grid, rules.digits(board)]

    def start(self, board: Board) -> State:
        return START

    def moves(self, board: Board, state: State) -> Iterable[str]:
        return rules.moves(board, state)

    def play(self, board: Board, state: State, move: str) -> State:
        return rules.play(board, state, move)

    def solved(self, board: Board, state: State) -> bool:
        return state == board.goal

    def solve(self, board: Board, state: State, budget: Budget) -> Solution:
        return Solution(solve.route(board, state, budget), optimal=True)

    def generate(self, request: Request, rng: Rng, budget: Budget) -> Board:
        return generate.generate(request.size, request.level, request.options, rng, budget)

    def rate(self, board: Board, budget: Budget) -> Rating:
        return rate.rate(board, budget)

    def draw(self, board: Board, state: State) -> Scene:
        return draw.draw(board, state)

    def hint(self, board: Board, state: State, budget: Budget) -> Hint:
        move, why = solve.advice(board, state, budget)
        return Hint(move, f"{self.describe(board, state, move)}: {why}.")

    def describe(self, board: Board, state: State, move: str) -> str:
        return f"Walk {rules.COMPASS[rules.SIDES[move]]}"

    def progress(self, board: Board, state: State) -> float:
        steps = solve.distances(board, board.goal)
        if steps[state] == solve.CUT_OFF:
            return 0
        return max(0, 1 - steps[state] / max(steps[START], 1))

    def touch(self, board: Board, state: State, move: str) -> Touch:
        return Touch((board.cell(rules.play(board, state, move)),))

    def twins(self, board: Board) -> Iterable[Board]:
        return rules.twins(board)

    def sketch(self, board: Board, state: State) -> Sketch:
        return sketch.sketch(board, state)

    def sketch_answer(self, board: Board, moves: Sequence[str]) -> Sketch:
        return sketch.sketch(board, START, rules.trail(board, moves))

    def draw_answer(self, board: Board, moves: Sequence[str]) -> Scene:
        return draw.draw(board, START, rules.trail(board, moves))

    def page_extras(self, board: Board, options: Any, photo: Photo | None) -> Mapping[str, Any]:
        return extras.page_extras(board, options)

    def stage(self, board: Board, options: Any, names: Names, budget: Budget) -> Stage:
        from puzzlewright.kinds.maze.stage import stage

        return stage(board, extras.read_notes(board, options), names)


KIND = Maze()
