"""Blocks: slide the red block out of a crowded tray, as in Rush Hour."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from puzzlewright.core.budget import Budget
from puzzlewright.core.errors import InvalidInput
from puzzlewright.core.grid import Grid, write_grid, write_lines
from puzzlewright.core.options import option
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Credits, Size, only_field, plural
from puzzlewright.kinds.blocks import draw, formats, rate, rules, solve, stage
from puzzlewright.kinds.blocks.layout import moves_along
from puzzlewright.kinds.blocks.rules import Board, State
from puzzlewright.media.gadgets.graph import Control
from puzzlewright.media.scene import Scene
from puzzlewright.media.sketch import Sketch
from puzzlewright.protocol import Hint, Kind, Rating, Request, Solution, Tally, Touch

MOST_WALLS = 4


@dataclass(frozen=True)
class Options:
    walls: int = option(0, f"How many cells are walls, up to {MOST_WALLS}.")

    def __post_init__(self) -> None:
        if not 0 <= self.walls <= MOST_WALLS:
            raise InvalidInput(f"--walls runs from 0 to {MOST_WALLS}, not {self.walls}.")


class Blocks(Kind[Board, State]):
    name = "blocks"
    title = "Blocks"
    rules = (
        "Slide the red block, A, to the exit on the right. "
        "Blocks move only along their length, and a slide of any distance is one move."
    )
    options = Options
    grid_syntax = formats.GRID_SYNTAX
    formats = ("rush", "grid")
    answer_is_moves = True
    stage_size = Size(5, 5)
    stage_instructions = "Tap the end of a block that should lead."

    def parse(self, size: Size, fields: Sequence[str]) -> Board:
        return formats.read_letters(size, only_field(fields, "the cells"))

    def spell(self, board: Board) -> tuple[Size, Sequence[str]]:
        return board.size, ["".join(rules.rows(board, board.start))]

    def start(self, board: Board) -> State:
        return board.start

    def moves(self, board: Board, state: State) -> Iterable[str]:
        return rules.moves(board, state)

    def play(self, board: Board, state: State, move: str) -> State:
        return rules.play(board, state, move)

    def solved(self, board: Board, state: State) -> bool:
        return rules.solved(board, state)

    def solve(self, board: Board, state: State, budget: Budget) -> Solution:
        return Solution(solve.shortest(board, state, budget), optimal=True)

    def generate(self, request: Request, rng: Rng, budget: Budget) -> Board:
        from puzzlewright.kinds.blocks.generate import generate

        size = request.size or Size(6, 6)
        return generate(size, request.level, request.options.walls, rng, budget)

    def rate(self, board: Board, budget: Budget) -> Rating:
        return rate.rate(board, budget)

    def draw(self, board: Board, state: State) -> Scene:
        return draw.draw(board, state)

    def hint(self, board: Board, state: State, budget: Budget) -> Hint:
        moves = solve.shortest(board, state, budget)
        step = self.describe(board, state, moves[0])
        return Hint(moves[0], f"{step}: the shortest way out takes {plural(len(moves), 'move')}.")

    def count(self, board: Board, limit: int | None, budget: Budget) -> Tally:
        cluster = solve.survey(board, board.start, budget, whole=True)
        first = Solution(moves_along(board, board.start, cluster.path), optimal=True)
        return Tally(min(cluster.goals, limit or cluster.goals), first)

    def describe(self, board: Board, state: State, move: str) -> str:
        index, distance = rules.read_move(board, move)
        block = board.blocks[index]
        return f"Slide {block.label} {block.direction(distance)} {abs(distance)}"

    def progress(self, board: Board, state: State) -> float:
        at_first = max(rules.way_left(board, board.start), 1)
        return max(0, 1 - rules.way_left(board, state) / at_first)

    def touch(self, board: Board, state: State, move: str) -> Touch:
        index, distance = rules.read_move(board, move)
        block = board.blocks[index]
        return Touch(tuple(block.cells(state[index] + distance)), block.label)

    def twins(self, board: Board) -> Iterable[Board]:
        flipped = rules.parse(board.size, "".join(reversed(rules.rows(board, board.start))))
        return [flipped, rules.relabelled(flipped), rules.relabelled(board)]

    def read_line(self, line: str) -> Board | None:
        return formats.read_line(line)

    def read_grid(self, grid: Grid) -> Board | None:
        return formats.read_grid(grid)

    def write(self, puzzles: Sequence[tuple[Board, Credits]], format_name: str) -> str:
        if format_name == "grid":
            return write_grid(puzzles, formats.grid_rows)
        return write_lines(puzzles, formats.write_line)

    def sketch(self, board: Board, state: State) -> Sketch:
        return draw.sketch(board, state)

    def draw_pieces(self, board: Board) -> Scene:
        return draw.draw_pieces(board)

    def count_states(self, board: Board, budget: Budget) -> int:
        return solve.survey(board, board.start, budget, whole=True).states

    def controls(self, board: Board, state: State) -> Iterable[Control]:
        return stage.controls(board, state)


KIND = Blocks()
