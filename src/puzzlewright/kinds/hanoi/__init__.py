"""Hanoi: carry discs from peg to peg, never a larger one onto a smaller."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import permutations
from types import MappingProxyType
from typing import Any

from puzzlewright.core.budget import Budget
from puzzlewright.core.options import Field, option
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Level, Size, level_name
from puzzlewright.core.words import gettext, marked
from puzzlewright.kinds.hanoi import (
    draw as drawing,
    generate,
    rate as rating,
    rules as playing,
    solve as solving,
)
from puzzlewright.kinds.hanoi.rules import Board, State
from puzzlewright.media.gadgets.machines import Names
from puzzlewright.media.gadgets.stage import Stage, require_fit
from puzzlewright.protocol import Edition, Kind, Request, Solution, Tally, Touch


@dataclass(frozen=True)
class Options:
    classic: bool = option(
        False,
        "Move one full tower from the first peg to the last.",
        field=Field(marked("One full tower"), marked("It moves from the first peg to the last.")),
    )


class Hanoi(Kind[Board, State]):
    name = "hanoi"
    title = marked("Hanoi")
    rules = marked(
        "Stack the discs as the goal shows. Move one top disc at a time, and never "
        "put it on a smaller one."
    )
    played_with = "pieces"
    paper_rules = marked(
        "Stack the discs as in the large picture, and bring them to the goal. Move one top disc "
        "at a time, and never put it on a smaller one."
    )
    answer_key = marked("Two letters make a move: AC takes the top disc of A to C.")
    paper_example = "hanoi:3x3:AAA"
    notation = (
        "The size is pegs by discs. The text has each disc's peg, smallest first, and then a goal"
        " in the same form unless all go to the last peg. The move AC takes the top disc of peg A"
        " to peg C."
    )
    options = Options
    answer_is_moves = True
    stage_size = Size(3, 4)
    stage_limit = Size(4, 6)
    stage_choices = MappingProxyType({"level": ("easy", "medium")})

    parse = staticmethod(playing.parse)
    moves = staticmethod(playing.moves)
    play = staticmethod(playing.play)
    rate = staticmethod(rating.rate)
    draw = staticmethod(drawing.draw)
    hint = staticmethod(solving.hint)
    describe = staticmethod(playing.describe)
    sketch = staticmethod(drawing.sketch)
    draw_pieces = staticmethod(drawing.draw_pieces)

    def spell(self, board: Board) -> tuple[Size, Sequence[str]]:
        return board.size, playing.spell(board)

    def start(self, board: Board) -> State:
        return board.start

    def solved(self, board: Board, state: State) -> bool:
        return state == board.goal

    def solve(self, board: Board, state: State, budget: Budget) -> Solution:
        return Solution(tuple(solving.shortest(board, state, budget)), optimal=True)

    def generate(self, request: Request, rng: Rng, budget: Budget) -> Board:
        if request.options.classic:
            return generate.classic(request.size, request.level)
        return generate.generate(request.size, request.level, rng, budget)

    def replay(self, board: Board, moves: Iterable[str]) -> State:
        return playing.replay(board, moves)

    def count(self, board: Board, limit: int | None, budget: Budget) -> Tally:
        return Tally(1, self.solve(board, board.start, budget))

    def progress(self, board: Board, state: State) -> float:
        in_play = max(1, playing.largest_astray(board.start, board.goal))
        return max(0, 1 - playing.largest_astray(state, board.goal) / in_play)

    def touch(self, board: Board, state: State, move: str) -> Touch:
        source, target = playing.read_move(board, move)
        row = board.discs - 1 - state[target].bit_count()
        return Touch(((target, row),), str(playing.top(state[source])))

    def remark(self, board: Board, request: Request) -> str:
        if not request.options.classic:
            return ""
        level = rating.rate(board, Budget()).level
        return (
            ""
            if level == request.level
            else gettext(
                "The classic {size} tower is {level}.", size=board.size, level=level_name(level)
            )
        )

    def daily_editions(self) -> Sequence[Edition[Board]]:
        from puzzlewright.kinds.hanoi import dailies

        return [*super().daily_editions(), dailies.second]

    def twins(self, board: Board) -> Iterable[Board]:
        orders = zip(permutations(board.start), permutations(board.goal), strict=True)
        return [Board(board.size, start, goal) for start, goal in orders]

    def stage(self, board: Board, options: Any, names: Names, budget: Budget) -> Stage:
        from puzzlewright.kinds.hanoi.stage import stage

        require_fit(board.size, self.stage_limit)
        return stage(board, self.solve(board, board.start, budget).moves, names)

    def stock_sizes(self, level: Level) -> Sequence[str]:
        return {"easy": ("3x4", "4x4", "3x4", "3x5")}.get(level, ())


KIND = Hanoi()
