"""Sliding: numbered tiles and one gap, as in the fifteen puzzle."""

from collections.abc import Iterable, Sequence

from puzzlewright.core.budget import Budget
from puzzlewright.core.grid import Grid, write_grid, write_lines
from puzzlewright.core.rng import Rng
from puzzlewright.core.values import Credits, Size, only_field, parse_numbers, plural
from puzzlewright.kinds.sliding import draw, formats, generate, rate, rules, solve, stage
from puzzlewright.kinds.sliding.rules import GAP, Board, State
from puzzlewright.media.gadgets.graph import Control
from puzzlewright.media.photo import Photo
from puzzlewright.media.scene import Scene
from puzzlewright.media.sketch import Sketch
from puzzlewright.protocol import Hint, Kind, Rating, Request, Solution, Touch


class Sliding(Kind[Board, State]):
    name = "sliding"
    title = "Sliding"
    rules = "Slide tiles into the gap until they read 1, 2, 3 and so on, with the gap last."
    grid_syntax = formats.GRID_SYNTAX
    formats = ("fifteen", "grid")
    answer_is_moves = True
    photo_side = 1200
    stage_size = Size(3, 2)

    def parse(self, size: Size, fields: Sequence[str]) -> Board:
        return rules.make_board(size, parse_numbers(only_field(fields, "the tiles"), "Tile"))

    def spell(self, board: Board) -> tuple[Size, Sequence[str]]:
        return board.size, [",".join(map(str, board.start))]

    def start(self, board: Board) -> State:
        return board.start

    def moves(self, board: Board, state: State) -> Iterable[str]:
        return [str(state[cell]) for cell in rules.neighbours(board.size)[state.index(GAP)]]

    def play(self, board: Board, state: State, move: str) -> State:
        return rules.play(board.size, state, move)

    def solved(self, board: Board, state: State) -> bool:
        return state == rules.goal(board.size)

    def solve(self, board: Board, state: State, budget: Budget) -> Solution:
        tiles, optimal = solve.solve(board.size, state, budget)
        return Solution(tuple(map(str, tiles)), optimal)

    def generate(self, request: Request, rng: Rng, budget: Budget) -> Board:
        side = 3 if request.level in ("easy", "medium") else 4
        return generate.generate(request.size or Size(side, side), request.level, rng, budget)

    def rate(self, board: Board, budget: Budget) -> Rating:
        return rate.rate(board, budget)

    def draw(self, board: Board, state: State) -> Scene:
        return draw.draw(board.size, state)

    def hint(self, board: Board, state: State, budget: Budget) -> Hint:
        if board.size.area <= solve.OPTIMAL_CELLS:
            tiles = solve.solve(board.size, state, budget)[0]
            tile, why = tiles[0], f"the shortest way takes {plural(len(tiles), 'move')}"
        else:
            from puzzlewright.kinds.sliding.stages import next_step

            rules.require_solvable(board.size, state)
            tile, helped = next_step(board.size, state)
            aim = " and ".join(map(str, helped)) or "the last corner"
            why = f"it is the quickest way to bring {aim} home"
        return Hint(str(tile), f"{self.describe(board, state, str(tile))}: {why}.")

    def describe(self, board: Board, state: State, move: str) -> str:
        step = state.index(GAP) - state.index(int(move))
        direction = {-1: "left", 1: "right"}.get(step, "down" if step > 0 else "up")
        return f"Slide {move} {direction}"

    def progress(self, board: Board, state: State) -> float:
        at_first = max(rules.distance(board.size, board.start), 1)
        return max(0, 1 - rules.distance(board.size, state) / at_first)

    def touch(self, board: Board, state: State, move: str) -> Touch:
        y, x = divmod(state.index(GAP), board.size.width)
        return Touch(((x, y),), move)

    def twins(self, board: Board) -> Iterable[Board]:
        turned = Size(board.size.height, board.size.width)
        return [Board(turned, rules.mirrored(board.size, board.start))]

    def read_line(self, line: str) -> Board | None:
        return formats.read_line(line)

    def read_grid(self, grid: Grid) -> Board | None:
        return formats.read_grid(grid)

    def write(self, puzzles: Sequence[tuple[Board, Credits]], format_name: str) -> str:
        if format_name == "grid":
            return write_grid(puzzles, formats.grid_rows)
        return write_lines(puzzles, formats.write_line)

    def sketch(self, board: Board, state: State) -> Sketch:
        return draw.sketch(board.size, state)

    def draw_pieces(self, board: Board) -> Scene:
        return draw.draw(board.size, rules.goal(board.size), framed=False)

    def illustrate(self, board: Board, scene: Scene, photo: Photo) -> Scene:
        return draw.illustrate(board.size, scene, photo)

    def count_states(self, board: Board, budget: Budget) -> int:
        return stage.count_states(board)

    def controls(self, board: Board, state: State) -> Iterable[Control]:
        return stage.controls(board, state)


KIND = Sliding()
