"""Blocks: slide the red block out of a crowded tray, as in Rush Hour."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.grid import write_grid, write_lines
from puzzlewright.core.options import Field, in_range, option
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Credits, Level, Size
from puzzlewright.core.words import gettext, marked, ngettext
from puzzlewright.kinds.blocks import (
    draw as drawing,
    formats as reading,
    rate as rating,
    rules as playing,
    solve,
    stage as staging,
)
from puzzlewright.kinds.blocks.layout import moves_along
from puzzlewright.kinds.blocks.rules import Board, State
from puzzlewright.protocol import Edition, Hint, Kind, Request, Solution, Tally, Touch

MOST_WALLS = 4

_SLIDES = {
    "left": marked("Slide {block} left {cells}"),
    "right": marked("Slide {block} right {cells}"),
    "up": marked("Slide {block} up {cells}"),
    "down": marked("Slide {block} down {cells}"),
}


@dataclass(frozen=True)
class Options:
    walls: int = option(
        0,
        f"How many cells are walls, up to {MOST_WALLS}.",
        field=Field(marked("Walls"), marked("Cells that no block can enter.")),
    )

    def __post_init__(self) -> None:
        in_range("walls", self.walls, 0, MOST_WALLS)


class Blocks(Kind[Board, State]):
    name = "blocks"
    title = marked("Blocks")
    rules = marked(
        "Slide the red block to the exit on the right. Blocks move only along "
        "their length, and a slide of any distance is one move."
    )
    played_with = "pieces"
    paper_rules = marked(
        "Slide the dark block out through the gap on the right. Blocks move only along their "
        "length, and a slide of any distance is one move."
    )
    answer_key = marked(
        "A letter names the block, and a number says how far it slides: + is right or down, and -"
        " is left or up."
    )
    paper_example = "blocks:4x4:ooBoAABooooooooo"
    notation = (
        "The text has a letter for each cell, row by row: o is empty, x is a wall, and each "
        "capital is a block. The red one is A, unless a last field gives another letter. A move "
        "such as A+2 or B-1 slides that block by so many cells: plus is right or down."
    )
    options = Options
    reading_options = reading.ReadingOptions
    grid_syntax = reading.GRID_SYNTAX
    formats = ("rush", "grid")
    answer_is_moves = True
    stage_size = Size(5, 5)
    stage_instructions = marked("Tap the end of a block that should lead.")

    moves = staticmethod(playing.moves)
    play = staticmethod(playing.play)
    solved = staticmethod(playing.solved)
    rate = staticmethod(rating.rate)
    draw = staticmethod(drawing.draw)
    read_line = staticmethod(reading.read_line)
    read_grid = staticmethod(reading.read_grid)
    complete = staticmethod(reading.complete)
    sketch = staticmethod(drawing.sketch)
    draw_pieces = staticmethod(drawing.draw_pieces)
    controls = staticmethod(staging.controls)

    def parse(self, size: Size, fields: Sequence[str]) -> Board:
        if len(fields) > 2:
            raise InvalidInput(
                gettext("After the size come the cells, and perhaps the red block's letter.")
            )
        return reading.read_text(size, *fields)

    def spell(self, board: Board) -> tuple[Size, Sequence[str]]:
        cells = "".join(playing.rows(board, board.start))
        return board.size, [cells] if board.red == playing.RED else [cells, board.red]

    def start(self, board: Board) -> State:
        return board.start

    def solve(self, board: Board, state: State, budget: Budget) -> Solution:
        return Solution(solve.shortest(board, state, budget), optimal=True)

    def generate(self, request: Request, rng: Rng, budget: Budget) -> Board:
        from puzzlewright.kinds.blocks.generate import generate

        size = request.size or Size(6, 6)
        return generate(size, request.level, request.options.walls, rng, budget)

    def hint(self, board: Board, state: State, budget: Budget) -> Hint:
        moves = solve.shortest(board, state, budget)
        step = self.describe(board, state, moves[0])
        return Hint(
            moves[0],
            ngettext(
                "{step}: the shortest way out takes {count:,} move.",
                "{step}: the shortest way out takes {count:,} moves.",
                len(moves),
                step=step,
            ),
        )

    def count(self, board: Board, limit: int | None, budget: Budget) -> Tally:
        cluster = solve.survey(board, board.start, budget, whole=True)
        first = Solution(moves_along(board, board.start, cluster.path), optimal=True)
        return Tally(min(cluster.goals, limit or cluster.goals), first)

    def describe(self, board: Board, state: State, move: str) -> str:
        index, distance = playing.read_move(board, move)
        block = board.blocks[index]
        return gettext(_SLIDES[block.direction(distance)], block=block.label, cells=abs(distance))

    def progress(self, board: Board, state: State) -> float:
        at_first = max(playing.way_left(board, board.start), 1)
        return max(0, 1 - playing.way_left(board, state) / at_first)

    def touch(self, board: Board, state: State, move: str) -> Touch:
        index, distance = playing.read_move(board, move)
        block = board.blocks[index]
        return Touch(tuple(block.cells(state[index] + distance)), block.label)

    def daily_editions(self) -> Sequence[Edition[Board]]:
        return [*super().daily_editions(), self._second_edition]

    def _second_edition(self, day: date, level: Level, series: str, budget: Budget) -> Board:
        from puzzlewright.kinds.blocks.dailies import second

        return second(day, level, series, budget)

    def twins(self, board: Board) -> Iterable[Board]:
        upside_down = "".join(reversed(playing.rows(board, board.start)))
        flipped = playing.parse(board.size, upside_down, board.red)
        return [flipped, playing.relabelled(flipped), playing.relabelled(board)]

    def write(self, puzzles: Sequence[tuple[Board, Credits]], format_name: str) -> str:
        if format_name == "grid":
            return write_grid(puzzles, reading.grid_rows, reading.unsaid)
        return write_lines(puzzles, reading.write_line)

    def count_states(self, board: Board, budget: Budget) -> int:
        return solve.survey(board, board.start, budget, whole=True).states


KIND = Blocks()
