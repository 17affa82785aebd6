"""Maze: walk from the start to a goal, on any grid and inside any outline."""

from collections.abc import Mapping, Sequence
from datetime import date
from types import MappingProxyType
from typing import Any

from puzzlewright.core.budget import Budget
from puzzlewright.core.values import Level, Size
from puzzlewright.core.words import marked
from puzzlewright.kinds.maze import (
    draw,
    extras,
    first_edition,
    rate as rating,
    rules as playing,
    sketch,
    solve as solving,
    text,
)
from puzzlewright.kinds.maze.abridge import abridge
from puzzlewright.kinds.maze.board import Board, State
from puzzlewright.kinds.maze.formats import pictured, typed
from puzzlewright.kinds.maze.making import orders
from puzzlewright.kinds.maze.making.options import Options
from puzzlewright.media.gadgets.machines import Names
from puzzlewright.media.gadgets.stage import Stage
from puzzlewright.media.photo import Photo
from puzzlewright.media.scene import Scene
from puzzlewright.media.sketch import Sketch
from puzzlewright.protocol import DailyMaker, Edition, Kind, Request, Solution, Tally, Touch


class Maze(Kind[Board, State]):
    name = "maze"
    title = marked("Maze")
    rules = marked("Find a way through the maze, from the red marble to the star.")
    paper_rules = marked("Draw a line from the dot to the star, without crossing a wall.")
    paper_example = "maze:6x6:square:42ec2c5693ad57ac2d5543c157d43c393b81"
    notation = (
        "The text has the grid, and then a hexadecimal digit for each cell, row by row: the sum "
        "of its open sides, or x where the maze has no cell. On square and tri, N is 1, E is 2, S "
        "is 4 and W is 8; a triangle points up where x + y is even. On hex, odd rows lie half a "
        "cell to the right, E is 1, SE is 2 and SW is 4, and the digits of neighbours give W, NW "
        "and NE. On round, the cells run clockwise from the top, from the outer ring in to the "
        "hub; CW is 1 and IN is 2, and neighbours give CCW and OUT, which is OUT1, OUT2 and so on "
        "clockwise where a cell has several. A move is the name of an open side. Walk from the "
        "first cell to the last, unless two more fields number the start and the goals, from 0."
    )
    options = Options
    formats = typed.FORMATS
    makes_from_photo = True
    page_options = extras.PageOptions
    stage_size = Size(8, 8)
    stage_limit = Size(30, 30)
    stage_choices = MappingProxyType({"grid": ("square", "tri", "hex")})

    parse = staticmethod(text.parse)
    spell = staticmethod(text.spell)
    read_document = staticmethod(typed.read)
    read_picture = staticmethod(pictured.read)
    write = staticmethod(typed.write)
    abridge = staticmethod(abridge)
    from_recipe = staticmethod(orders.from_recipe)
    moves = staticmethod(playing.moves)
    play = staticmethod(playing.play)
    hint = staticmethod(solving.hint)
    describe = staticmethod(playing.describe)
    rate = staticmethod(rating.rate)
    twins = staticmethod(playing.twins)
    progress = staticmethod(solving.progress)
    generate = staticmethod(orders.generate)
    make = staticmethod(orders.make)
    size_for_space = staticmethod(orders.size_for_space)

    def start(self, board: Board) -> State:
        return board.start

    def solved(self, board: Board, state: State) -> bool:
        return state in board.goals

    def solve(self, board: Board, state: State, budget: Budget) -> Solution:
        return Solution(solving.route(board, state, budget), optimal=True)

    def remark(self, board: Board, request: Request) -> str:
        return " ".join(orders.remarks(board, request))

    def daily_makers(self) -> Sequence[DailyMaker[Board]]:
        return [DailyMaker(1, date.min, first_edition.daily)]

    def daily_editions(self) -> Sequence[Edition[Board]]:
        return [*super().daily_editions(), orders.second_edition]

    def draw(self, board: Board, state: State) -> Scene:
        return draw.draw(board, state)

    def count(self, board: Board, limit: int | None, budget: Budget) -> Tally:
        return Tally(1, self.solve(board, board.start, budget))

    def touch(self, board: Board, state: State, move: str) -> Touch:
        return Touch((board.cell(playing.play(board, state, move)),))

    def sketch(self, board: Board, state: State) -> Sketch:
        return sketch.sketch(board, state)

    def sketch_answer(self, board: Board, moves: Sequence[str]) -> Sketch:
        return sketch.sketch(board, board.start, playing.trail(board, moves))

    def draw_answer(self, board: Board, moves: Sequence[str]) -> Scene:
        return draw.draw(board, board.start, playing.trail(board, moves))

    def draw_step(self, board: Board, earlier: Sequence[str], moves: Sequence[str]) -> Scene:
        trail = playing.trail(board, [*earlier, *moves])
        return draw.draw(board, trail[-1], trail)

    def page_extras(self, board: Board, options: Any, photo: Photo | None) -> Mapping[str, Any]:
        return extras.page_extras(board, options)

    def stage(self, board: Board, options: Any, names: Names, budget: Budget) -> Stage:
        from puzzlewright.kinds.maze.stage import stage

        return stage(board, extras.read_notes(board, options), self.stage_limit, names, budget)

    def stock_sizes(self, level: Level) -> Sequence[str]:
        return {"easy": ("7x7",), "hard": ("13x13",), "expert": ("17x17",)}.get(level, ())


KIND = Maze()
