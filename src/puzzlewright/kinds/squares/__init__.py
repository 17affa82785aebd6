"""Squares: fill a tray with a rack of square pieces."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from puzzlewright.core.budget import Budget
from puzzlewright.core.options import option
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import LEVELS, Size
from puzzlewright.kinds.squares import draw, hints, rate, rules, shapes, solve, stage
from puzzlewright.kinds.squares.rules import Board, State
from puzzlewright.media.gadgets.graph import Control
from puzzlewright.media.scene import Scene
from puzzlewright.media.sketch import Sketch
from puzzlewright.protocol import DailyMaker, Hint, Kind, Rating, Request, Solution, Tally, Touch


@dataclass(frozen=True)
class Options:
    shape: str = option(
        "",
        f"The tray: {', '.join(shapes.NAMES)}; a mask such as .##./####; or a file with one.",
    )
    symmetric: bool = option(False, "Make a puzzle that has a mirror-symmetric solution.")


class Squares(Kind[Board, State]):
    name = "squares"
    title = "Squares"
    rules = "Fill the tray with all the squares, leaving no gap. A square's number is its side."
    options = Options
    makes_from_photo = True
    daily_levels = LEVELS
    stage_size = Size(8, 6)
    stage_instructions = "Each piece goes to the first empty cell."

    def parse(self, size: Size, fields: Sequence[str]) -> Board:
        return rules.parse(size, fields)

    def spell(self, board: Board) -> tuple[Size, Sequence[str]]:
        return board.tray.size, rules.spell(board)

    def start(self, board: Board) -> State:
        return rules.start(board)

    def moves(self, board: Board, state: State) -> Iterable[str]:
        return rules.moves(state)

    def play(self, board: Board, state: State, move: str) -> State:
        return rules.play(state, move)

    def solved(self, board: Board, state: State) -> bool:
        return rules.solved(state)

    def solve(self, board: Board, state: State, budget: Budget) -> Solution:
        moves = hints.solution(board, state, budget)
        return Solution(tuple(moves), optimal=len(moves) == len(state.rack))

    def generate(self, request: Request, rng: Rng, budget: Budget) -> Board:
        from puzzlewright.kinds.squares.generate import generate

        return generate(request, rng, budget)

    def rate(self, board: Board, budget: Budget) -> Rating:
        return rate.rate(board, budget)

    def draw(self, board: Board, state: State) -> Scene:
        return draw.draw(board, state)

    def hint(self, board: Board, state: State, budget: Budget) -> Hint:
        return hints.hint(board, state, budget)

    def count(self, board: Board, limit: int | None, budget: Budget) -> Tally:
        first = self.solve(board, self.start(board), budget)
        return Tally(1 if limit == 1 else solve.count(*board, limit, budget), first)

    def describe(self, board: Board, state: State, move: str) -> str:
        (side, x, y), lifted = rules.read_move(state, move)
        return f"Lift the {side} at {x},{y}" if lifted else f"Put the {side} at {x},{y}"

    def progress(self, board: Board, state: State) -> float:
        return 1 - state.free.area / board.tray.area

    def touch(self, board: Board, state: State, move: str) -> Touch:
        piece, lifted = rules.read_move(state, move)
        return Touch(tuple(board.tray.spots(board.tray.under(piece))), str(piece.side), lifted)

    def remark(self, board: Board, request: Request) -> str:
        from puzzlewright.kinds.squares.generate import remark

        return remark(board, request)

    def twins(self, board: Board) -> Iterable[Board]:
        return [Board(tray, board.sides) for tray in board.tray.variants()[1:]]

    def daily_makers(self) -> Sequence[DailyMaker[Board]]:
        from puzzlewright.kinds.squares import dailies

        return [DailyMaker(1, date.min, dailies.make)]

    def sketch(self, board: Board, state: State) -> Sketch:
        return draw.sketch(board, state)

    def draw_pieces(self, board: Board) -> Scene:
        return draw.draw_pieces(board)

    def controls(self, board: Board, state: State) -> Iterable[Control]:
        return stage.controls(state)


KIND = Squares()
