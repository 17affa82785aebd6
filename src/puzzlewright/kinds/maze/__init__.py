"""Maze: walk from the top left to the bottom right, among squares or triangles."""

from collections.abc import Mapping, Sequence
from typing import Any

from puzzlewright.core.budget import Budget
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Size
from puzzlewright.core.words import marked
from puzzlewright.kinds.maze import (
    draw,
    extras,
    generate,
    rate as rating,
    rules as playing,
    sketch,
    solve as solving,
)
from puzzlewright.kinds.maze.rules import START, Board, State
from puzzlewright.media.gadgets.machines import Names
from puzzlewright.media.gadgets.stage import Stage
from puzzlewright.media.photo import Photo
from puzzlewright.media.scene import Scene
from puzzlewright.media.sketch import Sketch
from puzzlewright.protocol import Kind, Request, Solution, Tally, Touch


class Maze(Kind[Board, State]):
    name = "maze"
    title = marked("Maze")
    rules = marked("Find a way from the red marble, top left, to the star, bottom right.")
    notation = (
        "The text has the grid, and then a hexadecimal digit for each cell, row by row: the sum "
        "of its open sides, where N is 1, E is 2, S is 4 and W is 8. A move is N, E, S or W."
    )
    options = generate.Options
    page_options = extras.PageOptions
    stage_size = Size(8, 8)

    parse = staticmethod(playing.parse)
    moves = staticmethod(playing.moves)
    play = staticmethod(playing.play)
    hint = staticmethod(solving.hint)
    describe = staticmethod(playing.describe)
    rate = staticmethod(rating.rate)
    twins = staticmethod(playing.twins)

    def spell(self, board: Board) -> tuple[Size, Sequence[str]]:
        return board.size, [board.grid, playing.digits(board)]

    def start(self, board: Board) -> State:
        return START

    def solved(self, board: Board, state: State) -> bool:
        return state == board.goal

    def solve(self, board: Board, state: State, budget: Budget) -> Solution:
        return Solution(solving.route(board, state, budget), optimal=True)

    def generate(self, request: Request, rng: Rng, budget: Budget) -> Board:
        return generate.generate(request.size, request.level, request.options, rng, budget)

    def draw(self, board: Board, state: State) -> Scene:
        return draw.draw(board, state)

    def count(self, board: Board, limit: int | None, budget: Budget) -> Tally:
        return Tally(1, self.solve(board, START, budget))

    def progress(self, board: Board, state: State) -> float:
        steps = solving.distances(board, board.goal)
        if steps[state] == solving.CUT_OFF:
            return 0
        return max(0, 1 - steps[state] / max(steps[START], 1))

    def touch(self, board: Board, state: State, move: str) -> Touch:
        return Touch((board.cell(playing.play(board, state, move)),))

    def sketch(self, board: Board, state: State) -> Sketch:
        return sketch.sketch(board, state)

    def sketch_answer(self, board: Board, moves: Sequence[str]) -> Sketch:
        return sketch.sketch(board, START, playing.trail(board, moves))

    def draw_answer(self, board: Board, moves: Sequence[str]) -> Scene:
        return draw.draw(board, START, playing.trail(board, moves))

    def page_extras(self, board: Board, options: Any, photo: Photo | None) -> Mapping[str, Any]:
        return extras.page_extras(board, options)

    def stage(self, board: Board, options: Any, names: Names, budget: Budget) -> Stage:
        from puzzlewright.kinds.maze.stage import stage

        return stage(board, extras.read_notes(board, options), names)


KIND = Maze()
