"""Squares: fill a tray with a rack of square pieces."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from types import MappingProxyType

from puzzlewright.core.budget import Budget
from puzzlewright.core.options import Field, option
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import LEVELS, Credits, Size
from puzzlewright.core.words import marked
from puzzlewright.kinds.squares import (
    draw as drawing,
    hints,
    rate as rating,
    rules as playing,
    shapes,
    solve,
    stage,
)
from puzzlewright.kinds.squares.rules import Board, State
from puzzlewright.media.gadgets.graph import Control
from puzzlewright.protocol import DailyMaker, Edition, Found, Kind, Request, Solution, Tally, Touch


@dataclass(frozen=True)
class Options:
    shape: str = option(
        "",
        f"The tray: {', '.join(shapes.NAMES)}, or a name that the pictures command lists; "
        "a mask such as .##./####; or a file with one.",
        field=Field(marked("Outline"), takes="shape", common=True),
    )
    symmetric: bool = option(
        False,
        "Make a puzzle that has a mirror-symmetric solution.",
        field=Field(marked("With a symmetric solution")),
    )


class Squares(Kind[Board, State]):
    name = "squares"
    title = marked("Squares")
    rules = marked(
        "Fill the tray with all the squares, leaving no gap. A square's number is its side."
    )
    paper_rules = marked(
        "Draw along the lines to divide the tray into the squares shown under it, with no gap and"
        " no overlap. A square's number is the length of its side, and ×2 means that you need two"
        " of them."
    )
    paper_example = "squares:5x4:3,2,2,1,1,1"
    notation = (
        "The text lists the sides, and then for a shaped tray its cells row by row: o is open and"
        " x is not. The move 3@0,1 puts a square of side 3 with its top left corner in column 0 "
        "and row 1, counting from 0. The move lift@0,1 takes back the square on that cell."
    )
    options = Options
    makes_from_photo = True
    daily_levels = LEVELS
    has_par = False
    stage_size = Size(8, 6)
    stage_choices = MappingProxyType({"level": ("easy",), "shape": ()})
    stage_instructions = marked("Each piece goes to the first empty cell.")

    parse = staticmethod(playing.parse)
    start = staticmethod(playing.start)
    describe = staticmethod(playing.describe)
    rate = staticmethod(rating.rate)
    draw = staticmethod(drawing.draw)
    hint = staticmethod(hints.hint)
    sketch = staticmethod(drawing.sketch)
    draw_pieces = staticmethod(drawing.draw_pieces)

    def spell(self, board: Board) -> tuple[Size, Sequence[str]]:
        return board.tray.size, playing.spell(board)

    def moves(self, board: Board, state: State) -> Iterable[str]:
        return playing.moves(state)

    def play(self, board: Board, state: State, move: str) -> State:
        return playing.play(state, move)

    def solved(self, board: Board, state: State) -> bool:
        return playing.solved(state)

    def solve(self, board: Board, state: State, budget: Budget) -> Solution:
        moves = hints.solution(board, state, budget)
        return Solution(tuple(moves), optimal=len(moves) == len(state.rack))

    def generate(self, request: Request, rng: Rng, budget: Budget) -> Board:
        from puzzlewright.kinds.squares.generate import generate

        return generate(request, rng, budget)

    def make(self, request: Request, rng: Rng, budget: Budget) -> Found[Board]:
        picture = shapes.from_library(request.options.shape)
        return Found(self.generate(request, rng, budget), picture.credits if picture else Credits())

    def count(self, board: Board, limit: int | None, budget: Budget) -> Tally:
        first = self.solve(board, self.start(board), budget)
        return Tally(1 if limit == 1 else solve.count(*board, limit, budget), first)

    def progress(self, board: Board, state: State) -> float:
        return 1 - state.free.area / board.tray.area

    def touch(self, board: Board, state: State, move: str) -> Touch:
        piece, lifted = playing.read_move(state, move)
        return Touch(tuple(board.tray.spots(board.tray.under(piece))), str(piece.side), lifted)

    def remark(self, board: Board, request: Request) -> str:
        from puzzlewright.kinds.squares.generate import remark

        return remark(board, request)

    def daily_editions(self) -> Sequence[Edition[Board]]:
        from puzzlewright.kinds.squares import dailies

        return [*super().daily_editions(), dailies.second]

    def twins(self, board: Board) -> Iterable[Board]:
        return [Board(tray, board.sides) for tray in board.tray.variants()[1:]]

    def daily_makers(self) -> Sequence[DailyMaker[Board]]:
        from puzzlewright.kinds.squares import dailies

        return [DailyMaker(1, date.min, dailies.make)]

    def controls(self, board: Board, state: State) -> Iterable[Control]:
        return stage.controls(state)


KIND = Squares()
